"""Strategies that choose where on an annotated image a training patch is read.

Each factory takes the judged `cells`, the `reviewed_boxes` and the patch side `patch_px`, all in level-0 pixels.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from napari_polargc.annotations import Annotation
from napari_polargc.geometry import Array, Box, as_boxes, is_centered_in
from napari_polargc.training.augment import Rng

CenterSampler = Callable[[Rng], Array]
"""Returns the center `(x, y)` of a patch, in level-0 pixels."""

MAX_SHIFT_FRACTION = 0.4
QUADTREE_MAX_DEPTH = 3
QUADTREE_MIN_CELL_COUNT = 300
QUADTREE_MIN_WEIGHT = 0.01


def create_uniform_sampler(
    _cells: Sequence[Annotation], reviewed_boxes: Sequence[Box], _patch_px: float
) -> CenterSampler:
    """Sample uniformly from the reviewed area."""
    return _create_box_sampler(reviewed_boxes, [box.area for box in reviewed_boxes])


def create_cluster_sampler(
    cells: Sequence[Annotation], reviewed_boxes: Sequence[Box], patch_px: float
) -> CenterSampler:
    """Sample a class, then one of its cells, then a random shift."""
    centers_by_label = defaultdict(list)
    for cell in cells:
        centers_by_label[cell.display_label].append(cell.box.center)
    center_groups = list(centers_by_label.values())

    def sample_center(rng: Rng) -> Array:
        centers = center_groups[rng.integers(len(center_groups))]
        center = centers[rng.integers(len(centers))]
        return np.asarray(center + rng.uniform(-MAX_SHIFT_FRACTION, MAX_SHIFT_FRACTION, 2) * patch_px)

    return sample_center if cells else create_uniform_sampler(cells, reviewed_boxes, patch_px)


def create_quadtree_sampler(
    cells: Sequence[Annotation], reviewed_boxes: Sequence[Box], patch_px: float
) -> CenterSampler:
    """Subdivide the reviewed area, and weight each quadrant by the inverse class frequency of its cells."""
    boxes, label_counts = as_boxes([cell.box for cell in cells]), Counter(cell.display_label for cell in cells)
    cell_weights = np.array([1 / label_counts[cell.display_label] / len(label_counts) for cell in cells])

    def iterate_leaves(node: Box, depth: int, probability: float) -> Iterator[tuple[Box, float]]:
        is_sparse = depth and is_centered_in(boxes, node).sum() < QUADTREE_MIN_CELL_COUNT
        if depth == QUADTREE_MAX_DEPTH or is_sparse or min(node.width, node.height) < 2 * patch_px:
            yield node, probability
            return
        x, y = node.center
        quadrants = [
            Box(x0, y0, x1, y1) for x0, x1 in ((node.x0, x), (x, node.x1)) for y0, y1 in ((node.y0, y), (y, node.y1))
        ]
        weights = np.array([cell_weights[is_centered_in(boxes, quadrant)].sum() for quadrant in quadrants])
        weights = np.maximum(weights / (weights.sum() or 1), QUADTREE_MIN_WEIGHT)
        for quadrant, fraction in zip(quadrants, weights / weights.sum(), strict=True):
            yield from iterate_leaves(quadrant, depth + 1, probability * fraction)

    edges = as_boxes(reviewed_boxes)
    root = Box.from_values([*edges.min(0)[:2], *edges.max(0)[2:]])
    leaves, probabilities = zip(*iterate_leaves(root, 0, 1.0), strict=True)
    return _create_box_sampler(leaves, probabilities)


def _create_box_sampler(boxes: Sequence[Box], weights: Sequence[float]) -> CenterSampler:
    probabilities = np.divide(weights, sum(weights))

    def sample_center(rng: Rng) -> Array:
        box = boxes[rng.choice(len(boxes), p=probabilities)]
        return np.asarray(rng.uniform(box[:2], box[2:]))

    return sample_center


CENTER_SAMPLER_FACTORIES = {
    "uniform": create_uniform_sampler,
    "cluster": create_cluster_sampler,
    "quadtree": create_quadtree_sampler,
}
