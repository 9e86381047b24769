"""Hemosiderophage grading of single cells and of whole patches."""

from __future__ import annotations

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from napari_polargc.geometry import Box, is_centered_in
from napari_polargc.nets.backbones import TINY_CHANNELS_BY_STRIDE, Backbone
from napari_polargc.nets.network import Network
from napari_polargc.nets.targets import NEGATIVE_LABEL, TrainingSample, get_boxes, get_labels
from napari_polargc.tasks import GRADES

HIDDEN_SIZE = 128
DROPOUT = 0.25
STRIDE_PX = 32


def logits_to_grades(logits: Tensor) -> Tensor:
    """Map `logits` to −0.5..4.5, so that grades 0 and 4 are reached without saturating the sigmoid."""
    return logits.float().sigmoid() * len(GRADES) - 0.5


def compute_patch_score_loss(scores: Tensor, samples: list[TrainingSample]) -> Tensor:
    """Return the mean squared error of `scores`, `(B,)`, against the mean grade of each sample that has a cell."""
    mean_grades = scores.new_tensor([compute_mean_grade(sample) for sample in samples])
    has_cells = ~mean_grades.isnan()
    return ((scores[has_cells] - mean_grades[has_cells]) ** 2).sum() / has_cells.sum().clamp(min=1)


def compute_mean_grade(sample: TrainingSample) -> float:
    """Return the mean label of the positives centered in `sample`, or NaN if it has none."""
    labels = get_labels(sample.targets)
    is_inside = is_centered_in(get_boxes(sample.targets), Box(0, 0, *sample.pixels.shape[1::-1]))
    grades = labels[is_inside & (labels != NEGATIVE_LABEL)]
    return float(grades.mean()) if len(grades) else np.nan


class GradingNet(Network):
    """Outputs one `grade` for each image, `(B,)`, by regression or by classification."""

    is_compilable = False

    def __init__(self, backbone: str, *, is_regression: bool, pretrained: bool = False) -> None:
        super().__init__()
        self.is_regression = is_regression
        stride_px = max(TINY_CHANNELS_BY_STRIDE) if backbone == "tiny" else STRIDE_PX
        self.backbone = Backbone(backbone, (stride_px,), pretrained=pretrained)
        self.head = nn.Sequential(
            nn.Linear(self.backbone.channels[0], HIDDEN_SIZE),
            nn.ReLU(),
            nn.Dropout(DROPOUT),
            nn.Linear(HIDDEN_SIZE, 1 if is_regression else len(GRADES)),
        )

    def forward(self, pixels: Tensor) -> dict[str, Tensor]:
        logits = self.head(self.backbone(pixels)[0].mean((2, 3))).float()
        return {"grade": logits_to_grades(logits[:, 0]) if self.is_regression else logits.argmax(1), "logits": logits}

    def compute_losses(self, samples: list[TrainingSample]) -> dict[str, Tensor]:
        outputs = self(*self.get_input_tensors(samples))
        if self.is_regression:
            return {"grade": compute_patch_score_loss(outputs["grade"], samples)}
        labels = self.to_tensor([sample.targets[0].label for sample in samples], torch.long)
        return {"grade": F.cross_entropy(outputs["logits"], labels)}
