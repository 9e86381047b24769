import numpy as np
import pytest
from pydicom import uid

from napari_polargc.errors import SlideError, UnreadableTileError
from napari_polargc.geometry import Box
from napari_polargc.slides import find_slides, open_slide
from tests.slides.writers import (
    OTHER_PIXELS,
    PIXELS,
    compute_mean_error,
    get_fingerprint,
    make_dataset,
    read_extent,
    read_slide,
    reduce_pixels,
    save_dataset,
    split_tiles,
    write_dicom,
)

TILES, OTHER_TILES = split_tiles(PIXELS), split_tiles(OTHER_PIXELS)
SHIFTED_TILES = [
    (x - 24, y - 40, tile) for x, y, tile in split_tiles(np.pad(PIXELS, ((40, 24), (24, 40), (0, 0)), "edge"))
]
BRIGHTFIELD = {"IlluminationTypeCodeSequence": [make_dataset(CodeValue="111744")]}


def make_optical_paths(*attributes):
    return [make_dataset(OpticalPathIdentifier=str(index), **item) for index, item in enumerate(attributes)]


LAYOUTS = {
    "uncompressed": {"syntax": uid.ExplicitVRLittleEndian},
    "jpeg 2000": {"syntax": uid.JPEG2000Lossless},
    "fragments": {"encapsulation": {"fragments_per_frame": 3}},
    "fragments without offsets": {"encapsulation": {"fragments_per_frame": 3, "has_bot": False}},
    "jpeg 2000 fragments": {
        "encapsulation": {"fragments_per_frame": 2, "has_bot": False},
        "syntax": uid.JPEG2000Lossless,
    },
    "focus height per frame": {"z_values": [5 + index / 8 for index in range(len(TILES))]},
    "frames off the grid": {"tiles": SHIFTED_TILES, "z_values": [0] * len(SHIFTED_TILES)},
    "first optical path": {"tiles": TILES + OTHER_TILES, "OpticalPathSequence": make_optical_paths({}, {})},
    "brightfield path": {"tiles": OTHER_TILES + TILES, "OpticalPathSequence": make_optical_paths({}, BRIGHTFIELD)},
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts_give_the_same_pixels(tmp_path, layout):
    with open_slide(write_dicom(tmp_path / "a.dcm", **LAYOUTS[layout])) as slide:
        assert (slide.mpp, slide.planes, slide.unread_parts) == (0.5, 1, ())
        assert max(compute_mean_error(read_extent(slide, n), reduce_pixels(PIXELS, n)) for n in (1, 2)) < 2


@pytest.mark.parametrize("z_per_tile", [0, 1 / 64])
def test_planes_are_sorted_by_depth(tmp_path, z_per_tile):
    z_values = [z + index * z_per_tile for z in (0, 2, -2) for index in range(len(TILES))]
    with open_slide(write_dicom(tmp_path / "a.dcm", tiles=TILES + 2 * OTHER_TILES, z_values=z_values)) as slide:
        assert slide.planes == 3
        assert compute_mean_error(read_extent(slide), PIXELS) < 2
        assert compute_mean_error(read_extent(slide, plane=0), OTHER_PIXELS) < 2


def test_one_instance_for_each_plane(tmp_path):
    for index, z in enumerate((1, -1, 0)):
        write_dicom(tmp_path / f"{index}.dcm", OTHER_PIXELS if z else PIXELS, origin=(20, 40, z))
    assert compute_mean_error(read_slide(tmp_path), PIXELS) < 2


@pytest.mark.parametrize(
    ("padding", "stated_mpp"), [((0, 0), 2), ((64, 32), 2), ((32, 48), 2), ((0, 0), 0.5), ((0, 0), 2.2)]
)
def test_reduced_level_is_placed_by_its_spacing_or_else_its_size(tmp_path, padding, stated_mpp):
    expected = reduce_pixels(OTHER_PIXELS, 4)
    write_dicom(tmp_path / "0.dcm")
    write_dicom(tmp_path / "1.dcm", np.pad(expected, ((0, padding[0]), (0, padding[1]), (0, 0))), mpp=stated_mpp)
    with open_slide(tmp_path) as slide:
        assert (slide.width, slide.unread_parts) == (384, ())
        assert compute_mean_error(read_extent(slide, 4), expected) < 3


def write_concatenation(directory, part_numbers, is_sparse=False, is_numbered=True):
    for number in part_numbers:
        write_dicom(
            directory / f"{number}.dcm",
            tiles=TILES[6 * (number - 1) :][:6],
            z_values=[0] * 6 if is_sparse else None,
            ConcatenationUID="1.9",
            InConcatenationNumber=number if is_numbered else None,
            InConcatenationTotalNumber=4 if is_numbered else None,
            ConcatenationFrameOffsetNumber=6 * (number - 1),
        )


@pytest.mark.parametrize("is_sparse", [False, True])
def test_missing_file_of_a_concatenation_is_reported(tmp_path, is_sparse):
    write_concatenation(tmp_path, (1, 2, 4), is_sparse)
    with open_slide(tmp_path) as slide:
        assert slide.unread_parts == ("1 missing file(s) of a DICOM concatenation",)
        assert slide.readable_fraction < 1
        assert compute_mean_error(slide.read(Box(0, 192, 384, 256), (384, 64)), PIXELS[192:]) < 2
        with pytest.raises(UnreadableTileError, match="tile 0, 2 is missing"):
            read_extent(slide)
    write_concatenation(tmp_path, (3,), is_sparse)
    assert compute_mean_error(read_slide(tmp_path), PIXELS) < 2


@pytest.mark.parametrize(("part_numbers", "expected_count"), [((1, 2, 3, 4), 0), ((1, 3, 4), 1), ((2, 3), 2)])
def test_missing_files_of_an_unnumbered_concatenation_are_found_by_frame_offset(tmp_path, part_numbers, expected_count):
    write_concatenation(tmp_path, part_numbers, is_numbered=False)
    with open_slide(tmp_path) as slide:
        assert [int(part.split()[0]) for part in slide.unread_parts] == [expected_count] * bool(expected_count)


@pytest.mark.parametrize("second_shape", [(256, 384), (128, 192)])
def test_each_scan_region_keeps_its_own_levels(tmp_path, second_shape):
    regions = [PIXELS, OTHER_PIXELS[: second_shape[0], : second_shape[1]]]
    for index, pixels in enumerate(regions):
        for factor in (1, 2):
            path = tmp_path / f"{factor}-{index}.dcm"
            write_dicom(path, reduce_pixels(pixels, factor), mpp=factor / 2, origin=(20, 40 - 10 * index, 0))
    with open_slide(tmp_path) as slide:
        assert slide.unread_parts == ()
        for scene, pixels in zip(slide.scenes, regions, strict=True):
            expected = reduce_pixels(pixels, 2)
            assert compute_mean_error(slide.read(scene.box, expected.shape[1::-1]), expected) < 3


def test_report_and_label_series_are_not_slides(tmp_path):
    path = write_dicom(tmp_path / "IM1")
    write_dicom(tmp_path / "label.dcm", SeriesInstanceUID="1.3", ImageType=["ORIGINAL", "PRIMARY", "LABEL", "NONE"])
    save_dataset(tmp_path / "report.dcm", make_dataset(SOPClassUID=uid.ComprehensiveSRStorage, SeriesInstanceUID="1.4"))
    assert find_slides(tmp_path) == [path]
    assert compute_mean_error(read_slide(tmp_path), PIXELS) < 2


def test_unreadable_file_beside_a_slide_is_reported(tmp_path):
    path = write_dicom(tmp_path / "1.dcm")
    (tmp_path / "0.dcm").touch()
    assert find_slides(tmp_path) == [tmp_path / "0.dcm", path]
    with open_slide(path) as slide:
        assert slide.unread_parts == ("1 unreadable DICOM file(s) in its directory",)


def test_dicomdir_export_with_two_slides(tmp_path):
    export = tmp_path / "export"
    first_path = write_dicom(export / "PT0" / "A" / "IM0")
    write_dicom(export / "PT0" / "B" / "IM1", reduce_pixels(PIXELS, 2), mpp=1)
    save_dataset(export / "DICOMDIR", make_dataset(SOPClassUID=uid.MediaStorageDirectoryStorage))
    assert find_slides(tmp_path) == find_slides(export) == find_slides(export / "DICOMDIR") == [export]
    assert len({get_fingerprint(path) for path in (export, export / "DICOMDIR", first_path)}) == 1
    second_path = write_dicom(export / "PT1" / "IM0", OTHER_PIXELS, SeriesInstanceUID="1.5")
    assert find_slides(export) == find_slides(tmp_path) == [first_path, second_path]
    with pytest.raises(SlideError, match="holds 2 DICOM slides"):
        open_slide(export)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"NumberOfFrames": 2**31 - 1}, "truncated"),
        ({"NumberOfFrames": 2**31 - 1, "syntax": uid.ExplicitVRLittleEndian}, "truncated"),
        ({"Rows": 65535, "Columns": 65535}, "one tile or strip exceeds"),
        ({"TotalPixelMatrixColumns": 2_000_001}, "limit of 2,000,000"),
        ({"syntax": uid.DeflatedExplicitVRLittleEndian}, "not a DICOM whole-slide"),
        ({"syntax": uid.JPEGLSLossless}, "JPEG-LS Lossless Image Compression is not supported"),
    ],
)
def test_invalid_or_oversized_instances_are_refused(tmp_path, options, message):
    with pytest.raises(SlideError, match=message):
        open_slide(write_dicom(tmp_path / "a.dcm", **options))
