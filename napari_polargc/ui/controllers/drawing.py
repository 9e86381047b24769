"""Commands that need a drag on the canvas."""

from __future__ import annotations

from napari_polargc.ui.controllers.case import CaseController
from napari_polargc.ui.state import Drag, DragTool, ViewerState


class DrawingController:
    def __init__(self, state: ViewerState, case: CaseController) -> None:
        self._state, self._case = state, case

    def start_new_cell(self) -> None:
        queue = self._case.require_queue()
        self._state.selected_cell_ids = set()
        self._start(
            DragTool(lambda drag: queue.show_cell(queue.session.draw(drag.box))),
            "Drag a box around the cell, then press the key of its verdict.",
        )

    def start_box_correction(self) -> None:
        queue, cell = self._case.require_queue(), self._state.require_current_cell()
        self._start(
            DragTool(lambda drag: queue.session.correct(cell, drag.box)), "Drag the correct box around the cell."
        )

    def start_region(self) -> None:
        queue = self._case.require_queue()
        category = queue.session.task.get_category(queue.category)
        self._start(
            DragTool(lambda drag: queue.session.mark_reviewed(drag.box, (category.name,))),
            f"Drag around an area in which you have marked every cell of the list “{category.title}”. "
            "The rest of it counts as background for that list.",
        )

    def start_region_removal(self) -> None:
        session = self._case.require_session()
        self._start(
            DragTool(lambda drag: self._state.post_message(f"Regions unmarked: {session.unmark_regions(drag.box)}.")),
            "Drag across those of your regions that are not fully reviewed.",
        )

    def start_ruler(self) -> None:
        state = self._state
        if state.drag_tool and state.drag_tool.is_ruler:
            state.drag_tool = None
        elif state.slide:
            state.are_overlays_hidden = False
            self._start(DragTool(self._add_ruler, is_ruler=True), "Drag across what you want to measure.")

    def finish_drag(self, drag: Drag) -> None:
        tool, self._state.drag_tool = self._state.drag_tool, None
        if tool:
            tool.apply(drag)
        if self._state.queue:
            self._state.queue.refresh()

    def _add_ruler(self, drag: Drag) -> None:
        if drag.start != drag.end:
            self._state.rulers.append(drag)
            self._state.post_message("M measures again. Esc removes the rulers.")

    def _start(self, tool: DragTool, prompt: str) -> None:
        self._state.drag_tool, self._state.is_overview_shown = tool, False
        self._state.post_message(f"{prompt} Esc cancels.")
