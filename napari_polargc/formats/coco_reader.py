"""Reading COCO files, as the labels of one slide or as a dataset."""

from __future__ import annotations

import logging
import math
import statistics
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from napari_polargc.annotations import Annotation
from napari_polargc.datasets.annotated_image import AnnotatedImage
from napari_polargc.datasets.dataset import Dataset
from napari_polargc.errors import LabelError
from napari_polargc.formats.cases import convert_exported_box
from napari_polargc.formats.csv_reader import normalize_text
from napari_polargc.formats.file_io import check_label_count, compute_bounding_box, read_json, wrap_parse_errors
from napari_polargc.formats.image_names import find_image, find_slide_names, format_names
from napari_polargc.formats.parsed_labels import NO_COORDINATES, OTHER_IMAGE, ParsedLabels
from napari_polargc.geometry import Box
from napari_polargc.slides import Slide
from napari_polargc.tasks import TASKS

logger = logging.getLogger(__name__)

CORNER_NOTICE = "Its bbox values are corners (x0, y0, x1, y1) instead of COCO's x, y, width, height, and were read so."
MAX_OVERHANG_FRACTION = 0.1
"""A box may extend past its image by this fraction of its size without counting as evidence of corners."""
MIN_SUSPICIOUS_SIDE_PX = 200
AREA_TOLERANCE = 0.02


def is_coco(document: Any) -> bool:
    return isinstance(document, dict) and "annotations" in document and "images" in document


def read_coco_labels(document: Any, path: Path, slide: Slide) -> ParsedLabels:
    """Read the labels of the image that is `slide`, or of the tiles that were exported from it."""
    labels = ParsedLabels(path)
    with wrap_parse_errors(path, "COCO"):
        annotations_by_image = _parse_annotations(document, labels)
        for image in _select_slide_images(document["images"], slide, path):
            for annotation in annotations_by_image.pop(str(image["id"]), []):
                box = annotation.box.translate_by(float(image.get("x", 0)), float(image.get("y", 0)))
                box = convert_exported_box(box, str(image.get("case", "")), slide)
                labels.add_annotation(replace(annotation, box=box, task=str(image.get("task", ""))))
    labels.add_skip(OTHER_IMAGE, sum(map(len, annotations_by_image.values())))
    return labels


def read_coco_dataset(path: Path, mpp: float | None) -> Dataset:
    """Read every image of a COCO file. `mpp` (µm/px) overrides the file's values."""
    document, labels, dataset = read_json(path), ParsedLabels(path), Dataset()
    directories = [path.parent / name for name in ("", path.stem, "images", f"../{path.stem}", "../images", "..")]
    with wrap_parse_errors(path, "COCO"):
        annotations_by_image = _parse_annotations(document, labels)
        class_names = list(_parse_class_names(document).values())
        for entry in document["images"]:
            image = AnnotatedImage.from_exhaustive_annotations(
                find_image(entry["file_name"], directories, path),
                entry.get("slide") or entry["file_name"],
                mpp or entry.get("mpp"),
                annotations_by_image.pop(str(entry["id"]), []),
                class_names=class_names,
                categories=tuple(map(str, entry.get("reviewed_categories", ()))),
            )
            _check_image_size(entry, image.bounds, image.path, path)
            dataset.images.append(replace(image, task=entry["task"] if entry.get("task") in TASKS else ""))
    labels.add_skip("on images that the file does not list", sum(map(len, annotations_by_image.values())))
    dataset.skip_reasons += [f"{path}: {count} annotations {reason}." for reason, count in labels.skip_counts.items()]
    for notice in labels.notices:
        logger.warning("%s: %s", path, notice)
    return dataset


def _select_slide_images(images: Sequence[Any], slide: Slide, path: Path) -> list[Any]:
    if tiles := [image for image in images if slide.has_fingerprint(str(image.get("case", "")))]:
        return tiles
    names = [str(image.get("slide") or image["file_name"]) for image in images]
    slide_names = find_slide_names(names, slide.path, path)
    matches = [image for image, name in zip(images, names, strict=True) if name in slide_names]
    if not matches and len(images) == 1 and _get_image_size(images[0]) == (slide.width, slide.height):
        matches = list(images)
    if not matches:
        raise LabelError(
            f"{path}: none of its {len(images)} images ({format_names(set(names))}) is {slide.path.name}. "
            "Give one that name."
        )
    for image in matches:
        if "case" not in image:
            _check_image_size(image, slide.extent, slide.path, path)
    return matches


def _get_image_size(image: Any) -> tuple[float, float] | None:
    width, height = float(image.get("width") or 0), float(image.get("height") or 0)
    return (width, height) if width and height else None


def _check_image_size(image: Any, extent: Box, image_path: Path, path: Path) -> None:
    if (size := _get_image_size(image)) and size != (extent.width, extent.height):
        raise LabelError(
            f"{path}: it was made for an image of {size[0]:g} × {size[1]:g} px, but {image_path.name} is "
            f"{extent.width:g} × {extent.height:g}. Export the labels without resizing or rotating."
        )


def _parse_annotations(document: Any, labels: ParsedLabels) -> dict[str, list[Annotation]]:
    """Group by image id. Ids are compared as strings, since some tools mix strings and numbers."""
    entries, rejected_entries = document["annotations"], document.get("rejected", [])
    check_label_count(labels.path, len(entries) + len(rejected_entries))
    class_names = _parse_class_names(document)
    if has_corners := _has_corner_boxes(document, labels.path):
        labels.notices.append(CORNER_NOTICE)
    annotations_by_image = defaultdict(list)
    for index, entry in enumerate([*entries, *rejected_entries]):
        if not (box := _parse_box(entry, has_corners)):
            labels.add_skip(NO_COORDINATES)
            continue
        if index >= len(entries):
            annotation = Annotation(box, "rejected", categories=tuple(map(str, entry.get("categories", ()))))
        elif int(entry.get("iscrowd") or 0):
            annotation = Annotation(box, "unsure")  # A crowd box contains objects that are not annotated.
        else:
            category_id = str(entry["category_id"])
            # A bare id must not be mistaken for a hemosiderin grade.
            annotation = Annotation(box, "accepted", class_names.get(category_id, f"category {category_id}"))
        annotations_by_image[str(entry["image_id"])].append(annotation)
    return annotations_by_image


def _parse_class_names(document: Any) -> dict[str, str]:
    categories = document.get("categories", [])
    return {str(each["id"]): normalize_text(str(each["name"])) for each in categories if each["name"] is not None}


def _parse_box(entry: Any, has_corners: bool) -> Box | None:
    if not entry.get("bbox"):
        return _get_segmentation_box(entry)
    x, y, third, fourth = map(float, entry["bbox"])
    box = compute_bounding_box([(x, y), (third, fourth) if has_corners else (x + third, y + fourth)])
    attributes = entry.get("attributes")
    # CVAT stores the unrotated box, and the angle in degrees about its center.
    if not (angle := math.radians(float(attributes.get("rotation") or 0)) if isinstance(attributes, dict) else 0):
        return box
    cosine, sine, (center_x, center_y) = abs(math.cos(angle)), abs(math.sin(angle)), box.center
    half_width, half_height = (box.width * cosine + box.height * sine) / 2, (box.width * sine + box.height * cosine) / 2
    return compute_bounding_box((center_x + sign * half_width, center_y + sign * half_height) for sign in (-1, 1))


def _get_segmentation_box(entry: Any) -> Box | None:
    polygons = entry.get("segmentation")
    if not isinstance(polygons, list) or not all(isinstance(polygon, list) for polygon in polygons):
        return None
    points = [point for polygon in polygons for point in zip(polygon[::2], polygon[1::2], strict=False)]
    return compute_bounding_box(points) if points else None


def _has_corner_boxes(document: Any, path: Path) -> bool:
    """Detect `bbox` values that are `x0, y0, x1, y1`, as in MIDOG. Raises `LabelError` if that is undecidable."""
    entries = [entry for entry in document["annotations"] if entry.get("bbox")]
    boxes = [Box.from_values(entry["bbox"]) for entry in entries]
    if not boxes or not all(box.area for box in boxes):
        return False
    images = {str(image["id"]): image for image in document["images"]}
    votes = {_vote_for_corners(entry, box, images) for entry, box in zip(entries, boxes, strict=True)} - {None}
    if votes:
        return True in votes
    # As sizes, the last two values would be large, and close to the position by coincidence.
    if statistics.median(min(box.x1, box.y1) for box in boxes) > MIN_SUSPICIOUS_SIDE_PX and all(
        box.x0 >= box.width or box.y0 >= box.height for box in boxes
    ):
        raise LabelError(
            f"{path}: its bbox values, such as {entries[0]['bbox']}, may be corners instead of COCO's x, y, width, "
            "height. Convert them, or give each annotation its area."
        )
    return False


def _vote_for_corners(entry: Any, box: Box, images: Mapping[str, Any]) -> bool | None:
    """Compare `box`, the entry's bbox read as corners, with the image size, outline and area; `None` if undecided."""
    if size := _get_image_size(images.get(str(entry["image_id"]), {})):
        if box.x1 > size[0] * (1 + MAX_OVERHANG_FRACTION) or box.y1 > size[1] * (1 + MAX_OVERHANG_FRACTION):
            return False
        if any(
            start + (1 - MAX_OVERHANG_FRACTION) * side > limit
            for start, side, limit in zip(box[:2], box[2:], size, strict=True)
        ):
            return True
    if outline := _get_segmentation_box(entry):
        corner_error = abs(outline.x1 - box.x1) + abs(outline.y1 - box.y1)
        return corner_error < abs(outline.width - box.x1) + abs(outline.height - box.y1)
    area = float(entry.get("area") or 0)
    if math.isclose(area, box.x1 * box.y1, rel_tol=AREA_TOLERANCE):
        return False
    return math.isclose(area, box.area, rel_tol=AREA_TOLERANCE) or None
