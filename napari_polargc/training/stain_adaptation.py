"""Unsupervised stain adaptation: an affine color map that restores the backbone's batch-normalization statistics.

A few verdicts cannot teach a network new colors, but the map has only twelve parameters and needs no labels.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack

import numpy as np
import torch
from torch import Tensor, nn

from napari_polargc.nets.backbones import PIXEL_MEAN, PIXEL_STD
from napari_polargc.nets.network import Network
from napari_polargc.nets.targets import TrainingSample
from napari_polargc.training.augment import Rng

STEP_COUNT, BATCH_SIZE, LEARNING_RATE = 50, 24, 0.06
ADAM_BETAS = (0.8, 0.99)
BACKGROUND_INTENSITY = 240.0
"""The fixed point of the map's matrix, which decouples the matrix from the offset."""
OFFSET_SCALE = 30.0
VARIANCE_EPSILON = 1e-3


def apply_color_map(pixels: Tensor, color_map: Tensor) -> Tensor:
    """Transform `pixels`, `(..., 3)` in 0..255. `color_map` is `(4, 3)`: a matrix added to the identity, an offset."""
    return pixels + (pixels - BACKGROUND_INTENSITY) @ color_map[:3] + OFFSET_SCALE * color_map[3]


def fit_color_map(network: Network, sample_function: Callable[[Rng], TrainingSample]) -> Tensor:
    """Return the color map that minimizes the KL divergence between batch and running statistics of the backbone."""
    color_map, rng = torch.zeros(4, 3, requires_grad=True), np.random.default_rng(0)
    if not (norms := _find_batch_norms(network)):
        return color_map.detach()
    kl_divergences: list[Tensor] = []

    def record_kl_divergence(norm: nn.BatchNorm2d, inputs: tuple[Tensor]) -> None:
        assert norm.running_mean is not None
        assert norm.running_var is not None
        variance, mean = torch.var_mean(inputs[0], (0, 2, 3))
        running_variance = norm.running_var + VARIANCE_EPSILON
        ratio = (variance + VARIANCE_EPSILON) / running_variance
        kl_divergences.append(((mean - norm.running_mean) ** 2 / running_variance + ratio - ratio.log() - 1).mean())

    optimizer = torch.optim.Adam([color_map], LEARNING_RATE, betas=ADAM_BETAS)
    with ExitStack() as hooks:
        for norm in norms:
            hooks.enter_context(norm.register_forward_pre_hook(record_kl_divergence))
        for step in range(STEP_COUNT):
            pixels, *other_inputs = network.get_input_tensors([sample_function(rng) for _ in range(BATCH_SIZE)])
            kl_divergences.clear()
            network(apply_color_map(pixels, color_map), *other_inputs)
            (color_map.grad,) = torch.autograd.grad(torch.stack(kl_divergences).mean(), color_map)
            optimizer.param_groups[0]["lr"] = LEARNING_RATE * (1 - step / STEP_COUNT)
            optimizer.step()
    return color_map.detach()


@torch.no_grad()
def fold_color_map(network: Network, color_map: Tensor) -> None:
    """Fold `color_map` into the backbone's first convolution and batch normalization, in place."""
    if not (norms := _find_batch_norms(network)):
        return
    conv = next(module for module in network.get_submodule("backbone").modules() if isinstance(module, nn.Conv2d))
    offset = ((PIXEL_MEAN - BACKGROUND_INTENSITY) * color_map[:3].sum(0) + OFFSET_SCALE * color_map[3]) / PIXEL_STD
    assert norms[0].running_mean is not None
    norms[0].running_mean -= conv.weight.sum((2, 3)) @ offset
    conv.weight += torch.einsum("ij,ojyx->oiyx", color_map[:3], conv.weight)


def _find_batch_norms(network: Network) -> list[nn.BatchNorm2d]:
    return [module for module in network.get_submodule("backbone").modules() if isinstance(module, nn.BatchNorm2d)]
