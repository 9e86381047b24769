import cv2
import numpy as np
import pytest

from napari_polargc.box_coding import encode_crop_boxes
from napari_polargc.inference.symmetries import SYMMETRIES

SIDE_PX = 32


def measure_image(pixels):
    """Return what an exact network would: the encoded box of two marks, and the direction between them."""
    x, y, width, height = cv2.boundingRect(pixels[..., 0])
    delta_y, delta_x = np.argwhere(pixels[..., 0] == 2)[0] - np.argwhere(pixels[..., 0] == 1)[0]
    angle = np.arctan2(delta_y, delta_x)
    polarity = [0.7, np.cos(angle), np.sin(angle), np.cos(2 * angle), np.sin(2 * angle)]
    return encode_crop_boxes(np.array([[x, y, x + width, y + height]]), SIDE_PX), np.array([polarity])


@pytest.mark.parametrize("symmetry", SYMMETRIES)
def test_outputs_for_a_transformed_image_map_back_to_the_originals(symmetry):
    pixels = np.zeros((SIDE_PX, SIDE_PX, 3), np.uint8)
    pixels[3, 7], pixels[12, 29] = 1, 2
    expected_box, expected_polarity = measure_image(pixels)
    box, polarity = measure_image(symmetry.transform_image(pixels))
    assert symmetry.invert_boxes(box) == pytest.approx(expected_box)
    assert symmetry.invert_polarity(polarity) == pytest.approx(expected_polarity)
