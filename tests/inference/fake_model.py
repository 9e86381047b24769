"""A model of card format 3 whose networks read their outputs from the colors of drawn discs.

A disc's red value gives its class, green the refiner's probability and blue the rescorer's, so tests know every score.
"""

import json
from typing import NamedTuple

import cv2
import numpy as np

from napari_polargc.box_coding import encode_crop_boxes
from tests.support import write_tiff

CLASS_CATEGORIES = {"glandular": "glandular", "HSIL": "high-grade", "SCC": "high-grade", "Candida": "organisms"}
CLASSES = list(CLASS_CATEGORIES)
CLASS_STEP, PROBABILITY_SCALE = 40, 200
SQUAMOUS_VALUE, BACKGROUND_VALUE = 200, 250
RADIUS_PX, STRIDE_PX, SIDE_PX = 8, 8, 48
REFINER_POLARITY, RESCORER_POLARITY = 0.01, 0.6
CARD = {
    "format": 3,
    "name": "fake",
    "classes": CLASSES,
    "class_categories": CLASS_CATEGORIES,
    "count_thresholds": {"high-grade": 0.7},
    "sweep": {"tile_px": 128, "halo_px": 32, "merge": "category", "counts_cells": True},
    "look": {"mpp": 1, "side_px": SIDE_PX, "min_window_um": SIDE_PX, "rounds": [[0.1, 2]]},
    "arbiter": {
        "mpp": 1,
        "side_px": SIDE_PX,
        "min_window_um": SIDE_PX,
        "pooling": "center",
        "blend_weight": 1,
        "score_thresholds": {"glandular": 0.3, "high-grade": 0.1, "organisms": 0.5},
    },
}


class Disc(NamedTuple):
    x: int
    y: int
    class_name: str
    refiner_score: float
    rescorer_score: float


def write_disc_slide(path, discs, size_px=(400, 300), squamous_centers=(), mpp=1.0):
    pixels = np.full((*size_px[::-1], 3), BACKGROUND_VALUE, np.uint8)
    for center in squamous_centers:
        cv2.circle(pixels, center, RADIUS_PX, (SQUAMOUS_VALUE,) * 3, -1)
    for x, y, class_name, *scores in discs:
        color = CLASS_STEP * CLASSES.index(class_name), *(round(PROBABILITY_SCALE * score) for score in scores)
        cv2.circle(pixels, (x, y), RADIUS_PX, color, -1)
    return write_tiff(path, pixels, mpp)


def write_fake_model(directory, card=CARD):
    directory.mkdir(parents=True)
    (directory / "card.json").write_text(json.dumps(card))
    for stem in ("sweep", "look", "arbiter"):
        (directory / f"{stem}.safetensors").write_text(stem)
    return directory


def is_disc(pixels):
    return pixels[..., 0] < CLASS_STEP * len(CLASSES)


def run_detector(batch):
    def pool(mask):
        return cv2.resize(
            mask.astype(np.float32), None, fx=1 / STRIDE_PX, fy=1 / STRIDE_PX, interpolation=cv2.INTER_AREA
        )

    disc_area = cv2.circle(np.zeros((SIDE_PX, SIDE_PX), np.uint8), (24, 24), RADIUS_PX, 1, -1).sum()
    heatmap = cv2.GaussianBlur(pool(is_disc(batch[0])), (3, 3), 0)
    box = np.zeros((1, 4, *heatmap.shape), np.float32)
    box[:, 2:] = np.log(2 * RADIUS_PX / STRIDE_PX)
    density = pool(batch[0, ..., 0] == SQUAMOUS_VALUE) * STRIDE_PX**2 / disc_area
    return {"heat": heatmap[None], "box": box, "density": density[None]}


def decode_probabilities(colors, channel):
    scores = colors[:, [channel]] / PROBABILITY_SCALE
    class_indices = np.round(colors[:, 0] / CLASS_STEP).astype(int)
    return np.hstack([1 - scores, scores * np.eye(len(CLASSES))[class_indices]]).astype(np.float32)


def make_polarity_fields(count, p_polar):
    return np.broadcast_to(np.float32([p_polar, 0, 1, -1, 0])[:, None, None], (count, 5, 3, 3)).copy()


def find_central_disc(crop):
    """Return the box and the color of the disc that is nearest to the crop's center."""
    _, _, stats, centroids = cv2.connectedComponentsWithStats(is_disc(crop).astype(np.uint8))
    x, y, width, height, _ = stats[1 + np.linalg.norm(centroids[1:] - SIDE_PX / 2, axis=1).argmin()]
    return (x, y, x + width, y + height), crop[y + height // 2, x + width // 2]


def run_refiner(crops, windows_um):
    boxes, colors = map(np.array, zip(*map(find_central_disc, crops), strict=True))
    return {
        "classes": decode_probabilities(colors, 1),
        "box": encode_crop_boxes(boxes, SIDE_PX).astype(np.float32),
        "polarity": make_polarity_fields(len(crops), REFINER_POLARITY),
        "embedding": colors.astype(np.float32),
    }


def run_feature_extractor(crops, windows_um):
    assert windows_um.tolist() == [[SIDE_PX]] * len(crops)
    features = crops[:, SIDE_PX // 2, SIDE_PX // 2].astype(np.float32)
    return {"features": features, "polarity": make_polarity_fields(len(crops), RESCORER_POLARITY)}


FAKE_SESSIONS = {
    "detector": run_detector,
    "refiner": run_refiner,
    "feature_extractor": run_feature_extractor,
    "rescorer": lambda features: {"classes": decode_probabilities(features, 2)},
}


def install_fake_model(monkeypatch, workspace_directory):
    """Install the model `fake`, and make every scan in this process run the fake networks."""
    monkeypatch.setattr("napari_polargc.inference.request.load_sessions", lambda model, device: FAKE_SESSIONS)
    return write_fake_model(workspace_directory / "models" / "fake")
