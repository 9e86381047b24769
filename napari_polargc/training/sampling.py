"""The interface through which the training loop obtains samples, and what its implementations share."""

from __future__ import annotations

from dataclasses import replace
from typing import Protocol

import cv2
import numpy as np

from napari_polargc.geometry import Box
from napari_polargc.model_card import CropConfig
from napari_polargc.nets.targets import TrainingSample
from napari_polargc.training.augment import Rng

CENTER_JITTER_FRACTION, MIN_CENTER_JITTER_UM = 0.07, 1
LOG_SCALE_SIGMA = 0.15
# A detector sometimes proposes only part of a large group.
MIN_GROUP_SIDE_UM, PARTIAL_GROUP_PROBABILITY = 60, 0.12
PARTIAL_GROUP_JITTER_FRACTION, PARTIAL_GROUP_SCALE_RANGE = 0.15, (0.4, 0.8)


class Sampler(Protocol):
    def sample_patch(self, rng: Rng, side_px: int, mpp: float) -> TrainingSample:
        """Return a square detector input of `side_px` at `mpp`."""

    def sample_crop(self, rng: Rng, crop_config: CropConfig) -> TrainingSample:
        """Return the crop of one proposal, as `crop_config` defines it."""


def sample_crop_window(rng: Rng, box_um: Box, crop_config: CropConfig) -> Box:
    """Return the crop window, in µm, of a simulated proposal for the ground-truth `box_um`."""
    jitter_fraction, scale = CENTER_JITTER_FRACTION, rng.lognormal(0, LOG_SCALE_SIGMA)
    if box_um.long_side > MIN_GROUP_SIDE_UM and rng.random() < PARTIAL_GROUP_PROBABILITY:
        jitter_fraction, scale = PARTIAL_GROUP_JITTER_FRACTION, rng.uniform(*PARTIAL_GROUP_SCALE_RANGE)
    x, y = rng.normal(box_um.center, jitter_fraction * np.array([box_um.width, box_um.height]) + MIN_CENTER_JITTER_UM)
    return Box.from_center((x, y), crop_config.compute_window_um(scale * box_um.long_side))


def resize_crop(sample: TrainingSample, crop_config: CropConfig) -> TrainingSample:
    """Resize a crop from the size at which it was read to `crop_config.side_px`."""
    scale = crop_config.side_px / len(sample.pixels)
    pixels = cv2.resize(sample.pixels, (crop_config.side_px, crop_config.side_px), interpolation=cv2.INTER_CUBIC)
    targets = [replace(target, box=target.box.scale_by(scale, scale)) for target in sample.targets]
    return TrainingSample(pixels, sample.mpp / scale, targets)
