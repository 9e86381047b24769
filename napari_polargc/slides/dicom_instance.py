"""One DICOM whole-slide file: its geometry, and the position, bytes and pixels of each frame."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, BinaryIO, NamedTuple

import numpy as np
import pydicom
from pydicom import encaps, uid

from napari_polargc.errors import SlideError
from napari_polargc.geometry import Array
from napari_polargc.slides.brightfield import get_unsupported_reason
from napari_polargc.slides.scale import make_scale
from napari_polargc.slides.tile_codecs import ADOBE_RGB_MARKER, convert_ycbcr_to_rgb, decode_jpeg, decode_jpeg2000
from napari_polargc.slides.tile_io import RangeReader, make_truncated_error

ITEM_HEADER_BYTES = 8
BRIGHTFIELD_CODE = "111744"
_CODESTREAM_STARTS = (b"\xff\xd8\xff", b"\xff\x4f\xff\x51", b"\0\0\0\x0cjP")
_SUPPORTED_SYNTAXES = (
    uid.JPEGBaseline8Bit,
    uid.ImplicitVRLittleEndian,
    uid.ExplicitVRLittleEndian,
    *uid.JPEG2000TransferSyntaxes,
)


class Frame(NamedTuple):
    """`x` and `y` are the 0-based position of its corner in the level's pixels, and `z` orders the focal planes."""

    z: float
    y: int
    x: int
    optical_path: str
    legacy_z: float
    """The plane that the version 1 fingerprint sorts by, which counts optical paths as planes."""
    instance: Instance
    offset: int
    byte_count: int

    def read_bytes(self) -> bytes:
        return self.instance.file.read(self.offset, self.byte_count)


class Instance:
    def __init__(self, file: RangeReader) -> None:
        self.file = file
        with file.path.open("rb") as stream:
            self.header = header = pydicom.dcmread(stream, stop_before_pixels=True)
            self._element_offset = stream.tell()
        self.syntax = header.file_meta.TransferSyntaxUID
        self.is_volume = "VOLUME" in header.ImageType
        if not self.is_volume:
            return
        if self.syntax not in _SUPPORTED_SYNTAXES:
            raise SlideError(f"{file.path}: {self.syntax.name} is not supported. Export it as JPEG or JPEG 2000.")
        self.size_px = (int(header.TotalPixelMatrixColumns), int(header.TotalPixelMatrixRows))
        self.tile_size_px = (int(header.Columns), int(header.Rows))
        column_count, row_count = (math.ceil(a / b) for a, b in zip(self.size_px, self.tile_size_px, strict=True))
        self._column_count, self.tile_count = column_count, column_count * row_count
        self.frame_count = int(header.get("NumberOfFrames", 1))
        self.first_frame_index = int(header.get("ConcatenationFrameOffsetNumber") or 0)
        self.plane_count = int(header.get("TotalPixelMatrixFocalPlanes") or 1)
        self._dtype = np.dtype(f"<u{header.BitsAllocated // 8}")
        self._photometric, self._is_planar = header.PhotometricInterpretation, header.get("PlanarConfiguration")
        self.unsupported_reason = get_unsupported_reason(self._dtype, header.SamplesPerPixel)
        self._shared_groups = _get_item(header, "SharedFunctionalGroupsSequence")
        self._measures = _get_item(self._shared_groups, "PixelMeasuresSequence")
        row_spacing_mm, column_spacing_mm = self._measures.get("PixelSpacing") or (0, 0)
        self.scale = make_scale(1000 * float(column_spacing_mm), 1000 * float(row_spacing_mm), "DICOM PixelSpacing")
        self._origin = _get_item(header, "TotalPixelMatrixOriginSequence")
        self.origin_um = [1000 * float(self._origin.get(f"{axis}OffsetInSlideCoordinateSystem") or 0) for axis in "XY"]
        optical_paths = header.get("OpticalPathSequence") or [{}]
        self.optical_paths = {str(item.get("OpticalPathIdentifier", "")): item for item in optical_paths}
        self.is_tiled_full = header.get("DimensionOrganizationType") == "TILED_FULL" or not header.get(
            "PerFrameFunctionalGroupsSequence"
        )

    def is_brightfield(self, optical_path: str) -> bool:
        codes = self.optical_paths.get(optical_path, {}).get("IlluminationTypeCodeSequence") or ()
        return any(code.get("CodeValue") == BRIGHTFIELD_CODE for code in codes)

    def list_frames(self) -> list[Frame]:
        spans = pairwise(self._find_frame_offsets(self.frame_count))
        positions = self._iterate_full_positions() if self.is_tiled_full else self._iterate_positions()
        return [
            Frame(*position, self, start, stop - start)
            for position, (start, stop) in zip(positions, spans, strict=True)
        ]

    def _find_frame_offsets(self, frame_count: int) -> list[int]:
        """Return the file offset of each frame, and of the end of the last."""
        file_size = self.file.path.stat().st_size
        start = self._element_offset + (8 if self.syntax.is_implicit_VR else 12)
        if not self.syntax.is_encapsulated:
            frame_bytes = math.prod(self.tile_size_px) * self.header.SamplesPerPixel * self._dtype.itemsize
            if start + frame_count * frame_bytes > file_size:
                raise make_truncated_error(self.file.path)
            return list(range(start, start + (frame_count + 1) * frame_bytes, frame_bytes))
        with self.file.path.open("rb") as stream:
            stream.seek(start)
            offsets = _find_encapsulated_frames(stream, frame_count, file_size)
        if len(offsets) != frame_count or max(offsets) > file_size:
            raise make_truncated_error(self.file.path)
        return [*offsets, file_size]

    def _iterate_full_positions(self) -> Iterator[tuple[float, int, int, str, float]]:
        """TILED_FULL orders frames by column, then row, focal plane and optical path."""
        tile_width, tile_height = self.tile_size_px
        origin_z = float(self._origin.get("ZOffsetInSlideCoordinateSystem") or 0)
        z_step = 1000 * float(self._measures.get("SpacingBetweenSlices") or 0) or 1
        optical_paths = list(self.optical_paths)
        plane_count = self.plane_count if len(optical_paths) > 1 else math.inf
        for index in range(self.first_frame_index, self.first_frame_index + self.frame_count):
            layer, tile_index = divmod(index, self.tile_count)
            row, column = divmod(tile_index, self._column_count)
            z, optical_path = origin_z + layer % plane_count * z_step, optical_paths[int(layer // plane_count)]
            yield z, row * tile_height, column * tile_width, optical_path, origin_z + layer

    def _iterate_positions(self) -> Iterator[tuple[float, int, int, str, float]]:
        shared_path = _get_optical_path(self._shared_groups, next(iter(self.optical_paths)))
        shared_position = _get_item(self._shared_groups, "PlanePositionSlideSequence")
        for groups in self.header.PerFrameFunctionalGroupsSequence:
            position = _get_item(groups, "PlanePositionSlideSequence") or shared_position
            z = float(position.get("ZOffsetInSlideCoordinateSystem") or 0)
            y, x = position.RowPositionInTotalImagePixelMatrix - 1, position.ColumnPositionInTotalImagePixelMatrix - 1
            yield z, y, x, _get_optical_path(groups, shared_path), z

    def decode_frame(self, data: bytes, reduction: int) -> Array:
        """Return the frame as `(rows, columns, 3)`. A `reduction` above 1 is valid for JPEG only."""
        is_ycbcr = self._photometric.startswith("YBR_FULL")
        if self.syntax.is_encapsulated:
            data = b"".join(encaps.generate_fragments(data))
            if self.syntax != uid.JPEGBaseline8Bit:
                return decode_jpeg2000(data, self.tile_size_px, is_ycbcr=is_ycbcr)
            marker = ADOBE_RGB_MARKER if self._photometric == "RGB" else b""
            return decode_jpeg(data[:2] + marker + data[2:], self.tile_size_px, reduction)
        values, (width, height) = np.frombuffer(data, self._dtype), self.tile_size_px
        tile = (
            np.dstack(list(values.reshape(3, height, width))) if self._is_planar else values.reshape(height, width, 3)
        )
        return convert_ycbcr_to_rgb(tile) if is_ycbcr else tile


def _find_encapsulated_frames(stream: BinaryIO, frame_count: int, file_size: int) -> list[int]:
    table_offsets = encaps.parse_basic_offsets(stream)
    # The table's 32-bit offsets wrap around in files over 4 GB.
    if table_offsets and file_size < 2**32:
        return [stream.tell() + offset for offset in table_offsets]
    offsets = encaps.parse_fragments(stream)[1]
    if len(offsets) <= frame_count:
        return offsets

    def starts_frame(offset: int) -> bool:
        stream.seek(offset + ITEM_HEADER_BYTES)
        return stream.read(8).startswith(_CODESTREAM_STARTS)

    return list(filter(starts_frame, offsets))


def _get_item(dataset: Any, keyword: str) -> Any:
    """Return the first item of a sequence, or an empty dataset."""
    return (dataset.get(keyword) or [pydicom.Dataset()])[0]


def _get_optical_path(groups: Any, default: str) -> str:
    sequence = groups.get("OpticalPathIdentificationSequence")
    return str(sequence[0].OpticalPathIdentifier) if sequence else default
