"""Assembling any region at any resolution from a slide's tiles."""

from __future__ import annotations

import math
import threading
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from cachetools import LRUCache

from napari_polargc.errors import UnreadableTileError
from napari_polargc.geometry import Box, Pixels
from napari_polargc.slides.level import Level
from napari_polargc.slides.tile_decoder import WHITE, TileDecoder
from napari_polargc.slides.tile_io import make_missing_tile_error

CACHE_BYTES = 160 * 2**20
MAX_BLOCK_PX = 16_000_000
"""A region with more source pixels is read and downsampled in parts."""
MAX_SUBSAMPLED_SOURCE_PX = 100_000_000
MAX_UPSAMPLING = 1.15
"""A level may be this much coarser than requested: scanners' 4× levels are near 1 µm/px, not exactly at it."""
MIN_AREA_INTERPOLATION_RATIO = 1.3
MAX_FOCUS_SENSITIVE_DOWNSAMPLE = 8.5
"""Up to this downsample, focal planes look different, so a level that lacks some of them is not used."""
CORRUPT_TILE_RGB = (255, 190, 190)

PixelBounds = tuple[int, int, int, int]


class _Source(NamedTuple):
    """A level decoded at one reduction. Its sizes are in reduced pixels, and its downsamples relative to level 0."""

    level_index: int
    reduction: int
    downsample_x: float
    downsample_y: float
    width: int
    height: int
    tile_width: int
    tile_height: int

    def find_tiles(self, region: PixelBounds) -> tuple[range, range]:
        """Return the columns and rows that `region` intersects."""
        x0, y0, x1, y1 = region
        return (
            range(max(x0, 0) // self.tile_width, (min(x1, self.width) - 1) // self.tile_width + 1),
            range(max(y0, 0) // self.tile_height, (min(y1, self.height) - 1) // self.tile_height + 1),
        )


class RegionReader:
    """Reads regions from `levels` through a bounded cache of decoded tiles. Thread-safe."""

    def __init__(self, path: Path, levels: Sequence[Level], cache_bytes: int) -> None:
        self._path, self._decoder, self._lock = path, TileDecoder(levels), threading.Lock()
        cache_bytes = max(cache_bytes, *(4 * level.tile_width * level.tile_height for level in levels))
        self._tile_cache: LRUCache[tuple[int, ...], Pixels] = LRUCache(cache_bytes, lambda tile: tile.nbytes)
        self._sources = _list_sources(levels)

    def read(
        self,
        box: Box,
        size_px: tuple[int, int],
        plane: int,
        tolerate_errors: bool = False,
        allow_subsampling: bool = False,
        level_limit: float = math.inf,
    ) -> Pixels:
        """See `Slide.read`. Only levels with an index below `level_limit` are read."""
        x0, y0, x1, y1 = box
        source = self._select_source(min((x1 - x0) / size_px[0], (y1 - y0) / size_px[1]), level_limit)
        scale_x, scale_y = 1 / source.downsample_x, 1 / source.downsample_y
        region_px, stride = (x1 - x0) * (y1 - y0) * scale_x * scale_y, 1
        if allow_subsampling:
            stride = max(1, math.ceil(source.reduction * math.sqrt(abs(region_px) / MAX_SUBSAMPLED_SOURCE_PX)))
        if region_px > MAX_BLOCK_PX and max(size_px) > 1 and stride == 1:
            axis, halves = _split_region(box, size_px)
            parts = [self.read(*half, plane, tolerate_errors, allow_subsampling, level_limit) for half in halves]
            return np.concatenate(parts, axis)
        left, top = round(x0 * scale_x), round(y0 * scale_y)
        region = (left, top, max(round(x1 * scale_x), left + 1), max(round(y1 * scale_y), top + 1))
        if stride > 1:
            return self._subsample_region(source, plane, region, size_px, stride, tolerate_errors)
        pixels = self._assemble_region(source, plane, region, tolerate_errors)
        if pixels.shape[1::-1] == size_px:
            return pixels
        is_downsampling = pixels.shape[1] > MIN_AREA_INTERPOLATION_RATIO * size_px[0]
        return cv2.resize(pixels, size_px, interpolation=cv2.INTER_AREA if is_downsampling else cv2.INTER_LINEAR)

    def _select_source(self, downsample: float, level_limit: float) -> _Source:
        """Return the cheapest source that is fine enough for `downsample`."""
        limit = downsample * MAX_UPSAMPLING
        for source in self._sources:
            if (source.downsample_x <= limit or source.downsample_y <= limit) and source.level_index < level_limit:
                return source
        return self._sources[-1]

    def _assemble_region(self, source: _Source, plane: int, region: PixelBounds, tolerate_errors: bool) -> Pixels:
        x0, y0, x1, y1 = region
        pixels = np.empty((y1 - y0, x1 - x0, 3), np.uint8)
        if x0 < 0 or y0 < 0 or x1 > source.width or y1 > source.height:
            pixels.fill(WHITE)
        columns, rows = source.find_tiles(region)
        for row, column in product(rows, columns):
            tile = self._get_tile(source, plane, column, row, tolerate_errors)
            tile_x, tile_y = column * source.tile_width, row * source.tile_height
            left, top = max(tile_x, x0), max(tile_y, y0)
            part = tile[top - tile_y : y1 - tile_y, left - tile_x : x1 - tile_x]
            pixels[top - y0 : top - y0 + part.shape[0], left - x0 : left - x0 + part.shape[1]] = part
        return pixels

    def _subsample_region(
        self,
        source: _Source,
        plane: int,
        region: PixelBounds,
        size_px: tuple[int, int],
        stride: int,
        tolerate_errors: bool,
    ) -> Pixels:
        """Decode one tile for each block of `stride` × `stride` tiles, or one strip for `stride`² strips."""
        columns, rows = source.find_tiles(region)
        column_stride = min(stride, len(columns)) or 1
        row_stride = stride * stride // column_stride
        pixels = np.full((size_px[1], size_px[0], 3), WHITE, np.uint8)
        for row, column in product(rows[::row_stride], columns[::column_stride]):
            block = Box(column, row, column + column_stride, row + row_stride)
            block = block.scale_by(source.tile_width, source.tile_height).to_window_coordinates(Box(*region), *size_px)
            x0, y0, x1, y1 = (max(round(edge), 0) for edge in block)
            if (part := pixels[y0:y1, x0:x1]).size:
                tile = self._get_tile(source, plane, column, row, tolerate_errors)
                part[:] = cv2.resize(tile, part.shape[1::-1], interpolation=cv2.INTER_AREA)
        return pixels

    def _get_tile(self, source: _Source, plane: int, column: int, row: int, tolerate_errors: bool) -> Pixels:
        """Return the tile without the padding that edge tiles are stored with."""
        key = (source.level_index, source.reduction, plane, column, row)
        try:
            with self._lock:
                return self._tile_cache[key]
        except KeyError:
            pass
        x, y = column * source.tile_width, row * source.tile_height
        width, height = min(source.tile_width, source.width - x), min(source.tile_height, source.height - y)
        box = Box(x, y, x + width, y + height).scale_by(source.downsample_x, source.downsample_y)
        try:
            tile = self._load_tile(source, plane, column, row, box, (width, height))
        except UnreadableTileError:
            if not tolerate_errors:
                raise
            return np.full((height, width, 3), CORRUPT_TILE_RGB, np.uint8)
        with self._lock:
            self._tile_cache[key] = tile
        return tile

    def _load_tile(
        self, source: _Source, plane: int, column: int, row: int, box: Box, size_px: tuple[int, int]
    ) -> Pixels:
        """Decode the tile that covers the level-0 `box`. If a reduced tile is corrupt or absent, read a finer level."""
        level_index = source.level_index
        try:
            tile = self._decoder.decode_tile(level_index, column, row, plane, source.reduction, size_px)
        except UnreadableTileError:
            if level_index == 0:
                raise
            return self.read(box, size_px, plane, level_limit=level_index)
        if tile is not None:
            return tile
        if self._decoder.has_finer_tiles(level_index, box, plane):
            return self.read(box, size_px, plane, level_limit=level_index)
        if level_index == 0 and self._decoder.has_reduced_foreground(box, plane):
            raise make_missing_tile_error(self._path, column, row)
        return np.full((size_px[1], size_px[0], 3), WHITE, np.uint8)


def _list_sources(levels: Sequence[Level]) -> list[_Source]:
    """Return the sources, coarsest first. Nominal factors such as 16.0018 would shift the far corner; shapes do not."""
    base = levels[0]
    sources = [
        _Source(
            index,
            reduction,
            reduction * base.width / level.width,
            reduction * base.height / level.height,
            math.ceil(level.width / reduction),
            math.ceil(level.height / reduction),
            level.tile_width // reduction,
            level.tile_height // reduction,
        )
        for index, level in enumerate(levels)
        if level.planes == base.planes or base.width / level.width > MAX_FOCUS_SENSITIVE_DOWNSAMPLE
        for reduction in level.reductions
    ]
    return sorted(sources, reverse=True)


def _split_region(box: Box, size_px: tuple[int, int]) -> tuple[int, list[tuple[Box, tuple[int, int]]]]:
    """Halve the longer side of a read. Return the array axis that is split, and each half's box and size."""
    width, height = size_px
    if width >= height:
        x = box.x0 + box.width * (width // 2) / width
        return 1, [(box._replace(x1=x), (width // 2, height)), (box._replace(x0=x), (width - width // 2, height))]
    y = box.y0 + box.height * (height // 2) / height
    return 0, [(box._replace(y1=y), (width, height // 2)), (box._replace(y0=y), (width, height - height // 2))]
