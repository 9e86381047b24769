"""The Worklist tab: a sortable table of cases."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qtpy.QtCore import QModelIndex, Qt
from qtpy.QtWidgets import QFileDialog, QLabel, QTableView, QWidget

from napari_polargc.ui.controller import ViewerController
from napari_polargc.ui.controllers.worklist import get_priority
from napari_polargc.ui.panels.files_panel import ask_for_output_path
from napari_polargc.ui.panels.worklist_model import WorklistModel
from napari_polargc.ui.state import Tab
from napari_polargc.ui.widgets import (
    SMALL_TEXT_STYLE,
    create_button,
    create_column,
    create_combo_box,
    create_label,
    create_row,
    set_choices,
    wrap_layout,
)

ROW_HEIGHT_PX = 24
HEADER_PADDING_PX = 2
MIN_COLUMN_WIDTH_PX = 33
MAX_LISTED_ERRORS = 4


class WorklistTable(QTableView):
    """Enter and a click open a row on every platform; Qt's `activated` depends on the style."""

    def keyPressEvent(self, event: Any) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
            self.clicked.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)


class WorklistPanel(QWidget):
    def __init__(self, controller: ViewerController) -> None:
        super().__init__()
        self._controller, self._state = controller, controller.state
        self._sort_column: int | None = None
        self._is_descending = False
        self.model, self.table = WorklistModel(self._state, self), WorklistTable()
        self.table.setModel(self.model)
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.setTabKeyNavigation(False)
        self.table.setWordWrap(False)
        self.table.setStyleSheet(
            "QTableView, QHeaderView::section { font-size: 11px; } QHeaderView::section { padding: 1px; }"
        )
        self.table.verticalHeader().hide()
        self.table.verticalHeader().setDefaultSectionSize(ROW_HEIGHT_PX)
        self.table.horizontalHeader().setMinimumSectionSize(MIN_COLUMN_WIDTH_PX)
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.horizontalHeader().setHighlightSections(False)
        self.table.horizontalHeader().sectionClicked.connect(self._sort)
        self.table.clicked.connect(self._open_slide)
        bind, worklist = controller.bind, controller.worklist
        self.open_button = create_button("Open a folder…", bind(self._choose_directory))
        self.all_cases_button = create_button("All cases", bind(worklist.show_all_cases), "List every stored case")
        self.priority_button = create_button("Most suspicious first", lambda: self._sort(None))
        self.export_button = create_button("Export the table…", bind(self._export_table))
        self.model_combo = create_combo_box(bind(lambda: worklist.set_model(self.model_combo.currentData())))
        self.model_combo.setMinimumContentsLength(9)
        self._model_row = wrap_layout(create_row(QLabel("Screen ahead with"), self.model_combo))
        self.source_label, self.errors_label = (
            create_label(style=SMALL_TEXT_STYLE),
            create_label(style=SMALL_TEXT_STYLE),
        )
        buttons = create_row(
            self.open_button, self.all_cases_button, self.priority_button, self.export_button, None, self._model_row
        )
        self.setLayout(create_column(buttons, self.source_label, self.table, self.errors_label))
        self._state.worklist_changed.connect(self._render)
        self._state.timer_ticked.connect(self._repaint_progress)

    def focus_first_field(self) -> None:
        self.table.setFocus()

    def _repaint_progress(self) -> None:
        self.table.viewport().update()

    def _choose_directory(self) -> None:
        if directory := QFileDialog.getExistingDirectory(self, "Folder of slides"):
            self._controller.worklist.open_directory(Path(directory))

    def _export_table(self) -> None:
        if output_path := ask_for_output_path(self, "cases.csv"):
            self._controller.worklist.export_table(output_path)

    def _open_slide(self, index: QModelIndex) -> None:
        path = self.model.summaries[index.row()].slide_path
        self._controller.run_command(lambda: self._controller.worklist.open_slide(path))

    def _sort(self, column_index: int | None) -> None:
        column = None if column_index is None else self.model.columns[column_index]
        is_repeated = column_index == self._sort_column
        self._is_descending = bool(column and (not self._is_descending if is_repeated else column.is_descending))
        self._sort_column = column_index
        self._controller.worklist.sort(
            column.get_sort_key if column else get_priority, is_descending=self._is_descending
        )

    def _render(self) -> None:
        if self._state.tab is not Tab.WORKLIST:
            return
        index, titles = self.table.currentIndex(), [column.title for column in self.model.columns]
        current_path = self.model.summaries[index.row()].slide_path if index.isValid() else None
        self.model.reload()
        if titles != [column.title for column in self.model.columns]:
            self._resize_columns()
        paths = [summary.slide_path for summary in self.model.summaries]
        self.table.setAutoScroll(False)  # A finished background scan must not scroll the table.
        self.table.selectRow(paths.index(current_path) if current_path in paths else 0)
        self.table.setAutoScroll(True)
        self._render_source()

    def _resize_columns(self) -> None:
        metrics = self.table.fontMetrics()
        for index, column in enumerate(self.model.columns):
            title_px = max(metrics.horizontalAdvance(line) for line in column.title.split("\n")) + HEADER_PADDING_PX
            self.table.setColumnWidth(index, max(column.width_px, title_px, MIN_COLUMN_WIDTH_PX))

    def _render_source(self) -> None:
        worklist, summaries = self._state.worklist, self.model.summaries
        source = self._state.settings.worklist_directory if worklist else "All stored cases"
        signed_count = sum(summary.status == "signed_out" for summary in summaries)
        self.source_label.setText(
            f"{source}: {signed_count:,} of {len(summaries):,} signed out. A click or Enter opens a slide."
        )
        failures = [f"{summary.slide_path.name}: {summary.error}" for summary in summaries if summary.error]
        more = [f"{len(failures) - MAX_LISTED_ERRORS} more failed; they are red in the table."]
        self.errors_label.setText("\n".join(failures[:MAX_LISTED_ERRORS] + more * (len(failures) > MAX_LISTED_ERRORS)))
        self._model_row.setVisible(bool(worklist))
        self.all_cases_button.setEnabled(bool(worklist))
        if worklist and self.model_combo.currentData() != worklist.model.model_id:
            models = {model.model_id: model for model in (*self._controller.case.list_models(), worklist.model)}
            set_choices(
                self.model_combo, [(model.card.name, key) for key, model in models.items()], worklist.model.model_id
            )
