"""A slide's grades, from the model with the reviewer's corrections and from a manual count."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np

from napari_polargc.geometry import Array, Box, get_centers
from napari_polargc.review.ranking import get_top_k_indices, hash_positions
from napari_polargc.review.verdict_index import VerdictIndex
from napari_polargc.tasks import GRADES, compute_hemosiderin_score

MANUAL_SAMPLE_SIZE = 300
MAX_MANUAL_CELL_COUNT = 4 * MANUAL_SAMPLE_SIZE
"""How many cells are drawn for the manual sample, including the replacements of rejected ones."""
MAX_SCORE = 400
Z_95 = 1.96
PRIOR_COUNTS = (0.5, 0, 0, 0, 0.5)
"""Pseudocounts that keep a few equal grades from giving a narrow interval."""
EXCLUDED, UNREVIEWED = -1, -2
MAP_CELLS_PER_BIN = 5
MAP_SIGMA_BINS = 1.5
MAP_MIN_DENSITY = 0.5


def compute_sampling_interval(grade_counts: Sequence[int]) -> list[int]:
    """Return the score's 95% interval from the sampling of cells alone; it excludes grading errors."""
    weights, grades = np.add(grade_counts, PRIOR_COUNTS), np.arange(len(GRADES))
    variance = np.average((grades - np.average(grades, weights=weights)) ** 2, weights=weights)
    margin, score = 100 * Z_95 * math.sqrt(variance / sum(grade_counts)), compute_hemosiderin_score(grade_counts)
    return [max(0, math.floor(score - margin)), min(MAX_SCORE, math.ceil(score + margin))]


def count_grades(verdict_index: VerdictIndex) -> list[int]:
    """Return the cell count of each grade: the reviewer's grade, else the model's."""
    return _count_valid_grades(_get_grades(verdict_index, verdict_index.get_cell_ids()))


def count_manual_grades(verdict_index: VerdictIndex) -> list[int]:
    """Count along the random order up to its first unreviewed cell, since hand-picked cells would bias the score."""
    cell_ids = verdict_index.get_detected_ids()
    order = get_top_k_indices(hash_positions(verdict_index.cells.detections)[cell_ids], MAX_MANUAL_CELL_COUNT)
    grades = _get_reviewer_grades(verdict_index, cell_ids[order])
    grades = grades[: np.append(grades, UNREVIEWED).tolist().index(UNREVIEWED)]
    return _count_valid_grades(grades[grades >= 0][:MANUAL_SAMPLE_SIZE])


def compute_score_map(verdict_index: VerdictIndex, bounds: Box) -> Array:
    """Return the local score on a grid over `bounds`, smoothed over about 100 cells; NaN where there are no cells."""
    cell_ids = verdict_index.get_detected_ids()
    grades = _get_grades(verdict_index, cell_ids)
    x, y = get_centers(verdict_index.cells.detections.box_px[cell_ids[grades >= 0]]).T
    bin_side_px = math.sqrt(bounds.area / max(len(x) / MAP_CELLS_PER_BIN, 1))
    grid: dict[str, Any] = {
        "bins": [math.ceil(side / bin_side_px) for side in (bounds.height, bounds.width)],
        "range": [bounds[1::2], bounds[::2]],
    }
    grade_sum, density = (
        cv2.GaussianBlur(np.histogram2d(y, x, weights=weights, **grid)[0], (0, 0), MAP_SIGMA_BINS)
        for weights in (grades[grades >= 0], None)
    )
    return np.where(density > MAP_MIN_DENSITY, 100 * grade_sum / np.maximum(density, MAP_MIN_DENSITY), np.nan)


def _get_reviewer_grades(verdict_index: VerdictIndex, cell_ids: Array) -> Array:
    """Return each cell's grade, or `EXCLUDED` if it does not count, or `UNREVIEWED`."""
    grades = np.where(verdict_index.has_verdict(cell_ids, "unreviewed"), UNREVIEWED, EXCLUDED)
    for grade, label in enumerate(GRADES):
        grades[verdict_index.has_label(cell_ids, label)] = grade
    return grades


def _get_grades(verdict_index: VerdictIndex, cell_ids: Array) -> Array:
    """Return each cell's grade: the reviewer's, else the model's; negative if it has none."""
    grades, cells = _get_reviewer_grades(verdict_index, cell_ids), verdict_index.cells
    is_predicted = (grades == UNREVIEWED) & cells.is_detected(cell_ids)
    grades[is_predicted] = cells.detections.label[cell_ids[is_predicted]]
    return grades


def _count_valid_grades(grades: Array) -> list[int]:
    return [int(count) for count in np.bincount(grades[grades >= 0], minlength=len(GRADES))]
