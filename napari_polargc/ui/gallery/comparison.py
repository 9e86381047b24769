"""A strip under the canvas that shows the reference, the pinned cells and the current cell at one scale."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from qtpy.QtCore import QObject, Qt
from qtpy.QtWidgets import QDockWidget, QMainWindow, QWidget

from napari_polargc.review.cells import Cell
from napari_polargc.ui import cell_style
from napari_polargc.ui.controller import ViewerController
from napari_polargc.ui.gallery.thumbnail_loader import ThumbnailLoader
from napari_polargc.ui.gallery.view import GalleryView

VISIBLE_COUNT = 4
"""How many cells fit under the canvas. The wheel scrolls to the others."""


class ComparisonStrip(QObject):
    """A click on a pinned cell unpins it."""

    def __init__(self, controller: ViewerController, loader: ThumbnailLoader, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller, self._state = controller, controller.state
        self._window: QMainWindow | None = None
        self._cells: list[Cell] = []
        self.gallery = GalleryView(loader, None)
        self.gallery.setToolTip("P pins the current cell. Click a pinned cell to unpin it; Shift+P unpins all.")
        self.gallery.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.gallery.thumbnail_clicked.connect(self._unpin_cell)
        self.dock_widget = QDockWidget(parent)
        self.dock_widget.setObjectName("polargc comparison")
        self.dock_widget.setTitleBarWidget(QWidget())
        self.dock_widget.setWidget(self.gallery)
        self.dock_widget.hide()
        self._state.changed.connect(self._render)

    def attach(self, window: QMainWindow) -> None:
        if not self._window:
            self._window = window
            window.setCorner(Qt.Corner.BottomRightCorner, Qt.DockWidgetArea.RightDockWidgetArea)
            window.addDockWidget(Qt.DockWidgetArea.BottomDockWidgetArea, self.dock_widget)

    def _unpin_cell(self, index: int, _modifiers: Any) -> None:
        cell_id = self._cells[index].id
        self._controller.run_command(lambda: self._controller.display.unpin_cell(cell_id))

    def _render(self) -> None:
        state, queue = self._state, self._state.queue
        if not (self._window and queue and (state.pinned_cells or queue.reference_cell)):
            self.dock_widget.hide()
            return
        # The current cell comes before the pins, so that it stays in view however many there are.
        entries = [(queue.reference_cell, "Reference"), (queue.current_cell, "Current")]
        entries += [(cell, "Pinned") for cell in reversed(state.pinned_cells)]
        shown = [(queue.session.cells[cell.id], caption) for cell, caption in entries if cell]
        self._cells = [cell for cell, _ in shown]
        thumbnails = [cell_style.create_thumbnail(state, cell, caption) for cell, caption in shown]
        self.gallery.set_thumbnails([replace(each, is_current=False, is_selected=False) for each in thumbnails])
        if self.dock_widget.isHidden():
            self.gallery.setFixedHeight(self._window.centralWidget().width() // VISIBLE_COUNT)
        self.dock_widget.show()
