"""The large image of the current cell. Dragging on it measures, and the wheel changes the focal plane."""

from __future__ import annotations

from typing import Any

from qtpy.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from qtpy.QtGui import QColor, QImage, QPainter, QPen
from qtpy.QtWidgets import QWidget

from napari_polargc.ui.gallery.painting import (
    LABEL_BACKGROUND,
    RULER_COLOR,
    configure_painter,
    paint_label,
    paint_ruler,
    paint_thumbnail,
    to_slide_point,
)
from napari_polargc.ui.gallery.thumbnail import Arrow, Thumbnail

COMPASS_RADIUS_PX = 17
ARROWHEAD_PX = 6
SCALE_BAR_LENGTHS_UM = (5, 10, 20, 50, 100, 200, 500, 1000)
MAX_SCALE_BAR_FRACTION = 0.3
WHEEL_STEP = 120
"""The `angleDelta` of one notch. Touchpads send fractions of it."""


class CloseupView(QWidget):
    focus_stepped = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.thumbnail: Thumbnail | None = None
        self.ruler: tuple[tuple[float, float], tuple[float, float]] | None = None
        """The end points of the measurement, in slide pixels."""
        self._image: QImage | None = None
        self._wheel_delta = 0
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setToolTip("Drag to measure. In a z-stack, the wheel changes the focal plane.")

    def set_thumbnail(self, thumbnail: Thumbnail | None, image: QImage | None = None) -> None:
        if thumbnail == self.thumbnail:
            return
        if not (thumbnail and self.thumbnail and thumbnail.request.window == self.thumbnail.request.window):
            self.ruler = None
        self.thumbnail, self._image = thumbnail, image
        self.update()

    def paintEvent(self, _event: Any) -> None:
        with QPainter(self) as painter:
            configure_painter(painter)
            area = QRectF(self.rect())
            if not (thumbnail := self.thumbnail):
                painter.fillRect(area, QColor(128, 128, 128, 40))
                return
            slide, window = thumbnail.request.slide, thumbnail.request.window
            paint_thumbnail(painter, area, thumbnail, self._image)
            if slide.mpp_xy:
                _paint_scale_bar(painter, area, slide.get_long_side_um(window))
            if thumbnail.arrow:
                _paint_compass(painter, area, thumbnail.arrow)
            if self.ruler:
                paint_ruler(painter, area, window, slide, *self.ruler)

    def mousePressEvent(self, event: Any) -> None:
        self._drag_start = event.pos()
        self.ruler = None
        self.update()

    def mouseMoveEvent(self, event: Any) -> None:
        if self.thumbnail:
            window, area = self.thumbnail.request.window, QRectF(self.rect())
            self.ruler = to_slide_point(self._drag_start, window, area), to_slide_point(event.pos(), window, area)
            self.update()

    def wheelEvent(self, event: Any) -> None:
        self._wheel_delta += event.angleDelta().y()
        if step_count := int(self._wheel_delta / WHEEL_STEP):
            self._wheel_delta -= step_count * WHEEL_STEP
            self.focus_stepped.emit(step_count)


def _paint_scale_bar(painter: QPainter, area: QRectF, window_um: float) -> None:
    fitting = [length for length in SCALE_BAR_LENGTHS_UM if length <= MAX_SCALE_BAR_FRACTION * window_um]
    length_um = max(fitting, default=SCALE_BAR_LENGTHS_UM[0])
    length_px = length_um / window_um * area.width()
    painter.fillRect(QRectF(area.right() - 4 - length_px, area.bottom() - 7, length_px, 3), QColor("black"))
    alignment = Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignRight
    paint_label(painter, area.adjusted(0, 0, -4, -9), f"{length_um} µm", alignment)


def _paint_compass(painter: QPainter, area: QRectF, arrow: Arrow) -> None:
    """Paint the orientation in a corner, where it cannot cover the nucleus."""
    center = area.topRight() + QPointF(-COMPASS_RADIUS_PX - 2, COMPASS_RADIUS_PX + 2)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(LABEL_BACKGROUND))
    painter.drawEllipse(center, COMPASS_RADIUS_PX, COMPASS_RADIUS_PX)
    # QLineF measures angles counterclockwise, the image clockwise.
    half = QLineF.fromPolar((0.3 + 0.55 * arrow.strength) * COMPASS_RADIUS_PX, -arrow.angle_deg).p2()
    painter.setPen(QPen(QColor(RULER_COLOR), 2))
    painter.drawLine(center - half, center + half)
    for offset_deg in (150, -150):
        painter.drawLine(QLineF.fromPolar(ARROWHEAD_PX, offset_deg - arrow.angle_deg).translated(center + half))
