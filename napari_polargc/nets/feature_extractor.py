"""A frozen, pretrained vision transformer. It feeds the rescorer's classifier and serves as distillation teacher."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from napari_polargc.errors import ModelError
from napari_polargc.model_card import RescorerConfig
from napari_polargc.nets.backbones import is_timm_model, normalize_pixels

POOLING_COUNT = 3
"""The rescorer pools the patch tokens over the box, its nuclei and its cytoplasm."""


class FeatureExtractor(nn.Module):
    """The timm vision transformer `backbone` on crops of `side_px`, read after each of `blocks`.

    `pretrained` downloads its weights.
    """

    def __init__(self, backbone: str, side_px: int, blocks: Sequence[int], *, pretrained: bool = True) -> None:
        import timm

        super().__init__()
        if not backbone.startswith("vit_") or not is_timm_model(backbone):
            raise ModelError(f"{backbone}: no such vision transformer. Use one of timm's `vit_` names.")
        body: Any = timm.create_model(backbone, pretrained=pretrained, img_size=side_px)
        self.body, self.side_px, self.blocks = body, side_px, list(blocks)
        self.grid_size: int = body.patch_embed.grid_size[0]
        self.feature_count: int = len(blocks) * (1 + POOLING_COUNT) * body.embed_dim

    @classmethod
    def from_config(cls, config: RescorerConfig, *, pretrained: bool = True) -> FeatureExtractor:
        """Return the feature extractor of a rescorer."""
        extractor = cls(config.backbone, config.side_px, config.blocks, pretrained=pretrained)
        if extractor.grid_size != config.grid_size:
            raise ModelError(
                f"{config.backbone}: side_px = {config.side_px} gives a grid of {extractor.grid_size} patches, "
                f"but the card expects a grid of {config.grid_size}. Correct the card."
            )
        return extractor

    def create_example_inputs(self) -> tuple[Tensor, Tensor]:
        """Return zero arguments of `forward` with batch size 1, for export."""
        pixels = torch.zeros(1, self.side_px, self.side_px, 3, dtype=torch.uint8)
        return pixels, torch.zeros(1, POOLING_COUNT, self.grid_size**2)

    def forward(self, pixels: Tensor, pooling_weights: Tensor) -> dict[str, Tensor]:
        """Map crops `(B, side_px, side_px, 3)` uint8 and weights `(B, P, grid_size²)` to `features`.

        `features` is `(B, len(blocks) * (1 + P) * width)`: for each block, the class token and P pooled patch tokens.
        """
        block_outputs = self.body.get_intermediate_layers(
            normalize_pixels(pixels), self.blocks, return_prefix_tokens=True, norm=True
        )
        pooled = [torch.cat([prefix[:, :1], pooling_weights @ tokens], 1) for tokens, prefix in block_outputs]
        return {"features": torch.cat(pooled, 1).flatten(1)}
