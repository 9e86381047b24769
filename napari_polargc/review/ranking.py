"""The sort orders of the gallery."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from napari_polargc.detections import Detections
from napari_polargc.geometry import Array
from napari_polargc.tasks import GRADES

SPLITMIX_MULTIPLIERS = (0xBF58476D1CE4E5B9, 0x94D049BB133111EB)


def get_top_k_indices(values: Array, count: int | None = None) -> Array:
    """Return the indices of the `count` highest `values`, highest first; ties keep their order."""
    if count is None or count >= len(values):
        return np.argsort(-values, kind="stable")
    indices = np.flatnonzero(values >= np.partition(values, -count)[-count])
    return indices[np.argsort(-values[indices], kind="stable")][:count]


def compute_grade_uncertainty(detections: Detections) -> Array:
    """Return the distance of each continuous grade from the nearest integer grade, 0 to 0.5."""
    grades = detections.grade.clip(0, len(GRADES) - 1)
    return np.asarray(np.abs(grades - grades.round()))


def hash_positions(detections: Detections) -> Array:
    """Return a random order that is independent of the grade, and the same after a restart or a resumed scan."""
    hashes = np.ascontiguousarray(detections.box_px[:, :2]).view(np.uint64)[:, 0]
    for multiplier in SPLITMIX_MULTIPLIERS:
        hashes = (hashes ^ (hashes >> 31)) * np.uint64(multiplier)
    return np.asarray((hashes >> 32).astype(np.float64))


SORT_KEYS: dict[str, Callable[[Detections], Array]] = {
    "highest grade": lambda detections: detections.grade,
    "lowest grade": lambda detections: -detections.grade,
    "most doubtful": compute_grade_uncertainty,
    "300 cells": hash_positions,
}
"""The values by which each of `Task.sort_orders` sorts, highest first. Any other order sorts by score."""
