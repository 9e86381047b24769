"""Running the networks over the training images, for hard negatives and for distillation."""

from __future__ import annotations

import math
from collections.abc import Callable

import cv2
import numpy as np
import torch
from torch import Tensor, nn

from napari_polargc.box_coding import decode_crop_boxes
from napari_polargc.detections import Detections
from napari_polargc.geometry import Array, Box, find_intersections, get_centers, get_sizes, is_centered_in, make_boxes
from napari_polargc.inference.detector import detect_objects
from napari_polargc.inference.nms import apply_nms
from napari_polargc.inference.rescorer import blend_probabilities
from napari_polargc.model_card import CropConfig, ModelCard, RescorerConfig
from napari_polargc.training.cervical.batches import Batch, Sample, load_batches
from napari_polargc.training.cervical.crops import render_object
from napari_polargc.training.cervical.labels import CATEGORY_MASKS
from napari_polargc.training.cervical.sources import BACKGROUND_LEVEL, Corpus, SourceImage
from napari_polargc.training.loop import get_training_device

MIN_PROPOSAL_HEAT = 0.02
MIN_LABEL_DISTANCE_UM = 6
POSITIVE_CLEARANCE = 0.5
"""A proposal within this fraction of a labelled positive's long side from its center shows that positive."""
MIN_BOX_CORRECTION_SCORE = 0.2
MIN_RESCORING_SCORE = 0.05
STRIP_HEIGHT_PX = 1024
SCORING_BATCH_SIZE = 16

ObjectReference = tuple[SourceImage, int]


@torch.inference_mode()
def add_proposals(corpus: Corpus, detector: nn.Module, card: ModelCard, max_count_per_mm2: float) -> None:
    """Add the detector's best proposals to each image, except those on objects that it already has."""
    card = card.copy_with(detector=card.detector.copy_with(score_threshold=MIN_PROPOSAL_HEAT))
    detector.to(get_training_device())
    for image in corpus.all_images:
        scale = image.mpp / card.detector.mpp
        pixels = cv2.resize(image.pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        strips = [_detect_in_strip(pixels, y, detector, card) for y in range(0, len(pixels), STRIP_HEIGHT_PX)]
        proposals = Detections.concatenate(strips)
        boxes = proposals.box_px[np.argsort(-proposals.p_obj)[: math.ceil(max_count_per_mm2 * image.area_mm2)]] / scale
        boxes = boxes[is_centered_in(boxes, Box(0, 0, *image.pixels.shape[1::-1]))]
        image.add_proposals(np.delete(boxes, _find_known_indices(boxes, image), axis=0))


def score_objects(corpus: Corpus, refiner: nn.Module, config: CropConfig) -> None:
    """Give the objects that have no `probabilities` the refiner's, and its box to likely ones without a label."""
    objects = _select_objects(corpus, lambda probabilities: probabilities.sum(1) == 0)
    outputs = _run_on_crops(objects, refiner.to(get_training_device()), config, ("classes", "box"))
    for (image, index), (probabilities, encoded_box) in zip(objects, outputs, strict=True):
        image.probabilities[index] = probabilities
        if index >= image.labelled_count and 1 - probabilities[0] >= MIN_BOX_CORRECTION_SCORE:
            box = image.boxes[index : index + 1]
            window_px = config.compute_window_um(get_sizes(box).max() * image.mpp) / image.mpp
            window = make_boxes(get_centers(box), np.full((1, 2), window_px))
            image.boxes[index] = decode_crop_boxes(encoded_box[None], window)[0]


def rescore_objects(corpus: Corpus, rescorer: nn.Module, config: RescorerConfig) -> None:
    """Blend the rescorer's probabilities into those of the objects that it may change, unless they have a label."""
    is_rescored = sum(mask for name, mask in CATEGORY_MASKS.items() if name not in config.skipped_categories)
    objects = _select_objects(corpus, lambda probabilities: probabilities @ is_rescored >= MIN_RESCORING_SCORE)
    objects = [(image, index) for image, index in objects if index >= image.labelled_count]
    outputs = _run_on_crops(objects, rescorer.to(get_training_device()), config, ("classes",))
    for (image, index), (probabilities,) in zip(objects, outputs, strict=True):
        blended = blend_probabilities(image.probabilities[None, index], probabilities[None], config.blend_weight)
        image.probabilities[index] = blended[0]


def _select_objects(corpus: Corpus, get_mask: Callable[[Array], Array]) -> list[ObjectReference]:
    return [
        (image, int(index)) for image in corpus.all_images for index in np.flatnonzero(get_mask(image.probabilities))
    ]


@torch.inference_mode()
def _run_on_crops(
    objects: list[ObjectReference],
    network: Callable[[Tensor, Tensor], Batch],
    config: CropConfig,
    output_names: tuple[str, ...],
) -> list[tuple[Array, ...]]:
    """Return the outputs `output_names` for each of `objects`."""

    def get_samples(start: int) -> list[Sample]:
        return [render_object(image, index, config) for image, index in objects[start : start + SCORING_BATCH_SIZE]]

    rows: list[tuple[Array, ...]] = []
    for batch in load_batches(get_samples, range(0, len(objects), SCORING_BATCH_SIZE)):
        outputs = network(batch["pixels"], batch["window_um"])
        rows += zip(*(outputs[name].cpu().numpy() for name in output_names), strict=True)
    return rows


def _detect_in_strip(pixels: Array, y: int, detector: nn.Module, card: ModelCard) -> Detections:
    def run_detector(*inputs: Array) -> dict[str, Array]:
        outputs = detector(torch.from_numpy(inputs[0]).to(get_training_device()))
        return {name: values.cpu().numpy() for name, values in outputs.items()}

    strip = pixels[y : y + STRIP_HEIGHT_PX]
    padding = [(0, -side % (8 * card.detector.stride_px)) for side in strip.shape[:2]]
    padded = np.pad(strip, [*padding, (0, 0)], constant_values=BACKGROUND_LEVEL)
    detections = detect_objects(padded, Box(0, 0, *strip.shape[1::-1]), run_detector, card.detector, card)
    return apply_nms(detections.with_boxes(detections.box_px + np.array([0, y, 0, y])), card)


def _find_known_indices(boxes: Array, image: SourceImage) -> Array:
    indices, known_indices = find_intersections(boxes, image.boxes)
    known_boxes = image.boxes[known_indices]
    distances = np.linalg.norm(get_centers(boxes[indices]) - get_centers(known_boxes), axis=1)
    is_positive = image.likelihoods[known_indices, 0] == 0
    clearances = is_positive * POSITIVE_CLEARANCE * get_sizes(known_boxes).max(1)
    return np.asarray(indices[distances < np.maximum(clearances, MIN_LABEL_DISTANCE_UM / image.mpp)])
