"""Commands that judge cells, and that order and move through the gallery."""

from __future__ import annotations

from napari_polargc.detections import Detections
from napari_polargc.errors import PolarError
from napari_polargc.review.cells import Cell
from napari_polargc.review.queue import CellFilter, ReviewQueue
from napari_polargc.tasks import VerdictOption
from napari_polargc.ui.controllers.case import CaseController
from napari_polargc.ui.state import ViewerState

RERANKED_ORDER = "reranked from my verdicts"
INFORMATIVE_ORDER = "most informative"


class ReviewController:
    def __init__(self, state: ViewerState, case: CaseController) -> None:
        self._state, self._case = state, case
        self._counted_detections: Detections | None = None
        self._category_counts: dict[str, int] = {}

    @property
    def _queue(self) -> ReviewQueue:
        return self._case.require_queue()

    def get_category_counts(self) -> dict[str, int]:
        """Return the model's count for each category; none if blind, unscreened or summarized by a grade score."""
        queue = self._queue
        if queue.is_blind or not queue.session.results or queue.session.task.is_graded:
            return {}
        # Counting 100,000 detections at every key would delay the next cell.
        if self._counted_detections is not queue.session.cells.detections:
            self._counted_detections, self._category_counts = (
                queue.session.cells.detections,
                queue.get_category_counts(),
            )
        return self._category_counts

    def judge(self, option: VerdictOption) -> None:
        """Judge the selected cells, or else the current one. With neither, only select one: none is judged unseen."""
        state, queue = self._state, self._queue
        if selected_cells := [cell for cell in queue.page if cell.id in state.selected_cell_ids]:
            queue.judge(option, selected_cells)
            state.post_message(f"{option.text}: {len(selected_cells)} cells. Undo takes all of them back.")
        elif queue.current_cell:
            queue.judge(option)
        else:
            queue.select_initial_cell(unreviewed_only=True)
        state.selected_cell_ids = set()
        if not queue.current_cell and queue.page:
            state.post_message("Every cell in this list is judged.")

    def require_dispute(self) -> None:
        annotation = self._queue.verdict_index.get_displayed_annotation(self._state.require_current_cell().annotations)
        if not annotation or annotation.verdict != "disputed":
            raise PolarError("This cell is not disputed. The filter “disputed” lists the cells that are.")

    def resolve_dispute(self, option: VerdictOption) -> None:
        self.require_dispute()
        self._queue.resolve_dispute(option)

    def clear_verdict(self) -> None:
        self._state.require_current_cell()
        self._queue.clear_verdict()

    def save_note(self, cell: Cell, note: str) -> None:
        self._queue.session.annotate(cell, note.strip())
        self._queue.refresh()

    def undo(self) -> None:
        if not self._clear_selection().undo():
            self._state.post_message("There is nothing to undo.")

    def redo(self) -> None:
        if not self._clear_selection().redo():
            self._state.post_message("There is nothing to redo.")

    def skip_cell(self) -> None:
        self._clear_selection().skip_cell()

    def go_back(self) -> None:
        self._clear_selection().go_back()

    def turn_page(self, page_count: int) -> None:
        self._clear_selection().turn_page(page_count)

    def select_cell(self, index: int) -> None:
        """Make the cell at `index` of the page current, and center it even if it was current already."""
        queue = self._clear_selection()
        queue.select_cell(index)
        self._state.camera_requested.emit(queue.page[index].box)

    def toggle_selection(self, index: int) -> None:
        state, queue = self._state, self._queue
        if not state.selected_cell_ids and queue.current_cell and queue.current_index != index:
            state.selected_cell_ids = {queue.current_cell.id}
        state.selected_cell_ids ^= {queue.page[index].id}
        selected_indices = [i for i, cell in enumerate(queue.page) if cell.id in state.selected_cell_ids]
        if selected_indices:
            queue.select_cell(index if index in selected_indices else selected_indices[-1])
        self._report_selection()

    def extend_selection(self, index: int) -> None:
        """Add the cells from the current one to `index` of the page."""
        queue = self._queue
        first, last = sorted((index if queue.current_index is None else queue.current_index, index))
        self._state.selected_cell_ids |= {cell.id for cell in queue.page[first : last + 1]}
        queue.select_cell(index)
        self._report_selection()

    def extend_selection_to_next(self) -> None:
        queue = self._queue
        if queue.current_index is not None:
            self.extend_selection(min(queue.current_index + 1, len(queue.page) - 1))

    def set_category(self, name: str) -> None:
        self._clear_selection().set_category(name)

    def show_cell(self, category: str, cell: Cell) -> None:
        self.set_category(category)
        self._queue.show_cell(cell)

    def step_category(self, step: int) -> None:
        names = self._queue.session.category_names
        self.set_category(names[(names.index(self._queue.category) + step) % len(names)])

    def set_alpha(self, alpha: float) -> None:
        self._clear_selection().set_alpha(alpha)

    def set_blind(self, is_blind: bool) -> None:
        self._queue.set_blind(is_blind)

    def set_filter(self, cell_filter: CellFilter) -> None:
        self._clear_selection().set_filter(cell_filter)

    def list_sort_orders(self) -> tuple[str, ...]:
        """A graded task has no learned orders, because the fit learns which cells are targets and not their grades."""
        task = self._queue.session.task
        return task.sort_orders if task.is_graded else (*task.sort_orders, RERANKED_ORDER, INFORMATIVE_ORDER)

    def get_sort_order(self) -> str:
        queue = self._queue
        if queue.is_reranking or queue.is_ranked_by_information:
            return RERANKED_ORDER if queue.is_reranking else INFORMATIVE_ORDER
        return queue.sort_order or queue.session.task.sort_orders[0]

    def set_sort_order(self, name: str) -> None:
        queue = self._clear_selection()
        if name == RERANKED_ORDER:
            queue.set_reranking(True)
        elif name == INFORMATIVE_ORDER:
            queue.rank_by_information()
        else:
            queue.set_reranking(False)
            queue.set_sort_order(name)

    def toggle_similarity(self) -> None:
        """Order the unreviewed cells by similarity to the current one, or restore the model's order."""
        queue = self._clear_selection()
        detection_index = None if queue.reference_cell else self._state.require_current_cell().detection_index
        if detection_index is None and not queue.reference_cell:
            raise PolarError("The model has no features for a drawn or imported cell. Select a detected cell.")
        queue.rank_by_similarity(detection_index)

    def add_class(self, name: str, category: str, key: str, color: str) -> None:
        self._queue.session.add_class(name.strip(), category, key.strip(), color)
        self._state.post_message(f"Added the class {name.strip()}.")

    def _report_selection(self) -> None:
        if (count := len(self._state.selected_cell_ids)) > 1:
            self._state.post_message(f"{count} cells are selected. The next verdict applies to all. Esc cancels.")

    def _clear_selection(self) -> ReviewQueue:
        self._state.selected_cell_ids = set()
        return self._queue
