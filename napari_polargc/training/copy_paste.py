"""Copy-paste augmentation: cutouts composited on background images. Negatives are pasted exactly like positives."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from napari_polargc.geometry import Box, Pixels, compute_containment
from napari_polargc.model_card import CropConfig
from napari_polargc.nets.targets import NEGATIVE_LABEL, Target, TrainingSample, get_boxes
from napari_polargc.training.augment import Rng, perturb_acquisition, perturb_stain
from napari_polargc.training.backgrounds import BackgroundImage, HardNegative
from napari_polargc.training.cutouts import Cutout, create_cutout
from napari_polargc.training.sampling import resize_crop, sample_crop_window
from napari_polargc.training.transforms import build_strip, get_extent_um, paste_cutout, perturb_cutout, sample_rotation

DEFAULT_SPACING_UM = 110
BACKGROUND_DIMMING = 0.03
STAIN_STRENGTH_FACTOR = 0.7
"""The stain is perturbed twice: in each cutout, and in the composite."""
BACKGROUND_LOG_SCALE_SIGMA = 0.1
POSITION_CANDIDATE_COUNT = 3
"""A cutout goes to the brightest of this many random positions."""

# Background crops are pasted too, so that a seam does not indicate a cell.
PATCH_BACKGROUND_CROP_PROBABILITY, PATCH_POSITIVE_PROBABILITY, PATCH_BLANK_PROBABILITY = 0.25, 0.45, 0.05
CROP_BACKGROUND_CROP_PROBABILITY, CROP_POSITIVE_PROBABILITY, CROP_BLANK_PROBABILITY = 0.04, 0.35, 0.3
BACKGROUND_CROP_SIDE_RANGE_UM = (20, 70)
MAX_CROP_DARKNESS_RANGE = (20, 80)
"""The background behind a crop's cell is faded to a random mean darkness (255 − intensity) in this range."""
HARD_NEGATIVE_PROBABILITY = 0.25

STRIP_PROBABILITY = 0.03
MIN_COLUMNAR_ELONGATION = 0.8


class CopyPasteSampler:
    """A `Sampler` of synthetic images. See `Recipe` for `spacing_um` and `max_overlap`."""

    def __init__(
        self,
        cutouts: Sequence[Cutout],
        backgrounds: Sequence[BackgroundImage],
        *,
        stain_strength: float = 1.0,
        spacing_um: float = DEFAULT_SPACING_UM,
        max_overlap: float = 0.0,
    ) -> None:
        self.max_overlap = max_overlap
        self.backgrounds, self.stain_strength, self.spacing_um = list(backgrounds), stain_strength, spacing_um
        self.hard_negatives: list[HardNegative] = []
        cutouts_by_label: dict[int, list[Cutout]] = defaultdict(list)
        for cutout in cutouts:
            cutouts_by_label[cutout.target.label].append(cutout)
        self._negatives = cutouts_by_label.pop(NEGATIVE_LABEL, [])
        self._positives_by_class = list(cutouts_by_label.values())
        self._columnar_cells = [
            cutout
            for positives in self._positives_by_class
            for cutout in positives
            if cutout.target.is_directed and np.hypot(*cutout.target.direction) > MIN_COLUMNAR_ELONGATION
        ]

    def sample_patch(self, rng: Rng, side_px: int, mpp: float) -> TrainingSample:
        canvas = self._sample_background(rng, side_px, mpp, PATCH_BLANK_PROBABILITY)
        targets: list[Target] = []
        for _ in range(rng.poisson((side_px * mpp / self.spacing_um) ** 2)):
            cutout = self._sample_cutout(rng, PATCH_BACKGROUND_CROP_PROBABILITY, PATCH_POSITIVE_PROBABILITY)
            cutout = perturb_cutout(cutout, rng, STAIN_STRENGTH_FACTOR * self.stain_strength)
            positions = rng.uniform(0, side_px, (POSITION_CANDIDATE_COUNT, 2))
            center = max(positions, key=lambda position: canvas[int(position[1]), int(position[0])].mean())
            box = get_extent_um(cutout).scale_by(1 / mpp, 1 / mpp).translate_by(*center)
            if (compute_containment(np.array(box), get_boxes(targets)) <= self.max_overlap).all():
                targets.append(paste_cutout(canvas, mpp, cutout, center))
        return TrainingSample(self._augment_image(rng, canvas), mpp, targets)

    def sample_crop(self, rng: Rng, crop_config: CropConfig) -> TrainingSample:
        if self.hard_negatives and rng.random() < HARD_NEGATIVE_PROBABILITY:
            return self._sample_hard_negative_crop(rng, crop_config)
        if self._columnar_cells and rng.random() < STRIP_PROBABILITY:
            cell = self._columnar_cells[rng.integers(len(self._columnar_cells))]
            return self.sample_crop_of(build_strip(cell, rng), rng, crop_config)
        cutout = self._sample_cutout(rng, CROP_BACKGROUND_CROP_PROBABILITY, CROP_POSITIVE_PROBABILITY)
        return self.sample_crop_of(cutout, rng, crop_config)

    def sample_crop_of(self, cutout: Cutout, rng: Rng, crop_config: CropConfig) -> TrainingSample:
        """Return an augmented crop of `cutout` on a random background."""
        cutout = perturb_cutout(cutout, rng, STAIN_STRENGTH_FACTOR * self.stain_strength)
        window_um = sample_crop_window(rng, get_extent_um(cutout), crop_config)
        side_px = crop_config.compute_read_px(window_um.width)
        mpp = window_um.width / side_px
        canvas = _fade_background(rng, self._sample_background(rng, side_px, mpp, CROP_BLANK_PROBABILITY))
        target = paste_cutout(canvas, mpp, cutout, -np.array(window_um[:2]) / mpp)
        return resize_crop(TrainingSample(self._augment_image(rng, canvas), mpp, [target]), crop_config)

    def _sample_hard_negative_crop(self, rng: Rng, crop_config: CropConfig) -> TrainingSample:
        negative = self.hard_negatives[rng.integers(len(self.hard_negatives))]
        window_um = sample_crop_window(rng, negative.box_um, crop_config)
        side_px = crop_config.compute_read_px(window_um.width)
        mpp = window_um.width / side_px
        pixels = negative.background.read_patch(np.array(window_um.center), sample_rotation(rng), side_px, mpp)
        target = Target(Box.from_center((side_px / 2, side_px / 2), negative.box_um.long_side / mpp))
        return resize_crop(TrainingSample(self._augment_image(rng, pixels), mpp, [target]), crop_config)

    def _sample_cutout(self, rng: Rng, background_probability: float, positive_probability: float) -> Cutout:
        """Return a background crop, else a positive of a uniformly chosen class, else a negative."""
        has_cutouts = self._positives_by_class or self._negatives
        if self.backgrounds and (rng.random() < background_probability or not has_cutouts):
            return self._sample_background_crop(rng)
        cutouts = self._negatives
        if self._positives_by_class and (not self._negatives or rng.random() < positive_probability):
            cutouts = self._positives_by_class[rng.integers(len(self._positives_by_class))]
        return cutouts[rng.integers(len(cutouts))]

    def _sample_background_crop(self, rng: Rng) -> Cutout:
        background = self.backgrounds[rng.integers(len(self.backgrounds))]
        side_px = round(rng.uniform(*BACKGROUND_CROP_SIDE_RANGE_UM) / background.mpp)
        pixels = background.read_patch(background.sample_point_um(rng), sample_rotation(rng), side_px, background.mpp)
        cutout = create_cutout(pixels, background.mpp, NEGATIVE_LABEL)
        return replace(cutout, target=replace(cutout.target, direction=(0, 0)))

    def _sample_background(self, rng: Rng, side_px: int, mpp: float, blank_probability: float) -> Pixels:
        if not self.backgrounds or rng.random() < blank_probability:
            return np.full((side_px, side_px, 3), 255, np.uint8)
        background = self.backgrounds[rng.integers(len(self.backgrounds))]
        center_um, rotation = background.sample_point_um(rng), sample_rotation(rng)
        return background.read_patch(center_um, rotation, side_px, mpp * rng.lognormal(0, BACKGROUND_LOG_SCALE_SIGMA))

    def _augment_image(self, rng: Rng, canvas: Pixels) -> Pixels:
        pixels = perturb_stain(canvas, rng, STAIN_STRENGTH_FACTOR * self.stain_strength)
        return perturb_acquisition(pixels, rng, self.stain_strength, dimming=BACKGROUND_DIMMING)


def _fade_background(rng: Rng, pixels: Pixels) -> Pixels:
    """Limit the mean darkness of the central half of `pixels`, so that a cell pasted there stays visible."""
    center = slice(len(pixels) // 4, -len(pixels) // 4, 2)
    darkness, max_darkness = 255 - pixels[center, center].mean(), rng.uniform(*MAX_CROP_DARKNESS_RANGE)
    if darkness <= max_darkness:
        return pixels
    return cv2.convertScaleAbs(pixels, alpha=max_darkness / darkness, beta=255 * (1 - max_darkness / darkness))
