"""Qt helpers that the views share."""

from __future__ import annotations

import html
from collections.abc import Callable, Sequence
from typing import Any

from qtpy.QtCore import Qt
from qtpy.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMainWindow,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)
from superqt.utils import signals_blocked

ACCENT_COLOR = "#2f9bff"
SPACING_PX = 4
HEADING_STYLE = "font-weight: bold;"
SMALL_TEXT_STYLE = "font-size: 11px;"
PRIMARY_BUTTON_STYLE = "QPushButton:enabled { background: #1a73c8; color: white; font-weight: bold; }"
WARNING_STYLE = "background: #ffe9a8; color: black; padding: 1px 4px;"


def create_label(text: str = "", style: str = "") -> QLabel:
    """Return a word-wrapping label that never interprets `text` as HTML and never widens its layout."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
    label.setStyleSheet(style)
    label.setText(text)
    return label


def create_button(text: str, slot: Callable[..., object], tooltip: str = "") -> QPushButton:
    """Return a button that Tab reaches but a click does not focus, so that Space keeps its meaning on the canvas."""
    button = QPushButton(text)
    button.setToolTip(tooltip)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.clicked.connect(lambda: slot())
    return button


def create_toggle_button(text: str, slot: Callable[..., object], tooltip: str = "") -> QPushButton:
    button = create_button(text, slot, tooltip)
    button.setCheckable(True)
    button.setStyleSheet("QPushButton:checked { background: #1a73c8; color: white; }")
    return button


def create_check_box(text: str, slot: Callable[..., object] | None = None, tooltip: str = "") -> QCheckBox:
    """Return a check box that calls `slot` when the user toggles it, and not on `setChecked`."""
    check_box = QCheckBox(escape_mnemonics(text))
    check_box.setToolTip(tooltip)
    if slot:
        check_box.clicked.connect(lambda: slot())
    return check_box


def create_combo_box(slot: Callable[..., object] | None = None, tooltip: str = "") -> QComboBox:
    """Return a combo box that calls `slot` when its index changes, except through `set_choices`."""
    combo_box = QComboBox()
    combo_box.setToolTip(tooltip)
    combo_box.setMaxVisibleItems(20)
    combo_box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    combo_box.setMinimumContentsLength(6)
    if slot:
        combo_box.currentIndexChanged.connect(lambda: slot())
    return combo_box


def set_choices(combo_box: QComboBox, choices: Sequence[tuple[str, Any]], value: Any) -> None:
    """Show `(text, value)` pairs and select `value`, or nothing if it is absent. No signal is emitted."""
    with signals_blocked(combo_box):
        if [(combo_box.itemText(row), combo_box.itemData(row)) for row in range(combo_box.count())] != list(choices):
            combo_box.clear()
            for text, item_value in choices:
                combo_box.addItem(text, item_value)
        values = [item_value for _, item_value in choices]
        combo_box.setCurrentIndex(values.index(value) if value in values else -1)


def escape_mnemonics(text: str) -> str:
    """Return `text` for a button, tab or menu, where a single `&` would define a shortcut."""
    return text.replace("&", "&&")


def format_tooltip(text: str) -> str:
    """Return `text` for a tooltip, which has no plain-text mode."""
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>" if text else ""


def create_row(*items: Any) -> QBoxLayout:
    """Lay out Qt widgets, magicgui widgets and layouts from left to right; `None` is a stretch."""
    return _add_items(QHBoxLayout(), items)


def create_column(*items: Any) -> QBoxLayout:
    """Lay out Qt widgets, magicgui widgets and layouts from top to bottom; `None` is a stretch."""
    return _add_items(QVBoxLayout(), items)


def create_section(heading: str, *items: Any) -> QBoxLayout:
    """Return a column of `items` under `heading`, with space above it."""
    layout = create_column(create_label(heading, HEADING_STYLE), *items)
    layout.setContentsMargins(0, 3 * SPACING_PX, 0, 0)
    return layout


def wrap_layout(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def create_scroll_area(widget: QWidget, margin_px: int = 2 * SPACING_PX) -> QScrollArea:
    """Return a container that scrolls vertically when `widget` does not fit."""
    scroll_area = QScrollArea()
    scroll_area.setWidgetResizable(True)
    scroll_area.setFrameShape(QScrollArea.Shape.NoFrame)
    scroll_area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    scroll_area.setWidget(widget)
    widget.setContentsMargins(*[margin_px] * 4)
    return scroll_area


def create_clipped_area(label: QLabel, height_px: int) -> QScrollArea:
    """Return a container of fixed height. Without it, each new text of `label` lays out and repaints the whole dock."""
    area = create_scroll_area(label, 0)
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFixedHeight(height_px)
    return area


def clear_layout(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


def find_main_window(widget: QWidget) -> QMainWindow | None:
    """Return the main window that contains `widget`, also when its dock is floating."""
    while widget is not None and not isinstance(widget, QMainWindow):
        widget = widget.parentWidget()
    return widget


def _add_items(layout: QBoxLayout, items: tuple[Any, ...]) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(SPACING_PX)
    for item in items:
        if item is None:
            layout.addStretch()
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(getattr(item, "native", item))
    return layout
