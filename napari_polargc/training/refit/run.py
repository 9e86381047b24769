"""Refitting the heads of a model: from annotations to a model directory."""

from __future__ import annotations

from collections.abc import Collection, Generator
from dataclasses import dataclass
from pathlib import Path

from napari_polargc.datasets.dataset import Dataset
from napari_polargc.errors import TrainingError
from napari_polargc.inference.backends import load_sessions
from napari_polargc.model_registry import Model
from napari_polargc.training.label_space import LabelSpace
from napari_polargc.training.labels import get_negative_categories
from napari_polargc.training.progress import TrainingProgress
from napari_polargc.training.proposals import ProposalSurvey
from napari_polargc.training.refit.class_selection import select_classes
from napari_polargc.training.refit.features import (
    MAX_EXAMPLES_PER_VERDICT,
    collect_features,
    compute_view_count,
    create_crop_examples,
    create_slide_examples,
    subsample_examples,
)
from napari_polargc.training.refit.head_writer import write_corrected_stage
from napari_polargc.training.refit.problem import MIN_ADJUSTMENT_COUNT
from napari_polargc.training.slide_sampler import SlideSampler


@dataclass(frozen=True)
class RefitOutput:
    model: Model
    """Its card is the base model's with the new classes, and is not yet saved."""
    class_notes: list[str]
    fit_notes: list[str]


@dataclass(frozen=True)
class HeadRefit:
    base_model: Model
    base: LabelSpace
    dataset: Dataset
    sampler: SlideSampler
    survey: ProposalSurvey

    def write_model(
        self, candidates: list[str], required_names: Collection[str], directory: Path
    ) -> Generator[TrainingProgress, None, RefitOutput]:
        """Write the networks into `directory`. See `class_selection` for `candidates` and `required_names`."""
        sampler, notes = self.sampler, []
        rejections = [(index, sampler.create_rejection(index, cell.box)) for index, cell in self.survey.unannotated]
        cells = sampler.positives + sampler.negatives + [(index, cell) for index, cell in rejections if cell]
        all_examples = create_slide_examples(sampler, cells)
        all_examples += create_crop_examples(self.dataset, get_negative_categories(self.dataset, self.base.task))
        if not (examples := subsample_examples(all_examples)):
            raise TrainingError(
                f"No label is about a class of {self.base.card.name}, or about a class that it can learn."
            )
        if len(examples) < len(all_examples):
            notes.append(f"The heads were fitted on a random {MAX_EXAMPLES_PER_VERDICT} cells of each verdict at most.")
        references = create_slide_examples(sampler, self.survey.unannotated)
        sessions, view_count = load_sessions(self.base_model, "cpu"), compute_view_count(len(examples))
        features = yield from collect_features(self.base_model.card, sessions, examples, references, view_count)
        yield TrainingProgress("Cross-validating the heads")
        annotations = [example.annotation for example in examples]
        selection = select_classes(self.base, candidates, required_names, annotations, features)
        model, corrections = Model(directory, selection.card), selection.problem.fit_corrections(selection.scale)
        for name in model.card.file_stems:
            if name in corrections:
                write_corrected_stage(self.base_model, model, name, corrections[name])
            else:
                self.base_model.copy_network(name, model)
        notes.append(_describe_adjustment(selection.problem.adjustable_categories, selection.scale))
        return RefitOutput(model, selection.notes, notes)


def _describe_adjustment(categories: list[str], scale: float) -> str:
    if not categories:
        return f"No existing list was refitted: each needs {MIN_ADJUSTMENT_COUNT} accepted and as many rejected cells."
    if not scale:
        return (
            f"Cross-validation shows no gain from refitting {', '.join(categories)}, so no existing list was refitted."
        )
    return f"Of the existing lists, these were refitted: {', '.join(categories)}."
