"""The export formats, and the one function that dispatches to their writers."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from napari_polargc.detections import DEFAULT_ALPHA
from napari_polargc.errors import LabelError
from napari_polargc.formats.annotation_csv import write_csv
from napari_polargc.formats.cases import CaseSnapshot, read_snapshot
from napari_polargc.formats.qupath import write_geojson
from napari_polargc.formats.redaction import Redactor
from napari_polargc.formats.report import write_report
from napari_polargc.formats.training_sets import describe_masked_negatives, select_category, write_coco, write_yolo
from napari_polargc.review.session import Session
from napari_polargc.slides import open_slide
from napari_polargc.storage.case import Case
from napari_polargc.storage.case_file import CASE_SUFFIX
from napari_polargc.workspace import write_atomically

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class ExportFormat:
    """A format has either a label writer, for many slides, or a session writer, for exactly one."""

    title: str
    write_labels: Callable[[Sequence[CaseSnapshot], Path], int] | None = None
    """Returns the number of labels that it wrote."""
    write_session: Callable[[Session, Path, float, bool], None] | None = None
    """Takes the session, the output path, α, and whether to pseudonymize."""
    is_training_set: bool = False

    @property
    def is_label_format(self) -> bool:
        return self.write_labels is not None


def export_case(session: Session, out: str | Path) -> None:
    """Write the case as one `.polargc` file, for a colleague who has the slide. It holds no slide name or path."""
    if Path(out).suffix.lower() != CASE_SUFFIX:
        raise LabelError(f"{out}: a case file's name must end in {CASE_SUFFIX}.")
    if not session.case.file.get_metadata("fingerprint"):
        raise LabelError(f"{session.slide.path}: the slide has no case yet. Screen or annotate it first.")
    with write_atomically(Path(out), error_type=LabelError) as staging_path:
        session.case.file.write_shared_copy(staging_path, Redactor(session.case).redact_text)


def _export_report(session: Session, output_path: Path, alpha: float, pseudonym: bool) -> None:
    write_report(session, output_path, alpha=alpha, pseudonym=pseudonym)


EXPORT_FORMATS = {
    "csv": ExportFormat("CSV table", write_csv),
    "geojson": ExportFormat("QuPath GeoJSON", write_geojson),
    "coco": ExportFormat("COCO with image tiles", write_coco, is_training_set=True),
    "yolo": ExportFormat("YOLO with image tiles", write_yolo, is_training_set=True),
    "html": ExportFormat("HTML report", write_session=_export_report),
    "pdf": ExportFormat("PDF report", write_session=_export_report),
    "polargc": ExportFormat("Case file", write_session=lambda session, path, *_: export_case(session, path)),
}
"""Keyed by format name, which is also the file suffix."""


def export_labels(
    slides: Iterable[str | Path], format: str, out: str | Path, *, pseudonyms: bool = False, category: str | None = None
) -> int:
    """Export the slides' labels as `csv`, `geojson`, `coco` or `yolo`, and return how many were written.

    Detections that nobody judged are in no export. `pseudonyms` replaces the slide names. `category` restricts a
    COCO or YOLO set to that category's classes; cells of other classes are then background.
    """
    label_formats = [name for name, export_format in EXPORT_FORMATS.items() if export_format.is_label_format]
    if format not in label_formats:
        raise LabelError(f"{format}: unknown label format. Use one of: {', '.join(label_formats)}.")
    return export_slides(slides, format, Path(out), pseudonyms=pseudonyms, category=category)


def export_slides(
    slide_paths: Iterable[str | Path],
    format_name: str,
    output_path: Path,
    *,
    alpha: float = DEFAULT_ALPHA,
    pseudonyms: bool = False,
    category: str | None = None,
    report_warning: Callable[[str], object] = logger.warning,
) -> int:
    """Write any format of `EXPORT_FORMATS`, and return the number of labels in it.

    Cases are opened read-only, so this may run in any thread while a case is under review. `alpha` (0 to 1) applies
    to the scores in a report. `report_warning` is called with a message if labels are left out.
    """
    if format_name not in EXPORT_FORMATS:
        raise LabelError(f"{format_name}: unknown export format. Use one of: {', '.join(EXPORT_FORMATS)}.")
    export_format = EXPORT_FORMATS[format_name]
    if category and not export_format.is_training_set:
        raise LabelError(f"{output_path}: a {format_name} export holds all categories. Leave out the category.")
    if export_format.write_session:
        (slide_path,) = slide_paths
        with Session(slide_path, writable=False) as session:
            export_format.write_session(session, output_path, alpha, pseudonyms)
            return len(session.annotations)
    assert export_format.write_labels
    cases = _read_distinct_cases(slide_paths, pseudonyms)
    if category:
        category_name = _find_category(cases, category)
        cases = [select_category(case, category_name) for case in cases]
    with write_atomically(output_path, error_type=LabelError) as staging_path:
        label_count = export_format.write_labels(cases, staging_path)
    if export_format.is_training_set and (warning := describe_masked_negatives(cases)):
        report_warning(warning)
    return label_count


def _read_distinct_cases(slide_paths: Iterable[str | Path], pseudonyms: bool) -> list[CaseSnapshot]:
    cases = {}
    for slide_path in slide_paths:
        with open_slide(slide_path) as slide, Case(slide, writable=False) as case:
            cases[slide.fingerprint] = read_snapshot(case, pseudonym=pseudonyms)
    return list(cases.values())


def _find_category(cases: Sequence[CaseSnapshot], category: str) -> str:
    names = {name.casefold(): name for case in cases for task in case.tasks.values() for name in task.category_names}
    if names and category.casefold() not in names:
        raise LabelError(f"{category}: these slides have no such category. Use one of: {', '.join(names.values())}.")
    return names.get(category.casefold(), category)
