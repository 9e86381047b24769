"""Training samples from reviewed slides and datasets with boxes. Unreviewed pixels are masked."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from cachetools import LRUCache

from napari_polargc.annotations import Annotation
from napari_polargc.datasets.annotated_image import AnnotatedImage, compute_loss_mask
from napari_polargc.geometry import Box, as_boxes, compute_intersection_area
from napari_polargc.model_card import CropConfig
from napari_polargc.nets.targets import TrainingSample
from napari_polargc.slides import Slide
from napari_polargc.training.augment import Rng, apply_random_symmetry, perturb_acquisition, perturb_stain
from napari_polargc.training.label_space import LabelSpace
from napari_polargc.training.patch_centers import CENTER_SAMPLER_FACTORIES, CenterSampler
from napari_polargc.training.sampling import resize_crop, sample_crop_window

MAX_OPEN_SLIDE_COUNT = 16
POSITIVE_PROBABILITY, BACKGROUND_PROBABILITY = 0.35, 0.15
BACKGROUND_ATTEMPT_COUNT = 10
BACKGROUND_SIDE_RANGE_UM = (15, 60)


class SlideCache(LRUCache[int, Slide]):
    """Open slides by image index. An evicted slide is closed: a dataset may have thousands."""

    def __init__(self, images: Sequence[AnnotatedImage]) -> None:
        super().__init__(MAX_OPEN_SLIDE_COUNT)
        self._images = images

    def __missing__(self, image_index: int) -> Slide:
        self[image_index] = slide = self._images[image_index].open_slide()
        return slide

    def popitem(self) -> tuple[int, Slide]:
        image_index, slide = super().popitem()
        slide.close()
        return image_index, slide

    def close(self) -> None:
        while self:
            self.popitem()


class SlideSampler:
    """A `Sampler` of annotated images. `positives` and `negatives` hold (image index, annotation) pairs."""

    def __init__(
        self,
        images: Sequence[AnnotatedImage],
        label_space: LabelSpace,
        *,
        center_strategy: str = "cluster",
        log_scale_sigma: float = 0.0,
    ) -> None:
        self._log_scale_sigma = log_scale_sigma
        self.stain_strength, self.slides, self._label_space = 0.0, SlideCache(images), label_space
        self.images = [label_space.mask_annotations(image) for image in images]
        self.patch_images = [label_space.mask_annotations(image, label_space.is_detector_label) for image in images]
        self._create_center_sampler = CENTER_SAMPLER_FACTORIES[center_strategy]
        self._center_samplers: dict[tuple[int, float], CenterSampler] = {}
        self.positives, self.negatives = (
            [(index, cell) for index, image in enumerate(self.images) for cell in image.filter_by_verdict(verdict)]
            for verdict in ("accepted", "rejected")
        )
        self._indices_with_regions = _find_image_indices(self.images, "region")
        self.patch_image_indices = _find_image_indices(self.patch_images, "region", "accepted", "rejected")

    def sample_patch(self, rng: Rng, side_px: int, mpp: float) -> TrainingSample:
        image_index = self.patch_image_indices[rng.integers(len(self.patch_image_indices))]
        image, slide = self.patch_images[image_index], self.slides[image_index]
        window = slide.get_square_box((0, 0), side_px * mpp)
        if (key := (image_index, window.width)) not in self._center_samplers:
            cells = image.filter_by_verdict("accepted", "rejected")
            reviewed_boxes = [annotation.box for annotation in image.filter_by_verdict("region") or cells]
            self._center_samplers[key] = self._create_center_sampler(cells, reviewed_boxes, window.width)
        if self._log_scale_sigma:
            window = slide.get_square_box((0, 0), side_px * mpp * rng.lognormal(0, self._log_scale_sigma))
        window = window.translate_by(*self._center_samplers[key](rng))
        annotations = image.find_intersecting(window)
        sample = self._read_sample(rng, slide, window, side_px, annotations)
        loss_mask = compute_loss_mask(annotations, window, (side_px, side_px))
        return apply_random_symmetry(replace(sample, loss_mask=loss_mask), rng)

    def sample_crop(self, rng: Rng, crop_config: CropConfig) -> TrainingSample:
        return self.sample_crop_of(*self._sample_cell(rng), rng, crop_config)

    def sample_crop_of(self, image_index: int, cell: Annotation, rng: Rng, crop_config: CropConfig) -> TrainingSample:
        """Return an augmented crop of `cell`. It has a target only if `cell` is accepted or rejected."""
        slide = self.slides[image_index]
        mpp_x, mpp_y = slide.require_scale()
        window_um = sample_crop_window(rng, cell.box.scale_by(mpp_x, mpp_y), crop_config)
        window, side_px = window_um.scale_by(1 / mpp_x, 1 / mpp_y), crop_config.compute_read_px(window_um.width)
        sample = self._read_sample(rng, slide, window, side_px, [cell])
        return resize_crop(apply_random_symmetry(sample, rng), crop_config)

    def sample_region_windows(self, rng: Rng, count: int, side_um: float) -> Iterator[tuple[int, Box]]:
        """Yield `count` (image index, square) pairs centered in fully reviewed regions; none if there is no region."""
        for _ in range(count if self._indices_with_regions else 0):
            image_index = self._indices_with_regions[rng.integers(len(self._indices_with_regions))]
            regions = self.images[image_index].filter_by_verdict("region")
            region = regions[rng.integers(len(regions))].box
            center = tuple(rng.uniform(region[:2], region[2:]))
            yield image_index, self.slides[image_index].get_square_box(center, side_um)

    def create_rejection(self, image_index: int, box: Box) -> Annotation | None:
        """Return `box` as a rejection for the categories of the fully reviewed regions that contain it.

        Return `None` if there is no such region, or if `box` overlaps a cell that is or may be a positive.
        """
        annotations = self.images[image_index].find_intersecting(box)
        regions = [region for region in annotations if region.verdict == "region" and box.clip_to(region.box) == box]
        cell_boxes = as_boxes([cell.box for cell in annotations if cell.verdict not in ("region", "rejected")])
        if not regions or compute_intersection_area(np.array(box), cell_boxes).any():
            return None
        categories = tuple(dict.fromkeys(name for region in regions for name in region.categories))
        return Annotation(box, "rejected", categories=categories)

    def _sample_cell(self, rng: Rng) -> tuple[int, Annotation]:
        value = rng.random()
        is_positive = value <= POSITIVE_PROBABILITY
        if not is_positive and (value > 1 - BACKGROUND_PROBABILITY or not self.negatives):
            side_um = rng.uniform(*BACKGROUND_SIDE_RANGE_UM)
            for image_index, box in self.sample_region_windows(rng, BACKGROUND_ATTEMPT_COUNT, side_um):
                if rejection := self.create_rejection(image_index, box):
                    return image_index, rejection
        cells = self.positives if self.positives and (is_positive or not self.negatives) else self.negatives
        return cells[rng.integers(len(cells))]

    def _read_sample(
        self, rng: Rng, slide: Slide, window: Box, side_px: int, annotations: list[Annotation]
    ) -> TrainingSample:
        targets = [
            self._label_space.create_target(cell, cell.box.to_window_coordinates(window, side_px, side_px))
            for cell in annotations
            if cell.verdict in ("accepted", "rejected")
        ]
        pixels = perturb_stain(slide.read(window, (side_px, side_px)), rng, self.stain_strength)
        pixels = perturb_acquisition(pixels, rng, self.stain_strength)
        return TrainingSample(pixels, slide.get_long_side_um(window) / side_px, targets)


def _find_image_indices(images: Sequence[AnnotatedImage], *verdicts: str) -> list[int]:
    return [index for index, image in enumerate(images) if image.filter_by_verdict(*verdicts)]
