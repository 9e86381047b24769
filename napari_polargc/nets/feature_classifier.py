"""The rescorer's classifiers on frozen features: small enough to train on a few hundred cells."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from napari_polargc.geometry import Array
from napari_polargc.model_card import RescorerConfig
from napari_polargc.nets.classification import (
    compute_class_loss,
    compute_subclass_loss,
    get_source_rows,
    resize_class_head,
)
from napari_polargc.nets.network import Network
from napari_polargc.nets.targets import MAX_SUBCLASS_COUNT, NEGATIVE_LABEL, TrainingSample, get_labels

HIDDEN_SIZE = 256
INPUT_DROPOUT, BINARY_INPUT_DROPOUT, HIDDEN_DROPOUT = 0.3, 0.6, 0.3
BINARY_LABEL_SMOOTHING = 0.06


class FeatureMlp(Network):
    """A perceptron with one hidden layer on features `(B, feature_count)`."""

    def __init__(self, feature_count: int, output_count: int, input_dropout: float) -> None:
        super().__init__()
        self.input_norm = nn.BatchNorm1d(feature_count, affine=False)
        self.hidden_layers = nn.Sequential(
            nn.Dropout(input_dropout), nn.Linear(feature_count, HIDDEN_SIZE), nn.GELU(), nn.Dropout(HIDDEN_DROPOUT)
        )
        self.output_layer = nn.Linear(HIDDEN_SIZE, output_count)

    def get_inputs(self, samples: list[TrainingSample]) -> list[Array]:
        return [np.array([sample.features for sample in samples], np.float32)]

    def compute_logits(self, features: Tensor) -> Tensor:
        logits: Tensor = self.output_layer(self.hidden_layers(self.input_norm(features)))
        return logits.float()


class FeatureClassifier(FeatureMlp):
    """Outputs the probabilities `classes`, `(B, 1 + class_count)`, with background first."""

    def __init__(self, config: RescorerConfig, class_count: int) -> None:
        assert config.feature_count
        super().__init__(config.feature_count, 1 + class_count, INPUT_DROPOUT)
        # A linear term of the logits. It is zero until `training.refit` sets it.
        self.residual_weight = nn.Buffer(torch.zeros(1 + class_count, config.feature_count))

    def compute_logits(self, features: Tensor) -> Tensor:
        return super().compute_logits(features) + F.linear(features, self.residual_weight).float()

    def forward(self, features: Tensor) -> dict[str, Tensor]:
        return {"classes": self.compute_logits(features).softmax(1)}

    def replace_classes(self, old_classes: Sequence[str], new_classes: Sequence[str]) -> None:
        self.output_layer = resize_class_head(self.output_layer, old_classes, new_classes)
        source_rows = get_source_rows(old_classes, new_classes)
        self.residual_weight = nn.Buffer(torch.stack([self.residual_weight[rows].mean(0) for rows in source_rows]))

    def compute_losses(self, samples: list[TrainingSample]) -> dict[str, Tensor]:
        logits = self.compute_logits(*self.get_input_tensors(samples))
        return {"class": compute_class_loss(logits, [sample.targets[0] for sample in samples])}


class BinaryFeatureClassifier(FeatureMlp):
    """Outputs `logit`, `(B,)`: whether the cell is a positive of any class."""

    def __init__(self, feature_count: int) -> None:
        super().__init__(feature_count, 1 + MAX_SUBCLASS_COUNT, BINARY_INPUT_DROPOUT)

    def forward(self, features: Tensor) -> dict[str, Tensor]:
        return {"logit": self.compute_logits(features)[:, 0]}

    def compute_losses(self, samples: list[TrainingSample]) -> dict[str, Tensor]:
        logits = self.compute_logits(*self.get_input_tensors(samples))
        targets = [sample.targets[0] for sample in samples]
        is_positive = get_labels(targets) != NEGATIVE_LABEL
        soft_labels = self.to_tensor((1 - BINARY_LABEL_SMOOTHING) * is_positive + BINARY_LABEL_SMOOTHING / 2)
        return {
            "class": F.binary_cross_entropy_with_logits(logits[:, 0], soft_labels),
            "subclass": compute_subclass_loss(logits[:, 1:], targets),
        }
