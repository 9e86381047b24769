"""The scan itself, with real networks: the tiny model of card format 2."""

import shutil

import numpy as np
import pytest

from napari_polargc import Session, screen
from napari_polargc.errors import PolarError, SlideError
from napari_polargc.geometry import get_centers
from napari_polargc.inference.detector import TileDetector
from napari_polargc.inference.request import scan_slide
from tests.inference.support import extract_model_fixture
from tests.support import corrupt_tile, write_tiff

TILE_COUNT = 6


@pytest.fixture(scope="module")
def model_directory(tmp_path_factory):
    return extract_model_fixture(2, tmp_path_factory.mktemp("model"))


@pytest.fixture(scope="module")
def pixels(pap_sample):
    return pap_sample[0][:1000, :1600]


@pytest.fixture(scope="module")
def path(tmp_path_factory, pixels):
    return write_tiff(tmp_path_factory.mktemp("slide") / "a.tif", pixels)


@pytest.fixture(scope="module")
def expected_result(path, model_directory):
    """The JSON of one uninterrupted scan, in a workspace that no test uses."""
    result = screen(path, model=model_directory).to_dict(None)
    assert len(result["detections"]) > 20
    return result


@pytest.fixture
def detected_tiles(monkeypatch):
    """The indices of the tiles that the detector processes."""
    tile_indices, process = [], TileDetector.process

    def record_tile(self, detections, tile):
        tile_indices.append(tile.index)
        return process(self, detections, tile)

    monkeypatch.setattr(TileDetector, "process", record_tile)
    return tile_indices


def test_screening_a_region_first_changes_nothing(path, model_directory, expected_result, detected_tiles):
    result = screen(path, model=model_directory, region=(1200, 600, 1600, 1000))
    assert result.coverage == pytest.approx(0.1)
    assert (get_centers(result.detections.box_px) >= [1200, 600]).all()
    assert "Partial: 10%" in result.coverage_note
    assert screen(path, model=model_directory).to_dict(None) == expected_result
    assert sorted(detected_tiles) == list(range(TILE_COUNT))


def test_resuming_changes_nothing(path, model_directory, expected_result, detected_tiles):
    def interrupt(_fraction):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        screen(path, model=model_directory, progress=interrupt)
    with Session(path) as session:
        assert 0 < session.get_coverage() < 1
    detected_tiles.clear()
    assert screen(path, model=model_directory).to_dict(None) == expected_result
    assert sorted(detected_tiles) == list(range(1, TILE_COUNT))


def test_tile_order_changes_nothing(path, model_directory, expected_result):
    with Session(path) as session:
        session.use_model(model_directory)
        updates = list(scan_slide(session.prepare_scan(), session.slide, session.model))
        for update in reversed(updates):
            session.add_tile_updates([update])
    assert [update.progress for update in updates] == pytest.approx(np.arange(1, TILE_COUNT + 1) / TILE_COUNT)
    assert screen(path, model=model_directory).to_dict(None) == expected_result


@pytest.mark.parametrize("core_count", [1, 5])
def test_core_count_changes_nothing(path, model_directory, expected_result, monkeypatch, core_count):
    for module in ("pipeline", "backends", "openvino_backend"):
        monkeypatch.setattr(f"napari_polargc.inference.{module}.get_core_count", lambda: core_count)
    assert screen(path, model=model_directory).to_dict(None) == expected_result


def test_corrupt_tile_lowers_the_coverage_and_the_scan_continues(pixels, model_directory, tmp_path):
    corrupt_tile(path := write_tiff(tmp_path / "a.tif", pixels, compression="jpeg"), 14)
    result = screen(path, model=model_directory)
    assert result.coverage == pytest.approx(1 - 576**2 / (1600 * 1000))
    assert "1 area" in result.coverage_note
    assert len(screen(path, model=model_directory).detections) == len(result.detections) > 0


def test_slide_truncated_during_a_scan_raises(pap_slide_path, model_directory, tmp_path):
    with Session(path := shutil.copy(pap_slide_path, tmp_path / "a.tif")) as session:
        session.use_model(model_directory)
        session.prepare_scan()
        path.write_bytes(b"")
        with pytest.raises(SlideError, match="truncated"):
            session.screen()
        assert session.get_coverage() == 0


@pytest.mark.parametrize("shape", [(3, 5000), (1, 1)])
def test_narrow_slide_is_screened(tmp_path, model_directory, shape):
    path = write_tiff(tmp_path / "a.tif", np.full((*shape, 3), 240, np.uint8))
    assert screen(path, model=model_directory).coverage == 1


@pytest.mark.parametrize(
    ("options", "expected_text"),
    [
        ({"device": "tpu"}, "tpu"),
        ({"device": "cuda:x"}, "no such device"),
        ({"alpha": 2}, "0 to 1"),
        ({"region": (9e4, 0, 1e5, 9)}, "outside"),
        ({"mpp": 352}, "352"),
    ],
)
def test_invalid_option_is_named(path, model_directory, options, expected_text):
    with pytest.raises(PolarError, match=expected_text):
        screen(path, model=model_directory, **options)
