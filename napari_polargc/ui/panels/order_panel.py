"""The controls that page, filter and order the gallery."""

from __future__ import annotations

from dataclasses import replace

from magicgui.widgets import FloatSlider, Slider
from qtpy.QtCore import Qt
from qtpy.QtWidgets import QLabel, QWidget

from napari_polargc.detections import DEFAULT_ALPHA
from napari_polargc.review.queue import PAGE_SIZE, CellFilter, ReviewQueue
from napari_polargc.ui.controller import ViewerController
from napari_polargc.ui.settings import MAX_GALLERY_ZOOM
from napari_polargc.ui.widgets import (
    create_button,
    create_check_box,
    create_column,
    create_combo_box,
    create_row,
    set_choices,
    wrap_layout,
)

FILTERS = {
    "all cells": CellFilter(),
    "unreviewed": CellFilter("unreviewed"),
    "accepted": CellFilter("accepted"),
    "rejected": CellFilter("rejected"),
    "unsure": CellFilter("unsure"),
    "disputed": CellFilter("disputed"),
    "judged by me": CellFilter(reviewer="mine"),
    "judged by others": CellFilter(reviewer="others"),
    "not judged by me": CellFilter(reviewer="not_mine"),
}
ALPHA_TOOLTIP = "The weight of polarity in the score. Atypical cells may have lost their polarity, so check α = 0 too."


class OrderPanel(QWidget):
    def __init__(self, controller: ViewerController) -> None:
        super().__init__()
        self._review = controller.review
        self._state, review, bind = controller.state, controller.review, controller.bind
        self.previous_button = create_button("◀", bind(lambda: review.turn_page(-1)), f"Previous {PAGE_SIZE} (PgUp)")
        self.next_button = create_button("▶", bind(lambda: review.turn_page(1)), f"Next {PAGE_SIZE} (PgDown)")
        self.position_label = QLabel()
        self.position_label.setMinimumWidth(112)
        self.position_label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        set_filter = bind(lambda: review.set_filter(self._read_filter()))
        self.verdict_combo = create_combo_box(set_filter, "Filter by verdict")
        self.class_combo = create_combo_box(set_filter, "Filter by class")
        self.order_combo = create_combo_box(
            bind(lambda: review.set_sort_order(self.order_combo.currentData())), "Order"
        )
        self.alpha_slider = FloatSlider(value=DEFAULT_ALPHA, min=0, max=1, step=0.01, tooltip=ALPHA_TOOLTIP)
        self.alpha_slider.changed.connect(bind(lambda: review.set_alpha(self.alpha_slider.value)))
        self.alpha_row = wrap_layout(create_row(QLabel("α"), self.alpha_slider))
        self.zoom_slider = Slider(max=MAX_GALLERY_ZOOM, readout=False, tooltip="Thumbnail size (− and +)")
        self.zoom_slider.max_width = 70
        self.zoom_slider.changed.connect(bind(lambda: controller.display.set_gallery_zoom(self.zoom_slider.value)))
        self.blind_box = create_check_box(
            "Blind",
            bind(lambda: review.set_blind(self.blind_box.isChecked())),
            "Hide scores, predicted classes and other people’s verdicts",
        )
        pager = (self.previous_button, self.position_label, self.next_button)
        filters = create_row(*pager, self.verdict_combo, self.class_combo, self.order_combo)
        for combo in (self.verdict_combo, self.class_combo, self.order_combo):
            filters.setStretchFactor(combo, 1)
        options = create_row(QLabel("Size"), self.zoom_slider, self.blind_box, self.alpha_row, None)
        options.setStretchFactor(self.alpha_row, 100)
        options.setStretch(options.count() - 1, 1)  # Takes the space of the hidden α slider.
        self.setLayout(create_column(filters, options))

    def render_state(self, disputed_count: int) -> None:
        queue = self._state.queue
        self.setEnabled(bool(queue))
        with self.zoom_slider.changed.blocked():
            self.zoom_slider.value = self._state.settings.gallery_zoom
        if not queue:
            self.position_label.clear()
            return
        task = queue.session.task
        first_rank, last_rank = queue.page_start + bool(queue.page), queue.page_start + len(queue.page)
        self.position_label.setText(f"{first_rank}–{last_rank} of {queue.cell_count:,}")
        self.previous_button.setEnabled(bool(queue.page_start))
        self.next_button.setEnabled(bool(queue.next_page))
        self._render_filters(queue, disputed_count)
        orders = [(name, name) for name in self._review.list_sort_orders()]
        set_choices(self.order_combo, orders, self._review.get_sort_order())
        with self.alpha_slider.changed.blocked():
            self.alpha_slider.value = queue.alpha
        self.alpha_row.setVisible(queue.session.card.has_polarnet and task.get_category(queue.category).uses_polarity)
        self.blind_box.setChecked(queue.is_blind)

    def _render_filters(self, queue: ReviewQueue, disputed_count: int) -> None:
        current = replace(queue.filter, label=None)
        choices = [
            (f"{name} ({disputed_count})" if cell_filter.verdict == "disputed" else name, name)
            for name, cell_filter in FILTERS.items()
        ]
        set_choices(self.verdict_combo, choices, next((name for name in FILTERS if FILTERS[name] == current), None))
        labels = [cell_class.name for cell_class in queue.session.task.classes]
        labels += sorted(set(queue.verdict_index.get_used_labels()) - {"", *labels})
        set_choices(self.class_combo, [("any class", None), *((label, label) for label in labels)], queue.filter.label)

    def _read_filter(self) -> CellFilter:
        return replace(FILTERS[self.verdict_combo.currentData()], label=self.class_combo.currentData())
