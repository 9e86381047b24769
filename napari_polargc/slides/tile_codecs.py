"""Decoding JPEG, JPEG 2000 and YCbCr tiles to RGB. The decoders raise `ValueError` or `RuntimeError` on bad data."""

from __future__ import annotations

import math
import struct

import cv2
import numpy as np
import simplejpeg

from napari_polargc.geometry import Array, Pixels

ADOBE_RGB_MARKER = b"\xff\xee\x00\x0eAdobe\x00\x64\x00\x00\x00\x00\x00"
"""The JPEG segment that declares no color transform. Aperio omits it."""
MAX_OVERHANG_PX = 16
"""An encoded image may exceed its declared size by this much. Hamamatsu rounds the two sizes differently."""
BT601_LUMA = (0.299, 0.587, 0.114)
FULL_RANGE = (0.0, 255.0, 128.0, 255.0, 128.0, 255.0)

_JPEG2000_START = b"\xff\x4f\xff\x51"
_JPEG2000_SIZE_SEGMENT = struct.Struct(">8x4I22x2B")
"""From the start of the codestream: the image's far corner and origin, and the second component's subsampling."""
_JP2_SYCC_BOX = b"colr\x01\x00\x00\x00\x00\x00\x12"


def get_jpeg_reductions(tile_width: int, tile_height: int) -> tuple[int, ...]:
    """Return the DCT scaling factors that divide both sides of a tile."""
    return tuple(factor for factor in (1, 2, 4, 8) if tile_width % factor == 0 == tile_height % factor)


def decode_jpeg(stream: bytes, tile_size_px: tuple[int, int], reduction: int) -> Pixels:
    """Decode `stream` at 1/`reduction` scale. Corrupt data raises an error, where most decoders fill in gray."""
    height, width = simplejpeg.decode_jpeg_header(stream)[:2]
    _check_size((width, height), tile_size_px)
    if reduction == 1:
        return np.asarray(simplejpeg.decode_jpeg(stream))
    height, width = math.ceil(height / reduction), math.ceil(width / reduction)
    return np.asarray(simplejpeg.decode_jpeg(stream, min_height=height, min_width=width))


def decode_jpeg2000(stream: bytes, tile_size_px: tuple[int, int], *, is_ycbcr: bool) -> Array:
    """Decode `stream` to `(height, width, channels)`. `is_ycbcr` is what the container declares."""
    import imagecodecs

    size_px, is_converted = read_jpeg2000_header(stream)
    _check_size(size_px, tile_size_px)
    tile = np.atleast_3d(imagecodecs.jpeg2k_decode(stream))
    return convert_ycbcr_to_rgb(tile) if is_ycbcr and not is_converted else tile


def read_jpeg2000_header(stream: bytes) -> tuple[tuple[int, int], bool]:
    """Return the size, and whether imagecodecs converts from YCbCr itself: for subsampled chroma or a sYCC box."""
    start = stream.index(_JPEG2000_START)
    if len(stream) < start + _JPEG2000_SIZE_SEGMENT.size:
        raise ValueError("the JPEG 2000 header is truncated")
    x1, y1, x0, y0, *chroma_subsampling = _JPEG2000_SIZE_SEGMENT.unpack_from(stream, start)
    return (x1 - x0, y1 - y0), chroma_subsampling != [1, 1] or _JP2_SYCC_BOX in stream[:start]


def _check_size(size_px: tuple[int, int], tile_size_px: tuple[int, int]) -> None:
    if size_px[0] > tile_size_px[0] + MAX_OVERHANG_PX or size_px[1] > tile_size_px[1] + MAX_OVERHANG_PX:
        raise ValueError(f"it encodes {size_px[0]} × {size_px[1]} px, more than a tile")


def convert_ycbcr_to_rgb(
    tile: Array, luma: tuple[float, ...] = BT601_LUMA, reference_range: tuple[float, ...] = FULL_RANGE
) -> Pixels:
    """Convert an 8-bit tile. `luma` and `reference_range` are TIFF's YCbCrCoefficients and ReferenceBlackWhite."""
    if tile.dtype != np.uint8 or tile.shape[2] != 3:
        raise ValueError("only 8-bit, 3-channel YCbCr is supported")
    red, green, blue = luma
    cr_gain, cb_gain = 2 - 2 * red, 2 - 2 * blue
    black, white = np.reshape(reference_range, (3, 2)).T
    matrix = np.array([[1, 0, cr_gain], [1, -blue * cb_gain / green, -red * cr_gain / green], [1, cb_gain, 0]])
    matrix *= np.array([255, 127, 127]) / (white - black)
    return cv2.transform(tile, np.column_stack([matrix, -matrix @ black]))
