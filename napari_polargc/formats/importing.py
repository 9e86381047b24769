"""Importing a label file or a colleague's case into a session."""

from __future__ import annotations

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from napari_polargc.annotations import Annotation
from napari_polargc.errors import LabelError
from napari_polargc.formats.coco_reader import is_coco, read_coco_labels
from napari_polargc.formats.csv_reader import normalize_text
from napari_polargc.formats.file_io import get_format_suffix, read_json
from napari_polargc.formats.label_tables import read_table_labels
from napari_polargc.formats.parsed_labels import ParsedLabels
from napari_polargc.formats.qupath import read_geojson_labels
from napari_polargc.formats.viewer_xml import read_xml_labels
from napari_polargc.geometry import as_boxes, is_centered_in
from napari_polargc.review.session import Session
from napari_polargc.slides import Slide
from napari_polargc.storage.case_file import CASE_SUFFIX
from napari_polargc.storage.garbage_collection import suspend_garbage_collection
from napari_polargc.tasks import TASKS, UNCLASSIFIED_LABEL

logger = logging.getLogger(__name__)

MAX_LISTED_LABEL_COUNT = 10


def _read_json_labels(path: Path, slide: Slide) -> ParsedLabels:
    document = read_json(path)
    return (read_coco_labels if is_coco(document) else read_geojson_labels)(document, path, slide)


_READERS = {
    **dict.fromkeys((".geojson", ".json"), _read_json_labels),
    **dict.fromkeys((".xml", ".ndpa"), read_xml_labels),
    **dict.fromkeys((".csv", ".tsv", ".txt"), read_table_labels),
}
IMPORT_SUFFIXES = (*_READERS, ".gz", ".zip", CASE_SUFFIX)


@dataclass(frozen=True)
class ImportReport:
    """What became of each label in a file: `read_count` is `imported_count` plus the sum of `skip_counts`."""

    file_name: str
    changed_count: int
    """The imported labels that were new or replaced an earlier import. The others were already in the case."""
    imported_count: int
    skip_counts: Mapping[str, int] = field(default_factory=dict)
    """The number of skipped labels by reason."""
    unknown_labels: Mapping[str, int] = field(default_factory=dict)
    """The number of labels with each name that is neither a class nor a verdict."""
    notices: Sequence[str] = ()
    is_case: bool = False

    @property
    def read_count(self) -> int:
        return self.imported_count + sum(self.skip_counts.values())

    @property
    def text(self) -> str:
        """The report in sentences."""
        if self.is_case:
            sentences = [f"{self.file_name}: {self.changed_count:,} verdicts added or changed."]
        else:
            reasons = "; ".join(f"{count:,} {reason}" for reason, count in self.skip_counts.items())
            sentences = [
                f"{self.file_name}: {self.read_count:,} read, {self.imported_count:,} imported "
                f"({self.changed_count:,} new or changed), {self.read_count - self.imported_count:,} skipped"
                + (f" ({reasons})." if reasons else ".")
            ]
        if self.unknown_labels:
            names = [f"{name!r} ({count:,})" for name, count in self.unknown_labels.items()]
            listed = ", ".join(names[:MAX_LISTED_LABEL_COUNT] + ["…"] * (len(names) > MAX_LISTED_LABEL_COUNT))
            sentences.append(
                f"Unknown names: {listed}. They are kept and exported, but count toward no category and train nothing "
                "until you map them to a class."
            )
        return " ".join([*sentences, *self.notices])


def import_labels(session: Session, path: str | Path, *, class_mapping: Mapping[str, str] | None = None) -> int:
    """Like `import_label_file`, but return only the number of new or changed labels.

    The report is logged, as a warning if labels were skipped or have unknown names.
    """
    report = import_label_file(session, path, class_mapping=class_mapping)
    needs_attention = report.skip_counts or report.unknown_labels or report.notices
    logger.log(logging.WARNING if needs_attention else logging.INFO, "%s", report.text)
    return report.changed_count


@suspend_garbage_collection()
def import_label_file(
    session: Session, path: str | Path, *, class_mapping: Mapping[str, str] | None = None
) -> ImportReport:
    """Add a label file, or merge a colleague's `.polargc` case, as one undo step.

    `class_mapping` maps unknown names to classes or verdict words, as `Session.map_label` does. Nothing is imported
    if the file is invalid or any label lies outside the slide.
    """
    path, slide = Path(path), session.slide
    if path.suffix.lower() == CASE_SUFFIX:
        changed_count = session.merge_case(path)
        _map_labels(session, class_mapping)
        return ImportReport(path.name, changed_count, changed_count, {}, session.get_unknown_labels(), is_case=True)
    labels = read_labels(path, slide)
    _check_coordinates(labels.annotations, path, slide)
    _map_labels(session, class_mapping)
    result = session.import_annotations(list(map(_clean_annotation, labels.annotations)))
    return ImportReport(
        path.name,
        result.changed_count,
        len(labels.annotations),
        dict(labels.skip_counts),
        result.unknown_labels,
        labels.notices,
    )


def read_labels(path: Path, slide: Slide) -> ParsedLabels:
    """Parse the labels of `slide` from any supported file, which its suffix identifies."""
    if not (read_file := _READERS.get(get_format_suffix(path))):
        raise LabelError(f"{path}: not a label file. Use one of: {' '.join(IMPORT_SUFFIXES)}")
    return read_file(path, slide)


def _map_labels(session: Session, class_mapping: Mapping[str, str] | None) -> None:
    for name, target in (class_mapping or {}).items():
        session.map_label(name, target)


def _clean_annotation(annotation: Annotation) -> Annotation:
    """Name a shape that has no class, and ignore a `task` column that another program wrote."""
    label = normalize_text(annotation.label) or (UNCLASSIFIED_LABEL if annotation.verdict == "accepted" else "")
    categories = tuple(filter(str.isprintable, annotation.categories))
    return replace(annotation, label=label, task=annotation.task * (annotation.task in TASKS), categories=categories)


def _check_coordinates(annotations: Sequence[Annotation], path: Path, slide: Slide) -> None:
    if annotations and all(each.box.long_side <= 1 and max(each.box) <= 1 for each in annotations):
        raise LabelError(f"{path}: its coordinates are fractions of the image. Export them in level-0 pixels.")
    is_inside = is_centered_in(as_boxes([annotation.box for annotation in annotations]), slide.extent)
    if not is_inside.all():
        x, y = annotations[int(is_inside.argmin())].box.center
        cause = "count from another origin" if min(x, y) < 0 else "belong to another slide, or to a finer scan of it"
        raise LabelError(
            f"{path}: {(~is_inside).sum()} of {len(annotations)} labels lie outside {slide.path.name} "
            f"({slide.width} × {slide.height} px), one at {x:.0f}, {y:.0f}. "
            f"They probably {cause}. Nothing was imported."
        )
