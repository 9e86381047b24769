"""Losses and resizing of the classification heads. Their outputs are background, then the card's classes."""

from __future__ import annotations

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from napari_polargc.nets.targets import NEGATIVE_LABEL, UNKNOWN_SUBCLASS, Target

SUBCLASS_LOSS_WEIGHT = 0.5
LABEL_SMOOTHING = 0.05
TEACHER_LABEL_WEIGHT = 0.4


def compute_soft_label(target: Target, is_positive: bool) -> float:
    """Return the binary label `is_positive`, blended with the teacher's probability or, without one, with 0.5."""
    if target.teacher_probability is None:
        return (1 - LABEL_SMOOTHING) * is_positive + LABEL_SMOOTHING / 2
    return (1 - TEACHER_LABEL_WEIGHT) * is_positive + TEACHER_LABEL_WEIGHT * target.teacher_probability


def compute_class_loss(logits: Tensor, targets: list[Target]) -> Tensor:
    """Return the mean partial-label cross entropy of `logits`, `(B, 1 + class_count)`.

    The loss depends only on the total probability of a target's `possible_labels`, so it says nothing about the
    classes within that set. The rest of the soft label goes to the total of the other classes.
    """
    is_possible = torch.zeros(logits.shape, dtype=torch.bool)
    for row, target in enumerate(targets):
        is_possible[row, [1 + label for label in target.possible_labels]] = True
    is_possible, log_probabilities = is_possible.to(logits.device), logits.log_softmax(1)
    min_value = torch.finfo(logits.dtype).min
    inside = log_probabilities.masked_fill(~is_possible, min_value).logsumexp(1)
    outside = log_probabilities.masked_fill(is_possible, min_value).logsumexp(1) * ~is_possible.all(1)
    confidences = logits.new_tensor([_compute_confidence(target) for target in targets])
    return -(confidences * inside + (1 - confidences) * outside).mean()


def _compute_confidence(target: Target) -> float:
    if target.alternative_labels:
        return 1  # Smoothing would raise the one category that a rejection excludes.
    is_positive = target.label != NEGATIVE_LABEL
    soft_label = compute_soft_label(target, is_positive)
    return soft_label if is_positive else 1 - soft_label


def compute_subclass_loss(logits: Tensor, targets: list[Target]) -> Tensor:
    """Return the weighted auxiliary cross entropy of `logits`, `(B, MAX_SUBCLASS_COUNT)`. Unknown subclasses add 0."""
    indices = torch.tensor([target.subclass_index for target in targets], device=logits.device)
    loss_sum = F.cross_entropy(logits, indices, ignore_index=UNKNOWN_SUBCLASS, reduction="sum")
    return SUBCLASS_LOSS_WEIGHT * loss_sum / len(targets)


def get_source_rows(old_classes: Sequence[str], new_classes: Sequence[str]) -> list[list[int]]:
    """Return, for each output of a resized head, the old outputs whose mean initializes it."""
    all_rows = list(range(1, 1 + len(old_classes)))
    return [[0]] + [[1 + old_classes.index(name)] if name in old_classes else all_rows for name in new_classes]


@torch.no_grad()
def resize_class_head(head: nn.Linear, old_classes: Sequence[str], new_classes: Sequence[str]) -> nn.Linear:
    """Return a head in which each new class is the mean of the old ones, which approximately preserves `p_obj`."""
    source_rows = get_source_rows(old_classes, new_classes)
    new_head = nn.Linear(head.in_features, len(source_rows))
    new_head.weight.copy_(torch.stack([head.weight[rows].mean(0) for rows in source_rows]))
    new_head.bias.copy_(torch.stack([head.bias[rows].mean() for rows in source_rows]))
    new_head.bias[1:] -= math.log(len(new_classes) / len(old_classes))
    return new_head
