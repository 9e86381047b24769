"""Hard-negative mining: the detector's proposals on known background become negatives of the later stages."""

from __future__ import annotations

import logging

import cv2
import numpy as np

from napari_polargc.geometry import Box, Pixels
from napari_polargc.inference.backends import InferenceSession
from napari_polargc.inference.detector import detect_objects
from napari_polargc.model_card import ModelCard
from napari_polargc.nets.targets import NEGATIVE_LABEL
from napari_polargc.training.backgrounds import BackgroundImage, HardNegative
from napari_polargc.training.training_data import TrainingData

logger = logging.getLogger(__name__)

MINING_PATCH_COUNT = 150
MINING_PATCH_PX = 512
INPUT_MULTIPLE_PX = 64
MIN_NEGATIVE_GROUP_UM = 50
"""Larger negative cutouts are mined too: their parts are proposals, with the same stain as the positive groups."""


def mine_hard_negatives(training_data: TrainingData, session: InferenceSession) -> None:
    """Run the detector `session` on the known background of `training_data`, and add its proposals to the samplers."""
    card, detector_mpp = training_data.card, training_data.card.detector.mpp
    copy_paste_sampler, slide_sampler = training_data.copy_paste_sampler, training_data.slide_sampler
    negative_groups = [
        BackgroundImage(cutout.transmittance, cutout.mpp)
        for cutout in training_data.cutouts
        if cutout.target.label == NEGATIVE_LABEL
        and min(cutout.transmittance.shape[:2]) * cutout.mpp > MIN_NEGATIVE_GROUP_UM
    ]
    for background in copy_paste_sampler.backgrounds + negative_groups:
        scale = background.mpp / detector_mpp
        pixels = cv2.resize(background.transmittance, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        for box in _detect_boxes(pixels, session, card):
            copy_paste_sampler.hard_negatives.append(HardNegative(background, box.scale_by(detector_mpp, detector_mpp)))
    windows = slide_sampler.sample_region_windows(
        np.random.default_rng(0), MINING_PATCH_COUNT, MINING_PATCH_PX * detector_mpp
    )
    for image_index, window in windows:
        pixels = slide_sampler.slides[image_index].read(window, (MINING_PATCH_PX, MINING_PATCH_PX))
        for box in _detect_boxes(pixels, session, card):
            scaled_box = box.scale_by(window.width / MINING_PATCH_PX, window.height / MINING_PATCH_PX)
            slide_box = scaled_box.translate_by(window.x0, window.y0)
            if rejection := slide_sampler.create_rejection(image_index, slide_box):
                slide_sampler.negatives.append((image_index, rejection))
    training_data.has_hard_negatives = True
    logger.debug(
        "After mining: %d hard negatives on background images, %d negatives on slides",
        len(copy_paste_sampler.hard_negatives),
        len(slide_sampler.negatives),
    )


def _detect_boxes(pixels: Pixels, session: InferenceSession, card: ModelCard) -> list[Box]:
    padding = [(0, -side_px % INPUT_MULTIPLE_PX) for side_px in pixels.shape[:2]]
    padded = np.pad(pixels, [*padding, (0, 0)], constant_values=255)
    detections = detect_objects(padded, Box(0, 0, *pixels.shape[1::-1]), session, card.detector, card)
    return [Box.from_values(box) for box in detections.box_px]
