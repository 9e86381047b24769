"""Commands that change what is displayed and nothing in the case."""

from __future__ import annotations

import math

from napari_polargc.geometry import Box
from napari_polargc.ui.settings import MAX_GALLERY_ZOOM
from napari_polargc.ui.state import VISITED_GRID_SIDE, Tab, ViewerState

MIN_VISITED_MAGNIFICATION = 9.5
"""Cytology is screened at 10×."""


class DisplayController:
    def __init__(self, state: ViewerState) -> None:
        self._state = state
        state.case_opened.connect(self._reset)

    def show_tab(self, tab: Tab) -> None:
        self._state.tab, self._state.is_overview_shown, self._state.drag_tool = tab, False, None

    def toggle_overview(self) -> None:
        state = self._state
        state.is_overview_shown, state.drag_tool = bool(state.session) and not state.is_overview_shown, None
        if state.session and state.is_overview_shown:
            state.seen_categories.update(state.session.category_names)

    def center_camera(self, box: Box) -> None:
        self._state.camera_requested.emit(box)

    def toggle_overlays(self) -> None:
        self._state.are_overlays_hidden = not self._state.are_overlays_hidden

    def toggle_pin(self) -> None:
        cell, pinned_cells = self._state.require_current_cell(), self._state.pinned_cells
        if any(pinned.id == cell.id for pinned in pinned_cells):
            self.unpin_cell(cell.id)
        else:
            pinned_cells.append(cell)

    def unpin_cell(self, cell_id: int) -> None:
        self._state.pinned_cells = [cell for cell in self._state.pinned_cells if cell.id != cell_id]

    def clear_pins(self) -> None:
        self._state.pinned_cells = []

    def set_gallery_zoom(self, zoom: int) -> None:
        self._state.settings = self._state.settings.save_with(gallery_zoom=min(max(zoom, 0), MAX_GALLERY_ZOOM))

    def step_gallery_zoom(self, step: int) -> None:
        self.set_gallery_zoom(self._state.settings.gallery_zoom + step)

    def set_plane(self, plane: int) -> None:
        if slide := self._state.slide:
            self._state.plane = min(max(plane, 0), slide.planes - 1)

    def step_plane(self, step: int) -> None:
        self.set_plane(self._state.plane + step)

    def escape(self) -> None:
        """Leave the innermost mode."""
        state = self._state
        if state.drag_tool:
            state.drag_tool = None
        elif state.selected_cell_ids:
            state.selected_cell_ids = set()
        elif state.is_overview_shown or state.tab is not Tab.REVIEW:
            self.show_tab(Tab.REVIEW)
        else:
            state.rulers = []

    def record_view(self, view: Box, magnification: float) -> None:
        slide = self._state.slide
        if slide and slide.mpp_xy and magnification >= MIN_VISITED_MAGNIFICATION:
            visible = view.clip_to(slide.bounds)
            if visible.area:
                x0, y0, x1, y1 = visible.to_window_coordinates(slide.bounds, VISITED_GRID_SIDE, VISITED_GRID_SIDE)
                self._state.visited_mask[int(y0) : math.ceil(y1), int(x0) : math.ceil(x1)] = True

    def _reset(self) -> None:
        state = self._state
        state.selected_cell_ids, state.seen_categories = set(), set()
        state.pinned_cells, state.rulers, state.drag_tool = [], [], None
        state.is_overview_shown = False
