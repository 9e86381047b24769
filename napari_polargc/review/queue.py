"""The reviewer's way through a session: the category, the order of its cells, and verdicts on the current one."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from napari_polargc.annotations import AnnotationChange
from napari_polargc.detections import DEFAULT_ALPHA
from napari_polargc.geometry import Array
from napari_polargc.review.cell_list import CellFilter, get_sort_values, rank_cells
from napari_polargc.review.cells import Cell
from napari_polargc.review.pager import PAGE_SIZE, CellPager
from napari_polargc.review.reranking import compute_information_scores, compute_reranked_logits, compute_similarity
from napari_polargc.review.session import Session
from napari_polargc.review.summary import SlideSummary, summarize_category, summarize_slide
from napari_polargc.review.verdict_index import VerdictIndex
from napari_polargc.tasks import VerdictOption

__all__ = ["PAGE_SIZE", "CellFilter", "ReviewQueue"]


class ReviewQueue(CellPager):
    category: str
    seen_categories: set[str]
    reference_cell: Cell | None
    """The cell that the list is ranked by similarity to."""
    _saved_positions: dict[str, tuple[int, Cell | None]]
    """The page start and the current cell of each category that was left."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.cells)
        self.session = session
        self.alpha = DEFAULT_ALPHA
        self.filter = CellFilter()
        self.sort_order: str | None = None
        self.is_blind = False
        self._reset_lists()
        self.refresh()

    @property
    def verdict_index(self) -> VerdictIndex:
        return self.get_verdict_index(self.category)

    @property
    def has_custom_ranking(self) -> bool:
        return self._ranking_scores is not None

    @property
    def is_reranking(self) -> bool:
        return self._fit_function is compute_reranked_logits

    @property
    def is_ranked_by_information(self) -> bool:
        return self._fit_function is compute_information_scores

    def refresh(self) -> None:
        if self._cells is not self.session.cells:
            category = self.category
            self._reset_position(self.session.cells)
            self._reset_lists()
            self.category = category if category in self.session.category_names else self.category
            self.seen_categories = {self.category}
        super().refresh()

    def get_verdict_index(self, category: str) -> VerdictIndex:
        return self.session.create_verdict_index(category, is_blind=self.is_blind)

    def get_summary(self) -> SlideSummary:
        return summarize_slide(self.session, self.verdict_index, self.alpha)

    def get_category_counts(self) -> dict[str, int]:
        """Return each category's number of detections at or above the model's count threshold."""
        names = self.session.category_names
        return {name: summarize_category(self.get_verdict_index(name), self.alpha).count for name in names}

    def get_category_page(self, category: str) -> list[Cell]:
        """Return the page that `category` last displayed, or its first, without switching to it."""
        if category == self.category:
            return self.page
        index, (page_start, _) = self.get_verdict_index(category), self._saved_positions.get(category, (0, None))
        values = get_sort_values(index, self.sort_order, self.alpha)
        cell_ids, _ = rank_cells(index, values, self.filter, page_start + PAGE_SIZE)
        page_start = min(page_start, max(len(cell_ids) - 1, 0) // PAGE_SIZE * PAGE_SIZE)
        return [self._cells[cell_id] for cell_id in cell_ids[page_start:]]

    def set_category(self, name: str) -> None:
        """Switch to another list: where it was left, or on the first visit at its first unreviewed cell."""
        if (name := self.session.task.get_category(name).name) == self.category:
            return
        if not self.has_custom_ranking:
            self._saved_positions[self.category] = self.page_start, self.current_cell
        self.category, self._history = name, []
        self.seen_categories.add(name)
        self._clear_custom_ranking()
        page_start, cell = self._saved_positions.pop(name, (0, None))
        self._go_to_page(page_start)
        self.current_index = next((index for index, each in enumerate(self.page) if cell and each.id == cell.id), None)
        if self.current_index is None:
            self._select_next_unreviewed(0)

    def set_alpha(self, alpha: float) -> None:
        self.alpha = alpha
        self.refresh()

    def set_blind(self, is_blind: bool) -> None:
        self.is_blind = is_blind
        self.refresh()

    def set_filter(self, cell_filter: CellFilter) -> None:
        self.filter, self._saved_positions = cell_filter, {}
        self.restart()

    def set_sort_order(self, sort_order: str | None) -> None:
        self.sort_order, self._saved_positions = sort_order, {}
        self.restart()

    def turn_page(self, page_count: int) -> None:
        if self._fit_function and page_count > 0 and self.next_page and not self._get_unreviewed_indices():
            self._push_history()
            self._fit_ranking(self._fit_function)
        else:
            super().turn_page(page_count)

    def judge(self, option: VerdictOption, cells: Sequence[Cell] | None = None) -> None:
        """Give `cells`, by default the current one, a verdict as one undo step, and go to the next cell."""
        if cells := cells or ([self.current_cell] if self.current_cell else []):
            self._record_and_advance(cells, lambda: self.session.judge_cells(cells, option))

    def resolve_dispute(self, option: VerdictOption) -> None:
        """Make `option` the consensus of the current cell, and go to the next cell."""
        if cell := self.current_cell:
            self._record_and_advance([cell], lambda: self.session.resolve_dispute(cell, option))

    def clear_verdict(self) -> None:
        if self.current_cell:
            self.session.clear_verdict(self.current_cell)
            self.refresh()

    def undo(self) -> bool:
        """Undo the reviewer's last step and show its cell. Returns whether there was one."""
        return self._show_changed_cell(self.session.undo)

    def redo(self) -> bool:
        return self._show_changed_cell(self.session.redo)

    def set_reranking(self, enabled: bool) -> None:
        """Rank the unreviewed cells by a fit to the verdicts so far, and refit after each page."""
        self._fit_ranking(compute_reranked_logits if enabled else None)

    def rank_by_information(self, enabled: bool = True) -> None:
        """Rank first the unreviewed cells whose verdicts would teach the most, and refit after each page."""
        self._fit_ranking(compute_information_scores if enabled else None)

    def rank_by_similarity(self, detection_index: int | None) -> None:
        """Rank the unreviewed cells by similarity to one detection; `None` restores the sort order."""
        scores = None if detection_index is None else compute_similarity(self._cells.detections, detection_index)
        self._set_ranking_scores(scores)
        self.reference_cell = None if detection_index is None else self._cells[detection_index]

    def _reset_lists(self) -> None:
        self.category = self.session.category_names[0]
        self.seen_categories = {self.category}
        self._saved_positions = {}
        self._clear_custom_ranking()

    def _clear_custom_ranking(self) -> None:
        self.reference_cell = None
        self._ranking_scores: Array | None = None
        self._fit_function: Callable[..., Array] | None = None

    def _fit_ranking(self, fit_function: Callable[..., Array] | None) -> None:
        scores, index = None, self.verdict_index
        if fit_function:
            rows = np.flatnonzero(self._cells.keep_mask)
            positive_rows, negative_rows = rows[index.is_positive(rows)], rows[index.is_negative(rows)]
            scores = fit_function(index.detections, index.get_scores(self.alpha), positive_rows, negative_rows)
        self._set_ranking_scores(scores)
        self._fit_function = fit_function

    def _set_ranking_scores(self, scores: Array | None) -> None:
        """Start at the top of a new order, without the cells that are already judged."""
        self._clear_custom_ranking()
        if scores is not None:
            self._ranking_scores = np.where(self._is_unreviewed(np.arange(len(scores))), scores, np.nan)
        self.restart()

    def _record_and_advance(self, cells: Sequence[Cell], record: Callable[[], object]) -> None:
        cell_ids, index = np.array([cell.id for cell in cells]), self.current_index or 0
        is_revision = not self._is_unreviewed(cell_ids).any()
        record()
        self._push_history()
        self._go_to_page(self.page_start)
        index = max((position + 1 for position, cell in enumerate(self.page) if cell.id in cell_ids), default=index)
        # A reviewer who revises verdicts, or gives a second opinion, steps through cells that already have one.
        if is_revision and not self._get_unreviewed_indices():
            if index < len(self.page):
                self.current_index = index
            else:
                self.turn_page(1)
        elif self._fit_function and self.next_page and not self._get_unreviewed_indices():
            self.turn_page(1)
        else:
            self._select_next_unreviewed(index)

    def _show_changed_cell(self, step: Callable[[], list[AnnotationChange]]) -> bool:
        cells = self._cells
        previous_ids, revision = cells.group_cell_ids, cells.revision
        changes = step()
        self.refresh()
        if cells is self._cells and len(changed_groups := cells.change_log[revision:]) == 1:
            (index,) = changed_groups
            cell = cells[(cells.group_cell_ids if cells.index.groups[index] else previous_ids)[index]]
            if cell.annotations or cell.detection_index is not None:
                self.show_cell(cell)
        return bool(changes)

    def _rank_cells(self, count: int | None) -> Array:
        index, scores = self.verdict_index, self._ranking_scores
        if scores is None:
            values = get_sort_values(index, self.sort_order, self.alpha)
        else:
            # Detections that a running scan has added since are ranked last.
            values = np.pad(scores, (0, len(index.detections) - len(scores)), constant_values=-np.inf)
        cell_ids, self.cell_count = rank_cells(index, values, self.filter, count, include_unlisted=scores is None)
        return cell_ids

    def _is_unreviewed(self, cell_ids: Array) -> Array:
        return self.verdict_index.has_verdict(cell_ids, "unreviewed")
