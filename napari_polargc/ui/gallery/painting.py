"""QPainter routines that the gallery, the close-up and the ruler share."""

from __future__ import annotations

import math
from typing import Any

from qtpy.QtCore import QLineF, QPointF, QRectF, Qt
from qtpy.QtGui import QColor, QImage, QPainter, QPen

from napari_polargc.geometry import Box
from napari_polargc.slides import Slide
from napari_polargc.ui.gallery.thumbnail import Thumbnail
from napari_polargc.ui.widgets import ACCENT_COLOR

TOP_LEFT = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft
BOTTOM_LEFT = Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignLeft
LABEL_BACKGROUND = "#96000000"
PLACEHOLDER_COLOR = "#d8d8d8"
RULER_COLOR = "#ffd400"
FONT_SIZE_PX = 12
BOX_PADDING_PX = 3
FRAME_WIDTH_PX = 4


def configure_painter(painter: QPainter) -> None:
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    font = painter.font()
    font.setPixelSize(FONT_SIZE_PX)
    painter.setFont(font)


def to_rectangle(box: Box, window: Box, area: QRectF) -> QRectF:
    """Map `box` from slide pixels to `area`, which displays `window`."""
    mapped = box.to_window_coordinates(window, area.width(), area.height())
    return QRectF(area.x() + mapped.x0, area.y() + mapped.y0, mapped.width, mapped.height)


def to_slide_point(position: Any, window: Box, area: QRectF) -> tuple[float, float]:
    """Map a `QPoint` in `area`, which displays `window`, to slide pixels."""
    return (
        window.x0 + (position.x() - area.x()) / area.width() * window.width,
        window.y0 + (position.y() - area.y()) / area.height() * window.height,
    )


def paint_thumbnail(painter: QPainter, area: QRectF, thumbnail: Thumbnail, image: QImage | None) -> None:
    if image is None:
        painter.fillRect(area, QColor(PLACEHOLDER_COLOR))
    else:
        painter.drawImage(area, image)
    if thumbnail.box_color:
        padding = BOX_PADDING_PX
        outline = to_rectangle(thumbnail.box, thumbnail.request.window, area)
        painter.setPen(QPen(QColor(thumbnail.box_color), 1))
        painter.drawRect(outline.adjusted(-padding, -padding, padding, padding).intersected(area))
    if thumbnail.is_current or thumbnail.is_selected:
        inset = FRAME_WIDTH_PX / 2
        pen = QPen(QColor(ACCENT_COLOR), FRAME_WIDTH_PX)
        pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)  # PyQt6 and PySide6 name the keyword argument differently.
        painter.setPen(pen)
        painter.drawRect(area.adjusted(inset, inset, -inset, -inset))
    caption_color = ACCENT_COLOR if thumbnail.is_current or thumbnail.is_selected else LABEL_BACKGROUND
    paint_label(painter, area, thumbnail.caption, TOP_LEFT, caption_color)
    if thumbnail.badge:
        paint_label(painter, area, thumbnail.badge.text, BOTTOM_LEFT, thumbnail.badge.color)


def paint_label(painter: QPainter, area: QRectF, text: str, alignment: Any, color: str = LABEL_BACKGROUND) -> None:
    """Paint `text` on a background of `color`. Text wider than `area` wraps, so that it is never cut off."""
    if not text:
        return
    flags = alignment | Qt.TextFlag.TextWordWrap
    text_area = area.adjusted(3, 0, -3, 0)
    painter.fillRect(painter.boundingRect(text_area, flags, text).adjusted(-3, 0, 3, 0), QColor(color))
    painter.setPen(QColor("black" if QColor(color).lightnessF() > 0.65 else "white"))
    painter.drawText(text_area, flags, text)


def format_length(slide: Slide, start: tuple[float, float], end: tuple[float, float]) -> str:
    """Return the distance between two points in slide pixels, in µm or mm; in px if the scale is unknown."""
    scale_x, scale_y = slide.mpp_xy or (1, 1)
    length = math.hypot((end[0] - start[0]) * scale_x, (end[1] - start[1]) * scale_y)
    if not slide.mpp_xy:
        return f"{length:.0f} px"
    return f"{length:.1f} µm" if length < 1000 else f"{length / 1000:.2f} mm"


def paint_ruler(
    painter: QPainter, area: QRectF, window: Box, slide: Slide, start: tuple[float, float], end: tuple[float, float]
) -> None:
    """Paint a line between two points in slide pixels, and its length, on `area`, which displays `window`."""
    first, second = (to_rectangle(Box(*point, *point), window, area).topLeft() for point in (start, end))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for color, width in (("black", 3.5), (RULER_COLOR, 1.5)):
        painter.setPen(QPen(QColor(color), width))
        painter.drawLine(QLineF(first, second))
    label_area = QRectF(0, 0, 80, 18)
    label_area.moveTopLeft(max(first, second, key=QPointF.y) + QPointF(4, 4))
    if area.contains(second):
        label_area.moveRight(min(label_area.right(), area.right()))
        label_area.moveBottom(min(label_area.bottom(), area.bottom()))
    paint_label(painter, label_area, format_length(slide, start, end), TOP_LEFT, "black")
