"""One resolution level of a DICOM slide, whose frames may be in several files and off the tile grid."""

from __future__ import annotations

import math
from collections import defaultdict
from itertools import product
from pathlib import Path

import numpy as np
from pydicom import uid

from napari_polargc.geometry import Array
from napari_polargc.slides.brightfield import make_not_brightfield_error
from napari_polargc.slides.dicom_instance import Frame, Instance
from napari_polargc.slides.level import Level
from napari_polargc.slides.tile_codecs import get_jpeg_reductions
from napari_polargc.slides.tile_io import make_corrupt_tile_error, make_missing_tile_error


class DicomLevel:
    """The frames of one optical path, which is a color brightfield one if there is any."""

    def __init__(self, path: Path, all_frames: list[Frame]) -> None:
        self._path = path
        candidates = {(frame.optical_path, frame.instance): frame for frame in all_frames}
        preferred = max(candidates.values(), key=_rank_optical_path)
        self.instance, self.optical_path = preferred.instance, preferred.optical_path
        frames = [
            frame
            for frame in all_frames
            if frame.optical_path == self.optical_path
            and frame.instance.unsupported_reason == self.instance.unsupported_reason
        ]
        stacks: dict[tuple[int, int], dict[float, Frame]] = defaultdict(dict)
        for frame in frames:
            stacks[frame.x, frame.y][frame.z] = frame
        self._planes = max(map(len, stacks.values()))
        # Some scanners record the focus height of each frame. Those heights are no planes.
        z_values = sorted({frame.z for frame in frames})
        self._plane_z_values = z_values if len(z_values) == self._planes else None
        self._stacks_by_tile: dict[tuple[int, int], list[list[Frame]]] = defaultdict(list)
        for stack in stacks.values():
            sorted_frames = [stack[z] for z in sorted(stack)]
            for tile in self._find_tiles(sorted_frames[0]):
                self._stacks_by_tile[tile].append(sorted_frames)
        tile_width, tile_height = self.instance.tile_size_px
        instances = {frame.instance for frame in frames}
        self._is_aligned = all(
            instance.tile_size_px == (tile_width, tile_height) for instance in instances
        ) and not any(x % tile_width or y % tile_height for x, y in stacks)
        # Earlier releases rounded frames to the grid, and counted focus heights and optical paths as planes.
        has_extra_planes = len({frame.legacy_z for frame in all_frames}) != self._planes
        has_other_paths = len({optical_path for optical_path, _ in candidates}) > 1
        self.was_misread = not self._is_aligned or has_extra_planes or has_other_paths
        self._is_jpeg = all(instance.syntax == uid.JPEGBaseline8Bit for instance in instances)
        self.missing_file_count = _count_missing_files({instance for _, instance in candidates})
        self._must_have_all_tiles = self.instance.is_tiled_full or self.missing_file_count > 0

    def _find_tiles(self, frame: Frame) -> product[tuple[int, int]]:
        """Return the `(column, row)` of each tile of the level that `frame` overlaps."""
        (tile_width, tile_height), (width, height) = self.instance.tile_size_px, frame.instance.tile_size_px
        return product(
            range(frame.x // tile_width, math.ceil((frame.x + width) / tile_width)),
            range(frame.y // tile_height, math.ceil((frame.y + height) / tile_height)),
        )

    def to_level(self, size_px: tuple[int, int]) -> Level:
        """Return the level cropped to `size_px`."""
        tile_size_px = self.instance.tile_size_px
        return Level(
            *size_px,
            *tile_size_px,
            self._decode_tile,
            reductions=get_jpeg_reductions(*tile_size_px) if self._is_jpeg and self._is_aligned else (1,),
            planes=self._planes,
            has_tile=lambda column, row, _plane: self._must_have_all_tiles or (column, row) in self._stacks_by_tile,
        )

    def _select_frame(self, stack: list[Frame], plane: int) -> Frame:
        """Return the frame of `stack` that is nearest to `plane`."""
        if self._plane_z_values:
            z = self._plane_z_values[plane]
            return min(stack, key=lambda frame: abs(frame.z - z))
        return stack[min(max(plane - self._planes // 2 + len(stack) // 2, 0), len(stack) - 1)]

    def _decode_tile(self, column: int, row: int, plane: int, reduction: int) -> Array | None:
        if self.instance.unsupported_reason:
            raise make_not_brightfield_error(self._path, self.instance.unsupported_reason)
        frames = [self._select_frame(stack, plane) for stack in self._stacks_by_tile.get((column, row), ())]
        if not frames:
            if self._must_have_all_tiles:
                raise make_missing_tile_error(self._path, column, row)
            return None
        try:
            images = [frame.instance.decode_frame(frame.read_bytes(), reduction) for frame in frames]
        except (ValueError, RuntimeError) as error:
            raise make_corrupt_tile_error(self._path, column, row, error) from error
        if self._is_aligned:
            return images[0]
        width, height = self.instance.tile_size_px
        tile = np.full((height, width, 3), np.iinfo(images[0].dtype).max, images[0].dtype)
        for frame, image in zip(frames, images, strict=True):
            x, y = frame.x - column * width, frame.y - row * height
            part = image[max(-y, 0) : height - y, max(-x, 0) : width - x]
            tile[max(y, 0) :, max(x, 0) :][: part.shape[0], : part.shape[1]] = part
        return tile


def _rank_optical_path(frame: Frame) -> tuple[bool, bool]:
    return not frame.instance.unsupported_reason, frame.instance.is_brightfield(frame.optical_path)


def _count_missing_files(instances: set[Instance]) -> int:
    """Return how many files the concatenations among `instances` lack, at least."""
    concatenations = defaultdict(list)
    for instance in instances:
        if concatenation_uid := instance.header.get("ConcatenationUID"):
            concatenations[concatenation_uid].append(instance)
    return sum(max(_count_missing_numbers(parts), _count_frame_gaps(parts)) for parts in concatenations.values())


def _count_missing_numbers(parts: list[Instance]) -> int:
    numbers = {int(part.header.get("InConcatenationNumber") or 0) for part in parts} - {0}
    total = max([int(parts[0].header.get("InConcatenationTotalNumber") or 0), *numbers])
    return total - (len(numbers) or len(parts))


def _count_frame_gaps(parts: list[Instance]) -> int:
    """Some scanners do not number the files of a concatenation."""
    gap_count, next_index = 0, 0
    for part in sorted(parts, key=lambda part: part.first_frame_index):
        gap_count += part.first_frame_index > next_index
        next_index = part.first_frame_index + part.frame_count
    first = parts[0]
    return gap_count + (first.is_tiled_full and next_index < first.tile_count * first.plane_count)
