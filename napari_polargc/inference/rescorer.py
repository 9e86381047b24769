"""The last stage: a frozen transformer extracts features of the best detections, and a classifier scores them."""

from __future__ import annotations

from dataclasses import dataclass, replace

import cv2
import numpy as np

from napari_polargc.detections import Detections, polarity_columns
from napari_polargc.geometry import Array, Box, Pixels, compute_pooling_weights, get_sizes
from napari_polargc.inference.backends import InferenceSession
from napari_polargc.inference.crops import compute_crop_windows, pool_polarity, read_crops
from napari_polargc.inference.stage import ScanContext, TileContext
from napari_polargc.model_card import FEATURE_EXTRACTOR, RescorerConfig

MIN_REFINER_PROBABILITY = 1e-3
"""Bounds how far an overconfident refiner can pull down a class that the rescorer finds."""
MIN_RESCORER_PROBABILITY = 1e-12
BACKGROUND_INTENSITY = 250
MIN_DARKNESS, MAX_DARKNESS = 5, 130
CENTER_SIGMA = 0.28
"""The width of the Gaussian that favors central tokens, in crop sides."""
MIDTONE_LIMIT = 1.01
"""Just above the highest relative darkness, so that a uniform crop has non-zero cytoplasm weights."""


def extract_features(
    session: InferenceSession, crop: Pixels, box_px: Box, window_um: float, config: RescorerConfig
) -> Array:
    """Return the feature vector of the cell in `box_px`, in the pixels of a square `crop` of `window_um` a side."""
    inputs = _build_extractor_inputs([crop], np.array([box_px]), np.array([window_um]), config)
    return session(*inputs)["features"].ravel()


def blend_probabilities(refiner_probabilities: Array, rescorer_probabilities: Array, blend_weight: float) -> Array:
    """Return the normalized weighted geometric mean of two `(n, 1 + k)` distributions, background first."""
    product = rescorer_probabilities.clip(MIN_RESCORER_PROBABILITY) ** blend_weight
    product = product * refiner_probabilities.clip(MIN_REFINER_PROBABILITY) ** (1 - blend_weight)
    return np.asarray(product / product.sum(1, keepdims=True))


def _build_extractor_inputs(
    crops: list[Pixels], boxes_px: Array, windows_um: Array, config: RescorerConfig
) -> tuple[Array, Array]:
    if config.pooling == "center":
        return np.stack(crops), windows_um[:, None].astype(np.float32)
    pairs = zip(crops, boxes_px, strict=True)
    return np.stack(crops), np.stack([_compute_token_weights(crop, box, config.grid_size) for crop, box in pairs])


def _compute_token_weights(crop: Pixels, box_px: Array, grid_size: int) -> Array:
    """Return `(3, grid_size²)` weights of the patch tokens: for the box, its dark nuclei and its midtone cytoplasm."""
    box_weights = np.outer(*compute_pooling_weights(box_px[None] * grid_size / len(crop), grid_size, grid_size))
    gaussian = np.exp(-0.5 * (((np.arange(grid_size) + 0.5) / grid_size - 0.5) / CENTER_SIGMA) ** 2)
    center_weights = box_weights * np.outer(gaussian, gaussian)
    intensity = cv2.resize(crop, (grid_size, grid_size), interpolation=cv2.INTER_AREA).mean(2)
    darkness = (BACKGROUND_INTENSITY - intensity).clip(MIN_DARKNESS)
    relative_darkness = darkness / darkness[box_weights > 0].max()
    nucleus_weights = center_weights * darkness.clip(max=MAX_DARKNESS) ** 2
    cytoplasm_weights = center_weights * (relative_darkness * (MIDTONE_LIMIT - relative_darkness)) ** 2
    weights = np.stack([box_weights, nucleus_weights, cytoplasm_weights])
    return np.asarray((weights / weights.sum((1, 2), keepdims=True)).reshape(len(weights), -1), np.float32)


@dataclass(frozen=True)
class Rescorer:
    config: RescorerConfig
    context: ScanContext

    def process(self, detections: Detections, tile: TileContext) -> Detections:
        """Rescore the rows that reach any category's threshold. The others keep the refiner's scores."""
        config, card = self.config, self.context.card
        is_selected = [
            scores >= config.score_thresholds.get(category, config.score_threshold)
            for category, scores in card.compute_max_scores(detections).items()
            if category not in config.skipped_categories
        ]
        rows = np.flatnonzero(np.any(is_selected, 0))
        if not len(rows):
            return detections
        selected = detections[rows]
        features, columns = self._extract_features(selected.box_px, tile)
        class_scores = self._restore_skipped_scores(self._classify(features, selected), selected)
        detections = replace(detections, class_scores=detections.get_class_scores(len(card.classes)))
        return detections.with_rows(
            rows,
            class_scores=class_scores,
            p_obj=class_scores.sum(1).clip(0, 1),
            label=class_scores.argmax(1),
            stage_index=card.stages.index(config),
            **columns,
        )

    def _extract_features(self, boxes: Array, tile: TileContext) -> tuple[Array, dict[str, Array]]:
        """Return the `(n, f)` features of `boxes`, and their polarity columns if the transformer has a PolarNet."""
        slide, config = self.context.slide, self.config
        windows, windows_um = compute_crop_windows(slide, boxes, config)
        crops = read_crops(slide, windows, config, tolerate_errors=tile.tolerate_errors)
        unit_boxes = (boxes - np.tile(windows[:, :2], 2)) / np.tile(get_sizes(windows), 2)
        inputs = _build_extractor_inputs(crops, unit_boxes * config.side_px, windows_um, config)
        outputs = self.context.sessions[FEATURE_EXTRACTOR](*inputs)
        columns = polarity_columns(pool_polarity(outputs["polarity"], unit_boxes)) if "polarity" in outputs else {}
        return outputs["features"], columns

    def _restore_skipped_scores(self, class_scores: Array, detections: Detections) -> Array:
        """Give the skipped categories their scores in `detections`, and scale the other classes to the remainder."""
        card = self.context.card
        is_skipped = np.isin([card.get_class_category(name) for name in card.classes], self.config.skipped_categories)
        old_scores = detections.get_class_scores(len(card.classes))
        old_remainder, remainder = (1 - scores @ is_skipped[:, None] for scores in (old_scores, class_scores))
        factors = old_remainder.clip(0) / remainder.clip(MIN_REFINER_PROBABILITY)
        return np.where(is_skipped, old_scores, class_scores * factors)

    def _classify(self, features: Array, detections: Detections) -> Array:
        """Return the `(n, k)` class scores, blended with the refiner's in `detections`."""
        outputs, weight = self.context.sessions[self.config.name](features), self.config.blend_weight
        class_scores = detections.get_class_scores(len(self.context.card.classes))
        background = 1 - detections.p_obj[:, None]
        if "classes" in outputs:
            return blend_probabilities(np.hstack([background, class_scores]), outputs["classes"], weight)[:, 1:]
        # A format-2 classifier has one logit for all classes, so their proportions stay the refiner's.
        # This is the sigmoid; importing `scipy.special` for it would lengthen the start-up of every scan.
        p_obj = (1 + np.tanh(outputs["logit"][:, None].astype(float) / 2)) / 2
        blended = blend_probabilities(np.hstack([background, 1 - background]), np.hstack([1 - p_obj, p_obj]), weight)
        class_scores = class_scores.clip(MIN_RESCORER_PROBABILITY)
        return np.asarray(blended[:, 1:] * class_scores / class_scores.sum(1, keepdims=True))
