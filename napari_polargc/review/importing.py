"""Turning the rows of a label file into annotations: their classes, their cells, and what they replace."""

from __future__ import annotations

import itertools
import re
import uuid
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from napari_polargc.annotations import IMPORT_FILE_NAME, IMPORT_REVIEWER, Annotation
from napari_polargc.geometry import as_boxes
from napari_polargc.review.cells import Cell, CellTable
from napari_polargc.slides import Slide
from napari_polargc.storage.box_matching import SAME_CELL_IOU
from napari_polargc.tasks import Task

POINT_SIDE_UM = 30
"""The side of the box that a point gets where there is no cell: that of a median glandular cell."""
SAME_BOX_TOLERANCE_PX = 0.1
ANONYMOUS_REVIEWER = re.compile(rf"{IMPORT_REVIEWER}( \d+)?")


@dataclass(frozen=True)
class ImportResult:
    added_count: int
    updated_count: int
    """Labels that replaced an earlier import's on the same cell."""
    unchanged_count: int
    """Labels that the case already had, and repeats within the file."""
    unknown_labels: dict[str, int]
    """The label count of each name that is neither a class nor a verdict."""

    @property
    def changed_count(self) -> int:
        return self.added_count + self.updated_count


def normalize_row(row: Annotation, slide: Slide, task: Task) -> Annotation:
    """Return `row` as an imported annotation of `task`, with a box that has an area and no file name as reviewer."""
    # JSON can hold half of a surrogate pair, which no export could write.
    label, reviewer, note = (text.encode(errors="replace").decode() for text in (row.label, row.reviewer, row.note))
    box, is_point = row.box, not row.box.area
    if is_point:
        box = slide.get_square_box(box.center, max(POINT_SIDE_UM, slide.get_long_side_um(box)))
    is_anonymous = not reviewer or IMPORT_FILE_NAME.fullmatch(reviewer)
    annotation = Annotation(
        box.clip_to(slide.extent),
        row.verdict,
        label.strip(),
        IMPORT_REVIEWER if is_anonymous else reviewer,
        note,
        "imported",
        anchor=box if is_point and box.clip_to(slide.extent) != box else None,
        id="",
        categories=row.categories,
        is_point=is_point,
    )
    return task.resolve_annotation(annotation)


def plan_import(
    rows: Sequence[Annotation], existing: Sequence[Annotation], cells: CellTable, reviewer_id: str
) -> tuple[list[Annotation], int, int]:
    """Return the annotations to write for the normalized `rows`, then how many rows are new and how many replace one.

    A row replaces the label that `reviewer_id` imported earlier for the same cell and the same named reviewer.
    """
    rows = list({(row.box, row.reviewer, _get_meaning(row), row.note): row for row in rows}.values())
    matched_cells = _match_cells(rows, cells)
    placed_rows = [_fit_point_to_cell(rows[index], cell) for index, cell in matched_cells.items()]
    placed_rows = cells.anchor_annotations(placed_rows, [cell.id for cell in matched_cells.values()])
    for index, row in zip(matched_cells, placed_rows, strict=True):
        rows[index] = row
    duplicates = _find_duplicates(rows, existing)
    confirmed_ids = {annotation.id for annotation in duplicates.values()}
    annotations, added_count, updated_count = [], 0, 0
    for index, row in enumerate(rows):
        outdated = [
            each
            for each in (matched_cells[index].annotations if index in matched_cells else ())
            if each.is_imported and each.reviewer_id == reviewer_id and each.id not in confirmed_ids
            if _get_source(each) == _get_source(row)
        ]
        annotations += [replace(row, id=each.id) for each in outdated]
        updated_count += bool(outdated)
        if not outdated and index not in duplicates:
            annotations.append(replace(row, id=uuid.uuid4().hex))
            added_count += 1
    return annotations, added_count, updated_count


def count_unknown_labels(annotations: Iterable[Annotation], task: Task) -> dict[str, int]:
    counts = Counter(each.label for each in annotations if each.task == task.name and each.verdict == "accepted")
    return {label: count for label, count in counts.most_common() if not task.find_class(label)}


def _match_cells(rows: Sequence[Annotation], cells: CellTable) -> dict[int, Cell]:
    """Return the cell of each row that has one. A cell takes at most one row of each reviewer: the best match."""
    boxes, is_point = as_boxes([row.anchor_box for row in rows]), np.array([row.is_point for row in rows], bool)
    matched_cells: dict[int, Cell] = {}
    taken: set[tuple[int, str]] = set()
    for index, cell_id, iou in zip(*(each.tolist() for each in cells.find_matches(boxes, is_point)), strict=True):
        row = rows[index]
        if index in matched_cells or (cell_id, row.reviewer) in taken:
            continue
        cell = cells[cell_id]
        # Labels from two files that overlap only loosely are neighbors, unless a detection or a reviewer joins them.
        is_neighbor = (
            iou < SAME_CELL_IOU and cell.detection_index is None and all(each.is_imported for each in cell.annotations)
        )
        if row.verdict != "region" and row.task == cells.task_name and not is_neighbor:
            matched_cells[index] = cell
            taken.add((cell_id, row.reviewer))
    return matched_cells


def _fit_point_to_cell(row: Annotation, cell: Cell) -> Annotation:
    """Give a point the box of its cell, unless that cell was itself imported as a point."""
    if not row.is_point or (cell.annotations and cell.annotations[0].is_point):
        return row
    return replace(row, box=cell.box, is_point=False)


def _find_duplicates(rows: Sequence[Annotation], existing: Sequence[Annotation]) -> dict[int, Annotation]:
    """Return, for each row that the case already has, that annotation. Exports round their coordinates."""
    buckets: dict[tuple[int, ...], list[Annotation]] = defaultdict(list)
    for annotation in reversed(existing):
        buckets[tuple(map(round, annotation.box))].append(annotation)
    duplicates = {}
    for index, row in enumerate(rows if existing else ()):
        keys = itertools.product(
            *({round(edge - SAME_BOX_TOLERANCE_PX), round(edge + SAME_BOX_TOLERANCE_PX)} for edge in row.box)
        )
        for other in (other for key in keys for other in buckets.get(key, ())):
            if (
                _get_meaning(other) == _get_meaning(row)
                and _get_source(row) in (IMPORT_REVIEWER, other.reviewer)
                and row.note in ("", other.note)
                and all(
                    abs(edge - other_edge) < SAME_BOX_TOLERANCE_PX
                    for edge, other_edge in zip(row.box, other.box, strict=True)
                )
            ):
                duplicates[index] = other
                break
    return duplicates


def _get_meaning(annotation: Annotation) -> tuple[object, ...]:
    return annotation.task, annotation.verdict, annotation.label, frozenset(annotation.categories)


def _get_source(annotation: Annotation) -> str:
    return IMPORT_REVIEWER if ANONYMOUS_REVIEWER.fullmatch(annotation.reviewer) else annotation.reviewer
