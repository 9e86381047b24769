"""Scores, lists and counts of a model with several categories, on slides where the right values are known."""

import json

import numpy as np
import pytest
import tifffile

from napari_polargc import Session, screen
from napari_polargc.errors import PolarError
from napari_polargc.geometry import get_centers
from napari_polargc.inference.rescorer import blend_probabilities
from napari_polargc.model_registry import load_model
from tests.inference import fake_model
from tests.inference.fake_model import REFINER_POLARITY, RESCORER_POLARITY, Disc, write_disc_slide
from tests.support import write_tiff

DISCS = [
    Disc(50, 50, "glandular", 0.5, 0.9),
    Disc(160, 160, "glandular", 0.9, 0.6),  # On the corner of four tiles.
    Disc(250, 50, "glandular", 0.2, 0.95),
    Disc(50, 250, "HSIL", 0.2, 0.8),
    Disc(350, 250, "SCC", 0.6, 0.65),
    Disc(350, 120, "Candida", 0.4, 0.99),
]
SQUAMOUS_CENTERS = [(100, 110), (160, 80), (288, 160), (220, 260)]


@pytest.fixture(autouse=True)
def model_directory(monkeypatch, workspace_directory):
    return fake_model.install_fake_model(monkeypatch, workspace_directory)


@pytest.fixture
def disc_slide_path(tmp_path):
    return write_disc_slide(tmp_path / "discs.tif", DISCS, squamous_centers=SQUAMOUS_CENTERS)


def test_only_cells_above_their_categorys_threshold_are_rescored(disc_slide_path):
    detections = screen(disc_slide_path, model="fake", alpha=0).detections[:3]
    assert get_centers(detections.box_px) == pytest.approx(np.array([[50, 50], [160, 160], [250, 50]]), abs=1)
    assert detections.p_obj == pytest.approx([0.9, 0.6, 0.2], abs=1e-5)
    assert detections.p_polar == pytest.approx([RESCORER_POLARITY, RESCORER_POLARITY, REFINER_POLARITY])
    assert detections.angle_deg == pytest.approx([90] * 3)


@pytest.mark.parametrize(
    ("category", "expected_labels", "expected_scores"),
    [("high-grade", ["HSIL", "SCC"], [0.8, 0.65]), ("organisms", ["Candida"], [0.4])],
)
def test_other_categories_have_their_own_lists_without_polarity(
    disc_slide_path, category, expected_labels, expected_scores
):
    result = screen(disc_slide_path, model="fake", category=category, alpha=1).to_dict()
    assert result["category"] == category
    assert [row["label"] for row in result["detections"]] == expected_labels
    assert [row["score"] for row in result["detections"]] == pytest.approx(expected_scores, abs=1e-5)
    assert {(row["p_polar"], row["angle_deg"]) for row in result["detections"]} == {(None, None)}


def test_skipped_category_keeps_the_refiners_scores(disc_slide_path, model_directory):
    card = load_model("fake").card
    rescorer = card.rescorer.copy_with(skipped_categories=("high-grade",), score_thresholds={"glandular": 0})
    card.copy_with(rescorer=rescorer).save(model_directory)
    scores = screen(disc_slide_path, model="fake", category="high-grade").detections.p_obj
    assert scores == pytest.approx([0.6, 0.2], abs=1e-5)
    assert screen(disc_slide_path, model="fake").detections.p_obj[:3] == pytest.approx([0.95, 0.9, 0.6], abs=1e-5)


def test_counts_follow_the_cards_thresholds_at_any_alpha(disc_slide_path):
    for alpha in (0, 0.5):
        result = screen(disc_slide_path, model="fake", alpha=alpha).to_dict(top=1)
        assert result["categories"] == {
            "glandular": {"count": 2, "top_score": pytest.approx((1 - alpha) * 0.9 + alpha * RESCORER_POLARITY)},
            "high-grade": {"count": 1, "top_score": pytest.approx(0.8)},
            "organisms": {"count": 0, "top_score": pytest.approx(0.4)},
        }
        assert (result["squamous_cell_count"], result["mpp"]) == (len(SQUAMOUS_CENTERS), 1)


def test_category_and_alpha_rerun_nothing(disc_slide_path, monkeypatch):
    screen(disc_slide_path, model="fake")
    monkeypatch.setitem(fake_model.FAKE_SESSIONS, "detector", None)
    assert len(screen(disc_slide_path, model="fake", category="high-grade", alpha=0.1).detections) == 2


def test_unknown_category_is_refused_before_the_scan(disc_slide_path):
    with pytest.raises(PolarError, match=r"low-grade: the model fake has no such category.*glandular, high-grade"):
        screen(disc_slide_path, model="fake", category="low-grade")
    with Session(disc_slide_path) as session:
        assert session.get_coverage() == 0


def test_view_lists_one_category_with_the_same_scores(disc_slide_path, model_directory):
    (view_directory := model_directory.with_name("view")).mkdir()
    view_card = {"format": 3, "name": "view", "weights_from": "fake", "categories": ["glandular"]}
    (view_directory / "card.json").write_text(json.dumps(view_card))
    view, base = (screen(disc_slide_path, model=name).to_dict() for name in ("view", "fake"))
    assert view["detections"] == base["detections"]
    assert (view["model"], list(view["categories"])) == ("view", ["glandular"])


def test_scores_do_not_depend_on_the_number_of_cells(tmp_path):
    positions = [(x, y) for x in range(30, 1200, 50) for y in range(30, 900, 50)]
    discs = [Disc(x, y, "HSIL", 0.15, 0.75) for x, y in positions]
    result = screen(write_disc_slide(tmp_path / "a.tif", discs, (1230, 930)), model="fake", category="high-grade")
    assert result.detections.p_obj == pytest.approx([0.75] * len(discs), abs=1e-5)


def test_slide_with_finer_rectangular_pixels_gives_the_same_cells(disc_slide_path, tmp_path):
    pixels = tifffile.imread(disc_slide_path).repeat(2, 0).repeat(4, 1)
    paths = disc_slide_path, write_tiff(tmp_path / "fine.tif", pixels, mpp=(0.25, 0.5))
    expected, result = (screen(path, model="fake", category="high-grade") for path in paths)
    assert result.detections.box_px / [4, 2, 4, 2] == pytest.approx(expected.detections.box_px, abs=1)
    assert result.squamous_cell_count == len(SQUAMOUS_CENTERS)


def test_imported_detector_refines_the_best_cells_of_the_default_category(tmp_path, monkeypatch, model_directory):
    def detect_at_center(batch):
        boxes = np.float32([[[24, 24, 40, 40]]])
        return {"boxes": boxes, "p_obj": np.float32([[0.7]]), "label": np.array([[1]])}

    card = {"name": "imported", "classes": ["nGEC", "AGC"], "sweep": {"tile_px": 32, "halo_px": 16, "polar": False}}
    imported_directory = fake_model.write_fake_model(tmp_path / "imported", card)
    sessions = {f"proposer/{name}": session for name, session in fake_model.FAKE_SESSIONS.items()}
    sessions["refiner"] = detect_at_center
    monkeypatch.setattr("napari_polargc.inference.request.load_sessions", lambda model, device: sessions)
    monkeypatch.setattr("napari_polargc.model_registry.DETECTOR_REFINER_MAX_COUNT", 2)
    result = screen(write_disc_slide(tmp_path / "a.tif", DISCS), model=f"fake+{imported_directory}")
    assert get_centers(result.detections.box_px) == pytest.approx(np.array([[50, 50], [160, 160]]), abs=1)
    assert (result.coverage, result.to_dict()["detections"][0]["label"]) == (1, "AGC")


def test_blend_is_a_weighted_mean_of_log_probabilities():
    blended = blend_probabilities(np.array([[0.5, 0.4, 0.1]]), np.array([[0.125, 0.1, 0.775]]), 0.5)
    geometric_mean = np.sqrt([0.0625, 0.04, 0.0775])
    assert blended[0] == pytest.approx(geometric_mean / geometric_mean.sum())
