"""Our readers against OpenSlide, at every level of every file that both open."""

import numpy as np
import openslide
import pytest
import tifffile
from PIL import Image

from napari_polargc.errors import SlideError
from napari_polargc.geometry import Box
from napari_polargc.slides import is_slide, open_slide
from tests.slides.writers import (
    FILES_DIRECTORY,
    OTHER_PIXELS,
    PIXELS,
    compute_mean_error,
    read_slide,
    reduce_pixels,
    split_tiles,
    write_dicom,
    write_ndpi,
    write_svs,
)
from tests.support import write_tiff

WINDOW_PX = 192
MAX_MEAN_ERROR = 2


def compare_with_openslide(path):
    """Compare three windows of each level. Return false if either library does not read `path` as a color slide."""
    try:
        reference, slide = openslide.OpenSlide(path), open_slide(path)
    except (openslide.OpenSlideError, SlideError):
        return False
    with reference, slide:
        if slide.unsupported_reason and "fluorescence scan" not in slide.unsupported_reason:
            return False
        assert (slide.width, slide.height) == reference.dimensions, path
        if slide.mpp and (reference_mpp := reference.properties.get("openslide.mpp-x")):
            assert slide.mpp == pytest.approx(float(reference_mpp), rel=1e-3), path
        for level, (width, height) in enumerate(reference.level_dimensions):
            size_px, downsample = (min(width, WINDOW_PX), min(height, WINDOW_PX)), reference.level_downsamples[level]
            for fraction in (0, 0.5, 1):
                x, y = int(fraction * (width - size_px[0])), int(fraction * (height - size_px[1]))
                region = reference.read_region((round(x * downsample), round(y * downsample)), level, size_px)
                expected = np.asarray(Image.alpha_composite(Image.new("RGBA", size_px, "white"), region))[..., :3]
                box = Box(x, y, x + size_px[0], y + size_px[1]).scale_by(slide.width / width, slide.height / height)
                # OpenSlide interpolates between the pixels of a level whose downsample is not a whole number.
                factor = 1 if downsample.is_integer() else 8
                actual, expected = (reduce_pixels(pixels, factor) for pixels in (slide.read(box, size_px), expected))
                assert compute_mean_error(actual, expected) < MAX_MEAN_ERROR, (path, level, fraction)
    return True


def write_trestle(path):
    """Write 128 px tiles that overlap by 32 px."""
    tiles = np.block([[[PIXELS[y : y + 128, x : x + 128]] for x in (0, 96, 192)] for y in (0, 96)])
    options = {"description": "OverlapsXY= 32 32", "resolution": (0.5, 0.5), "resolutionunit": "NONE"}
    return write_tiff(path, tiles, software="MedScan v3", compression="zlib", **options)


def write_subsampled_ycbcr(path):
    """Write one uncompressed tile in which each 2 × 2 block holds four luma and two chroma values."""
    ycbcr = np.asarray(Image.fromarray(PIXELS[:128, :128]).convert("YCbCr"))
    luma = ycbcr[..., 0].reshape(64, 2, 64, 2).swapaxes(1, 2).reshape(64, 64, 4)
    data = np.dstack([luma, ycbcr[::2, ::2, 1:]]).tobytes().ljust(ycbcr.nbytes, b"\0")
    write_tiff(path, np.frombuffer(data, np.uint8).reshape(ycbcr.shape), photometric="ycbcr", subsampling=(1, 1))
    with tifffile.TiffFile(path, mode="r+") as tiff:
        tiff.pages[0].tags["YCbCrSubSampling"].overwrite((2, 2))
        tiff.pages[0].tags["TileByteCounts"].overwrite(ycbcr.nbytes // 2)
    return path


def test_written_files(tmp_path):
    levels = {factor: reduce_pixels(PIXELS, factor) for factor in (1, 2, 4)}
    ycbcr = np.asarray(Image.fromarray(PIXELS).convert("YCbCr"))
    z_pages = [(reduce_pixels(OTHER_PIXELS if z else PIXELS, n), n, z) for n in (1, 2) for z in (0, -900, 900)]
    write_dicom(tmp_path / "full" / "1.dcm", levels[2], mpp=1)
    paths = [
        *(FILES_DIRECTORY / name for name in ("mirax.mrxs", "scn400.scn", "aperio_33003_422.svs")),
        write_svs(tmp_path / "a.svs", list(levels.values())),
        write_svs(tmp_path / "absent.svs", list(levels.values()), absent_tiles={(1, 1)}),
        write_ndpi(tmp_path / "z.ndpi", z_pages),
        write_tiff(tmp_path / "ycbcr.tif", ycbcr, photometric="ycbcr", subsampling=(1, 1), compression="lzw"),
        write_subsampled_ycbcr(tmp_path / "subsampled.tif"),
        write_trestle(tmp_path / "trestle.tif"),
        write_dicom(tmp_path / "full" / "0.dcm"),
        write_dicom(tmp_path / "sparse" / "0.dcm", z_values=list(range(len(split_tiles(PIXELS))))),
    ]
    assert [path for path in paths if not compare_with_openslide(path)] == []
    assert compute_mean_error(read_slide(tmp_path / "subsampled.tif"), PIXELS[:128, :128]) < 3


def test_real_files(data_directory):
    paths = [path for path in data_directory.glob("slides/**/*.*") if ".zarr" not in str(path) and is_slide(path)]
    assert sum(map(compare_with_openslide, [*paths, *data_directory.glob("cervical/whole/*.svs")])) >= 10


def test_trestle_boxes_of_earlier_cases_follow_their_tile(tmp_path):
    with open_slide(write_trestle(tmp_path / "a.tif")) as slide:
        assert np.array_equal(slide.read(slide.extent, (320, 224)), PIXELS[:224, :320])
        assert slide.legacy_identity.transform_box(Box(300, 140, 320, 160)) == (236, 108, 256, 128)
