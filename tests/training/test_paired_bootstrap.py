import numpy as np
import pytest
from sklearn.metrics import average_precision_score

from napari_polargc.training.paired_bootstrap import PairedScores, compare_scores, create_average_precision


def make_scores(rng, count, old_separation, new_separation):
    is_positive = np.arange(count) % 3 == 0
    old, new = (separation * is_positive + rng.normal(size=count) for separation in (old_separation, new_separation))
    return PairedScores(is_positive, old, new)


def test_weighted_average_precision_matches_scikit_learn():
    rng = np.random.default_rng(0)
    scores, weights = make_scores(rng, 50, 1, 1), rng.exponential(size=50)
    expected = average_precision_score(scores.is_positive, scores.old, sample_weight=weights)
    assert create_average_precision(scores.old, scores.is_positive)(weights) == pytest.approx(expected)


@pytest.mark.parametrize(("old_separation", "new_separation", "expected"), [(0.5, 3, "better"), (3, 0.5, "worse")])
def test_clear_difference_is_decided(old_separation, new_separation, expected):
    comparison = compare_scores(
        {"glandular": make_scores(np.random.default_rng(0), 60, old_separation, new_separation)}
    )
    assert (comparison.outcome, comparison.positive_count, comparison.negative_count) == (expected, 20, 40)


@pytest.mark.parametrize("has_old_scores", [True, False])
def test_equally_good_models_are_rarely_called_better(has_old_scores, monkeypatch):
    monkeypatch.setattr("napari_polargc.training.paired_bootstrap.RESAMPLE_COUNT", 200)
    rng, outcomes = np.random.default_rng(0), []
    for _ in range(100):
        scores = make_scores(rng, 36, has_old_scores, has_old_scores)
        scores = PairedScores(scores.is_positive, scores.old * has_old_scores, scores.new)
        outcomes.append(compare_scores({"glandular": scores}).outcome)
    assert outcomes.count("better") <= 5


def test_loss_in_one_category_is_not_hidden_by_a_gain_in_another():
    rng = np.random.default_rng(0)
    scores = {"organisms": make_scores(rng, 90, 0, 9), "high-grade": make_scores(rng, 300, 3, 1.8)}
    assert compare_scores(scores).outcome == "worse"


def test_slide_without_rejections_gives_no_figures():
    comparison = compare_scores({"glandular": PairedScores(np.ones(20, bool), np.arange(20.0), np.arange(20.0))})
    assert (comparison.outcome, comparison.missing_count, comparison.differences) == ("too_few_labels", 10, {})


@pytest.mark.parametrize(("count", "expected"), [(30, "too_few_labels"), (180, "equivalent")])
def test_two_perfect_rankings_are_equivalent_only_with_enough_cells(count, expected):
    comparison = compare_scores({"glandular": make_scores(np.random.default_rng(0), count, 20, 20)})
    assert (comparison.outcome, count + comparison.missing_count) == (expected, 180)
