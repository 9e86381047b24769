import numpy as np
import pytest
import tifffile
import zarr

from napari_polargc import screen
from napari_polargc.slides import open_slide
from tests.slides.writers import (
    OTHER_PIXELS,
    PIXELS,
    get_fingerprint,
    read_extent,
    reduce_pixels,
    write_multiscale,
    write_ome_tiff,
)


def test_scenes_of_one_scale_share_a_canvas(tmp_path):
    images = [OTHER_PIXELS[:128, :192], PIXELS, OTHER_PIXELS[:100]]
    with open_slide(write_ome_tiff(tmp_path / "a.tif", [("", pixels, 0.5) for pixels in images])) as slide:
        assert (slide.readable_fraction, slide.mpp) == (1, 0.5)
        assert [scene.name for scene in slide.scenes] == ["scene 2", "scene 1", "scene 3"]
        expected = np.full((slide.height, slide.width, 3), 255, np.uint8)
        for scene, index in zip(slide.scenes, (1, 0, 2), strict=True):
            expected[scene.box.y0 : scene.box.y1, scene.box.x0 : scene.box.x1] = images[index]
        assert np.array_equal(read_extent(slide), expected)
        assert np.abs(read_extent(slide, 4).astype(int) - reduce_pixels(expected, 4)).max() <= 1


def test_scene_of_an_earlier_case_stays_at_the_origin(tmp_path):
    single_path = write_ome_tiff(tmp_path / "a.tif", [("", PIXELS, 0.5)])
    with open_slide(write_ome_tiff(tmp_path / "b.tif", [("", OTHER_PIXELS[:99], 0.5), ("", PIXELS, 0.5)])) as slide:
        assert slide.scenes[0].box == (0, 0, 384, 256)
        assert slide.legacy_identity.fingerprint == get_fingerprint(single_path) != slide.fingerprint
        assert not slide.legacy_identity.has_same_geometry


@pytest.mark.parametrize(
    "other_image",
    [
        ("label image", OTHER_PIXELS[:200], 0.5),
        ("", np.tile(OTHER_PIXELS, (2, 1, 1)), 3.5),
        ("", OTHER_PIXELS[:60, :60], None),
        ("", reduce_pixels(PIXELS, 2), 0.5),
        ("", reduce_pixels(PIXELS, 2), 1.0),
    ],
    ids=["label", "larger overview", "unnamed thumbnail", "level with the same stated scale", "level"],
)
def test_labels_overviews_and_levels_are_not_scenes(tmp_path, other_image):
    with open_slide(write_ome_tiff(tmp_path / "a.tif", [other_image, ("macrophages", PIXELS, 0.5)])) as slide:
        assert slide.unread_parts == ()
        assert np.array_equal(read_extent(slide), PIXELS)


def test_scene_of_another_scale_lowers_the_coverage_and_is_named(tmp_path):
    path = write_ome_tiff(tmp_path / "a.tif", [("", PIXELS, 0.5), ("Jane Doe", OTHER_PIXELS, 0.25)])
    result = screen(path).to_dict(top=0)
    assert result["coverage"] == pytest.approx(0.8)
    assert "scene 2 (384 × 256 px at 0.25 µm/px" in result["note"]
    assert "Jane" not in result["note"]


def test_second_page_of_a_plain_tiff_is_named_but_not_shown(tmp_path):
    for pixels in (PIXELS, OTHER_PIXELS[:128]):
        tifffile.imwrite(path := tmp_path / "a.tif", pixels, append=True, metadata=None)
    with open_slide(path) as slide:
        assert (len(slide.unread_parts), slide.readable_fraction) == (1, pytest.approx(2 / 3))
        assert np.array_equal(read_extent(slide), PIXELS)


def test_bioformats2raw_overview_is_not_taken_for_the_scan(tmp_path):
    root = zarr.create_group(path := tmp_path / "a.zarr", attributes={"ome": {"bioformats2raw.layout": 3}})
    write_multiscale(root.create_group("0"), [OTHER_PIXELS], mpp=3.5)
    write_multiscale(root.create_group("1"), [PIXELS])
    with open_slide(path) as slide:
        assert (slide.mpp, slide.unread_parts) == (0.5, ())
        assert np.array_equal(read_extent(slide), PIXELS)
