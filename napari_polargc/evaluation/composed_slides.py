"""Benchmark slides composed from public cell crops and fields. `docs/data.md` describes the input tables.

Positives and negatives are pasted by the same code, so a seam carries no information about the class. This module
shares no code with the training samplers, so a change to augmentation cannot change the benchmark.
"""

from __future__ import annotations

import csv
import math
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter

from napari_polargc.evaluation.svs_writer import BACKGROUND_RGB, TILE_PX
from napari_polargc.geometry import Array, Box

COMPOSED_MPP = 0.5
BLOCK_UM = 2048
"""The side of the block that the speed slide repeats."""
CANVAS_AREA_RATIO = 1.7
"""The area of the accuracy slide, relative to that of its fields."""
FIELD_GAP_PX = 60
FIELD_FEATHER_PX = 24
CELL_GAP_PX = 16
CELL_FEATHER_PX = 4
POSITION_SAMPLE_COUNT = 60
CLEAR_POSITION_COUNT = 8
"""A cell that is not pasted among others gets the brightest of this many free positions."""
CROWDED_BRIGHTNESS = (185, 235)
"""The range of mean gray values at which a position has other cells and a pasted cell remains visible."""
CROWDED_PROBABILITY = 0.5
MIN_WHITE_POINT = 200
MIN_VARIANCE_RATIO = 2
"""A mask has an axis if its variance along it exceeds that across it by this factor."""

TableRow = dict[str, str]


@dataclass(frozen=True)
class PastedCell:
    """The ground truth of one crop on the accuracy slide."""

    box: Box
    glandular: bool
    label: str
    source: str
    axis_deg: float | None
    """The long axis of a masked, elongated cell, from 0 to 180; otherwise `None`."""


@dataclass(frozen=True)
class Nucleus:
    """The ground truth of one nucleus on the smear slide: `point` is `x, y` in pixels, `label` its Bethesda class."""

    point: tuple[float, float]
    label: str


def compose_accuracy_slide(
    cervical_directory: Path, split: str = "val", seed: int = 0
) -> tuple[Image.Image, list[PastedCell]]:
    """Paste every crop of `split` once onto its fields; return a square image at `COMPOSED_MPP` and the crops."""
    rng = np.random.default_rng(seed)
    canvas = _pack_fields([image for image, _ in _load_images(cervical_directory / "fields.csv", split)])
    is_occupied = np.zeros(canvas.shape[:2], bool)
    crops = _load_images(cervical_directory / "cells.csv", split)
    cells = []
    for image, row in sorted(crops, key=lambda crop: math.prod(crop[0].size), reverse=True):
        if image.mode == "RGBA":
            rotated = image.rotate(rng.uniform(0, 360), Image.Resampling.BICUBIC, expand=True)
            image = rotated.crop(rotated.getchannel("A").getbbox())
        x, y = _sample_position(canvas, is_occupied, image, rng)
        canvas[_get_slices(x, y, image)] *= _compute_transmittance(image, CELL_FEATHER_PX)
        is_occupied[_get_slices(x, y, image, CELL_GAP_PX)] = True
        box = Box(x, y, x + image.width, y + image.height)
        cells.append(PastedCell(box, row["glandular"] == "1", row["label"], row["source"], _compute_axis_deg(image)))
    return Image.fromarray(canvas.round().astype(np.uint8)), cells


def compose_smear_slide(cervical_directory: Path, split: str = "val") -> tuple[Image.Image, list[Nucleus]]:
    """Arrange the unmodified fields of `split` that have labelled nuclei in a grid, at `COMPOSED_MPP`."""
    nuclei_by_file = defaultdict(list)
    for row in _read_rows(cervical_directory / "nuclei.csv", split):
        nuclei_by_file[row["file"]].append(row)
    fields = [
        (image, row)
        for table_name in ("fields.csv", "smears.csv")
        for image, row in _load_images(cervical_directory / table_name, split)
        if row["file"] in nuclei_by_file
    ]
    pitch_x, pitch_y = (np.max([image.size for image, _ in fields], axis=0) + 2 * FIELD_GAP_PX).tolist()
    column_count = math.ceil(math.sqrt(len(fields) * pitch_y / pitch_x))
    side_px = _round_up_to_tiles(max(column_count * pitch_x, math.ceil(len(fields) / column_count) * pitch_y))
    canvas = Image.new("RGB", (side_px, side_px), BACKGROUND_RGB)
    nuclei = []
    for index, (image, field_row) in enumerate(fields):
        grid_row, grid_column = divmod(index, column_count)
        x, y = FIELD_GAP_PX + grid_column * pitch_x, FIELD_GAP_PX + grid_row * pitch_y
        canvas.paste(image, (x, y))
        scale = _get_scale(field_row)
        for row in nuclei_by_file[field_row["file"]]:
            nuclei.append(Nucleus((x + float(row["x"]) * scale, y + float(row["y"]) * scale), row["label"]))
    return canvas, nuclei


def crop_speed_block(accuracy_image: Image.Image, mpp: float) -> Image.Image:
    """Return the top left `BLOCK_UM` square of an image at `COMPOSED_MPP`, resampled to `mpp`."""
    source_px, output_px = round(BLOCK_UM / COMPOSED_MPP), round(BLOCK_UM / mpp)
    if accuracy_image.width < source_px:
        raise ValueError(f"accuracy_image must be at least {source_px} px wide, got {accuracy_image.width}.")
    return accuracy_image.crop((0, 0, source_px, source_px)).resize((output_px, output_px), Image.Resampling.BICUBIC)


def _read_rows(table_path: Path, split: str) -> list[TableRow]:
    with table_path.open(encoding="utf-8", newline="") as file:
        return [row for row in csv.DictReader(file) if row["split"] == split]


def _get_scale(row: TableRow) -> float:
    return float(row["mpp"]) / COMPOSED_MPP


def _load_images(table_path: Path, split: str) -> list[tuple[Image.Image, TableRow]]:
    images = []
    for row in _read_rows(table_path, split):
        with Image.open(table_path.parent / row["file"]) as image:
            width, height = (round(side * _get_scale(row)) for side in image.size)
            images.append((image.resize((width, height), Image.Resampling.LANCZOS), row))
    return images


def _round_up_to_tiles(length_px: float) -> int:
    return math.ceil(length_px / TILE_PX) * TILE_PX


def _get_slices(x: int, y: int, image: Image.Image, margin_px: int = 0) -> tuple[slice, slice]:
    return (
        slice(max(y - margin_px, 0), y + image.height + margin_px),
        slice(max(x - margin_px, 0), x + image.width + margin_px),
    )


def _pack_fields(fields: list[Image.Image]) -> Array:
    """Return a square float32 RGB canvas with `fields` packed in rows, the tallest first."""
    side_px = _round_up_to_tiles(math.sqrt(CANVAS_AREA_RATIO * sum(math.prod(field.size) for field in fields)))
    canvas = np.full((side_px, side_px, 3), BACKGROUND_RGB, np.float32)
    x = y = next_row_y = 0
    for field in sorted(fields, key=lambda field: field.height, reverse=True):
        if x + field.width > side_px:
            x, y = 0, next_row_y
        canvas[_get_slices(x, y, field)] *= _compute_transmittance(field, FIELD_FEATHER_PX)
        x += field.width + FIELD_GAP_PX
        next_row_y = max(next_row_y, y + field.height + FIELD_GAP_PX)
    return canvas


def _sample_position(
    canvas: Array, is_occupied: Array, image: Image.Image, rng: np.random.Generator
) -> tuple[int, int]:
    """Return a free top left corner for `image`: either among the cells of a field or on clear background."""
    limits = np.subtract(len(canvas), image.size)
    brightness = {
        (x, y): canvas[_get_slices(x, y, image)][::4, ::4].mean()
        for x, y in rng.integers(0, limits, (POSITION_SAMPLE_COUNT, 2)).tolist()
        if not is_occupied[_get_slices(x, y, image)].any()
    }
    low, high = CROWDED_BRIGHTNESS
    crowded_position = next((position for position, value in brightness.items() if low < value < high), None)
    if crowded_position and rng.random() < CROWDED_PROBABILITY:
        return crowded_position
    return max(list(brightness)[:CLEAR_POSITION_COUNT], key=brightness.__getitem__)


def _compute_transmittance(image: Image.Image, feather_px: int) -> Array:
    """Return `(height, width, 3)` values from 0 to 1, which fade to 1 over the outer `feather_px` and the mask edge."""
    rgb = np.asarray(image.convert("RGB"), np.float32)
    ramp_y, ramp_x = (
        (np.minimum(indices, indices[::-1]) / feather_px).clip(0, 1)
        for indices in (np.arange(image.height), np.arange(image.width))
    )
    opacity = np.outer(ramp_y, ramp_x)
    if image.mode == "RGBA":
        opacity *= np.asarray(image.getchannel("A").filter(ImageFilter.GaussianBlur(1))) / 255
        white_point = np.array(BACKGROUND_RGB, np.float32)
    else:
        white_point = np.maximum(np.percentile(rgb, 99, axis=(0, 1)), MIN_WHITE_POINT)
    return np.asarray(1 - opacity[..., None] * (1 - (rgb / white_point).clip(0, 1)))


def _compute_axis_deg(image: Image.Image) -> float | None:
    if image.mode != "RGBA":
        return None
    y, x = np.nonzero(np.asarray(image.getchannel("A")) > 127)
    (minor_variance, major_variance), eigenvectors = np.linalg.eigh(np.cov(x, y))
    if major_variance <= MIN_VARIANCE_RATIO * minor_variance:
        return None
    major_x, major_y = eigenvectors[:, 1]
    return round(math.degrees(math.atan2(major_y, major_x)) % 180, 1)
