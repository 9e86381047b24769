"""The hemosiderophage paper's metrics: F1, concordance, confusion matrix and score error."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from sklearn.metrics import confusion_matrix

from napari_polargc.annotations import Annotation
from napari_polargc.errors import LabelError
from napari_polargc.evaluation.predictions import ImagePredictions
from napari_polargc.evaluation.results import GradeConcordance, GradingMetrics, round_metric
from napari_polargc.geometry import Array, as_boxes, compute_iou, find_intersections
from napari_polargc.tasks import GRADES, compute_hemosiderin_score

MIN_MATCH_IOU = 0.4


def match_boxes(boxes_a: Array, boxes_b: Array) -> tuple[Array, Array]:
    """Pair two `(n, 4)` arrays one to one by descending IoU, down to `MIN_MATCH_IOU`; return the rows of each."""
    rows_a, rows_b = find_intersections(boxes_a, boxes_b)
    ious = compute_iou(boxes_a[rows_a], boxes_b[rows_b])
    pairs: dict[int, int] = {}
    matched_rows_b = set()
    for index in np.argsort(-ious)[: (ious >= MIN_MATCH_IOU).sum()]:
        if rows_a[index] not in pairs and rows_b[index] not in matched_rows_b:
            pairs[rows_a[index]] = rows_b[index]
            matched_rows_b.add(rows_b[index])
    return np.array(list(pairs), int), np.array(list(pairs.values()), int)


def compute_concordance(true_grades: Sequence[int], predicted_grades: Sequence[int]) -> GradeConcordance:
    """Compare two equally long sequences of grades from 0 to 4."""
    if not true_grades:
        return GradeConcordance(None, None)
    confusion = confusion_matrix(true_grades, predicted_grades, labels=range(len(GRADES)))
    return GradeConcordance(round_metric(confusion.trace() / confusion.sum()), confusion.tolist())


def parse_grades(annotations: Sequence[Annotation]) -> Array:
    """Return the labels of `annotations` as integers from 0 to 4."""
    if unknown_labels := {annotation.label for annotation in annotations} - set(GRADES):
        raise LabelError(f"The label {min(unknown_labels)!r} is not a grade from 0 to 4. Map it with --class.")
    return np.array([int(annotation.label) for annotation in annotations], int)


def compute_slide_score(grades: Array) -> int:
    """Return the hemosiderin score, 0 to 400, of cells with `grades`; 0 if there are none."""
    return compute_hemosiderin_score(np.bincount(grades).tolist()) if len(grades) else 0


def compute_grading_metrics(predictions: Sequence[ImagePredictions], mean_ap50: float) -> GradingMetrics:
    """Evaluate the grades of `predictions`. `mean_ap50` is the mean of the classes' AP50."""
    true_grades, predicted_grades, score_errors, box_count = [], [], [], 0
    for prediction in predictions:
        targets, detections = prediction.image.filter_by_verdict("accepted"), prediction.detections
        grades = parse_grades(targets)
        target_rows, detection_rows = match_boxes(as_boxes([target.box for target in targets]), detections.box_px)
        true_grades += grades[target_rows].tolist()
        predicted_grades += detections.label[detection_rows].tolist()
        box_count += len(targets) + len(detections)
        if targets:
            score_errors.append(abs(compute_slide_score(detections.label) - compute_slide_score(grades)))
    concordance = compute_concordance(true_grades, predicted_grades)
    return GradingMetrics(
        f1=round_metric(2 * len(true_grades) / box_count),
        score_error=round(float(np.mean(score_errors)), 1),
        concordance=concordance.concordance,
        confusion=concordance.confusion,
        map50=round_metric(mean_ap50),
    )
