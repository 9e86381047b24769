"""Writing COCO and YOLO training sets from the consensus of cases."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from napari_polargc.annotations import Annotation
from napari_polargc.datasets.annotated_image import AnnotatedImage
from napari_polargc.errors import LabelError
from napari_polargc.formats.cases import CaseSnapshot, get_file_stems
from napari_polargc.formats.tiles import Tile, write_tiles
from napari_polargc.tasks import Task

VALIDATION_PERIOD = 5
"""The second of every five slides is in YOLO's `val` split."""


@dataclass(frozen=True)
class _Source:
    """One task's ground truth on one slide, in which every negative applies to all of `categories`."""

    image: AnnotatedImage
    stem: str
    categories: tuple[str, ...]


def write_coco(cases: Sequence[CaseSnapshot], output_directory: Path) -> int:
    """Write `annotations.json` and `images/`, and return the number of accepted and rejected boxes.

    Rejections are under a key of their own, so other trainers see them as background.
    """
    sources = _select_sources(cases)
    category_ids = {name: index for index, name in enumerate(_get_class_names(sources), 1)}
    images: list[dict[str, Any]] = []
    accepted: list[dict[str, Any]] = []
    rejected: list[dict[str, Any]] = []
    for source in sources:
        for tile in write_tiles(source.image, source.stem, output_directory / "images"):
            images.append({"id": len(images) + 1, **_describe_tile(tile, source)})
            for cell in tile.annotations:
                box = cell.box
                bbox = [round(value, 2) for value in (box.x0, box.y0, box.width, box.height)]
                entry = {"image_id": len(images), "bbox": bbox, "area": round(box.area, 2), "iscrowd": 0}
                if cell.verdict == "accepted":
                    accepted.append({"id": len(accepted) + 1, **entry, "category_id": category_ids[cell.label]})
                else:
                    rejected.append({"id": len(rejected) + 1, **entry, "categories": cell.categories})
    document = {
        "info": {"description": "Reviewed in napari-polargc"},
        "images": images,
        "annotations": accepted,
        "rejected": rejected,
        "categories": [{"id": index, "name": name} for name, index in category_ids.items()],
    }
    (output_directory / "annotations.json").write_text(json.dumps(document), encoding="utf-8")
    return len(accepted) + len(rejected)


def _describe_tile(tile: Tile, source: _Source) -> dict[str, Any]:
    image, window = source.image, tile.window
    return {
        "file_name": f"images/{tile.path.name}",
        "width": window.width,
        "height": window.height,
        "slide": image.name,
        "case": image.fingerprint,
        "x": window.x0,
        "y": window.y0,
        "mpp": image.mpp_xy and image.mpp_xy[0],
        "task": image.task,
        "reviewed_categories": source.categories,
    }


def write_yolo(cases: Sequence[CaseSnapshot], output_directory: Path) -> int:
    """Write `data.yaml`, `images/` and `labels/`, and return the number of label lines. No slide is in two splits."""
    sources, line_count = _select_sources(cases), 0
    class_indices = {name: index for index, name in enumerate(_get_class_names(sources))}
    fingerprints = dict.fromkeys(source.image.fingerprint for source in sources)
    splits = {key: "val" if index % VALIDATION_PERIOD == 1 else "train" for index, key in enumerate(fingerprints)}
    for source in sources:
        split = splits[source.image.fingerprint]
        (label_directory := output_directory / "labels" / split).mkdir(parents=True, exist_ok=True)
        for tile in write_tiles(source.image, source.stem, output_directory / "images" / split):
            cells = [cell for cell in tile.annotations if cell.verdict == "accepted"]
            text = "".join(_format_yolo_line(class_indices[cell.label], cell, tile) for cell in cells)
            (label_directory / f"{tile.path.stem}.txt").write_text(text, encoding="utf-8")
            line_count += len(cells)
    settings = {
        "train": "images/train",
        # One slide leaves nothing to validate on, but YOLO trainers require the key.
        "val": "images/val" if len(splits) > 1 else "images/train",
        "names": dict(enumerate(class_indices)),
        "mpp": {source.stem: source.image.mpp_xy and source.image.mpp_xy[0] for source in sources},
        "reviewed_categories": list(dict.fromkeys(name for source in sources for name in source.categories)),
    }
    text = yaml.safe_dump(settings, allow_unicode=True, sort_keys=False)
    (output_directory / "data.yaml").write_text(text, encoding="utf-8")
    return line_count


def _format_yolo_line(class_index: int, cell: Annotation, tile: Tile) -> str:
    box = cell.box.scale_by(1 / tile.window.width, 1 / tile.window.height)
    return " ".join([str(class_index), *(f"{value:.6f}" for value in (*box.center, box.width, box.height))]) + "\n"


def select_category(case: CaseSnapshot, category: str) -> CaseSnapshot:
    """Return `case` with the ground truth of `category` alone, and without the tasks that lack that category."""
    images = []
    for image in case.images:
        if category in (task := case.tasks[image.task]).category_names:
            selected = image.select_category(task, category)
            ground_truth = [
                replace(annotation, categories=(category,)) if annotation.categories else annotation
                for annotation in selected.ground_truth
            ]
            images.append(replace(selected, ground_truth=ground_truth))
    return replace(case, images=images)


def describe_masked_negatives(cases: Sequence[CaseSnapshot]) -> str:
    """Return a message on the rejections and regions that a training set of `cases` lacks; empty if there are none."""
    sources = _select_sources(cases)
    masked_count = _count_negatives(image for case in cases for image in case.images)
    masked_count -= _count_negatives(source.image for source in sources)
    category_names = ", ".join(dict.fromkeys(name for source in sources for name in source.categories))
    message = (
        f"{masked_count} rejections or reviewed regions are left out, because they do not apply to all exported "
        f"categories ({category_names}). Export one category at a time to include them."
    )
    return message if masked_count else ""


def _count_negatives(images: Iterable[AnnotatedImage]) -> int:
    return sum(len(image.filter_by_verdict("rejected", "region")) for image in images)


def _select_sources(cases: Sequence[CaseSnapshot]) -> list[_Source]:
    """Other trainers take visible pixels as background for every class, so negatives of fewer categories are masked."""
    categories_by_task, sources = _find_exported_categories(cases), []
    for case, stem in zip(cases, get_file_stems(cases), strict=True):
        for image in case.images:
            categories = categories_by_task[image.task]
            masked = _mask_partial_negatives(image, case.tasks[image.task], categories)
            if masked.filter_by_verdict("accepted", "rejected", "region"):
                sources.append(_Source(masked, f"{stem}-{image.task}" if len(case.images) > 1 else stem, categories))
    if not sources:
        raise LabelError("There is nothing to train on yet. Judge some cells first.")
    return sources


def _find_exported_categories(cases: Sequence[CaseSnapshot]) -> dict[str, tuple[str, ...]]:
    """Return, by task, the categories of the accepted classes; without any, the first one that has negatives."""
    positives: dict[str, dict[str | None, None]] = defaultdict(dict)
    negatives: dict[str, dict[str, None]] = defaultdict(dict)
    for case in cases:
        for image in case.images:
            task = case.tasks[image.task]
            labels = sorted({cell.label for cell in image.filter_by_verdict("accepted")})
            positives[task.name] |= dict.fromkeys(map(task.get_class_category, labels))
            negatives[task.name] |= {name: None for each in image.ground_truth for name in each.categories}
    return {name: tuple(filter(None, positives[name])) or tuple(negatives[name])[:1] for name in positives}


def _mask_partial_negatives(image: AnnotatedImage, task: Task, categories: Sequence[str]) -> AnnotatedImage:
    ground_truth = []
    for annotation in image.ground_truth:
        is_negative = annotation.verdict in ("rejected", "region")
        if not is_negative or all(task.get_target(annotation, category) is False for category in categories):
            ground_truth.append(annotation)
        elif annotation.verdict == "rejected":
            ground_truth.append(replace(annotation, verdict="unsure"))
    return replace(image, ground_truth=ground_truth)


def _get_class_names(sources: Sequence[_Source]) -> list[str]:
    return sorted({cell.label for source in sources for cell in source.image.filter_by_verdict("accepted")})
