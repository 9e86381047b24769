"""Builders of training inputs."""

import json

import cv2
import numpy as np
from PIL import Image

from napari_polargc.geometry import Box
from napari_polargc.nets.targets import NEGATIVE_LABEL
from napari_polargc.review.session import Session
from napari_polargc.samples import draw_cervical_sample
from napari_polargc.training.cutouts import create_cutout
from tests.support import make_texture, write_tiff


def make_tinted_cutouts(seeds):
    """Return one cutout for each seed: a blue positive if it is even, else a red negative."""
    tints = {0: (0.3, 0.4, 0.9), NEGATIVE_LABEL: (0.9, 0.4, 0.3)}
    labels = [NEGATIVE_LABEL if seed % 2 else 0 for seed in seeds]
    return [
        create_cutout((make_texture(50, 60, seed) * tints[label]).astype(np.uint8), 0.5, label)
        for seed, label in zip(seeds, labels, strict=True)
    ]


def write_coco_dataset(directory, name, draw_function, category_names):
    """Write two synthetic images in the Comparison Detector's layout: NAME.json beside the directory NAME."""
    (directory / name).mkdir()
    images, annotations = [], []
    for image_id in range(2):
        size_um = (700, 600) if draw_function is draw_cervical_sample else (200, 200)
        pixels, boxes = draw_function(len(name) + image_id, size_um)
        Image.fromarray(pixels).save(directory / name / f"{image_id}.bmp")
        images.append({"id": image_id, "file_name": f"{image_id}.bmp"})
        annotations += [
            {
                "image_id": image_id,
                "bbox": [*box[:2], box.width, box.height],
                "category_id": index % len(category_names),
            }
            for index, box in enumerate(boxes)
        ]
    categories = [{"id": index, "name": category_name} for index, category_name in enumerate(category_names)]
    path = directory / f"{name}.json"
    path.write_text(json.dumps({"images": images, "annotations": annotations, "categories": categories}))
    return path


DISC_COLORS = {"blue": (70, 80, 190), "red": (200, 70, 80), "pale": (236, 226, 150)}
MARK_COLORS = {"ringed": (245, 245, 245), "dotted": (10, 10, 10)}
GRID_STEP_PX = 112


def draw_disc(pixels, center, kind, rng):
    """Draw a disc at 0.5 µm/px and return its box. `kind` is a key of `DISC_COLORS`, or of `MARK_COLORS` on blue."""
    radius = int(rng.integers(20, 26))
    color = np.add(DISC_COLORS.get(kind, DISC_COLORS["blue"]), rng.integers(-12, 13, 3))
    cv2.circle(pixels, center, radius, color.tolist(), -1)
    if kind in MARK_COLORS:
        cv2.circle(pixels, center, radius // 2, MARK_COLORS[kind], -1)
    return Box.from_center(center, 2 * radius)


def write_disc_slide(path, kind_counts, seed):
    """Write a slide with `kind_counts` discs in a random order, and return the (kind, box) of each."""
    rng = np.random.default_rng(seed)
    kinds = rng.permutation([kind for kind, count in kind_counts.items() for _ in range(count)]).tolist()
    pixels, discs = np.full((GRID_STEP_PX * (len(kinds) // 8 + 1), GRID_STEP_PX * 9, 3), 245, np.uint8), []
    for index, kind in enumerate(kinds):
        center = (GRID_STEP_PX * (index % 8 + 1), GRID_STEP_PX * (index // 8) + GRID_STEP_PX // 2)
        discs.append((kind, draw_disc(pixels, center, kind, rng)))
    write_tiff(path, pixels)
    return discs


def review_disc_slide(path, verdicts_by_kind, count=16, seed=0):
    """Write a slide with `count` discs of each kind, and give each the (verdict, label) of its kind."""
    kinds, boxes = zip(*write_disc_slide(path, dict.fromkeys(verdicts_by_kind, count), seed), strict=True)
    with Session(path) as session:
        for kind, box in zip(kinds, boxes, strict=True):
            session.draw(box, *verdicts_by_kind[kind])
    return path
