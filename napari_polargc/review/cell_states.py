"""The consensus of every annotated cell as an integer code, kept up to date incrementally."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from napari_polargc.annotations import Annotation, Verdict
from napari_polargc.consensus import combine_verdicts, compute_consensus, get_latest_by_reviewer
from napari_polargc.geometry import Array
from napari_polargc.review.cells import CellTable
from napari_polargc.tasks import Task


class CellState(NamedTuple):
    """What cells are filtered and counted by. Many cells share one state."""

    verdict: Verdict = "unreviewed"
    label: str = ""
    positive_category: str | None = None
    """The category of the accepted class; `None` for any other verdict, and for an unknown name."""
    rejected_categories: tuple[str, ...] = ()
    has_own_verdict: bool = False
    has_other_verdict: bool = False
    ratings: tuple[tuple[str, str], ...] = ()
    """Each reviewer's name and independent verdict, if there are several."""


class CellStates:
    """The states as the reviewer `reviewer_id` sees them: the consensus, or if `is_blind` only their own verdicts."""

    def __init__(self, cells: CellTable, task: Task, reviewer_id: str, *, is_blind: bool) -> None:
        self.cells, self.task, self.reviewer_id, self.is_blind = cells, task, reviewer_id, is_blind
        self._codes = {CellState(): 0}
        self._group_codes: Array = np.zeros(1, int)
        """Each group's code, then a 0 that `NO_GROUP` indexes."""
        self._revision = 0

    def get_displayed_annotation(self, annotations: Sequence[Annotation]) -> Annotation | None:
        annotations = [each for each in annotations if self._is_own(each)] if self.is_blind else annotations
        return compute_consensus(annotations, self.task) if annotations else None

    def map_states(self, cell_ids: Array, function: Callable[[CellState], object]) -> Array:
        """Return `function` of each cell's state, calling it once for each distinct state."""
        self._update_codes()
        values = np.array([function(state) for state in self._codes])
        return np.asarray(values[self._group_codes[self.cells.get_group_indices(cell_ids)]])

    def count_states(self, cell_ids: Array) -> dict[CellState, int]:
        self._update_codes()
        counts = np.bincount(self._group_codes[self.cells.get_group_indices(cell_ids)], minlength=len(self._codes))
        return {state: count for state, count in zip(self._codes, counts.tolist(), strict=True) if count}

    def count_verdicts(self, cell_ids: Array) -> Counter[str]:
        """Return how many of `cell_ids` have each class, unknown name and other verdict."""
        counts: Counter[str] = Counter()
        for state, count in self.count_states(cell_ids).items():
            if state.verdict != "unreviewed":
                counts[state.label if state.verdict == "accepted" else state.verdict] += count
        return counts

    def _update_codes(self) -> None:
        groups = self.cells.index.groups
        if len(self._group_codes) <= len(groups):
            self._group_codes = np.pad(self._group_codes, (0, len(groups) + 1 - len(self._group_codes)))
        for index in self.cells.change_log[self._revision :]:
            self._group_codes[index] = self._codes.setdefault(self._compute_state(groups[index]), len(self._codes))
        self._revision = self.cells.revision

    def _compute_state(self, annotations: Sequence[Annotation]) -> CellState:
        if not (consensus := self.get_displayed_annotation(annotations)):
            return CellState()
        is_own = [self._is_own(annotation) for annotation in annotations if annotation.is_judged]
        return CellState(
            consensus.verdict,
            consensus.label,
            self.task.get_class_category(consensus.label) if consensus.verdict == "accepted" else None,
            consensus.categories,
            has_own_verdict=any(is_own),
            has_other_verdict=not self.is_blind and not all(is_own),
            ratings=self._get_ratings(annotations) if len(annotations) > 1 else (),
        )

    def _get_ratings(self, annotations: Sequence[Annotation]) -> tuple[tuple[str, str], ...]:
        independent = [each for each in annotations if each.is_judged and each.origin in ("detected", "drawn")]
        if len(verdicts := get_latest_by_reviewer(independent)) < 2:
            return ()
        combined = combine_verdicts(verdicts, self.task)
        is_disputed = combined.verdict == "disputed"
        return tuple(sorted((each.reviewer, (each if is_disputed else combined).display_label) for each in verdicts))

    def _is_own(self, annotation: Annotation) -> bool:
        return annotation.reviewer_id == self.reviewer_id and not annotation.is_imported
