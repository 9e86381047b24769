"""Refitting on synthetic features: an old head that scores glandular and HSIL, and cells with 12 features."""

import numpy as np
import pytest
from scipy.special import softmax

from napari_polargc.model_card import ModelCard, RefinerConfig, RescorerConfig
from napari_polargc.tasks import get_task
from napari_polargc.training.label_space import LabelSpace, annotate_crop
from napari_polargc.training.paired_bootstrap import PairedScores, compare_scores
from napari_polargc.training.refit.class_selection import find_candidate_classes, select_classes
from napari_polargc.training.refit.features import StageFeatures
from napari_polargc.training.refit.head import Whitener

CARD = ModelCard(
    name="a", classes=("glandular", "HSIL"), class_categories={"HSIL": "high-grade"}, refiner=RefinerConfig()
)
BASE = LabelSpace(get_task(), CARD)
CELL_COUNT = 60
IS_POSITIVE = np.arange(CELL_COUNT) % 3 == 0


def sample_cells(rng):
    """Return features whose first column separates `IS_POSITIVE`, and old probabilities that do not."""
    features = rng.normal(size=(CELL_COUNT, 12))
    features[:, 0] += 4 * IS_POSITIVE
    return features, softmax(rng.normal(size=(CELL_COUNT, 3)), 1)


def select_refit(rng, is_labelled_positive, label, base=BASE):
    features, probabilities = sample_cells(rng)
    whitener = Whitener.from_features(rng.normal(size=(100, 12)))
    stage = StageFeatures(whitener, probabilities[:, None], whitener.transform(features)[:, None])
    category = BASE.task.get_class_category(label)
    annotations = [annotate_crop(label if value else None, [category]) for value in is_labelled_positive]
    candidates, _ = find_candidate_classes([label] * sum(is_labelled_positive), base, ())
    return select_classes(base, candidates, (), annotations, {"refiner": stage})


def refit_and_predict(rng, is_labelled_positive, label="glandular"):
    """Return the classes, and the old and the new probabilities of new cells."""
    selection = select_refit(rng, is_labelled_positive, label)
    correction = selection.problem.fit_corrections(selection.scale)["refiner"]
    features, old = sample_cells(rng)
    new = softmax(np.log(old) @ correction.mixing + features @ correction.weight + correction.bias, 1)
    return selection.card.classes, old, new


def compare_glandular_scores(is_positive, old, new):
    return compare_scores({"glandular": PairedScores(is_positive, old[:, 1], new[:, 1])}).outcome


def test_refit_improves_its_category_and_keeps_the_odds_of_the_others():
    _, old, new = refit_and_predict(np.random.default_rng(0), IS_POSITIVE)
    assert compare_glandular_scores(IS_POSITIVE, old, new) == "better"
    assert new[:, 2] / new[:, 0] == pytest.approx(old[:, 2] / old[:, 0])


@pytest.mark.parametrize("shuffles_test_labels", [False, True])
def test_shuffled_labels_are_better_in_at_most_one_of_twenty_runs(shuffles_test_labels, monkeypatch):
    monkeypatch.setattr("napari_polargc.training.paired_bootstrap.RESAMPLE_COUNT", 200)
    rng, outcomes = np.random.default_rng(0), []
    for _ in range(20):
        _, old, new = refit_and_predict(rng, rng.permutation(IS_POSITIVE))
        is_positive = rng.permutation(IS_POSITIVE) if shuffles_test_labels else IS_POSITIVE
        outcomes.append(compare_glandular_scores(is_positive, old, new))
    assert outcomes.count("better") <= 1


def test_new_class_is_added_only_if_its_labels_can_be_learned():
    rng = np.random.default_rng(0)
    classes, _, new = refit_and_predict(rng, IS_POSITIVE, "herpes")
    assert classes == ("glandular", "HSIL", "herpes")
    assert np.mean((new[:, 3] > 0.5) == IS_POSITIVE) > 0.9
    assert {refit_and_predict(rng, rng.permutation(IS_POSITIVE), "herpes")[0] for _ in range(10)} == {CARD.classes}


@pytest.mark.parametrize(("label", "expected_categories"), [("HSIL", ()), ("SCC", ()), ("glandular", ("high-grade",))])
def test_skipped_category_is_rescored_once_it_is_refitted_or_extended(label, expected_categories):
    card = CARD.copy_with(rescorer=RescorerConfig(skipped_categories=("high-grade",)))
    selection = select_refit(np.random.default_rng(0), IS_POSITIVE, label, LabelSpace(BASE.task, card))
    assert selection.card.rescorer.skipped_categories == expected_categories


def test_one_subclass_alone_is_not_a_candidate():
    candidates, notes = find_candidate_classes(["nGEC"] * 50 + ["AGC"] * 3, BASE, ())
    assert candidates == []
    assert notes[-1] == "nGEC and AGC are predicted only once all are learned; until then, glandular."
