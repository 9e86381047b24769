"""Any pretrained vision model as the rescorer's frozen feature extractor."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from napari_polargc.nets.polar_transformer import POOLING_SIGMA
from napari_polargc.nets.refiner import REFERENCE_WINDOW_UM

DEPTH_FRACTIONS = (0.5, 0.75, 1.0)
"""The middle layers describe texture, and separate cell classes better than the last layer alone."""


def select_layers(outputs: Sequence[Tensor]) -> list[Tensor]:
    """Return the `outputs` of the layers at `DEPTH_FRACTIONS` of a network."""
    return [outputs[index] for index in sorted({round(fraction * (len(outputs) - 1)) for fraction in DEPTH_FRACTIONS})]


def pool_center(feature_map: Tensor) -> Tensor:
    """Average `(B, C, S, S)` to `(B, C)` with Gaussian weights, since the cell is at the center of its crop."""
    side = int(feature_map.shape[-1])
    weights = (-0.5 * (torch.linspace(-1, 1, side) / POOLING_SIGMA) ** 2).softmax(0)
    return (feature_map * weights[:, None] * weights).sum((2, 3))


class PretrainedExtractor(nn.Module):
    """Takes crops `(B, side_px, side_px, 3)` uint8 and their sides in µm, `(B, 1)`, and outputs `features` `(B, F)`.

    `body` maps normalized images `(B, 3, side_px, side_px)` to feature vectors. A pixel is normalized as
    `rgb @ color_matrix + color_offset`, with `rgb` in 0..255.
    """

    def __init__(self, body: nn.Module, side_px: int, color_matrix: Tensor, color_offset: Tensor) -> None:
        super().__init__()
        self.body, self.side_px = body.eval(), side_px
        self.color_matrix, self.color_offset = nn.Buffer(color_matrix), nn.Buffer(color_offset)

    def create_example_inputs(self) -> tuple[Tensor, Tensor]:
        """Return arguments of `forward` with batch size 1, for export."""
        return torch.zeros(1, self.side_px, self.side_px, 3, dtype=torch.uint8), torch.ones(1, 1)

    @torch.no_grad()
    def count_features(self) -> int:
        return int(self(*self.create_example_inputs())["features"].shape[1])

    def forward(self, pixels: Tensor, window_um: Tensor) -> dict[str, Tensor]:
        # Not a matrix product, whose constant would be quantized with the weights.
        normalized = (pixels.float()[..., None] * self.color_matrix).sum(-2) + self.color_offset
        pooled = self.body(normalized.permute(0, 3, 1, 2))
        return {"features": torch.cat([pooled, (window_um / REFERENCE_WINDOW_UM).log()], 1)}
