"""Distinguishing empty background from foreground."""

from __future__ import annotations

import cv2
import numpy as np

from napari_polargc.geometry import Pixels

SMOOTHING_UM = 4
"""Averaging over this length removes sensor and JPEG noise and preserves a nucleus."""
MIN_CONTRAST = 5
"""In 8-bit intensity, within `_NEIGHBORHOOD`."""
FIRST_BAND_ROWS = 16
_NEIGHBORHOOD = np.ones((5, 5), np.uint8)


def is_background(pixels: Pixels, mpp: float) -> bool:
    """Return whether `pixels`, at `mpp` µm/px, have no local contrast. Tint and uneven illumination are ignored."""
    factor = max(1, round(SMOOTHING_UM / mpp))

    def is_uniform(image: Pixels) -> bool:
        smoothed = cv2.resize(image, None, fx=1 / factor, fy=1 / factor, interpolation=cv2.INTER_AREA)
        return bool(cv2.morphologyEx(smoothed, cv2.MORPH_GRADIENT, _NEIGHBORHOOD).max() < MIN_CONTRAST)

    # Most foreground tiles already fail the test in a thin band.
    return is_uniform(pixels[: FIRST_BAND_ROWS * factor]) and is_uniform(pixels)
