"""The formats that OpenSlide, fastslide and kfbslide read."""

import json
import sys

import numpy as np
import pytest

from napari_polargc import Box, Session, export_labels, import_labels, screen
from napari_polargc.errors import SlideError, UnreadableTileError
from napari_polargc.slides import open_slide
from tests.slides.writers import (
    FILES_DIRECTORY,
    OTHER_PIXELS,
    PIXELS,
    compute_mean_error,
    get_fingerprint,
    read_extent,
    read_slide,
    reduce_pixels,
    write_kfb,
    write_vsi,
)

MIRAX_PATH = FILES_DIRECTORY / "mirax.mrxs"


def test_mrxs_is_white_outside_its_bounds_and_fully_screened_inside():
    with open_slide(MIRAX_PATH) as slide:
        assert slide.bounds == (512, 512, 1536, 1536)
        assert (slide.read(Box(0, 0, 100, 100), (100, 100)) == 255).all()
    result = screen(MIRAX_PATH)
    assert result.coverage == 1
    assert (result.detections.box_px >= 512).all()


def test_geojson_coordinates_start_at_the_bounds(tmp_path):
    with Session(MIRAX_PATH) as session:
        session.draw(Box(612, 712, 662, 772), "accepted", "AGC")
        export_labels([MIRAX_PATH], "geojson", output_path := tmp_path / "a.geojson")
        ring = np.array(json.loads(output_path.read_text())["features"][0]["geometry"]["coordinates"][0])
        assert [*ring.min(0), *ring.max(0)] == [100, 200, 150, 260]
        session.undo()
        import_labels(session, output_path)
        assert [annotation.box for annotation in session.annotations] == [(612, 712, 662, 772)]


def test_czi_scenes_are_read_as_rgb_with_white_gaps():
    with open_slide(FILES_DIRECTORY / "two_scenes.czi") as slide:
        assert (slide.mpp, slide.unread_parts) == (0.5, ())
        pixels, (first, second) = read_extent(slide), slide.scenes
    assert first.box == (0, 0, 1500, 1000)
    assert pixels[[0, 999, 999], [1199, 0, 1499]].tolist() == [[200, 100, 10], [255, 255, 255], [200, 100, 120]]
    assert (pixels[second.box.y0 : second.box.y1, second.box.x0 : second.box.x1] == (60, 150, 220)).all()


def test_czi_planes_of_12_bits_are_scaled_to_8():
    with open_slide(FILES_DIRECTORY / "z_stack_12_bit.czi") as slide:
        colors = [read_extent(slide, plane=plane)[0, 0].tolist() for plane in range(slide.planes)]
        assert colors == [[250, 125, 0], [250, 125, 62], [250, 125, 125]]
        assert (read_extent(slide)[-1, 0] == 255).all()


def test_three_fluorescence_channels_are_not_taken_for_rgb():
    with open_slide(FILES_DIRECTORY / "fluorescence.czi") as slide, pytest.raises(SlideError, match="fluorescence"):
        slide.require_brightfield()


def test_vsi_levels_and_second_region(tmp_path):
    levels = [PIXELS, reduce_pixels(PIXELS, 2)]
    with open_slide(write_vsi(tmp_path / "a.vsi", [levels, [OTHER_PIXELS[:192]]])) as slide:
        assert max(compute_mean_error(read_extent(slide, 2**index), levels[index]) for index in (0, 1)) < 2
        assert slide.readable_fraction == pytest.approx(4 / 7)
        assert slide.fingerprint == get_fingerprint(write_vsi(tmp_path / "b.vsi", [levels, [OTHER_PIXELS[:192]]]))
        assert slide.fingerprint != get_fingerprint(write_vsi(tmp_path / "c.vsi", [[OTHER_PIXELS]]))


def test_kfb_levels_scale_and_corrupt_tile(tmp_path):
    pytest.importorskip("kfbslide")
    levels = [PIXELS, reduce_pixels(PIXELS, 2)]
    with open_slide(path := write_kfb(tmp_path / "a.kfb", levels, mpp=0.25)) as slide:
        assert slide.mpp == 0.25
        assert max(compute_mean_error(read_extent(slide, 2**index), levels[index]) for index in (0, 1)) < 2
    assert get_fingerprint(path) != get_fingerprint(write_kfb(tmp_path / "b.kfb", [OTHER_PIXELS]))
    path.write_bytes(path.read_bytes().replace(b"\xff\xc0", b"\xff\x00", 1))
    with pytest.raises(UnreadableTileError):
        read_slide(path)


def test_missing_kfb_library_gives_the_command_for_this_environment(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "kfbslide", None)
    (tmp_path / "a.kfb").touch()
    with pytest.raises(SlideError, match=r"a\.kfb: .*install.*kfbslide>=") as error:
        open_slide(tmp_path / "a.kfb")
    assert sys.executable in str(error.value)
