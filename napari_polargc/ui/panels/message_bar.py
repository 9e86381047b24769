"""The bottom of the dock: the last command's message, or else the model's notice."""

from __future__ import annotations

from qtpy.QtWidgets import QWidget

from napari_polargc.review.formatting import RESEARCH_USE_NOTICE
from napari_polargc.ui.state import ViewerState
from napari_polargc.ui.widgets import SMALL_TEXT_STYLE, WARNING_STYLE, create_label, create_row, format_tooltip

HEIGHT_PX = 30


class MessageBar(QWidget):
    """Its height is fixed, so that a message moves no control. The tooltip has the whole text."""

    def __init__(self, state: ViewerState) -> None:
        super().__init__()
        self._state = state
        self.message_label = create_label(style=WARNING_STYLE + SMALL_TEXT_STYLE)
        self.notice_label = create_label(style=SMALL_TEXT_STYLE)
        self.setLayout(create_row(self.message_label, self.notice_label))
        self.setFixedHeight(HEIGHT_PX)
        state.message_posted.connect(self._show_message)
        state.case_opened.connect(self._render_notice)
        self._show_message("")

    def _show_message(self, text: str) -> None:
        self.message_label.setText(text)
        self.message_label.setToolTip(format_tooltip(text))
        self.message_label.setVisible(bool(text))
        self.notice_label.setVisible(not text)

    def _render_notice(self) -> None:
        text = f"{RESEARCH_USE_NOTICE} {self._state.card.notice}".strip()
        self.notice_label.setText(text)
        self.notice_label.setToolTip(format_tooltip(text))
