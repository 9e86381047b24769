"""Geometric transforms of cutouts, and their compositing."""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np

from napari_polargc.geometry import Array, Box, Pixels
from napari_polargc.nets.targets import Target
from napari_polargc.training.augment import Rng, perturb_stain
from napari_polargc.training.cutouts import Cutout

WHITE = (255, 255, 255)
ARBITRARY_ANGLE_PROBABILITY = 0.6
"""The other rotations are multiples of 90°, which do not blur."""
SHEAR_SIGMA, CUTOUT_LOG_SCALE_SIGMA = 0.04, 0.07
STRIP_CELL_COUNT_RANGE = (3, 9)
STRIP_PITCH_RANGE = (0.6, 0.85)
STRIP_JITTER_PX, STRIP_PADDING_PX = 1.5, 8


def sample_rotation(rng: Rng) -> Array:
    """Return a random 2×2 rotation matrix, mirrored with probability 0.5."""
    angle = rng.uniform(0, 2 * np.pi) if rng.random() < ARBITRARY_ANGLE_PROBABILITY else rng.integers(4) * np.pi / 2
    cos, sin = np.cos(angle), np.sin(angle)
    return np.asarray(np.array([[cos, -sin], [sin, cos]]) * [1, rng.choice([-1, 1])])


def build_affine_matrix(linear: Array, source_point: Array, destination_point: Array) -> Array:
    """Return the 2×3 OpenCV matrix with 2×2 part `linear` that maps `source_point` to `destination_point`.

    The points are in pixel-edge coordinates; OpenCV uses pixel centers.
    """
    return np.column_stack([linear, destination_point - 0.5 - linear @ (source_point - 0.5)])


def get_extent_um(cutout: Cutout) -> Box:
    """Return the bounding box of the outline of `cutout`, relative to its center."""
    return Box.from_values(np.concatenate([cutout.outline_px.min(0), cutout.outline_px.max(0)]) * cutout.mpp)


def paste_cutout(canvas: Pixels, mpp: float, cutout: Cutout, center_px: Array) -> Target:
    """Multiply `cutout` into `canvas`, which is at `mpp`, in place. Return its target in the canvas's pixels."""
    size = np.maximum(np.round(np.array(cutout.transmittance.shape[1::-1]) * cutout.mpp / mpp), 1).astype(int)
    interpolation = cv2.INTER_AREA if mpp > cutout.mpp else cv2.INTER_CUBIC
    resized = cv2.resize(cutout.transmittance, size.tolist(), interpolation=interpolation)
    origin = np.round(center_px - size / 2).astype(int)
    (x0, y0), (x1, y1) = origin.clip(0), np.minimum(origin + size, canvas.shape[1::-1])
    if x0 < x1 and y0 < y1:
        visible = resized[y0 - origin[1] : y1 - origin[1], x0 - origin[0] : x1 - origin[0]]
        canvas[y0:y1, x0:x1] = cv2.multiply(canvas[y0:y1, x0:x1], visible, scale=1 / 255)
    return replace(
        cutout.target, box=get_extent_um(cutout).scale_by(1 / mpp, 1 / mpp).translate_by(*(origin + size / 2))
    )


def perturb_cutout(cutout: Cutout, rng: Rng, stain_strength: float) -> Cutout:
    """Apply a random stain, rotation, reflection, shear and scale."""
    linear = sample_rotation(rng) @ (np.eye(2) + rng.normal(0, SHEAR_SIGMA, (2, 2)))
    old_size = np.array(cutout.transmittance.shape[1::-1])
    size = np.ceil(np.abs(linear) @ old_size).astype(int)
    matrix = build_affine_matrix(linear, old_size / 2, size / 2)
    pixels = perturb_stain(cutout.transmittance, rng, stain_strength)
    pixels = cv2.warpAffine(pixels, matrix, size.tolist(), flags=cv2.INTER_CUBIC, borderValue=WHITE)
    target = replace(cutout.target, direction=tuple(linear @ cutout.target.direction))
    mpp = cutout.mpp * rng.lognormal(0, CUTOUT_LOG_SCALE_SIGMA)
    return Cutout(pixels, mpp, cutout.outline_px @ linear.T, target)


def build_strip(cell: Cutout, rng: Rng) -> Cutout:
    """Return a palisade of copies of the columnar `cell`. Its direction is perpendicular to the strip."""
    x, y = np.array(cell.target.direction) / np.hypot(*cell.target.direction)
    normal, cell_count = np.array([-y, x]), rng.integers(*STRIP_CELL_COUNT_RANGE)
    pitch_px = np.ptp(cell.outline_px @ normal) * rng.uniform(*STRIP_PITCH_RANGE)
    distances = (np.arange(cell_count) - (cell_count - 1) / 2) * pitch_px
    offsets = np.outer(distances, normal) + rng.normal(0, STRIP_JITTER_PX, (cell_count, 2))
    side_px = round(np.ptp(distances)) + max(cell.transmittance.shape) + STRIP_PADDING_PX
    canvas = np.full((side_px, side_px, 3), 255, np.uint8)
    for offset in offsets:
        paste_cutout(canvas, cell.mpp, cell, offset + side_px / 2)
    target = replace(cell.target, teacher_features=None, teacher_probability=None)
    return Cutout(canvas, cell.mpp, (cell.outline_px + offsets[:, None]).reshape(-1, 2), target)
