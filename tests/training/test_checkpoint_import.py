import json
import os

import pytest
import torch

from napari_polargc import screen
from napari_polargc.geometry import compute_containment
from napari_polargc.model_registry import load_model
from tests.support import invoke_cli, write_tiff


def import_state_dict(state, directory, **options):
    torch.save(state, directory / "best.pth")
    return invoke_cli("models", "import", directory / "best.pth", "--out", directory / "authors", **options)


@pytest.fixture(autouse=True)
def skip_timing(monkeypatch):
    monkeypatch.setattr("napari_polargc.training.checkpoint_import.measure_seconds_per_tile", lambda _: 1)


def test_imported_model_matches_the_reference_output(reference_state_dict, data_directory, tmp_path):
    import_state_dict(reference_state_dict, tmp_path)
    result = screen(data_directory / "authors_checkpoint/tile.png", model=tmp_path / "authors", mpp=0.25, alpha=0)
    expected_rows = json.loads((data_directory / "authors_checkpoint/tile.expected.json").read_text())
    for row, expected in zip(result.to_dict(None)["detections"], expected_rows, strict=True):
        assert row["box"] == pytest.approx(expected["box_xyxy"], abs=0.5)
        assert row["label"] == expected["label"]
        assert [row["p_obj"], row["p_polar"]] == pytest.approx([expected["p_obj"], expected["p_polar"]], abs=1e-3)


def test_imported_model_without_polarnet_refines_proposals(reference_state_dict, tmp_path, pap_sample, monkeypatch):
    monkeypatch.setattr("napari_polargc.model_registry.DETECTOR_REFINER_MAX_COUNT", 1)
    import_state_dict({key: value for key, value in reference_state_dict.items() if "polar" not in key}, tmp_path)
    card = load_model(tmp_path / "authors").card
    assert not card.has_polarnet
    card.copy_with(detector=card.detector.copy_with(tile_px=256, overlap_px=32)).save(tmp_path / "authors")
    slide_path = write_tiff(tmp_path / "a.tif", pap_sample[0][:900, :900])
    paired = screen(slide_path, model=f"glandular+{tmp_path / 'authors'}")
    assert paired.model.card.classes == ("nGEC", "AGC")
    assert (paired.coverage, len(paired.detections)) == (1, 1)
    assert compute_containment(paired.detections.box_px, screen(slide_path).detections.box_px).max() > 0.3


def test_unsupported_architecture_is_named(tmp_path):
    result = import_state_dict({"model": {"head.cls_convs.0.0.conv.weight": torch.zeros(1)}}, tmp_path, check=False)
    assert result.returncode
    assert "best.pth: a checkpoint of YOLOX" in result.stderr
    assert not (tmp_path / "authors").exists()


def test_loading_a_checkpoint_runs_no_code(tmp_path):
    class DirectoryCreator:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "created"),)

    assert "never run" in import_state_dict({"weight": DirectoryCreator()}, tmp_path, check=False).stderr
    assert not (tmp_path / "created").exists()
