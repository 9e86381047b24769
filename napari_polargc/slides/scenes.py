"""Files with several images: choosing the scans among them, and laying those out on one canvas."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial, reduce
from itertools import product

import numpy as np

from napari_polargc.errors import SlideError
from napari_polargc.geometry import Array, Box
from napari_polargc.slides.fingerprint import Identity, compute_fingerprint
from napari_polargc.slides.level import Level
from napari_polargc.slides.region_reader import CACHE_BYTES
from napari_polargc.slides.scale import StatedScale, format_mpp, is_same_scale
from napari_polargc.slides.slide import Scene, Slide

MAX_SCENES = 1000
MIN_OVERVIEW_MPP, MIN_OVERVIEW_RATIO = 2.0, 3.0
"""An image is an overview if it is this coarse, both in µm/px and relative to the finest image."""
MIN_SCAN_FRACTION, MIN_SCAN_AREA_PX = 0.1, 16_000_000
"""An image of unknown scale is a scan if it has this fraction of the largest scan's area, or this area."""
MIN_COPY_RATIO, MAX_COMPARED_RATIO = 1.4, 16
COMPARED_WINDOW_PX, COMPARED_WINDOWS_PER_AXIS = 128, 5
CANVAS_TILE_PX = 512
CANVAS_DOWNSAMPLES = (1, 2, 4, 8, 16, 32, 64)
SCENE_GAP_PX = 512

ASSOCIATED_NAME = re.compile(r"\b(label|macro|overview|thumbnail|preview|navigator)( image)?[\s\dx]*$", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class ImageEntry:
    """One image of a file, described without opening it."""

    name: str
    width: int
    height: int
    scale: StatedScale | None
    open_slide: Callable[[], Slide]

    @property
    def area(self) -> int:
        return self.width * self.height

    @cached_property
    def slide(self) -> Slide:
        return self.open_slide()


def combine_scenes(
    images: Sequence[ImageEntry], legacy_image: ImageEntry | None = None, *, has_reliable_scales: bool = True
) -> Slide:
    """Return the largest scan among `images`, beside every other scan of its scale. Other scans are `unread_parts`.

    `legacy_image` is the image that earlier releases opened. It goes to the canvas origin, where its stored
    annotations stay valid. Without `has_reliable_scales`, a label may state the scan's scale, so no scans are combined.
    """
    scans = [image for image in images if not ASSOCIATED_NAME.search(image.name)] or list(images)
    if has_reliable_scales:
        scans = _remove_overviews(scans)
    primary, *others = sorted(scans, key=lambda image: -image.area)
    combined, compared = [primary], [primary]
    unread: list[ImageEntry] = []
    for image in others:
        has_scale = has_reliable_scales and image.scale is not None and image.scale.is_valid
        if not has_scale and image.area < min(MIN_SCAN_FRACTION * primary.area, MIN_SCAN_AREA_PX):
            continue
        if not _is_reduced_copy(image, compared):
            is_combined = has_scale and len(combined) < MAX_SCENES and _is_compatible(image, primary)
            (combined if is_combined else unread).append(image)
        compared.append(image)
    combined.sort(key=lambda image: (image is not legacy_image, images.index(image)))
    names = {image: f"scene {number}" for number, image in enumerate(sorted(combined + unread, key=images.index), 1)}
    slide = primary.slide if len(combined) == 1 else _lay_out(combined, names, combined[0] is legacy_image)
    if not unread:
        return slide
    return replace(
        slide,
        unread_parts=(*slide.unread_parts, *(_describe_image(names[image], image) for image in unread)),
        unread_area_px=slide.unread_area_px + sum(_get_area_px(image, primary) for image in unread),
    )


def _remove_overviews(images: list[ImageEntry]) -> list[ImageEntry]:
    finest_mpp = min((image.scale.mpp_x for image in images if image.scale and image.scale.is_valid), default=math.inf)
    min_overview_mpp = max(MIN_OVERVIEW_MPP, MIN_OVERVIEW_RATIO * finest_mpp)
    return [image for image in images if not image.scale or image.scale.mpp_x < min_overview_mpp]


def _is_compatible(image: ImageEntry, primary: ImageEntry) -> bool:
    if not (image.scale and primary.scale and is_same_scale(image.scale[:2], primary.scale[:2])):
        return False
    try:
        slide = image.slide
    except SlideError:
        return False
    return slide.planes == primary.slide.planes and not (slide.unsupported_reason or primary.slide.unsupported_reason)


def _is_reduced_copy(image: ImageEntry, larger_images: list[ImageEntry]) -> bool:
    """Return whether `image` is a pyramid level of one of `larger_images` that the file lists as a separate image."""
    for original in reversed(larger_images):
        ratio = original.width / image.width
        if ratio < MIN_COPY_RATIO or abs(original.height / ratio - image.height) > 2:
            continue
        try:
            if ratio > MAX_COMPARED_RATIO or _has_same_content(image.slide, original.slide):
                return True
        except SlideError:
            return False
    return False


def _has_same_content(reduced: Slide, original: Slide) -> bool:
    positions = (np.arange(COMPARED_WINDOWS_PER_AXIS) + 0.5) / COMPARED_WINDOWS_PER_AXIS
    windows = [
        Box.from_center((x * reduced.width, y * reduced.height), COMPARED_WINDOW_PX).clip_to(reduced.extent)
        for x, y in product(positions, positions)
    ]

    def read_windows(slide: Slide) -> Array:
        ratios, size_px = (slide.width / reduced.width, slide.height / reduced.height), (COMPARED_WINDOW_PX // 4,) * 2
        return np.array([slide.read(window.scale_by(*ratios), size_px) for window in windows], np.float32)

    actual, expected = read_windows(reduced), read_windows(original)
    return bool(np.square(actual - expected).mean() < expected.var((0, 1, 2)).mean() / 2)


def _describe_image(name: str, image: ImageEntry) -> str:
    scale = f" at {format_mpp(image.scale[:2])}" if image.scale and image.scale.is_valid else ""
    return f"{name} ({image.width} × {image.height} px{scale}, to be exported as its own file)"


def _get_area_px(image: ImageEntry, primary: ImageEntry) -> float:
    """Return the area of `image` in the pixels of `primary`."""
    if image.scale and primary.scale and image.scale.is_valid and primary.scale.is_valid:
        return image.area * (image.scale.mpp_x / primary.scale.mpp_x) ** 2
    return image.area


def _lay_out(images: list[ImageEntry], names: dict[ImageEntry, str], has_legacy_case: bool) -> Slide:
    slides = [replace(image.slide, cache_bytes=CACHE_BYTES // len(images)) for image in images]
    boxes = _pack_rows([(slide.width, slide.height) for slide in slides])
    width, height = (_round_up(max(box[edge] for box in boxes), CANVAS_DOWNSAMPLES[-1]) for edge in (2, 3))
    planes = slides[0].planes

    def decode_tile(downsample: int, column: int, row: int, plane: int, _reduction: int) -> Array | None:
        side = CANVAS_TILE_PX * downsample
        window = Box(column, row, column + 1, row + 1).scale_by(side, side)
        parts = [
            slide.read(window.translate_by(-box.x0, -box.y0), (CANVAS_TILE_PX, CANVAS_TILE_PX), plane=plane)
            for slide, box in zip(slides, boxes, strict=True)
            if window.clip_to(box).area
        ]
        return reduce(np.minimum, parts) if parts else None  # Each part is white outside its scene.

    def compute_identity() -> Identity:
        fingerprint = compute_fingerprint(2, (width, height, planes), (slide.fingerprint.encode() for slide in slides))
        legacy = replace(slides[0].identity.version_1, has_same_geometry=False) if has_legacy_case else None
        return Identity(fingerprint, legacy)

    tile_size_px = (CANVAS_TILE_PX, CANVAS_TILE_PX)
    return replace(
        images[0].slide,
        levels=[
            Level(width // factor, height // factor, *tile_size_px, partial(decode_tile, factor), planes=planes)
            for factor in CANVAS_DOWNSAMPLES
        ],
        compute_identity=compute_identity,
        scenes=tuple(Scene(names[image], box) for image, box in zip(images, boxes, strict=True)),
        unread_parts=tuple(f"{part} in {names[image]}" for image in images for part in image.slide.unread_parts),
        unread_area_px=sum(slide.unread_area_px for slide in slides),
    )


def _pack_rows(sizes: list[tuple[int, int]]) -> list[Box]:
    """Place rectangles of `sizes` left to right, in rows that make the canvas roughly square.

    Stored annotations depend on these positions.
    """
    pitches = [tuple(_round_up(side + SCENE_GAP_PX, CANVAS_TILE_PX) for side in size) for size in sizes]
    row_width = math.sqrt(sum(width * height for width, height in pitches))
    boxes, x, y, row_height = [], 0, 0, 0
    for (width, height), (pitch_x, pitch_y) in zip(sizes, pitches, strict=True):
        if x >= row_width:
            x, y, row_height = 0, y + row_height, 0
        boxes.append(Box(x, y, x + width, y + height))
        x, row_height = x + pitch_x, max(row_height, pitch_y)
    return boxes


def _round_up(value: float, step: int) -> int:
    return math.ceil(value / step) * step
