"""Which new classes a model may predict: only those that cross-validation shows to be learned."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from scipy.stats import mannwhitneyu, norm

from napari_polargc.annotations import Annotation
from napari_polargc.geometry import Array
from napari_polargc.model_card import ModelCard, StageName
from napari_polargc.tasks import Task, get_task
from napari_polargc.training.label_space import LabelSpace
from napari_polargc.training.refit.features import StageFeatures
from napari_polargc.training.refit.problem import RefitProblem

MIN_EXAMPLE_COUNT = 15
"""A new class needs this many cells for it and this many against it."""
MIN_AUC_LOWER_BOUND = 0.75
CONFIDENCE = 0.95
NEW_CATEGORY_THRESHOLD = 0.15
"""The refiner's score from which a cell of a new category is rescored."""


@dataclass(frozen=True)
class ClassSelection:
    problem: RefitProblem
    scale: float
    notes: list[str]

    @property
    def card(self) -> ModelCard:
        """The card of the refitted model."""
        refitted_categories = self.problem.adjustable_categories if self.scale else ()
        return _enable_rescoring(self.problem.label_space.card, refitted_categories)


def find_candidate_classes(
    labels: Sequence[str], base: LabelSpace, required_names: Collection[str]
) -> tuple[list[str], list[str]]:
    """Return the classes among `labels` that `base` lacks and that may be learned, and a note on each of the others.

    `required_names` need only one example.
    """
    counts = Counter(label for label in labels if base.find_label(label) is None)
    # The class that stands for a whole category adds nothing to a model that has classes of that category.
    names = [name for name in sorted(counts) if name not in base.card.scored_category_names]
    candidates, notes = [], []
    for name in names:
        if base.task.is_graded or not _can_add_category(base.card, base.task.get_class_category(name)):
            notes.append(f"{name} is not predicted: the model {base.card.name} cannot learn such a class.")
        elif counts[name] < MIN_EXAMPLE_COUNT and name not in required_names:
            notes.append(f"{name} is not predicted yet: judge {MIN_EXAMPLE_COUNT - counts[name]} more cells as {name}.")
        else:
            candidates.append(name)
    return _drop_incomplete_subclasses(candidates, base.card, notes), notes


def _can_add_category(card: ModelCard, category: str | None) -> bool:
    """A rescorer with one logit for all classes would reject the cells of any further category."""
    return category in card.scored_category_names or not card.rescorer or card.rescorer.pooling == "center"


def _get_subclasses(card: ModelCard) -> dict[str, list[str]]:
    """Return the built-in parts of each class of `card` that stands for a whole category."""
    task = get_task(card.task)
    parts = {name: [part.name for part in task.get_classes(name) if part.name != name] for name in card.classes}
    return {name: names for name, names in parts.items() if names}


def _drop_incomplete_subclasses(names: list[str], card: ModelCard, notes: list[str]) -> list[str]:
    """A model that knew only nGEC would call every AGC normal, so a class is split into all its parts or not at all."""
    for parent, parts in _get_subclasses(card).items():
        if set(parts) & set(names) and not set(parts) <= set(names):
            notes.append(f"{' and '.join(parts)} are predicted only once all are learned; until then, {parent}.")
            names = [name for name in names if name not in parts]
    return names


def add_classes(card: ModelCard, task: Task, names: Sequence[str]) -> ModelCard:
    """Return `card` with the classes `names`, and without any class that they subdivide."""
    parents = [parent for parent, parts in _get_subclasses(card).items() if set(parts) <= set(names)]
    classes = (*(name for name in card.classes if name not in parents), *names)
    categories = {name: task.get_class_category(name) or task.default_category for name in names}
    old_categories = {name: category for name, category in card.class_categories.items() if name in classes}
    listed = tuple(dict.fromkeys([*card.categories, *categories.values()])) if card.categories else ()
    if rescorer := card.rescorer:
        new_categories = [name for name in categories.values() if name not in card.scored_category_names]
        thresholds = dict.fromkeys(new_categories, NEW_CATEGORY_THRESHOLD) | rescorer.score_thresholds
        rescorer = rescorer.copy_with(score_thresholds=thresholds)
    card = card.copy_with(
        classes=classes, class_categories=old_categories | categories, categories=listed, rescorer=rescorer
    )
    return _enable_rescoring(card, categories.values())


def _enable_rescoring(card: ModelCard, categories: Collection[str]) -> ModelCard:
    """Return `card` with none of `categories` skipped by the rescorer, whose refitted head would otherwise not run."""
    if not card.rescorer:
        return card
    skipped_categories = tuple(name for name in card.rescorer.skipped_categories if name not in categories)
    return card.copy_with(rescorer=card.rescorer.copy_with(skipped_categories=skipped_categories))


def select_classes(
    base: LabelSpace,
    candidates: list[str],
    required_names: Collection[str],
    annotations: Sequence[Annotation],
    features: Mapping[StageName, StageFeatures],
) -> ClassSelection:
    """Cross-validate with the `candidates`, and again without those that fail. `required_names` are never dropped."""
    notes: list[str] = []
    while True:
        label_space = LabelSpace(base.task, add_classes(base.card, base.task, candidates))
        problem = RefitProblem(base.card, label_space, annotations, features)
        scale, log_probabilities = problem.select_scale()
        tests = {name: _test_class(*problem.get_class_scores(name, log_probabilities)) for name in candidates}
        failures = {name: reason for name, (_, reason) in tests.items() if reason}
        if not (dropped := [name for name in failures if name not in required_names]):
            break
        notes += [f"{name} is not predicted yet: {failures[name]}." for name in dropped]
        candidates = _drop_incomplete_subclasses([n for n in candidates if n not in dropped], base.card, notes)
    aucs = {name: auc for name, (auc, reason) in tests.items() if not reason}
    notes += [f"{name} is predicted: its cross-validated AUC is {auc:.2f}." for name, auc in aucs.items()]
    notes += [f"{name} is predicted because it was mapped explicitly, but {text}." for name, text in failures.items()]
    return ClassSelection(problem, scale, notes)


def _test_class(positive_scores: Array, negative_scores: Array) -> tuple[float, str]:
    """Return the AUC, and why the class is not learned; empty if it is."""
    positive_count, negative_count = len(positive_scores), len(negative_scores)
    if min(positive_count, negative_count) < MIN_EXAMPLE_COUNT:
        return math.nan, (
            f"{positive_count} cells are of it and {negative_count} are known not to be; it needs {MIN_EXAMPLE_COUNT} "
            "of each, and a rejection in another list counts for neither"
        )
    auc = float(mannwhitneyu(positive_scores, negative_scores).statistic) / (positive_count * negative_count)
    # The variance of Hanley and McNeil (1982).
    variance = (
        auc * (1 - auc)
        + (positive_count - 1) * (auc / (2 - auc) - auc**2)
        + (negative_count - 1) * (2 * auc**2 / (1 + auc) - auc**2)
    ) / (positive_count * negative_count)
    if auc - norm.ppf(CONFIDENCE) * math.sqrt(max(variance, 0)) >= MIN_AUC_LOWER_BOUND:
        return auc, ""
    return auc, f"its cross-validated AUC of {auc:.2f} is not clearly above {MIN_AUC_LOWER_BOUND}; judge more cells"
