"""Fitting and cross-validating the heads of all stages for one set of classes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import logsumexp

from napari_polargc.annotations import Annotation
from napari_polargc.geometry import Array
from napari_polargc.inference.rescorer import blend_probabilities
from napari_polargc.model_card import ModelCard, RefinerConfig, RescorerConfig, StageName
from napari_polargc.training.label_space import LabelSpace
from napari_polargc.training.refit.features import StageFeatures
from napari_polargc.training.refit.head import (
    MIN_PROBABILITY,
    HeadCorrection,
    HeadPrior,
    compute_partial_label_losses,
    fit_coefficients,
)

FOLD_COUNT = 5
MIN_ADJUSTMENT_COUNT = 5
"""An existing class or category changes only with this many cells for it and this many against it."""
ADJUSTMENT_SCALES = (0.0, 1.5, 4.0, 10.0)
"""The candidate prior standard deviations of the change of an existing logit."""
NEW_CLASS_SCALE, NEW_CLASS_BIAS = 10.0, -4.0
SUBCLASS_SCALE = 4.0


@dataclass(frozen=True)
class RefitProblem:
    base_card: ModelCard
    label_space: LabelSpace
    """Its card has the new classes."""
    annotations: Sequence[Annotation]
    features: Mapping[StageName, StageFeatures]

    @cached_property
    def is_possible(self) -> Array:
        """`(cells, 1 + classes)`: the outputs that each annotation does not exclude."""
        is_possible = np.ones((len(self.annotations), 1 + len(self.label_space.card.classes)), bool)
        for row, annotation in enumerate(self.annotations):
            if labels := self.label_space.get_possible_labels(annotation):
                is_possible[row] = np.isin(np.arange(is_possible.shape[1]) - 1, labels)
        return is_possible

    def get_output_mask(self, category: str) -> Array:
        return np.insert(self.label_space.card.get_class_mask(category), 0, False)

    def find_cells(self, output_mask: Array) -> tuple[Array, Array]:
        """Return which cells are certainly, and which certainly not, of one of the outputs in `output_mask`."""
        return self.is_possible[:, ~output_mask].sum(1) == 0, self.is_possible[:, output_mask].sum(1) == 0

    def is_subclass(self, class_name: str) -> bool:
        """Return whether the new class `class_name` is a part of the class that stood for its whole category."""
        card = self.label_space.card
        category = card.get_class_category(class_name)
        return category in self.base_card.classes and category not in card.classes

    @cached_property
    def adjustable_categories(self) -> list[str]:
        names = self.base_card.scored_category_names
        return [name for name in names if self._is_adjustable(self.get_output_mask(name))]

    def _is_adjustable(self, output_mask: Array) -> bool:
        return all(cells.sum() >= MIN_ADJUSTMENT_COUNT for cells in self.find_cells(output_mask))

    def _build_prior(self, probabilities: Array, is_possible: Array, scale: float) -> HeadPrior:
        """Start each new class from the old outputs that fire on its cells, and each subclass from its category."""
        card, old_classes = self.label_space.card, self.base_card.classes
        outputs, old_outputs = np.eye(1 + len(card.classes)), np.eye(1 + len(old_classes))
        mixing, bias = [old_outputs[0]], np.zeros(len(outputs))
        directions = [scale * self.get_output_mask(name) for name in self.adjustable_categories]
        for index, name in enumerate(card.classes, 1):
            category = card.get_class_category(name)
            siblings = self.get_output_mask(category)
            if name in old_classes:
                mixing.append(old_outputs[1 + old_classes.index(name)])
                if siblings.sum() > 1 and self._is_adjustable(outputs[index] > 0):
                    directions.append(scale * outputs[index])
            elif self.is_subclass(name):
                mixing.append(old_outputs[1 + old_classes.index(category)])
                bias[index] = -np.log(siblings.sum())
                directions.append(SUBCLASS_SCALE * (outputs[index] - siblings / siblings.sum()))
            else:
                examples = probabilities[is_possible[:, index] & (is_possible.sum(1) == 1)]
                mixing.append(examples.mean((0, 1), float) if len(examples) else old_outputs[0])
                bias[index] = NEW_CLASS_BIAS
                directions.append(NEW_CLASS_SCALE * outputs[index])
        matrix = np.reshape([row for row in directions if row.any()], (-1, len(outputs)))
        return HeadPrior(np.transpose(mixing) / np.sum(mixing, 1), bias, matrix)

    def _fit_stage(self, features: StageFeatures, rows: Array, scale: float) -> tuple[HeadPrior, Array]:
        probabilities, is_possible = features.probabilities[rows], self.is_possible[rows]
        prior = self._build_prior(probabilities, is_possible, scale)
        return prior, fit_coefficients(prior, probabilities, features.whitened[rows], is_possible)

    def fit_corrections(self, scale: float) -> dict[StageName, HeadCorrection]:
        """Fit every stage on all cells. `scale` is one of `ADJUSTMENT_SCALES`."""
        corrections = {}
        for stage, features in self.features.items():
            prior, coefficients = self._fit_stage(features, np.arange(len(self.annotations)), scale)
            corrections[stage] = prior.create_correction(features.whitener, coefficients)
        return corrections

    def predict_out_of_fold(self, scale: float) -> Array:
        """Return the `(cells, 1 + classes)` log probabilities of each cell under heads fitted on the other folds."""
        order = np.lexsort([np.random.default_rng(0).random(len(self.annotations)), *self.is_possible.T])
        folds, probabilities = np.argsort(order) % FOLD_COUNT, {}
        for stage, features in self.features.items():
            log_probabilities = np.zeros((*features.probabilities.shape[:2], self.is_possible.shape[1]))
            for is_test in (folds == fold for fold in range(FOLD_COUNT)):
                prior, coefficients = self._fit_stage(features, ~is_test, scale)
                log_probabilities[is_test] = prior.predict_log_probabilities(
                    features.probabilities[is_test], features.whitened[is_test], coefficients
                )
            probabilities[stage] = np.exp(log_probabilities).mean(1)
        final = probabilities[RefinerConfig.name]
        if self.base_card.rescorer and RescorerConfig.name in probabilities:
            final = blend_probabilities(final, probabilities[RescorerConfig.name], self.base_card.rescorer.blend_weight)
        return np.asarray(np.log(np.maximum(final, MIN_PROBABILITY)))

    def select_scale(self) -> tuple[float, Array]:
        """Return the scale with the lowest cross-validated loss, and its out-of-fold log probabilities."""
        scales = ADJUSTMENT_SCALES if self.adjustable_categories else ADJUSTMENT_SCALES[:1]
        predictions = [self.predict_out_of_fold(scale) for scale in scales]
        losses = [compute_partial_label_losses(values, self.is_possible).mean() for values in predictions]
        index = int(np.argmin(losses))
        return scales[index], predictions[index]

    def get_class_scores(self, class_name: str, log_probabilities: Array) -> tuple[Array, Array]:
        """Return the scores of a new class on its own cells and on the others; for a subclass, on its siblings."""
        card = self.label_space.card
        index = 1 + card.classes.index(class_name)
        scores = log_probabilities[:, index]
        is_positive, is_negative = self.find_cells(np.arange(1 + len(card.classes)) == index)
        if self.is_subclass(class_name):
            siblings = self.get_output_mask(card.get_class_category(class_name))
            scores = scores - logsumexp(log_probabilities[:, siblings], 1)
            is_negative &= self.find_cells(siblings)[0]
        return scores[is_positive], scores[is_negative]
