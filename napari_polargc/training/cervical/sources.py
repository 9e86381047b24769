"""Reading the training images, their labelled objects and the single cells. The layout is in docs/data.md."""

from __future__ import annotations

import csv
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from napari_polargc.errors import TrainingError
from napari_polargc.geometry import Array, Box, Pixels, as_boxes, make_boxes
from napari_polargc.slides import open_slide
from napari_polargc.training.cervical.labels import (
    CLASSES,
    LABEL_LIKELIHOODS,
    LOW_GRADE,
    UNLABELLED_LIKELIHOODS,
    ObjectTarget,
)
from napari_polargc.training.cutouts import Cutout, create_cutout, read_image

TRAIN_HEIGHTS_PX = {"cervical-left": 16384, "csf-debris": 8192}
"""The rows of each real slide that are `train`; the rest is `val`."""
UNLABELLED_MPP = 0.5
NUCLEUS_BOX_UM, LOW_GRADE_BOX_UM = 32, 42
"""Sides of the box around a labelled nucleus, which has no box of its own."""
BACKGROUND_PERCENTILE, BACKGROUND_LEVEL = 99, 245
LEVEL_DOWNSAMPLES = (2, 4)
RESOURCE_DIRECTORY = Path(__file__).parent


@dataclass(eq=False)
class SourceImage:
    """A field or a slide. Boxes are `(n, 4)` in its pixels, and `likelihoods` is `(n, len(CLASSES))`.

    The first `labelled_count` objects have labels; the rest are a detector's proposals. `probabilities` are
    those of the later stages, or zero for an object that they have not scored.
    """

    source: str
    pixels: Pixels
    mpp: float
    boxes: Array = field(default_factory=lambda: as_boxes(()))
    likelihoods: Array = field(default_factory=lambda: np.empty((0, len(CLASSES)), np.float32))
    labelled_count: int = 0
    probabilities: Array = field(default_factory=lambda: np.empty((0, len(CLASSES)), np.float32))
    counted_fields: list[tuple[Box, int]] = field(default_factory=list)
    levels: list[Pixels] = field(init=False)

    def __post_init__(self) -> None:
        self.levels = [self.pixels] + [
            cv2.resize(self.pixels, None, fx=1 / factor, fy=1 / factor, interpolation=cv2.INTER_AREA)
            for factor in LEVEL_DOWNSAMPLES
        ]

    def add_labels(self, boxes: Array, labels: list[str]) -> None:
        self.boxes, self.labelled_count = as_boxes(boxes), len(labels)
        self.likelihoods = np.array([LABEL_LIKELIHOODS[label] for label in labels]).reshape(-1, len(CLASSES))
        self.probabilities = np.zeros_like(self.likelihoods)

    def add_proposals(self, boxes: Array) -> None:
        self.boxes = np.concatenate([self.boxes, boxes])
        likelihoods = np.tile(UNLABELLED_LIKELIHOODS[self.source], (len(boxes), 1))
        self.likelihoods = np.concatenate([self.likelihoods, likelihoods])
        self.probabilities = np.concatenate([self.probabilities, np.zeros_like(likelihoods)])

    def get_target(self, index: int) -> ObjectTarget:
        return ObjectTarget(self.likelihoods[index], self.probabilities[index])

    @cached_property
    def area_mm2(self) -> float:
        return float(self.pixels.shape[0] * self.pixels.shape[1] * self.mpp**2 / 1e6)


@dataclass(frozen=True)
class Corpus:
    """The images by source, and the single cells by their label."""

    images: dict[str, list[SourceImage]]
    cutouts: dict[str, list[Cutout]]

    @property
    def all_images(self) -> list[SourceImage]:
        return [image for images in self.images.values() for image in images]


def load_corpus(directory: Path, split: str = "train") -> Corpus:
    """Read one split of the cervical data in `directory`. Slides and unlabelled crops belong to `train`."""
    images: dict[str, list[SourceImage]] = defaultdict(list)
    for image in _load_fields(directory, split):
        images[image.source].append(image)
    if split == "train":
        for path in sorted((directory / "unlabelled").glob("*.jpg")):
            images["unlabelled"].append(SourceImage("unlabelled", read_image(path), UNLABELLED_MPP))
        for name in TRAIN_HEIGHTS_PX:
            images[name].append(_load_slide(directory, name))
    cutouts: dict[str, list[Cutout]] = defaultdict(list)
    for row in read_split_rows(directory / "cells.csv", split):
        nucleus_px = (float(row["nucleus_x"]), float(row["nucleus_y"])) if row["nucleus_x"] else None
        pixels = read_image(directory / row["file"])
        cutouts[row["label"]].append(create_cutout(pixels, float(row["mpp"]), 0, nucleus_px=nucleus_px))
    return Corpus(dict(images), dict(cutouts))


def read_slide_rows(path: Path, height_px: int) -> tuple[Pixels, float]:
    """Return the first `height_px` rows of level 0, and their µm/px."""
    with open_slide(path) as slide:
        height_px = min(height_px, slide.height)
        return slide.read(Box(0, 0, slide.width, height_px), (slide.width, height_px)), slide.require_scale()[0]


def read_split_rows(path: Path, split: str) -> list[dict[str, str]]:
    """Return the rows of the table `path` that belong to `split`."""
    if not path.is_file():
        raise TrainingError(f"{path}: not found. The cervical recipe needs the layout described in docs/data.md.")
    return [row for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines()) if row["split"] == split]


def _get_row_box(row: dict[str, str]) -> Box:
    return Box.from_values([row[name] for name in Box._fields])


def _load_fields(directory: Path, split: str) -> list[SourceImage]:
    nuclei_by_file = defaultdict(list)
    for row in read_split_rows(directory / "nuclei.csv", split):
        nuclei_by_file[row["file"]].append(row)
    images = []
    for row in read_split_rows(directory / "fields.csv", split) + read_split_rows(directory / "smears.csv", split):
        pixels, mpp, nuclei = read_image(directory / row["file"]), float(row["mpp"]), nuclei_by_file[row["file"]]
        if nuclei:
            image = SourceImage("smear", pixels, mpp)
            centers = np.array([[nucleus["x"], nucleus["y"]] for nucleus in nuclei], float)
            sides_um = [[LOW_GRADE_BOX_UM if nucleus["label"] in LOW_GRADE else NUCLEUS_BOX_UM] for nucleus in nuclei]
            image.add_labels(make_boxes(centers, np.array(sides_um) / mpp), [nucleus["label"] for nucleus in nuclei])
        else:  # Some of these are camera images, far darker than any scan.
            background = np.percentile(pixels[::2, ::2], BACKGROUND_PERCENTILE, axis=(0, 1))
            image = SourceImage("field", cv2.transform(pixels, np.diag(BACKGROUND_LEVEL / background)), mpp)
        images.append(image)
    return images


def _load_slide(directory: Path, name: str) -> SourceImage:
    image = SourceImage(name, *read_slide_rows(directory / "whole" / f"{name}.svs", TRAIN_HEIGHTS_PX[name]))
    labels, counts = (
        [row for row in read_split_rows(RESOURCE_DIRECTORY / table, "train") if row["slide"] == name]
        for table in ("slide_labels.csv", "squamous_counts.csv")
    )
    image.add_labels(as_boxes([_get_row_box(row) for row in labels]), [row["label"] for row in labels])
    image.counted_fields = [(_get_row_box(row), int(row["count"])) for row in counts]
    return image
