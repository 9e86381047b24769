"""The report as an A4 PDF."""

from __future__ import annotations

import io
from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import CondPageBreak, Flowable, Image, Paragraph, SimpleDocTemplate, Table

from napari_polargc.formats.report.document import Document, Figure, Section, get_font_path

REGULAR_FONT, BOLD_FONT = "PolarSans", "PolarSans-Bold"
CJK_FONTS = {"STSong-Light": "gbk", "HeiseiKakuGo-W5": "cp932", "HYGothic-Medium": "euc_kr"}
"""Fonts that PDF viewers supply, each with an encoding that has about the same characters."""
PAGE_MARGIN = 15 * mm
FRAME_PADDING = 6
CONTENT_WIDTH = A4[0] - 2 * PAGE_MARGIN
MAX_FIGURE_HEIGHT = 115 * mm
FIGURE_GAP = 3 * mm
FIELD_NAME_WIDTH = 0.27
MIN_SPACE_BELOW_TITLE = 25 * mm
TABLE_CHUNK_ROW_COUNT = 200
"""reportlab lays out the rest of a table again for each page, so one long table would take quadratic time."""

_BODY = ParagraphStyle("body", fontName=REGULAR_FONT, fontSize=9, leading=12)
_BOLD = ParagraphStyle("bold", _BODY, fontName=BOLD_FONT)
_PARAGRAPH = ParagraphStyle("paragraph", _BODY, spaceBefore=4)
_SMALL = ParagraphStyle("small", _BODY, fontSize=7, leading=9)
_SMALL_BOLD = ParagraphStyle("small bold", _SMALL, fontName=BOLD_FONT)
_TITLE = ParagraphStyle("title", _BOLD, fontSize=15, leading=19)
_HEADING = ParagraphStyle("heading", _BOLD, fontSize=11.5, leading=15, spaceBefore=14, spaceAfter=4)
_SUBHEADING = ParagraphStyle("subheading", _BOLD, fontSize=9.5, spaceBefore=8, spaceAfter=3)
_HEADLINE = ParagraphStyle("headline", _BOLD, fontSize=13, leading=17, spaceAfter=5)
_WARNING = ParagraphStyle(
    "warning", _BOLD, borderWidth=1, borderColor=HexColor("#b45309"), borderPadding=3, spaceBefore=7, spaceAfter=7
)
_CELL_STYLE: list[Any] = [("VALIGN", (0, 0), (-1, -1), "TOP"), ("LEFTPADDING", (0, 0), (-1, -1), 0)]
_TABLE_STYLE: list[Any] = [*_CELL_STYLE, ("LINEBELOW", (0, 0), (-1, -1), 0.4, "#cccccc")]
_GALLERY_STYLE: list[Any] = [*_CELL_STYLE, ("RIGHTPADDING", (0, 0), (-1, -1), FIGURE_GAP)]


def write_pdf(document: Document, output_path: Path) -> None:
    _load_fonts()
    flowables: list[Flowable] = [_create_paragraph(document.title, _TITLE), _create_paragraph(document.subtitle, _BODY)]
    for section in document.sections:
        flowables += _lay_out_section(section)
    margins: dict[str, Any] = {f"{side}Margin": PAGE_MARGIN - FRAME_PADDING for side in ("left", "right", "top")}
    with output_path.open("wb") as file:
        template = SimpleDocTemplate(file, pagesize=A4, title=document.title, bottomMargin=PAGE_MARGIN, **margins)
        draw_footer = partial(_draw_footer, document)
        template.build(flowables, onFirstPage=draw_footer, onLaterPages=draw_footer)


def _draw_footer(document: Document, canvas: Any, template: Any) -> None:
    footer = _create_paragraph(f"{document.title}, page {template.page}. {document.footer}", _SMALL)
    _, height = footer.wrap(CONTENT_WIDTH, PAGE_MARGIN)
    footer.drawOn(canvas, PAGE_MARGIN, PAGE_MARGIN - height)


def _lay_out_section(section: Section) -> Iterator[Flowable]:
    figure_width = (CONTENT_WIDTH + FIGURE_GAP) / section.figures_per_row - FIGURE_GAP
    leading_figures = () if section.fields else section.figures[:1]
    yield CondPageBreak(MIN_SPACE_BELOW_TITLE + sum(_fit_figure(figure, figure_width)[1] for figure in leading_figures))
    yield _create_paragraph(section.title, _SUBHEADING if section.is_subsection else _HEADING)
    if section.headline:
        yield _create_paragraph(section.headline, _HEADLINE)
    for warning in section.warnings:
        yield _create_paragraph(warning, _WARNING)
    if section.fields:
        rows = [[_create_paragraph(name, _BOLD), _create_paragraph(value, _BODY)] for name, value in section.fields]
        yield _create_table(rows, (FIELD_NAME_WIDTH, 1 - FIELD_NAME_WIDTH), header_row_count=0)
    for start in range(0, len(section.figures), section.figures_per_row):
        figures = section.figures[start : start + section.figures_per_row]
        cells = [list(_lay_out_figure(figure, figure_width)) for figure in figures]
        yield Table([cells], [figure_width + FIGURE_GAP] * len(cells), style=_GALLERY_STYLE, hAlign="LEFT")
    for start in range(1, len(section.table), TABLE_CHUNK_ROW_COUNT):
        rows = [[_create_paragraph(name, _SMALL_BOLD) for name in section.table[0]]]
        for row in section.table[start : start + TABLE_CHUNK_ROW_COUNT]:
            rows.append([_create_paragraph(value, _SMALL) for value in row])
        yield _create_table(rows, section.table_widths, header_row_count=1)
    for paragraph in section.paragraphs:
        yield _create_paragraph(paragraph, _PARAGRAPH)


def _create_table(rows: list[list[Paragraph]], width_fractions: Sequence[float], header_row_count: int) -> Table:
    widths = [fraction * CONTENT_WIDTH for fraction in width_fractions]
    # A note may be longer than a page.
    return Table(rows, widths, style=_TABLE_STYLE, repeatRows=header_row_count, splitInRow=1, spaceAfter=FIGURE_GAP)


def _lay_out_figure(figure: Figure, max_width: float) -> Iterator[Flowable]:
    yield Image(io.BytesIO(figure.jpeg), *_fit_figure(figure, max_width))
    if figure.title:
        yield _create_paragraph(figure.title, _SMALL_BOLD)
    yield _create_paragraph("\n".join(figure.caption_lines), _SMALL)


def _fit_figure(figure: Figure, max_width: float) -> tuple[float, float]:
    """Return the figure's width and height in points."""
    width_px, height_px = figure.size_px
    scale = min(max_width / width_px, MAX_FIGURE_HEIGHT / height_px)
    return width_px * scale, height_px * scale


def _create_paragraph(text: str, style: ParagraphStyle) -> Paragraph:
    return Paragraph("".join(_format_character(character, style.fontName) for character in text), style)


@cache
def _format_character(character: str, font_name: str) -> str:
    """Return reportlab's markup for one character. One that no font has is spelled out, instead of left blank."""
    if character.isspace():
        return "<br/>" if character == "\n" else " "
    if ord(character) in _load_fonts()[font_name].face.charToGlyph:
        return escape(character)
    for cjk_font_name, encoding in CJK_FONTS.items():
        if character.isprintable() and character.encode(encoding, errors="ignore"):
            return f'<font name="{cjk_font_name}">{character}</font>'
    return f"[U+{ord(character):04X}]"


@cache
def _load_fonts() -> dict[str, Any]:
    """Register all fonts with reportlab, and return the embedded ones by name."""
    fonts = {name: TTFont(name, get_font_path(is_bold=name == BOLD_FONT)) for name in (REGULAR_FONT, BOLD_FONT)}
    for font in [*fonts.values(), *map(UnicodeCIDFont, CJK_FONTS)]:
        pdfmetrics.registerFont(font)
    return fonts
