"""Agreement between raters, within each rater, and with a ground truth."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from napari_polargc.annotations import Annotation
from napari_polargc.evaluation.grading import MIN_MATCH_IOU, match_boxes
from napari_polargc.evaluation.results import round_metric
from napari_polargc.geometry import Array, as_boxes
from napari_polargc.storage.annotation_index import AnnotationIndex

AnnotationsByImage = Mapping[str, Sequence[Annotation]]

READING_SEPARATOR = "#"
"""The reviewer `name#2` is the second reading of the rater `name`."""


@dataclass(frozen=True)
class RaterAccuracy:
    """F1 of a rater's boxes against the ground truth, and the fraction of equal labels among the matched ones."""

    f1: float
    concordance: float | None


@dataclass(frozen=True)
class RaterMetrics:
    """`repeat_concordance` is the fraction of equal labels among the `repeat_count` cells that a rater read twice."""

    repeat_count: int
    repeat_concordance: float | None
    accuracy: RaterAccuracy | None

    def to_dict(self) -> dict[str, Any]:
        accuracy = asdict(self.accuracy) if self.accuracy else {}
        return {"read_twice": self.repeat_count, "within": self.repeat_concordance, **accuracy}


@dataclass(frozen=True)
class RaterAgreement:
    """Fleiss' kappa over the `shared_cell_count` cells with at least two raters, and each rater's metrics."""

    shared_cell_count: int
    fleiss_kappa: float | None
    raters: dict[str, RaterMetrics]

    def to_dict(self) -> dict[str, Any]:
        raters = {name: metrics.to_dict() for name, metrics in self.raters.items()}
        return {"shared_cells": self.shared_cell_count, "fleiss_kappa": self.fleiss_kappa, "raters": raters}


def compute_fleiss_kappa(vote_counts: Array) -> float:
    """`vote_counts`, `(cells, classes)`, counts the raters who chose each class. Row sums may differ, and exceed 1."""
    rater_counts = vote_counts.sum(1)
    observed = ((vote_counts * (vote_counts - 1)).sum(1) / (rater_counts * (rater_counts - 1))).mean()
    expected = ((vote_counts.sum(0) / vote_counts.sum()) ** 2).sum()
    return float((observed - expected) / (1 - expected)) if expected < 1 else 1.0


def compute_rater_agreement(
    annotations_by_image: AnnotationsByImage, ground_truth: AnnotationsByImage | None = None
) -> RaterAgreement:
    """Compare the raters on the cells that they share, and each rater with `ground_truth` if it is given."""
    shared_labels: list[list[str]] = []
    repeat_matches: dict[str, list[bool]] = {}
    for image_annotations in annotations_by_image.values():
        decided = [annotation for annotation in image_annotations if annotation.verdict in ("accepted", "rejected")]
        for group in AnnotationIndex(decided, same_cell_iou=MIN_MATCH_IOU).groups:
            readings = _group_labels_by_rater(group)
            if len(readings) > 1:
                shared_labels.append([labels[0] for labels in readings.values()])
            for rater, labels in readings.items():
                matches = repeat_matches.setdefault(rater, [])
                if len(labels) > 1:
                    matches.append(labels[0] == labels[-1])
    class_names = sorted({label for labels in shared_labels for label in labels})
    vote_counts = np.array([[labels.count(name) for name in class_names] for labels in shared_labels])
    raters = {
        rater: RaterMetrics(
            len(matches),
            _compute_true_fraction(matches),
            _compute_accuracy(rater, annotations_by_image, ground_truth) if ground_truth else None,
        )
        for rater, matches in sorted(repeat_matches.items())
    }
    kappa = round_metric(compute_fleiss_kappa(vote_counts)) if shared_labels else None
    return RaterAgreement(len(shared_labels), kappa, raters)


def _group_labels_by_rater(annotations: Sequence[Annotation]) -> dict[str, list[str]]:
    """Return each rater's labels for one cell, in the order of the readings."""
    latest_labels = {annotation.reviewer: annotation.display_label for annotation in annotations}
    readings = defaultdict(list)
    for reviewer, label in sorted(latest_labels.items()):
        readings[reviewer.partition(READING_SEPARATOR)[0]].append(label)
    return readings


def _compute_accuracy(
    rater: str, annotations_by_image: AnnotationsByImage, ground_truth: AnnotationsByImage
) -> RaterAccuracy:
    label_matches, box_count = [], 0
    for name, targets in ground_truth.items():
        annotations = [annotation for annotation in annotations_by_image.get(name, []) if annotation.reviewer == rater]
        if annotations:
            rows = match_boxes(*(as_boxes([item.box for item in items]) for items in (targets, annotations)))
            label_matches += [
                targets[target_row].display_label == annotations[row].display_label
                for target_row, row in zip(*rows, strict=True)
            ]
            box_count += len(targets) + len(annotations)
    f1 = round_metric(2 * len(label_matches) / max(box_count, 1))
    return RaterAccuracy(f1, _compute_true_fraction(label_matches))


def _compute_true_fraction(values: Sequence[bool]) -> float | None:
    return round_metric(np.mean(values)) if values else None
