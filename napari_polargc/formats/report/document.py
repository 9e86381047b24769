"""The report as plain data, which the HTML and PDF renderers lay out without adding content."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import matplotlib


@dataclass(frozen=True)
class Figure:
    jpeg: bytes
    """With all overlays drawn into the pixels."""
    size_px: tuple[int, int]
    title: str = ""
    caption_lines: Sequence[str] = ()


@dataclass(frozen=True)
class Section:
    """The parts are rendered in the order of the fields. All text is plain text."""

    title: str
    is_subsection: bool = False
    headline: str = ""
    warnings: Sequence[str] = ()
    fields: Sequence[tuple[str, str]] = ()
    figures: Sequence[Figure] = ()
    figures_per_row: int = 1
    table: Sequence[Sequence[str]] = ()
    """A header row, then the data rows."""
    table_widths: Sequence[float] = ()
    """The fraction of the page width of each column of `table`."""
    paragraphs: Sequence[str] = ()


@dataclass(frozen=True)
class Document:
    title: str
    subtitle: str
    sections: Sequence[Section]
    footer: str


def get_font_path(*, is_bold: bool = False) -> Path:
    """Return matplotlib's copy of DejaVu Sans, which covers Latin, Greek, Cyrillic and the verdict symbols."""
    return Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans-Bold.ttf" if is_bold else "DejaVuSans.ttf")
