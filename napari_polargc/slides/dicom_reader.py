"""DICOM whole-slide images. OpenSlide refuses some of their color encodings and reads only one focal plane."""

from __future__ import annotations

import math
from collections import defaultdict
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from pydicom.errors import BytesLengthException, InvalidDicomError

from napari_polargc.errors import SlideError
from napari_polargc.slides.dicom_files import find_series_directory, list_series
from napari_polargc.slides.dicom_instance import Frame, Instance
from napari_polargc.slides.dicom_level import DicomLevel
from napari_polargc.slides.file_types import DICOM_INDEX_NAME
from napari_polargc.slides.fingerprint import (
    COMPRESSED_SAMPLE_COUNT,
    UNCOMPRESSED_SAMPLE_COUNT,
    Blocks,
    Identity,
    StoredTiles,
    identify_pyramid,
)
from napari_polargc.slides.scale import MPP_TOLERANCE
from napari_polargc.slides.scenes import ImageEntry, combine_scenes
from napari_polargc.slides.slide import Slide
from napari_polargc.slides.tile_io import RangeReader

SIZE_TOLERANCE_PX = 2
ORIGIN_TOLERANCE = 0.02
"""Two origins are the same within this fraction of the image's longer side."""


def open_file(path: Path) -> Slide:
    """Open a directory or a DICOMDIR that holds one slide, or any file of a slide."""
    slide_paths, unreadable_count = _find_series(path)
    with ExitStack() as stack:
        try:
            instances = [Instance(stack.enter_context(closing(RangeReader(file)))) for file in slide_paths]
            frames = {instance: instance.list_frames() for instance in instances if instance.is_volume}
        except (InvalidDicomError, BytesLengthException, AttributeError) as error:
            raise SlideError(f"{path}: not a DICOM whole-slide image ({error}). Export it again.") from error
        if not frames:
            raise SlideError(f"{path}: the DICOM series has no scanned (VOLUME) image. Copy all of its files.")
        pyramids = _group_pyramids(list(frames))
        widest = max(frames, key=lambda instance: instance.size_px[0])
        images, legacy_image = [], None
        for pyramid in pyramids:
            open_pyramid = partial(_open_pyramid, path, {instance: frames[instance] for instance in pyramid})
            images.append(ImageEntry("", *pyramid[0].size_px, pyramid[0].scale, open_pyramid))
            legacy_image = images[-1] if widest in pyramid else legacy_image
        slide = combine_scenes(images, legacy_image)
        if len(pyramids) > 1:
            slide = replace(slide, compute_identity=partial(_add_legacy_identity, slide, frames, widest))
        unread_parts = (f"{unreadable_count} unreadable DICOM file(s) in its directory",) * bool(unreadable_count)
        return replace(slide, unread_parts=slide.unread_parts + unread_parts, on_close=stack.pop_all().close)


def _find_series(path: Path) -> tuple[list[Path], int]:
    """Return the files of the slide at `path`, and the number of unreadable files that may belong to it."""
    is_container = path.is_dir() or path.name.upper() == DICOM_INDEX_NAME
    listing = list_series(path if path.is_dir() else path.parent if is_container else find_series_directory(path))
    matches = [paths for paths in listing.series if is_container or any(map(path.samefile, paths))]
    if len(matches) > 1:
        raise SlideError(f"{path}: holds {len(matches)} DICOM slides. Open it as a worklist, or one file of a slide.")
    if not matches:
        raise SlideError(f"{path}: corrupt, or not a DICOM whole-slide image. Copy or export it again.")
    # Beside several slides, an unreadable file cannot be attributed, and the directory's listing reports it.
    directory = matches[0][0].parent
    is_only_slide = sum(paths[0].parent == directory for paths in listing.series) == 1
    return matches[0], sum(file.parent == directory for file in listing.unreadable_paths) if is_only_slide else 0


def _group_pyramids(instances: list[Instance]) -> list[list[Instance]]:
    """Group `instances` by scan region. Each group starts with an instance of its finest level."""
    pyramids: list[list[Instance]] = []
    for instance in sorted(
        instances, key=lambda item: (round(item.scale.mpp_x, 3) if item.scale else 0, -item.size_px[0])
    ):
        matches = [pyramid for pyramid in pyramids if _get_level_size(instance, pyramid[0])]
        if matches:
            min(matches, key=lambda pyramid: _rank_pyramid(instance, pyramid[0])).append(instance)
        else:
            pyramids.append([instance])
    return pyramids


def _rank_pyramid(instance: Instance, base: Instance) -> tuple[bool, float]:
    return instance.header.get("PyramidUID") != base.header.get("PyramidUID"), math.dist(
        instance.origin_um, base.origin_um
    )


def _get_level_size(instance: Instance, base: Instance) -> tuple[int, int] | None:
    """Return the size of the part of `instance` that shows `base`, or `None` if it shows another region."""
    (width, height), (base_width, base_height) = instance.size_px, base.size_px
    ratio_x, ratio_y, base_mpp = 1.0, 1.0, base.scale.mpp_x if base.scale else 1
    if instance.scale and base.scale:
        ratio_x, ratio_y = instance.scale.mpp_x / base.scale.mpp_x, instance.scale.mpp_y / base.scale.mpp_y
    pyramid_uids = {instance.header.get("PyramidUID"), base.header.get("PyramidUID")}
    is_same_pyramid = len(pyramid_uids) == 1 and None not in pyramid_uids
    is_other_pyramid = len(pyramid_uids) == 2 and None not in pyramid_uids
    max_distance_um = base_mpp * (ORIGIN_TOLERANCE * max(base.size_px) + ratio_x)
    has_same_origin = is_same_pyramid or math.dist(instance.origin_um, base.origin_um) <= max_distance_um
    padding_x, padding_y = width - base_width / ratio_x, height - base_height / ratio_y
    is_coarser = ratio_x > 1 + MPP_TOLERANCE
    if max(abs(padding_x), abs(padding_y)) <= SIZE_TOLERANCE_PX:
        return instance.size_px if has_same_origin or (is_coarser and not is_other_pyramid) else None
    if not has_same_origin:
        return None
    has_same_aspect = width < base_width and abs(height - base_height * width / base_width) <= SIZE_TOLERANCE_PX
    is_padded = is_coarser and min(padding_x, padding_y) >= -SIZE_TOLERANCE_PX
    # A rounded PixelSpacing also looks like padding, but does not give a whole ratio.
    if is_padded and not (has_same_aspect and abs(ratio_x - round(ratio_x)) > 1e-3 * ratio_x):
        return max(round(base_width / ratio_x), 1), max(round(base_height / ratio_y), 1)
    # Some converters repeat the finest level's PixelSpacing on every level.
    return instance.size_px if has_same_aspect and not is_other_pyramid else None


def _open_pyramid(path: Path, frames: dict[Instance, list[Frame]]) -> Slide:
    base_instance = next(iter(frames))
    frames_by_size: dict[tuple[int, int], list[Frame]] = defaultdict(list)
    for instance, instance_frames in frames.items():
        frames_by_size[_get_level_size(instance, base_instance) or instance.size_px] += instance_frames
    levels = {size_px: DicomLevel(path, frames_by_size[size_px]) for size_px in sorted(frames_by_size, reverse=True)}
    base = levels[base_instance.size_px]
    missing_files = f"{base.missing_file_count} missing file(s) of a DICOM concatenation"

    def compute_identity() -> Identity:
        identity = _identify_frames(frames)
        is_padded = any(level.instance.size_px != size_px for size_px, level in levels.items())
        was_misread = is_padded or any(level.was_misread for level in levels.values())
        return identity.invalidate_legacy_runs((*base_instance.size_px, 1)) if was_misread else identity

    return Slide(
        path,
        [level.to_level(size_px) for size_px, level in levels.items() if _has_same_image_type(level, base)],
        compute_identity,
        stated_scale=base.instance.scale,
        icc_profile=base.instance.optical_paths.get(base.optical_path, {}).get("ICCProfile"),
        unsupported_reason=base.instance.unsupported_reason,
        unread_parts=(missing_files,) * bool(base.missing_file_count),
    )


def _has_same_image_type(level: DicomLevel, base: DicomLevel) -> bool:
    return level.instance.unsupported_reason == base.instance.unsupported_reason


def _identify_frames(frames: dict[Instance, list[Frame]]) -> Identity:
    """Identify a slide as version 1 does: by width, plane and grid position, whatever the regions and optical paths."""
    levels: dict[int, dict[tuple[float, int, int], Frame]] = defaultdict(dict)
    for instance in sorted(frames, key=lambda item: item.file.path):
        tile_width, tile_height = instance.tile_size_px
        for frame in frames[instance]:
            levels[instance.size_px[0]][frame.legacy_z, frame.y // tile_height, frame.x // tile_width] = frame
    plane_counts = {width: len({position[0] for position in level}) for width, level in levels.items()}
    base_width = max(levels)
    coarsest_width = min(width for width in levels if plane_counts[width] == plane_counts[base_width])

    def get_stored_tiles(width: int) -> StoredTiles:
        ordered = [levels[width][position] for position in sorted(levels[width])]
        is_compressed = ordered[0].instance.syntax.is_encapsulated
        return StoredTiles(
            [frame.byte_count for frame in ordered],
            Blocks(len(ordered), lambda index: ordered[index].read_bytes()),
            COMPRESSED_SAMPLE_COUNT if is_compressed else UNCOMPRESSED_SAMPLE_COUNT,
        )

    base = min((item for item in frames if item.size_px[0] == base_width), key=lambda item: item.file.path)
    shape = (*base.size_px, plane_counts[base_width])
    return identify_pyramid(shape, get_stored_tiles(base_width), get_stored_tiles(coarsest_width))


def _add_legacy_identity(slide: Slide, frames: dict[Instance, list[Frame]], widest: Instance) -> Identity:
    """Earlier releases read all regions of a series as the levels of its `widest` instance."""
    first_box = slide.scenes[0].box if slide.scenes else slide.extent
    legacy = replace(_identify_frames(frames).version_1, has_same_geometry=False)
    if (first_box.width, first_box.height) != widest.size_px or legacy.fingerprint == slide.fingerprint:
        return Identity(slide.fingerprint)
    return Identity(slide.fingerprint, legacy)
