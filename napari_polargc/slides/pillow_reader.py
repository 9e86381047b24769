"""PNG, JPEG and BMP: a slide with one level, shown upright according to its EXIF orientation."""

from __future__ import annotations

import re
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np
from cachetools import cached
from PIL import ExifTags, Image

from napari_polargc.errors import SlideError
from napari_polargc.geometry import Array, Box
from napari_polargc.slides.fingerprint import Identity, LegacyIdentity, compute_fingerprint
from napari_polargc.slides.level import Level
from napari_polargc.slides.slide import MAX_TILE_PX, Slide

TILE_PX = 1024
_JPEG_MARKER = re.compile(rb"\xff([^\x00\xff])")
_START_OF_SCAN, _END_OF_IMAGE = 0xDA, b"\xff\xd9"
_METADATA_MARKERS = {*range(0xE0, 0xF0), 0xFE} - {0xEE}
"""Application segments and comments, except Adobe's segment, which sets the color transform."""


class _Orientation(NamedTuple):
    """The steps, in this order, that turn the stored pixels upright."""

    swaps_axes: bool = False
    flips_x: bool = False
    flips_y: bool = False

    def transform_pixels(self, pixels: Array) -> Array:
        pixels = pixels.swapaxes(0, 1) if self.swaps_axes else pixels
        return np.ascontiguousarray(pixels[:: -1 if self.flips_y else 1, :: -1 if self.flips_x else 1])

    def transform_box(self, box: Box, upright_size_px: tuple[int, int]) -> Box:
        x0, y0, x1, y1 = (box.y0, box.x0, box.y1, box.x1) if self.swaps_axes else box
        width, height = upright_size_px
        x0, x1 = (width - x1, width - x0) if self.flips_x else (x0, x1)
        y0, y1 = (height - y1, height - y0) if self.flips_y else (y0, y1)
        return Box(x0, y0, x1, y1)


_EXIF_ORIENTATIONS = {
    2: _Orientation(flips_x=True),
    3: _Orientation(flips_x=True, flips_y=True),
    4: _Orientation(flips_y=True),
    5: _Orientation(swaps_axes=True),
    6: _Orientation(swaps_axes=True, flips_x=True),
    7: _Orientation(swaps_axes=True, flips_x=True, flips_y=True),
    8: _Orientation(swaps_axes=True, flips_y=True),
}


def open_file(path: Path) -> Slide:
    with _open_image(path) as image:
        # The base class reads the header only, where the PNG subclass decodes the image. Pillow turns a TIFF itself.
        exif_value = None if image.format == "TIFF" else Image.Image.getexif(image).get(ExifTags.Base.Orientation)
        orientation = _EXIF_ORIENTATIONS.get(exif_value or 1, _Orientation())
        stored_size_px, is_jpeg = image.size, image.format in ("JPEG", "MPO")
        icc_profile, is_grayscale = image.info.get("icc_profile"), Image.getmodebase(image.mode) == "L"
    size_px = stored_size_px[::-1] if orientation.swaps_axes else stored_size_px

    @cached({}, condition=threading.Condition())
    def load_pixels() -> Array:
        try:
            with _open_image(path) as image:
                pixels = np.asarray(image.convert("RGBA" if image.has_transparency_data else "RGB"))
        except (OSError, SyntaxError) as error:
            raise SlideError(f"{path}: the image is corrupt or truncated ({error}). Copy it again.") from error
        return orientation.transform_pixels(pixels)

    def decode_tile(column: int, row: int, _plane: int, _reduction: int) -> Array:
        return load_pixels()[row * TILE_PX :, column * TILE_PX :][:TILE_PX, :TILE_PX]

    def compute_identity() -> Identity:
        data = path.read_bytes()
        # Lossless formats decode to the same pixels everywhere, but JPEG decoders differ in rounding.
        parts = [bytes(orientation), *_iterate_jpeg_image_data(data)] if is_jpeg else [load_pixels().tobytes()]
        legacy = LegacyIdentity(
            compute_fingerprint(1, (*stored_size_px, 1), [data]),
            has_same_geometry=not any(orientation),
            transform_box=lambda box: orientation.transform_box(box, size_px),
        )
        return Identity(compute_fingerprint(2, (*size_px, 1), parts), legacy)

    return Slide(
        path,
        [Level(*size_px, TILE_PX, TILE_PX, decode_tile)],
        compute_identity,
        icc_profile=icc_profile,
        unsupported_reason="grayscale" if is_grayscale else None,
        on_close=load_pixels.cache_clear,
    )


@contextmanager
def _open_image(path: Path) -> Iterator[Image.Image]:
    message = f"{path}: larger than the {MAX_TILE_PX:,} px limit for this format. Save it as a tiled TIFF."
    try:
        # Pillow warns of large images, which MAX_TILE_PX limits, and of corrupt EXIF data, which it ignores.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(path)
            Image.Image.getexif(image)
    except Image.DecompressionBombError as error:
        raise SlideError(message) from error
    with image:
        if image.width * image.height > MAX_TILE_PX:
            raise SlideError(message)
        yield image


def _iterate_jpeg_image_data(data: bytes) -> Iterator[bytes]:
    """Yield the segments of the first image in a JPEG file, without the metadata that photo software edits."""
    position = 2
    while match := _JPEG_MARKER.search(data, position):
        marker = match[1][0]
        if marker == _START_OF_SCAN:
            yield data[match.start() :].partition(_END_OF_IMAGE)[0]
            return
        position = match.end() + int.from_bytes(data[match.end() : match.end() + 2])
        if marker not in _METADATA_MARKERS:
            yield data[match.start() : position]
