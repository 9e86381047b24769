"""A bar chart of the number of cells of each grade."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from qtpy.QtCore import QRectF, Qt
from qtpy.QtGui import QColor, QPainter
from qtpy.QtWidgets import QWidget

LINE_HEIGHT_PX = 13
BAR_GAP_PX = 3


class Bar(NamedTuple):
    name: str
    value: int
    color: str


class Histogram(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.bars: list[Bar] = []
        self.hide()

    def set_bars(self, bars: Sequence[Bar]) -> None:
        if list(bars) != self.bars:
            self.bars = list(bars)
            self.setVisible(bool(bars))
            self.update()

    def paintEvent(self, _event: Any) -> None:
        with QPainter(self) as painter:
            font = painter.font()
            font.setPixelSize(11)
            painter.setFont(font)
            for index, bar in enumerate(self.bars):
                width, baseline = self.width() / len(self.bars), self.height() - 2 * LINE_HEIGHT_PX
                height = baseline * bar.value / max(1, *(other.value for other in self.bars))
                area = QRectF(index * width, baseline - height, width, height)
                painter.fillRect(area.adjusted(BAR_GAP_PX, -1, -BAR_GAP_PX, 0), QColor(bar.color))
                text_area = QRectF(index * width, baseline, width, 2 * LINE_HEIGHT_PX)
                painter.drawText(text_area, Qt.AlignmentFlag.AlignCenter, f"{bar.name}\n{bar.value:,}")
