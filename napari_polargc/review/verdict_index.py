"""One category's scores and verdicts in arrays, so that 100,000 cells are ranked and counted without a Python loop."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

import numpy as np

from napari_polargc.annotations import Annotation, Verdict
from napari_polargc.detections import Detections
from napari_polargc.geometry import Array, Box, intersects_bounds, is_centered_in
from napari_polargc.model_card import ModelCard
from napari_polargc.review.cell_states import CellState, CellStates
from napari_polargc.review.cells import NO_GROUP, Cell
from napari_polargc.review.ranking import get_top_k_indices


class VerdictIndex:
    """Created by `Session.create_verdict_index`. With a `region`, only the cells centered in it are listed."""

    def __init__(self, states: CellStates, card: ModelCard, category: str, region: Box | None = None) -> None:
        self.states, self.card, self.category, self.region = states, card, category, region
        self.cells, self.task, self.is_blind = states.cells, states.task, states.is_blind
        self._projected = Detections.from_columns()
        self._list_mask: Array = np.empty(0, bool)

    @property
    def detections(self) -> Detections:
        """The rows of `cells.detections`, with the scores and labels of this category."""
        self._update_projection()
        return self._projected

    def get_scores(self, alpha: float) -> Array:
        return self.detections.score(alpha)

    def get_displayed_annotation(self, annotations: Sequence[Annotation]) -> Annotation | None:
        """Return the consensus of one cell's `annotations`; if `is_blind`, the reviewer's own annotation."""
        return self.states.get_displayed_annotation(annotations)

    def get_predicted_label(self, cell: Cell) -> str | None:
        """Return the model's best class for `cell` within this category."""
        if cell.detection_index is None:
            return None
        return self.card.classes[int(self.detections.label[cell.detection_index])]

    def has_verdict(self, cell_ids: Array, verdict: Verdict) -> Array:
        """Return a mask of `cell_ids`. An unknown name or a rejection of other categories leaves a cell unreviewed."""
        return self.states.map_states(cell_ids, lambda state: self._get_verdict(state) == verdict)

    def has_label(self, cell_ids: Array, label: str) -> Array:
        return self.states.map_states(cell_ids, lambda state: state.label == label)

    def is_positive(self, cell_ids: Array) -> Array:
        """Return which cells are accepted as a class of this category."""
        return self.states.map_states(cell_ids, lambda state: state.positive_category == self.category)

    def is_negative(self, cell_ids: Array) -> Array:
        """Return which cells are rejected for this category, or accepted as a class of another."""
        return self.states.map_states(
            cell_ids,
            lambda state: (
                self.category in state.rejected_categories or state.positive_category not in (None, self.category)
            ),
        )

    def get_detected_ids(self) -> Array:
        """Return the ids of the detections in this category's list, in row order, one for each cell."""
        self._update_projection()
        cell_ids = self._filter_by_region(np.flatnonzero(self.cells.keep_mask & self._list_mask))
        group_indices = self.cells.get_group_indices(cell_ids)
        annotated = np.flatnonzero(group_indices != NO_GROUP)
        shared = annotated[np.bincount(group_indices[annotated])[group_indices[annotated]] > 1]
        shared = shared[np.argsort(-self._projected.p_obj[cell_ids[shared]], kind="stable")]
        _, first_indices = np.unique(group_indices[shared], return_index=True)
        return np.delete(cell_ids, np.delete(shared, first_indices))

    def get_undetected_ids(self, detected_ids: Array | None = None) -> Array:
        """Return the ids of the annotated cells that are not among `get_detected_ids()`, which may be passed in."""
        is_listed = np.zeros(len(self.cells.index.groups) + 1, bool)
        is_listed[self.cells.get_group_indices(self.get_detected_ids() if detected_ids is None else detected_ids)] = (
            True
        )
        cell_ids = self._filter_by_region(self.cells.get_annotated_ids())
        return np.asarray(cell_ids[~is_listed[self.cells.get_group_indices(cell_ids)]])

    def get_cell_ids(self) -> Array:
        """Return the ids of the listed detections, then of the other annotated cells."""
        detected_ids = self.get_detected_ids()
        return np.concatenate([detected_ids, self.get_undetected_ids(detected_ids)])

    def get_top_ids(self, alpha: float, count: int | None = None) -> Array:
        """Return the ids of the `count` detections with the highest score, highest first."""
        return self._select_top_ids(self.get_detected_ids(), alpha, count)

    def get_top_ids_in(self, box: Box, alpha: float, count: int | None = None) -> Array:
        """Return `get_top_ids` among the detections that intersect `box`."""
        cell_ids, is_inside = self.get_detected_ids(), intersects_bounds(self.detections.box_px, np.array([box]))
        return self._select_top_ids(cell_ids[is_inside[cell_ids]], alpha, count)

    def count_verdicts(self) -> Counter[str]:
        """Return the cell count of each class, unknown name and other verdict, in all categories of the task."""
        return self.states.count_verdicts(self._filter_by_region(self.cells.get_annotated_ids()))

    def count_findings(self) -> dict[str, int]:
        """Return the accepted cell count of each class that has one, in the task's order."""
        counts = self.count_verdicts()
        return {each.name: counts[each.name] for each in self.task.classes if counts[each.name]}

    def get_used_labels(self) -> set[str]:
        return {state.label for state in self.states.count_states(self.cells.get_annotated_ids())} - {""}

    def _get_verdict(self, state: CellState) -> Verdict:
        is_unknown_name = state.verdict == "accepted" and state.positive_category is None
        is_other_rejection = state.verdict == "rejected" and self.category not in state.rejected_categories
        return "unreviewed" if is_unknown_name or is_other_rejection else state.verdict

    def _select_top_ids(self, cell_ids: Array, alpha: float, count: int | None) -> Array:
        return np.asarray(cell_ids[get_top_k_indices(self.get_scores(alpha)[cell_ids], count)])

    def _filter_by_region(self, cell_ids: Array) -> Array:
        return cell_ids[is_centered_in(self.cells.get_boxes(cell_ids), self.region)] if self.region else cell_ids

    def _update_projection(self) -> None:
        detections = self.cells.detections
        if len(self._projected) == len(detections):
            return
        if self.category in self.card.category_names:
            self._projected = self.card.project_to_category(detections, self.category)
            self._list_mask = self.card.get_list_mask(self._projected)
        else:
            self._projected, self._list_mask = detections, np.zeros(len(detections), bool)
