"""Imports and exports. The export functions open the case read-only, so any thread can run them."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from napari_polargc.formats.exporting import EXPORT_FORMATS, export_slides
from napari_polargc.formats.importing import import_label_file
from napari_polargc.formats.redaction import get_pseudonym
from napari_polargc.ui.controllers.case import CaseController
from napari_polargc.ui.state import ViewerState


class ExportOptions(NamedTuple):
    format_name: str
    use_pseudonyms: bool = False
    use_worklist: bool = False
    """Whether a label format holds all slides of the worklist."""
    category: str | None = None
    """The only category of a training set."""


class FileController:
    def __init__(self, state: ViewerState, case: CaseController) -> None:
        self._state, self._case = state, case

    def suggest_file_name(self, options: ExportOptions) -> str:
        slide = self._case.require_session().slide
        stem = get_pseudonym(slide) if options.use_pseudonyms else slide.path.stem
        return f"{'labels' if self._get_worklist_paths(options) else stem}.{options.format_name}"

    def prepare_export(self, options: ExportOptions, output_path: Path) -> Callable[[], str]:
        """Return the function that writes `output_path` and returns the message to display."""
        queue = self._case.require_queue()
        paths, alpha = self._get_worklist_paths(options) or [queue.session.slide.path], queue.alpha

        def write_export() -> str:
            sentences = [f"Saved {output_path}."]
            export_slides(
                paths,
                options.format_name,
                output_path,
                alpha=alpha,
                pseudonyms=options.use_pseudonyms,
                category=options.category if EXPORT_FORMATS[options.format_name].is_training_set else None,
                report_warning=sentences.append,
            )
            return " ".join(sentences)

        return write_export

    def import_file(self, path: Path) -> str:
        """Import labels or merge a case, and return the report of what was read, imported and skipped."""
        queue = self._case.require_queue()
        report = import_label_file(queue.session, path)
        queue.refresh()
        return report.text

    def map_label(self, name: str, target: str) -> None:
        queue = self._case.require_queue()
        count = queue.session.map_label(name, target)
        queue.refresh()
        self._state.post_message(f"“{name}” now means {target}. Cells changed: {count}.")

    def _get_worklist_paths(self, options: ExportOptions) -> list[Path]:
        worklist = self._state.worklist
        if not (worklist and options.use_worklist and EXPORT_FORMATS[options.format_name].is_label_format):
            return []
        return [path for path in worklist.paths if path not in worklist.unreadable_paths]
