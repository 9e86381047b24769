import numpy as np
import pytest

from napari_polargc.geometry import (
    Box,
    as_boxes,
    compute_containment,
    compute_iou,
    compute_pooling_weights,
    find_intersections,
    is_centered_in,
)


def test_window_coordinates_scale_each_axis():
    assert Box(20, 30, 40, 50).to_window_coordinates(Box(10, 10, 110, 60), 200, 50) == (20, 20, 60, 40)


def test_disjoint_boxes_clip_to_zero_area():
    assert Box(0, 0, 10, 10).clip_to(Box(20, 20, 30, 30)).area == 0


def test_pixel_bounds_ignore_rounding_errors():
    assert Box(0.9999, 1.5, 4.0001, 4.5).to_pixel_bounds() == (1, 1, 4, 5)


def test_overlap_ratios():
    boxes = as_boxes([(0, 0, 10, 10), (5, 0, 15, 10), (2, 2, 4, 4), (10, 0, 20, 10), (3, 3, 3, 3)])
    assert compute_iou(boxes[0], boxes) == pytest.approx([1, 1 / 3, 0.04, 0, 0])
    assert compute_containment(boxes[0], boxes) == pytest.approx([1, 0.5, 1, 0, 0])


def test_center_on_shared_edge_belongs_to_one_region():
    boxes = as_boxes((8, 0, 12, 4))
    assert [is_centered_in(boxes, Box(x, 0, x + 10, 10))[0] for x in (0, 10)] == [False, True]


def test_find_intersections_matches_brute_force():
    corners = np.random.default_rng(0).uniform(0, 100, (80, 2))
    boxes = np.hstack([corners, corners + 12])
    expected = np.argwhere(compute_iou(boxes[:5, None], boxes[5:]) > 0)
    assert sorted(zip(*find_intersections(boxes[:5], boxes[5:]), strict=True)) == sorted(map(tuple, expected))


def test_pooling_weights_follow_fractional_overlap():
    row_weights, column_weights = compute_pooling_weights(as_boxes((0.5, 9, 2, 12)), 2, 3)
    assert column_weights[0] == pytest.approx([1 / 3, 2 / 3, 0])
    assert row_weights[0] == pytest.approx([0, 1])
