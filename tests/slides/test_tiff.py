import imagecodecs
import numpy as np
import pytest
import tifffile
from PIL import Image

from napari_polargc.errors import SlideError, UnreadableTileError
from napari_polargc.geometry import Box
from napari_polargc.slides import open_slide
from napari_polargc.slides.region_reader import CORRUPT_TILE_RGB
from tests.slides.writers import (
    FILES_DIRECTORY,
    OTHER_PIXELS,
    PIXELS,
    compute_mean_error,
    read_extent,
    read_slide,
    reduce_pixels,
    write_ndpi,
    write_svs,
)
from tests.support import corrupt_tile, make_texture, write_tiff

YCBCR_PIXELS = np.asarray(Image.fromarray(PIXELS).convert("YCbCr"))
YCBCR_OPTIONS = {"photometric": "ycbcr", "subsampling": (1, 1)}


@pytest.mark.parametrize(
    ("pixels", "options", "max_error"),
    [
        (PIXELS, {}, 0),
        (PIXELS, {"tile": None}, 0),
        (PIXELS, {"tile": None, "compression": "lzw", "rowsperstrip": 7}, 0),
        (PIXELS, {"tile": None, "compression": "jpeg", "rowsperstrip": 16}, 1.5),
        (PIXELS, {"compression": "jpeg", "compressionargs": {"outcolorspace": "rgb"}}, 1.5),
        (PIXELS, {"compression": "jpeg2000"}, 0),
        (PIXELS.transpose(2, 0, 1), {"planarconfig": "separate"}, 0),
        (PIXELS.transpose(2, 0, 1), {"planarconfig": "separate", "tile": None}, 0),
        (PIXELS.astype(np.uint16) * 257, {}, 0),
        (PIXELS.astype(np.uint16) * 257, {"tile": None, "byteorder": ">"}, 0),
        (PIXELS.astype(np.uint16) * 16, {"compression": "zlib", "predictor": True}, 0),
        (YCBCR_PIXELS, YCBCR_OPTIONS | {"compression": "lzw"}, 1.5),
        (YCBCR_PIXELS, YCBCR_OPTIONS | {"tile": None}, 1.5),
    ],
)
def test_layouts_give_the_same_pixels(tmp_path, pixels, options, max_error):
    with open_slide(write_tiff(tmp_path / "标本 1.TIF", pixels, **options)) as slide:
        assert (slide.mpp, slide.unread_parts) == (pytest.approx(0.5), ())
        assert compute_mean_error(read_extent(slide), PIXELS) <= max_error
        assert compute_mean_error(read_extent(slide, 4), reduce_pixels(PIXELS, 4)) < 2


def test_ycbcr_reference_range_is_applied(tmp_path):
    studio_range = (YCBCR_PIXELS - np.array([0, 128, 128])) * np.array([219 / 255, 112 / 127, 112 / 127]) + (
        16,
        128,
        128,
    )
    path = write_tiff(tmp_path / "a.tif", studio_range.round().astype(np.uint8), **YCBCR_OPTIONS)
    with tifffile.TiffFile(path, mode="r+") as tiff:
        tiff.pages[0].tags["ReferenceBlackWhite"].overwrite((16, 1, 235, 1, 128, 1, 240, 1, 128, 1, 240, 1))
    assert compute_mean_error(read_slide(path), PIXELS) < 1.5


def test_aperio_jpeg2000_is_converted_from_ycbcr_exactly_once(tmp_path):
    assert read_slide(FILES_DIRECTORY / "aperio_33003_422.svs")[251, 390] == pytest.approx((157, 215, 176), abs=8)
    options = {"compression": 33003, "description": "Aperio Image Library|MPP = 0.5", "compressionargs": {"mct": False}}
    assert compute_mean_error(read_slide(write_tiff(tmp_path / "444.svs", YCBCR_PIXELS, **options)), PIXELS) < 1.5


def test_other_color_spaces_are_not_read_as_rgb(tmp_path):
    with pytest.raises(SlideError, match="color space CIELAB"):
        read_slide(write_tiff(tmp_path / "a.tif", PIXELS, photometric="cielab"))


@pytest.mark.parametrize(
    ("options", "expected_description"),
    [
        (
            {"description": "Motic V1.0 [0,0 384x256]|AppMag = 40|MPP = 0.2613"},
            "0.2613 µm/px, from the SVS description.",
        ),
        ({"description": "Aperio Image Library|MPP = 0,46"}, "0.46 µm/px, from the SVS description."),
        ({"description": "Aperio Image Library|MPP = 0", "mpp": 0.3}, "0.3 µm/px, from TIFF resolution tags."),
        ({"description": "ImageJ=1.54\nunit=microns", "resolution": (4, 4)}, "0.25 µm/px, from ImageJ metadata."),
        (
            {"description": "ImageJ=1.54\nunit=\\u00B5m", "resolution": (4, 2)},
            "0.25 × 0.5 µm/px, from ImageJ metadata.",
        ),
        ({"description": "ImageJ=1.54\nunit=pixel"}, "Unknown scale; the file states none."),
        ({"mpp": 25400 / 72}, "Unknown scale; the file states 352.8 µm/px, which is out of range."),
        ({}, "Unknown scale; the file states none."),
    ],
)
def test_scale_and_its_source(tmp_path, options, expected_description):
    with open_slide(write_tiff(tmp_path / "a.tif", PIXELS, **{"mpp": None} | options)) as slide:
        assert slide.describe_scale() == expected_description


def test_ome_tiff_with_subifds_and_non_square_pixels(tmp_path):
    metadata = {"PhysicalSizeX": 250, "PhysicalSizeXUnit": "nm", "PhysicalSizeY": 0.5}
    with tifffile.TiffWriter(path := tmp_path / "a.ome.tif") as writer:
        writer.write(PIXELS, subifds=1, tile=(64, 64), metadata=metadata)
        writer.write(np.full((128, 192, 3), 77, np.uint8), subfiletype=1, tile=(64, 64))
    with open_slide(path) as slide:
        assert slide.mpp_xy == pytest.approx((0.25, 0.5))
        assert (read_extent(slide, 2) == 77).all()
        assert slide.get_square_box((100, 100), 10) == pytest.approx((80, 90, 120, 110))


def test_libvips_ome_tiff_pages_are_channels(tmp_path):
    xml = (
        '<?xml version="1.0"?><OME xmlns="http://www.openmicroscopy.org/Schemas/OME/2016-06"><Image ID="Image:0">'
        '<Pixels DimensionOrder="XYCZT" Type="uint8" SizeX="384" SizeY="256" SizeC="3" SizeZ="1" SizeT="1"/>'
        "</Image></OME>"
    )
    path = write_tiff(tmp_path / "a.tif", PIXELS.transpose(2, 0, 1), photometric="minisblack", description=xml)
    assert np.array_equal(read_slide(path), PIXELS)


def test_qptiff_levels_follow_its_thumbnail(tmp_path):
    options = {"software": "PerkinElmer-QPI", "append": True}
    for factor, tile in ((1, (64, 64)), (8, None), (2, (64, 64))):
        path = write_tiff(tmp_path / "a.qptiff", reduce_pixels(PIXELS, factor), factor / 2, tile=tile, **options)
    with open_slide(path) as slide:
        assert (slide.mpp, [level.width for level in slide.levels], slide.unread_parts) == (0.5, [384, 192], ())
        assert np.array_equal(read_extent(slide), PIXELS)


def test_versa_scan_is_opened_without_its_overview():
    with open_slide(FILES_DIRECTORY / "versa.scn") as slide:
        assert (slide.width, slide.height, slide.mpp, slide.unread_parts) == (1536, 1024, 0.5, ())
        assert read_extent(slide, 4)[128, 192] == pytest.approx((90, 60, 150), abs=8)


def test_every_plane_of_a_z_stack_is_readable(tmp_path):
    stack = np.stack([make_texture(seed=plane) for plane in range(3)])
    tifffile.imwrite(path := tmp_path / "z.ome.tif", stack, tile=(64, 64), photometric="rgb", metadata={"axes": "ZYXS"})
    with open_slide(path) as slide:
        assert (slide.default_plane, slide.readable_fraction) == (1, 1)
        assert np.array_equal([read_extent(slide, plane=plane) for plane in range(3)], stack)
        with pytest.raises(SlideError, match="between 0 and 2, got 3"):
            read_extent(slide, plane=3)


def test_pages_that_are_not_declared_as_planes_are_reported(tmp_path):
    with open_slide(write_tiff(tmp_path / "a.tif", np.stack([PIXELS, OTHER_PIXELS]))) as slide:
        assert (slide.unread_parts, slide.readable_fraction) == (("1 of 2 pages or time points",), 0.5)


def test_svs_level_with_fewer_planes_is_used_only_for_overviews(tmp_path):
    reduced_pages = [reduce_pixels(OTHER_PIXELS, factor) for factor in (4, 16)]
    with open_slide(write_svs(tmp_path / "z.svs", [OTHER_PIXELS, PIXELS, OTHER_PIXELS, *reduced_pages])) as slide:
        assert slide.planes == 3
        assert compute_mean_error(read_extent(slide, 4), reduce_pixels(PIXELS, 4)) < 3
        assert compute_mean_error(read_extent(slide, 16), reduced_pages[1]) < 12


@pytest.mark.parametrize("z_offsets_nm", [(0, -1000, 1000), (-1000, 0, 1000, 2000, 3000), (2000, 1000, 0)])
def test_ndpi_z_stack_is_screened_in_its_focused_plane(tmp_path, z_offsets_nm):
    pages = [
        (reduce_pixels(OTHER_PIXELS if z else PIXELS, factor), factor, z) for factor in (1, 2) for z in z_offsets_nm
    ]
    with open_slide(write_ndpi(tmp_path / "z.ndpi", pages)) as slide:
        assert slide.default_plane == sorted(z_offsets_nm).index(0)
        assert max(compute_mean_error(read_extent(slide, n), reduce_pixels(PIXELS, n)) for n in (1, 2)) < 2


def test_ndpi_level_may_be_larger_than_its_tags(tmp_path):
    level = np.pad(reduce_pixels(PIXELS, 4), ((0, 1), (0, 1), (0, 0)), "edge")
    path = write_ndpi(tmp_path / "a.ndpi", [(PIXELS, 1, 0), (level, 4, 0)])
    assert compute_mean_error(read_slide(path, 4), reduce_pixels(PIXELS, 4)) < 2


def test_absent_reduced_tiles_are_read_from_a_finer_level(tmp_path):
    pages = [reduce_pixels(PIXELS, factor) for factor in (1, 2, 4)]
    path = write_svs(tmp_path / "a.svs", pages, absent_tiles={(1, 2), (1, 4), (2, 1)})
    assert max(compute_mean_error(read_slide(path, 2**level), pages[level]) for level in (1, 2)) < 3


def test_corrupt_reduced_tile_is_read_from_a_finer_level(tmp_path):
    path = write_svs(tmp_path / "a.svs", [PIXELS, reduce_pixels(PIXELS, 2)])
    with tifffile.TiffFile(path) as tiff, path.open("r+b") as file:
        file.seek(tiff.pages[2].dataoffsets[0])
        file.write(bytes(100))
    assert compute_mean_error(read_slide(path, 2), reduce_pixels(PIXELS, 2)) < 3


@pytest.mark.parametrize("was_scanned", [False, True])
def test_absent_level_0_tile_is_an_error_only_if_a_reduced_level_shows_content(tmp_path, was_scanned):
    pixels = PIXELS.copy()
    if not was_scanned:
        pixels[:128, 128:256] = 250
    path = write_svs(tmp_path / "a.svs", [pixels, reduce_pixels(pixels, 2)], absent_tiles={(0, 1)}, tile_px=128)
    if was_scanned:
        with pytest.raises(UnreadableTileError, match="tile 1, 0 is missing"):
            read_slide(path)
    else:
        assert (read_slide(path)[:128, 128:256] == 255).all()


def test_corrupt_tile_raises_unless_errors_are_tolerated(tmp_path):
    corrupt_tile(path := write_tiff(tmp_path / "a.tif", PIXELS, compression="jpeg"), 0)
    with open_slide(path) as slide:
        assert tuple(read_extent(slide, tolerate_errors=True)[5, 5]) == CORRUPT_TILE_RGB
        with pytest.raises(UnreadableTileError, match="tile 0, 0 is corrupt"):
            read_extent(slide)


@pytest.mark.parametrize(("compression", "encode"), [("jpeg", "jpeg8_encode"), ("jpeg2000", "jpeg2k_encode")])
def test_tile_that_encodes_a_larger_image_is_not_decoded(tmp_path, compression, encode):
    tiles = iter([getattr(imagecodecs, encode)(PIXELS)])
    path = write_tiff(tmp_path / "a.tif", tiles, shape=(128, 128, 3), dtype="uint8", compression=compression)
    with pytest.raises(UnreadableTileError, match="384 × 256 px, more than a tile"):
        read_slide(path)


def test_regions_beyond_the_slide_are_white(tmp_path):
    expected = np.pad(PIXELS, ((10, 200), (140, 30), (0, 0)), constant_values=255)
    with open_slide(write_tiff(tmp_path / "a.tif", PIXELS)) as slide:
        assert np.array_equal(slide.read(Box(-140, -10, 414, 456), (554, 466)), expected)
        for box in (Box(-50, -50, -10, -10), Box(390, 0, 430, 40)):
            assert (slide.read(box, (40, 40)) == 255).all()


def test_truncated_file_is_refused(slide_path):
    slide_path.write_bytes(slide_path.read_bytes()[:-5000])
    with pytest.raises(SlideError, match="truncated"):
        open_slide(slide_path)
