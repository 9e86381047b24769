"""Files as scanners and converters wrote them."""

import numpy as np
import pytest
import tifffile

from napari_polargc.errors import SlideError
from napari_polargc.geometry import Box
from napari_polargc.slides import find_slides, open_slide
from tests.slides.writers import compute_mean_error, get_fingerprint, read_extent, read_slide


@pytest.mark.parametrize(
    ("name", "expected_mpp", "expected_level_count"),
    [
        ("aperio/CMU-1-Small-Region.svs", 0.499, 1),
        ("aperio/tcga-cr-7395-01a-01-ts1.svs", None, 2),
        ("generic/boxes.tiff", None, 4),
        ("generic/panimg_valid_tiff.tif", None, 3),
        ("generic/CMU-1-Small-Region.jpeg.tiff", None, 1),
        ("dicom/highdicom/sm_image.dcm", 0.499, 1),
    ],
)
def test_scale_and_levels(data_directory, name, expected_mpp, expected_level_count):
    with open_slide(data_directory / "slides" / name) as slide:
        assert slide.mpp == pytest.approx(expected_mpp)
        assert (len(slide.levels), slide.unsupported_reason, slide.unread_parts) == (expected_level_count, None, ())


@pytest.mark.parametrize(
    "name",
    ["dicom/CMU-1-Small-Region-JPEG", "dicom/CMU-1-Small-Region-YBR_FULL", "ome-zarr/CMU-1-Small-Region.ome.zarr"],
)
def test_conversions_match_their_original(data_directory, name):
    with (
        open_slide(data_directory / "slides" / name) as slide,
        open_slide(data_directory / "slides/aperio/CMU-1-Small-Region.svs") as original,
    ):
        assert (slide.mpp, slide.unread_parts) == (pytest.approx(0.499), ())
        assert compute_mean_error(read_extent(slide), read_extent(original)) < 4
        # The Zarr's second level declares a downsample of 2 and has 3.87.
        far_corner = Box(1000, 2400, 1800, 2960), (40, 28)
        assert compute_mean_error(slide.read(*far_corner), original.read(*far_corner)) < 4


def test_dicom_directory_is_one_slide_by_any_of_its_files(data_directory):
    directory = data_directory / "slides/dicom/CMU-1-Small-Region-JPEG"
    fingerprints = {get_fingerprint(path) for path in (directory, *directory.iterdir())}
    assert fingerprints == {"v1-8fd9344566ffad70d7b8d6ba41eb4426"}
    assert len(find_slides(directory)) == 1


def test_bioformats_jpeg2000_is_not_converted_from_ycbcr(data_directory):
    path = data_directory / "slides/ome-tiff/XYC_jpeg2000.ome.tiff"
    assert np.array_equal(read_slide(path), tifffile.imread(path))


@pytest.mark.parametrize(
    ("name", "expected_reason"),
    [
        ("hamamatsu/test3-DAPI-2-(387).ndpi", "fluorescence"),
        ("ome-tiff/subifds_bioformats.ome.tiff", "2-channel"),
        ("ome-zarr/v05_bf2raw_layout.ome.zarr", "grayscale"),
        ("ome-zarr/v05_tczyx.ome.zarr", "float32"),
        ("ome-zarr/v04_tczyx.ome.zarr", "float32"),
    ],
)
def test_other_images_are_refused_with_the_reason(data_directory, name, expected_reason):
    with open_slide(data_directory / "slides" / name) as slide, pytest.raises(SlideError, match=expected_reason):
        slide.require_brightfield()
