import json

import pytest

from napari_polargc import Box, Session
from tests.inference.fake_model import CARD, FAKE_SESSIONS, RADIUS_PX, Disc, write_disc_slide, write_fake_model
from tests.support import invoke_cli

DISCS = [
    Disc(44, 44, "glandular", 0.7, 0.7),
    Disc(140, 44, "HSIL", 0.9, 0.9),
    Disc(236, 44, "HSIL", 0.8, 0.8),
    Disc(44, 140, "glandular", 0.9, 0.9),
]
BOXES = [Box.from_center(disc[:2], 2 * RADIUS_PX) for disc in DISCS]


@pytest.fixture
def disc_slide_path(tmp_path, workspace_directory, monkeypatch):
    monkeypatch.setattr("napari_polargc.evaluation.predictions.load_sessions", lambda model, device: FAKE_SESSIONS)
    write_fake_model(workspace_directory / "models/fake")
    return write_disc_slide(tmp_path / "discs.tif", DISCS)


def evaluate_fake_model(*arguments, model="fake"):
    result = invoke_cli("evaluate", *arguments, "--model", model, "--json")
    return json.loads(result.stdout), result.stderr


def get_ap50_by_category(result):
    return {name: each["settings"]["all"]["any class"]["ap50"] for name, each in result["categories"].items()}


def annotate_slide(path, *, reject_all_categories=False):
    """Disc 1, the best of the high-grade list, is rejected. Disc 3, the best of the glandular list, is an HSIL."""
    with Session(path) as session:
        session.draw(BOXES[0], "accepted", "AGC")
        session.draw(BOXES[2], "accepted", "HSIL")
        session.draw(BOXES[3], "accepted", "HSIL")
        categories = session.task.category_names if reject_all_categories else ["glandular"]
        session.judge(session.draw(BOXES[1]), "rejected", categories=categories)
        return session.slide.fingerprint


@pytest.mark.parametrize(("reject_all_categories", "expected_high_grade_ap"), [(False, 0.5), (True, 0.25)])
def test_annotations_count_only_for_their_categories(disc_slide_path, reject_all_categories, expected_high_grade_ap):
    annotate_slide(disc_slide_path, reject_all_categories=reject_all_categories)
    result, _ = evaluate_fake_model(disc_slide_path)
    assert get_ap50_by_category(result) == pytest.approx(
        {"glandular": 0.5, "high-grade": expected_high_grade_ap}, abs=0.01
    )
    assert (result["category"], result["cells"], result["training_slides"]) == ("glandular", 1, [])


def test_category_option_selects_the_top_level_keys_and_plots(disc_slide_path, tmp_path):
    annotate_slide(disc_slide_path)
    result, _ = evaluate_fake_model(disc_slide_path, "--category", "high-grade", "--out", tmp_path / "out")
    assert (result["category"], result["cells"], result["ap50_by_alpha"]) == ("high-grade", 2, {})
    assert {path.name for path in (tmp_path / "out").iterdir()} == {"figures.json", "precision-recall.png", "top-n.png"}


@pytest.mark.parametrize(
    ("category", "expected_message"), [("organisms", "no ground-truth box"), ("x", "no such category")]
)
def test_category_without_targets_is_refused(disc_slide_path, category, expected_message):
    annotate_slide(disc_slide_path)
    result = invoke_cli("evaluate", disc_slide_path, "--model", "fake", "--category", category, check=False)
    assert (result.returncode, expected_message in result.stderr) == (1, True)


def test_training_slides_are_named(disc_slide_path, tmp_path):
    card = CARD | {"training_fingerprints": [annotate_slide(disc_slide_path)]}
    result, stderr = evaluate_fake_model(disc_slide_path, model=write_fake_model(tmp_path / "trained", card))
    assert (result["training_slides"], "was trained on discs.tif" in stderr) == (["discs.tif"], True)


def test_data_with_only_unknown_classes_counts_as_the_evaluated_category(disc_slide_path, tmp_path):
    coco = {
        "images": [{"id": 1, "file_name": disc_slide_path.name}],
        "categories": [{"id": 1, "name": "cell"}],
        "annotations": [{"image_id": 1, "category_id": 1, "bbox": [*BOXES[0][:2], BOXES[0].width, BOXES[0].height]}],
    }
    (tmp_path / "coco.json").write_text(json.dumps(coco))
    result, stderr = evaluate_fake_model(tmp_path / "coco.json")
    assert (get_ap50_by_category(result), "count as glandular" in stderr) == ({"glandular": 0.5}, True)
