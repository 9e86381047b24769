import numpy as np
import pytest
import torch

from napari_polargc.model_card import ModelCard
from napari_polargc.nets.registry import build_network
from napari_polargc.nets.targets import TrainingSample
from napari_polargc.training.stain_adaptation import (
    BACKGROUND_INTENSITY,
    apply_color_map,
    fit_color_map,
    fold_color_map,
)


@pytest.fixture
def crops(pap_sample):
    pixels, boxes = pap_sample
    padded = np.pad(pixels, [(16, 16), (16, 16), (0, 0)], "edge")
    return np.stack([padded[int(box.center[1]) :, int(box.center[0]) :][:32, :32] for box in boxes])


@pytest.fixture
def network(crops):
    """A detector whose batch-normalization statistics are those of `crops`."""
    torch.manual_seed(0)
    network = build_network(ModelCard(name="a"), "detector")
    torch.optim.swa_utils.update_bn([torch.from_numpy(crops)], network)
    return network.eval()


@torch.no_grad()
def test_folding_a_color_map_equals_applying_it(network, crops):
    pixels, color_map = torch.tensor(crops).float(), 0.2 * torch.randn(4, 3)
    original, expected = (network(images)["box"] for images in (pixels, apply_color_map(pixels, color_map)))
    fold_color_map(network, color_map)
    assert torch.allclose(network(pixels)["box"], expected, atol=1e-3)
    assert not torch.allclose(original, expected, atol=0.1)


def test_fitted_color_map_inverts_most_of_a_stain_change(network, crops):
    pale = (BACKGROUND_INTENSITY + (crops - BACKGROUND_INTENSITY) * (0.5, 0.7, 0.4)).astype(np.uint8)
    color_map = fit_color_map(network, lambda rng: TrainingSample(pale[rng.integers(len(pale))], 1))
    restored = apply_color_map(torch.tensor(pale), color_map).numpy()
    assert np.abs(restored - crops).mean() < 0.4 * np.abs(pale.astype(float) - crops).mean()
