"""Writes benchmark slides with the page layout and JPEG tiles of an Aperio scanner."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import imagecodecs
import numpy as np
import tifffile
from numpy.typing import NDArray
from PIL import Image

TILE_PX = 256
BACKGROUND_RGB = (245, 245, 245)
JPEG_QUALITY = 80
THUMBNAIL_PX = 768
MASK_CELL_PX = 1024
"""The level-0 side of one element of a repeated slide's mask: one tile at downsample 4."""


@dataclass(frozen=True)
class EncodedLevel:
    """A square pyramid level, as JPEG tiles in row-major order."""

    side_px: int
    tiles: Iterator[bytes]


def write_svs(path: Path, image: Image.Image, mpp: float) -> None:
    """Write the square RGB `image`, which has `mpp` µm/px, with levels at downsamples 1, 4 and 16."""
    images = [image.reduce(downsample) for downsample in (1, 4, 16)]
    _write_levels(path, [_encode_level(level) for level in images], images[-1], mpp)


def make_disc_mask(diameter_mm: float, mpp: float) -> NDArray[np.bool_]:
    """Return the `mask` of `write_repeated_svs` for a disc of `diameter_mm`."""
    diameter_px = diameter_mm * 1000 / mpp
    cell_count = math.ceil(diameter_px / MASK_CELL_PX)
    offsets_px = (np.arange(cell_count) + 0.5 - cell_count / 2) * MASK_CELL_PX
    return np.asarray(np.hypot(offsets_px[:, None], offsets_px) <= diameter_px / 2)


def write_repeated_svs(path: Path, block: Image.Image, mask: NDArray[np.bool_], mpp: float) -> None:
    """Write a slide that repeats `block` where the square `mask` is true, without holding level 0 in memory.

    `block` is a square RGB image at `mpp` µm/px whose side is a multiple of `MASK_CELL_PX`.
    """
    side_px = len(mask) * MASK_CELL_PX
    reduced_block = np.asarray(block.reduce(16))
    wrapped_indices = np.arange(side_px // 16) % len(reduced_block)
    overview = reduced_block[np.ix_(wrapped_indices, wrapped_indices)]
    overview[~mask.repeat(MASK_CELL_PX // 16, 0).repeat(MASK_CELL_PX // 16, 1)] = BACKGROUND_RGB
    coarse_images = [Image.fromarray(overview).reduce(downsample) for downsample in (1, 4)]

    levels = [EncodedLevel(side_px // downsample, _repeat_tiles(block, mask, downsample)) for downsample in (1, 4)]
    _write_levels(path, [*levels, *map(_encode_level, coarse_images)], coarse_images[-1], mpp)


def _repeat_tiles(block: Image.Image, mask: NDArray[np.bool_], downsample: int) -> Iterator[bytes]:
    block_level = _encode_level(block.reduce(downsample))
    block_tiles, period = list(block_level.tiles), block_level.side_px // TILE_PX
    background_tile = _encode_tile(Image.new("RGB", (0, 0)))
    tiles_per_cell = MASK_CELL_PX // downsample // TILE_PX
    for row, column in np.ndindex(*(count * tiles_per_cell for count in mask.shape)):
        is_filled = mask[row // tiles_per_cell, column // tiles_per_cell]
        yield block_tiles[row % period * period + column % period] if is_filled else background_tile


def _encode_level(image: Image.Image) -> EncodedLevel:
    spans = [(start, min(start + TILE_PX, image.width)) for start in range(0, image.width, TILE_PX)]
    tiles = (_encode_tile(image.crop((x0, y0, x1, y1))) for y0, y1 in spans for x0, x1 in spans)
    return EncodedLevel(image.width, tiles)


def _encode_tile(image: Image.Image) -> bytes:
    padded = Image.new("RGB", (TILE_PX, TILE_PX), BACKGROUND_RGB)
    padded.paste(image)
    return bytes(imagecodecs.jpeg8_encode(np.asarray(padded), level=JPEG_QUALITY, subsampling="420"))


def _write_levels(path: Path, levels: Sequence[EncodedLevel], overview: Image.Image, mpp: float) -> None:
    side_px = levels[0].side_px
    description = (
        f"Aperio Image Library v12.0.0\n{side_px}x{side_px} ({TILE_PX}x{TILE_PX}) JPEG/RGB Q={JPEG_QUALITY}"
        f"|AppMag = {10 / mpp:.0f}|MPP = {mpp}"
    )
    with tifffile.TiffWriter(path, bigtiff=True) as writer:
        for level in levels:
            writer.write(
                level.tiles,
                shape=(level.side_px, level.side_px, 3),
                dtype="uint8",
                tile=(TILE_PX, TILE_PX),
                compression="jpeg",
                photometric="ycbcr",
                subsampling=(2, 2),
                description=description,
                metadata=None,
            )
            if level is levels[0]:  # Aperio stores the thumbnail as the second page.
                thumbnail = np.asarray(overview.resize((THUMBNAIL_PX, THUMBNAIL_PX)))
                writer.write(thumbnail, description=description, metadata=None)
