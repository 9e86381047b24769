"""The part of the slide that a cell's thumbnail shows."""

from __future__ import annotations

from napari_polargc.geometry import Box
from napari_polargc.slides import Slide

MARGIN_FACTOR = 1.2


def get_thumbnail_window(slide: Slide, box: Box, side_um: float) -> Box:
    """Return a square of `side_um` around `box`, so that sizes are comparable; larger only if `box` would not fit."""
    if not slide.mpp_xy:
        return Box.from_center(box.center, MARGIN_FACTOR * box.long_side)
    return slide.get_square_box(box.center, max(side_um, MARGIN_FACTOR * slide.get_long_side_um(box)))
