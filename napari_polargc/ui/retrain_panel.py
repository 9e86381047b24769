"""The Retrain tab: trains a new model on the reviewed cases, and compares it with the selected one."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from magicgui.widgets import ProgressBar
from qtpy.QtWidgets import QFileDialog, QLineEdit, QWidget

from napari_polargc.errors import TrainingError
from napari_polargc.jobs.process import IMPORT_FUNCTION, TRAINING_FUNCTION, BackgroundJob
from napari_polargc.review.case_list import read_workspace_summaries
from napari_polargc.training.progress import TrainingProgress
from napari_polargc.training.recipe_registry import load_finetuning_recipe
from napari_polargc.training.requests import (
    ImportRequest,
    TrainingRequest,
    can_refit_heads,
    get_model_directory,
    get_next_model_directory,
    has_checkpoints,
)
from napari_polargc.training.results import TrainingResult
from napari_polargc.ui.controller import ViewerController
from napari_polargc.ui.retrain_views import TEST_ROLE, TRAIN_ROLE, UNUSED_ROLE, LossPlot, RankChangeList, SlideTable
from napari_polargc.ui.widgets import (
    HEADING_STYLE,
    PRIMARY_BUTTON_STYLE,
    SMALL_TEXT_STYLE,
    create_button,
    create_column,
    create_label,
    create_row,
    create_scroll_area,
    wrap_layout,
)

HINT = (
    "Makes a new model from the selected one and your verdicts; the old one stays. "
    "Test slides compare the two. If you choose none, a quarter of the slides is used. "
    "To teach a class, add it in Settings, then judge about 20 cells as that class and 40 as others or as no finding."
)
PROGRESS_STEP_COUNT = 1000


class RetrainPanel(QWidget):
    def __init__(self, controller: ViewerController) -> None:
        super().__init__()
        self._controller = controller
        self.job: BackgroundJob | None = None
        self.result: TrainingResult | None = None
        self.slide_table, self.name_edit = SlideTable(), QLineEdit()
        self.quick_button = create_button(
            "Retrain",
            controller.bind(lambda: self._start_training(heads_only=True)),
            "About a minute: refits the last layers, and learns new classes",
        )
        self.fine_tune_button = create_button(
            "Fine-tune",
            controller.bind(lambda: self._start_training(heads_only=False)),
            "Several minutes, and needs torch: also adapts to your stain, and trains the detector",
        )
        self.cancel_button = create_button("Cancel", self._stop)
        self.use_button = create_button("Use the new model", controller.bind(self._use_new_model))
        self.add_button = create_button(
            "Add model…", controller.bind(self._add_model), "Import a .pth checkpoint of the PolarNet authors"
        )
        self.progress_bar, self.plot, self.rank_list = (
            ProgressBar(max=PROGRESS_STEP_COUNT),
            LossPlot(),
            RankChangeList(),
        )
        self.status_label, self.outcome_label = create_label(), create_label(style=HEADING_STYLE)
        self.notes_label = create_label(style=SMALL_TEXT_STYLE)
        buttons = create_row(
            self.name_edit, self.quick_button, self.fine_tune_button, self.cancel_button, self.add_button
        )
        results = create_column(
            self.status_label,
            self.outcome_label,
            self.notes_label,
            self.rank_list,
            create_row(self.use_button, None),
            self.plot,
            None,
        )
        layout = create_column(create_label(HINT), self.slide_table, buttons, self.progress_bar)
        layout.addWidget(create_scroll_area(wrap_layout(results)), 2)
        layout.setStretchFactor(self.slide_table, 1)
        self.setLayout(layout)
        self.name_edit.textEdited.connect(lambda: self._render())
        controller.state.timer_ticked.connect(self._poll)
        self._render()

    def showEvent(self, _event: Any) -> None:
        self._controller.bind(self._list_cases)()

    def cancel_job(self) -> None:
        if self.job:
            self.job.cancel()
            self.job = None

    def _list_cases(self) -> None:
        task = self._controller.state.model.card.task
        summaries = read_workspace_summaries(open_slides=False)
        self.slide_table.show_cases([each for each in summaries if each.judged_count and each.task in (task, None)])
        self._render()

    def _stop(self) -> None:
        self.cancel_job()
        self.status_label.setText("Stopped. Fine-tuning resumes from here if the name and the verdicts stay the same.")
        self._render()

    def _get_output_directory(self) -> Path:
        return get_model_directory(self.name_edit.text().strip() or None)

    def _start_training(self, *, heads_only: bool) -> None:
        training_paths, test_paths, unused_paths = map(self.slide_table.get_paths, (TRAIN_ROLE, TEST_ROLE, UNUSED_ROLE))
        if (test_paths or unused_paths) and not training_paths:
            raise TrainingError(f"No slide is set to {TRAIN_ROLE}. Choose at least one.")
        request = TrainingRequest(
            self._get_output_directory(),
            load_finetuning_recipe(self._controller.state.model),
            held_out_paths=test_paths,
            excluded_paths=unused_paths,
            heads_only=heads_only,
        )
        self._start_job(TRAINING_FUNCTION, request)

    def _add_model(self) -> None:
        path, _ = QFileDialog.getOpenFileName(self, "The PolarNet authors' checkpoint", "", "Checkpoints (*.pth *.pt)")
        if path:
            self._start_job(IMPORT_FUNCTION, ImportRequest(Path(path), get_next_model_directory(Path(path).stem)))

    def _use_new_model(self) -> None:
        assert self.result
        self._controller.case.select_model(str(self.result.directory.resolve()))

    def _start_job(self, function: str, request: object) -> None:
        self.job, self.result, self.progress_bar.value = BackgroundJob(function, request), None, 0
        self.status_label.setText("Starting…")
        self.outcome_label.clear()
        self.notes_label.clear()
        self.rank_list.hide()
        self._render()

    def _poll(self) -> None:
        if not (job := self.job):
            return
        for update in job.poll():
            self._show_update(update)
        if job.is_finished:
            self.job = None
            self.plot.hide()
            self.status_label.setText(
                str(job.error) if job.error else f"{self.status_label.text()} It is in the model menu."
            )
            self._controller.case.reload_models()
            self._render()

    def _show_update(self, update: TrainingProgress) -> None:
        if update.is_note:
            self.notes_label.setText(f"{self.notes_label.text()}\n{update.message}".strip())
            return
        self.status_label.setText(update.message)
        if update.total:
            self.progress_bar.value = PROGRESS_STEP_COUNT * update.completed // update.total
        if update.loss is not None:
            self.plot.add_point(update.completed / update.total, update.loss)
        if update.result:
            self.result = update.result
            self.name_edit.clear()
            if comparison := update.result.comparison:
                self.outcome_label.setText(comparison.text)
                self.rank_list.show_changes(comparison.rank_changes)

    def _render(self) -> None:
        is_idle, can_refit = not self.job, can_refit_heads(self._controller.state.model.card)
        self._controller.worklist.set_suspended(not is_idle)
        for widget in (self.slide_table, self.name_edit, self.fine_tune_button, self.add_button):
            widget.setEnabled(is_idle)
        self.quick_button.setEnabled(is_idle and can_refit)
        self.cancel_button.setEnabled(not is_idle)
        self.progress_bar.native.setVisible(not is_idle)
        self.use_button.setVisible(is_idle and self.result is not None)
        prefers_fine_tuning = not can_refit or bool(self.result and self.result.needs_fine_tuning)
        self.quick_button.setStyleSheet("" if prefers_fine_tuning else PRIMARY_BUTTON_STYLE)
        self.fine_tune_button.setStyleSheet(PRIMARY_BUTTON_STYLE if prefers_fine_tuning else "")
        default_directory = get_next_model_directory()
        self.name_edit.setPlaceholderText(f"Name (default: {default_directory.name})")
        directory = default_directory.parent / (self.name_edit.text().strip() or default_directory.name)
        self.fine_tune_button.setText("Resume" if is_idle and has_checkpoints(directory) else "Fine-tune")
