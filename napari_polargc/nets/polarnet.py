"""PolarNet (Wei et al.): attention over the 3×3 neighborhood of each position, its readout and its losses."""

from __future__ import annotations

import math

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from napari_polargc.geometry import Array, compute_pooling_weights
from napari_polargc.nets.targets import TrainingSample, get_boxes

NEIGHBOR_OFFSETS = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
CENTER_INDEX = NEIGHBOR_OFFSETS.index((0, 0))
UNIT_OFFSETS = [(dx / (math.hypot(dx, dy) or 1), dy / (math.hypot(dx, dy) or 1)) for dx, dy in NEIGHBOR_OFFSETS]
INITIAL_CENTER_BIAS = 6.0
"""Without a bias, the nine equal logits of a uniform background would give `P_polar` = 8/9."""
PROBABILITY_EPSILON = 1e-5
DETECTOR_DIRECTION_WEIGHT = 0.1
SIGN_LOSS_WEIGHT = 0.5
MIN_VECTOR_NORM = 0.2
"""Shorter predicted vectors are not normalized to unit length, which bounds their gradient."""


class PolarNet(nn.Module):
    """The attention module between a detector's neck and head."""

    def __init__(self, channels: int, key_channels: int = 16) -> None:
        super().__init__()
        self.query = nn.Conv2d(channels, key_channels, 1)
        self.key = nn.Conv2d(channels, key_channels, 1)
        self.value = nn.Conv2d(channels, channels, 1)
        self.center_bias = nn.Parameter(torch.tensor(INITIAL_CENTER_BIAS))
        self.norm = nn.LayerNorm(channels)

    def forward(self, x: Tensor) -> tuple[Tensor, Tensor]:
        """Map `(B, C, H, W)` to features of the same shape and the polar attention scores, `(B, 9, H, W)`."""
        query = self.query(x).permute(0, 2, 3, 1)
        logits = [(query * key).sum(-1, keepdim=True, dtype=torch.float32) for key in get_neighbor_maps(self.key(x))]
        logits[CENTER_INDEX] = logits[CENTER_INDEX] + self.center_bias
        attention = torch.cat(logits, -1).softmax(-1)
        output = x.permute(0, 2, 3, 1)
        for weight, value in zip(attention.to(x.dtype).split(1, -1), get_neighbor_maps(self.value(x)), strict=True):
            output = output + weight * value
        return self.norm(output).permute(0, 3, 1, 2), attention.permute(0, 3, 1, 2)


def get_neighbor_maps(features: Tensor) -> list[Tensor]:
    """Return `(B, C, H, W)` shifted by each of `NEIGHBOR_OFFSETS`, as `(B, H, W, C)`, with replicated edges."""
    padded = F.pad(features, (1, 1, 1, 1), mode="replicate").permute(0, 2, 3, 1)
    return [padded[:, 1 + dy : dy - 1 or None, 1 + dx : dx - 1 or None] for dx, dy in NEIGHBOR_OFFSETS]


def polarity_fields(pas: Tensor) -> Tensor:
    """Convert polar attention scores `(B, 9, H, W)` to `(B, 5, H, W)`, which `pool` averages over boxes.

    The channels are `P_polar`, the attention vector `(x, y)`, and that vector with its angle doubled.
    """
    x, y = (pas[:, None] * pas.new_tensor(UNIT_OFFSETS).T[..., None, None]).sum(2).unbind(1)
    length = (x * x + y * y + 1e-8).sqrt()
    return torch.stack([1 - pas[:, CENTER_INDEX], x, y, (x * x - y * y) / length, 2 * x * y / length], 1)


def pool(fields: Tensor, boxes: Array) -> Tensor:
    """Average `fields` over `boxes`, `(N, 4)` in feature-map cells, and return `(N, C)`.

    `fields` is `(C, H, W)`, or `(N, C, H, W)` with one map for each box.
    """
    row_weights, column_weights = map(fields.new_tensor, compute_pooling_weights(boxes, *fields.shape[-2:]))
    return (fields * (row_weights[:, None, :, None] * column_weights[:, None, None, :])).sum((-2, -1))


def polar_loss(pooled: Tensor, glandular: Tensor) -> Tensor:
    """Return the mean cross entropy between `P_polar` of `pooled`, `(N, 5)`, and `glandular`, `(N,)` in 0..1."""
    p_polar = pooled[:, 0].clamp(PROBABILITY_EPSILON, 1 - PROBABILITY_EPSILON)
    losses = -(glandular * p_polar.log() + (1 - glandular) * (1 - p_polar).log())
    return losses.sum() / max(len(losses), 1)


def compute_direction_loss(pooled: Tensor, directions: Tensor, is_directed: Tensor) -> Tensor:
    """Return the cosine loss between the axes of `pooled`, `(N, 5)`, and `directions`, `(N, 2)`.

    Each row is weighted by the length of its direction. The sign counts only where `is_directed`, `(N,)`.
    """
    weights = directions.norm(dim=1)
    unit_directions = F.normalize(directions, dim=1)
    x, y = unit_directions.unbind(1)
    doubled_directions = torch.stack([x * x - y * y, 2 * x * y], 1)
    # Divided by P_polar, so that negatives train the direction without raising their P_polar.
    vectors = pooled[:, 1:] / (pooled[:, :1].detach() + 1e-3)
    axis_losses = 1 - (F.normalize(vectors[:, 2:], dim=1, eps=MIN_VECTOR_NORM) * doubled_directions).sum(1)
    sign_losses = 1 - (F.normalize(vectors[:, :2], dim=1, eps=MIN_VECTOR_NORM) * unit_directions).sum(1)
    losses = axis_losses + SIGN_LOSS_WEIGHT * is_directed * sign_losses
    return torch.sum(weights * losses) / torch.sum(weights).clamp(min=1)


def compute_polarity_losses(fields: Tensor, samples: list[TrainingSample], stride_px: int) -> dict[str, Tensor]:
    """Return the `polar` and `direction` losses of a detector's `fields`, `(B, 5, H, W)`, over all targets."""
    pooled = torch.cat(
        [pool(maps, get_boxes(sample.targets) / stride_px) for maps, sample in zip(fields, samples, strict=True)]
    )
    targets = [target for sample in samples for target in sample.targets]
    directions = fields.new_tensor([target.direction for target in targets]).reshape(-1, 2)
    is_directed = fields.new_tensor([target.is_directed for target in targets])
    rows = [row for row, target in enumerate(targets) if target.is_polar is not None]
    return {
        "polar": polar_loss(pooled[rows], fields.new_tensor([targets[row].is_polar for row in rows])),
        "direction": DETECTOR_DIRECTION_WEIGHT * compute_direction_loss(pooled, directions, is_directed),
    }
