import shutil

import numpy as np
import pytest
import zarr

from napari_polargc.errors import SlideError
from napari_polargc.slides import open_slide
from tests.slides.writers import PIXELS, compute_mean_error, read_extent, read_slide, reduce_pixels, write_ome_zarr


@pytest.mark.parametrize("axis_names", ["cyx", ("channel", "Y", "X"), ("stain", "row", "column")])
def test_axes_are_identified_by_type(tmp_path, axis_names):
    with open_slide(write_ome_zarr(tmp_path / "store", [PIXELS], mpp=0.4, axis_names=axis_names)) as slide:
        assert slide.mpp == pytest.approx(0.4)
        assert np.array_equal(read_extent(slide), PIXELS)


def test_early_version_with_implicit_axes_reports_other_time_points(tmp_path):
    attributes = {"multiscales": [{"version": "0.2", "datasets": [{"path": "0"}]}]}
    group = zarr.create_group(path := tmp_path / "a.zarr", zarr_format=2, attributes=attributes)
    group.create_array("0", data=np.stack([PIXELS.transpose(2, 0, 1)[:, None]] * 2))
    with open_slide(path) as slide:
        assert (slide.mpp, slide.unread_parts, slide.readable_fraction) == (None, ("1 of 2 time points",), 0.5)
        assert np.array_equal(read_extent(slide), PIXELS)


@pytest.mark.parametrize("options", [{}, {"fill_value": 255}, {"shards": (3, 256, 256)}])
def test_absent_reduced_chunks_are_read_from_a_finer_level(tmp_path, options):
    path = write_ome_zarr(tmp_path / "a.zarr", [PIXELS, reduce_pixels(PIXELS, 2)], **options)
    shutil.rmtree(path / "1" / "c")
    assert compute_mean_error(read_slide(path, 2), reduce_pixels(PIXELS, 2)) < 1


def test_removed_store_is_not_read_as_background(tmp_path):
    with open_slide(path := write_ome_zarr(tmp_path / "a.zarr", [PIXELS])) as slide:
        shutil.rmtree(path)
        with pytest.raises(SlideError, match="can no longer be read"):
            read_extent(slide)


@pytest.mark.parametrize(("chunk_planes", "message"), [(1, "planes exceed the limit"), (10**6, "one tile or strip")])
def test_too_many_planes_are_refused(tmp_path, chunk_planes, message):
    group = zarr.create_group(path := tmp_path / "a.zarr")
    group.attrs["multiscales"] = [{"axes": list("czyx"), "datasets": [{"path": "0"}]}]
    group.create_array("0", shape=(3, 10**6, 512, 512), chunks=(3, chunk_planes, 512, 512), dtype="uint8")
    with pytest.raises(SlideError, match=message):
        open_slide(path)
