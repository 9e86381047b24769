"""Axis-aligned boxes. Unless a name says otherwise: level-0 pixels, `x0, y0, x1, y1`, on pixel edges."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

Array = NDArray[Any]
Pixels = NDArray[Any]
"""An 8-bit RGB image of shape `(height, width, 3)`."""

ROUNDING_TOLERANCE_PX = 1e-3
MIN_AREA = 1e-9
"""Lower bound of a denominator, so that empty boxes give a ratio of 0."""
MIN_POOLING_EXTENT = 0.5
"""In feature map cells: a box pools over at least this extent on each axis."""


class Box(NamedTuple):
    """One rectangle. Several rectangles are an `(n, 4)` array."""

    x0: float
    y0: float
    x1: float
    y1: float

    @classmethod
    def from_values(cls, values: Any) -> Box:
        """Return the box for an iterable of four numbers, converted to Python floats."""
        return cls(*(float(value) for value in values))

    @classmethod
    def from_center(cls, center: tuple[float, float], side_length: float) -> Box:
        """Return the square of `side_length` around `center`, given as `(x, y)`."""
        return cls(*center, *center).expand_by(side_length / 2)

    @property
    def width(self) -> float:
        return self.x1 - self.x0

    @property
    def height(self) -> float:
        return self.y1 - self.y0

    @property
    def long_side(self) -> float:
        return max(self.width, self.height)

    @property
    def area(self) -> float:
        """The area, which is 0 if the width or height is negative."""
        return max(self.width, 0) * max(self.height, 0)

    @property
    def center(self) -> tuple[float, float]:
        return (self.x0 + self.x1) / 2, (self.y0 + self.y1) / 2

    def expand_by(self, margin: float) -> Box:
        """Return the box with each edge moved outward by `margin`."""
        return Box(self.x0 - margin, self.y0 - margin, self.x1 + margin, self.y1 + margin)

    def scale_by(self, x: float, y: float) -> Box:
        """Return the box scaled about the origin by the factors `x` and `y`."""
        return Box(self.x0 * x, self.y0 * y, self.x1 * x, self.y1 * y)

    def translate_by(self, x: float, y: float) -> Box:
        """Return the box moved by the offsets `x` and `y`."""
        return Box(self.x0 + x, self.y0 + y, self.x1 + x, self.y1 + y)

    def to_window_coordinates(self, window: Box, width_px: float, height_px: float) -> Box:
        """Return the box in the pixels of a `width_px` × `height_px` image that shows `window`."""
        return self.translate_by(-window.x0, -window.y0).scale_by(width_px / window.width, height_px / window.height)

    def clip_to(self, bounds: Box) -> Box:
        """Return the intersection with `bounds`. Its `area` is 0 if the two are disjoint."""
        return Box(max(self.x0, bounds.x0), max(self.y0, bounds.y0), min(self.x1, bounds.x1), min(self.y1, bounds.y1))

    def to_pixel_bounds(self) -> tuple[int, int, int, int]:
        """Return the smallest enclosing integer box, ignoring overhangs below `ROUNDING_TOLERANCE_PX`."""
        x0, y0, x1, y1 = self.expand_by(-ROUNDING_TOLERANCE_PX)
        return math.floor(x0), math.floor(y0), math.ceil(x1), math.ceil(y1)


def as_boxes(boxes: Any) -> Array:
    """Convert one box or a sequence of boxes to a float64 array of shape `(n, 4)`."""
    return np.asarray(boxes, dtype=np.float64).reshape(-1, 4)


def get_centers(boxes: Array) -> Array:
    """Return `x, y` of shape `(..., 2)` for `boxes` of shape `(..., 4)`."""
    return np.asarray((boxes[..., :2] + boxes[..., 2:]) / 2)


def get_sizes(boxes: Array) -> Array:
    """Return `width, height` of shape `(..., 2)` for `boxes` of shape `(..., 4)`."""
    return np.asarray(boxes[..., 2:] - boxes[..., :2])


def make_boxes(centers: Array, sizes: Array) -> Array:
    """Return boxes of shape `(..., 4)` for `centers` and `sizes` that broadcast to `(..., 2)`."""
    return np.concatenate([centers - sizes / 2, centers + sizes / 2], axis=-1)


def is_centered_in(boxes: Array, region: Box) -> Array:
    """Return a mask of the `boxes` whose center is in `region`, excluding its right and bottom edges."""
    centers = get_centers(boxes)
    return np.asarray(((centers >= region[:2]) & (centers < region[2:])).all(-1))


def compute_intersection_area(boxes_a: Array, boxes_b: Array) -> Array:
    """Return the element-wise intersection area of two `(..., 4)` arrays, with broadcasting."""
    sides = np.minimum(boxes_a[..., 2:], boxes_b[..., 2:]) - np.maximum(boxes_a[..., :2], boxes_b[..., :2])
    return np.asarray(sides.clip(0).prod(-1))


def compute_iou(boxes_a: Array, boxes_b: Array) -> Array:
    """Return the element-wise intersection over union, from 0 to 1, with broadcasting."""
    intersection = compute_intersection_area(boxes_a, boxes_b)
    union = get_sizes(boxes_a).prod(-1) + get_sizes(boxes_b).prod(-1) - intersection
    return np.asarray(intersection / np.maximum(union, MIN_AREA))


def compute_containment(boxes_a: Array, boxes_b: Array) -> Array:
    """Return the element-wise intersection over the smaller area, from 0 to 1, with broadcasting."""
    smaller_area = np.minimum(get_sizes(boxes_a).prod(-1), get_sizes(boxes_b).prod(-1))
    return np.asarray(compute_intersection_area(boxes_a, boxes_b) / smaller_area.clip(MIN_AREA))


def intersects_bounds(boxes: Array, reference_boxes: Array) -> Array:
    """Return a mask of the `(n, 4)` `boxes` that touch the bounding box of the non-empty `reference_boxes`."""
    (x0, y0), (x1, y1) = reference_boxes[:, :2].min(0), reference_boxes[:, 2:].max(0)
    return np.asarray((boxes[:, 0] <= x1) & (boxes[:, 2] >= x0) & (boxes[:, 1] <= y1) & (boxes[:, 3] >= y0))


def find_intersections(boxes_a: Array, boxes_b: Array) -> tuple[Array, Array]:
    """Return the indices into `boxes_a` and into `boxes_b` of every pair that overlaps or touches."""
    if not len(boxes_a) or not len(boxes_b):
        return np.empty(0, int), np.empty(0, int)
    # One tile's boxes intersect few of a slide's boxes, and indexing the others would dominate the run time.
    nearby_indices = np.flatnonzero(intersects_bounds(boxes_b, boxes_a))
    tree = shapely.STRtree(shapely.box(*boxes_b[nearby_indices].T))
    indices_a, tree_indices = tree.query(shapely.box(*boxes_a.T))
    return indices_a, nearby_indices[tree_indices]


def compute_pooling_weights(boxes: Array, height: int, width: int) -> tuple[Array, Array]:
    """Return the weights that average a `height` × `width` feature map over each box.

    `boxes` has shape `(n, 4)`, in feature map cells. The result is the float32 row weights `(n, height)` and column
    weights `(n, width)`. Each sums to 1 for a box, and their outer product weights the map.
    """

    def compute_axis_weights(starts: Array, stops: Array, cell_count: int) -> Array:
        starts = starts.clip(0, cell_count - MIN_POOLING_EXTENT)
        stops = np.maximum(stops, starts + MIN_POOLING_EXTENT)
        cell_indices = np.arange(cell_count)
        overlap = (np.minimum(stops[:, None], cell_indices + 1) - np.maximum(starts[:, None], cell_indices)).clip(0)
        return np.asarray(overlap / overlap.sum(1, keepdims=True), np.float32)

    return compute_axis_weights(boxes[:, 1], boxes[:, 3], height), compute_axis_weights(boxes[:, 0], boxes[:, 2], width)
