import shutil

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageOps, PngImagePlugin
from pydicom import uid

from napari_polargc.geometry import Box
from napari_polargc.slides import fingerprint, open_slide
from napari_polargc.slides.level import sample_indices
from tests.slides.writers import (
    FILES_DIRECTORY,
    OTHER_PIXELS,
    PIXELS,
    get_fingerprint,
    read_extent,
    reduce_pixels,
    split_tiles,
    write_dicom,
    write_ndpi,
    write_ome_zarr,
    write_svs,
)
from tests.support import write_tiff

RAMP = np.arange(64 * 64 * 3, dtype=np.uint32).astype(np.uint8).reshape(64, 64, 3)


def write_bmp(path, pixels):
    Image.fromarray(pixels).save(path)
    return path


@pytest.mark.parametrize(
    ("write_slide", "expected"),
    [
        (lambda directory: write_tiff(directory / "a.tif", RAMP), "v1-9ada4c73d38fc0826a5ef2af07df30fb"),
        (
            lambda directory: write_dicom(directory / "a.dcm", RAMP, syntax=uid.ExplicitVRLittleEndian),
            "v1-46866a725a16406ed036fc941938e46e",
        ),
        (
            lambda directory: write_ome_zarr(directory / "a.zarr", [RAMP], compressors=None),
            "v1-6368ddc5aacbbabba8a8c19f6bbbd9d2",
        ),
        (
            lambda directory: write_bmp(directory / "a.bmp", RAMP),
            "v2-1c7d7055cc54f9816da000c24ddf39e2 v1-bda28c857b8c51eaeb2732b2a065c167",
        ),
        (
            lambda directory: write_tiff(directory / "a.tif", np.tile(RAMP, (6, 6, 1)), tile=(16, 16)),
            "v2-ce89af4ee39b8f89b2ad3b10b7eb249c v1-25d3a53a0b55dd28bfcbcc58c2c370dc",
        ),
        (
            lambda _: FILES_DIRECTORY / "aperio_33003_422.svs",
            "v2-70d387b01688c7c9c1223f556d523bfb v1-6e670c8a18a81ebc13ca5dc19146ddbb",
        ),
        (lambda _: FILES_DIRECTORY / "mirax.mrxs", "v1-467c05f104b4058ae8ebb5d8cb851284"),
        (lambda _: FILES_DIRECTORY / "two_scenes.czi", "v2-0a5ad2d6f2354000097d202521b1d128"),
    ],
)
def test_values_that_name_stored_cases_never_change(tmp_path, write_slide, expected):
    with open_slide(write_slide(tmp_path)) as slide:
        legacy = slide.legacy_identity
        assert slide.fingerprint + (f" {legacy.fingerprint}" if legacy else "") == expected


def test_fingerprint_follows_the_pixels_and_not_the_path(tmp_path):
    path = write_tiff(tmp_path / "a.tif", PIXELS)
    original = get_fingerprint(path)
    assert get_fingerprint(shutil.copy(path, tmp_path / "b.svs")) == original
    assert get_fingerprint(write_tiff(path, OTHER_PIXELS)) != original


@pytest.mark.parametrize("suffix", [".tif", ".dcm", ".zarr"])
def test_uncompressed_slides_on_white_have_distinct_fingerprints(tmp_path, monkeypatch, suffix):
    monkeypatch.setattr(fingerprint, "MAX_DISTINCT_BYTES", 3 * 48 * 48 * 3)
    tile_px, column_count, sample_count = (48, 8, 32) if suffix == ".zarr" else (16, 24, 512)
    chunk_count = column_count**2
    row, column = divmod(max(set(range(chunk_count)) - set(sample_indices(chunk_count, sample_count))), column_count)
    identities = []
    for value in (10, 20):
        pixels, path = np.full((384, 384, 3), 255, np.uint8), tmp_path / str(value) / f"a{suffix}"
        pixels[row * tile_px, column * tile_px] = value
        path.parent.mkdir()
        if suffix == ".tif":
            write_tiff(path, pixels, tile=(tile_px, tile_px))
        elif suffix == ".dcm":
            write_dicom(path, pixels, tiles=split_tiles(pixels, tile_px), syntax=uid.ExplicitVRLittleEndian)
        else:
            write_ome_zarr(path, [pixels], chunks=(3, tile_px, tile_px), compressors=None)
        with open_slide(path) as slide:
            identities.append(slide.identity)
            assert slide.has_fingerprint(identities[0].legacy.fingerprint)
            assert slide.legacy_identity.is_ambiguous
    assert identities[0].fingerprint != identities[1].fingerprint


def write_padded_dicom(directory):
    write_dicom(directory / "1.dcm", PIXELS[:192, :256], mpp=1)
    return write_dicom(directory / "0.dcm")


@pytest.mark.parametrize(
    "write_slide",
    [
        lambda directory: write_tiff(directory / "a.tif", PIXELS, photometric="ycbcr", subsampling=(1, 1)),
        lambda directory: write_svs(directory / "a.svs", [PIXELS, reduce_pixels(PIXELS, 2)], absent_tiles={(1, 1)}),
        lambda directory: write_ndpi(directory / "a.ndpi", [(PIXELS, 1, z_nm) for z_nm in (0, -900, 900)]),
        lambda directory: write_dicom(directory / "a.dcm", z_values=list(range(len(split_tiles(PIXELS))))),
        write_padded_dicom,
    ],
)
def test_stored_runs_of_slides_that_were_misread_are_invalid(tmp_path, write_slide):
    with open_slide(write_slide(tmp_path)) as slide:
        legacy = slide.legacy_identity
        assert (slide.fingerprint[:2], legacy.fingerprint[:2], legacy.has_same_geometry) == ("v2", "v1", False)
        assert legacy.transform_box(Box(1, 2, 3, 4)) == (1, 2, 3, 4)


def test_reading_stops_after_enough_distinct_bytes():
    blocks = fingerprint.Blocks(10**6, lambda index: index.to_bytes(10))
    assert len(list(fingerprint.digest_distinct_blocks(blocks, 1000))) == 100


@pytest.mark.parametrize("suffix", [".jpg", ".png"])
def test_editing_the_metadata_of_an_image_keeps_its_fingerprint(tmp_path, suffix):
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[ExifTags.Base.ImageDescription] = "edited"
    text.add_text("Comment", "edited")
    paths = [tmp_path / f"{name}{suffix}" for name in ("original", "edited", "other")]
    Image.fromarray(PIXELS).save(paths[0])
    Image.fromarray(PIXELS).save(paths[1], comment=b"\xff\xda edited", exif=exif, pnginfo=text, dpi=(300, 300))
    Image.fromarray(OTHER_PIXELS).save(paths[2])
    assert get_fingerprint(paths[0]) == get_fingerprint(paths[1]) != get_fingerprint(paths[2])


@pytest.mark.parametrize("suffix", [".jpg", ".png"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_orientation_moves_legacy_boxes_with_their_pixels(tmp_path, suffix, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    Image.fromarray(PIXELS).save(path := tmp_path / f"a{suffix}", exif=exif)
    with open_slide(path) as slide, Image.open(path) as image:
        assert np.array_equal(read_extent(slide), ImageOps.exif_transpose(image))
        assert slide.legacy_identity.has_same_geometry == (orientation == 1)
        box = slide.legacy_identity.transform_box(Box(10, 30, 50, 90))
        actual = slide.read(box, (int(box.width), int(box.height)))
        assert np.array_equal(np.sort(actual, None), np.sort(np.asarray(image)[30:90, 10:50], None))
