"""A timm vision model as a `PretrainedExtractor`. timm builds only its own architectures."""

from __future__ import annotations

from typing import Any

import timm
import torch
from torch import Tensor, nn

from napari_polargc.nets.pretrained_extractor import PretrainedExtractor, pool_center, select_layers

MAX_SIDE_PX = 224
"""A transformer with a larger input is resized to this: a cell has fewer pixels, and the cost grows quadratically."""


class PooledTimmModel(nn.Module):
    """Outputs the model's own pooled features and, for each selected layer, its mean and its center-weighted mean."""

    def __init__(self, model: nn.Module) -> None:
        super().__init__()
        self.model: Any = model

    def forward(self, images: Tensor) -> Tensor:
        output, feature_maps = self.model.forward_intermediates(images, norm=True, output_fmt="NCHW")
        pooled = [torch.cat([each.mean((2, 3)), pool_center(each)], 1) for each in select_layers(feature_maps)]
        return torch.cat([self.model.forward_head(output).flatten(1), *pooled], 1)


def load_timm_model(name: str) -> PretrainedExtractor:
    """Load `name`, which is any name that `timm.create_model` takes."""
    model: Any = timm.create_model(name, pretrained=True, num_classes=0)
    config = timm.data.resolve_model_data_config(model)  # type: ignore[attr-defined,no-untyped-call]
    side_px = int(config["input_size"][-1])
    if side_px > MAX_SIDE_PX and hasattr(model, "set_input_size"):
        side_px = MAX_SIDE_PX
        model.set_input_size(img_size=(side_px, side_px))
    mean, std = (torch.tensor(config[key], dtype=torch.float32) for key in ("mean", "std"))
    body = PooledTimmModel(model) if hasattr(model, "forward_intermediates") else model
    return PretrainedExtractor(body, side_px, torch.diag(1 / (255 * std)), -mean / std)
