"""The geometric rules by which two boxes are on the same cell."""

from __future__ import annotations

import numpy as np

from napari_polargc.geometry import Array, compute_iou, find_intersections, get_centers, intersects_bounds

MATCH_IOU = 0.4
SAME_CELL_IOU = 0.6
"""From this IoU on, two boxes are never neighboring cells."""
CONCENTRIC_IOU = 0.2
"""Enough if each box contains the other's center, as a tight and a loose box on one cell do."""
MAX_UNINDEXED_BOX_COUNT = 32
"""Up to this many boxes, a linear search for each is faster than building a spatial index."""


def find_same_cell_pairs(boxes: Array, other_boxes: Array, is_point: Array | None = None) -> tuple[Array, Array, Array]:
    """Return the row in `boxes`, the row in `other_boxes` and the IoU of each pair that may be on one cell.

    A row of `boxes` for which `is_point` is true matches the boxes that contain its center.
    """
    if 0 < len(boxes) <= MAX_UNINDEXED_BOX_COUNT:
        matches = [np.flatnonzero(intersects_bounds(other_boxes, box[None])) for box in boxes]
        rows, other_rows = np.repeat(np.arange(len(boxes)), list(map(len, matches))), np.concatenate(matches)
    else:
        rows, other_rows = find_intersections(boxes, other_boxes)
    first, second = boxes[rows], other_boxes[other_rows]
    ious, is_center_inside = compute_iou(first, second), _contains_center(second, first)
    is_match = (ious >= MATCH_IOU) | ((ious >= CONCENTRIC_IOU) & is_center_inside & _contains_center(first, second))
    if is_point is not None:
        is_match = np.where(is_point[rows], is_center_inside, is_match)
    return rows[is_match], other_rows[is_match], ious[is_match]


def _contains_center(outer_boxes: Array, inner_boxes: Array) -> Array:
    centers = get_centers(inner_boxes)
    return np.asarray(((outer_boxes[:, :2] <= centers) & (centers <= outer_boxes[:, 2:])).all(1))
