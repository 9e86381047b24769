"""The box encodings of the detector and the refiner: `encode_*` makes training targets and `decode_*` inverts it."""

from __future__ import annotations

import numpy as np

from napari_polargc.geometry import Array, get_centers, get_sizes, make_boxes

HEATMAP_LOG_SIZE_RANGE = (-1, 4)
"""The bounds of a decoded box's side, as the natural logarithm of its length in map cells."""


def encode_heatmap_boxes(boxes: Array, positions: Array) -> Array:
    """Return the `(..., 4)` center offsets and log sizes of `boxes`, relative to `(..., 2)` x, y `positions`.

    Both arguments are in map cells and are broadcast against each other.
    """
    offsets = get_centers(boxes) - positions
    return np.concatenate([offsets, np.broadcast_to(np.log(get_sizes(boxes)), offsets.shape)], -1)


def decode_heatmap_boxes(encoded: Array, positions: Array) -> Array:
    """Return the `(..., 4)` boxes, in map cells, that a detector predicts at `(..., 2)` x, y `positions`."""
    return make_boxes(positions + encoded[..., :2], np.exp(encoded[..., 2:].clip(*HEATMAP_LOG_SIZE_RANGE)))


def encode_crop_boxes(boxes: Array, side_px: float) -> Array:
    """Return the `(n, 4)` encoding of `boxes`, given in the pixels of square crops of `side_px`.

    All zeros stands for a centered box of half the crop's side.
    """
    return np.hstack([get_centers(boxes) / side_px - 0.5, np.log(2 * get_sizes(boxes) / side_px) / 2])


def decode_crop_boxes(encoded: Array, windows: Array, max_size_fraction: Array | float = np.inf) -> Array:
    """Return the `(n, 4)` boxes that a refiner predicts, in the coordinates of the crops' `(n, 4)` or `(4,)` `windows`.

    `max_size_fraction`, a scalar or `(n, 1)`, limits a box's sides to that multiple of its window's.
    """
    size_fractions = np.minimum(np.exp(2 * encoded[:, 2:]) / 2, max_size_fraction)
    return make_boxes(get_centers(windows) + encoded[:, :2] * get_sizes(windows), size_fractions * get_sizes(windows))
