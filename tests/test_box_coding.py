import numpy as np
import pytest

from napari_polargc.box_coding import decode_crop_boxes, decode_heatmap_boxes, encode_crop_boxes, encode_heatmap_boxes

BOXES = np.array([[24.0, 24, 72, 72], [10, 30, 25, 80]])


def test_crop_boxes_are_decoded_into_their_windows():
    encoded = encode_crop_boxes(BOXES, 96)
    assert encoded[0] == pytest.approx(0)
    assert decode_crop_boxes(encoded, np.array([100, 100, 292, 292])) == pytest.approx(100 + 2 * BOXES)


def test_crop_box_size_is_limited():
    boxes = decode_crop_boxes(np.array([[0, 0, 5.0, 0]]), np.array([0, 0, 100, 100]), max_size_fraction=2)
    assert boxes.tolist() == [[-50, 25, 150, 75]]


def test_heatmap_boxes_round_trip():
    positions = np.array([[47.5, 48.5], [17.5, 54.5]])
    assert decode_heatmap_boxes(encode_heatmap_boxes(BOXES, positions), positions) == pytest.approx(BOXES)
