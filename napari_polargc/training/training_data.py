"""The samplers of one training run, built from a dataset."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import Self

import cv2
import numpy as np

from napari_polargc.annotations import Annotation
from napari_polargc.datasets.annotated_image import compute_loss_mask
from napari_polargc.datasets.dataset import Crop, Dataset
from napari_polargc.errors import TrainingError
from napari_polargc.geometry import Array, Box
from napari_polargc.model_card import CropConfig, ModelCard
from napari_polargc.nets.targets import MAX_SUBCLASS_COUNT, NEGATIVE_LABEL, UNKNOWN_SUBCLASS, TrainingSample
from napari_polargc.tasks import Task, get_task
from napari_polargc.training.augment import Rng
from napari_polargc.training.backgrounds import BackgroundImage
from napari_polargc.training.copy_paste import CopyPasteSampler
from napari_polargc.training.cutouts import Cutout, create_cutout, read_image, to_transmittance
from napari_polargc.training.label_space import LabelSpace, annotate_crop
from napari_polargc.training.labels import get_negative_categories
from napari_polargc.training.recipe import Recipe
from napari_polargc.training.sampling import Sampler
from napari_polargc.training.slide_sampler import SlideSampler

MIN_CROP_MPP = 0.35
"""Crops are held in memory, so finer ones are downsampled to this resolution."""


class TrainingData:
    """A `Sampler` that mixes `copy_paste_sampler` and `slide_sampler`. Leaving the context closes the slides."""

    def __init__(self, dataset: Dataset, card: ModelCard, recipe: Recipe, task: Task | None = None) -> None:
        """`dataset` must hold the class names of `task`, which is by default the card's built-in task."""
        self.card, self.label_space, self.has_hard_negatives = (
            card,
            LabelSpace(task or get_task(card.task), card),
            False,
        )
        for image in dataset.images:
            if not image.mpp_xy:
                raise TrainingError(f"{image.path}: its µm/px is unknown. Pass it with --mpp.")
        negative_categories = get_negative_categories(dataset, self.label_space.task)
        self._negative_labels = self.label_space.get_possible_labels(annotate_crop(None, negative_categories))
        subclasses = sorted({crop.subclass for crop in dataset.crops})[:MAX_SUBCLASS_COUNT]
        crops = [(crop, annotate_crop(crop.label, negative_categories)) for crop in dataset.crops]
        self.cutouts = [
            self._read_cutout(crop, annotation, subclasses)
            for crop, annotation in crops
            if self.label_space.get_possible_labels(annotation)
        ]
        if self.cutouts and recipe.teacher and card.refiner and recipe.refiner:
            from napari_polargc.training.distillation import add_teacher_targets  # Imports torch.

            self.cutouts = add_teacher_targets(self.cutouts, recipe.teacher, card.refiner)
        backgrounds = [
            BackgroundImage(to_transmittance(pixels[..., :3]), mpp)
            for pixels, _, mpp in map(read_crop_file, dataset.background_images if self._negative_labels else [])
        ]
        self.copy_paste_sampler = CopyPasteSampler(
            self.cutouts, backgrounds, spacing_um=recipe.spacing_um, max_overlap=recipe.max_overlap
        )
        self.slide_sampler = SlideSampler(
            dataset.images, self.label_space, center_strategy=recipe.sampler, log_scale_sigma=recipe.log_scale_sigma
        )
        self.set_stain_strength(recipe.stain_strength)
        self._paste_fraction = recipe.paste_fraction
        self._cell_count = len(self.slide_sampler.positives) + len(self.slide_sampler.negatives)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.slide_sampler.slides.close()

    @cached_property
    def has_detector_background(self) -> bool:
        """Whether some background image or fully reviewed region excludes every listed category."""
        if self.copy_paste_sampler.backgrounds and self.label_space.is_detector_label(self._negative_labels):
            return True
        return any(image.filter_by_verdict("region") for image in self.slide_sampler.patch_images)

    def set_stain_strength(self, strength: float) -> None:
        self.copy_paste_sampler.stain_strength = self.slide_sampler.stain_strength = strength

    def sample_patch(self, rng: Rng, side_px: int, mpp: float) -> TrainingSample:
        sampler = self._choose_sampler(rng, self._cell_count if self.slide_sampler.patch_image_indices else 0)
        sample = sampler.sample_patch(rng, side_px, mpp)
        if sampler is self.slide_sampler or self.label_space.is_detector_label(self._negative_labels):
            return sample
        # The negatives and the background may hold cells of another list, which the detector must still propose.
        targets = [target for target in sample.targets if target.label != NEGATIVE_LABEL]
        cells = [Annotation(target.box, "accepted") for target in targets]
        loss_mask = compute_loss_mask(cells, Box(0, 0, side_px, side_px), (side_px, side_px))
        return replace(sample, targets=targets, loss_mask=loss_mask)

    def sample_crop(self, rng: Rng, crop_config: CropConfig) -> TrainingSample:
        sampler = self._choose_sampler(rng, self._cell_count)
        sample = sampler.sample_crop(rng, crop_config)
        if sampler is self.slide_sampler or sample.targets[0].polar_labels is not None:
            return sample
        # A crop of a background image, which has no annotation of its own.
        target = replace(
            sample.targets[0], alternative_labels=self._negative_labels[1:], polar_labels=self.label_space.polar_labels
        )
        return replace(sample, targets=[target])

    def _choose_sampler(self, rng: Rng, cell_count: int) -> Sampler:
        # The square root keeps a large public dataset from outweighing a few verdicts.
        weights = np.sqrt([len(self.cutouts) or len(self.copy_paste_sampler.backgrounds), cell_count])
        if weights.all() and self._paste_fraction:
            weights = np.array([self._paste_fraction, 1 - self._paste_fraction])
        if not weights.any():
            raise TrainingError(f"No label is about a class of the model ({', '.join(self.card.classes)}).")
        return self.copy_paste_sampler if rng.random() < weights[0] / weights.sum() else self.slide_sampler

    def _read_cutout(self, crop: Crop, annotation: Annotation, subclasses: list[str]) -> Cutout:
        cutout, target = read_cutout(crop), self.label_space.create_target(annotation)
        target = replace(
            target,
            box=cutout.target.box,
            subclass_index=subclasses.index(crop.subclass) if crop.subclass in subclasses else UNKNOWN_SUBCLASS,
            direction=cutout.target.direction,
            is_directed=cutout.target.is_directed,
        )
        return replace(cutout, target=target)


def read_cutout(crop: Crop) -> Cutout:
    """Return the cutout of `crop`, labelled as a negative."""
    pixels, scale, mpp = read_crop_file(crop)
    nucleus_px = (crop.nucleus_px[0] * scale, crop.nucleus_px[1] * scale) if crop.nucleus_px else None
    return create_cutout(pixels, mpp, NEGATIVE_LABEL, nucleus_px=nucleus_px)


def read_crop_file(crop: Crop) -> tuple[Array, float, float]:
    """Return the pixels of `crop`, the factor by which they were resized, and their µm/px."""
    if not crop.mpp:
        raise TrainingError(f"{crop.path}: its µm/px is unknown. Pass it with --mpp, or in an mpp column.")
    pixels, scale = read_image(crop.path), min(1, crop.mpp / MIN_CROP_MPP)
    if scale < 1:
        size_px = [max(1, round(side_px * scale)) for side_px in pixels.shape[1::-1]]
        pixels = cv2.resize(pixels, size_px, interpolation=cv2.INTER_AREA)
    return pixels, scale, crop.mpp / scale
