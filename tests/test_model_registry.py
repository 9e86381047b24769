import json

import numpy as np
import pytest

from napari_polargc import screen
from napari_polargc.errors import ModelError
from napari_polargc.geometry import compute_iou
from napari_polargc.model_card import CARD_FORMAT, ModelCard
from napari_polargc.model_hash import compute_legacy_hash
from napari_polargc.model_registry import load_model
from napari_polargc.samples import draw_cervical_sample
from tests.inference.fake_model import CARD, write_fake_model
from tests.inference.support import FIXTURE_DIRECTORY, extract_model_fixture
from tests.support import write_tiff


def edit_card(directory, **changes):
    path = directory / "card.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


@pytest.mark.parametrize(
    ("model_name", "expected_hash"), [("glandular", "10b4f53eea782a3c"), ("hemosiderin", "e82e22c837cfaa88")]
)
def test_released_card_keeps_its_hash(model_name, expected_hash, monkeypatch, tmp_path):
    """The weights are no longer bundled, so files that hold their digests stand in for them."""

    class StoredDigest:
        def __init__(self, file, _algorithm):
            self.digest = file.read

    released = json.loads((FIXTURE_DIRECTORY / f"{model_name}-0.1.json").read_text())
    for name, digest in released["sha256"].items():
        (tmp_path / name).write_bytes(bytes.fromhex(digest))
    monkeypatch.setattr("hashlib.file_digest", StoredDigest)
    assert compute_legacy_hash(released["card"], [tmp_path / name for name in released["sha256"]]) == expected_hash


@pytest.mark.parametrize("card_format", [1, 2])
def test_stored_model_finds_the_cells_that_it_found_before(card_format, tmp_path):
    directory = extract_model_fixture(card_format, tmp_path)
    expected = json.loads((directory / "expected.json").read_text())
    assert load_model(directory).legacy_hashes == (expected["model_hash"],)
    path = write_tiff(tmp_path / "a.tif", draw_cervical_sample(1, (600, 400))[0])
    detections = screen(path, model=directory).detections
    # The former budget also rescored cells below today's threshold.
    expected_rows = sorted(expected["detections"], key=lambda row: -row["p_obj"])[:20]
    iou = compute_iou(np.array([row["box"] for row in expected_rows])[:, None], detections.box_px)
    is_same_score = np.isclose(detections.p_obj[iou.argmax(1)], [row["p_obj"] for row in expected_rows], atol=0.02)
    assert (iou.max(1) > 0.95).sum() >= 18
    assert is_same_score.sum() >= 18


def test_format_2_card_is_migrated_to_thresholds(tmp_path):
    directory = extract_model_fixture(2, tmp_path)
    card = load_model(directory).card
    assert (card.format, card.task, card.category_names) == (CARD_FORMAT, "cervical", ("glandular",))
    assert (card.refiner.max_count, card.rescorer.score_threshold, card.rescorer.pooling) == (None, 0.4, "box")
    assert ModelCard.from_json(card.to_json()) == card
    stored = json.loads((directory / "card.json").read_text())
    assert card.to_dict().keys() >= stored.keys()
    assert card.to_dict()["sweep"].items() >= stored["sweep"].items()


def test_card_of_a_stored_run_keeps_its_budget(tmp_path):
    """Without it, a run that version 0.1 had not finished would look complete."""
    card = ModelCard.from_json((extract_model_fixture(2, tmp_path) / "card.json").read_text())
    assert card.refiner.max_count == 6000


def test_hash_covers_every_network_file_and_threshold_but_no_text(tmp_path):
    directory = extract_model_fixture(2, tmp_path)
    hashes = [load_model(directory).hash]
    edit_card(directory, name="other", notice="Other text.", figures={"ap": 1})
    assert load_model(directory).hash == hashes[0]
    network_paths = [path for path in directory.iterdir() if path.suffix != ".json"]
    for path in network_paths:
        path.write_bytes(path.read_bytes() + b" ")
        hashes.append(load_model(directory).hash)
    for changes in ({"arbiter": {"score_threshold": 0.2}}, {"count_thresholds": {"glandular": 0.9}}):
        edit_card(directory, **changes)
        hashes.append(load_model(directory).hash)
    assert (len(network_paths), len(set(hashes))) == (11, 14)


def test_pair_takes_the_detector_of_one_model_and_the_rest_of_the_other(workspace_directory, tmp_path):
    first_directory = extract_model_fixture(1, workspace_directory / "models")
    second_directory = extract_model_fixture(2, tmp_path)
    model = load_model(f"format-1+{second_directory}")
    directories = {name: model.get_graph_path(name).parent for name in model.card.file_stems}
    assert directories == {"detector": first_directory} | dict.fromkeys(
        ("refiner", "rescorer", "feature_extractor"), second_directory
    )
    assert (load_model(model.model_id).hash, model.legacy_hashes) == (model.hash, ("d4e7b1bc8f8781a6",))


@pytest.mark.parametrize(
    ("changes", "expected_text"),
    [
        ({"format": CARD_FORMAT + 1}, "newer version"),
        ({"task": "urine"}, "task: .*urine"),
        ({"look": None}, "requires a refiner"),
        ({"count_thresholds": {"high grade": 0.5}}, "no category 'high grade'"),
        ({"categories": ["low-grade"]}, "has a class"),
        ({"weights_from": "absent"}, "must name an installed model"),
        ({"weights_from": "fake"}, "with its own weights"),
    ],
)
def test_invalid_card_is_reported(workspace_directory, changes, expected_text):
    write_fake_model(workspace_directory / "models" / "fake", CARD | changes)
    with pytest.raises(ModelError, match=expected_text):
        load_model("fake")


@pytest.mark.parametrize("file_name", ["card.json", "look.bin", "describer.bin", "sweep.xml", "sweep.safetensors"])
def test_corrupt_model_file_is_reported(slide_path, tmp_path, file_name):
    path = extract_model_fixture(2, tmp_path) / file_name
    path.unlink() if path.suffix == ".safetensors" else path.write_bytes(b"[1")
    with pytest.raises(ModelError, match="Copy the model again"):
        screen(slide_path, model=path.parent)
