"""Matches detections to the ground truth with pycocotools, on tiles of the PolarNet paper's size."""

from __future__ import annotations

import contextlib
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from napari_polargc.evaluation.predictions import ImagePredictions
from napari_polargc.geometry import Array, as_boxes, compute_iou, find_intersections, get_centers, get_sizes

TILE_UM = 256
RECALL_LEVELS = np.linspace(0, 1, 101)
MIN_ASSIGNMENT_IOU = 0.1
"""A detection with this IoU on a ground-truth box is assigned to that box's tile."""
MAX_DETECTIONS_PER_TILE = 1000

CocoRecord = dict[str, Any]


@dataclass(frozen=True)
class MatchResult:
    """The evaluated detections, by descending score."""

    is_true_positive: Array
    """`(iou_thresholds, detections)`."""
    tile_indices: Array
    target_counts: Array
    """The number of ground-truth cells in each tile."""

    def compute_precision_curve(self, threshold_index: int = 0, tile_weights: Array | None = None) -> Array:
        """Return COCO's interpolated precision at `RECALL_LEVELS`, or NaN if the weighted tiles hold no target."""
        tile_weights = np.ones(len(self.target_counts)) if tile_weights is None else tile_weights
        if not (target_count := tile_weights @ self.target_counts):
            return np.full(len(RECALL_LEVELS), np.nan)
        weights = tile_weights[self.tile_indices]
        true_positives = np.cumsum(weights * self.is_true_positive[threshold_index])
        precision = true_positives / np.maximum(np.cumsum(weights), 1e-9)
        envelope = np.maximum.accumulate(precision[::-1])[::-1]
        return np.asarray(np.append(envelope, 0)[np.searchsorted(true_positives / target_count, RECALL_LEVELS)])

    def compute_ap(self, threshold_index: int = 0, tile_weights: Array | None = None) -> float:
        """Return the average precision, counting each tile `tile_weights` times."""
        return float(self.compute_precision_curve(threshold_index, tile_weights).mean())


class TileMatcher:
    """Splits predictions into tiles of `TILE_UM`, which are COCO's images and the units of the paper's settings."""

    def __init__(self, predictions: Sequence[ImagePredictions], class_names: Mapping[int, str]) -> None:
        """`class_names` has the name of each value that the detections' `label` can take."""
        self._predictions, self._class_names = predictions, class_names
        self._tile_indices: dict[tuple[int, int, int], int] = {}
        self._targets: list[tuple[CocoRecord, str]] = []
        self._detections: list[CocoRecord] = []
        positive_tiles, rejected_tiles = set[int](), set[int]()
        for image_index, prediction in enumerate(predictions):
            targets, boxes = prediction.image.filter_by_verdict("accepted"), prediction.detections.box_px
            target_boxes = as_boxes([target.box for target in targets])
            target_tiles = self._assign_tiles(image_index, target_boxes)
            detection_tiles = self._assign_tiles(image_index, boxes)
            target_rows = _find_best_overlaps(boxes, target_boxes)
            detection_tiles[target_rows >= 0] = target_tiles[target_rows[target_rows >= 0]]
            labels = (target.label for target in targets)
            self._targets += zip(_build_records(target_boxes, target_tiles), labels, strict=True)
            self._detections += _build_records(boxes, detection_tiles)
            rejected_boxes = as_boxes([rejection.box for rejection in prediction.image.filter_by_verdict("rejected")])
            positive_tiles.update(target_tiles)
            rejected_tiles.update(self._assign_tiles(image_index, rejected_boxes))
        self.tile_types = np.array(
            [
                "GC" if index in positive_tiles else "FP" if index in rejected_tiles else "NC"
                for index in self._tile_indices.values()
            ]
        )
        self.slide_names = np.array([predictions[image_index].image.name for image_index, _, _ in self._tile_indices])

    def run_coco_evaluator(self, alpha: float, label: str | None, iou_thresholds: Sequence[float]) -> Any:
        """Return the evaluated `COCOeval` for the class `label`, or with `None` for all classes as one."""
        scores = np.concatenate([prediction.detections.score(alpha) for prediction in self._predictions])
        class_indices = np.concatenate([prediction.detections.label for prediction in self._predictions])
        # A single-class model is scored on each ground-truth class, with the other classes ignored as crowds.
        is_class_agnostic = label is None or len(self._class_names) == 1
        targets = [
            record | {"iscrowd": int(label not in (None, target_label))}
            for record, target_label in self._targets
            if is_class_agnostic or target_label == label
        ]
        detections = [
            record | {"score": score}
            for record, score, class_index in zip(self._detections, scores.tolist(), class_indices, strict=True)
            if is_class_agnostic or self._class_names[class_index] == label
        ]
        with contextlib.redirect_stdout(io.StringIO()):
            evaluator = COCOeval(self._build_coco(targets), self._build_coco(detections), "bbox")
            evaluator.params.iouThrs, evaluator.params.maxDets = np.array(iou_thresholds), [MAX_DETECTIONS_PER_TILE]
            evaluator.params.areaRng, evaluator.params.areaRngLbl = [[0, np.inf]], ["all"]
            evaluator.evaluate()
        return evaluator

    def match_detections(
        self, alpha: float, label: str | None = None, iou_thresholds: Sequence[float] = (0.5,)
    ) -> MatchResult:
        """Match the detections of the class `label`, or with `None` those of all classes as one."""
        target_counts = np.zeros(len(self._tile_indices))
        scores, tile_indices = [np.empty(0)], [np.empty(0, int)]
        is_true_positive = [np.empty((len(iou_thresholds), 0), bool)]
        for result in filter(None, self.run_coco_evaluator(alpha, label, iou_thresholds).evalImgs):
            is_ignored = np.asarray(result["dtIgnore"], bool)
            is_counted = ~is_ignored[0]
            target_counts[result["image_id"]] = np.sum(result["gtIgnore"] == 0)
            scores.append(np.array(result["dtScores"])[is_counted])
            is_true_positive.append(((result["dtMatches"] > 0) & ~is_ignored)[:, is_counted])
            tile_indices.append(np.full(is_counted.sum(), result["image_id"]))
        order = np.argsort(-np.concatenate(scores), kind="stable")
        return MatchResult(np.hstack(is_true_positive)[:, order], np.concatenate(tile_indices)[order], target_counts)

    def _assign_tiles(self, image_index: int, boxes: Array) -> Array:
        positions = (get_centers(boxes) * self._predictions[image_index].image.mpp_xy // TILE_UM).astype(int).tolist()
        indices = self._tile_indices
        return np.array([indices.setdefault((image_index, x, y), len(indices)) for x, y in positions], int)

    def _build_coco(self, records: list[CocoRecord]) -> Any:
        coco = COCO()
        coco.dataset = {
            "images": [{"id": index} for index in self._tile_indices.values()],
            "categories": [{"id": 1}],
            "annotations": [record | {"id": record_id} for record_id, record in enumerate(records, 1)],
        }
        coco.createIndex()
        return coco


def _find_best_overlaps(boxes: Array, other_boxes: Array) -> Array:
    """Return, for each of `boxes`, the index of the other box with the highest IoU; -1 below `MIN_ASSIGNMENT_IOU`."""
    rows, other_rows = find_intersections(boxes, other_boxes)
    ious = compute_iou(boxes[rows], other_boxes[other_rows])
    order = np.argsort(ious, kind="stable")
    order = order[ious[order] >= MIN_ASSIGNMENT_IOU]
    best_indices = np.full(len(boxes), -1)
    best_indices[rows[order]] = other_rows[order]
    return best_indices


def _build_records(boxes: Array, tile_indices: Array) -> list[CocoRecord]:
    xywh_boxes = np.hstack([boxes[:, :2], get_sizes(boxes)]).tolist()
    return [
        {"image_id": tile_index, "category_id": 1, "bbox": box, "area": box[2] * box[3], "iscrowd": 0}
        for box, tile_index in zip(xywh_boxes, tile_indices.tolist(), strict=True)
    ]
