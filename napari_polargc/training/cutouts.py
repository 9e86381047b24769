"""Cell crops as transmittance images, which are composited by multiplication."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from napari_polargc.errors import LabelError
from napari_polargc.geometry import Array, Box, Pixels
from napari_polargc.nets.targets import UNKNOWN_SUBCLASS, Target

FEATHER_PX = 4
MASK_BLUR_SIGMA_PX = 0.8
EDGE_BLUR_SIGMA_PX = 1.5
BACKGROUND_PERCENTILE, MIN_BACKGROUND_INTENSITY = 99, 200
ELLIPSE_VERTEX_COUNT = 16
MIN_NUCLEUS_OFFSET_UM = 0.5
"""A nucleus nearer to the centroid than this does not determine the sign of the direction."""


@dataclass(frozen=True)
class Cutout:
    """A cell or a group of cells."""

    transmittance: Pixels
    """255 is fully transparent."""
    mpp: float
    outline_px: Array
    """`(N, 2)` x, y, relative to the center of `transmittance`."""
    target: Target


def read_image(path: Path) -> Array:
    """Return the pixels of `path` as uint8 RGB, or RGBA if the file has an alpha channel."""
    try:
        with Image.open(path) as image:
            return np.asarray(image.convert("RGBA" if image.mode == "RGBA" else "RGB"))
    except OSError as error:
        raise LabelError(f"{path}: cannot be read as an image ({error}). Fix or remove it.") from error


def to_transmittance(pixels: Pixels) -> Pixels:
    """Divide `pixels` by the background color, which is estimated from the brightest pixels."""
    background = np.percentile(pixels[::2, ::2], BACKGROUND_PERCENTILE, axis=(0, 1)).clip(MIN_BACKGROUND_INTENSITY)
    return cv2.transform(np.ascontiguousarray(pixels), np.diag(255 / background))


def create_cutout(
    image: Array,
    mpp: float,
    label: int,
    subclass_index: int = UNKNOWN_SUBCLASS,
    nucleus_px: tuple[float, float] | None = None,
) -> Cutout:
    """Create a cutout from a crop: RGBA whose alpha is the cell's mask, or RGB that the cell fills.

    With a mask, the nucleus position `nucleus_px` (x, y) determines the sign of the polar direction.
    """
    height, width = image.shape[:2]
    center = np.array([width, height]) / 2
    rows, columns = ((np.minimum(np.arange(n), np.arange(n)[::-1]) / FEATHER_PX).clip(0, 1) for n in (height, width))
    opacity, is_directed = np.outer(rows, columns), False
    if image.shape[2] == 4 and 0 < (mask := image[..., 3] > 127).mean() < 1:
        transmittance = image[..., :3]
        opacity = opacity * cv2.GaussianBlur(image[..., 3], (0, 0), MASK_BLUR_SIGMA_PX) / 255
        points = np.argwhere(mask)[:, ::-1]
        outline = cv2.convexHull(points.astype(np.int32))[:, 0] + 0.5 - center
        direction = _compute_principal_axis(np.cov(points.T))
        if nucleus_px:
            offset_px = (points.mean(0) - nucleus_px) @ direction
            direction = direction * (np.sign(offset_px) or 1)
            is_directed = bool(abs(offset_px) * mpp > MIN_NUCLEUS_OFFSET_UM)
    else:
        transmittance = to_transmittance(image[..., :3])
        angles = np.linspace(0, 2 * np.pi, ELLIPSE_VERTEX_COUNT, endpoint=False)
        outline = np.stack([np.cos(angles), np.sin(angles)], 1) * center
        direction = estimate_edge_direction(transmittance)
    feathered = 255 - opacity[..., None] * (255.0 - transmittance)
    target = Target(Box(0, 0, width, height), label, subclass_index, (direction[0], direction[1]), is_directed)
    return Cutout(feathered.round().astype(np.uint8), mpp, outline, target)


def estimate_edge_direction(pixels: Pixels) -> Array:
    """Return the dominant edge direction `(x, y)` from the structure tensor; in a palisade, that of its cells."""
    gray = cv2.GaussianBlur(pixels.mean(2).astype(np.float32), (0, 0), EDGE_BLUR_SIGMA_PX)
    tangents = np.stack([-cv2.Sobel(gray, -1, 0, 1), cv2.Sobel(gray, -1, 1, 0)]).reshape(2, -1)
    return _compute_principal_axis(tangents @ tangents.T)


def _compute_principal_axis(covariance: Array) -> Array:
    """Return the principal axis of a 2×2 `covariance`, with length 0 if it is isotropic and 1 if clearly not."""
    (minor, major), axes = np.linalg.eigh(covariance)
    return np.asarray(axes[:, 1] * min(1, 2 * (major - minor) / (major + minor + 1e-9)))
