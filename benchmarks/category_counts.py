"""The part of `accuracy.py` that calibrates and checks the card's `count_thresholds`."""

import numpy as np
from common import report_metric

import napari_polargc as polargc
from napari_polargc.evaluation.slide_scoring import find_contained_points
from napari_polargc.geometry import as_boxes, get_centers
from napari_polargc.model_registry import load_model
from napari_polargc.training.cervical.labels import CATEGORY_MASKS, LABEL_LIKELIHOODS

SMEAR_CATEGORIES = ("high-grade", "low-grade")


def match_targets(benchmark, category):
    """Return each detection's `p_obj`, and whether it is on each labelled object of `category`."""
    is_smear = category in SMEAR_CATEGORIES
    slide = benchmark.slides.get_smear_slide() if is_smear else benchmark.slides.get_accuracy_slide()
    detections = polargc.screen(slide.path, model=benchmark.model, category=category, alpha=0).detections
    targets = [item for item in slide.ground_truth if LABEL_LIKELIHOODS[item.label] @ CATEGORY_MASKS[category]]
    if is_smear:
        is_match = find_contained_points(detections.box_px[:, None], np.array([item.point for item in targets]))
    else:
        is_match = find_contained_points(
            as_boxes([item.box for item in targets]), get_centers(detections.box_px)[:, None]
        )
    return detections.p_obj, is_match


def measure_category_counts(benchmark):
    """A threshold is calibrated where false positives and missed objects cancel: precision equals recall."""
    card = load_model(benchmark.model).card
    for category in card.category_names:
        scores, is_match = match_targets(benchmark, category)
        precision = is_match.any(1).cumsum() / np.arange(1, len(scores) + 1)
        recall = (is_match.cumsum(0) > 0).mean(1)
        calibrated_threshold = scores[np.argmax((recall >= precision) & (recall > 0))]
        threshold = card.get_count_threshold(category)
        last_row = max(np.sum(scores >= threshold) - 1, 0)
        note = f"the card's {threshold} has precision {precision[last_row]:.2f} and recall {recall[last_row]:.2f}"
        report_metric(f"{category}: calibrated count threshold", calibrated_threshold, note=note)
