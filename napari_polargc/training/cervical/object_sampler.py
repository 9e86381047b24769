"""Which objects, cutouts and backgrounds a training sample shows, and how often."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TypeVar

import cv2
import numpy as np

from napari_polargc.geometry import Array, Pixels, get_centers, get_sizes
from napari_polargc.training.augment import Rng
from napari_polargc.training.cervical.labels import GLANDULAR_INDEX, LABEL_LIKELIHOODS, NEGATIVE, ObjectTarget
from napari_polargc.training.cervical.rendering import STAIN_STRENGTH, Viewport, transfer_stain
from napari_polargc.training.cervical.sources import Corpus, SourceImage
from napari_polargc.training.cutouts import Cutout, create_cutout
from napari_polargc.training.transforms import build_strip, perturb_cutout, sample_rotation

OBJECT_WEIGHTS = {
    ("smear", "positive"): 15,
    ("smear", "negative"): 11,
    ("smear", "proposal"): 6,
    ("cervical-left", "glandular"): 2.5,
    ("cervical-left", "positive"): 1.5,
    ("cervical-left", "negative"): 4,
    ("cervical-left", "proposal"): 13,
    ("csf-debris", "positive"): 0.7,
    ("csf-debris", "negative"): 1.3,
    ("csf-debris", "proposal"): 2.5,
    ("field", "proposal"): 4,
    ("unlabelled", "proposal"): 3,
}
"""Relative frequency of objects in their own image, by source and kind."""
PATCH_OBJECT_WEIGHTS = OBJECT_WEIGHTS | {
    ("cervical-left", "glandular"): 6,
    ("cervical-left", "positive"): 3,
    ("cervical-left", "proposal"): 40,
    ("unlabelled", "proposal"): 5,
}
"""For the detector: hyphae and single columnar cells are faint at its resolution."""
CUTOUT_WEIGHTS = {
    "agc": 5,
    "normal_columnar": 3.5,
    "hsil": 1.8,
    "asch": 1.5,
    "scc": 1.5,
    "lsil": 1.5,
    "ascus": 1.5,
    "trichomonas": 2,
}
"""Relative frequency of single cells by label; others have 1."""
BACKGROUND_WEIGHTS = {"cervical-left": 4, "smear": 3, "field": 1.5, "csf-debris": 1}
EXTRACTED_CUTOUT_PROBABILITY = 0.3
"""Objects cut from images are pasted like the single cells, so that a seam says nothing about the class."""
STRIP_PROBABILITY, MIN_STRIP_ELONGATION = 0.2, 0.8
CUTOUT_STAIN_TRANSFER_PROBABILITY = 0.3
DEBRIS_SCALE_RANGES = ((1.0, 2.4), (0.5, 1.1))
"""Along x and y. Most labelled debris is round, so an elongated piece would pass for a columnar cell."""
MIN_MINING_WEIGHT = 0.03
Key = TypeVar("Key")


def choose_key(weights: dict[Key, float], rng: Rng) -> Key:
    """Return a key of `weights` with a probability proportional to its value."""
    return list(weights)[_choose_index(np.cumsum(list(weights.values())), rng)]


def _choose_index(cumulative_weights: Array, rng: Rng) -> int:
    return int(np.searchsorted(cumulative_weights, rng.random() * cumulative_weights[-1]))


@dataclass(frozen=True)
class _ObjectPool:
    objects: list[tuple[SourceImage, int]]
    cumulative_weights: Array


class ObjectSampler:
    """Samples from a corpus as it is now. Objects that the later stages find hard are sampled more often."""

    def __init__(
        self, corpus: Corpus, weights: dict[tuple[str, str], float] = OBJECT_WEIGHTS, debris_probability: float = 0.0
    ) -> None:
        self.corpus = corpus
        self._debris = [
            (image, index)
            for image in corpus.images.get("csf-debris", [])
            for index in np.flatnonzero((image.likelihoods == NEGATIVE).all(1)).tolist()
        ]
        self._debris_probability = debris_probability if self._debris else 0.0
        pools = {key: _build_pool(corpus.images.get(key[0], []), key[1]) for key in OBJECT_WEIGHTS}
        self._pools = {key: pool for key, pool in pools.items() if pool.objects}
        self._pool_weights = {key: float(weights[key]) for key in self._pools}
        self._cutout_weights = {label: CUTOUT_WEIGHTS.get(label, 1.0) for label in corpus.cutouts}
        self._background_weights = {
            source: weight for source, weight in BACKGROUND_WEIGHTS.items() if source in corpus.images
        }

    def sample_object(self, rng: Rng) -> tuple[SourceImage, int]:
        """Return an image and the index of one of its objects."""
        pool = self._pools[choose_key(self._pool_weights, rng)]
        return pool.objects[_choose_index(pool.cumulative_weights, rng)]

    def sample_viewport(self, rng: Rng, side_px: int, mpp: float) -> Viewport:
        """Return a viewport at a uniformly random position."""
        images = self.corpus.images[choose_key(self._background_weights, rng)]
        image = images[rng.integers(len(images))]
        size = np.array(image.pixels.shape[1::-1])
        margin = np.minimum(side_px * mpp / image.mpp / 2, size / 2)
        return Viewport(image, rng.uniform(margin, size - margin), sample_rotation(rng), side_px, mpp)

    def sample_stain_reference(self, rng: Rng) -> Pixels:
        """Return unscaled pixels around a random object."""
        image, index = self.sample_object(rng)
        x, y = np.maximum(get_centers(image.boxes[index]) - 64, 0).astype(int)
        return image.pixels[y : y + 128, x : x + 128]

    def sample_cutout(self, rng: Rng) -> tuple[Cutout, ObjectTarget]:
        """Return a randomly transformed cutout and its target."""
        if (choice := rng.random()) < self._debris_probability:
            cutout = _extract_cutout(*self._debris[rng.integers(len(self._debris))], rng)
            cutout, target = _stretch_cutout(cutout, rng), ObjectTarget(NEGATIVE)
        elif choice < self._debris_probability + EXTRACTED_CUTOUT_PROBABILITY * (1 - self._debris_probability):
            image, index = self.sample_object(rng)
            cutout, target = _extract_cutout(image, index, rng), image.get_target(index)
        else:
            label = choose_key(self._cutout_weights, rng)
            cutouts, target = self.corpus.cutouts[label], ObjectTarget(LABEL_LIKELIHOODS[label])
            cutout = cutouts[rng.integers(len(cutouts))]
            is_columnar = cutout.target.is_directed and np.hypot(*cutout.target.direction) > MIN_STRIP_ELONGATION
            if is_columnar and target.likelihoods[GLANDULAR_INDEX] and rng.random() < STRIP_PROBABILITY:
                cutout = build_strip(cutout, rng)
        if rng.random() < CUTOUT_STAIN_TRANSFER_PROBABILITY:
            transmittance = transfer_stain(cutout.transmittance, self.sample_stain_reference(rng))
            cutout = replace(cutout, transmittance=transmittance)
        return perturb_cutout(cutout, rng, STAIN_STRENGTH), target


def _extract_cutout(image: SourceImage, index: int, rng: Rng) -> Cutout:
    box = image.boxes[index]
    size = (get_sizes(box) * rng.uniform(0.9, 1.4, 2) + 8).astype(int)
    pixels = Viewport(image, get_centers(box), np.eye(2), int(size.max()), image.mpp).render()
    x, y = (size.max() - size) // 2
    return create_cutout(pixels[y : y + size[1], x : x + size[0]], image.mpp, 0)


def _stretch_cutout(cutout: Cutout, rng: Rng) -> Cutout:
    scale_x, scale_y = (rng.uniform(*limits) for limits in DEBRIS_SCALE_RANGES)
    transmittance = cv2.resize(cutout.transmittance, None, fx=scale_x, fy=scale_y, interpolation=cv2.INTER_CUBIC)
    return replace(cutout, transmittance=transmittance, outline_px=cutout.outline_px * [scale_x, scale_y])


def _build_pool(images: list[SourceImage], kind: str) -> _ObjectPool:
    objects: list[tuple[SourceImage, int]] = []
    weights = [np.empty(0)]
    for image in images:
        is_labelled = np.arange(len(image.boxes)) < image.labelled_count
        is_positive = image.likelihoods[:, 0] == 0
        is_glandular = is_positive & (image.likelihoods[:, GLANDULAR_INDEX] > 0)
        masks = {
            "glandular": is_glandular,
            "positive": is_positive & ~is_glandular,
            "negative": is_labelled & ~is_positive,
            "proposal": ~is_labelled,
        }
        indices = np.flatnonzero(masks[kind])
        objects += [(image, index) for index in indices.tolist()]
        if kind in ("glandular", "positive"):  # A field with 100 nuclei of one lesion is not 100 independent examples.
            weights.append(np.full(len(indices), 1 / np.sqrt(max(len(indices), 1))))
        else:
            # A tolerated class counts less, as the object may truly be of it.
            costs = np.where(image.likelihoods > 0, (1 - image.likelihoods) / 4, 1)
            weights.append(np.sqrt((image.probabilities * costs).sum(1))[indices] + MIN_MINING_WEIGHT)
    return _ObjectPool(objects, np.cumsum(np.concatenate(weights)))
