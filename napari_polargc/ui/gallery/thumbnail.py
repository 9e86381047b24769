"""What an image of a cell displays, as plain values."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from napari_polargc.geometry import Box
from napari_polargc.slides import Slide


class ImageRequest(NamedTuple):
    """A region of a slide, resampled to `size_px` as `(width, height)`. `plane=None` is the screened plane."""

    slide: Slide
    window: Box
    size_px: tuple[int, int]
    plane: int | None = None


class Badge(NamedTuple):
    text: str
    color: str


class Arrow(NamedTuple):
    angle_deg: float
    """From +x toward +y of the image."""
    strength: float
    """From 0 to 1; it scales the length."""


@dataclass(frozen=True)
class Thumbnail:
    request: ImageRequest
    box: Box
    box_color: str | None
    """`None` hides the box."""
    caption: str = ""
    badge: Badge | None = None
    arrow: Arrow | None = None
    is_current: bool = False
    is_selected: bool = False
