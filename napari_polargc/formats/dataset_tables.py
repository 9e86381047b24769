"""Datasets that a table lists: cell crops, background images, boxes on images, or the PolarNet authors' layout."""

from __future__ import annotations

import logging
from collections import defaultdict
from collections.abc import Sequence, Set
from pathlib import Path

from napari_polargc.annotations import Annotation
from napari_polargc.datasets.annotated_image import AnnotatedImage
from napari_polargc.datasets.dataset import Crop, Dataset
from napari_polargc.errors import LabelError
from napari_polargc.formats.annotation_csv import LABEL_COLUMNS, get_corner_columns, parse_annotation, parse_box
from napari_polargc.formats.csv_reader import Row, read_table
from napari_polargc.formats.file_io import compute_bounding_box
from napari_polargc.formats.image_names import find_image, get_slide_name
from napari_polargc.formats.splits import select_split
from napari_polargc.slides.scale import check_mpp

logger = logging.getLogger(__name__)

FILE_COLUMNS = ("file", "image_name", "filename", "file_name", "image", "path")
POLARNET_CLASSES = {"0": "nGEC", "1": "AGC"}
POLARNET_MPP = 0.25


def read_dataset_table(path: Path, mpp: float | None, split: str | None) -> Dataset:
    """Read the rows of `split`, or all rows. `mpp` (µm/px) overrides the table's values."""
    all_rows = read_table(path, _is_header, "a file column, or the PolarNet authors' image_path and annotation")
    rows, skip_reasons = select_split([row for row in all_rows if row.is_data], split)
    skip_reasons += [f"{path}, line {row.line_number}: a total or header." for row in all_rows if not row.is_data]
    dataset = Dataset(skip_reasons=skip_reasons)
    if not rows:
        raise LabelError(f"{path}: the table has no rows below its header. Add some, or leave it out.")
    if rows[0].has_column("annotation") and rows[0].has_column("image_path"):
        dataset.images = [_parse_polarnet_row(row, mpp) for row in rows]
    elif not rows[0].has_column(*LABEL_COLUMNS):
        logger.warning("%s: it has no label column, so its %d images count as background.", path, len(rows))
        dataset.background_images = [Crop(_find_row_image(row), _get_mpp(row, mpp)) for row in rows]
    elif _is_box_table(rows):
        dataset.images = _parse_box_rows(rows, mpp)
    else:
        dataset.crops = [_parse_crop_row(row, mpp) for row in rows]
    return dataset


def _is_header(columns: Set[str]) -> bool:
    return {"image_path", "annotation"} <= columns or not columns.isdisjoint(FILE_COLUMNS)


def _find_row_image(row: Row, columns: Sequence[str] = FILE_COLUMNS) -> Path:
    if not (name := row.get_text(*columns)):
        raise row.create_error("the file name is empty. Fill it in or remove the row")
    return find_image(name, [row.path.parent / directory for directory in ("", row.path.stem, "images")], row.path)


def _get_mpp(row: Row, mpp: float | None) -> float | None:
    if mpp or not row.get_text("mpp"):
        return mpp
    check_mpp(row_mpp := row.get_number("mpp"), f"{row.path}, line {row.line_number}")
    return row_mpp


def _is_box_table(rows: Sequence[Row]) -> bool:
    """Coordinates in a table of crops only record where each was cut from; there, no file has two rows."""
    columns = rows[0].cells.keys()
    if {"filename", "width", "height", "xmin"} <= columns:
        return True
    if len({row.get_text(*FILE_COLUMNS) for row in rows}) == len(rows):
        return False
    if get_corner_columns(columns) or ({"x", "y"} <= columns and rows[0].has_column("w", "width")):
        return True
    if {"x", "y"} <= columns:
        raise rows[0].create_error("training needs boxes or crops, not points. Add the columns w and h")
    return False


def _parse_box_rows(rows: Sequence[Row], mpp: float | None) -> list[AnnotatedImage]:
    rows_by_image = defaultdict(list)
    for row in rows:
        _require_label(row)
        rows_by_image[_find_row_image(row)].append(row)
    class_names = sorted({row.get_name(*LABEL_COLUMNS) for row in rows})
    return [
        AnnotatedImage.from_exhaustive_annotations(
            image_path,
            get_slide_name(image_path.name),
            _get_mpp(image_rows[0], mpp),
            list(filter(None, (parse_annotation(row, parse_box(row)) for row in image_rows))),
            class_names=class_names,
        )
        for image_path, image_rows in rows_by_image.items()
    ]


def _require_label(row: Row) -> str:
    if not (label := row.get_name(*LABEL_COLUMNS)):
        raise row.create_error("the label is empty. Fill it in or remove the row")
    return label


def _parse_crop_row(row: Row, mpp: float | None) -> Crop:
    label = _require_label(row)
    nucleus_px = (row.get_number("nucleus_x"), row.get_number("nucleus_y")) if row.get_text("nucleus_x") else None
    return Crop(_find_row_image(row), _get_mpp(row, mpp), label, label, row.get_name("group"), nucleus_px)


def _parse_polarnet_row(row: Row, mpp: float | None) -> AnnotatedImage:
    try:
        entries = [entry.split() for entry in row.get_text("annotation").split(";") if entry.strip()]
        annotations = [
            Annotation(compute_bounding_box([(x0, y0), (x1, y1)]), "accepted", POLARNET_CLASSES[class_index])
            for class_index, x0, y0, x1, y1 in entries
        ]
    except (KeyError, ValueError) as error:
        raise row.create_error("expected `class x0 y0 x1 y1;` with class 0 or 1. Correct it") from error
    return AnnotatedImage.from_exhaustive_annotations(
        _find_row_image(row, ["image_path"]),
        get_slide_name(row.get_text("image_path")),
        mpp or POLARNET_MPP,
        annotations,
        class_names=list(POLARNET_CLASSES.values()),
    )
