"""MRXS and the other formats that only OpenSlide reads, and KFB through a library with the same interface."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from napari_polargc.errors import SlideError
from napari_polargc.extras import format_missing_module
from napari_polargc.geometry import Array, Box
from napari_polargc.slides.fingerprint import Identity, compute_fingerprint, identify_files, read_range
from napari_polargc.slides.level import Level, sample_indices
from napari_polargc.slides.scale import make_scale
from napari_polargc.slides.slide import Slide
from napari_polargc.slides.tile_io import make_corrupt_tile_error, make_disconnected_error

TILE_PX = 512
SAMPLE_BLOCK_BYTES, SAMPLE_BLOCK_COUNT = 4096, 512


def open_file(path: Path) -> Slide:
    reader = _Reader(path)
    handle = reader.handle
    properties = dict(handle.properties)
    x, y, width, height, mpp_x, mpp_y = (
        float(properties.get(f"openslide.{name}", 0))
        for name in ("bounds-x", "bounds-y", "bounds-width", "bounds-height", "mpp-x", "mpp-y")
    )
    extent_width, extent_height = handle.dimensions
    bounds = Box(x, y, x + width, y + height).clip_to(Box(0, 0, extent_width, extent_height))
    color_profile = getattr(handle, "color_profile", None)
    levels = zip(handle.level_dimensions, handle.level_downsamples, strict=True)
    return Slide(
        path,
        [
            Level(size_px[0], size_px[1], TILE_PX, TILE_PX, partial(reader.decode_tile, index, downsample))
            for index, (size_px, downsample) in enumerate(levels)
        ],
        partial(_compute_identity, path, (extent_width, extent_height, 1), properties.get("openslide.quickhash-1")),
        stated_scale=make_scale(mpp_x, mpp_y, "the scanner's metadata"),
        scanned_bounds=bounds if bounds.area else None,
        icc_profile=color_profile.tobytes() if color_profile else None,
        on_close=lambda: reader.handle.close(),
    )


def _is_kfb(path: Path) -> bool:
    return path.suffix.lower() == ".kfb"


def _import_library(path: Path) -> tuple[Any, type[Exception]]:
    """Return the library's slide class and error class."""
    if not _is_kfb(path):
        import openslide

        return openslide.OpenSlide, openslide.OpenSlideError
    try:
        import kfbslide
    except ModuleNotFoundError as error:
        raise SlideError(f"{path}: {format_missing_module(error)}") from error

    class StrictKfbSlide(kfbslide.OpenSlide):  # type: ignore[misc]
        def _try_heal_tile(self, _index: int, error: Exception) -> None:
            """The library would search for a nearby JPEG, and return the next tile in place of a corrupt one."""
            raise error

        def __del__(self) -> None:
            """As in OpenSlide. A replaced handle is not closed at once, because other threads may be reading it."""
            with suppress(AttributeError):  # The constructor may have failed.
                self.close()

    return StrictKfbSlide, kfbslide.OpenSlideError


class _Reader:
    """Holds a handle and replaces it after an error, because OpenSlide fails every later call on that handle."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._slide_class, library_error = _import_library(path)
        self._errors = (library_error, OSError, MemoryError)
        try:
            self.handle = self._slide_class(str(path))
        except library_error as error:
            is_mrxs = path.suffix.lower() == ".mrxs"
            remedy = "Its data directory of the same name must be beside it." if is_mrxs else "Copy it again."
            raise SlideError(f"{path}: cannot be opened ({error}). {remedy}") from error

    def decode_tile(self, level: int, downsample: float, column: int, row: int, _plane: int, _reduction: int) -> Array:
        corner = (round(column * TILE_PX * downsample), round(row * TILE_PX * downsample))
        try:
            return np.asarray(self.handle.read_region(corner, level, (TILE_PX, TILE_PX)))
        except self._errors:
            handle = self._reopen()  # The error may have come from another thread's tile.
        try:
            return np.asarray(handle.read_region(corner, level, (TILE_PX, TILE_PX)))
        except self._errors as error:
            handle = self._reopen()
            raise make_corrupt_tile_error(self._path, column, row, error) from error
        finally:
            self.handle = handle

    def _reopen(self) -> Any:
        try:
            return self._slide_class(str(self._path))
        except self._errors as error:
            raise make_disconnected_error(self._path, error) from error


def _compute_identity(path: Path, shape: tuple[int, int, int], quickhash: str | None) -> Identity:
    if _is_kfb(path):
        return identify_files(shape, [path])
    if quickhash:
        return Identity(compute_fingerprint(1, shape, [quickhash.encode()]))
    indices = sample_indices(path.stat().st_size // SAMPLE_BLOCK_BYTES + 1, SAMPLE_BLOCK_COUNT)
    blocks = (read_range(path, index * SAMPLE_BLOCK_BYTES, SAMPLE_BLOCK_BYTES) for index in indices)
    return Identity(compute_fingerprint(1, shape, blocks))
