"""A transparent widget over the canvas that takes one drag for the active tool, and displays the rulers."""

from __future__ import annotations

from typing import Any

from qtpy.QtCore import QRectF, Qt
from qtpy.QtGui import QColor, QPainter, QPen
from qtpy.QtWidgets import QWidget

from napari_polargc.ui.canvas.camera import SlideCamera
from napari_polargc.ui.controller import ViewerController
from napari_polargc.ui.gallery.painting import (
    configure_painter,
    paint_ruler,
    to_rectangle,
    to_slide_point,
)
from napari_polargc.ui.state import Drag
from napari_polargc.ui.widgets import ACCENT_COLOR


class DragToolOverlay(QWidget):
    """Drawing needs no napari layer, so no key of a Shapes layer can move or delete what was drawn."""

    def __init__(self, viewer: Any, controller: ViewerController) -> None:
        super().__init__()
        self._viewer, self._controller, self._state = viewer, controller, controller.state
        self._drag: Drag | None = None
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setStyleSheet("background: transparent;")
        self._state.changed.connect(self._render)
        self.hide()

    def paintEvent(self, _event: Any) -> None:
        if not (slide := self._state.slide):
            return
        window, area, tool = SlideCamera(self._viewer, slide).visible_box, QRectF(self.rect()), self._state.drag_tool
        rulers = [] if self._state.are_overlays_hidden else list(self._state.rulers)
        with QPainter(self) as painter:
            configure_painter(painter)
            if self._drag and tool and tool.is_ruler:
                rulers.append(self._drag)
            elif self._drag:
                painter.setPen(QPen(QColor(ACCENT_COLOR), 2))
                painter.drawRect(to_rectangle(self._drag.box, window, area))
            for ruler in rulers:
                paint_ruler(painter, area, window, slide, *ruler)

    def mousePressEvent(self, event: Any) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            point = self._get_slide_point(event)
            self._drag = Drag(point, point)

    def mouseMoveEvent(self, event: Any) -> None:
        if self._drag:
            self._drag = Drag(self._drag.start, self._get_slide_point(event))
            self.update()

    def mouseReleaseEvent(self, event: Any) -> None:
        if self._drag:
            drag, self._drag = Drag(self._drag.start, self._get_slide_point(event)), None
            self._controller.run_command(lambda: self._controller.drawing.finish_drag(drag))

    def _get_slide_point(self, event: Any) -> tuple[float, float]:
        assert self._state.slide
        window = SlideCamera(self._viewer, self._state.slide).visible_box
        return to_slide_point(event.pos(), window, QRectF(self.rect()))

    def _render(self) -> None:
        if not self._state.drag_tool:
            self._drag = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not self._state.drag_tool)
        self.setVisible(bool(self._state.drag_tool or self._state.rulers))
        self.update()
