"""The report's images. They show the scanned area only, never the slide's label photo."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import simplejpeg
from PIL import Image, ImageDraw, ImageFont

from napari_polargc.formats.report.document import Figure, get_font_path
from napari_polargc.geometry import Box
from napari_polargc.review.thumbnails import get_thumbnail_window
from napari_polargc.slides import Slide
from napari_polargc.tasks import REGION_COLOR

OVERVIEW_SIDE_PX = 1400
THUMBNAIL_SIDE_PX = 400
JPEG_QUALITY = 88
FONT_SIZE_PX = 24
LINE_WIDTH_PX = 3
MARGIN_PX = 12
MARKER_RADIUS_PX = 9
BADGE_PADDING_PX = 8
MAX_SCALE_BAR_FRACTION = 0.3
UNSCREENED_COLOR = "#44444466"

_LABEL_DIRECTIONS = ((1, -1), (1, 1), (-1, -1), (-1, 1))
_LABEL_DISTANCES_PX = (26, 60, 100)


@dataclass(frozen=True)
class Marker:
    """A finding on the overview. `box` is in level-0 pixels; `text` is empty for a finding without a thumbnail."""

    box: Box
    color: str
    text: str


def render_thumbnail(slide: Slide, box: Box, side_um: float, color: str) -> Figure:
    """Render at least `side_um` around a cell, with a scale bar. Only the corners of `box` are drawn."""
    window, size_px = get_thumbnail_window(slide, box, side_um), (THUMBNAIL_SIDE_PX, THUMBNAIL_SIDE_PX)
    image = Image.fromarray(slide.read_for_display(window, size_px))
    draw, outline = ImageDraw.Draw(image), box.to_window_coordinates(window, *size_px).expand_by(LINE_WIDTH_PX)
    length = min(outline.width, outline.height) / 4
    for x, dx in ((outline.x0, length), (outline.x1, -length)):
        for y, dy in ((outline.y0, length), (outline.y1, -length)):
            draw.line([(x + dx, y), (x, y), (x, y + dy)], color, LINE_WIDTH_PX)
    return _finish_figure(image, slide, window)


def render_overview(
    slide: Slide, markers: Sequence[Marker], reviewed_regions: Sequence[Box], unscreened_regions: Sequence[Box]
) -> Figure:
    """Render the scanned bounds with a scale bar. All boxes are in level-0 pixels."""
    window = slide.bounds
    width_px, height_px = (
        max(1, round(side * OVERVIEW_SIDE_PX / window.long_side)) for side in (window.width, window.height)
    )
    image = Image.fromarray(slide.read_for_display(window, (width_px, height_px)))
    draw = ImageDraw.Draw(image, "RGBA")
    for region in unscreened_regions:
        x0, y0, x1, y1 = map(round, region.to_window_coordinates(window, *image.size))
        draw.rectangle((x0, y0, max(x0, x1 - 1), max(y0, y1 - 1)), UNSCREENED_COLOR)
    for region in reviewed_regions:
        draw.rectangle(region.to_window_coordinates(window, *image.size), outline=REGION_COLOR, width=LINE_WIDTH_PX)
    centers = [marker.box.to_window_coordinates(window, *image.size).center for marker in markers]
    for marker, center in zip(markers, centers, strict=True):
        draw.circle(center, MARKER_RADIUS_PX, marker.color, "white", 2)
    occupied = [
        Box.from_center(center, 2 * MARKER_RADIUS_PX) for center, m in zip(centers, markers, strict=True) if m.text
    ]
    for marker, center in zip(markers, centers, strict=True):
        if marker.text:
            occupied.append(_draw_badge(draw, marker, center, occupied, Box(0, 0, *image.size)))
    return _finish_figure(image, slide, window)


def _draw_badge(
    draw: ImageDraw.ImageDraw, marker: Marker, center: tuple[float, float], occupied: Sequence[Box], extent: Box
) -> Box:
    """Draw the marker's text at the nearest position that hides least of `occupied`, and return its box."""
    text_box = Box(*draw.textbbox(center, marker.text, _load_font(), anchor="mm")).expand_by(BADGE_PADDING_PX)
    candidates = [
        text_box.translate_by(dx * (distance + text_box.width / 4), dy * distance)
        for distance in _LABEL_DISTANCES_PX
        for dx, dy in _LABEL_DIRECTIONS
    ]
    best = min(
        candidates,
        key=lambda box: round(box.area - box.clip_to(extent).area + sum(box.clip_to(other).area for other in occupied)),
    )
    draw.line([center, best.center], "black", 2)
    draw.rounded_rectangle(tuple(map(round, best)), BADGE_PADDING_PX, "white", marker.color, LINE_WIDTH_PX + 1)
    draw.text(best.center, marker.text, "black", _load_font(), "mm")
    return best


def _finish_figure(image: Image.Image, slide: Slide, window: Box) -> Figure:
    """Add a scale bar of 1, 2 or 5 times a power of ten, if the scale is known, and encode the image."""
    if slide.mpp:
        mpp = slide.mpp * window.width / image.width
        max_length_um = MAX_SCALE_BAR_FRACTION * image.width * mpp
        power = 10 ** math.floor(math.log10(max_length_um))
        length_um = max(factor * power for factor in (1, 2, 5) if factor == 1 or factor * power <= max_length_um)
        draw, right, bottom = ImageDraw.Draw(image), image.width - MARGIN_PX, image.height - MARGIN_PX
        bar = Box(right - length_um / mpp, bottom - 2 * LINE_WIDTH_PX, right, bottom)
        draw.rectangle(bar.expand_by(2), "white")
        draw.rectangle(bar, "black")
        text = f"{length_um / 1000:g} mm" if length_um >= 1000 else f"{length_um:g} µm"
        position = right, bar.y0 - LINE_WIDTH_PX
        draw.text(position, text, "black", _load_font(), "rd", stroke_width=LINE_WIDTH_PX, stroke_fill="white")
    return Figure(simplejpeg.encode_jpeg(np.asarray(image), quality=JPEG_QUALITY), image.size)


@cache
def _load_font() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(get_font_path(is_bold=True), FONT_SIZE_PX)
