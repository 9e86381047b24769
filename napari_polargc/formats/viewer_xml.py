"""The XML annotations of three slide viewers: ASAP, Aperio ImageScope and Hamamatsu NDP.view (NDPA)."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from xml.etree.ElementTree import Element

import tifffile

from napari_polargc.annotations import Annotation
from napari_polargc.errors import LabelError
from napari_polargc.formats.annotation_csv import resolve_name
from napari_polargc.formats.file_io import compute_bounding_box, read_xml, wrap_parse_errors
from napari_polargc.formats.parsed_labels import LINE, NO_COORDINATES, ParsedLabels
from napari_polargc.geometry import Box
from napari_polargc.slides import TIFF_SUFFIXES, Slide

IMAGESCOPE_LINE_TYPES = ("3", "4")
"""The `Type` of an arrow and of a ruler."""
NDPA_LINE_TYPES = ("pointer", "linearmeasure")
NDPI_CENTER_OFFSET_TAGS = (65422, 65423)
"""The x and y of the image's center, in nanometers from the center of the glass."""
NANOMETERS_PER_MICROMETER = 1000


def read_xml_labels(path: Path, slide: Slide) -> ParsedLabels:
    """Read the XML of whichever viewer the root element identifies."""
    root, labels = read_xml(path), ParsedLabels(path)
    if root.tag == "ASAP_Annotations":
        with wrap_parse_errors(path, "ASAP XML"):
            _parse_asap(root, labels)
    elif root.tag == "Annotations" and root.find("Annotation/Regions/Region/Vertices/V") is None:
        with wrap_parse_errors(path, "ImageScope XML"):
            _parse_imagescope(root, labels)
    elif root.tag == "annotations" and (not len(root) or root.find("ndpviewstate") is not None):
        with wrap_parse_errors(path, "NDPA"):
            _parse_ndpa(root, slide, labels)
    else:
        raise LabelError(f"{path}: not ASAP, ImageScope or NDPA XML. Convert it to GeoJSON, COCO or CSV.")
    return labels


def _parse_asap(root: Element, labels: ParsedLabels) -> None:
    for element in root.iterfind("Annotations/Annotation"):
        points, group = _parse_vertices(element.iterfind("*/Coordinate")), element.get("PartOfGroup", "None")
        if element.get("Type") == "Measurement":
            labels.add_skip(LINE)
        elif not points:
            labels.add_skip(NO_COORDINATES)
        else:
            for shape in [[point] for point in points] if element.get("Type") == "PointSet" else [points]:
                label = "" if group == "None" else group
                labels.add_annotation(Annotation(compute_bounding_box(shape), "accepted", label))


def _parse_imagescope(root: Element, labels: ParsedLabels) -> None:
    for layer in root.iterfind("Annotation"):
        for region in layer.iterfind("Regions/Region"):
            points, text = _parse_vertices(region.iterfind("Vertices/Vertex")), region.get("Text", "").strip()
            if region.get("Type") in IMAGESCOPE_LINE_TYPES:
                labels.add_skip(LINE)
            elif region.get("NegativeROA") == "1":
                labels.add_skip("drawn with the negative pen")
            elif region.get("InputRegionId", "0") != "0":
                labels.add_skip("copies in an analysis layer")
            elif not points:
                labels.add_skip(NO_COORDINATES)
            else:
                # Laboratories put the class in any of these three fields.
                attribute_values = [element.get("Value", "") for element in region.iterfind("Attributes/Attribute")]
                label = _select_label([text, layer.get("Name", ""), *attribute_values])
                note = "" if label == text else text
                labels.add_annotation(Annotation(compute_bounding_box(points), "accepted", label, note=note))


def _select_label(candidates: list[str]) -> str:
    """Return the first candidate that some task knows, else the first that is not empty."""
    known = [name for name in candidates if resolve_name(name)]
    return next(filter(None, known + candidates), "")


def _parse_vertices(elements: Iterable[Element]) -> list[list[str]]:
    # These viewers write numbers in the computer's locale.
    return [[element.attrib[axis].replace(",", ".") for axis in "XY"] for element in elements]


def _parse_ndpa(root: Element, slide: Slide, labels: ParsedLabels) -> None:
    center_x_nm, center_y_nm = _read_ndpi_center_nm(slide, labels.path)
    scale_x, scale_y = (1 / (NANOMETERS_PER_MICROMETER * mpp) for mpp in slide.stated_mpp_xy or slide.require_scale())
    for view in root.iterfind("ndpviewstate"):
        shape, unit = view.find("annotation"), view.findtext("coordformat", "nanometers").strip()
        if unit != "nanometers":
            raise ValueError(f"coordformat must be nanometers, got {unit}")
        if shape is None:
            labels.add_skip("saved views without a shape")
        elif shape.get("type") in NDPA_LINE_TYPES or shape.findtext("closed", "").strip() == "0":
            labels.add_skip(LINE)
        elif not (box_nm := _parse_ndpa_shape(shape)):
            labels.add_skip(NO_COORDINATES)
        else:
            box = box_nm.translate_by(-center_x_nm, -center_y_nm).scale_by(scale_x, scale_y)
            title, details = (view.findtext(tag, "").strip() for tag in ("title", "details"))
            labels.add_annotation(Annotation(box.translate_by(*slide.extent.center), "accepted", title, note=details))


def _parse_ndpa_shape(shape: Element) -> Box | None:
    """Return the bounding box, in nanometers, of an outline, a circle or a pin."""
    elements = shape.findall("pointlist/point") or [shape]
    if elements[0].find("x") is None:
        return None
    box = compute_bounding_box([element.findtext(axis) for axis in "xy"] for element in elements)
    expanded = box.expand_by(float(shape.findtext("radius") or 0))
    return compute_bounding_box([expanded[:2], expanded[2:]])


def _read_ndpi_center_nm(slide: Slide, label_path: Path) -> tuple[float, float]:
    if slide.path.suffix.lower() in TIFF_SUFFIXES:
        with tifffile.TiffFile(slide.path) as tiff:
            x_nm, y_nm = (tiff.pages.first.tags.valueof(code) for code in NDPI_CENTER_OFFSET_TAGS)
        if x_nm is not None and y_nm is not None:
            return float(x_nm), float(y_nm)
    raise LabelError(
        f"{label_path}: NDPA positions count from the center of the glass, and {slide.path.name} does not state its "
        "offset from there. Import it into the original .ndpi file."
    )
