"""Screens annotated images and keeps the detections that the annotations can evaluate."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from napari_polargc.datasets.annotated_image import UNDECIDED_VERDICTS, AnnotatedImage
from napari_polargc.detections import Detections
from napari_polargc.geometry import Array, as_boxes, compute_containment, find_intersections, is_centered_in
from napari_polargc.inference.backends import load_sessions
from napari_polargc.inference.nms import apply_nms
from napari_polargc.inference.pipeline import InferencePipeline
from napari_polargc.model_registry import Model

MIN_CONTAINMENT = 0.5
"""A detection lies on an annotation if more than this fraction of the smaller box is inside the other."""


@dataclass(frozen=True)
class ImagePredictions:
    """An image with its ground truth, and the detections in its reviewed parts."""

    image: AnnotatedImage
    detections: Detections


def predict_images(
    model: Model,
    images: Sequence[AnnotatedImage],
    device: str = "auto",
    progress: Callable[[float], object] = lambda _fraction: None,
) -> list[ImagePredictions]:
    """Screen the annotated tiles of each image without touching a case file. `progress` gets a fraction, 0 to 1."""
    sessions, predictions = load_sessions(model, device), []
    for image in images:
        with image.open_slide() as slide:
            pipeline = InferencePipeline(slide, model.card, sessions)
            tile_indices = {
                index for annotation in image.ground_truth for index in pipeline.grid.get_tile_indices(annotation.box)
            }
            detections = Detections.concatenate([update.detections for update in pipeline.run(sorted(tile_indices))])
        detections = apply_nms(detections, model.card)
        predictions.append(ImagePredictions(image, detections[get_evaluation_mask(detections.box_px, image)]))
        progress(len(predictions) / len(images))
    return predictions


def get_evaluation_mask(boxes: Array, image: AnnotatedImage) -> Array:
    """Return which `boxes`, `(n, 4)`, are on a decided cell, or in a reviewed region and on no undecided cell."""

    def is_on_annotation(*verdicts: str) -> Array:
        annotation_boxes = as_boxes([annotation.box for annotation in image.filter_by_verdict(*verdicts)])
        rows, annotation_rows = find_intersections(boxes, annotation_boxes)
        is_contained = compute_containment(boxes[rows], annotation_boxes[annotation_rows]) > MIN_CONTAINMENT
        return np.isin(np.arange(len(boxes)), rows[is_contained])

    is_in_region = np.zeros(len(boxes), bool)
    for region in image.filter_by_verdict("region"):
        is_in_region |= is_centered_in(boxes, region.box)
    is_background = is_in_region & ~is_on_annotation(*UNDECIDED_VERDICTS)
    return np.asarray(is_on_annotation("accepted", "rejected") | is_background)
