"""Scores the output of `polargc screen --json` on the slides of `composed_slides`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.metrics import roc_auc_score

from napari_polargc.evaluation.composed_slides import COMPOSED_MPP, Nucleus, PastedCell
from napari_polargc.geometry import Array, as_boxes, compute_iou, get_centers

DetectionRecord = Mapping[str, Any]
"""An item of the JSON key `detections`: `box`, `score` and optionally `angle_deg`."""

TOP_K = 20
UNMATCHED_TOP_K = 50
MAX_AXIS_ERROR_DEG = 90
THRESHOLD_RECALL = 0.7
HIGH_GRADE_LABELS = ("ASC-H", "HSIL", "SCC")
ABNORMAL_LABELS = ("ASC-US", "LSIL", *HIGH_GRADE_LABELS)


@dataclass(frozen=True)
class RankingMetrics:
    """The quality of one ranked list; all values are from 0 to 1."""

    top20: float
    ap: float
    recall: float

    @classmethod
    def from_match_counts(cls, match_counts: Array, target_count: int) -> RankingMetrics:
        """`match_counts` holds, by descending score, the number of targets that each detection is first to match."""
        is_true_positive = match_counts > 0
        precision = is_true_positive.cumsum() / np.arange(1, len(match_counts) + 1)
        return cls(
            top20=float(is_true_positive[:TOP_K].sum() / TOP_K),
            ap=float(precision @ match_counts / target_count),
            recall=float(match_counts.sum() / target_count),
        )


@dataclass(frozen=True)
class CellMetrics:
    """The result on the accuracy slide."""

    ranking: RankingMetrics
    unmatched_count: int
    """The number of the top `UNMATCHED_TOP_K` detections that lie on no pasted cell, positive or negative."""
    median_iou: float
    axis_error_deg: float
    """The median angle between a true positive's arrow and its cell's long axis; a random arrow gives 45."""
    auc_by_source: dict[str, float]
    """ROC AUC of the pasted cells, ranked by their best detection, for each source with positives and negatives."""


@dataclass(frozen=True)
class NucleusMetrics:
    """The result on the smear slide."""

    ranking: RankingMetrics
    box_um: float
    """The median long side of the true positives. Large boxes would inflate the other metrics."""
    threshold: float
    """The score at which recall reaches `THRESHOLD_RECALL`, or 0 if it never does."""


def score_pasted_cells(
    detections: Sequence[DetectionRecord], cells: Sequence[PastedCell], labels: Collection[str] | None = None
) -> CellMetrics:
    """Score `detections` against the `cells` with one of `labels`; by default, against the glandular ones.

    A detection is a true positive if it has the highest score of those whose center lies in a target cell.
    """
    detections = sorted(detections, key=lambda detection: detection["score"], reverse=True)
    boxes = as_boxes([detection["box"] for detection in detections])
    cell_boxes = as_boxes([cell.box for cell in cells])
    is_target = np.array([cell.glandular if labels is None else cell.label in labels for cell in cells])
    centers = get_centers(boxes)
    is_on_cell = np.zeros(len(boxes), bool)
    match_counts, cell_scores = np.zeros(len(boxes), int), np.full(len(cells), -1.0)
    ious, axis_errors_deg = [], []
    for cell_index, cell in enumerate(cells):
        ranks = np.flatnonzero(find_contained_points(cell.box, centers))
        if not len(ranks):
            continue
        is_on_cell[ranks] = True
        best_detection = detections[ranks[0]]
        cell_scores[cell_index] = best_detection["score"]
        if is_target[cell_index]:
            match_counts[ranks[0]] += 1
            ious.append(compute_iou(boxes[ranks[0]], cell_boxes[cell_index]))
            if cell.axis_deg is not None and best_detection.get("angle_deg") is not None:
                difference_deg = (best_detection["angle_deg"] - cell.axis_deg) % 180
                axis_errors_deg.append(min(difference_deg, 180 - difference_deg))
    source_masks = {name: np.array([cell.source == name for cell in cells]) for name in {c.source for c in cells}}
    return CellMetrics(
        ranking=RankingMetrics.from_match_counts(match_counts, int(is_target.sum())),
        unmatched_count=int((~is_on_cell[:UNMATCHED_TOP_K]).sum()),
        median_iou=float(np.median(ious)) if ious else 0.0,
        axis_error_deg=float(np.median(axis_errors_deg or [MAX_AXIS_ERROR_DEG])),
        auc_by_source={
            name: float(roc_auc_score(is_target[mask], cell_scores[mask]))
            for name, mask in sorted(source_masks.items())
            if 0 < is_target[mask].sum() < mask.sum()
        },
    )


def score_nuclei(
    detections: Sequence[DetectionRecord], nuclei: Sequence[Nucleus], labels: Collection[str] = ABNORMAL_LABELS
) -> NucleusMetrics:
    """Score `detections` against the `nuclei` with one of `labels`.

    A box is a true positive if it contains a target that no higher-scoring box contains, and is ignored if all targets
    in it are already matched. The scores of equal boxes are added, so the lists of several categories can be joined.
    """
    score_by_box: dict[tuple[float, ...], float] = defaultdict(float)
    for detection in detections:
        score_by_box[tuple(detection["box"])] += detection["score"]
    ranked_boxes = sorted(score_by_box, key=score_by_box.__getitem__, reverse=True)
    points = np.array([nucleus.point for nucleus in nuclei if nucleus.label in labels])
    contains = find_contained_points(as_boxes(ranked_boxes)[:, None], points)
    match_counts = (contains & (contains.cumsum(0) == 1)).sum(1)
    is_ignored = contains.any(1) & (match_counts == 0)
    true_boxes = as_boxes(ranked_boxes)[match_counts > 0]
    long_sides_um = (true_boxes[:, 2:] - true_boxes[:, :2]).max(1) * COMPOSED_MPP
    threshold_ranks = np.flatnonzero(match_counts.cumsum() / len(points) >= THRESHOLD_RECALL)
    return NucleusMetrics(
        ranking=RankingMetrics.from_match_counts(match_counts[~is_ignored], len(points)),
        box_um=float(np.median(long_sides_um)) if len(true_boxes) else 0.0,
        threshold=score_by_box[ranked_boxes[threshold_ranks[0]]] if len(threshold_ranks) else 0.0,
    )


def find_contained_points(boxes: Any, points: Array) -> Array:
    """Return whether `points`, `(..., 2)`, lie in `boxes`, `(..., 4)`, with broadcasting; far edges are excluded."""
    boxes = np.asarray(boxes)
    return np.asarray(((boxes[..., :2] <= points) & (points < boxes[..., 2:])).all(-1))
