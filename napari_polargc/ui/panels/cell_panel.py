"""The current cell: its close-up, scores, verdicts and note."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from qtpy.QtCore import Qt
from qtpy.QtWidgets import QGridLayout, QLineEdit, QMenu, QPushButton, QWidget

from napari_polargc.errors import PolarError
from napari_polargc.review.cells import Cell
from napari_polargc.tasks import VerdictOption
from napari_polargc.ui import cell_style
from napari_polargc.ui.controller import ViewerController
from napari_polargc.ui.gallery.closeup import CloseupView
from napari_polargc.ui.gallery.thumbnail_loader import ThumbnailLoader
from napari_polargc.ui.state import Tab
from napari_polargc.ui.widgets import (
    PRIMARY_BUTTON_STYLE,
    SMALL_TEXT_STYLE,
    clear_layout,
    create_button,
    create_clipped_area,
    create_column,
    create_label,
    create_row,
    create_scroll_area,
    create_toggle_button,
    escape_mnemonics,
    format_tooltip,
)

VERDICT_COLUMN_COUNT = 2
SCORES_HEIGHT_PX = 28


class CellPanel(QWidget):
    def __init__(self, controller: ViewerController, loader: ThumbnailLoader) -> None:
        super().__init__()
        self._controller, self._state, self._loader = controller, controller.state, loader
        self._note_cell: Cell | None = None
        self._options: tuple[VerdictOption, ...] = ()
        self.verdict_buttons: list[QPushButton] = []
        self.closeup, self.class_menu = CloseupView(), QMenu(self)
        self.scores_label, self.opinions_label = (create_label(style=SMALL_TEXT_STYLE) for _ in range(2))
        for label in (self.scores_label, self.opinions_label):
            label.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.note_edit = QLineEdit()
        self.note_edit.setPlaceholderText("Note (N)")
        self._verdict_grid = QGridLayout()
        self._verdict_grid.setSpacing(3)
        bind = controller.bind
        self.class_button = create_button("Other class (K)", bind(self.show_class_menu))
        self.resolve_button = create_button("Resolve the dispute (Shift+K)", bind(self.show_resolution_menu))
        self.resolve_button.setStyleSheet(PRIMARY_BUTTON_STYLE)
        self.pin_button = create_toggle_button("Pin (P)", bind(controller.display.toggle_pin), "Compare side by side")
        self.similar_button = create_toggle_button("More like this (L)", bind(controller.review.toggle_similarity))
        draw_button = create_button("Draw a cell (D)", bind(controller.drawing.start_new_cell))
        opinions = create_scroll_area(self.opinions_label, 0)
        opinions.setMinimumHeight(18)
        layout = create_column(
            self.closeup,
            create_clipped_area(self.scores_label, SCORES_HEIGHT_PX),
            self._verdict_grid,
            self.note_edit,
            create_row(self.class_button, draw_button),
            create_row(self.pin_button, self.similar_button),
            opinions,
            self.resolve_button,
        )
        layout.setStretchFactor(opinions, 1)
        self.setLayout(layout)
        self.note_edit.editingFinished.connect(self._finish_note)
        self.closeup.focus_stepped.connect(
            lambda step: controller.run_command(lambda: controller.display.step_plane(step))
        )
        self._state.command_starting.connect(self.save_note)

    def set_side(self, side_px: int) -> None:
        self.setFixedWidth(side_px)
        self.closeup.setFixedSize(side_px, side_px)

    def edit_note(self) -> None:
        self._state.require_current_cell()
        self._controller.display.show_tab(Tab.REVIEW)
        self.note_edit.setFocus()

    def save_note(self) -> None:
        if self._note_cell and self._state.session and self.note_edit.isModified():
            with self._controller.report_errors():
                self._controller.review.save_note(self._note_cell, self.note_edit.text())
                self.note_edit.setModified(False)

    def show_class_menu(self) -> None:
        self._show_menu(self._controller.review.judge)

    def show_resolution_menu(self) -> None:
        self._controller.review.require_dispute()
        self._show_menu(self._controller.review.resolve_dispute)

    def render_state(self) -> None:
        state, queue, cell = self._state, self._state.queue, self._state.current_cell
        self._render_verdict_buttons(tuple(queue.session.task.get_verdict_options(queue.category)) if queue else ())
        self._render_note(cell)
        self.pin_button.setChecked(bool(cell and any(pinned.id == cell.id for pinned in state.pinned_cells)))
        self.similar_button.setChecked(bool(queue and queue.reference_cell))
        option = cell_style.get_verdict_option(state, cell) if cell else None
        self.resolve_button.setVisible(bool(option and option.verdict == "disputed"))
        self.opinions_label.setText("\n".join(cell_style.describe_opinions(state, cell)) if cell else "")
        if not cell:
            self.scores_label.setText("Click a cell to select it." if queue and queue.page else "")
            self.closeup.set_thumbnail(None)
            return
        self.scores_label.setText(cell_style.describe_scores(state, cell))
        thumbnail = cell_style.create_closeup(state, cell)
        try:
            self.closeup.set_thumbnail(thumbnail, self._loader.read_image(thumbnail.request))
        except PolarError as error:
            self.closeup.set_thumbnail(None)
            state.post_message(str(error))

    def _finish_note(self) -> None:
        if self.note_edit.isModified():
            self.save_note()
            self._controller.render()

    def _render_note(self, cell: Cell | None) -> None:
        is_same_cell = cell and self._note_cell and (cell.id, cell.box) == (self._note_cell.id, self._note_cell.box)
        if not (is_same_cell and self.note_edit.isModified()):
            own = self._state.session.get_own_annotation(cell) if cell and self._state.session else None
            self._note_cell = cell
            self.note_edit.setText(own.note if own else "")
        self.note_edit.setEnabled(bool(cell))

    def _render_verdict_buttons(self, options: tuple[VerdictOption, ...]) -> None:
        if options == self._options:
            return
        self._options, self.verdict_buttons = options, []
        clear_layout(self._verdict_grid)
        for index, option in enumerate(options):
            slot = self._controller.bind(partial(self._controller.review.judge, option))
            button = create_button(
                escape_mnemonics(f"{option.key} {option.text}".strip()), slot, format_tooltip(option.text)
            )
            button.setStyleSheet(
                f"QPushButton {{ text-align: left; padding: 3px 2px; border-left: 5px solid {option.color}; }}"
            )
            button.setMinimumWidth(1)
            self._verdict_grid.addWidget(button, *divmod(index, VERDICT_COLUMN_COUNT))
            self.verdict_buttons.append(button)

    def _show_menu(self, command: Callable[[VerdictOption], object]) -> None:
        queue = self._controller.case.require_queue()
        self._state.require_current_cell()
        self.class_menu.clear()
        for option in queue.session.task.get_all_verdict_options(queue.category):
            mnemonic = f"&{option.key}" if option.key.isalnum() else "  "
            action = self.class_menu.addAction(f"{mnemonic}  {escape_mnemonics(option.text)}")
            action.triggered.connect(self._controller.bind(partial(command, option)))
        self.class_menu.popup(self.closeup.mapToGlobal(self.closeup.rect().bottomLeft()))
