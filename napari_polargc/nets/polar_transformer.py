"""The rescorer's feature extractor with PolarNet on its token grid."""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from napari_polargc.model_card import RescorerConfig
from napari_polargc.nets.backbones import normalize_pixels
from napari_polargc.nets.polarnet import PolarNet, polarity_fields
from napari_polargc.nets.refiner import REFERENCE_WINDOW_UM

POLARNET_CHANNELS = 64
POOLING_SIGMA = 0.4
"""Of the Gaussian pooling weights, in half crop sides."""
CONTEXT_DROPOUT = 0.4


class PolarTransformer(nn.Module):
    """Takes crops `(B, side_px, side_px, 3)` uint8 and their sides in µm, `(B, 1)`.

    Outputs `polarity` `(B, 5, grid_size, grid_size)` and `features` `(B, F)`: the class token and the center-weighted
    patch tokens of each of `config.blocks`, then PolarNet's center-weighted map.
    """

    def __init__(self, config: RescorerConfig, *, pretrained: bool = False) -> None:
        import timm

        super().__init__()
        self.block_indices, self.side_px = config.blocks, config.side_px
        backbone: Any = timm.create_model(config.backbone, pretrained=pretrained, img_size=config.side_px)
        del backbone.blocks[max(config.blocks) + 1 :]
        self.backbone, self.grid_size, channels = backbone, config.grid_size, int(backbone.embed_dim)
        # Nuclear size is diagnostic, and a crop's pixel size depends on its window.
        self.scale_embedding = nn.Linear(1, POLARNET_CHANNELS)
        self.neck = nn.Linear(channels, POLARNET_CHANNELS)
        pooled_count = 2 * len(config.blocks) * channels
        self.context = nn.Sequential(
            nn.BatchNorm1d(pooled_count, affine=False),
            nn.Dropout(CONTEXT_DROPOUT),
            nn.Linear(pooled_count, POLARNET_CHANNELS),
        )
        self.polarnet = PolarNet(POLARNET_CHANNELS)
        gaussian = torch.exp(-0.5 * (torch.linspace(-1, 1, self.grid_size) / POOLING_SIGMA) ** 2)
        self.pooling_weights = nn.Buffer(
            torch.outer(gaussian, gaussian).view(1, -1) / gaussian.sum() ** 2, persistent=False
        )

    @property
    def example_inputs(self) -> tuple[Tensor, Tensor]:
        """One crop and its side, for tracing."""
        return torch.zeros(1, self.side_px, self.side_px, 3, dtype=torch.uint8), torch.full((1, 1), 44.0)

    def forward(self, pixels: Tensor, window_um: Tensor) -> dict[str, Tensor]:
        return self.apply_polarnet(*self.extract_tokens(pixels), window_um)

    def extract_tokens(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        """Return the transformer's pooled features, and the `(B, 1 + grid_size², C)` tokens of its last block."""
        backbone = self.backbone
        patches = backbone.patch_embed(normalize_pixels(pixels))
        tokens = torch.cat([backbone.cls_token.expand(patches.shape[0], -1, -1), patches], 1) + backbone.pos_embed
        features = []
        for index, block in enumerate(backbone.blocks):
            tokens = block(tokens)
            if index in self.block_indices:
                normalized = backbone.norm(tokens)
                features += [normalized[:, :1], self.pooling_weights @ normalized[:, 1:]]
        return torch.cat(features, 2).flatten(1), normalized

    def apply_polarnet(self, pooled_features: Tensor, tokens: Tensor, window_um: Tensor) -> dict[str, Tensor]:
        """Return the network's outputs, given the results of `extract_tokens`."""
        context = self.context(pooled_features) + self.scale_embedding((window_um / REFERENCE_WINDOW_UM).log())
        token_map = F.gelu(self.neck(tokens[:, 1:]) + context[:, None])
        token_map, attention = self.polarnet(token_map.transpose(1, 2).unflatten(2, (self.grid_size, self.grid_size)))
        pooled_map = self.pooling_weights @ F.relu(token_map).flatten(2).transpose(1, 2)
        features = torch.cat([pooled_features, pooled_map[:, 0]], 1)
        return {"features": features.float(), "polarity": polarity_fields(attention)}
