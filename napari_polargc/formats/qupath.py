"""QuPath's GeoJSON, from version 0.2 on. Its origin is the corner of the slide's scanned bounds."""

from __future__ import annotations

import json
import uuid
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from PIL import ImageColor

from napari_polargc.annotations import REGION_LABEL, Annotation, Verdict
from napari_polargc.formats.annotation_csv import resolve_name
from napari_polargc.formats.cases import CaseSnapshot, get_file_stems
from napari_polargc.formats.file_io import compute_bounding_box, wrap_parse_errors
from napari_polargc.formats.parsed_labels import LINE, NO_COORDINATES, OVERRULED, UNCLASSIFIED_DETECTION, ParsedLabels
from napari_polargc.geometry import Box
from napari_polargc.slides import Slide
from napari_polargc.storage.garbage_collection import suspend_garbage_collection
from napari_polargc.tasks import Task

VERDICT_CLASS_NAMES: dict[Verdict, str] = {
    "rejected": "rejected",
    "unsure": "unsure*",
    "unreviewed": "unreviewed*",
    "region": f"{REGION_LABEL}*",
}
"""QuPath excludes classes that end in `*` from its classifiers' training."""
CLASS_SEPARATOR = ": "
"""Separates the parts of a derived class, as in `rejected: high-grade`."""

_VERDICTS_BY_CLASS_NAME = {name: verdict for verdict, name in VERDICT_CLASS_NAMES.items()}
_CELL_TYPES = {"cell", "pathcellobject"}
_DETECTION_TYPES = _CELL_TYPES | {"detection", "tile", "pathdetectionobject", "pathtileobject"}
_CONTAINER_TYPES = {"root", "image", "tmacore", "tma_core", "tma core", "pathrootobject", "tmacoreobject"}


def get_object_skip_reason(object_type: str, class_name: str) -> str | None:
    """Return why a QuPath object is no label, or `None`. Detections are a program's output until they have a class."""
    if object_type.casefold() in _CONTAINER_TYPES:
        return "TMA cores or image roots"
    return UNCLASSIFIED_DETECTION if object_type.casefold() in _DETECTION_TYPES and not class_name else None


def parse_class_name(box: Box, class_name: str) -> Annotation:
    """Return the annotation that a QuPath class stands for; the inverse of the export's class names."""
    base_name, *categories = class_name.split(CLASS_SEPARATOR)
    if verdict := _VERDICTS_BY_CLASS_NAME.get(base_name):
        return Annotation(box, verdict, categories=tuple(categories))
    return Annotation(box, "accepted", class_name)


@suspend_garbage_collection()
def write_geojson(cases: Sequence[CaseSnapshot], output_path: Path) -> int:
    """Write one file if there is one case and `output_path` has a JSON suffix; otherwise a directory of files."""
    paths = [output_path]
    if len(cases) != 1 or output_path.suffix.lower() not in (".geojson", ".json"):
        output_path.mkdir()
        paths = [output_path / f"{stem}.geojson" for stem in get_file_stems(cases)]
    for case, path in zip(cases, paths, strict=True):
        features = [_create_feature(annotation, case) for annotation in case.annotations]
        path.write_text(json.dumps({"type": "FeatureCollection", "features": features}), encoding="utf-8")
    return sum(len(case.annotations) for case in cases)


def _create_feature(annotation: Annotation, case: CaseSnapshot) -> dict[str, Any]:
    x0, y0, x1, y1 = (round(edge, 2) for edge in annotation.box.translate_by(-case.bounds.x0, -case.bounds.y0))
    geometry: dict[str, Any] = {"type": "Polygon", "coordinates": [[[x0, y0], [x1, y0], [x1, y1], [x0, y1], [x0, y0]]]}
    if case.plane_index:
        geometry["plane"] = {"c": -1, "z": case.plane_index, "t": 0}
    task = case.tasks[annotation.task]
    color = task.get_verdict_option(annotation).color
    properties = {
        "objectType": "annotation",
        # QuPath 0.4 and later refuse the whole file if a classification has no color.
        "classification": {"name": _format_class_name(annotation, task), "color": ImageColor.getrgb(color)[:3]},
        "metadata": {
            "verdict": annotation.verdict,
            "reviewer": annotation.reviewer,
            "note": annotation.note,
            "time": annotation.timestamp,
            "task": annotation.task,
            **case.get_consensus_fields(annotation),
        },
    }
    return {"type": "Feature", "id": str(uuid.UUID(annotation.id)), "geometry": geometry, "properties": properties}


def _format_class_name(annotation: Annotation, task: Task) -> str:
    if annotation.verdict == "accepted":
        return " ".join(annotation.label.split())  # QuPath refuses line breaks and tabs in a class name.
    # The categories are part of the class, because QuPath shows the class and versions before 0.5 drop metadata.
    categories = () if annotation.categories == (task.default_category,) else annotation.categories
    return CLASS_SEPARATOR.join([VERDICT_CLASS_NAMES[annotation.verdict], *categories])


def read_geojson_labels(document: Any, path: Path, slide: Slide) -> ParsedLabels:
    """Read a feature collection, a list of features, one feature, or a bare geometry."""
    labels = ParsedLabels(path)
    with wrap_parse_errors(path, "GeoJSON"):
        for feature in document if isinstance(document, list) else document.get("features", [document]):
            _parse_feature(feature, slide.bounds, labels)
    return labels


def _parse_feature(feature: Any, bounds: Box, labels: ParsedLabels) -> None:
    properties = feature.get("properties") or {}
    metadata = properties.get("metadata") or {}
    class_name, name = _get_class_name(properties.get("classification")), str(properties.get("name") or "")
    if not class_name and resolve_name(name):
        class_name, name = name, ""  # Some users type the class as the object's name.
    # The key of the object type in QuPath 0.4, 0.3 and 0.2.
    object_type = str(properties.get("objectType") or properties.get("object_type") or feature.get("id"))
    if reason := get_object_skip_reason(object_type, class_name):
        labels.add_skip(reason)
    else:
        is_one_cell = object_type.casefold() in _CELL_TYPES
        for geometry_type, points in _split_geometry(feature.get("geometry", feature), is_one_cell):
            if not points:
                labels.add_skip(NO_COORDINATES)
                continue
            box = compute_bounding_box(points)
            # The class decides the verdict, since that is what a user edits in QuPath.
            annotation = parse_class_name(box.translate_by(bounds.x0, bounds.y0), class_name)
            if geometry_type == "LineString" and points[0] != points[-1]:
                labels.add_skip(LINE)
            elif metadata.get("overruled") and metadata["overruled"] == annotation.display_label:
                labels.add_skip(OVERRULED)
            elif annotation.verdict == "region" and not _is_rectangle(points, box):
                labels.add_skip("fully reviewed regions that are not rectangles")
            else:
                reviewer, note, task = (str(metadata.get(key) or "") for key in ("reviewer", "note", "task"))
                labels.add_annotation(replace(annotation, reviewer=reviewer, note=note or name, task=task))
    for child in properties.get("childObjects") or ():
        _parse_feature(child, bounds, labels)


def _get_class_name(classification: Any) -> str:
    if isinstance(classification, dict):
        return str(classification.get("name") or CLASS_SEPARATOR.join(classification.get("names", [])))
    return str(classification or "")


def _split_geometry(geometry: Any, is_one_cell: bool) -> Iterator[tuple[str, list[Any]]]:
    """Yield the simple type and the points of each part. Parts are separate cells unless `is_one_cell`."""
    if not geometry:
        yield "", []
    elif geometry["type"] == "GeometryCollection":
        for part in geometry["geometries"]:
            yield from _split_geometry(part, is_one_cell)
    else:
        coordinates, simple_type = geometry["coordinates"], geometry["type"].removeprefix("Multi")
        has_parts = simple_type != geometry["type"] and not is_one_cell
        for part in coordinates if has_parts and coordinates else [coordinates]:
            points = [part]
            while points and (not points[0] or isinstance(points[0][0], list)):
                points = [point for nested in points for point in nested]
            yield simple_type, points


def _is_rectangle(points: list[Any], box: Box) -> bool:
    corners = {(x, y) for x in (box.x0, box.x1) for y in (box.y0, box.y1)}
    return {(float(x), float(y)) for x, y, *_ in points} == corners
