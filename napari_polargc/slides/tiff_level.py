"""The tiles or strips of one resolution level of a TIFF file."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from tifffile import COMPRESSION, PHOTOMETRIC, PLANARCONFIG

from napari_polargc.geometry import Array
from napari_polargc.slides.brightfield import get_unsupported_reason, make_not_brightfield_error
from napari_polargc.slides.fingerprint import COMPRESSED_SAMPLE_COUNT, UNCOMPRESSED_SAMPLE_COUNT, Blocks, StoredTiles
from napari_polargc.slides.level import Level
from napari_polargc.slides.tile_codecs import (
    ADOBE_RGB_MARKER,
    BT601_LUMA,
    FULL_RANGE,
    convert_ycbcr_to_rgb,
    decode_jpeg,
    decode_jpeg2000,
    get_jpeg_reductions,
    read_jpeg2000_header,
)
from napari_polargc.slides.tile_io import RangeReader, make_corrupt_tile_error, make_truncated_error

BAND_ROWS = 64
JPEG_COMPRESSIONS = {COMPRESSION.JPEG, COMPRESSION.OJPEG, COMPRESSION.ALT_JPEG, COMPRESSION.JPEG_LOSSY}
JPEG2000_COMPRESSIONS = {
    COMPRESSION.JPEG2000,
    COMPRESSION.JPEG_2000_LOSSY,
    COMPRESSION.APERIO_JP2000_RGB,
    COMPRESSION.APERIO_JP2000_YCBC,
}
_COLOR_PHOTOMETRICS = (PHOTOMETRIC.RGB, PHOTOMETRIC.YCBCR)


class TiffLevel:
    """`planes` holds, for each focal plane, one page with all channels or one page for each channel."""

    def __init__(self, path: Path, planes: Sequence[Sequence[Any]], get_file: Callable[[str], RangeReader]) -> None:
        pages = [page for plane in planes for page in plane]
        if not all(page is not None and _is_within_file(page) for page in pages):
            raise make_truncated_error(path)
        self.path, self.planes = path, planes
        # An OME-TIFF may store its planes in several files.
        self._files = {id(page): get_file(page.parent.filehandle.path) for page in pages}
        self.keyframe = keyframe = pages[0].keyframe
        self.unsupported_reason = _get_unsupported_reason(keyframe, len(planes[0]))
        # An uncompressed image in one strip may hold gigabytes, but any of its rows can be read alone.
        self._is_banded = keyframe.is_final and not keyframe.is_tiled and keyframe.planarconfig == PLANARCONFIG.CONTIG
        tile_height = BAND_ROWS if self._is_banded else keyframe.tilelength or keyframe.rowsperstrip
        self._tile_size_px = (keyframe.tilewidth or keyframe.imagewidth, tile_height)
        self._column_count = math.ceil(keyframe.imagewidth / self._tile_size_px[0])
        self._tile_count = self._column_count * math.ceil(keyframe.imagelength / tile_height)
        is_8_bit_color = keyframe.shaped[-1] == 3 and keyframe.bitspersample == 8
        self._is_plain_jpeg = keyframe.compression == COMPRESSION.JPEG and is_8_bit_color and not keyframe.jpegheader
        self._color_marker = b""
        if self._is_plain_jpeg and keyframe.photometric == PHOTOMETRIC.RGB and not keyframe.is_jfif:
            self._color_marker = ADOBE_RGB_MARKER
        self._is_jpeg2000 = keyframe.compression in JPEG2000_COMPRESSIONS and is_8_bit_color
        # Bio-Formats also writes Aperio's code for YCbCr, but with RGB data.
        self._is_aperio_ycbcr = keyframe.compression == COMPRESSION.APERIO_JP2000_YCBC and keyframe.parent.is_svs
        self._ycbcr_parameters = None
        if is_uncoded_ycbcr(keyframe) and not self._is_jpeg2000:
            self._ycbcr_parameters = (
                _read_rationals(keyframe, "YCbCrCoefficients") or BT601_LUMA,
                _read_rationals(keyframe, "ReferenceBlackWhite") or FULL_RANGE,
            )

    def to_level(self) -> Level:
        return Level(
            self.keyframe.imagewidth,
            self.keyframe.imagelength,
            *self._tile_size_px,
            self._decode_tile,
            reductions=get_jpeg_reductions(*self._tile_size_px) if self._is_plain_jpeg else (1,),
            planes=len(self.planes),
            has_tile=self._has_tile,
        )

    def get_legacy_page(self) -> Any:
        """Return the page that earlier releases screened: the first channel of the middle plane in file order."""
        pages = [plane[0] for plane in self.planes]
        if self.keyframe.parent.is_ndpi:
            pages.sort(key=lambda page: page.index)
        return pages[len(pages) // 2]

    def had_wrong_legacy_colors(self) -> bool:
        """Return whether earlier releases converted this level from YCbCr twice, or not at all."""
        if not self._is_aperio_ycbcr:
            return is_uncoded_ycbcr(self.keyframe)
        page = self.get_legacy_page()
        try:
            return read_jpeg2000_header(self._read_segment(page, int(np.argmax(page.databytecounts))))[1]
        except ValueError:
            return False

    def get_stored_tiles(self) -> StoredTiles:
        page = self.get_legacy_page()
        is_compressed = self.keyframe.compression != COMPRESSION.NONE
        return StoredTiles(
            page.databytecounts,
            Blocks(self._tile_count, partial(self._read_segment, page)),
            COMPRESSED_SAMPLE_COUNT if is_compressed else UNCOMPRESSED_SAMPLE_COUNT,
        )

    def _has_tile(self, column: int, row: int, plane: int) -> bool:
        return self._is_banded or bool(self.planes[plane][0].databytecounts[row * self._column_count + column])

    def _decode_tile(self, column: int, row: int, plane: int, reduction: int) -> Array | None:
        if self.unsupported_reason:
            raise make_not_brightfield_error(self.path, self.unsupported_reason)
        # A planar page stores all tiles of one channel, then all tiles of the next.
        indices = range(row * self._column_count + column, self._tile_count * self.keyframe.shaped[0], self._tile_count)
        try:
            segments = [
                (page, index, self._read_segment(page, index)) for page in self.planes[plane] for index in indices
            ]
            if not all(data for _, _, data in segments):
                return None
            parts = [self._decode_segment(*segment, reduction) for segment in segments]
            tile = parts[0] if len(parts) == 1 else np.concatenate(parts, -1)
            if self._ycbcr_parameters:
                return convert_ycbcr_to_rgb(tile, *self._ycbcr_parameters)
        except (ValueError, RuntimeError, IndexError) as error:
            raise make_corrupt_tile_error(self.path, column, row, error) from error
        return tile if tile.shape[2] == 3 or any(self.keyframe.extrasamples) else tile[..., :3]

    def _decode_segment(self, page: Any, index: int, data: bytes, reduction: int) -> Array:
        keyframe, jpegtables = self.keyframe, page.jpegtables or self.keyframe.jpegtables
        if self._is_banded:
            return np.frombuffer(data, keyframe.dtype).reshape(-1, keyframe.imagewidth, keyframe.samplesperpixel)
        if self._is_plain_jpeg:
            tables = (jpegtables or b"")[2:-2]
            return decode_jpeg(data[:2] + tables + self._color_marker + data[2:], self._tile_size_px, reduction)
        if self._is_jpeg2000:
            is_ycbcr = self._is_aperio_ycbcr or keyframe.photometric == PHOTOMETRIC.YCBCR
            return decode_jpeg2000(data, self._tile_size_px, is_ycbcr=is_ycbcr)
        jpegheader = getattr(page, "jpegheader", keyframe.jpegheader)
        tile: Array = np.asarray(keyframe.decode(data, index, jpegtables=jpegtables, jpegheader=jpegheader)[0])[0]
        return tile

    def _read_segment(self, page: Any, index: int) -> bytes:
        if self._is_banded:
            band_bytes = BAND_ROWS * self.keyframe.nbytes // self.keyframe.imagelength
            offset = page.dataoffsets[0] + index * band_bytes
            byte_count = min(band_bytes, self.keyframe.nbytes - index * band_bytes)
        else:
            offset, byte_count = page.dataoffsets[index], page.databytecounts[index]
        return self._files[id(page)].read(offset, byte_count)


def is_uncoded_ycbcr(page: Any) -> bool:
    """Return whether `page` is YCbCr in a compression whose decoder does not convert it to RGB."""
    return page.photometric == PHOTOMETRIC.YCBCR and page.compression not in JPEG_COMPRESSIONS


def _get_unsupported_reason(page: Any, pages_per_plane: int) -> str | None:
    if page.photometric not in (*_COLOR_PHOTOMETRICS, PHOTOMETRIC.MINISBLACK, PHOTOMETRIC.MINISWHITE):
        return f"in the color space {getattr(page.photometric, 'name', page.photometric)}"
    sample_count = min(page.samplesperpixel, 3) if page.photometric in _COLOR_PHOTOMETRICS else page.samplesperpixel
    return get_unsupported_reason(page.dtype, sample_count * pages_per_plane)


def _read_rationals(page: Any, tag_name: str) -> tuple[float, ...]:
    values = page.tags.valueof(tag_name, ())
    return tuple(numerator / denominator for numerator, denominator in zip(values[::2], values[1::2], strict=True))


def _is_within_file(page: Any) -> bool:
    end_offset = np.add(page.dataoffsets, page.databytecounts).max()
    return bool(min(page.databytecounts) >= 0 and end_offset <= page.parent.filehandle.size)
