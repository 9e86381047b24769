"""Converting a reader's tiles to 8-bit RGB, and checking absent tiles against the other levels."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import product

import cv2
import numpy as np

from napari_polargc.errors import UnreadableTileError
from napari_polargc.geometry import Array, Box, Pixels
from napari_polargc.slides.level import Level, sample_indices

WHITE = 255
BIT_DEPTH_SAMPLE_COUNT = 16
MIN_FOREGROUND_CONTRAST = 48
"""The range of 8-bit values above which a part of a reduced tile shows an object, not compression artifacts."""
RINGING_MARGIN_PX = 8
"""How far JPEG artifacts reach from a neighboring object, in the pixels of its level."""


class TileDecoder:
    """Decodes the tiles of `levels`. Plane indices are those of level 0."""

    def __init__(self, levels: Sequence[Level]) -> None:
        self._levels = levels

    def decode_tile(
        self, level_index: int, column: int, row: int, plane: int, reduction: int, size_px: tuple[int, int]
    ) -> Pixels | None:
        """Return the tile cropped or padded to `size_px` and composited on white, or `None` if it is absent."""
        level, (width, height) = self._levels[level_index], size_px
        tile = level.decode_tile(column, row, self._map_plane(level, plane), reduction)
        if tile is None:
            return None
        tile = self._convert_to_rgb(tile[:height, :width])
        if tile.shape[1::-1] == size_px:
            return tile
        padding = ((0, height - tile.shape[0]), (0, width - tile.shape[1]), (0, 0))
        return np.pad(tile, padding, constant_values=WHITE)

    def has_finer_tiles(self, level_index: int, box: Box, plane: int) -> bool:
        """Return whether a level finer than `level_index` stores a tile within the level-0 `box`."""
        return any(
            level.has_tile(column, row, self._map_plane(level, plane))
            for level in reversed(self._levels[:level_index])
            if level.has_tile
            for column, row in product(*self._find_tiles(level, self._to_level(level, box)))
        )

    def has_reduced_foreground(self, box: Box, plane: int) -> bool:
        """Return whether level 1 shows an object within the level-0 `box`, which proves that the box was scanned."""
        if len(self._levels) < 2 or not (level := self._levels[1]).has_tile:
            return False
        interior = self._to_level(level, box).expand_by(-RINGING_MARGIN_PX)
        for column, row in product(*self._find_tiles(level, interior)):
            x, y = column * level.tile_width, row * level.tile_height
            x0, y0, x1, y1 = (max(edge, 0) for edge in interior.translate_by(-x, -y).to_pixel_bounds())
            with suppress(UnreadableTileError):
                tile = self.decode_tile(1, column, row, plane, 1, (level.tile_width, level.tile_height))
                part = None if tile is None else tile[y0:y1, x0:x1]
                if part is not None and part.size and np.ptp(part, (0, 1)).max() > MIN_FOREGROUND_CONTRAST:
                    return True
        return False

    def _map_plane(self, level: Level, plane: int) -> int:
        return plane * level.planes // self._levels[0].planes

    def _to_level(self, level: Level, box: Box) -> Box:
        return box.scale_by(level.width / self._levels[0].width, level.height / self._levels[0].height)

    @staticmethod
    def _find_tiles(level: Level, level_box: Box) -> tuple[range, range]:
        x0, y0, x1, y1 = level_box.scale_by(1 / level.tile_width, 1 / level.tile_height).to_pixel_bounds()
        return range(x0, min(x1, level.column_count)), range(y0, min(y1, level.row_count))

    def _convert_to_rgb(self, tile: Array) -> Pixels:
        if tile.dtype != np.uint8:
            tile = (tile >> (self._significant_bits - 8)).clip(0, WHITE).astype(np.uint8)
        if tile.shape[2] == 3:
            return tile
        rgb, alpha = cv2.cvtColor(tile, cv2.COLOR_RGBA2RGB), tile[..., 3]
        if alpha.min() == WHITE:
            return rgb
        return WHITE - cv2.multiply(WHITE - rgb, cv2.merge([alpha] * 3), scale=1 / WHITE)

    @cached_property
    def _significant_bits(self) -> int:
        """Cameras store 10 to 14 bits in 16-bit files without declaring it. The background is near the maximum."""
        level, max_value = self._levels[-1], 0
        for index in sample_indices(level.column_count * level.row_count, BIT_DEPTH_SAMPLE_COUNT):
            row, column = divmod(index, level.column_count)
            with suppress(UnreadableTileError):
                if (tile := level.decode_tile(column, row, level.planes // 2, 1)) is not None:
                    # Libraries fill the gaps between fields with 65,535, whatever the camera's range.
                    max_value = max(max_value, int(tile[..., :3].max(initial=0, where=tile[..., :3] < 2**16 - 1)))
        return next(bits for bits in (8, 10, 12, 14, 16) if max_value < 2**bits) if max_value else 16
