"""Annotations grouped by the cell that they are on."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from napari_polargc.annotations import Annotation, AnnotationChange
from napari_polargc.consensus import compute_consensus
from napari_polargc.geometry import Array, as_boxes, get_sizes
from napari_polargc.storage.box_matching import SAME_CELL_IOU, find_same_cell_pairs
from napari_polargc.tasks import Task, get_task

GRID_STEPS_PER_SIDE = 32
"""Boxes whose edges agree to this fraction of their shorter side are treated as identical."""


class AnnotationIndex:
    """A group holds one cell's annotations, oldest first. Groups are only appended, so their indices stay valid.

    Anchors with an IoU of `SAME_CELL_IOU` are always on one cell. Neighboring cells can overlap almost that much, so a
    looser match joins only the annotations of different reviewers, on a cell that has no such neighbor.
    With `same_cell_iou`, from 0.4 to 1, that IoU alone decides.
    """

    def __init__(self, annotations: Iterable[Annotation] = (), same_cell_iou: float | None = None) -> None:
        self._same_cell_iou = same_cell_iou
        self.groups: list[list[Annotation]] = []
        self.boxes = as_boxes([])
        """`(n, 4)`: the anchor of each group's first annotation."""
        self.is_point: Array = np.empty(0, bool)
        self.is_populated: Array = np.empty(0, bool)
        self.regions: dict[str, Annotation] = {}
        self._group_indices: dict[str, int] = {}
        self.apply_changes([AnnotationChange(None, annotation) for annotation in annotations])

    def apply_changes(self, changes: Sequence[AnnotationChange]) -> list[int]:
        """Apply the journal's `changes`, and return the indices of the groups that changed."""
        replacements: dict[int, dict[str, Annotation | None]] = defaultdict(dict)
        new_annotations = []
        for before, after in changes:
            is_cell = after is not None and after.verdict != "region"
            if before and before.id in self._group_indices:
                replacements[self._group_indices[before.id]][before.id] = after if is_cell else None
                if not is_cell:
                    del self._group_indices[before.id]
            elif after and is_cell:
                new_annotations.append(after)
            if before:
                self.regions.pop(before.id, None)
            if after and not is_cell:
                self.regions[after.id] = after
        for index, versions in replacements.items():
            self.groups[index] = [version for each in self.groups[index] if (version := versions.get(each.id, each))]
            self.is_populated[index] = bool(self.groups[index])
        changed_indices = list(dict.fromkeys([*replacements, *self._add_to_groups(new_annotations)]))
        for index in changed_indices:
            self.groups[index].sort(key=lambda annotation: annotation.timestamp)
        return changed_indices

    def get_consensus(self, task: Task | None = None) -> list[Annotation]:
        """Return one annotation for each annotated cell, then the fully reviewed regions."""
        task = task or get_task()
        return [compute_consensus(group, task) for group in self.groups if group] + list(self.regions.values())

    def _add_to_groups(self, annotations: Sequence[Annotation]) -> list[int]:
        """Add each of `annotations` to its best match, or to a new group. Returns each one's group index."""
        if not annotations:
            return []
        boxes = as_boxes([annotation.anchor_box for annotation in annotations])
        first_rows = _find_first_duplicates(boxes)
        candidates = self._find_candidates(boxes, np.unique(first_rows))
        group_count = len(self.groups)
        founded_groups: dict[int, int] = {}
        group_indices: list[int] = []
        for row, (annotation, first_row) in enumerate(zip(annotations, first_rows.tolist(), strict=True)):
            group_index = group_indices[first_row] if first_row < row else None
            for other, iou in candidates.get(row, ()):
                index = other if other < group_count else founded_groups.get(other - group_count)
                if index is not None and self._can_join(annotation, self.groups[index], iou):
                    group_index = index
                    break
            if group_index is None:
                group_index = founded_groups[row] = len(self.groups)
                self.groups.append([])
            self.groups[group_index].append(annotation)
            self._group_indices[annotation.id] = group_index
            group_indices.append(group_index)
        self.boxes = np.vstack([self.boxes, boxes[list(founded_groups)]])
        self.is_point = np.append(self.is_point, np.array([annotations[row].is_point for row in founded_groups], bool))
        self.is_populated = np.append(self.is_populated, np.ones(len(founded_groups), bool))
        return group_indices

    def _can_join(self, annotation: Annotation, group: Sequence[Annotation], iou: float) -> bool:
        if self._same_cell_iou:
            return iou >= self._same_cell_iou
        return iou >= SAME_CELL_IOU or not any(_is_known_distinct(annotation, other) for other in group)

    def _find_candidates(self, boxes: Array, rows: Array) -> dict[int, list[tuple[int, float]]]:
        """Return, for `rows` of `boxes`, the matching indices into the groups followed by `boxes`, best IoU first."""
        other_indices = np.concatenate([np.flatnonzero(self.is_populated), len(self.groups) + rows])
        pair_rows, pair_others, ious = find_same_cell_pairs(boxes[rows], np.vstack([self.boxes, boxes])[other_indices])
        pair_rows, pair_others = rows[pair_rows], other_indices[pair_others]
        order = np.argsort(-ious, kind="stable")
        order = order[pair_others[order] < len(self.groups) + pair_rows[order]]
        candidates: dict[int, list[tuple[int, float]]] = defaultdict(list)
        for row, other, iou in zip(*(each[order].tolist() for each in (pair_rows, pair_others, ious)), strict=True):
            candidates[row].append((other, iou))
        return candidates


def _find_first_duplicates(boxes: Array) -> Array:
    """Return each box's first near-identical row, so that a stack of boxes does not give quadratically many pairs."""
    steps = 2 ** np.floor(np.log2(get_sizes(boxes).min(1, keepdims=True).clip(1e-6) / GRID_STEPS_PER_SIDE))
    _, first_rows, inverse = np.unique(np.round(boxes / steps) * steps, axis=0, return_index=True, return_inverse=True)
    return np.asarray(first_rows[inverse.ravel()])


def _is_known_distinct(first: Annotation, second: Annotation) -> bool:
    is_same_source = (first.reviewer, first.is_imported) == (second.reviewer, second.is_imported)
    is_resolution = "resolution" in (first.origin, second.origin)
    return first.has_neighbor or second.has_neighbor or (is_same_source and not is_resolution)
