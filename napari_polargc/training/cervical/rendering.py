"""Rotated views of source images, and the transfer of one laboratory's stain and texture to another's."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

from napari_polargc.geometry import Array, Pixels, get_centers, get_sizes, make_boxes
from napari_polargc.training.augment import Rng, perturb_acquisition, perturb_stain
from napari_polargc.training.cervical.sources import BACKGROUND_LEVEL, SourceImage
from napari_polargc.training.transforms import build_affine_matrix

STAIN_STRENGTH = 0.55
COVARIANCE_REGULARIZATION = 0.004
UNCHANGED_PROBABILITY, STAIN_TRANSFER_PROBABILITY = 0.15, 0.3
SHARPENING_PROBABILITY, DEFOCUS_PROBABILITY, DIMMING_PROBABILITY = 0.3, 0.15, 0.05


@dataclass(frozen=True)
class Viewport:
    """A square of `side_px` pixels at `mpp`, centered on `center_px` of `image` and mapped by the 2×2 `rotation`."""

    image: SourceImage
    center_px: Array
    rotation: Array
    side_px: int
    mpp: float

    @property
    def scale(self) -> float:
        return self.image.mpp / self.mpp

    def render(self) -> Pixels:
        """Return the `(side_px, side_px, 3)` pixels, with background beyond the image."""
        height_px = len(self.image.pixels) * self.scale
        level = min(self.image.levels, key=lambda level: abs(math.log(len(level) / height_px)))
        factors = np.divide(level.shape[1::-1], self.image.pixels.shape[1::-1])
        linear = self.rotation * self.scale / factors
        matrix = build_affine_matrix(linear, self.center_px * factors, np.full(2, self.side_px / 2))
        # Bilinear sampling would blur a crop's chromatin; the detector's patches are reduced anyway.
        interpolation = cv2.INTER_CUBIC if level is self.image.pixels else cv2.INTER_LINEAR
        side = (self.side_px, self.side_px)
        return cv2.warpAffine(level, matrix, side, flags=interpolation, borderValue=(BACKGROUND_LEVEL,) * 3)

    def map_boxes(self, boxes: Array) -> Array:
        """Return `(n, 4)` boxes of the image in the viewport's pixels, as the boxes of their inscribed ellipses."""
        centers = (get_centers(boxes) - self.center_px) @ self.rotation.T * self.scale + self.side_px / 2
        return make_boxes(centers, np.sqrt(get_sizes(boxes) ** 2 @ (self.rotation**2).T) * self.scale)


def compute_stain_matrix(pixels: Pixels) -> Array:
    """Return the square root of the 3×3 second moment of the absorbed light, at unit trace."""
    absorbed = 256.0 - pixels[::5, ::5].reshape(-1, 3)
    moment = absorbed.T @ absorbed
    values, vectors = np.linalg.eigh(moment / moment.trace() + COVARIANCE_REGULARIZATION * np.eye(3))
    return np.asarray(vectors * np.sqrt(values) @ vectors.T)


def transfer_stain(pixels: Pixels, reference: Pixels) -> Pixels:
    """Give `pixels` the hues of `reference`, at their own density. White stays white."""
    linear = compute_stain_matrix(reference) @ np.linalg.inv(compute_stain_matrix(pixels))
    return cv2.transform(pixels, np.column_stack([linear, 255 * (1 - linear.sum(1))]))


def perturb_appearance(pixels: Pixels, sample_reference: Callable[[Rng], Pixels], rng: Rng, mpp: float) -> Pixels:
    """Randomize stain, focus and noise, so that none of them tells an image's source, and with it its label."""
    if rng.random() < UNCHANGED_PROBABILITY:
        return pixels
    if rng.random() < STAIN_TRANSFER_PROBABILITY:
        pixels = transfer_stain(pixels, sample_reference(rng))
    pixels = perturb_stain(pixels, rng, STAIN_STRENGTH)
    gain = rng.uniform(0.5, 0.9) if rng.random() < DIMMING_PROBABILITY else rng.uniform(0.95, 1.1)
    pixels = cv2.convertScaleAbs(pixels, alpha=gain)
    if (choice := rng.random()) < SHARPENING_PROBABILITY:
        amount = rng.uniform(0.3, 1.5)
        blurred = cv2.GaussianBlur(pixels, (0, 0), max(0.55 / mpp, 0.4))
        noise = rng.standard_normal(pixels.shape[:2], np.float32) * min(rng.uniform(0, 2.5) / mpp, 5)
        sharpened = cv2.addWeighted(pixels, 1 + amount, blurred, -amount, 0)
        pixels = cv2.add(sharpened, cv2.merge([noise] * 3), dtype=cv2.CV_8U)
    elif choice < SHARPENING_PROBABILITY + DEFOCUS_PROBABILITY:
        pixels = cv2.GaussianBlur(pixels, (0, 0), rng.uniform(0.3, 0.7) / mpp)
    return perturb_acquisition(pixels, rng, STAIN_STRENGTH)
