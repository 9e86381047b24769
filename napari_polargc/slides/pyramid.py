"""A slide as lazy arrays, each level half the size of the previous one."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np

from napari_polargc.errors import SlideError
from napari_polargc.geometry import Box, Pixels
from napari_polargc.slides.slide import Slide

if TYPE_CHECKING:
    import dask.array
    import zarr

MAX_OVERVIEW_SIDE_PX = 512
CHUNK_PX = 1024
MAX_READ_PX = 150_000_000


@dataclass(frozen=True, eq=False)
class LazyLevel:
    """A view that only `numpy.asarray` reads. Its axes are the focal plane (in a z-stack), row, column and channel."""

    slide: Slide
    size_px: tuple[int, int]
    """The `(width, height)` of the whole level."""
    index: tuple[range | int, ...]
    """The selection on each of the four axes. An integer drops its axis."""
    dtype = np.dtype(np.uint8)

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(len(axis) for axis in self.index if isinstance(axis, range))

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def __getitem__(self, key: Any) -> LazyLevel:
        keys = list(key) if isinstance(key, tuple) else [key]
        if Ellipsis in keys:
            position = keys.index(Ellipsis)
            keys[position : position + 1] = [slice(None)] * (self.ndim - len(keys) + 1)
        index = [axis[keys.pop(0)] if keys and isinstance(axis, range) else axis for axis in self.index]
        return replace(self, index=tuple(index))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Pixels:
        if not self.size:
            return np.empty(self.shape, dtype or self.dtype)
        planes, rows, columns, channels = (
            axis if isinstance(axis, range) else range(axis, axis + 1) for axis in self.index
        )
        (y0, y1), (x0, x1) = (sorted((axis[0], axis[-1])) for axis in (rows, columns))
        size_px = (x1 + 1 - x0, y1 + 1 - y0)
        if len(planes) * size_px[0] * size_px[1] > MAX_READ_PX:
            raise SlideError(
                f"{self.slide.path}: reading {size_px[0]} × {size_px[1]} px at once exceeds the limit of "
                f"{MAX_READ_PX:,} px. Zoom in instead."
            )
        box = Box(x0, y0, x1 + 1, y1 + 1).scale_by(
            self.slide.width / self.size_px[0], self.slide.height / self.size_px[1]
        )
        is_overview = size_px == self.size_px and max(size_px) <= MAX_OVERVIEW_SIDE_PX
        read = _read_overview if is_overview else Slide.read_for_display
        stack = np.stack([read(self.slide, box, size_px, plane)[:: rows.step, :: columns.step] for plane in planes])
        return np.asarray((stack if channels == range(3) else stack[..., channels]).reshape(self.shape), dtype)


# napari reads the coarsest level again for its thumbnail whenever the camera moves.
_read_overview = lru_cache(maxsize=2)(Slide.read_for_display)


def build_lazy_levels(slide: Slide) -> list[LazyLevel]:
    """Return the pyramid, finest level first, in the form that the viewer reads fastest."""
    planes = range(slide.planes) if slide.planes > 1 else 0
    last_level = max(1, math.ceil(math.log2(max(slide.width, slide.height) / MAX_OVERVIEW_SIDE_PX)))
    sizes = [(max(1, slide.width >> level), max(1, slide.height >> level)) for level in range(last_level + 1)]
    return [LazyLevel(slide, size, (planes, range(size[1]), range(size[0]), range(3))) for size in sizes]


def zarr_levels(slide: Slide) -> list[zarr.Array[Any]]:
    """Return the pyramid, finest first, as read-only uint8 zarr arrays of shape `([planes,] height, width, 3)`."""
    import zarr
    from zarr.core.buffer.cpu import Buffer

    class ChunkMapping(dict[str, Any]):
        """The contents of a store: it holds the metadata, and reads each chunk on access."""

        def __init__(self, level: LazyLevel) -> None:
            self.level, self.chunk_shape = level, (*[1] * (level.ndim - 3), CHUNK_PX, CHUNK_PX, 3)

        def __missing__(self, key: str) -> Buffer:
            if not key.startswith("c/"):
                raise KeyError(key)
            axes = zip(map(int, key.split("/")[1:]), self.chunk_shape, strict=True)
            chunk = np.asarray(self.level[tuple(slice(index * size, (index + 1) * size) for index, size in axes)])
            padding = [(0, full - actual) for full, actual in zip(self.chunk_shape, chunk.shape, strict=True)]
            return Buffer.from_bytes(np.pad(chunk, padding).tobytes())

    def wrap_in_zarr(level: LazyLevel) -> zarr.Array[Any]:
        chunks = ChunkMapping(level)
        zarr.create_array(chunks, shape=level.shape, chunks=chunks.chunk_shape, dtype="uint8", compressors=None)
        return zarr.open_array(zarr.storage.MemoryStore(chunks, read_only=True), mode="r")

    return [wrap_in_zarr(level) for level in build_lazy_levels(slide)]


def dask_levels(slide: Slide) -> list[dask.array.Array]:
    """Return the pyramid as dask arrays over `zarr_levels`."""
    import dask.array

    return [dask.array.from_array(level, level.chunks, name=False) for level in zarr_levels(slide)]  # type: ignore[no-untyped-call]
