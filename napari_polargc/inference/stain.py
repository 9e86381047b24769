"""Comparing a slide's colors with those of a model's training images.

A color is a pixel's transmittance relative to the image's white, in one of `LEVEL_COUNT`³ bins. Only clearly stained
pixels count, because pale ones look alike in every stain.
"""

from __future__ import annotations

from collections.abc import Iterable

import cv2
import numpy as np

from napari_polargc.geometry import Array, Pixels
from napari_polargc.model_card import StainReference

LEVEL_COUNT = 24
MAX_STAINED_LEVEL = 15
"""A pixel is stained if any channel is at most this level, which is a transmittance below two thirds."""
WHITE_QUANTILE = 0.98
POOLING_PX = 2
"""Averaging over this many pixels a side removes the color noise of JPEG."""
REFERENCE_FRACTION = 0.97
"""The fraction of the training images' stained pixels that the reference's bins hold."""
MIN_REFERENCE_PIXEL_COUNT = 100
INTENSITY_FACTORS = (0.8, 1.0, 1.25)
"""The reference also holds weaker and stronger staining, by these factors of the optical density."""

_IS_STAINED = np.indices((LEVEL_COUNT,) * 3).min(0).ravel() <= MAX_STAINED_LEVEL


def compute_stain_reference(images: Iterable[Pixels]) -> StainReference | None:
    """Return the colors of `(h, w, 3)` training images, each weighted equally; `None` if none is stained."""
    total = np.zeros(LEVEL_COUNT**3)
    for pixels in images:
        for factor in INTENSITY_FACTORS:
            histogram = _compute_histogram(pixels, factor)
            total += histogram / max(histogram.sum(), MIN_REFERENCE_PIXEL_COUNT)
    if not total.any():
        return None
    order = np.argsort(-total, kind="stable")
    bin_count = np.searchsorted(total[order].cumsum(), REFERENCE_FRACTION * total.sum()) + 1
    return StainReference(color_bins=np.packbits(np.isin(np.arange(len(total)), order[:bin_count])).tobytes().hex())


def count_colors(pixels: Pixels, reference: StainReference) -> tuple[float, float]:
    """Return how many samples of an `(h, w, 3)` image are stained, and how many of those are not in `reference`."""
    histogram = _compute_histogram(pixels)
    is_known = np.unpackbits(np.frombuffer(bytes.fromhex(reference.color_bins), np.uint8), count=len(histogram))
    return float(histogram.sum()), float(histogram[is_known == 0].sum())


def _compute_histogram(pixels: Pixels, intensity_factor: float = 1.0) -> Array:
    """Return the number of stained samples in each color bin."""
    size = [max(1, side // POOLING_PX) for side in pixels.shape[1::-1]]
    samples = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)
    cumulative = np.stack([cv2.calcHist([samples], [channel], None, [256], [0, 256]).cumsum() for channel in range(3)])
    white = (cumulative >= WHITE_QUANTILE * cumulative[:, -1:]).argmax(1).clip(1)
    transmittance = (np.arange(256)[:, None, None] / white) ** intensity_factor
    levels = cv2.LUT(samples, (transmittance * LEVEL_COUNT).clip(0, LEVEL_COUNT - 1).astype(np.uint8))
    histogram = cv2.calcHist([levels], [0, 1, 2], None, [LEVEL_COUNT] * 3, [0, LEVEL_COUNT] * 3)
    return np.asarray(histogram.ravel() * _IS_STAINED)
