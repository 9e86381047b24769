"""The tables and the plot of the Retrain tab."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from qtpy.QtCore import QPointF, QSize, Qt
from qtpy.QtGui import QColor, QIcon, QImage, QPainter, QPen, QPixmap, QPolygonF
from qtpy.QtWidgets import QHeaderView, QListWidget, QListWidgetItem, QTableWidget, QTableWidgetItem, QWidget

from napari_polargc.review.case_summary import CaseSummary
from napari_polargc.training.results import RankChange
from napari_polargc.ui.widgets import ACCENT_COLOR, create_combo_box, format_tooltip, set_choices

TRAIN_ROLE, TEST_ROLE, UNUSED_ROLE = "Train", "Test", "Omit"
ROLE_COLUMN = 3
PLOT_HEIGHT_PX, PLOT_FILL_FRACTION, PLOT_SMOOTHING_FRACTION = 90, 0.85, 0.04
THUMBNAIL_PX, THUMBNAIL_CELL_SIZE_PX = 80, (96, 124)


class SlideTable(QTableWidget):
    """The reviewed slides, each with its role in the next run."""

    def __init__(self) -> None:
        super().__init__(0, ROLE_COLUMN + 1)
        self._paths: list[Path] = []
        self.setHorizontalHeaderLabels(["Slide", "Judged", "Accepted", "Use"])
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.verticalHeader().hide()
        for column in (0, 2):
            self.horizontalHeader().setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)

    def show_cases(self, summaries: Sequence[CaseSummary]) -> None:
        """Replace the rows. A slide that was listed before keeps its role."""
        roles = self._get_roles()
        self._paths = [summary.slide_path for summary in summaries]
        self.setRowCount(len(summaries))
        for row, summary in enumerate(summaries):
            findings = ", ".join(f"{count} {name}" for name, count in summary.findings.items())
            texts = (summary.slide_path.name, str(summary.judged_count), findings)
            for column, (text, tooltip) in enumerate(zip(texts, (str(summary.slide_path), "", findings), strict=True)):
                self.setItem(row, column, item := QTableWidgetItem(text))
                item.setToolTip(format_tooltip(tooltip))
            combo_box = create_combo_box(
                tooltip="A test slide is not trained on; it compares the old and the new model"
            )
            choices = [(role, role) for role in (TRAIN_ROLE, TEST_ROLE, UNUSED_ROLE)]
            set_choices(combo_box, choices, roles.get(summary.slide_path, TRAIN_ROLE))
            self.setCellWidget(row, ROLE_COLUMN, combo_box)

    def get_paths(self, role: str) -> tuple[Path, ...]:
        return tuple(path for path, slide_role in self._get_roles().items() if slide_role == role)

    def _get_roles(self) -> dict[Path, str]:
        return {path: self.cellWidget(row, ROLE_COLUMN).currentData() for row, path in enumerate(self._paths)}


class RankChangeList(QListWidget):
    """Thumbnails of the held-out cells whose rank changed most."""

    def __init__(self) -> None:
        super().__init__()
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setWrapping(False)
        self.setIconSize(QSize(THUMBNAIL_PX, THUMBNAIL_PX))
        self.setGridSize(QSize(*THUMBNAIL_CELL_SIZE_PX))
        self.setFixedHeight(THUMBNAIL_CELL_SIZE_PX[1] + self.horizontalScrollBar().sizeHint().height())
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.hide()

    def show_changes(self, changes: Sequence[RankChange]) -> None:
        self.clear()
        for change in changes:
            symbol = "✓" if change.is_improvement else "✕"
            item = QListWidgetItem(f"{change.verdict}\n{change.old_rank} → {change.new_rank} {symbol}")
            if (pixels := change.thumbnail) is not None:
                height, width = pixels.shape[:2]
                image = QImage(pixels.tobytes(), width, height, 3 * width, QImage.Format.Format_RGB888)
                item.setIcon(QIcon(QPixmap.fromImage(image.copy())))
            x, y = change.box.center
            tooltip = f"{change.slide_path.name} at {x:.0f}, {y:.0f}: rank among the judged cells of {change.category}"
            item.setToolTip(format_tooltip(tooltip))
            self.addItem(item)
        self.setVisible(bool(changes))


class LossPlot(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._points: list[tuple[float, float]] = []
        self.setMinimumHeight(PLOT_HEIGHT_PX)
        self.hide()

    def add_point(self, fraction: float, loss: float) -> None:
        """Append the `loss` at `fraction`, 0 to 1, of a network's run. A lower `fraction` starts a new curve."""
        if self._points and self._points[-1][0] > fraction:
            self._points = []
        self._points.append((fraction, loss))
        self.show()
        self.update()

    def paintEvent(self, _event: Any) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(128, 128, 128, 40))
            if len(self._points) < 2:
                return
            fractions, losses = np.array(self._points).T
            kernel = np.ones(1 + int(len(losses) * PLOT_SMOOTHING_FRACTION))
            smoothed = np.convolve(losses, kernel / len(kernel), "valid")
            xs = fractions[len(kernel) - 1 :] * self.width()
            ys = self.height() * (1 - PLOT_FILL_FRACTION * smoothed / smoothed.max())
            painter.drawText(6, 14, f"loss {smoothed[-1]:.3f} (highest {smoothed.max():.3f})")
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(ACCENT_COLOR), 2))
            painter.drawPolyline(QPolygonF([QPointF(x, y) for x, y in zip(xs, ys, strict=True)]))
