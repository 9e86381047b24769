"""The TIFF family: SVS, NDPI, QPTIFF, OME-TIFF, Leica Versa and plain TIFF."""

from __future__ import annotations

import math
import weakref
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

import tifffile

from napari_polargc.errors import SlideError
from napari_polargc.geometry import Box
from napari_polargc.slides.fingerprint import Identity, identify_pyramid
from napari_polargc.slides.scenes import ImageEntry, combine_scenes
from napari_polargc.slides.slide import Slide
from napari_polargc.slides.tiff_level import JPEG2000_COMPRESSIONS, TiffLevel, is_uncoded_ycbcr
from napari_polargc.slides.tiff_metadata import TiffMetadata, get_ndpi_z_offset
from napari_polargc.slides.tile_io import RangeReader, make_truncated_error

_SINGLE_SCAN_KINDS = ("svs", "ndpi", "qpi")


def open_file(path: Path) -> Slide:
    with ExitStack() as stack:
        tiff = stack.enter_context(tifffile.TiffFile(path))
        if not tiff.pages:
            raise make_truncated_error(path)
        if slide := _open_with_other_library(path, tiff.pages.first):
            return slide
        slide = replace(_open_series(path, tiff, stack), on_close=stack.pop_all().close)
    weakref.finalize(slide, slide.on_close)  # napari has no hook for closing a layer's data.
    return slide


def _open_with_other_library(path: Path, page: Any) -> Slide | None:
    """Open the dialects whose tiles overlap, are placed by metadata, or need libtiff. Return `None` for the others."""
    tiff = page.parent
    is_trestle = page.is_tiled and page.software.startswith("MedScan")
    # The default of the YCbCrSubSampling tag is (2, 2).
    needs_libtiff = is_uncoded_ycbcr(page) and page.compression not in JPEG2000_COMPRESSIONS
    needs_libtiff = needs_libtiff and page.subsampling != (1, 1)
    if needs_libtiff and not page.is_tiled:
        raise SlideError(f"{path}: strips of subsampled YCbCr are not supported. Save it as an RGB or JPEG TIFF.")
    if not (tiff.is_philips or tiff.is_scn or tiff.is_bif or is_trestle or needs_libtiff):
        return None
    from napari_polargc.slides import openslide_reader

    try:
        slide = openslide_reader.open_file(path)
    except SlideError:
        if tiff.is_scn:
            return None  # OpenSlide refuses Leica Versa files, whose overview covers only a part of the glass.
        raise
    return _add_trestle_legacy_identity(slide, page) if is_trestle else slide


def _add_trestle_legacy_identity(slide: Slide, page: Any) -> Slide:
    """Earlier releases showed the tiles of a Trestle file side by side, without overlapping them."""
    tile_size_px, stored_size_px = (page.tilewidth, page.tilelength), (page.imagewidth, page.imagelength)
    overlaps = [
        (stored - actual) / max(math.ceil(stored / tile) - 1, 1)
        for stored, actual, tile in zip(stored_size_px, (slide.width, slide.height), tile_size_px, strict=True)
    ]

    def transform_box(box: Box) -> Box:
        axes = zip(box.center, tile_size_px, overlaps, strict=True)
        return box.translate_by(*(-overlap * (center // tile) for center, tile, overlap in axes))

    def compute_identity() -> Identity:
        with ExitStack() as stack:
            legacy = _open_series(slide.path, stack.enter_context(tifffile.TiffFile(slide.path)), stack).identity
        return Identity(
            slide.fingerprint, replace(legacy.version_1, has_same_geometry=False, transform_box=transform_box)
        )

    return replace(slide, compute_identity=compute_identity)


def _open_series(path: Path, tiff: tifffile.TiffFile, stack: ExitStack) -> Slide:
    @cache
    def get_file(name: str) -> RangeReader:
        return stack.enter_context(closing(RangeReader(Path(name))))

    metadata = TiffMetadata(tiff)
    images = [
        ImageEntry(
            series.name or series.keyframe.description,
            series.keyframe.imagewidth,
            series.keyframe.imagelength,
            metadata.read_scale(index),
            partial(_open_pyramid, path, series, index, metadata, get_file),
        )
        for index, series in enumerate(tiff.series)
    ]
    largest = max(images, key=lambda image: image.area)
    kind = tiff.series[0].kind
    if kind in _SINGLE_SCAN_KINDS:
        return largest.slide
    images = [
        image
        for image, series in zip(images, tiff.series, strict=True)
        if image is largest or not (series.keyframe.is_reduced or series.keyframe.is_mask)
    ]
    return combine_scenes(images, None if kind == "scn" else largest, has_reliable_scales=kind in ("ome", "scn"))


def _open_pyramid(
    path: Path,
    series: tifffile.TiffPageSeries,
    series_index: int,
    metadata: TiffMetadata,
    get_file: Callable[[str], RangeReader],
) -> Slide:
    levels = [TiffLevel(path, metadata.group_pages(level), get_file) for level in series.levels]
    base, keyframe = levels[0], series.keyframe
    unsupported_reason, focused_plane = base.unsupported_reason, None
    if series.kind == "ndpi":
        distances = [abs(get_ndpi_z_offset(plane[0])) for plane in base.planes]
        focused_plane = distances.index(min(distances))
        if "Fluorescence" in (keyframe.ndpi_tags or {}):
            unsupported_reason = "a fluorescence scan"
    # Pages that are not declared as focal planes may show other fields.
    other_page_count = len(base.planes) // metadata.get_page_axes(series).get("Z", 1) - 1
    return Slide(
        path,
        [level.to_level() for level in levels],
        partial(_identify_levels, levels, focused_plane),
        stated_scale=metadata.read_scale(series_index),
        focused_plane=focused_plane,
        icc_profile=keyframe.iccprofile,
        unsupported_reason=unsupported_reason,
        unread_parts=(f"{other_page_count} of {other_page_count + 1} pages or time points",) * bool(other_page_count),
        unread_area_px=other_page_count * keyframe.imagewidth * keyframe.imagelength,
    )


def _identify_levels(levels: list[TiffLevel], focused_plane: int | None) -> Identity:
    base = levels[0]
    shape = (base.keyframe.imagewidth, base.keyframe.imagelength, len(base.planes))
    identity = identify_pyramid(shape, base.get_stored_tiles(), levels[-1].get_stored_tiles())
    was_misread = (
        base.had_wrong_legacy_colors()
        or (focused_plane is not None and base.planes[focused_plane][0] is not base.get_legacy_page())
        or any(0 in level.get_legacy_page().databytecounts for level in levels[1:])
    )
    return identity.invalidate_legacy_runs(shape) if was_misread else identity
