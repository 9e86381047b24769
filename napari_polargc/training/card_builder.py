"""The card of a newly trained model. It names no slide and no path."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

from napari_polargc.datasets.dataset import Dataset
from napari_polargc.errors import TrainingError
from napari_polargc.geometry import Pixels
from napari_polargc.inference.stain import compute_stain_reference
from napari_polargc.model_card import ModelCard, StainReference, format_validation_error
from napari_polargc.model_registry import Model
from napari_polargc.tasks import GRADES, Task
from napari_polargc.training.labels import get_slide_key
from napari_polargc.training.recipe import Recipe
from napari_polargc.training.results import Comparison

INHERITED_LIMIT_PREFIX = "Before retraining: "
UNTESTED_TEXT = "Not tested: no slide was held out."


def build_card(recipe: Recipe, task: Task, labels: Collection[str], base_card: ModelCard | None) -> ModelCard:
    """Return the networks and classes to train: `base_card`'s, else the recipe's with the classes among `labels`."""
    classes = GRADES if task.is_graded else tuple(sorted(set(labels)))
    card = base_card or ModelCard(name="", task=task.name, classes=classes)
    stored = card.to_dict() | recipe.card
    if not base_card or "classes" in recipe.card:
        categories = {name: task.get_class_category(name) or task.default_category for name in stored["classes"]}
        stored["class_categories"] = categories | recipe.card.get("class_categories", {})
    try:
        card = ModelCard.from_dict(stored)
    except ValueError as error:
        raise TrainingError(
            f"The recipe's card is not valid ({format_validation_error(error)}). Correct it."
        ) from error
    if card.is_graded and card.classes != GRADES:
        raise TrainingError(f"A grading model has the classes {', '.join(GRADES)}, got {', '.join(card.classes)}.")
    return card


def describe_card(
    card: ModelCard,
    recipe: Recipe,
    dataset: Dataset,
    base_model: Model | None,
    comparison: Comparison | None,
    limits: Sequence[str],
) -> ModelCard:
    """Return `card` with texts that describe this run. Those that the recipe gives take precedence."""
    slide_count = len(set(map(get_slide_key, dataset.images)))
    source_counts = {"slide": slide_count, "crop": len(dataset.crops)}
    sources = " and ".join(_format_count(count, noun) for noun, count in source_counts.items() if count)
    data = f"{len(dataset.labels)} accepted cells, from {sources}"
    origin = f"Retrained from {base_model.card.name}" if base_model else "Trained"
    if card.is_graded:
        scope = "Its score is no diagnosis."
    else:
        names = [name for name in card.classes if card.get_class_category(name) in card.category_names]
        scope = f"It looks only for {', '.join(names)}. An empty list is no negative result."
    fingerprints = {image.fingerprint for image in dataset.images if image.fingerprint}
    fields = {
        "notice": f"{origin} on {data}. {scope}",
        "data": f"{base_model.card.name} ({base_model.hash}), retrained on {data}." if base_model else f"{data}.",
        "measured_on": comparison.format_outcome(_format_count(len(comparison.slide_names), "held-out slide"))
        if comparison
        else UNTESTED_TEXT,
        "metrics": {"comparison": comparison.to_anonymous_dict()} if comparison else {},
        "limits": (*limits, *_get_inherited_limits(base_model.card.limits if base_model else ())),
        "training_fingerprints": tuple(sorted(fingerprints.union(card.training_fingerprints))),
    }
    stored_keys = {name: field.alias or name for name, field in ModelCard.model_fields.items()}
    return card.copy_with(**{name: value for name, value in fields.items() if stored_keys[name] not in recipe.card})


def _format_count(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _get_inherited_limits(limits: Iterable[str]) -> list[str]:
    return [INHERITED_LIMIT_PREFIX + limit.removeprefix(INHERITED_LIMIT_PREFIX) for limit in limits]


def extend_stain_reference(reference: StainReference | None, images: Iterable[Pixels]) -> StainReference | None:
    """Return the colors of `reference` and of the training `images`."""
    addition = compute_stain_reference(images)
    if not (reference and addition):
        return reference or addition
    bits = int(reference.color_bins, 16) | int(addition.color_bins, 16)
    return StainReference(color_bins=f"{bits:0{len(addition.color_bins)}x}")
