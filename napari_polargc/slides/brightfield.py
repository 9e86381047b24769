"""Telling brightfield color images, which can be screened, from all others."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from napari_polargc.errors import SlideError
from napari_polargc.geometry import Pixels

MAX_DARK_VALUE = 50
MIN_BRIGHT_FRACTION = 0.01
"""In a brightfield thumbnail, at least this fraction of the pixels exceeds `MAX_DARK_VALUE` in every channel."""


def is_dark(thumbnail: Pixels) -> bool:
    return bool((thumbnail.min(2) > MAX_DARK_VALUE).mean() < MIN_BRIGHT_FRACTION)


def make_not_brightfield_error(path: Path, unsupported_reason: str) -> SlideError:
    return SlideError(
        f"{path}: the image is {unsupported_reason}. Only brightfield color (RGB) slides can be screened."
    )


def get_unsupported_reason(dtype: np.dtype[np.generic], channel_count: int) -> str | None:
    """Return the image's type if `dtype` or `channel_count` rules out brightfield color, else `None`."""
    if dtype.kind != "u" or dtype.itemsize > 2:
        return f"made of {dtype.name} measurements, not colors"
    if channel_count == 1:
        return "grayscale"
    return None if channel_count == 3 else f"a {channel_count}-channel (fluorescence) image"
