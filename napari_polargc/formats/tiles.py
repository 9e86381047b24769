"""Image tiles for other trainers. They cannot mask a loss, so every pixel of unknown class is blanked."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from pathlib import Path

import cv2
import numpy as np
import simplejpeg

from napari_polargc.annotations import Annotation
from napari_polargc.datasets.annotated_image import AnnotatedImage, compute_loss_mask
from napari_polargc.errors import LabelError
from napari_polargc.formats.file_io import compute_bounding_box
from napari_polargc.geometry import Box, Pixels
from napari_polargc.inference.cpu import get_core_count
from napari_polargc.slides import Slide

TILE_SIDE_PX = 1024
MAX_LABEL_SIDE_PX = 8192
JPEG_QUALITY = 95
BLANK_VALUE = 255


@dataclass(frozen=True)
class Tile:
    path: Path
    window: Box
    """In the slide's level-0 pixels."""
    annotations: list[Annotation]
    """The accepted and rejected cells, in the tile's pixels."""


def write_tiles(image: AnnotatedImage, stem: str, output_directory: Path) -> Iterator[Tile]:
    """Write `<stem>_x<left>_y<top>.jpg` at full resolution. A tile grows to contain each cell whose center is in it."""
    output_directory.mkdir(parents=True, exist_ok=True)
    cells_by_tile: dict[tuple[int, int], list[Annotation]] = defaultdict(list)
    for region in image.filter_by_verdict("region"):
        x0, y0, x1, y1 = region.box.scale_by(1 / TILE_SIDE_PX, 1 / TILE_SIDE_PX)
        cells_by_tile |= {index: [] for index in product(range(int(y0), math.ceil(y1)), range(int(x0), math.ceil(x1)))}
    for cell in image.filter_by_verdict("accepted", "rejected"):
        if cell.box.long_side > MAX_LABEL_SIDE_PX:
            raise LabelError(
                f"{image.path}: a {cell.display_label!r} label exceeds the limit of {MAX_LABEL_SIDE_PX} px a side. "
                "Remove it, or map its name to unsure."
            )
        center_x, center_y = cell.box.center
        cells_by_tile[int(center_y // TILE_SIDE_PX), int(center_x // TILE_SIDE_PX)].append(cell)
    tile_indices = sorted(cells_by_tile)
    with image.open_slide() as slide, ThreadPoolExecutor(get_core_count()) as pool:
        write_tile = partial(_write_tile, image, slide, output_directory / stem)
        yield from pool.map(write_tile, tile_indices, [cells_by_tile[index] for index in tile_indices])


def _write_tile(
    image: AnnotatedImage, slide: Slide, path_prefix: Path, tile_index: tuple[int, int], cells: list[Annotation]
) -> Tile:
    top, left = (index * TILE_SIDE_PX for index in tile_index)
    boxes = [
        Box(left, top, left + TILE_SIDE_PX, top + TILE_SIDE_PX).clip_to(slide.extent),
        *(cell.box for cell in cells),
    ]
    window = Box(*compute_bounding_box(corner for box in boxes for corner in (box[:2], box[2:])).to_pixel_bounds())
    path = path_prefix.with_name(f"{path_prefix.name}_x{left}_y{top}.jpg")
    path.write_bytes(simplejpeg.encode_jpeg(_read_known_pixels(image, slide, window, cells), quality=JPEG_QUALITY))
    return Tile(path, window, [replace(cell, box=cell.box.translate_by(-window.x0, -window.y0)) for cell in cells])


def _read_known_pixels(image: AnnotatedImage, slide: Slide, window: Box, cells: Sequence[Annotation]) -> Pixels:
    cell_ids = {cell.id for cell in cells}
    # A neighboring tile's cell has no label in this tile, so it must not appear as background.
    annotations = [
        annotation
        if annotation.id in cell_ids or annotation.verdict == "region"
        else replace(annotation, verdict="unsure")
        for annotation in image.find_intersecting(window)
    ]
    mask = compute_loss_mask(annotations, window, (int(window.width), int(window.height))).view(np.uint8)
    pixels = np.full((*mask.shape, 3), BLANK_VALUE, np.uint8)
    # Without a reviewed region only the cells are visible, and reading just their boxes avoids most of the decoding.
    has_region = any(annotation.verdict == "region" for annotation in annotations)
    for box in [window] if has_region else [cell.box for cell in cells]:
        left, top, right, bottom = box.translate_by(-window.x0, -window.y0).to_pixel_bounds()
        if (source_box := Box(left, top, right, bottom).translate_by(window.x0, window.y0)).area:
            target = np.s_[top:bottom, left:right]
            cv2.copyTo(slide.read(source_box, (right - left, bottom - top)), mask[target], pixels[target])
    return pixels
