"""Data augmentation: stain, illumination, focus, compression and symmetries."""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np

from napari_polargc.geometry import Box, Pixels
from napari_polargc.nets.targets import TrainingSample

Rng = np.random.Generator

# Standard deviations at strength 1.
LOG_DENSITY_SIGMA, CHANNEL_LOG_DENSITY_SIGMA = 0.2, 0.1
CHANNEL_MIX_SIGMA, SATURATION_SIGMA = 0.1, 0.2
BRIGHTNESS_SIGMA, WHITE_BALANCE_SIGMA = 0.05, 0.015

STRONG_SHIFT_PROBABILITY = 1 / 3
"""Most images stay near their true colors, which are informative."""
STRONG_SHIFT_FACTOR = 2.5
DEFOCUS_PROBABILITY, SHARPEN_FRACTION = 0.4, 0.3
BLUR_SIGMA_RANGE_PX = (0.4, 0.9)
SHARPEN_AMOUNT = 0.7
JPEG_PROBABILITY = 0.8
JPEG_QUALITY_RANGE = (55, 96)
SYMMETRY_COUNT = 8


def perturb_stain(pixels: Pixels, rng: Rng, strength: float) -> Pixels:
    """Randomize the optical density and hue of `pixels`. White is invariant, and `strength` 0 is the identity."""
    if not strength:
        return pixels
    log_density = rng.normal(0, LOG_DENSITY_SIGMA * strength) + rng.normal(0, CHANNEL_LOG_DENSITY_SIGMA * strength, 3)
    lookup_table = 255 * (np.arange(256)[:, None, None] / 255) ** np.exp(log_density)
    matrix = rng.normal(0, CHANNEL_MIX_SIGMA * strength, (3, 3))
    matrix += rng.normal(0, SATURATION_SIGMA * strength) * np.eye(3)
    matrix += np.eye(3) - matrix.mean(1, keepdims=True)
    return cv2.transform(cv2.LUT(pixels, lookup_table.round().astype(np.uint8)), matrix)


def perturb_acquisition(pixels: Pixels, rng: Rng, strength: float, dimming: float = 0) -> Pixels:
    """Randomize illumination, focus and JPEG quality, and occasionally apply a strong color shift.

    `strength` scales the color changes. `dimming` is the mean fraction of brightness that is removed.
    """
    if strength and rng.random() < STRONG_SHIFT_PROBABILITY:
        hue_rotation, _ = cv2.Rodrigues(np.full(3, rng.normal(0, strength) / np.sqrt(3)))
        pixels = cv2.transform(perturb_stain(pixels, rng, STRONG_SHIFT_FACTOR * strength), hue_rotation)
    if strength or dimming:
        brightness = 1 - abs(rng.normal(dimming, BRIGHTNESS_SIGMA * strength))
        pixels = cv2.transform(pixels, np.diag(brightness * (1 + rng.normal(0, WHITE_BALANCE_SIGMA * strength, 3))))
    if rng.random() < DEFOCUS_PROBABILITY:
        blurred = cv2.GaussianBlur(pixels, (0, 0), rng.uniform(*BLUR_SIGMA_RANGE_PX))
        is_blurred = rng.random() < 1 - SHARPEN_FRACTION
        pixels = blurred if is_blurred else cv2.addWeighted(pixels, 1 + SHARPEN_AMOUNT, blurred, -SHARPEN_AMOUNT, 0)
    if rng.random() < JPEG_PROBABILITY:
        options = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(*JPEG_QUALITY_RANGE))]
        _, encoded = cv2.imencode(".jpg", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), options)
        pixels = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR_RGB))
    return pixels


def apply_random_symmetry(sample: TrainingSample, rng: Rng) -> TrainingSample:
    """Return one of the eight symmetries of a square `sample`. Its targets must have no `direction`."""
    for index in range(rng.integers(SYMMETRY_COUNT)):
        sample = _transpose_sample(sample) if index % 2 else _flip_sample(sample)
    return sample


def _flip_sample(sample: TrainingSample) -> TrainingSample:
    side_px = len(sample.pixels)
    targets = [
        replace(target, box=target.box._replace(x0=side_px - target.box.x1, x1=side_px - target.box.x0))
        for target in sample.targets
    ]
    loss_mask = None if sample.loss_mask is None else sample.loss_mask[:, ::-1]
    return replace(sample, pixels=cv2.flip(sample.pixels, 1), targets=targets, loss_mask=loss_mask)


def _transpose_sample(sample: TrainingSample) -> TrainingSample:
    targets = [replace(target, box=Box(*target.box[1::-1], *target.box[:1:-1])) for target in sample.targets]
    loss_mask = None if sample.loss_mask is None else sample.loss_mask.T
    return replace(sample, pixels=cv2.transpose(sample.pixels), targets=targets, loss_mask=loss_mask)
