"""Detections and annotations, joined by overlap into the cells that a reviewer sees."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from napari_polargc.annotations import Annotation, AnnotationChange
from napari_polargc.detections import Detections
from napari_polargc.geometry import Array, Box
from napari_polargc.storage.annotation_index import AnnotationIndex
from napari_polargc.storage.box_matching import SAME_CELL_IOU, find_same_cell_pairs

NO_GROUP = -1
EXACT_IOU = 0.99
"""An annotation with this IoU was made on that very detection."""


@dataclass(frozen=True)
class Cell:
    """A detection, a group of annotations, or both."""

    id: int
    """The key of `CellTable`. A detection's id is its row; any other id is opaque."""
    box: Box
    detection_index: int | None
    annotations: tuple[Annotation, ...] = ()
    """Oldest first."""


class CellTable:
    """The cells of one run and one task.

    It alone encodes and decodes cell ids: a group of annotations without a detection has the id `~group_index`.
    """

    def __init__(self, annotations: Iterable[Annotation], task_name: str) -> None:
        self.task_name = task_name
        self.index = AnnotationIndex(annotation for annotation in annotations if annotation.task == task_name)
        self.detections = Detections.from_columns()
        self.keep_mask: Array = np.empty(0, bool)
        self.change_log: list[int] = list(range(len(self.index.groups)))
        """The index of each group that changed, in order, so that a view can update incrementally."""
        self._pair_groups, self._pair_rows, self._pair_ious = np.empty(0, int), np.empty(0, int), np.empty(0)
        self._assign_detections()

    def __getitem__(self, cell_id: int) -> Cell:
        cell_id = int(cell_id)
        is_detected = cell_id >= 0
        group_index = self._group_indices[cell_id] if is_detected else ~cell_id
        annotations = tuple(self.index.groups[group_index]) if group_index != NO_GROUP else ()
        if annotations:
            box = next((each for each in reversed(annotations) if not each.is_imported), annotations[-1]).box
        else:
            box = Box.from_values(self.detections.box_px[cell_id] if is_detected else self.index.boxes[group_index])
        return Cell(cell_id, box, cell_id if is_detected else None, annotations)

    @property
    def revision(self) -> int:
        return len(self.change_log)

    def sync_detections(self, detections: Detections, keep_mask: Array) -> None:
        """Match the rows that were appended to `detections` since the last call."""
        start_row = len(self.detections)
        self.detections, self.keep_mask = detections, keep_mask
        self._add_pairs(0, start_row)
        self._assign_detections()

    def apply_changes(self, changes: Sequence[AnnotationChange]) -> list[int]:
        """Apply those of the journal's `changes` that concern this task. Returns the changed groups' indices."""
        group_count = len(self.index.groups)
        changed_indices = self.index.apply_changes(
            [
                AnnotationChange(*(each if each and each.task == self.task_name else None for each in pair))
                for pair in changes
            ]
        )
        self._add_pairs(group_count, 0)
        self._assign_detections()
        self.change_log += changed_indices
        return changed_indices

    def is_detected(self, cell_ids: Array) -> Array:
        return np.asarray(cell_ids >= 0)

    def get_group_indices(self, cell_ids: Array) -> Array:
        """Return each cell's index into `index.groups`, or `NO_GROUP`."""
        group_indices, is_detected = ~cell_ids, self.is_detected(cell_ids)
        group_indices[is_detected] = self._group_indices[cell_ids[is_detected]]
        return group_indices

    def has_annotations(self, cell_ids: Array) -> Array:
        return np.asarray(np.append(self.index.is_populated, False)[self.get_group_indices(cell_ids)])

    def get_boxes(self, cell_ids: Array) -> Array:
        """Return `(n, 4)`: each cell's detected box, or else the anchor of its annotations."""
        boxes, is_detected = np.empty((len(cell_ids), 4)), self.is_detected(cell_ids)
        boxes[is_detected] = self.detections.box_px[cell_ids[is_detected]]
        boxes[~is_detected] = self.index.boxes[~cell_ids[~is_detected]]
        return boxes

    def get_group_cells(self, group_indices: Iterable[int]) -> list[Cell]:
        return [self[self.group_cell_ids[index]] for index in group_indices]

    def get_annotated_ids(self) -> Array:
        return np.asarray(self.group_cell_ids[self.index.is_populated])

    def get_annotated_cells(self) -> list[Cell]:
        return [self[cell_id] for cell_id in self.get_annotated_ids()]

    def find_matches(self, boxes: Array, is_point: Array | None = None) -> tuple[Array, Array, Array]:
        """Return the row in `boxes`, the cell id and the IoU of each possible match, highest IoU first."""
        rows, detection_ids, ious = find_same_cell_pairs(boxes, self.detections.box_px, is_point)
        group_rows, groups, group_ious = find_same_cell_pairs(boxes, self.index.boxes, is_point)
        is_live = np.concatenate([self.keep_mask[detection_ids], self.index.is_populated[groups]])
        rows, cell_ids, ious = (
            np.concatenate(arrays)[is_live]
            for arrays in ((rows, group_rows), (detection_ids, ~groups), (ious, group_ious))
        )
        is_annotated = self.has_annotations(cell_ids)
        cell_ids[is_annotated] = self.group_cell_ids[self.get_group_indices(cell_ids[is_annotated])]
        order = np.argsort(-ious, kind="stable")
        return rows[order], cell_ids[order], ious[order]

    def anchor_annotations(self, annotations: Sequence[Annotation], cell_ids: Sequence[int]) -> list[Annotation]:
        """Return each of the new `annotations` with the anchor that puts it on the cell at its index of `cell_ids`."""
        ids = np.array(cell_ids, int)
        is_annotated = self.has_annotations(ids)
        boxes = self.get_boxes(np.where(is_annotated, ~self.get_group_indices(ids), ids))
        ids[is_annotated] = self.group_cell_ids[self.get_group_indices(ids[is_annotated])]
        rows, matched_ids, ious = self.find_matches(boxes)
        has_neighbor = np.zeros(len(ids), bool)
        has_neighbor[rows[(matched_ids != ids[rows]) & (ious < SAME_CELL_IOU)]] = True
        return [
            replace(annotation, anchor=None if box == annotation.box else box, has_neighbor=flag)
            for annotation, box, flag in zip(
                annotations, map(Box._make, boxes.tolist()), has_neighbor.tolist(), strict=True
            )
        ]

    def _add_pairs(self, start_group: int, start_row: int) -> None:
        groups, rows, ious = find_same_cell_pairs(
            self.index.boxes[start_group:], self.detections.box_px[start_row:], self.index.is_point[start_group:]
        )
        ious = np.concatenate([self._pair_ious, ious])
        order = np.argsort(ious, kind="stable")
        self._pair_ious = ious[order]
        self._pair_groups = np.concatenate([self._pair_groups, start_group + groups])[order]
        self._pair_rows = np.concatenate([self._pair_rows, start_row + rows])[order]

    def _assign_detections(self) -> None:
        """Give each detection its best group, and each group its best detection.

        Pairs are in ascending IoU order, so the last assignment to an index is the best.
        """
        is_live = self.index.is_populated[self._pair_groups]
        groups, rows, ious = self._pair_groups[is_live], self._pair_rows[is_live], self._pair_ious[is_live]
        best_rows, best_ious = np.full(len(self.index.groups), -1), np.zeros(len(self.index.groups))
        is_kept = self.keep_mask[rows]
        best_rows[groups[is_kept]], best_ious[groups[is_kept]] = rows[is_kept], ious[is_kept]
        # Two boxes that match one annotation are one cell, unless it marks a point or was made on one of them.
        is_exclusive = (best_ious >= EXACT_IOU) | self.index.is_point
        is_match = (rows == best_rows[groups]) | ~is_exclusive[groups] | (ious >= SAME_CELL_IOU)
        groups, rows, is_kept = groups[is_match], rows[is_match], is_kept[is_match]
        self._group_indices = np.full(len(self.detections), NO_GROUP)
        self._group_indices[rows] = groups
        is_mutual = is_kept & (self._group_indices[rows] == groups)
        self.group_cell_ids = ~np.arange(len(self.index.groups))
        self.group_cell_ids[groups[is_mutual]] = rows[is_mutual]
