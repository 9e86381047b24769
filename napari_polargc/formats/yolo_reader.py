"""Reading YOLO datasets: Ultralytics' `data.yaml`, or Darknet's `.names` with label files beside the images."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from itertools import chain
from pathlib import Path, PureWindowsPath
from typing import Any

import yaml

from napari_polargc.annotations import Annotation
from napari_polargc.datasets.annotated_image import AnnotatedImage
from napari_polargc.datasets.dataset import Dataset
from napari_polargc.errors import LabelError
from napari_polargc.formats.csv_reader import normalize_text
from napari_polargc.formats.file_io import check_label_count, compute_bounding_box, read_text, wrap_parse_errors
from napari_polargc.formats.image_names import find_image, get_slide_name
from napari_polargc.formats.splits import STANDARD_SPLITS, normalize_split
from napari_polargc.geometry import Box
from napari_polargc.slides import IMAGE_SUFFIXES, TIFF_SUFFIXES

MAX_YAML_LENGTH = 1_000_000
MAX_COORDINATE = 1.5
"""Coordinates are fractions of the image; a box may extend somewhat past its edge."""


def read_yolo_dataset(path: Path, mpp: float | None, split: str | None) -> Dataset:
    """Read the images of `split`, or of all splits. `mpp` (µm/px) overrides the file's values."""
    dataset = Dataset()
    with wrap_parse_errors(path, "YOLO"):
        settings = _read_settings(path)
        class_names = _parse_class_names(settings["names"])
        for image_path in _select_annotated_images(_find_images(path, settings, split, dataset), dataset):
            slide_name = get_slide_name(image_path.name)
            image = AnnotatedImage.from_exhaustive_annotations(
                image_path,
                slide_name,
                mpp or (settings.get("mpp") or {}).get(slide_name),
                [],
                class_names=list(class_names.values()),
                categories=tuple(map(normalize_text, settings.get("reviewed_categories", ()))),
            )
            annotations = _read_label_file(_get_label_path(image_path), class_names, image.bounds)
            dataset.images.append(replace(image, ground_truth=[*annotations, *image.ground_truth]))
    if not dataset.images:
        raise LabelError(f"{path}: no image with a label file was found. Check its path, train and val keys.")
    return dataset


def _read_settings(path: Path) -> Any:
    text = read_text(path)
    if len(text) > MAX_YAML_LENGTH:
        raise LabelError(f"{path}: the file exceeds the limit of {MAX_YAML_LENGTH:,} characters. Split the dataset.")
    if path.suffix.lower() == ".names":
        return {"names": text.strip().splitlines()}
    try:
        return yaml.safe_load(text) or {}
    except yaml.YAMLError as error:
        raise LabelError(f"{path}: not valid YAML ({' '.join(str(error).split())}). Correct it.") from error


def _parse_class_names(names: Any) -> dict[int, str]:
    names_by_index = names if isinstance(names, dict) else dict(enumerate(names))
    if isinstance(names, str) or not all(isinstance(name, str | int | float) for name in names_by_index.values()):
        raise ValueError("names must be a list of class names")
    return {int(index): normalize_text(str(name)) for index, name in names_by_index.items()}


def _find_images(path: Path, settings: Any, split: str | None, dataset: Dataset) -> list[Path]:
    """Return the images that the split keys list. Listed locations that do not exist go to `dataset.skip_reasons`."""
    names_by_split = {
        normalize_split(key): value if isinstance(value, list) else [value]
        for key, value in settings.items()
        if value and isinstance(key, str) and normalize_split(key) in STANDARD_SPLITS
    }
    if not names_by_split:
        images = _list_images(path.parent, path)
        return [image for image in images if not split or _is_in_split(image.relative_to(path.parent), split)]
    if split and normalize_split(split) not in names_by_split:
        raise LabelError(f"{path}: it has no split {split!r}. Use one of: {', '.join(names_by_split)}.")
    names = names_by_split[normalize_split(split)] if split else chain(*names_by_split.values())
    locations = {name: _resolve_location(name, settings.get("path") or "", path.parent) for name in names}
    if not split and not any(locations.values()):
        return _list_images(path.parent / "images", path)
    dataset.skip_reasons += [f"{path}: {name} does not exist." for name, location in locations.items() if not location]
    images = [image for location in filter(None, locations.values()) for image in _list_images(location, path)]
    return list(dict.fromkeys(images))


def _is_in_split(relative_path: Path, split: str) -> bool:
    return normalize_split(split) in map(normalize_split, relative_path.parts)


def _resolve_location(name: str, root: str, yaml_directory: Path) -> Path | None:
    """Find `name` under `root`, the `path` key; or beside the file, because `root` is often on another computer."""
    name, root = PureWindowsPath(name).as_posix(), PureWindowsPath(root).as_posix()
    directories = [yaml_directory / root, yaml_directory] + [Path(root)] * (root != ".")
    # Roboflow writes `../train/images` for a directory beside the file, and Ultralytics accepts that.
    candidates = [directory / variant for directory in directories for variant in (name, name.removeprefix("../"))]
    return next((candidate for candidate in candidates if candidate.exists()), None)


def _list_images(location: Path, path: Path) -> list[Path]:
    if location.is_file():
        names = filter(None, map(str.strip, read_text(location).splitlines()))
        return [find_image(name, [location.parent, path.parent], location) for name in names]
    return [
        file
        for file in sorted(location.rglob("*"))
        if file.suffix.lower() in IMAGE_SUFFIXES | TIFF_SUFFIXES and not file.name.startswith(".")
    ]


def _select_annotated_images(image_paths: list[Path], dataset: Dataset) -> list[Path]:
    """An image without a label file is background, unless no image of its directory has one."""
    images_by_directory = defaultdict(list)
    for image_path in image_paths:
        images_by_directory[image_path.parent].append(image_path)
    selected = []
    for directory, images in images_by_directory.items():
        if any(_get_label_path(image).is_file() for image in images):
            selected += images
        else:
            dataset.skip_reasons.append(f"{directory}: none of its {len(images)} images has a label file.")
    return selected


def _get_label_path(image_path: Path) -> Path:
    """Return the file under `labels` that mirrors the last `images` directory, or else the one beside the image."""
    adjacent_path = image_path.absolute().with_suffix(".txt")
    for parent in adjacent_path.parents:
        if parent.name == "images":
            mirrored_path = parent.with_name("labels") / adjacent_path.relative_to(parent)
            return mirrored_path if mirrored_path.is_file() else adjacent_path
    return adjacent_path


def _read_label_file(path: Path, class_names: Mapping[int, str], extent: Box) -> list[Annotation]:
    annotations: list[Annotation] = []
    for line_number, line in enumerate(read_text(path).splitlines() if path.is_file() else [], 1):
        if line.strip():
            try:
                annotations.append(_parse_line(line, class_names, extent))
            except ValueError as error:
                raise LabelError(f"{path}, line {line_number}: {error}. Correct it.") from error
            check_label_count(path, len(annotations))
    return annotations


def _parse_line(line: str, class_names: Mapping[int, str], extent: Box) -> Annotation:
    class_index, *values = (float(value.replace(",", ".")) for value in line.split())
    if not class_index.is_integer() or int(class_index) not in class_names:
        raise ValueError(f"class {class_index:g} is not one of the {len(class_names)} names")
    if len(values) == 4:
        x, y, width, height = values
        values = [x - width / 2, y - height / 2, x + width / 2, y + height / 2]
    elif len(values) % 2 or len(values) < 6:
        raise ValueError("expected a class followed by x, y, width, height, or by a polygon")
    box = compute_bounding_box(zip(values[::2], values[1::2], strict=True))
    if max(box) > MAX_COORDINATE:
        raise ValueError(f"coordinates must be fractions of the image, got {max(box):g}")
    return Annotation(box.scale_by(extent.width, extent.height), "accepted", class_names[int(class_index)])
