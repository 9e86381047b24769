"""OME-Zarr up to version 0.5, also in the bioformats2raw layout."""

from __future__ import annotations

import math
from functools import partial
from itertools import count, islice, takewhile
from pathlib import Path
from typing import Any

import numpy as np
import zarr

from napari_polargc.errors import SlideError
from napari_polargc.geometry import Array
from napari_polargc.slides.brightfield import get_unsupported_reason, make_not_brightfield_error
from napari_polargc.slides.fingerprint import (
    COMPRESSED_SAMPLE_COUNT,
    Blocks,
    Identity,
    StoredTiles,
    identify_pyramid,
    read_range,
    split_files,
)
from napari_polargc.slides.level import Level
from napari_polargc.slides.scale import StatedScale, convert_to_micrometers, make_scale
from napari_polargc.slides.scenes import ImageEntry, combine_scenes
from napari_polargc.slides.slide import MAX_TILE_PX, Slide
from napari_polargc.slides.tile_io import make_corrupt_tile_error, make_disconnected_error

CHUNK_SAMPLE_BYTES = 2**20
_AXIS_BY_TYPE = {"channel": "c", "time": "t"}


def open_file(path: Path) -> Slide:
    metadata = _read_metadata(path)
    directories = [path]
    if "multiscales" not in metadata and "bioformats2raw.layout" in metadata:
        directories = list(takewhile(Path.is_dir, (path / str(index) for index in count())))
    if not directories or "multiscales" not in _read_metadata(directories[0]):
        raise SlideError(f"{path}: a Zarr directory, but not an OME-Zarr image. Convert it with bioformats2raw.")
    multiscales = [_Multiscale(path, directory) for directory in directories]
    images = [ImageEntry(item.name, *item.size_px, item.read_scale(), item.open_slide) for item in multiscales]
    return combine_scenes(images, images[0])


def _read_metadata(directory: Path) -> Any:
    attributes = zarr.open_group(directory, mode="r").attrs
    return attributes.get("ome", attributes)


def _normalize_axes(axes: list[dict[str, str]]) -> list[str]:
    """Return one of "tczyx" for each axis. The specification fixes the axes' types and order, but not their names."""
    names = [_AXIS_BY_TYPE.get(axis.get("type", ""), axis["name"].lower()) for axis in axes]
    if {"x", "y"} <= set(names) <= set("tczyx"):
        return names
    spatial_count = sum(axis.get("type") == "space" for axis in axes)
    spatial_names = islice("zyx", 3 - spatial_count, None)
    # The one axis of a custom or absent type takes the place of the channel axis.
    return [
        next(spatial_names) if axis.get("type") == "space" else _AXIS_BY_TYPE.get(axis.get("type", ""), "c")
        for axis in axes
    ]


class _Multiscale:
    """The pyramid in one Zarr group."""

    def __init__(self, path: Path, directory: Path) -> None:
        self._path, self._directory = path, directory
        self._metadata = _read_metadata(directory)["multiscales"][0]
        self.name = str(self._metadata.get("name") or "")
        # Before version 0.3 the axes are implicit, and before 0.4 they are plain names.
        axes = self._metadata.get("axes", "tczyx")
        self._axis_metadata = [{"name": axis} if isinstance(axis, str) else axis for axis in axes]
        self._axes = _normalize_axes(self._axis_metadata)
        group = zarr.open_group(directory, mode="r")
        self._arrays: list[Any] = [group[dataset["path"]] for dataset in self._metadata["datasets"]]
        self._sizes = self._by_axis(self._arrays[0].shape)
        self.size_px = (self._sizes["x"], self._sizes["y"])
        self._unsupported_reason = get_unsupported_reason(self._arrays[0].dtype, self._sizes.get("c", 1))

    def _by_axis(self, values: Any) -> dict[str, Any]:
        return dict(zip(self._axes, values, strict=True))

    def read_scale(self) -> StatedScale | None:
        owners = (self._metadata["datasets"][0], self._metadata)
        transforms = [transform for owner in owners for transform in owner.get("coordinateTransformations", [])]
        if not (factors := [transform["scale"] for transform in transforms if transform["type"] == "scale"]):
            return None
        scale, axes = self._by_axis(np.prod(factors, axis=0)), self._by_axis(self._axis_metadata)
        mpp_x, mpp_y = (convert_to_micrometers(scale[axis], axes[axis].get("unit")) for axis in "xy")
        return make_scale(mpp_x, mpp_y, "OME-Zarr metadata")

    def open_slide(self) -> Slide:
        if max(math.prod(array.chunks) for array in self._arrays) > 3 * MAX_TILE_PX:
            raise SlideError(
                f"{self._path}: one tile or strip exceeds the limit of {MAX_TILE_PX:,} px. Use smaller chunks."
            )
        time_count = self._sizes.get("t", 1)
        return Slide(
            self._path,
            [self._make_level(array) for array in self._arrays],
            self._compute_identity,
            stated_scale=self.read_scale(),
            unsupported_reason=self._unsupported_reason,
            unread_parts=(f"{time_count - 1} of {time_count} time points",) * (time_count > 1),
            unread_area_px=(time_count - 1) * math.prod(self.size_px),
        )

    def _make_level(self, array: Any) -> Level:
        sizes, chunk = self._by_axis(array.shape), self._by_axis(array.chunks)
        decode_tile, has_tile = partial(self._decode_tile, array), partial(self._has_tile, array)
        return Level(sizes["x"], sizes["y"], chunk["x"], chunk["y"], decode_tile, (1,), sizes.get("z", 1), has_tile)

    def _has_tile(self, array: Any, column: int, row: int, plane: int) -> bool:
        """Return whether the file of the chunk's first channel, or of its shard, exists."""
        chunk = self._by_axis(array.chunks)
        position = {"x": column * chunk["x"], "y": row * chunk["y"], "z": plane}
        file_shape = self._by_axis(array.shards or array.chunks)
        key = array.metadata.encode_chunk_key(tuple(position.get(axis, 0) // size for axis, size in file_shape.items()))
        return bool((self._directory / array.path / key).exists())

    def _decode_tile(self, array: Any, column: int, row: int, plane: int, _reduction: int) -> Array | None:
        if self._unsupported_reason:
            raise make_not_brightfield_error(self._path, self._unsupported_reason)
        chunk = self._by_axis(array.chunks)
        index = {
            "c": slice(None),
            "y": slice(row * chunk["y"], (row + 1) * chunk["y"]),
            "x": slice(column * chunk["x"], (column + 1) * chunk["x"]),
            "z": plane,
        }
        try:
            tile = array[tuple(index.get(axis, 0) for axis in self._axes)]
        except (ValueError, RuntimeError, OSError) as error:
            raise make_corrupt_tile_error(self._path, column, row, error) from error
        # Zarr fills absent chunks with a constant, whether they were never scanned or the drive is disconnected.
        if not tile.any() or (tile.min() == np.iinfo(tile.dtype).max and not self._has_tile(array, column, row, plane)):
            if not self._directory.is_dir():
                raise make_disconnected_error(self._path, "the directory no longer exists")
            return None
        kept_axes = [axis for axis in self._axes if axis in "cyx"]
        return np.ascontiguousarray(tile.transpose([kept_axes.index(axis) for axis in "yxc"]))

    def _compute_identity(self) -> Identity:
        finest_paths, coarsest_paths = (self._list_chunk_files(self._arrays[index]) for index in (0, -1))
        finest = _get_stored_tiles(finest_paths)
        whole_tiles = split_files(finest_paths) if max(finest.byte_counts, default=0) > CHUNK_SAMPLE_BYTES else None
        shape = (*self.size_px, self._sizes.get("z", 1))
        return identify_pyramid(shape, finest, _get_stored_tiles(coarsest_paths), whole_tiles)

    def _list_chunk_files(self, array: Any) -> list[Path]:
        paths = (path for path in (self._directory / array.path).rglob("[0-9c]*") if path.is_file())
        return sorted(paths, key=Path.as_posix)


def _get_stored_tiles(paths: list[Path]) -> StoredTiles:
    blocks = Blocks(len(paths), lambda index: read_range(paths[index], 0, CHUNK_SAMPLE_BYTES))
    return StoredTiles([path.stat().st_size for path in paths], blocks, COMPRESSED_SAMPLE_COUNT)
