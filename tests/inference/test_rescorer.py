import numpy as np
import pytest

from napari_polargc.geometry import Box
from napari_polargc.inference.rescorer import extract_features
from napari_polargc.model_card import RescorerConfig


def test_box_pooling_weights_the_box_the_nucleus_and_the_cytoplasm():
    def return_token_weights(pixels, token_weights):
        return {"features": token_weights}

    crop = np.full((168, 168, 3), 245, np.uint8)
    crop[56:112, 28:84], crop[56:112, 84:140], crop[:28] = 40, 150, 0
    features = extract_features(return_token_weights, crop, Box(14, 42, 154, 126), 30, RescorerConfig())
    box_weights, nucleus_weights, cytoplasm_weights = features.reshape(3, 12, 12)
    assert box_weights[3:9, 1:11] == pytest.approx(1 / 60)
    assert nucleus_weights[4:8, 2:6].sum() > 0.6
    assert cytoplasm_weights[4:8, 6:10].sum() > 0.9
