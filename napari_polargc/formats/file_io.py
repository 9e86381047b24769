"""Reading annotation files within size limits."""

from __future__ import annotations

import gzip
import json
import math
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from bs4 import UnicodeDammit
from defusedxml import DefusedXmlException, ElementTree

from napari_polargc.errors import LabelError
from napari_polargc.geometry import Box

MAX_FILE_BYTES = 100 * 2**20
"""Applies to the decompressed content too."""
MAX_LABEL_COUNT = 200_000
MAX_JSON_VALUE_COUNT = 15_000_000
MAX_XML_TAG_COUNT = 2_000_000
MAX_XML_ATTRIBUTE_COUNT = 6_000_000
MAX_CAUSE_LENGTH = 200


def get_format_suffix(path: Path) -> str:
    """Return the lower-case suffix of the content: `.geojson` for `a.geojson.gz`, and for QuPath's `a.zip`."""
    suffix = path.suffix.lower()
    if suffix == ".gz":
        return Path(path.stem).suffix.lower() or ".geojson"
    return ".geojson" if suffix == ".zip" else suffix


def read_text(path: Path) -> str:
    """Return the text of a plain, `.gz` or `.zip` file in UTF-8, Windows-1252, or UTF-16 with a byte order mark."""
    try:
        content = _read_bytes(path, MAX_FILE_BYTES + 1)
    except (gzip.BadGzipFile, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise LabelError(f"{path}: cannot be decompressed ({error}). Copy or export it again.") from error
    except OSError as error:
        raise LabelError(f"{path}: cannot be read ({error.strerror}). Check the path.") from error
    if len(content) > MAX_FILE_BYTES:
        raise LabelError(f"{path}: the content exceeds the limit of {MAX_FILE_BYTES >> 20} MB. Split it.")
    return UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or "" if content else ""


def _read_bytes(path: Path, max_size: int) -> bytes:
    if path.suffix.lower() != ".zip":
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            return file.read(max_size)
    with zipfile.ZipFile(path) as archive:
        members = [
            member
            for member in archive.infolist()
            if member.filename.lower().endswith("json") and not member.filename.startswith("__MACOSX")
        ]
        # zipfile does not bound the output of its other methods, bzip2 and LZMA.
        if len(archive.infolist()) > 2 or len(members) != 1 or members[0].compress_type > zipfile.ZIP_DEFLATED:
            raise LabelError(f"{path}: not an archive of one GeoJSON file. Extract it, and import the label file.")
        with archive.open(members[0]) as member_file:
            return member_file.read(max_size)


def read_json(path: Path) -> Any:
    """Parse a JSON file of at most `MAX_JSON_VALUE_COUNT` keys and values."""
    text = read_text(path)
    # The parser allocates up to 80 bytes per value, so the file size alone does not bound its memory.
    if sum(map(text.count, "[{,:")) > MAX_JSON_VALUE_COUNT:
        raise LabelError(f"{path}: the file exceeds the limit of {MAX_JSON_VALUE_COUNT:,} values. Split it.")
    try:
        return json.loads(text)
    except RecursionError as error:
        raise LabelError(f"{path}: the JSON is nested too deeply. Export it again.") from error
    except ValueError as error:
        raise LabelError(f"{path}: not valid JSON ({error}). Export it again.") from error


def read_xml(path: Path) -> Element:
    """Parse an XML file of at most `MAX_XML_TAG_COUNT` tags, and return its root. Entities are refused."""
    text = read_text(path)
    if text.count("<") > MAX_XML_TAG_COUNT or text.count("=") > MAX_XML_ATTRIBUTE_COUNT:
        raise LabelError(
            f"{path}: the file exceeds the limit of {MAX_XML_TAG_COUNT:,} XML tags "
            f"or {MAX_XML_ATTRIBUTE_COUNT:,} attributes. Split it."
        )
    try:
        return ElementTree.fromstring(text.lstrip())
    except DefusedXmlException as error:
        raise LabelError(f"{path}: it declares XML entities, which no viewer writes. Export it again.") from error
    except (ElementTree.ParseError, ValueError) as error:
        raise LabelError(f"{path}: not valid XML ({error}). Export it again.") from error


@contextmanager
def wrap_parse_errors(path: Path, format_name: str) -> Iterator[None]:
    """Convert the exceptions that an unexpected document structure causes into one `LabelError`."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error)
        raise LabelError(f"{path}: not valid {format_name} ({cause[:MAX_CAUSE_LENGTH]}). Export it again.") from error


def check_label_count(path: Path, label_count: int) -> None:
    """Raise `LabelError` if `label_count` exceeds `MAX_LABEL_COUNT`."""
    if label_count > MAX_LABEL_COUNT:
        raise LabelError(f"{path}: the file exceeds the limit of {MAX_LABEL_COUNT:,} labels. Split it.")


def compute_bounding_box(points: Iterable[Any]) -> Box:
    """Return the bounding box of `(x, y, ...)` points whose coordinates are numbers or strings.

    Raises `ValueError` if there are no points or a coordinate is not finite.
    """
    coordinates = [float(value) for x, y, *_ in points for value in (x, y)]
    if not coordinates or not all(map(math.isfinite, coordinates)):
        raise ValueError("a shape has no finite coordinates")
    xs, ys = coordinates[::2], coordinates[1::2]
    return Box(min(xs), min(ys), max(xs), max(ys))
