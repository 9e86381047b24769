"""Training samples and their ground truth."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from napari_polargc.geometry import Array, Box, Pixels, as_boxes

NEGATIVE_LABEL = -1
UNKNOWN_SUBCLASS = -1
MAX_SUBCLASS_COUNT = 64


@dataclass(frozen=True)
class Target:
    """One ground-truth object, in the pixel coordinates of its sample."""

    box: Box
    label: int = NEGATIVE_LABEL
    """Index into the card's classes, or `NEGATIVE_LABEL` for an object that must not be detected."""
    subclass_index: int = UNKNOWN_SUBCLASS
    """Target of the auxiliary fine-grained classification task."""
    direction: tuple[float, float] = (0.0, 0.0)
    """The polar axis `(x, y)`. Its length, from 0 to 1, is the loss weight."""
    is_directed: bool = False
    """Whether `direction` is known to point away from the nucleus."""
    teacher_features: Array | None = None
    """The distillation teacher's features of the unaugmented cell."""
    teacher_probability: float | None = None
    """The teacher's cross-validated probability that the cell is a positive."""
    alternative_labels: tuple[int, ...] = ()
    """A partial label: the other classes that the annotation does not exclude."""
    polar_labels: frozenset[int] | None = None
    """The classes for which `P_polar` should be 1; `None` for all."""

    @property
    def has_extent(self) -> bool:
        """Whether `box` outlines an object. That of debris or of a rejected detection does not."""
        return self.label != NEGATIVE_LABEL or self.subclass_index != UNKNOWN_SUBCLASS

    @property
    def possible_labels(self) -> tuple[int, ...]:
        return (self.label, *self.alternative_labels)

    @property
    def is_polar(self) -> bool | None:
        """The target of `P_polar`, or `None` if the possible labels disagree."""
        values = {
            label != NEGATIVE_LABEL and (self.polar_labels is None or label in self.polar_labels)
            for label in self.possible_labels
        }
        return values.pop() if len(values) == 1 else None


@dataclass(frozen=True)
class TrainingSample:
    """One training image. In a crop, `targets[0]` is the object to classify."""

    pixels: Pixels
    mpp: float
    targets: list[Target] = field(default_factory=list)
    loss_mask: Array | None = None
    """`(H, W)`, true where the pixel was reviewed; `None` if every pixel was."""
    features: Array | None = None
    """The feature extractor's output for `targets[0]`."""


def get_boxes(targets: list[Target]) -> Array:
    """Return the boxes of `targets`, `(N, 4)`."""
    return as_boxes([target.box for target in targets])


def get_labels(targets: list[Target]) -> Array:
    """Return the labels of `targets`, `(N,)`."""
    return np.array([target.label for target in targets], dtype=np.int64)
