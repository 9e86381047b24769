"""Importing label tables: boxes and points, QuPath's measurement and point tables, and napari's layer files."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence, Set
from pathlib import Path

from napari_polargc.errors import LabelError
from napari_polargc.formats.annotation_csv import (
    IMAGE_COLUMNS,
    REQUIRED_COLUMNS,
    has_box_columns,
    is_label_row,
    parse_annotation,
    parse_box,
)
from napari_polargc.formats.cases import convert_exported_box
from napari_polargc.formats.csv_reader import Row, read_table
from napari_polargc.formats.file_io import compute_bounding_box
from napari_polargc.formats.image_names import find_slide_names, format_names
from napari_polargc.formats.parsed_labels import LINE, NO_COORDINATES, OTHER_IMAGE, OVERRULED, ParsedLabels
from napari_polargc.formats.qupath import get_object_skip_reason, parse_class_name
from napari_polargc.geometry import Box
from napari_polargc.slides import Slide

CENTROID_UNITS = ("μm", "um", "px")
"""Case folding turns the micro sign into the Greek letter."""
MAX_CENTROID_AREA_UM2 = 250_000
"""A QuPath object larger than 500 × 500 µm is an area of the slide, which its centroid does not represent."""
NAPARI_PIXEL_CENTER = 0.5
"""napari puts integer coordinates at pixel centers."""


def read_table_labels(path: Path, slide: Slide) -> ParsedLabels:
    """Read the rows that belong to `slide` from any supported table layout."""
    rows, labels = read_table(path, _is_header, REQUIRED_COLUMNS), ParsedLabels(path)
    label_rows = [row for row in rows if is_label_row(row)]
    labels.add_skip("totals, comments or repeated headers", len(rows) - len(label_rows))
    slide_rows = _select_slide_rows(label_rows, slide, path)
    labels.add_skip(OTHER_IMAGE, len(label_rows) - len(slide_rows))
    if not slide_rows:
        return labels
    columns = slide_rows[0].cells.keys()
    if has_box_columns(columns):
        _parse_box_rows(slide_rows, slide, labels)
    elif unit := _get_centroid_unit(columns):
        _parse_qupath_measurements(slide_rows, unit, slide, labels)
    else:
        _parse_napari_layer(slide_rows, labels)
    return labels


def _is_header(columns: Set[str]) -> bool:
    return has_box_columns(columns) or bool(_get_centroid_unit(columns)) or {"axis_0", "axis_1"} <= columns


def _get_centroid_unit(columns: Set[str]) -> str | None:
    return next((unit for unit in CENTROID_UNITS if {f"centroid_x_{unit}", f"centroid_y_{unit}"} <= columns), None)


def _select_slide_rows(rows: list[Row], slide: Slide, path: Path) -> list[Row]:
    """Select by fingerprint where our own export has one, else by image name."""
    names = {row.get_name(*IMAGE_COLUMNS) for row in rows} - {""}
    exported_names = {row.get_name(*IMAGE_COLUMNS) for row in rows if slide.has_fingerprint(row.get_text("case"))}
    slide_names = exported_names or find_slide_names(names, slide.path, path)
    if names and not slide_names:
        raise LabelError(
            f"{path}: its labels are for {format_names(names)}, not {slide.path.name}. "
            "If that is the same slide, remove the column with its name."
        )
    if len(names) > 1 and (unnamed_row := next((row for row in rows if not row.get_name(*IMAGE_COLUMNS)), None)):
        raise unnamed_row.create_error("the image name is empty, and the table has several images. Fill it in")
    # Rows that were added by hand to our own export have no fingerprint.
    return [
        row
        for row in rows
        if row.get_name(*IMAGE_COLUMNS) in slide_names | {""}
        and not (exported_names and row.get_text("case") and not slide.has_fingerprint(row.get_text("case")))
    ]


def _parse_box_rows(rows: Sequence[Row], slide: Slide, labels: ParsedLabels) -> None:
    _check_image_size(rows, slide)
    is_qupath_point_table = rows[0].cells.keys() >= {"x", "y", "name", "color"} and not rows[0].has_column("w", "width")
    origin = slide.bounds[:2] if is_qupath_point_table else (0, 0)
    for row in rows:
        box = convert_exported_box(parse_box(row).translate_by(*origin), row.get_text("case"), slide)
        _add_row(row, box, labels)


def _add_row(row: Row, box: Box, labels: ParsedLabels) -> None:
    annotation = parse_annotation(row, box)
    if not annotation:
        labels.add_skip("without a verdict, a class or a note")
    elif row.get_name("overruled") and row.get_name("overruled") == annotation.display_label:
        labels.add_skip(OVERRULED)
    else:
        labels.add_annotation(annotation)


def _check_image_size(rows: Sequence[Row], slide: Slide) -> None:
    """TensorFlow's layout states the size of the annotated image, which Roboflow often resizes."""
    row = rows[0]
    if not row.cells.keys() >= {"filename", "width", "height", "xmin"} or not row.get_text("width"):
        return
    box, size = parse_box(row), (row.get_number("width"), row.get_number("height"))
    is_box_size = abs(size[0] - box.width) <= 1 and abs(size[1] - box.height) <= 1
    if size != (slide.width, slide.height) and not is_box_size:
        raise row.create_error(
            f"the image is {size[0]:g} × {size[1]:g} px, but the slide is {slide.width} × {slide.height}. "
            "Export the labels without resizing"
        )


def _parse_qupath_measurements(rows: Sequence[Row], unit: str, slide: Slide, labels: ParsedLabels) -> None:
    mpp_x, mpp_y = (1.0, 1.0) if unit == "px" else slide.stated_mpp_xy or slide.require_scale()
    for row in rows:
        class_name = row.get_name("classification", "class")
        # Before version 0.5 there is no type column, and an unclassified object is named after its type.
        object_type = row.get_name("object_type") or row.get_name("name")
        if not row.has_column("object_type") and "annotation" not in object_type.casefold():
            object_type = object_type if class_name else "detection"
        if reason := get_object_skip_reason(object_type, class_name) or _get_shape_skip_reason(row, unit):
            labels.add_skip(reason)
            continue
        x, y = row.get_number(f"centroid_x_{unit}") / mpp_x, row.get_number(f"centroid_y_{unit}") / mpp_y
        annotation = parse_class_name(Box(x, y, x, y).translate_by(slide.bounds.x0, slide.bounds.y0), class_name)
        if annotation.verdict == "region":
            labels.add_skip("areas, which a centroid does not locate")
        else:
            labels.add_annotation(annotation)


def _get_shape_skip_reason(row: Row, unit: str) -> str | None:
    def get_measurement(*columns: str) -> float:
        return 0 if row.get_text(*columns) in ("", "NaN") else row.get_number(*columns)

    if row.get_text(f"centroid_x_{unit}") in ("", "NaN"):
        return NO_COORDINATES
    if row.get_name("roi").casefold() in ("line", "polyline"):
        return LINE
    if get_measurement("num_points") > 1:
        return "groups of points, which a centroid does not locate"
    if get_measurement("area_μm^2", "area_um^2") > MAX_CENTROID_AREA_UM2:
        return "areas, which a centroid does not locate"
    return None


def _parse_napari_layer(rows: Sequence[Row], labels: ParsedLabels) -> None:
    """Points have one row each, and shapes one row for each vertex. The last two axes are y and x."""
    y_column, x_column = sorted(column for column in rows[0].cells if re.fullmatch(r"axis_\d", column))[-2:]
    shapes: dict[float, list[Row]] = defaultdict(list)
    for row in rows:
        shapes[row.get_number("index") if row.has_column("vertex_index") else row.line_number].append(row)
    for vertex_rows in shapes.values():
        if vertex_rows[0].get_name("shape_type").casefold() in ("line", "path"):
            labels.add_skip(LINE)
            continue
        box = compute_bounding_box((row.get_number(x_column), row.get_number(y_column)) for row in vertex_rows)
        _add_row(vertex_rows[0], box.translate_by(NAPARI_PIXEL_CENTER, NAPARI_PIXEL_CENTER), labels)
