"""A training run: from a dataset to a model directory. Only fine-tuning imports torch."""

from __future__ import annotations

import shutil
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from napari_polargc.datasets.annotated_image import AnnotatedImage
from napari_polargc.datasets.dataset import Dataset
from napari_polargc.errors import TrainingError
from napari_polargc.evaluation.predictions import ImagePredictions, predict_images
from napari_polargc.evaluation.results import ANY_CLASS
from napari_polargc.model_card import ModelCard
from napari_polargc.model_registry import Model, load_model
from napari_polargc.tasks import Task
from napari_polargc.training import labels
from napari_polargc.training.card_builder import build_card, describe_card, extend_stain_reference
from napari_polargc.training.comparison import compare_predictions
from napari_polargc.training.label_space import LabelSpace
from napari_polargc.training.progress import TrainingProgress
from napari_polargc.training.proposals import survey_proposals
from napari_polargc.training.refit.class_selection import add_classes, find_candidate_classes
from napari_polargc.training.refit.run import HeadRefit
from napari_polargc.training.requests import TrainingRequest, can_refit_heads
from napari_polargc.training.results import TrainingResult
from napari_polargc.training.slide_sampler import SlideSampler
from napari_polargc.training.staging import prepare_staging_directory, publish_model
from napari_polargc.training.training_data import TrainingData
from napari_polargc.workspace import check_output_path

STAIN_PATCH_COUNT, STAIN_PATCH_PX = 32, 256
REFIT_DIRECTORY_NAME = ".refit"


def run_training(
    request: TrainingRequest, dataset: Dataset, held_out_images: Sequence[AnnotatedImage] = ()
) -> Iterator[TrainingProgress]:
    """Train on `dataset` without the slides of `held_out_images`. The last update has the `result`.

    Fine-tuning resumes from the checkpoints of an earlier run with the same recipe and labels.
    """
    recipe, output_directory = request.recipe, request.output_directory.absolute()
    check_output_path(output_directory, TrainingError)
    base_model = _load_base_model(request)
    held_out_keys = list(map(labels.get_slide_key, held_out_images))
    dataset, _ = labels.split_by_slide(dataset, held_out_keys)
    dataset = replace(dataset, images=[*dataset.images, *held_out_images])
    task = labels.select_task(dataset, recipe, base_model.card if base_model else None)
    dataset = labels.resolve_labels(dataset, recipe, task)
    if request.hold_out and not held_out_keys:
        held_out_keys = labels.choose_held_out_keys(
            dataset, task, base_model.card.training_fingerprints if base_model else ()
        )
    run = TrainingRun(request, task, base_model, *labels.split_by_slide(dataset, held_out_keys))
    yield from run.add_notes([f"Left out: {reason}" for reason in dataset.skip_reasons])
    labels.check_label_counts(run.dataset, task)
    try:
        yield from run.create_model(output_directory)
    except OSError as error:
        raise TrainingError(
            f"{output_directory}: cannot be written ({error.strerror}). Free some space, or choose another directory."
        ) from error


def _load_base_model(request: TrainingRequest) -> Model | None:
    model = load_model(request.recipe.base_model) if request.recipe.base_model else None
    if model and (model.refiner_model or model.card.detector.architecture == "authors"):
        raise TrainingError(f"{model.card.name}: imported and paired models cannot be retrained. Choose another model.")
    if request.heads_only and not (model and can_refit_heads(model.card)):
        raise TrainingError("Quick retraining needs a base model with a refiner. Fine-tune instead, without --quick.")
    if request.heads_only and request.recipe.feature_extractor:
        raise TrainingError("Quick retraining keeps the feature extractor. Pass --feature-extractor without --quick.")
    return model


@dataclass
class TrainingRun:
    request: TrainingRequest
    task: Task
    base_model: Model | None
    dataset: Dataset
    held_out_images: list[AnnotatedImage]
    notes: list[str] = field(default_factory=list)
    limits: list[str] = field(default_factory=list)
    """The notes that describe the new model, for its card."""
    misses_proposals: bool = False

    def add_notes(self, notes: Sequence[str], *, is_limit: bool = False) -> Iterator[TrainingProgress]:
        self.notes += notes
        self.limits += notes if is_limit else ()
        yield from (TrainingProgress(note, is_note=True) for note in notes)

    def create_model(self, output_directory: Path) -> Iterator[TrainingProgress]:
        recipe, base_model, comparison = self.request.recipe, self.base_model, None
        directory = prepare_staging_directory(output_directory, self.request, self.dataset, base_model)
        if self.request.heads_only:
            model, _ = yield from self._adapt_heads(directory)
        else:
            model = yield from self._fine_tune(directory)
        assert model
        card = model.card.copy_with(name=output_directory.name)
        if self.held_out_images:
            predictions = yield from self._predict(model, "new")
            if base_model:
                old_predictions = yield from self._predict(base_model, "old")
                comparison = compare_predictions(self.task, [base_model.card, card], old_predictions, predictions)
        card = describe_card(card, recipe, self.dataset, base_model, comparison, self.limits)
        if self.held_out_images and not base_model:
            card = _add_detection_metrics(card, predictions)
            yield from self.add_notes([f"Held out: {_join_names(self.held_out_images)}. {card.measured_on}"])
        publish_model(Model(directory, card), None if self.request.heads_only else recipe, output_directory)
        needs_fine_tuning = self.misses_proposals and self.request.heads_only
        result = TrainingResult(output_directory, card.classes, comparison, tuple(self.notes), needs_fine_tuning)
        warning = "" if self.held_out_images else " No slide was held out, so it is untested."
        yield TrainingProgress(f"Saved {output_directory}.{warning}", result=result)

    def _adapt_heads(self, directory: Path) -> Generator[TrainingProgress, None, tuple[Model | None, ModelCard]]:
        """Return the model with refitted heads, or `None` if fine-tuning needs none, and the card with its classes."""
        assert self.base_model
        base = LabelSpace(self.task, self.base_model.card)
        options = map(self.task.resolve_name, self.request.recipe.classes.values())
        required_names = {option.label for option in options if option}
        candidates, notes = find_candidate_classes(self.dataset.labels, base, required_names)
        yield from self.add_notes(notes, is_limit=True)
        if not can_refit_heads(base.card):
            notes = [
                f"{name} is not predicted: add it with --class." for name in candidates if name not in required_names
            ]
            yield from self.add_notes(notes, is_limit=True)
            return None, add_classes(base.card, self.task, [name for name in candidates if name in required_names])
        sampler = SlideSampler(
            self.dataset.images, LabelSpace(self.task, add_classes(base.card, self.task, candidates))
        )
        with closing(sampler.slides):
            yield TrainingProgress("Checking the detector's proposals")
            survey = survey_proposals(self.base_model, sampler)
            self.misses_proposals = bool(survey.missed_classes)
            notes = [
                f"The detector does not propose {survey.missed_counts[name]} of {survey.checked_counts[name]} cells "
                f"judged as {name}. Quick retraining cannot find such cells; fine-tuning also trains the detector."
                for name in survey.missed_classes
            ]
            yield from self.add_notes(notes if self.request.heads_only else [], is_limit=True)
            if not (self.request.heads_only or candidates):
                return None, base.card
            refit = HeadRefit(self.base_model, base, self.dataset, sampler, survey)
            output = yield from refit.write_model(candidates, required_names, directory)
        yield from self.add_notes(output.class_notes + output.fit_notes * self.request.heads_only, is_limit=True)
        return output.model, output.model.card

    def _fine_tune(self, directory: Path) -> Generator[TrainingProgress, None, Model]:
        from napari_polargc.inference.torch_backend import measure_seconds_per_tile
        from napari_polargc.training.custom_extractor import write_custom_extractor
        from napari_polargc.training.stages import train_stages

        recipe, start_model, base_card = self.request.recipe, self.base_model, None
        if self.base_model:
            shutil.rmtree(directory / REFIT_DIRECTORY_NAME, ignore_errors=True)
            (directory / REFIT_DIRECTORY_NAME).mkdir()
            refitted_model, base_card = yield from self._adapt_heads(directory / REFIT_DIRECTORY_NAME)
            start_model = refitted_model or self.base_model
        model = Model(directory, card := build_card(recipe, self.task, self.dataset.labels, base_card))
        categories = [self.task.get_class_category(label) for label in self.dataset.labels]
        if recipe.feature_extractor:
            yield TrainingProgress("Compiling the feature extractor")
            card = (model := write_custom_extractor(model, recipe.feature_extractor, categories)).card
        if unlabelled := ", ".join(name for name in card.category_names if name not in categories):
            note = f"No accepted cell is of {unlabelled}, yet training may change those lists."
            yield from self.add_notes([note], is_limit=True)
        with TrainingData(self.dataset, card, recipe, self.task) as data:
            yield from train_stages(model, start_model, recipe, data, misses_proposals=self.misses_proposals)
            if (card.stain or card.is_graded) and "stain" not in recipe.card:
                data.set_stain_strength(0)
                rng = np.random.default_rng(recipe.seed)
                patches = (data.sample_patch(rng, STAIN_PATCH_PX, card.detector.mpp) for _ in range(STAIN_PATCH_COUNT))
                card = card.copy_with(stain=extend_stain_reference(card.stain, (patch.pixels for patch in patches)))
        return Model(directory, card.copy_with(seconds_per_tile=measure_seconds_per_tile(model)))

    def _predict(self, model: Model, name: str) -> Generator[TrainingProgress, None, list[ImagePredictions]]:
        predictions: list[ImagePredictions] = []
        for image in self.held_out_images:
            yield TrainingProgress(f"Testing the {name} model", len(predictions), len(self.held_out_images))
            predictions += predict_images(model, [image])
        return predictions


def _join_names(images: Sequence[AnnotatedImage]) -> str:
    return ", ".join(dict.fromkeys(image.name for image in images))


def _add_detection_metrics(card: ModelCard, predictions: list[ImagePredictions]) -> ModelCard:
    from napari_polargc.evaluation.metrics import compute_detection_metrics  # scikit-learn is slow to import.

    metrics = compute_detection_metrics(predictions, card).to_dict()
    values = metrics["settings"]["all"][ANY_CLASS]
    text = f"AP50 is {values['ap50']:.2f} on {metrics['cells']} cells of {metrics['slides']} held-out slides."
    return card.copy_with(measured_on=text, metrics={"held_out": values})
