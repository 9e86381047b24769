"""The crops around objects: their windows, their pixels, and the pooling of a crop's maps over its object."""

from __future__ import annotations

import cv2
import numpy as np

from napari_polargc.geometry import Array, Box, Pixels, compute_pooling_weights, get_centers, get_sizes, make_boxes
from napari_polargc.model_card import CropConfig
from napari_polargc.slides import Slide


def compute_crop_windows(slide: Slide, boxes: Array, config: CropConfig) -> tuple[Array, Array]:
    """Return the `(n, 4)` crop windows of `(n, 4)` `boxes`, both in level-0 pixels, and their `(n,)` sides in µm."""
    mpp_xy, boxes = np.array(slide.require_scale()), boxes.astype(float)
    windows_um = np.array([config.compute_window_um(side_um) for side_um in (get_sizes(boxes) * mpp_xy).max(1)])
    return make_boxes(get_centers(boxes), windows_um[:, None] / mpp_xy), windows_um.astype(np.float32)


def read_crop(slide: Slide, window: Box, config: CropConfig, *, tolerate_errors: bool = False) -> Pixels:
    """Return `window`, in level-0 pixels, as a `(side_px, side_px, 3)` image read at no finer than `config.mpp`."""
    read_px = config.compute_read_px(slide.get_long_side_um(window))
    pixels = slide.read(window, (read_px, read_px), tolerate_errors=tolerate_errors)
    return cv2.resize(pixels, (config.side_px, config.side_px), interpolation=cv2.INTER_CUBIC)


def read_crops(slide: Slide, windows: Array, config: CropConfig, *, tolerate_errors: bool = False) -> list[Pixels]:
    """Return the output of `read_crop` for each of the `(n, 4)` `windows`."""
    return [read_crop(slide, Box(*window), config, tolerate_errors=tolerate_errors) for window in windows.tolist()]


def pool_polarity(fields: Array, boxes: Array) -> Array:
    """Average `(n, 5, s, s)` polarity fields over one box each, given in crop sides, to `(n, 5)`."""
    row_weights, column_weights = compute_pooling_weights(boxes * fields.shape[-1], *fields.shape[-2:])
    return np.asarray(np.einsum("nchw,nh,nw->nc", fields, row_weights, column_weights))
