"""Evaluates each category of a model against the annotations that apply to that category."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from napari_polargc.datasets.dataset import Dataset
from napari_polargc.detections import DEFAULT_ALPHA
from napari_polargc.errors import LabelError
from napari_polargc.evaluation.metrics import compute_detection_metrics
from napari_polargc.evaluation.predictions import ImagePredictions, get_evaluation_mask, predict_images
from napari_polargc.evaluation.results import DetectionMetrics
from napari_polargc.model_registry import Model
from napari_polargc.storage.class_file import load_task
from napari_polargc.tasks import CellClass, Task


@dataclass(frozen=True)
class EvaluationResult:
    """`metrics` has one item for each category. `training_slide_names` are the slides that the model was trained on."""

    metrics: list[DetectionMetrics]
    training_slide_names: list[str]
    warnings: list[str]

    def to_dict(self) -> dict[str, Any]:
        """Return the keys of the first category, with every category's under `categories`."""
        by_category = {metrics.category: metrics.to_dict() for metrics in self.metrics}
        return self.metrics[0].to_dict() | {"training_slides": self.training_slide_names, "categories": by_category}


def evaluate_categories(
    model: Model,
    dataset: Dataset,
    category: str | None = None,
    alpha: float = DEFAULT_ALPHA,
    device: str = "auto",
    progress: Callable[[float], object] = lambda _fraction: None,
) -> EvaluationResult:
    """Screen `dataset` once, and evaluate `category` or, by default, each category of `model` that has a target."""
    card, warnings = model.card, []
    task = load_task(card.task).extend_with(CellClass(name, card.get_class_category(name)) for name in card.classes)
    first_category = card.resolve_category(category)
    labels = sorted(set(dataset.labels))
    if labels and not task.is_graded and not any(map(task.resolve_name, labels)):
        task = task.extend_with(CellClass(label, first_category) for label in labels)
        warnings.append(
            f"No class in the data ({', '.join(labels)}) is known, so all of them count as {first_category}. "
            "Map them with --class to change that."
        )
    dataset = dataset.resolve_classes(task)
    warnings += [f"Skipped: {reason}" for reason in dataset.skip_reasons]
    target_categories = {
        task.get_class_category(target.label)
        for image in dataset.images
        for target in image.filter_by_verdict("accepted")
    }
    requested_categories = [category] if category else card.category_names
    if not (categories := [name for name in requested_categories if name in target_categories]):
        raise LabelError(
            f"The data has no ground-truth box of the category {' or '.join(requested_categories)}. "
            f"Pass reviewed slides, COCO, YOLO or the PolarNet CSV. {' '.join(warnings)}".strip()
        )
    training_slide_names = sorted(
        {image.name for image in dataset.images if image.fingerprint in card.training_fingerprints}
    )
    if training_slide_names:
        warnings.append(f"The figures are optimistic: {card.name} was trained on {', '.join(training_slide_names)}.")
    predictions = predict_images(model, dataset.images, device, progress)
    metrics = [
        compute_detection_metrics([select_category(each, task, name) for each in predictions], card, alpha, name)
        for name in categories
    ]
    return EvaluationResult(metrics, training_slide_names, warnings)


def select_category(prediction: ImagePredictions, task: Task, category: str) -> ImagePredictions:
    """Restrict the ground truth to what it states about `category`, and drop the detections that it cannot evaluate."""
    image, detections = prediction.image.select_category(task, category), prediction.detections
    return ImagePredictions(image, detections[get_evaluation_mask(detections.box_px, image)])
