"""The CSV layout of annotations, with one row for each reviewer's annotation, and the parsing of such a row."""

from __future__ import annotations

import csv
import logging
from collections.abc import Sequence, Set
from dataclasses import replace
from pathlib import Path

from napari_polargc.annotations import STORED_VERDICTS, Annotation
from napari_polargc.formats.cases import CaseSnapshot
from napari_polargc.formats.csv_reader import MAX_QUOTED_VALUE_LENGTH, Row, escape_formula, read_table
from napari_polargc.formats.file_io import compute_bounding_box
from napari_polargc.geometry import Box
from napari_polargc.tasks import TASKS, VerdictOption

logger = logging.getLogger(__name__)

EXPORT_COLUMNS = (
    *("slide", "x0", "y0", "x1", "y1", "label", "verdict", "reviewer", "note", "origin", "time", "model", "case"),
    *("task", "categories", "cell", "consensus", "overruled"),
)
IMAGE_COLUMNS = (
    *("slide", "image", "filename", "file_name", "file", "image_name", "slide_name", "image_path", "path"),
    *("slide_id", "image_id", "wsi"),
)
LABEL_COLUMNS = ("label", "class_name", "label_name", "class", "grade", "classification", "category")
REVIEWER_COLUMNS = ("reviewer", "rater")
CORNER_COLUMNS = (("x0", "xmin", "x_min"), ("y0", "ymin", "y_min"), ("x1", "xmax", "x_max"), ("y1", "ymax", "y_max"))
ONE_BASED_CORNER_COLUMNS = (("x1",), ("y1",), ("x2",), ("y2",))
REQUIRED_COLUMNS = "the columns x0,y0,x1,y1, or x,y,w,h, or x,y for points"
CATEGORY_SEPARATOR = ";"
MAX_BOX_SIDE_PX = 1e9


def write_csv(cases: Sequence[CaseSnapshot], output_path: Path) -> int:
    """Write every reviewer's annotations, and return the row count."""
    # Excel reads a file as UTF-8 only if it has the byte order mark.
    with output_path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, EXPORT_COLUMNS)
        writer.writeheader()
        for case in cases:
            writer.writerows(_format_row(annotation, case) for annotation in case.annotations)
    return sum(len(case.annotations) for case in cases)


def _format_row(annotation: Annotation, case: CaseSnapshot) -> dict[str, str | float]:
    texts = {
        "slide": case.name,
        "label": annotation.label,
        "verdict": annotation.verdict,
        "reviewer": annotation.reviewer,
        "note": annotation.note,
        "origin": annotation.origin,
        "time": annotation.timestamp,
        "model": annotation.model,
        "case": case.fingerprint,
        "task": annotation.task,
        "categories": CATEGORY_SEPARATOR.join(annotation.categories),
        **case.get_consensus_fields(annotation),
    }
    edges = {column: round(edge, 2) for column, edge in annotation.box._asdict().items()}
    return {**edges, **{column: escape_formula(text) for column, text in texts.items()}}


def read_annotations_by_image(path: Path) -> dict[str, list[Annotation]]:
    """Read a table of several images and raters. Names that differ only in letter case are one name."""
    rows = read_table(path, has_box_columns, REQUIRED_COLUMNS)
    has_raters = any(row.get_name(*REVIEWER_COLUMNS) for row in rows)
    annotations_by_image: dict[str, list[Annotation]] = {}
    spellings: dict[str, str] = {}
    for row in rows:
        if not is_label_row(row) or not (annotation := parse_annotation(row, parse_box(row))):
            logger.warning("%s, line %d: skipped, because it is not a label.", path, row.line_number)
            continue
        if has_raters and not annotation.reviewer:
            raise row.create_error("the rater is empty. Fill it in or remove the row")
        if annotation.verdict == "accepted" and (option := resolve_name(annotation.label)):
            annotation = replace(annotation, verdict=option.verdict, label=option.label, categories=option.categories)
        image_name, reviewer, label = (
            spellings.setdefault(name.casefold(), name)
            for name in (row.get_name(*IMAGE_COLUMNS), annotation.reviewer, annotation.label)
        )
        annotations_by_image.setdefault(image_name, []).append(replace(annotation, reviewer=reviewer, label=label))
    return annotations_by_image


def resolve_name(name: str) -> VerdictOption | None:
    """Return the built-in class or verdict that `name` means in any task."""
    return next(filter(None, (task.resolve_name(name) for task in TASKS.values())), None)


def get_corner_columns(columns: Set[str]) -> Sequence[tuple[str, ...]] | None:
    """Return the alternative names of the left, top, right and bottom columns, if `columns` has all four."""
    for corner_columns in (CORNER_COLUMNS, ONE_BASED_CORNER_COLUMNS):
        if all(not columns.isdisjoint(names) for names in corner_columns):
            return corner_columns
    return None


def has_box_columns(columns: Set[str]) -> bool:
    return bool(get_corner_columns(columns)) or {"x", "y"} <= columns


def is_label_row(row: Row) -> bool:
    """Return False for a total, a repeated header, or a line of text in the first cell alone."""
    first_value, *other_values = row.cells.values()
    return row.is_data and (any(other_values) or not any(map(str.isalpha, first_value)))


def parse_box(row: Row) -> Box:
    """Return the box of a row that `has_box_columns`; a point has zero size."""
    if corner_columns := get_corner_columns(row.cells.keys()):
        x0, y0, x1, y1 = (row.get_number(*names) for names in corner_columns)
        return compute_bounding_box([(x0, y0), (x1, y1)])
    x, y = row.get_number("x"), row.get_number("y")
    if not row.has_column("w", "width"):
        return Box(x, y, x, y)
    width, height = row.get_number("w", "width"), row.get_number("h", "height")
    if not 0 <= min(width, height) <= max(width, height) < MAX_BOX_SIDE_PX:
        raise row.create_error(f"width and height must be 0 to {MAX_BOX_SIDE_PX:,.0f}, got {width:g} and {height:g}")
    return Box(x, y, x + width, y + height)


def parse_annotation(row: Row, box: Box) -> Annotation | None:
    """Return the row's annotation; `None` if the table has a verdict column and the row states nothing."""
    label = row.get_name(*LABEL_COLUMNS)
    annotation = Annotation(
        box,
        "accepted",
        label,
        reviewer=row.get_name(*REVIEWER_COLUMNS),
        note=row.get_text("note"),
        task=row.get_name("task"),
        categories=tuple(filter(None, map(str.strip, row.get_name("categories").split(CATEGORY_SEPARATOR)))),
    )
    word = row.get_keyword("verdict")
    if not word:
        if label or not row.has_column("verdict"):
            return annotation
        return replace(annotation, verdict="unreviewed") if annotation.note else None
    if verdict := next((verdict for verdict in STORED_VERDICTS if verdict == word), None):
        return replace(annotation, verdict=verdict, label=label if verdict == "accepted" else "")
    if option := resolve_name(word):
        return replace(annotation, verdict=option.verdict, label=option.label, categories=option.categories)
    raise row.create_error(
        f"the verdict {word[:MAX_QUOTED_VALUE_LENGTH]!r} is unknown. Use one of {', '.join(STORED_VERDICTS)}"
    )
