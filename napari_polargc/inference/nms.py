"""Non-maximum suppression. The rules are pairwise, so the result depends on neither α nor the order of the tiles.

- `containment`: most of the smaller box lies in the other.
- `category`: the same, unless the boxes differ much in area and are not of one category. A large group then never
  hides a single cell of another category. Proposals have no category yet.
- `iou`: the usual rule within each class, which keeps nested boxes.
"""

from __future__ import annotations

import numpy as np

from napari_polargc.detections import Detections
from napari_polargc.geometry import Array, compute_containment, compute_iou, find_intersections, get_sizes
from napari_polargc.model_card import ModelCard

CONTAINMENT_THRESHOLD = 0.6
IOU_THRESHOLD = 0.5
MAX_AREA_RATIO = 4


def find_suppressed_indices(detections: Detections, card: ModelCard, start_index: int = 0) -> Array:
    """Return the rows that duplicate a row of higher priority, among the pairs with a row from `start_index` on.

    The row that reached the later stage has priority, so a duplicate cannot replace a cell that the last stage
    rejected; then the higher `p_obj`. The result may repeat a row.
    """
    later, earlier = find_intersections(detections.box_px[start_index:], detections.box_px)
    later += start_index
    later, earlier = later[later > earlier], earlier[later > earlier]
    if not len(later):
        return later
    later_rows, earlier_rows = detections[later], detections[earlier]
    # The box breaks ties, so that the order of the rows matters only between identical ones.
    differences = _get_priority_keys(later_rows) - _get_priority_keys(earlier_rows)
    has_later_priority = differences[np.arange(len(later)), (differences != 0).argmax(1)] > 0
    return np.asarray(np.where(has_later_priority, earlier, later)[_is_duplicate(later_rows, earlier_rows, card)])


def apply_nms(detections: Detections, card: ModelCard) -> Detections:
    """Return the rows of `detections` that the card's `nms_rule` does not suppress, in their order."""
    keep_mask = np.ones(len(detections), bool)
    keep_mask[find_suppressed_indices(detections, card)] = False
    return detections[keep_mask]


def _get_priority_keys(detections: Detections) -> Array:
    return np.column_stack([detections.stage_index, detections.p_obj, detections.box_px])


def _is_duplicate(first: Detections, second: Detections, card: ModelCard) -> Array:
    if card.detector.nms_rule == "iou":
        return np.asarray((first.label == second.label) & (compute_iou(first.box_px, second.box_px) > IOU_THRESHOLD))
    is_contained = compute_containment(first.box_px, second.box_px) > CONTAINMENT_THRESHOLD
    if card.detector.nms_rule == "containment":
        return is_contained
    areas = np.stack([get_sizes(first.box_px).prod(1), get_sizes(second.box_px).prod(1)])
    is_same_object = areas.max(0) <= MAX_AREA_RATIO * areas.min(0)
    if first.class_scores.shape[1]:
        class_masks = np.stack([card.get_class_mask(name) for name in card.scored_category_names], 1)
        is_same_object |= (first.class_scores @ class_masks).argmax(1) == (second.class_scores @ class_masks).argmax(1)
    return np.asarray(is_contained & is_same_object)
