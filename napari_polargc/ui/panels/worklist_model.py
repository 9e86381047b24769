"""The case summaries as a Qt table model."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from qtpy.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt
from qtpy.QtGui import QColor, QFont

from napari_polargc.review.case_summary import CaseSummary
from napari_polargc.sign_out import INTERPRETATIONS
from napari_polargc.tasks import TASKS
from napari_polargc.ui.state import ViewerState
from napari_polargc.ui.widgets import format_tooltip

STATUS_ORDER = ("in_review", "screened", "unscreened", "signed_out")
ERROR_COLOR = "#ff7b6b"


class Column(NamedTuple):
    title: str
    width_px: int
    get_text: Callable[[CaseSummary], str]
    get_sort_key: Callable[[CaseSummary], Any]
    is_descending: bool = False
    """The direction of the first click, which puts the most relevant case first."""


class WorklistModel(QAbstractTableModel):
    def __init__(self, state: ViewerState, parent: QObject) -> None:
        super().__init__(parent)
        self._state = state
        self.summaries: list[CaseSummary] = []
        self.columns: list[Column] = []

    def reload(self) -> None:
        self.beginResetModel()
        self.summaries = self._state.case_summaries
        self.columns = self._create_columns()
        self.endResetModel()

    def rowCount(self, _parent: QModelIndex | None = None) -> int:
        return len(self.summaries)

    def columnCount(self, _parent: QModelIndex | None = None) -> int:
        return len(self.columns)

    def headerData(self, section: int, orientation: Any, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        is_title = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return self.columns[section].title if is_title else None

    def data(self, index: QModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        summary, column, slide = self.summaries[index.row()], self.columns[index.column()], self._state.slide
        if role == Qt.ItemDataRole.DisplayRole:
            return column.get_text(summary)
        if role == Qt.ItemDataRole.ToolTipRole:
            return format_tooltip(summary.error or column.get_text(summary))
        if role == Qt.ItemDataRole.ForegroundRole and summary.error:
            return QColor(ERROR_COLOR)
        if role == Qt.ItemDataRole.FontRole and slide and slide.path == summary.slide_path:
            font = QFont()
            font.setBold(True)
            return font
        return None

    def _create_columns(self) -> list[Column]:
        """Return the columns. Those of a category or a score exist only if some case has a value for them."""
        columns = [
            Column("Slide", 124, lambda each: each.slide_path.name, lambda each: each.slide_path.name.casefold()),
            Column(
                "Status", 100, self._format_status, lambda each: (bool(each.error), STATUS_ORDER.index(each.status))
            ),
        ]
        names = {name for summary in self.summaries for name in summary.categories}
        for category in (category for task in TASKS.values() for category in task.categories if category.name in names):
            get_count, get_score = (
                partial(_get_category_value, category.name, field) for field in ("count", "top_score")
            )
            columns.append(
                Column(f"{category.title}\ncount", 0, partial(_format_value, get_count, ",.0f"), get_count, True)
            )
            columns.append(Column("\ntop", 0, partial(_format_value, get_score, ".2f"), get_score, True))
        if any(summary.hemosiderin_score is not None for summary in self.summaries):
            columns.append(Column("Score", 0, partial(_format_value, _get_score, ".0f"), _get_score, True))
        return [
            *columns,
            Column("Result", 68, lambda each: each.interpretation or each.adequacy or "", _rank_interpretation, True),
            Column(
                "Findings", 100, _format_findings, lambda each: (each.abnormal_count, sum(each.findings.values())), True
            ),
        ]

    def _format_status(self, summary: CaseSummary) -> str:
        if summary.error:
            return f"failed: {summary.error}"
        state = self._state
        for scan in (state.scan, state.worklist.scan if state.worklist else None):
            if scan and scan.session.slide.path == summary.slide_path:
                return f"screening, {math.floor(100 * scan.progress)}%"
        parts = ["amended" if summary.amendment_count else summary.status.replace("_", " ")]
        parts += ["changed since"] * summary.has_changes_since_sign_out
        if 0 < summary.coverage < 1:
            parts.insert(0, f"{math.floor(100 * summary.coverage)}% only")
        return ", ".join(parts)


def _get_category_value(name: str, field: str, summary: CaseSummary) -> float:
    """Return -1 for a missing value, which sorts below every count and score."""
    value = getattr(summary.categories[name], field) if name in summary.categories else None
    return -1 if value is None else float(value)


def _get_score(summary: CaseSummary) -> float:
    return -1 if summary.hemosiderin_score is None else summary.hemosiderin_score


def _format_value(get_value: Callable[[CaseSummary], float], format_spec: str, summary: CaseSummary) -> str:
    return "" if (value := get_value(summary)) < 0 else format(value, format_spec)


def _rank_interpretation(summary: CaseSummary) -> int:
    names = (summary.interpretation or "").split(", ")
    return max((INTERPRETATIONS.index(name) for name in names if name in INTERPRETATIONS), default=-1)


def _format_findings(summary: CaseSummary) -> str:
    """Return the counts with the abnormal classes first, because the column may be too narrow for all."""
    abnormal_names = {each.name for task in TASKS.values() for each in task.classes if each.is_abnormal}
    findings = sorted(summary.findings.items(), key=lambda item: item[0] not in abnormal_names)
    counts = {**dict(findings), "disputed": summary.disputed_count}
    return ", ".join(f"{name} {count}" for name, count in counts.items() if count)
