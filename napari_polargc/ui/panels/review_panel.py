"""The Review tab: the categories, the gallery and the current cell."""

from __future__ import annotations

from typing import Any

from qtpy.QtCore import Qt
from qtpy.QtWidgets import QPushButton, QTabBar, QWidget
from superqt.utils import qdebounced, signals_blocked

from napari_polargc.review.agreement import compute_agreement
from napari_polargc.review.formatting import format_verdict_counts
from napari_polargc.review.queue import PAGE_SIZE, ReviewQueue
from napari_polargc.ui import cell_style
from napari_polargc.ui.canvas.canvas_view import CanvasView
from napari_polargc.ui.controller import ViewerController
from napari_polargc.ui.gallery.thumbnail import ImageRequest
from napari_polargc.ui.gallery.thumbnail_loader import ThumbnailLoader
from napari_polargc.ui.gallery.view import GalleryView, create_selection_command
from napari_polargc.ui.panels.cell_panel import CellPanel
from napari_polargc.ui.panels.histogram import Bar, Histogram
from napari_polargc.ui.panels.order_panel import OrderPanel
from napari_polargc.ui.state import Tab
from napari_polargc.ui.widgets import (
    SMALL_TEXT_STYLE,
    create_button,
    create_clipped_area,
    create_column,
    create_label,
    create_row,
    escape_mnemonics,
)

PREFETCH_CELL_COUNT = 3
PREFETCH_DELAY_MS = 80
"""Prefetching starts once the current cell is on the screen."""
CELL_PANEL_WIDTH_FRACTION = 0.3
CELL_PANEL_HEIGHT_FRACTION = 0.51
MIN_CELL_PANEL_PX = 220
MIN_HEIGHT_PX = 440
SUMMARY_LINE_PX = 15


class ReviewPanel(QWidget):
    def __init__(self, controller: ViewerController, loader: ThumbnailLoader, canvas_view: CanvasView) -> None:
        super().__init__()
        self._controller, self._state, self._loader, self._canvas_view = (
            controller,
            controller.state,
            loader,
            canvas_view,
        )
        self._prefetched_views: list[ImageRequest] = []
        self.category_bar = QTabBar()
        self.category_bar.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.category_bar.setExpanding(False)
        self.category_bar.setDrawBase(False)
        self.category_bar.setStyleSheet("QTabBar { background: transparent; }")
        self.category_bar.setToolTip("↑ and ↓ change the category. The number counts the model’s likely cells.")
        self.gallery, self.cell_panel = GalleryView(loader, PAGE_SIZE), CellPanel(controller, loader)
        self.order_panel, self.histogram = OrderPanel(controller), Histogram()
        self.summary_label = create_label(style=SMALL_TEXT_STYLE)
        self.summary_label.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._summary_area = create_clipped_area(self.summary_label, 2 * SUMMARY_LINE_PX)
        self.overview_button = create_button("Overview (O)", controller.bind(controller.display.toggle_overview))
        header = create_row(self.category_bar, self.overview_button)
        header.setStretch(0, 1)
        gallery_column = create_column(header, self.gallery, self.order_panel)
        gallery_column.setStretchFactor(self.gallery, 1)
        self.setLayout(
            create_column(create_row(gallery_column, self.cell_panel), create_row(self._summary_area, self.histogram))
        )
        self.layout().setStretch(0, 1)
        # The close-up grows with this panel, so the layout's own minimum would push the window off the screen.
        self.setMinimumHeight(MIN_HEIGHT_PX)
        self._schedule_prefetch = qdebounced(self._prefetch, PREFETCH_DELAY_MS, parent=self)
        self.category_bar.currentChanged.connect(controller.bind(self._select_category))
        self.gallery.thumbnail_clicked.connect(self._select_cell)
        self.cell_panel.note_edit.returnPressed.connect(self.gallery.setFocus)
        self._state.case_opened.connect(self._build_categories)
        self._state.changed.connect(self._render)

    @property
    def verdict_buttons(self) -> list[QPushButton]:
        return self.cell_panel.verdict_buttons

    def focus_first_field(self) -> None:
        self.gallery.setFocus()

    def resizeEvent(self, _event: Any) -> None:
        self._resize_cell_panel()

    def _resize_cell_panel(self) -> None:
        height_px = CELL_PANEL_HEIGHT_FRACTION * self.height() - self._summary_area.minimumHeight()
        side_px = min(CELL_PANEL_WIDTH_FRACTION * self.width(), height_px)
        self.cell_panel.set_side(max(MIN_CELL_PANEL_PX, round(side_px)))
        self.histogram.setFixedWidth(self.cell_panel.width())

    def _select_category(self) -> None:
        self._controller.review.set_category(self.category_bar.tabData(self.category_bar.currentIndex()))

    def _select_cell(self, index: int, modifiers: Any) -> None:
        self._controller.run_command(create_selection_command(self._controller.review, index, modifiers))

    def _build_categories(self) -> None:
        session = self._state.session
        with signals_blocked(self.category_bar):
            while self.category_bar.count():
                self.category_bar.removeTab(0)
            for name in session.category_names if session else ():
                self.category_bar.setTabData(self.category_bar.addTab(""), name)
        # A fixed height, so that no control moves when the text grows.
        self._summary_area.setFixedHeight(SUMMARY_LINE_PX * (5 if session and session.task.is_graded else 2))
        self._resize_cell_panel()

    def _render(self) -> None:
        state, queue = self._state, self._state.queue
        self.cell_panel.render_state()
        self.gallery.set_zoom(state.settings.gallery_zoom)
        if not queue:
            self.gallery.set_thumbnails([])
            self.order_panel.render_state(0)
            self.summary_label.clear()
            self.histogram.set_bars([])
        elif state.tab is Tab.REVIEW:
            ranked_cells = enumerate(queue.page, queue.page_start + 1)
            self.gallery.set_thumbnails(
                [cell_style.create_thumbnail(state, cell, str(rank)) for rank, cell in ranked_cells]
            )
            self.order_panel.render_state(queue.verdict_index.count_verdicts()["disputed"])
            self._render_categories(queue)
            self._render_summary(queue)
            self._schedule_prefetch()

    def _render_categories(self, queue: ReviewQueue) -> None:
        counts = self._controller.review.get_category_counts()
        with signals_blocked(self.category_bar):
            for index, name in enumerate(queue.session.category_names):
                title = escape_mnemonics(queue.session.task.get_category(name).title)
                text = f"{title} ({counts[name]:,})" if name in counts else title
                if text != self.category_bar.tabText(index):
                    self.category_bar.setTabText(index, text)
                if name == queue.category:
                    self.category_bar.setCurrentIndex(index)

    def _render_summary(self, queue: ReviewQueue) -> None:
        task, summary = queue.session.task, queue.get_summary()
        lines = [*summary.lines, format_verdict_counts(queue.verdict_index, task)]
        if queue.filter.verdict == "disputed" and not queue.is_blind:
            lines = [compute_agreement(queue.session).text, lines[-1]]
        self.summary_label.setText("\n".join(filter(None, lines)))
        grades = enumerate(summary.histogram.items())
        self.histogram.set_bars(
            [Bar(f"grade {name}", count, task.get_detection_color(i)) for i, (name, count) in grades]
        )

    def _prefetch(self) -> None:
        """Read what the next key can display: the next cells, the next page and the other categories."""
        state, queue, camera = self._state, self._state.queue, self._canvas_view.camera
        if not (queue and camera):
            return
        start = 0 if queue.current_index is None else queue.current_index + 1
        next_cells = (queue.page + queue.next_page)[start : start + PREFETCH_CELL_COUNT]
        views = [ImageRequest(queue.session.slide, *camera.predict_cell_view(cell.box)) for cell in next_cells]
        images = [cell_style.create_closeup_request(state, cell) for cell in next_cells]
        cells = queue.page + queue.next_page
        if not state.scan:
            cells += [cell for name in queue.session.category_names for cell in queue.get_category_page(name)]
        images += [cell_style.create_image_request(state, cell) for cell in cells]
        self._loader.prefetch([view for view in views if view not in self._prefetched_views], images)
        self._prefetched_views = views
