"""A paired bootstrap test of two models' scores on the same judged cells."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import partial

import numpy as np

from napari_polargc.geometry import Array
from napari_polargc.training.results import EQUIVALENCE_MARGIN, Comparison, Outcome, PairedDifference

RESAMPLE_COUNT = 1000
MIN_COUNT = 10
"""A category is compared only with this many positives and this many negatives."""
RULE_OF_THREE = 3
"""With no error among n cells, the 95% upper bound of the error rate is still 3 / n."""
DECIMAL_COUNT = 3

Metric = Callable[[Array], float]
"""Maps one weight for each cell to the metric's value."""


@dataclass(frozen=True)
class PairedScores:
    """Two models' results on the `(n,)` judged cells of one category."""

    is_positive: Array
    old: Array
    new: Array

    @classmethod
    def concatenate(cls, parts: Sequence[PairedScores]) -> PairedScores:
        return cls(*(np.concatenate([getattr(part, column.name) for part in parts]) for column in fields(cls)))


def create_average_precision(scores: Array, is_positive: Array) -> Metric:
    """Return the weighted average precision of `scores`. Ties are broken at random, in the same way for any scores."""
    order = np.lexsort([np.random.default_rng(0).random(len(scores)), -scores])
    is_positive = is_positive[order]

    def compute_average_precision(weights: Array) -> float:
        positive_weights = weights[order] * is_positive
        precisions = positive_weights.cumsum() / np.maximum(weights[order].cumsum(), 1e-12)
        return float(precisions @ positive_weights / positive_weights.sum())

    return compute_average_precision


def compare_scores(scores_by_category: Mapping[str, PairedScores], *, is_graded: bool = False) -> Comparison:
    """Compare the average precision of the scores or, if `is_graded`, their mean: 1 for a correct cell, else 0.

    The outcome is `better` if the mean over the categories is, and `worse` if any category is.
    """
    counts = {name: _count_labels(scores, is_graded) for name, scores in scores_by_category.items()}
    differences, resamples = {}, []
    for index, (name, scores) in enumerate(scores_by_category.items()):
        if min(counts[name]) >= MIN_COUNT:
            old, new, resampled = _resample_difference(scores, is_graded, np.random.default_rng(index))
            interval = _compute_interval(new - old, resampled, min(counts[name]))
            differences[name] = PairedDifference(round(old, DECIMAL_COUNT), round(new, DECIMAL_COUNT), interval)
            resamples.append(resampled)
    compared = [scores for name, scores in scores_by_category.items() if name in differences or not differences]
    positive_count = sum(int(scores.is_positive.sum()) for scores in compared)
    negative_count = sum(int((~scores.is_positive).sum()) for scores in compared)
    outcome: Outcome = "too_few_labels"
    if differences:
        minority_count = sum(min(counts[name]) for name in differences)
        outcome, factor = _decide_outcome(list(differences.values()), np.mean(resamples, 0), minority_count)
        missing_count = math.ceil((positive_count + negative_count) * factor)
    else:
        shortfalls = (sum(max(0, MIN_COUNT - count) for count in values) for values in counts.values())
        missing_count = min(shortfalls, default=2 * MIN_COUNT)
    metric_name = "Agreement with the verdicts" if is_graded else "Average precision among the judged cells"
    return Comparison(outcome, metric_name, positive_count, negative_count, missing_count, differences)


def _count_labels(scores: PairedScores, is_graded: bool) -> tuple[int, ...]:
    positive_count = int(scores.is_positive.sum())
    return (positive_count,) if is_graded else (positive_count, len(scores.is_positive) - positive_count)


def _resample_difference(scores: PairedScores, is_graded: bool, rng: np.random.Generator) -> tuple[float, float, Array]:
    """Return the old and the new metric, and their differences under a bootstrap that is stratified by verdict."""
    create_metric = _create_mean if is_graded else partial(create_average_precision, is_positive=scores.is_positive)
    old, new, count = create_metric(scores.old), create_metric(scores.new), len(scores.is_positive)
    strata = [np.flatnonzero(scores.is_positive == value) for value in (False, True)]
    resamples = (np.concatenate([rng.choice(rows, len(rows)) for rows in strata]) for _ in range(RESAMPLE_COUNT))
    weight_vectors = (np.bincount(rows, minlength=count) for rows in resamples)
    return old(np.ones(count)), new(np.ones(count)), np.array([new(w) - old(w) for w in weight_vectors])


def _create_mean(values: Array) -> Metric:
    return lambda weights: float(np.average(values, weights=weights))


def _compute_interval(difference: float, resampled: Array, minority_count: int) -> tuple[float, float]:
    """Return the 95% percentile interval, widened by half the effect of one cell, which a bootstrap cannot resolve."""
    low, high = np.percentile(resampled, [2.5, 97.5])
    margin = 0.5 / minority_count
    return (
        round(max(-1.0, float(min(low, difference) - margin)), DECIMAL_COUNT),
        round(min(1.0, float(max(high, difference) + margin)), DECIMAL_COUNT),
    )


def _decide_outcome(
    differences: list[PairedDifference], resampled: Array, minority_count: int
) -> tuple[Outcome, float]:
    """Return the outcome, and the missing verdicts as a multiple of the existing ones."""
    mean_difference = float(np.mean([difference.new - difference.old for difference in differences]))
    low, high = _compute_interval(mean_difference, resampled, minority_count)
    if high < 0 or any(difference.interval[1] < 0 for difference in differences):
        return "worse", 0
    if low > 0:
        return "better", 0
    unseen_error = RULE_OF_THREE / minority_count
    if max(-low, high, unseen_error) <= EQUIVALENCE_MARGIN:
        return "equivalent", 0
    # The interval must shrink until it excludes 0, or until it lies within the equivalence margin.
    half_width = (high - low) / 2
    factor_to_exclude_zero = (half_width / max(abs(mean_difference), 1e-9)) ** 2
    factor_to_equivalence = (half_width / max(EQUIVALENCE_MARGIN - abs(mean_difference), 1e-9)) ** 2
    factor = min(factor_to_exclude_zero, max(factor_to_equivalence, unseen_error / EQUIVALENCE_MARGIN))
    return "too_few_labels", max(factor - 1, MIN_COUNT / (2 * minority_count))
