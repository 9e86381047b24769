"""From a dataset as read to the labels of one run: its task, known names only, and the held-out slides."""

from __future__ import annotations

import zlib
from collections.abc import Collection, Sequence
from dataclasses import replace

from napari_polargc.datasets.annotated_image import AnnotatedImage
from napari_polargc.datasets.dataset import IGNORE_CLASS, Dataset
from napari_polargc.errors import TrainingError
from napari_polargc.model_card import ModelCard
from napari_polargc.storage.class_file import load_task
from napari_polargc.tasks import CellClass, Task, get_task, infer_task
from napari_polargc.training.recipe import Recipe

MIN_CELL_COUNT = 10
HELD_OUT_FRACTION = 0.25


def get_slide_key(image: AnnotatedImage) -> str:
    """Return what identifies the slide of `image`. Cases may share a file name, and a slide's tiles do."""
    return image.fingerprint or image.name


def select_task(dataset: Dataset, recipe: Recipe, base_card: ModelCard | None) -> Task:
    """Return the run's task, with the classes of the laboratory, of `base_card` and of the recipe."""
    names = [*recipe.classes.values(), *recipe.card.get("classes", ())]
    if base_card:
        task = load_task(base_card.task)
        task = task.extend_with(CellClass(name, base_card.get_class_category(name)) for name in base_card.classes)
    else:
        task = load_task(recipe.card.get("task") or (infer_task(names or dataset.labels) or get_task()).name)
        # A new model for a dataset with a vocabulary of its own has no class with which a name could be confused.
        if not names and not any(image.task for image in dataset.images) and not infer_task(dataset.labels):
            names = sorted(set(dataset.labels))
    new_names = [name for name in names if name != IGNORE_CLASS and not task.resolve_name(name)]
    return task.extend_with(CellClass(name, name if base_card else task.default_category) for name in new_names)


def resolve_labels(dataset: Dataset, recipe: Recipe, task: Task) -> Dataset:
    """Return the part of `dataset` that belongs to `task`, with a skip reason for each slide that is left out."""
    resolved = dataset.map_classes(recipe.classes).resolve_classes(task)
    images, skip_reasons = [], []
    for image in resolved.images:
        if image.filter_by_verdict("accepted", "rejected", "region"):
            images.append(image)
        else:
            skip_reasons.append(f"{image.name}: it has no accepted or rejected cell.")
    return replace(resolved, images=images, skip_reasons=resolved.skip_reasons + skip_reasons)


def get_negative_categories(dataset: Dataset, task: Task) -> tuple[str, ...]:
    """Return the categories that the negative crops and the background images of `dataset` exclude."""
    labels = {crop.label for crop in dataset.crops if crop.label} or set(dataset.labels)
    categories = set(map(task.get_class_category, labels))
    return tuple(name for name in task.category_names if name in categories) or (task.default_category,)


def check_label_counts(dataset: Dataset, task: Task) -> None:
    """Raise `TrainingError` with the missing counts if `dataset` has too few labels to train on."""
    if missing_counts := _count_missing_labels(dataset, task):
        raise TrainingError(
            f"Too few labels: {len(dataset.labels)} accepted and {_count_negatives(dataset)} rejected cells. "
            f"Training needs {MIN_CELL_COUNT} of each: judge "
            + " and ".join(f"{count} more {verdict}" for verdict, count in missing_counts.items())
            + "."
        )


def _count_negatives(dataset: Dataset) -> int:
    rejected_count = sum(len(image.filter_by_verdict("rejected")) for image in dataset.images)
    return rejected_count + sum(crop.label is None for crop in dataset.crops)


def _count_missing_labels(dataset: Dataset, task: Task) -> dict[str, int]:
    counts = {"accepted": len(dataset.labels)}
    has_background = dataset.background_images or any(image.filter_by_verdict("region") for image in dataset.images)
    if not task.is_graded and not has_background:
        counts["rejected"] = _count_negatives(dataset)
    return {verdict: MIN_CELL_COUNT - count for verdict, count in counts.items() if count < MIN_CELL_COUNT}


def choose_held_out_keys(dataset: Dataset, task: Task, trained_fingerprints: Collection[str] = ()) -> list[str]:
    """Return the keys of `HELD_OUT_FRACTION` of the slides with positives, or of one, or none, so that enough remain.

    Slides among `trained_fingerprints` are chosen last, since they cannot test the model.
    """
    keys = {get_slide_key(image) for image in dataset.images if image.filter_by_verdict("accepted")}
    ordered = sorted(keys, key=lambda key: (key in trained_fingerprints, zlib.crc32(key.encode())))
    candidates = [ordered[: max(1, round(HELD_OUT_FRACTION * len(keys)))], *([key] for key in ordered)]
    return next((c for c in candidates if not _count_missing_labels(split_by_slide(dataset, c)[0], task)), [])


def split_by_slide(dataset: Dataset, held_out_keys: Sequence[str]) -> tuple[Dataset, list[AnnotatedImage]]:
    """Return the training set, and the images of the slides with `held_out_keys`."""
    keys = set(held_out_keys)
    training_images = [image for image in dataset.images if get_slide_key(image) not in keys]
    return replace(dataset, images=training_images), [image for image in dataset.images if get_slide_key(image) in keys]
