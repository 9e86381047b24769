"""One resolution level of a slide: the interface that every reader implements."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

from napari_polargc.geometry import Array

SCATTER_MULTIPLIER = 2654435761
"""A prime, so multiplying by it permutes the indices modulo any smaller count."""


@dataclass(frozen=True)
class Level:
    """A grid of tiles. All sizes are in the level's own pixels."""

    width: int
    height: int
    tile_width: int
    tile_height: int
    decode_tile: Callable[[int, int, int, int], Array | None]
    """Maps `(column, row, plane, reduction)` to 8-bit or 16-bit RGB or RGBA, or to `None` if nothing was scanned."""
    reductions: tuple[int, ...] = (1,)
    """The factors by which `decode_tile` can downsample at less than the cost of a full decode."""
    planes: int = 1
    """The number of focal planes. Some scanners store fewer at reduced levels."""
    has_tile: Callable[[int, int, int], bool] | None = None
    """Whether `(column, row, plane)` is stored, for formats in which a tile can be absent from only some levels."""

    @property
    def column_count(self) -> int:
        return math.ceil(self.width / self.tile_width)

    @property
    def row_count(self) -> int:
        return math.ceil(self.height / self.tile_height)


def sample_indices(count: int, max_count: int) -> list[int]:
    """Return up to `max_count` sorted indices below `count`, hashed so that they do not align with a grid's columns.

    Fingerprints depend on these values.
    """
    if count <= max_count:
        return list(range(count))
    return sorted({index * SCATTER_MULTIPLIER % count for index in range(max_count)})
