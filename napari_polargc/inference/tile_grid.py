"""The grid of detector tiles over a slide."""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from napari_polargc.geometry import Box
from napari_polargc.model_card import DetectorConfig, ModelCard
from napari_polargc.slides import Slide

MAX_PARTIAL_COVERAGE = 0.999
ROUNDING_TOLERANCE = 1e-9
CENTRAL_TILE_COUNT = 6


@dataclass(frozen=True)
class TileGrid:
    """Tiles are indexed row by row. A tile's valid region is its window less the overlap toward its neighbors.

    Windows start at the slide's corner, so they tend to align with the file's own tiles. Boxes are in level-0 pixels.
    """

    bounds: Box
    config: DetectorConfig
    downsample: tuple[float, float]
    """Level-0 pixels for each pixel of the network's input, in x and y."""

    @classmethod
    def from_slide(cls, slide: Slide, config: DetectorConfig) -> TileGrid:
        """Return the grid over the scanned bounds of `slide`. Raises `MissingScaleError` if it has no µm/px."""
        mpp_x, mpp_y = slide.require_scale()
        return cls(slide.bounds, config, (config.mpp / mpp_x, config.mpp / mpp_y))

    @cached_property
    def _edges(self) -> tuple[list[float], list[float]]:
        """The borders of the valid regions, in x and in y."""
        tile_px, overlap_px = self.config.tile_px, self.config.overlap_px

        def compute_edges(start: float, stop: float, downsample: float) -> list[float]:
            count = max(1, math.ceil(((stop - start) / downsample - 2 * overlap_px) / tile_px - ROUNDING_TOLERANCE))
            return [start, *(start + (index * tile_px + overlap_px) * downsample for index in range(1, count)), stop]

        x0, y0, x1, y1 = self.bounds
        return compute_edges(x0, x1, self.downsample[0]), compute_edges(y0, y1, self.downsample[1])

    @property
    def column_count(self) -> int:
        return len(self._edges[0]) - 1

    def get_tile_indices(self, region: Box | None = None) -> list[int]:
        """Return the tiles whose valid regions intersect `region`; by default, all tiles."""
        region, (x_edges, y_edges) = (region or self.bounds).clip_to(self.bounds), self._edges
        if not region.area:
            return []
        columns = range(bisect_right(x_edges, region.x0) - 1, bisect_left(x_edges, region.x1))
        rows = range(bisect_right(y_edges, region.y0) - 1, bisect_left(y_edges, region.y1))
        return [row * self.column_count + column for row in rows for column in columns]

    def sort_for_scan(self, tile_indices: Iterable[int]) -> list[int]:
        """Return the `CENTRAL_TILE_COUNT` tiles nearest to the middle of `tile_indices`, then the others row by row.

        A slide's first rows are mostly glass, so the central tiles fill the gallery sooner. Neighbors in a row share
        decoded pixels.
        """
        indices = np.array(sorted(tile_indices), int)
        if len(indices) > CENTRAL_TILE_COUNT:
            positions = np.stack(np.divmod(indices, self.column_count), 1)
            central = np.argsort(np.square(positions - positions.mean(0)).sum(1), kind="stable")[:CENTRAL_TILE_COUNT]
            indices = np.concatenate([indices[central], np.delete(indices, central)])
        return list(indices.tolist())

    def get_valid_region(self, tile_index: int) -> Box:
        """Return the box in which a tile reports detections. The valid regions partition `bounds`."""
        (row, column), (x_edges, y_edges) = divmod(tile_index, self.column_count), self._edges
        return Box(x_edges[column], y_edges[row], x_edges[column + 1], y_edges[row + 1])

    def get_window(self, tile_index: int) -> Box:
        """Return the box that is read for a tile. It may extend beyond `bounds`."""
        row, column = divmod(tile_index, self.column_count)
        side_px, tile_px = self.config.window_px, self.config.tile_px
        window = Box(0, 0, side_px, side_px).translate_by(column * tile_px, row * tile_px)
        return window.scale_by(*self.downsample).translate_by(*self.bounds[:2])

    def to_window_coordinates(self, tile_index: int, box: Box) -> Box:
        """Convert `box` to the pixels of the network's input for a tile."""
        window = self.get_window(tile_index)
        return box.translate_by(-window.x0, -window.y0).scale_by(1 / self.downsample[0], 1 / self.downsample[1])

    def compute_coverage(self, tile_indices: Iterable[int], region: Box | None = None) -> float:
        """Return the fraction of `bounds` that lies in both the tiles and `region`. It is 1 only for all tiles."""
        tile_indices, region = set(tile_indices), region or self.bounds
        if region.clip_to(self.bounds) == self.bounds and tile_indices.issuperset(self.get_tile_indices()):
            return 1.0
        area = sum(self.get_valid_region(index).clip_to(region).area for index in tile_indices)
        return min(area / self.bounds.area, MAX_PARTIAL_COVERAGE)


def estimate_scan_seconds(slide: Slide, card: ModelCard, region: Box | None = None) -> float:
    """Return an upper estimate of the scan time of a model without a compiled graph; 0 for a compiled model."""
    if card.refiner and card.refiner.max_count:
        return card.seconds_per_tile * card.refiner.max_count
    return card.seconds_per_tile * len(TileGrid.from_slide(slide, card.detector).get_tile_indices(region))
