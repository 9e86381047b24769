"""The Files tab: the report, exports, imports and the mapping of unknown class names."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from magicgui.widgets import CheckBox, ComboBox
from qtpy.QtWidgets import QComboBox, QFileDialog, QPushButton, QWidget
from superqt.utils import FunctionWorker

from napari_polargc.errors import PolarError
from napari_polargc.formats.exporting import EXPORT_FORMATS
from napari_polargc.formats.importing import IMPORT_SUFFIXES
from napari_polargc.ui.controller import ViewerController
from napari_polargc.ui.controllers.files import ExportOptions
from napari_polargc.ui.state import Tab
from napari_polargc.ui.widgets import (
    HEADING_STYLE,
    clear_layout,
    create_button,
    create_column,
    create_combo_box,
    create_label,
    create_row,
    create_section,
    set_choices,
    wrap_layout,
)

MAX_LISTED_NAMES = 20


def ask_for_output_path(parent: QWidget, file_name: str) -> Path | None:
    """Return a path with the suffix of `file_name`. The dialog does not offer to overwrite, since no export does."""
    options, suffix = QFileDialog.Option.DontConfirmOverwrite, Path(file_name).suffix
    chosen, _ = QFileDialog.getSaveFileName(parent, "Save as", file_name, options=options)
    return Path(chosen if chosen.lower().endswith(suffix) else f"{chosen}{suffix}") if chosen else None


class FilesPanel(QWidget):
    def __init__(self, controller: ViewerController) -> None:
        super().__init__()
        self._controller, self._state, bind = controller, controller.state, controller.bind
        self._unknown_counts: dict[str, int] = {}
        self.mapping_combos: dict[str, QComboBox] = {}
        self.mapping_buttons: dict[str, QPushButton] = {}
        label_formats = [(each.title, name) for name, each in EXPORT_FORMATS.items() if each.is_label_format]
        self.format_combo = ComboBox(choices=label_formats)
        self.format_combo.changed.connect(controller.render)
        self.category_combo = create_combo_box(tooltip="One category’s training set includes all of its rejections")
        self.category_combo.setMinimumContentsLength(12)
        self.worklist_box = CheckBox(text="All slides of the worklist")
        self.pseudonym_box = CheckBox(text="Replace slide names with pseudonyms, in reports and exports")
        self.export_button = create_button("Export…", bind(lambda: self.export(self.format_combo.value)))
        self.pdf_button = create_button("Save as PDF…", bind(partial(self.export, "pdf")))
        self.html_button = create_button("Save as HTML…", bind(partial(self.export, "html")))
        self.share_button = create_button("Save the case for a colleague…", bind(partial(self.export, "polargc")))
        self.import_button = create_button("Import labels, or merge a colleague’s case…", bind(self._import))
        self.import_label, self._mapping_rows = create_label(), create_column()
        self._mapping_hint = create_label("These imported names count for nothing until you map them:", HEADING_STYLE)
        export_fields = (self.format_combo, self.category_combo, self.export_button, self.worklist_box)
        self.setLayout(
            create_column(
                create_label("Every verdict is saved as you give it. Exports hold only what people judged."),
                self.pseudonym_box,
                create_section("Report", create_row(self.pdf_button, self.html_button, None)),
                create_section("Labels", create_row(*export_fields, None)),
                create_section(
                    "Second opinions and imports",
                    create_row(self.share_button, self.import_button, None),
                    self.import_label,
                ),
                self._mapping_hint,
                self._mapping_rows,
                None,
            )
        )
        self._state.changed.connect(self._render)

    def export(self, format_name: str) -> None:
        """Ask for a path, and write it in a worker thread."""
        files = self._controller.files
        options = ExportOptions(
            format_name, self.pseudonym_box.value, self.worklist_box.value, self.category_combo.currentData()
        )
        if output_path := ask_for_output_path(self, files.suggest_file_name(options)):
            worker = FunctionWorker(files.prepare_export(options, output_path))
            worker.returned.connect(lambda message: self._state.post_message(message))
            worker.errored.connect(self._report_error)
            worker.start()
            self._state.post_message(f"Writing {output_path}…")

    def _report_error(self, error: Exception) -> None:
        if not isinstance(error, PolarError):
            raise error
        self._state.post_message(str(error))

    def _import(self) -> None:
        self._controller.case.require_session()
        patterns = " ".join(f"*{suffix}" for suffix in IMPORT_SUFFIXES)
        if chosen := QFileDialog.getOpenFileName(self, "Labels", "", f"Labels ({patterns})")[0]:
            self.import_label.clear()
            self.import_label.setText(self._controller.files.import_file(Path(chosen)))

    def _map_label(self, name: str) -> None:
        if target := self.mapping_combos[name].currentData():
            self._controller.files.map_label(name, target)

    def _render(self) -> None:
        queue = self._state.queue
        if self._state.tab is not Tab.FILES:
            self.import_label.clear()
            return
        self.worklist_box.enabled = bool(self._state.worklist)
        categories = queue.session.task.categories if queue else ()
        category_choices = [("all categories", None), *((each.title, each.name) for each in categories)]
        set_choices(self.category_combo, category_choices, self.category_combo.currentData())
        self.category_combo.setCurrentIndex(max(0, self.category_combo.currentIndex()))
        self.category_combo.setVisible(len(categories) > 1 and EXPORT_FORMATS[self.format_combo.value].is_training_set)
        unknown_counts = queue.session.get_unknown_labels() if queue else {}
        self._mapping_hint.setVisible(bool(unknown_counts))
        if unknown_counts == self._unknown_counts:
            return
        self._unknown_counts, self.mapping_combos, self.mapping_buttons = unknown_counts, {}, {}
        clear_layout(self._mapping_rows)
        options = queue.session.task.get_all_verdict_options(queue.category) if queue else ()
        choices = [("map to…", None), *((option.text, option.label or option.text) for option in options)]
        for name in sorted(unknown_counts, key=lambda name: -unknown_counts[name])[:MAX_LISTED_NAMES]:
            combo = self.mapping_combos[name] = create_combo_box()
            combo.setMinimumContentsLength(14)
            set_choices(combo, choices, None)
            button = self.mapping_buttons[name] = create_button(
                "Apply", self._controller.bind(partial(self._map_label, name))
            )
            row = create_row(combo, button, create_label(f"{name} ({unknown_counts[name]:,})"))
            row.setStretch(2, 1)
            self._mapping_rows.addWidget(wrap_layout(row))
