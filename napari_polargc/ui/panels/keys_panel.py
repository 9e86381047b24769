"""The list of all keys."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from qtpy.QtGui import QKeySequence
from qtpy.QtWidgets import QFormLayout, QLabel, QWidget

from napari_polargc.ui.keymap import KeyBinding
from napari_polargc.ui.state import ViewerState
from napari_polargc.ui.widgets import HEADING_STYLE, clear_layout, create_column, create_label, create_row, wrap_layout


class KeysPanel(QWidget):
    def __init__(self, state: ViewerState, bindings: Mapping[str, Sequence[KeyBinding]]) -> None:
        super().__init__()
        self._state, self._verdict_column = state, create_column()
        sections = [
            _create_section(heading, [(_format_keys(binding.keys), binding.description) for binding in section])
            for heading, section in bindings.items()
        ]
        layout = create_row(
            create_column(self._verdict_column, None),
            create_column(*sections[:2], None),
            create_column(*sections[2:], None),
        )
        for index, stretch in enumerate((2, 3, 3)):
            layout.setStretch(index, stretch)
        self.setLayout(layout)
        state.case_opened.connect(self._render)

    def _render(self) -> None:
        clear_layout(self._verdict_column)
        if queue := self._state.queue:
            options = queue.session.task.get_all_verdict_options(queue.category)
            rows = sorted((option.key, option.text) for option in options if option.key)
            self._verdict_column.addWidget(_create_section("Verdicts", rows))


def _format_keys(keys: Sequence[str]) -> str:
    names = [QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) for key in keys]
    return ("\n" if keys[0].startswith("Ctrl") else "  ").join(names)


def _create_section(heading: str, rows: Sequence[tuple[str, str]]) -> QWidget:
    layout = QFormLayout()
    layout.setVerticalSpacing(3)
    layout.addRow(create_label(heading, "font-weight: bold; font-size: 14px;"))
    for keys, description in rows:
        key_label = QLabel(keys)
        key_label.setStyleSheet(HEADING_STYLE)
        layout.addRow(key_label, create_label(description))
    return wrap_layout(layout)
