"""The table of cases, and the screening of a directory's slides in the background."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from napari_polargc.errors import SlideError
from napari_polargc.formats.case_table import write_case_table
from napari_polargc.jobs.worklist import Worklist
from napari_polargc.model_registry import Model, load_model
from napari_polargc.review.case_list import read_case_summaries, read_workspace_summaries
from napari_polargc.review.case_summary import CaseSummary, summarize_case
from napari_polargc.ui.controllers.case import CaseController
from napari_polargc.ui.state import Tab, ViewerState


def get_priority(summary: CaseSummary) -> Any:
    return bool(summary.error), summary.priority


class WorklistController:
    def __init__(self, state: ViewerState, case: CaseController) -> None:
        self._state, self._case = state, case
        self._summaries: dict[Path, CaseSummary] = {}
        self._sort_key: Callable[[CaseSummary], Any] = get_priority
        self._is_descending = self._is_suspended = self._is_restored = False
        self._scan_path: Path | None = None
        state.case_closing.connect(self._update_open_case)

    def open_directory(self, directory: Path) -> None:
        """List the slides in `directory`, and open the first that is not signed out."""
        self.load_directory(directory.resolve())
        if not self.open_next_slide(skip_open_slide=False):
            self._state.tab = Tab.WORKLIST

    def load_directory(self, directory: Path, model_id: str | None = None) -> None:
        """List the slides in `directory` without opening any. `model_id` selects the model that screens them."""
        state = self._state
        worklist = Worklist(directory, load_model(model_id) if model_id else state.model, state.settings.device)
        self.close()
        state.worklist, self._summaries, self._is_restored = worklist, {}, True
        self._update_summaries(self._read_summaries(worklist.paths))
        worklist.set_model(self._choose_model(worklist.model) if model_id is None else worklist.model)
        changes = {"worklist_directory": directory, "worklist_model_id": worklist.model.model_id}
        state.settings = state.settings.save_with(**changes)

    def refresh(self) -> None:
        """Update the table. The first call restores the last directory; without one, all stored cases are listed."""
        state, settings = self._state, self._state.settings
        is_first_call, self._is_restored = not self._is_restored, True
        if is_first_call and not state.worklist and settings.worklist_directory:
            self.load_directory(settings.worklist_directory, settings.worklist_model_id)
        elif not state.worklist:
            self._summaries = {}
            self._update_summaries(read_workspace_summaries(open_slides=False))
        self._update_open_case()

    def show_all_cases(self) -> None:
        self.close()
        self._state.settings = self._state.settings.save_with(worklist_directory=None, worklist_model_id=None)
        self.refresh()

    def set_model(self, model_id: str) -> None:
        if worklist := self._state.worklist:
            worklist.set_model(load_model(model_id))
            self._state.settings = self._state.settings.save_with(worklist_model_id=model_id)

    def set_suspended(self, is_suspended: bool) -> None:
        """Pause the background screening, for example to leave the processor to training."""
        self._is_suspended = is_suspended

    def sort(self, key: Callable[[CaseSummary], Any], *, is_descending: bool) -> None:
        self._sort_key, self._is_descending = key, is_descending
        self._update_summaries([])

    def export_table(self, output_path: Path) -> None:
        self._update_open_case()
        write_case_table(self._state.case_summaries, output_path)
        self._state.post_message(f"Saved {output_path}.")

    def open_slide(self, path: Path) -> None:
        """Open a slide for review, and finish its screening if the worklist's model applies to it."""
        state = self._state
        self._case.open_slide(path)
        state.tab = Tab.REVIEW
        session, worklist = self._case.require_session(), state.worklist
        if worklist and session.model is worklist.model and session.slide.mpp_xy and not state.scan:
            self._case.start_scan()

    def open_next_slide(self, *, skip_open_slide: bool = True) -> bool:
        """Open the topmost slide that is readable and not signed out. Return whether there was one."""
        self._update_open_case()
        open_path = self._state.slide.path if self._state.slide and skip_open_slide else None
        for summary in self._state.case_summaries:
            if summary.status != "signed_out" and not summary.error and summary.slide_path != open_path:
                try:
                    self.open_slide(summary.slide_path)
                except SlideError as error:
                    if self._state.slide and self._state.slide.path == summary.slide_path:
                        raise
                    self._update_summaries([_with_error(summary, str(error))])
                else:
                    return True
        return False

    def poll(self) -> None:
        state = self._state
        if not (worklist := state.worklist):
            return
        finished_path = None
        if state.scan or self._is_suspended:
            worklist.pause()
        else:
            finished_path = worklist.poll(state.slide.path if state.slide else None)
        paused_path = self._scan_path if self._scan_path != worklist.scan_path else None
        self._scan_path = worklist.scan_path
        if changed_paths := {path for path in (finished_path, paused_path) if path in worklist.paths}:
            self._update_summaries(self._read_summaries(changed_paths))

    def close(self) -> None:
        if self._state.worklist:
            self._state.worklist.pause()
            self._state.worklist = None

    def _choose_model(self, default_model: Model) -> Model:
        """Return `default_model`, unless most of the stored cases belong to another task."""
        task_counts = Counter(summary.task for summary in self._summaries.values() if summary.coverage)
        models = [default_model, *self._case.list_models()] if task_counts else [default_model]
        return max(models, key=lambda model: task_counts[model.card.task])

    def _read_summaries(self, paths: Iterable[Path]) -> list[CaseSummary]:
        errors = self._state.worklist.errors if self._state.worklist else {}
        summaries = read_case_summaries(list(paths), open_slides=False)
        return [_with_error(each, errors[each.slide_path]) if each.slide_path in errors else each for each in summaries]

    def _update_open_case(self) -> None:
        session = self._state.session
        if session and session.slide.path in self._summaries:
            self._update_summaries([summarize_case(session)])

    def _update_summaries(self, summaries: Iterable[CaseSummary]) -> None:
        self._summaries.update((summary.slide_path, summary) for summary in summaries)
        self._state.case_summaries = sorted(self._summaries.values(), key=self._sort_key, reverse=self._is_descending)
        self._state.worklist_changed.emit()


def _with_error(summary: CaseSummary, message: str) -> CaseSummary:
    return replace(summary, error=message.removeprefix(f"{summary.slide_path}: "))
