"""The PolarNet paper's metrics, with bootstrap intervals."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from napari_polargc.detections import DEFAULT_ALPHA
from napari_polargc.errors import LabelError
from napari_polargc.evaluation.grading import compute_grading_metrics
from napari_polargc.evaluation.matching import MatchResult, TileMatcher
from napari_polargc.evaluation.predictions import ImagePredictions
from napari_polargc.evaluation.results import (
    ALL_TILES,
    ANY_CLASS,
    AveragePrecision,
    DetectionMetrics,
    Interval,
    TopKPrecision,
    round_metric,
)
from napari_polargc.geometry import Array
from napari_polargc.model_card import ModelCard
from napari_polargc.tasks import PRECISION_RANKS, get_task

IOU_THRESHOLDS = (0.5, 0.6, 0.7)
ALPHAS = tuple(step / 10 for step in range(11))
SETTING_TILE_TYPES = {"GC": ("GC",), "GC+NC": ("GC", "NC"), "GC+FP": ("GC", "FP"), ALL_TILES: ("GC", "NC", "FP")}
"""GC tiles hold a target cell, FP tiles only rejected detections, and NC tiles neither."""
RESAMPLE_COUNT = 200
MIN_RESAMPLED_SLIDES = 10
"""With fewer slides, the bootstrap resamples tiles."""


def compute_detection_metrics(
    predictions: Sequence[ImagePredictions], card: ModelCard, alpha: float = DEFAULT_ALPHA, category: str | None = None
) -> DetectionMetrics:
    """Evaluate the list of `category`, by default the first of `card`, at the polarity weight `alpha` (0 to 1).

    Every accepted annotation is a target. `categories.evaluate_categories` selects those of each category first.
    """
    category, task = card.resolve_category(category), get_task(card.task)
    predictions = [_select_list(prediction, card, category) for prediction in predictions]
    labels = sorted(
        {target.label for prediction in predictions for target in prediction.image.filter_by_verdict("accepted")}
    )
    if not labels:
        raise LabelError("The data has no ground-truth box. Pass reviewed slides, COCO, YOLO or the PolarNet CSV.")
    class_names = {
        index: cell_class.name if (cell_class := task.find_class(name)) else name
        for index, name in enumerate(card.classes)
        if card.get_class_category(name) == category
    }
    matcher = TileMatcher(predictions, class_names)
    uses_polarity = card.has_polarnet and any(each.name == category and each.uses_polarity for each in task.categories)
    overall_matches = matcher.match_detections(alpha, None, IOU_THRESHOLDS)
    class_matches = {
        label: matcher.match_detections(alpha, label, IOU_THRESHOLDS) for label in labels if len(labels) > 1
    }
    mean_ap50 = float(np.mean([matches.compute_ap() for matches in class_matches.values() or [overall_matches]]))
    matches_by_class = {ANY_CLASS: overall_matches} | class_matches
    bootstrap_weights = _sample_tile_weights(matcher.slide_names)
    return DetectionMetrics(
        model_name=card.name,
        category=category,
        alpha=alpha,
        slide_count=len({prediction.image.name for prediction in predictions}),
        cell_count=int(overall_matches.target_counts.sum()),
        ap_by_setting={
            setting: {
                label: _compute_average_precision(matches, np.isin(matcher.tile_types, tile_types), bootstrap_weights)
                for label, matches in matches_by_class.items()
            }
            for setting, tile_types in SETTING_TILE_TYPES.items()
        },
        top_k={k: _compute_top_k_precision(overall_matches, matcher.slide_names, k) for k in PRECISION_RANKS},
        precision_at_recall={
            label: matches.compute_precision_curve().round(4).tolist() for label, matches in matches_by_class.items()
        },
        ap50_by_alpha={
            value: round_metric(matcher.match_detections(value).compute_ap()) for value in ALPHAS if uses_polarity
        },
        grading=compute_grading_metrics(predictions, mean_ap50) if card.is_graded else None,
    )


def _compute_percentile_interval(bootstrap_values: ArrayLike) -> Interval:
    """Return the central 95% of `bootstrap_values`, ignoring NaN."""
    low, high = np.nanpercentile(np.asarray(bootstrap_values), [2.5, 97.5])
    return round_metric(low), round_metric(high)


def _select_list(prediction: ImagePredictions, card: ModelCard, category: str) -> ImagePredictions:
    detections = card.project_to_category(prediction.detections, category)
    return ImagePredictions(prediction.image, detections[card.get_list_mask(detections)])


def _sample_tile_weights(slide_names: Array) -> Array:
    """Return `(RESAMPLE_COUNT, tiles)`: how often each bootstrap resample contains each tile."""
    unique_names, slide_indices = np.unique(slide_names, return_inverse=True)
    unit_indices = slide_indices if len(unique_names) >= MIN_RESAMPLED_SLIDES else np.arange(len(slide_names))
    unit_count = unit_indices.max() + 1
    counts = np.random.default_rng(0).multinomial(unit_count, np.full(unit_count, 1 / unit_count), RESAMPLE_COUNT)
    return np.asarray(counts[:, unit_indices])


def _compute_average_precision(matches: MatchResult, tile_mask: Array, bootstrap_weights: Array) -> AveragePrecision:
    ap50, ap60, ap70 = (
        round_metric(matches.compute_ap(index, tile_mask.astype(float))) for index in range(len(IOU_THRESHOLDS))
    )
    resampled_aps = [matches.compute_ap(0, tile_mask * weights) for weights in bootstrap_weights]
    return AveragePrecision(ap50, ap60, ap70, _compute_percentile_interval(resampled_aps))


def _compute_top_k_precision(matches: MatchResult, slide_names: Array, k: int) -> TopKPrecision:
    per_slide = {}
    for name in np.unique(slide_names).tolist():
        is_true_positive = matches.is_true_positive[0, slide_names[matches.tile_indices] == name][:k]
        per_slide[name] = round_metric(is_true_positive.mean()) if len(is_true_positive) else 0.0
    values = np.array(list(per_slide.values()))
    if len(values) == 1:
        return TopKPrecision(round_metric(values.mean()), None, None, per_slide)
    resampled_means = np.random.default_rng(0).choice(values, (RESAMPLE_COUNT, len(values))).mean(1)
    interval = _compute_percentile_interval(resampled_means)
    return TopKPrecision(round_metric(values.mean()), round_metric(values.std(ddof=1)), interval, per_slide)
