"""The full-window overview: one row of large thumbnails for each category."""

from __future__ import annotations

from functools import partial
from typing import Any

from qtpy.QtCore import QEvent, Qt
from qtpy.QtWidgets import QLabel, QMainWindow, QWidget

from napari_polargc.review.cells import Cell
from napari_polargc.review.formatting import format_coverage
from napari_polargc.review.queue import PAGE_SIZE
from napari_polargc.ui import cell_style
from napari_polargc.ui.controller import ViewerController
from napari_polargc.ui.gallery.thumbnail_loader import ThumbnailLoader
from napari_polargc.ui.gallery.view import GalleryView, create_selection_command
from napari_polargc.ui.keymap import format_verdict_keys
from napari_polargc.ui.widgets import (
    ACCENT_COLOR,
    SMALL_TEXT_STYLE,
    WARNING_STYLE,
    clear_layout,
    create_button,
    create_column,
    create_label,
    create_row,
    wrap_layout,
)

TITLE_WIDTH_PX = 104
HEADER_HEIGHT_PX = 30


class Overview(QWidget):
    """It covers the main window between the menu bar and the status bar. All review keys keep working."""

    def __init__(self, controller: ViewerController, loader: ThumbnailLoader, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller, self._state, self._loader = controller, controller.state, loader
        self.galleries: dict[str, GalleryView] = {}
        self._cells: dict[str, list[Cell]] = {}
        self.titles: dict[str, QLabel] = {}
        self._rows, self._help, self._message = (
            create_column(),
            create_label(style=SMALL_TEXT_STYLE),
            create_label(style=WARNING_STYLE + SMALL_TEXT_STYLE),
        )
        for label in (self._help, self._message):
            label.setFixedHeight(HEADER_HEIGHT_PX)
        close_button = create_button("Back to the slide (O)", controller.bind(controller.display.toggle_overview))
        header = create_row(self._help, self._message, close_button)
        header.setStretch(0, 1)
        header.setStretch(1, 1)
        self.setLayout(create_column(header, self._rows))
        self.layout().setStretch(1, 1)
        self.layout().setContentsMargins(4, 2, 4, 0)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.hide()
        self._state.case_opened.connect(self._build_rows)
        self._state.changed.connect(self._render)
        self._state.message_posted.connect(self._show_message)

    def attach(self, window: QMainWindow) -> None:
        if self.parentWidget() is not window:
            self.setParent(window)
            window.installEventFilter(self)

    def eventFilter(self, _window: QWidget, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.isVisible():
            self._cover_window()
        return False

    def _cover_window(self) -> None:
        window = self.parentWidget()
        bars = (window.menuBar(), window.statusBar())
        top, bottom = (bar.height() if bar.isVisible() else 0 for bar in bars)
        self.setGeometry(window.rect().adjusted(0, top, 0, -bottom))

    def _build_rows(self) -> None:
        clear_layout(self._rows)
        self.galleries, self.titles = {}, {}
        names = self._state.session.category_names if self._state.session else ()
        for name in names:
            gallery = self.galleries[name] = GalleryView(self._loader, PAGE_SIZE if len(names) == 1 else None)
            gallery.thumbnail_clicked.connect(partial(self._select_cell, name))
            title = self.titles[name] = create_label()
            title.setFixedWidth(TITLE_WIDTH_PX)
            title.setSizePolicy(QLabel().sizePolicy())
            self._rows.addWidget(wrap_layout(create_row(title, gallery)), 1)

    def _select_cell(self, category: str, index: int, modifiers: Any) -> None:
        review, queue = self._controller.review, self._state.queue
        if queue and category != queue.category:
            self._controller.run_command(partial(review.show_cell, category, self._cells[category][index]))
        else:
            self._controller.run_command(create_selection_command(review, index, modifiers))

    def _show_message(self, text: str) -> None:
        self._message.setText(text)
        self._message.setVisible(bool(text))
        self._help.setVisible(not text)

    def _render(self) -> None:
        state, queue = self._state, self._state.queue
        if not (queue and state.is_overview_shown):
            self.hide()
            return
        counts = self._controller.review.get_category_counts()
        coverage = f"{queue.session.slide.path.name}: {format_coverage(queue.session)}"
        self._help.setText(f"{coverage}\n↑↓ category · ←→ cell · {format_verdict_keys(state)}")
        for name, gallery in self.galleries.items():
            cells = self._cells[name] = queue.get_category_page(name)
            captions = [cell_style.get_prediction(state, cell, name) for cell in cells]
            gallery.set_thumbnails(
                [
                    cell_style.create_thumbnail(state, cell, caption, name)
                    for cell, caption in zip(cells, captions, strict=True)
                ]
            )
            count = f"\n{counts[name]:,} likely" if counts else ""
            self.titles[name].setText(f"{queue.session.task.get_category(name).title}{count}")
            border_color = ACCENT_COLOR if name == queue.category else "transparent"
            style = f"font-weight: bold; border-left: 4px solid {border_color}; border-radius: 0;"
            if style != self.titles[name].styleSheet():
                self.titles[name].setStyleSheet(style)
        if not self.isVisible():
            self._cover_window()
            self.show()
            self.raise_()
            self.setFocus()
