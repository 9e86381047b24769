"""A page of a ranked list of cells, and the current cell on it."""

from __future__ import annotations

from abc import ABC, abstractmethod

import numpy as np

from napari_polargc.geometry import Array
from napari_polargc.review.cells import Cell, CellTable

PAGE_SIZE = 20


class CellPager(ABC):
    """When the cells are reordered, the current one keeps its position until the reviewer moves on."""

    page: list[Cell]
    next_page: list[Cell]
    page_start: int
    """The rank of the page's first cell, from 0."""
    current_index: int | None
    """The index of the current cell in `page`."""
    cell_count: int
    _history: list[int]

    def __init__(self, cells: CellTable) -> None:
        self._reset_position(cells)

    @property
    def current_cell(self) -> Cell | None:
        return None if self.current_index is None else self.page[self.current_index]

    def refresh(self) -> None:
        """Rank again, after α, the verdicts or the detections changed."""
        self._update_page(self.current_cell)

    def restart(self) -> None:
        """Go to the first page, after the filter or the sort order changed."""
        self._go_to_page(0)
        self.select_initial_cell()

    def resume(self) -> None:
        """Select the first unreviewed cell, on whichever page it is. If there is none, no cell is current."""
        self._go_to_page(0)
        self._select_next_unreviewed(0)

    def select_initial_cell(self, *, unreviewed_only: bool = False) -> None:
        """If no cell is current, select the page's first unreviewed one, or else its first."""
        if self.current_index is None and self.page:
            self.current_index = next(iter(self._get_unreviewed_indices()), None if unreviewed_only else 0)

    def select_cell(self, index: int) -> None:
        """Make the cell at `index` of the page current."""
        self._push_history()
        self.current_index = index

    def skip_cell(self) -> None:
        if self.current_index is not None and self.current_index + 1 < len(self.page):
            self.select_cell(self.current_index + 1)
        elif self.current_index is not None and self.next_page:
            self.turn_page(1)
            self.current_index = 0
        self.select_initial_cell()

    def go_back(self) -> None:
        """Return to the cell that was current before, or else to the one ranked above."""
        while self._history:
            cell = self._cells[self._history.pop()]
            if cell.annotations or cell.detection_index is not None:
                self.show_cell(cell)
                return
        if self.current_index:
            self.current_index -= 1

    def turn_page(self, page_count: int) -> None:
        if (page_count > 0 and self.next_page) or (page_count < 0 and self.page_start):
            self._push_history()
            self._go_to_page(max(0, self.page_start + page_count * PAGE_SIZE))
            self.select_initial_cell()

    def show_cell(self, cell: Cell) -> None:
        """Make `cell` current: at its rank if it is a listed detection, else at the current position."""
        (ranks,) = np.nonzero(self._rank_cells(None) == cell.id)
        is_ranked = len(ranks) and cell.detection_index is not None
        self._set_rank(int(ranks[0]) if is_ranked else self.page_start + (self.current_index or 0))
        self._update_page(cell)

    @abstractmethod
    def _rank_cells(self, count: int | None) -> Array:
        """Return the ids of the first `count` cells, and set `cell_count`."""

    @abstractmethod
    def _is_unreviewed(self, cell_ids: Array) -> Array: ...

    def _reset_position(self, cells: CellTable) -> None:
        self._cells = cells
        self.page, self.next_page, self._history = [], [], []
        self.page_start, self.current_index, self.cell_count = 0, None, 0

    def _update_page(self, pinned_cell: Cell | None) -> None:
        cell_ids = self._rank_cells(self.page_start + 2 * PAGE_SIZE)
        if pinned_cell and pinned_cell.detection_index is None and not self._cells[pinned_cell.id].annotations:
            self.current_index = None  # A drawn cell no longer exists once its last annotation is removed.
        if pinned_cell and self.current_index is not None:
            cell_ids = cell_ids[cell_ids != pinned_cell.id]
            rank = min(self.page_start + self.current_index, len(cell_ids))
            cell_ids = np.insert(cell_ids, rank, pinned_cell.id)
            self._set_rank(rank)
        elif self.page_start >= len(cell_ids):
            self.page_start = max(len(cell_ids) - 1, 0) // PAGE_SIZE * PAGE_SIZE
        cells = [self._cells[cell_id] for cell_id in cell_ids[self.page_start : self.page_start + 2 * PAGE_SIZE]]
        self.page, self.next_page = cells[:PAGE_SIZE], cells[PAGE_SIZE:]

    def _go_to_page(self, page_start: int) -> None:
        self.page_start, self.current_index = page_start, None
        self.refresh()

    def _select_next_unreviewed(self, start_index: int) -> None:
        """Select the next unreviewed cell from `start_index`: on this page, wrapping around, else on a later one."""
        if indices := self._get_unreviewed_indices():
            self.current_index = next((index for index in indices if index >= start_index), indices[0])
            return
        # No more cells than have annotations can come before the first unreviewed one.
        cell_ids = self._rank_cells(self.page_start + len(self._cells.index.groups) + 1)[self.page_start :]
        if len(offsets := np.flatnonzero(self._is_unreviewed(cell_ids))):
            self._set_rank(self.page_start + int(offsets[0]))
            self._update_page(None)

    def _set_rank(self, rank: int) -> None:
        self.page_start, self.current_index = rank - rank % PAGE_SIZE, rank % PAGE_SIZE

    def _push_history(self) -> None:
        if self.current_cell:
            self._history.append(self.current_cell.id)

    def _get_unreviewed_indices(self) -> list[int]:
        cell_ids = np.array([cell.id for cell in self.page], int)
        return [int(index) for index in np.flatnonzero(self._is_unreviewed(cell_ids))]
