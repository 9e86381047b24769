"""A small image of the slide with the current view, the regions already viewed and the gallery's cells."""

from __future__ import annotations

from typing import Any

import numpy as np
from qtpy.QtCore import QRectF, Qt
from qtpy.QtGui import QColor, QImage, QPainter, QPen
from qtpy.QtWidgets import QWidget

from napari_polargc.geometry import Box
from napari_polargc.ui import cell_style
from napari_polargc.ui.canvas.camera import SlideCamera
from napari_polargc.ui.gallery.painting import PLACEHOLDER_COLOR, to_rectangle, to_slide_point
from napari_polargc.ui.gallery.thumbnail import ImageRequest
from napari_polargc.ui.gallery.thumbnail_loader import ThumbnailLoader
from napari_polargc.ui.state import ViewerState
from napari_polargc.ui.widgets import ACCENT_COLOR

VISITED_ARGB = 0x8000A651
MARKER_RADIUS_PX = 1.5
IMAGE_SIDE_PX = 256


class Navigator(QWidget):
    def __init__(self, viewer: Any, state: ViewerState, loader: ThumbnailLoader) -> None:
        super().__init__()
        self._viewer, self._state, self._loader = viewer, state, loader
        self._request: ImageRequest | None = None
        self._side_px = IMAGE_SIDE_PX
        self.setToolTip("Blue: the current view. Green: viewed at 10× or more. Click to go there.")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.hide()
        state.case_opened.connect(self._render_slide)
        state.changed.connect(self._render)
        loader.image_loaded.connect(self._on_image_loaded)

    def set_long_side(self, side_px: int) -> None:
        self._side_px = side_px
        if self._request:
            self.setFixedSize(*_fit_size(self._request.window, side_px))

    def paintEvent(self, _event: Any) -> None:
        state = self._state
        if not (self._request and state.slide):
            return
        area, window = QRectF(self.rect()), self._request.window
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(area, QColor(PLACEHOLDER_COLOR))
            if image := self._loader.request_image(self._request):
                painter.drawImage(area, image)
            pixels = (state.visited_mask * np.uint32(VISITED_ARGB)).tobytes()
            painter.drawImage(area, QImage(pixels, *state.visited_mask.shape[::-1], QImage.Format.Format_ARGB32))
            painter.setPen(Qt.PenStyle.NoPen)
            for cell in state.queue.page if state.queue else ():
                painter.setBrush(QColor(cell_style.get_color(state, cell)))
                painter.drawEllipse(to_rectangle(cell.box, window, area).center(), MARKER_RADIUS_PX, MARKER_RADIUS_PX)
            view = to_rectangle(SlideCamera(self._viewer, state.slide).visible_box, window, area)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(QColor(ACCENT_COLOR), 1))
            x, y = view.center().x(), view.center().y()
            for line in ((0, y, view.left(), y), (view.right(), y, area.right(), y)):
                painter.drawLine(*map(round, line))
            for line in ((x, 0, x, view.top()), (x, view.bottom(), x, area.bottom())):
                painter.drawLine(*map(round, line))
            painter.drawRect(view)
            painter.setPen(QColor("#414851"))
            painter.drawRect(area.adjusted(0, 0, -1, -1))

    def mousePressEvent(self, event: Any) -> None:
        if self._request and self.rect().contains(event.pos()):
            center = to_slide_point(event.pos(), self._request.window, QRectF(self.rect()))
            SlideCamera(self._viewer, self._request.slide).set_center(center)

    def mouseMoveEvent(self, event: Any) -> None:
        self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: Any) -> None:
        event.accept()  # The canvas underneath must not receive a release without its press.

    def _render_slide(self) -> None:
        slide = self._state.slide
        self._request = ImageRequest(slide, slide.bounds, _fit_size(slide.bounds, IMAGE_SIDE_PX)) if slide else None
        self.set_long_side(self._side_px)

    def _render(self) -> None:
        self.setVisible(bool(self._request) and not self._state.are_overlays_hidden)
        self.update()

    def _on_image_loaded(self, request: ImageRequest) -> None:
        if request == self._request:
            self.update()


def _fit_size(box: Box, long_side_px: int) -> tuple[int, int]:
    scale = long_side_px / box.long_side
    return max(1, round(box.width * scale)), max(1, round(box.height * scale))
