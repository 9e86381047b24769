"""Zeiss CZI, Olympus VSI and Philips iSyntax, through fastslide."""

from __future__ import annotations

import locale
import sys
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import fastslide
import numpy as np

from napari_polargc.errors import SlideError
from napari_polargc.geometry import Array
from napari_polargc.slides.brightfield import get_unsupported_reason, make_not_brightfield_error
from napari_polargc.slides.fingerprint import identify_files
from napari_polargc.slides.level import Level
from napari_polargc.slides.scale import StatedScale, make_scale
from napari_polargc.slides.scenes import ImageEntry, combine_scenes
from napari_polargc.slides.slide import Slide
from napari_polargc.slides.tile_io import make_corrupt_tile_error, make_disconnected_error

TILE_PX = 1024

if sys.platform == "win32":
    # fastslide passes paths as UTF-8 bytes, which the C runtime would otherwise read in the ANSI code page.
    locale.setlocale(locale.LC_CTYPE, ".UTF-8")


def open_file(path: Path) -> Slide:
    data_paths = _list_data_files(path)
    with ExitStack() as stack:
        handle = stack.enter_context(fastslide.FastSlide.from_file_path(path))
        slide = combine_scenes([_describe_view(path, view, data_paths) for view in handle.images])
        return replace(
            slide,
            compute_identity=partial(identify_files, (slide.width, slide.height, slide.planes), data_paths),
            icc_profile=handle.icc_profile,
            on_close=stack.pop_all().close,
        )


def _list_data_files(path: Path) -> list[Path]:
    """Return the files that hold the pixels."""
    if path.suffix.lower() != ".vsi":
        return [path]
    directory = path.with_name(f"_{path.stem}_")
    if not (data_paths := sorted(directory.glob("*/*.ets"), key=Path.as_posix)):
        raise SlideError(f"{path}: its data directory {directory.name} is missing or empty. Copy it beside the file.")
    return data_paths


def _read_scale(view: Any) -> StatedScale | None:
    return make_scale(view.mpp[0], view.mpp[1], "the scanner's metadata")


def _describe_view(path: Path, view: Any, data_paths: list[Path]) -> ImageEntry:
    width, height = view.dimensions
    return ImageEntry(view.name, width, height, _read_scale(view), partial(_open_view, path, view, data_paths))


def _open_view(path: Path, view: Any, data_paths: list[Path]) -> Slide:
    # Only a read tells RGB from three fluorescence channels.
    sample = view.read_region((0, 0), view.level_count - 1, (1, 1))
    is_color = sample.format.name in ("RGB", "RGBA")
    unsupported_reason = get_unsupported_reason(np.dtype(sample.dtype), 3 if is_color else sample.channels)
    if not is_color and not unsupported_reason:
        unsupported_reason = "a 3-channel (fluorescence) image"

    def decode_tile(level: int, column: int, row: int, plane: int, _reduction: int) -> Array:
        if unsupported_reason:
            raise make_not_brightfield_error(path, unsupported_reason)
        try:
            image = view.read_region((column * TILE_PX, row * TILE_PX), level, (TILE_PX, TILE_PX), z=plane)
        except (RuntimeError, ValueError, MemoryError) as error:
            if not path.exists():
                raise make_disconnected_error(path, error) from error
            raise make_corrupt_tile_error(path, column, row, " ".join(str(error).split())) from error
        return np.asarray(image.to_interleaved().numpy())

    planes, time_count, (width, height) = view.z_count, view.t_count, view.dimensions
    return Slide(
        path,
        [
            Level(size_px[0], size_px[1], TILE_PX, TILE_PX, partial(decode_tile, index), planes=planes)
            for index, size_px in enumerate(view.level_dimensions)
        ],
        partial(identify_files, (width, height, planes), data_paths),
        stated_scale=_read_scale(view),
        unsupported_reason=unsupported_reason,
        unread_parts=(f"{time_count - 1} of {time_count} time points",) * (time_count > 1),
        unread_area_px=(time_count - 1) * width * height,
    )
