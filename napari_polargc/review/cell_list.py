"""The filtered and ranked cell ids of one category."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

import numpy as np

from napari_polargc.annotations import Verdict
from napari_polargc.geometry import Array
from napari_polargc.review.cell_states import CellState
from napari_polargc.review.ranking import SORT_KEYS, get_top_k_indices
from napari_polargc.review.verdict_index import VerdictIndex


@dataclass(frozen=True)
class CellFilter:
    verdict: Verdict | None = None
    label: str | None = None
    """The class that the cell was accepted as, or for an unreviewed cell the model's."""
    reviewer: Literal["mine", "others", "not_mine"] | None = None
    """Whose verdict the cell has. An import counts among `others`."""


def get_sort_values(index: VerdictIndex, sort_order: str | None, alpha: float) -> Array:
    """Return the value by which each detection is ranked in `sort_order`; by default, in the task's first."""
    orders = index.task.sort_orders
    sort_key = SORT_KEYS.get(sort_order if sort_order in orders else orders[0])
    return sort_key(index.detections) if sort_key else index.get_scores(alpha)


def rank_cells(
    index: VerdictIndex, values: Array, cell_filter: CellFilter, count: int | None, *, include_unlisted: bool = True
) -> tuple[Array, int]:
    """Return the ids of the first `count` cells that pass `cell_filter`, and how many pass in all.

    Detections come first, by descending `values`, without those whose value is NaN. Other annotated cells follow.
    """
    listed_ids = index.get_detected_ids()
    unlisted_ids = _select_unlisted_ids(index, listed_ids, cell_filter) if include_unlisted else listed_ids[:0]
    listed_ids = _apply_filter(index, listed_ids[~np.isnan(values[listed_ids])], cell_filter)
    ranked_ids = np.concatenate([listed_ids[get_top_k_indices(values[listed_ids], count)], unlisted_ids])
    return ranked_ids[:count], len(listed_ids) + len(unlisted_ids)


def _select_unlisted_ids(index: VerdictIndex, listed_ids: Array, cell_filter: CellFilter) -> Array:
    """A filter for verdicts finds a cell from any list. Otherwise a cell is shown where its class or detection is."""
    cell_ids = _apply_filter(index, index.get_undetected_ids(listed_ids), cell_filter)
    if (
        cell_filter.label
        or cell_filter.verdict not in (None, "unreviewed")
        or cell_filter.reviewer in ("mine", "others")
    ):
        return cell_ids
    other_categories = set(index.card.category_names) - {index.category}
    is_in_other_list = index.states.map_states(cell_ids, lambda state: state.positive_category in other_categories)
    return np.asarray(cell_ids[index.is_positive(cell_ids) | ~(index.cells.is_detected(cell_ids) | is_in_other_list)])


def _apply_filter(index: VerdictIndex, cell_ids: Array, cell_filter: CellFilter) -> Array:
    def has_reviewer(state: CellState) -> bool:
        if cell_filter.reviewer == "others":
            return state.has_other_verdict
        return state.has_own_verdict == (cell_filter.reviewer == "mine")

    if cell_filter.verdict:
        cell_ids = cell_ids[index.has_verdict(cell_ids, cell_filter.verdict)]
    if cell_filter.reviewer:
        cell_ids = cell_ids[index.states.map_states(cell_ids, has_reviewer)]
    if cell_filter.label:
        mask, classes = index.has_label(cell_ids, cell_filter.label), index.card.classes
        if not index.is_blind and cell_filter.label in classes:
            is_predicted = index.has_verdict(cell_ids, "unreviewed") & index.cells.is_detected(cell_ids)
            mask[is_predicted] = index.detections.label[cell_ids[is_predicted]] == classes.index(cell_filter.label)
        cell_ids = cell_ids[mask]
    return cell_ids
