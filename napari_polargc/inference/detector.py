"""The first stage: a detector on each tile."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from napari_polargc.box_coding import decode_heatmap_boxes
from napari_polargc.detections import Detections, polarity_columns
from napari_polargc.geometry import Array, Box, Pixels, compute_pooling_weights, is_centered_in
from napari_polargc.inference.backends import InferenceSession
from napari_polargc.inference.stage import ScanContext, TileContext
from napari_polargc.inference.stain import count_colors
from napari_polargc.inference.tile_counts import SQUAMOUS_CELL_COUNT, STAINED_COUNT, UNKNOWN_COLOR_COUNT
from napari_polargc.model_card import DetectorConfig, ModelCard
from napari_polargc.slides import Slide
from napari_polargc.slides.foreground import is_background

MIN_FOREGROUND_TEST_PX = 16
POOLED_MAPS = ("polarity", "density")
"""The outputs that are integrated over a box instead of read at a peak."""
PEAK_KERNEL = np.ones((3, 3))
BOX_LIST_MARGIN = 0.25
"""The fraction of the overlap by which a box list's valid region is expanded."""


@dataclass(frozen=True)
class TileDetector:
    config: DetectorConfig
    context: ScanContext

    def process(self, detections: Detections, tile: TileContext) -> Detections:
        """Return the objects in the tile's valid region. The first stage has no input `detections`."""
        slide, grid, config = self.context.slide, self.context.grid, self.config
        pixels = self._read_window(tile)
        # The white padding beyond the slide's edge, and its border with the slide, are not foreground.
        _, _, right, bottom = grid.to_window_coordinates(tile.index, slide.bounds).expand_by(-1).to_pixel_bounds()
        if is_background(
            pixels[: max(bottom, MIN_FOREGROUND_TEST_PX), : max(right, MIN_FOREGROUND_TEST_PX)], config.mpp
        ):
            return Detections.from_columns()
        valid_region = grid.to_window_coordinates(tile.index, grid.get_valid_region(tile.index))
        outputs = _run_detector(self.context.sessions[config.name], pixels)
        if config.counts_cells:
            tile.counts[SQUAMOUS_CELL_COUNT] = _sum_density(outputs["density"], valid_region, config.stride_px)
        if stain := self.context.card.stain:
            x0, y0, x1, y1 = valid_region.to_pixel_bounds()
            tile.counts[STAINED_COUNT], tile.counts[UNKNOWN_COLOR_COUNT] = count_colors(pixels[y0:y1, x0:x1], stain)
        detections = _decode_outputs(outputs, valid_region, config, self.context.card)
        return clip_to_slide(to_slide_coordinates(detections, grid.get_window(tile.index), config.window_px), slide)

    def compute_polarity_maps(self, region: Box) -> Iterator[tuple[Box, Array]]:
        """Yield the valid region of each tile that intersects `region`, with its `(h, w)` map of `P_polar`."""
        grid, scale = self.context.grid, 1 / self.config.stride_px
        for tile_index in grid.get_tile_indices(region):
            valid_region = grid.get_valid_region(tile_index)
            x0, y0, x1, y1 = (
                grid.to_window_coordinates(tile_index, valid_region).scale_by(scale, scale).to_pixel_bounds()
            )
            pixels = self._read_window(TileContext(tile_index, tolerate_errors=True))
            outputs = _run_detector(self.context.sessions[self.config.name], pixels)
            yield valid_region, outputs["polarity"][0, y0:y1, x0:x1]

    def _read_window(self, tile: TileContext) -> Pixels:
        window, side_px = self.context.grid.get_window(tile.index), self.config.window_px
        return self.context.slide.read(window, (side_px, side_px), tolerate_errors=tile.tolerate_errors)


def to_slide_coordinates(detections: Detections, window: Box, side_px: int) -> Detections:
    """Convert boxes from the pixels of a `side_px` square image of `window` to level-0 pixels."""
    window_size = np.tile([window.width, window.height], 2)
    return detections.with_boxes(detections.box_px * window_size / side_px + np.tile(window[:2], 2))


def clip_to_slide(detections: Detections, slide: Slide) -> Detections:
    """Drop the boxes whose center is outside `slide.bounds`, and clip the others to it."""
    detections = detections[is_centered_in(detections.box_px, slide.bounds)]
    return detections.with_boxes(detections.box_px.clip(np.tile(slide.bounds[:2], 2), np.tile(slide.bounds[2:], 2)))


def detect_objects(
    pixels: Pixels, valid_region: Box, session: InferenceSession, config: DetectorConfig, card: ModelCard
) -> Detections:
    """Return the objects in `valid_region` of an `(h, w, 3)` image at `config.mpp`. Boxes are in the image's pixels."""
    return _decode_outputs(_run_detector(session, pixels), valid_region, config, card)


def _run_detector(session: InferenceSession, pixels: Pixels) -> dict[str, Array]:
    return {name: batch[0] for name, batch in session(pixels[None]).items()}


def _sum_density(density: Array, box: Box, stride_px: int) -> float:
    """Integrate an `(h, w)` map over `box`, in input pixels. A map cell on the border counts by its overlap."""
    box = box.scale_by(1 / stride_px, 1 / stride_px)
    row_weights, column_weights = compute_pooling_weights(np.array([box]), *density.shape)
    return float(row_weights[0] @ density @ column_weights[0]) * box.area


def _decode_outputs(
    outputs: dict[str, Array], valid_region: Box, config: DetectorConfig, card: ModelCard
) -> Detections:
    decode_boxes = _decode_heatmap if "heat" in outputs else _decode_box_list
    boxes, columns = decode_boxes(outputs, valid_region, config)
    is_final_output = not card.refiner or config is card.refiner.detector
    if "pooled" in columns:  # The PolarNet authors' networks pool the polarity themselves.
        columns |= polarity_columns(columns.pop("pooled"))
    elif "polarity" in outputs and is_final_output:
        fields = outputs["polarity"]
        row_weights, column_weights = compute_pooling_weights(boxes / config.stride_px, *fields.shape[1:])
        columns |= polarity_columns(np.einsum("nh,chw,nw->nc", row_weights, fields, column_weights, optimize=True))
    if card.is_graded and "grade" in columns:
        columns["label"] = columns["grade"].round().clip(0, len(card.classes) - 1)
    elif card.is_graded:
        columns["grade"] = columns["label"]
    return Detections.from_columns(boxes, **columns)


def _decode_heatmap(maps: dict[str, Array], valid_region: Box, config: DetectorConfig) -> tuple[Array, dict[str, Any]]:
    x0, y0, x1, y1 = valid_region.scale_by(1 / config.stride_px, 1 / config.stride_px).to_pixel_bounds()
    # Peaks are local to the valid region: both tiles may then report a cell on their border, but at least one does.
    heatmap = np.ascontiguousarray(maps["heat"][y0 : max(y1, y0 + 1), x0 : max(x1, x0 + 1)])
    is_peak = (heatmap >= config.score_threshold) & (heatmap == cv2.dilate(heatmap, PEAK_KERNEL))
    y, x = (np.argwhere(is_peak) + np.array([y0, x0])).T
    columns = {name: values[..., y, x].T for name, values in maps.items() if name not in POOLED_MAPS}
    boxes = decode_heatmap_boxes(columns.pop("box"), np.stack([x, y], 1) + 0.5)
    columns["p_obj"] = columns.pop("heat")
    if "classes" in columns:
        columns["label"] = columns.pop("classes").argmax(1)
    return boxes * config.stride_px, columns


def _decode_box_list(
    outputs: dict[str, Array], valid_region: Box, config: DetectorConfig
) -> tuple[Array, dict[str, Any]]:
    # The margin keeps a cell that each of two tiles locates in the other.
    region = valid_region.expand_by(BOX_LIST_MARGIN * config.overlap_px)
    keep_mask = (outputs["p_obj"] >= config.score_threshold) & is_centered_in(outputs["boxes"], region)
    columns = {name: values[keep_mask] for name, values in outputs.items() if name != "polarity"}
    return columns.pop("boxes"), columns
