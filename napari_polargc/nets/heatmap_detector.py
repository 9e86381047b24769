"""The dense detector: a heatmap of object centers, with a box at every position (as in CenterNet)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from napari_polargc.box_coding import encode_heatmap_boxes
from napari_polargc.geometry import Array, get_sizes
from napari_polargc.model_card import ModelCard
from napari_polargc.nets.backbones import Backbone, build_conv_block
from napari_polargc.nets.grading import logits_to_grades
from napari_polargc.nets.network import Network
from napari_polargc.nets.polarnet import PROBABILITY_EPSILON, PolarNet, compute_polarity_losses, polarity_fields
from napari_polargc.nets.targets import NEGATIVE_LABEL, TrainingSample, get_boxes

INITIAL_OUTPUT_BIAS = (-4.0, 0.0, 0.0, 1.5, 1.5)
"""Heatmap logit, center offset and log size."""
KEY_CHANNELS = 8
DENSITY_SCALE, INITIAL_DENSITY_BIAS = 16, 0.2
NEGATIVE_CELL_HEATMAP_WEIGHT = 0.5
"""A detector should pass ambiguous cells on, so a labelled negative costs less than a false positive elsewhere."""
NEGATIVE_CELL_BOX_WEIGHT = 0.3
SIGMAS_PER_BOX_SIDE = 6
MIN_SIGMA_CELLS = 0.6
MIN_REGRESSION_HEAT = 0.2
"""Positions with a lower Gaussian target do not regress the box."""
MIN_POSITIVES_PER_SAMPLE = 0.25
"""Lower bound of the focal loss's normalizer, for batches with few objects."""


class TargetMaps(NamedTuple):
    """The training targets of one sample, each `(H, W)` in feature-map cells; `boxes` is `(4, H, W)`."""

    heatmap: Array
    negative_weights: Array
    boxes: Array
    box_weights: Array
    labels: Array


class HeatmapDetector(Network):
    """Outputs `heat` `(B, H, W)`, `box` `(B, 4, H, W)` (see `box_coding`), and with PolarNet `polarity`.

    With `counts_cells` it outputs `density` `(B, H, W)`, in squamous cells per map cell.
    As the last stage of a model it also outputs `embedding`, and `grade` or the logits `classes`.
    """

    def __init__(self, card: ModelCard, *, pretrained: bool = False) -> None:
        super().__init__()
        config, channels = card.detector, card.detector.channels
        self.stride_px, self.is_last_stage, self.is_graded = config.stride_px, not card.refiner, card.is_graded
        self.backbone = Backbone(config.backbone, (self.stride_px, 2 * self.stride_px), pretrained=pretrained)
        self.fine_lateral, self.coarse_lateral = (
            build_conv_block(in_channels, channels, 1) for in_channels in self.backbone.channels
        )
        self.neck = build_conv_block(channels, channels)
        self.polarnet = PolarNet(channels, KEY_CHANNELS) if config.has_polarnet else None
        self.head = build_conv_block(channels, channels)
        self.output_layer = nn.Conv2d(channels, len(INITIAL_OUTPUT_BIAS), 1)
        self.output_layer.bias = nn.Parameter(torch.tensor(INITIAL_OUTPUT_BIAS))
        self.class_head = self._build_class_head(len(card.classes))
        self.density_head = nn.Conv2d(channels, 1, 1) if config.counts_cells else None
        if self.density_head:
            self.density_head.bias = nn.Parameter(torch.tensor([INITIAL_DENSITY_BIAS]))

    def _build_class_head(self, class_count: int) -> nn.Conv2d | None:
        if not self.is_last_stage or class_count == 1:
            return None
        return nn.Conv2d(self.output_layer.in_channels, 1 if self.is_graded else class_count, 1)

    def replace_classes(self, old_classes: Sequence[str], new_classes: Sequence[str]) -> None:
        if not self.is_graded:
            self.class_head = self._build_class_head(len(new_classes))

    def forward(self, pixels: Tensor) -> dict[str, Tensor]:
        fine, coarse = self.backbone(pixels)
        features = self.neck(self.fine_lateral(fine) + F.interpolate(self.coarse_lateral(coarse), scale_factor=2.0))
        outputs = {}
        if self.polarnet:
            features, attention = self.polarnet(features)
            outputs["polarity"] = polarity_fields(attention)
        features = self.head(features)
        if self.is_last_stage:
            outputs["embedding"] = features
        if self.class_head:
            logits = self.class_head(features).float()
            outputs |= {"grade": logits_to_grades(logits[:, 0])} if self.is_graded else {"classes": logits}
        if self.density_head:
            outputs["density"] = F.relu(self.density_head(features).float()[:, 0]) / DENSITY_SCALE
        maps = self.output_layer(features).float()
        return outputs | {"heat": maps[:, 0].sigmoid(), "box": maps[:, 1:]}

    def compute_losses(self, samples: list[TrainingSample]) -> dict[str, Tensor]:
        return self.compute_output_losses(self(*self.get_input_tensors(samples)), samples)

    def compute_output_losses(self, outputs: dict[str, Tensor], samples: list[TrainingSample]) -> dict[str, Tensor]:
        """Return the losses of the `outputs` of `forward` on `samples`."""
        target_maps = [build_target_maps(sample, self.stride_px) for sample in samples]
        target_heat, negative_weights, boxes, box_weights, labels = map(self.to_tensor, zip(*target_maps, strict=True))
        heat = outputs["heat"].clamp(PROBABILITY_EPSILON, 1 - PROBABILITY_EPSILON)
        losses = {
            "heat": compute_focal_loss(heat, target_heat, negative_weights),
            "box": _compute_weighted_mean(_compute_box_errors(outputs["box"], boxes), box_weights),
        }
        if self.class_head:
            if self.is_graded:
                errors = (outputs["grade"] - labels) ** 2
            else:
                errors = F.cross_entropy(
                    outputs["classes"], labels.long(), ignore_index=NEGATIVE_LABEL, reduction="none"
                )
            losses["class"] = _compute_weighted_mean(errors, box_weights * (labels != NEGATIVE_LABEL))
        if self.polarnet:
            losses |= compute_polarity_losses(outputs["polarity"], samples, self.stride_px)
            # The box-pooled loss alone leaves the attention untrained on the heatmap's false positives.
            is_background = self.to_tensor([_compute_background_mask(sample, self.stride_px) for sample in samples])
            errors = -(1 + PROBABILITY_EPSILON - outputs["polarity"][:, 0]).log()
            losses["polar"] += _compute_weighted_mean(errors, heat.detach() * negative_weights * is_background)
        return losses


def compute_focal_loss(heat: Tensor, target_heat: Tensor, negative_weights: Tensor) -> Tensor:
    """Return CenterNet's penalty-reduced focal loss (α = 2, β = 4). All arguments are `(B, H, W)`; 0 < `heat` < 1."""
    is_center = target_heat == 1
    positive_terms = (1 - heat) ** 2 * heat.log()
    negative_terms = (1 - target_heat) ** 4 * heat**2 * (1 - heat).log() * negative_weights
    positive_count = is_center.sum().clamp(min=MIN_POSITIVES_PER_SAMPLE * len(heat))
    return -torch.where(is_center, positive_terms, negative_terms).sum() / positive_count


def _compute_box_errors(boxes: Tensor, target_boxes: Tensor) -> Tensor:
    """Return the L1 error of encoded boxes `(B, 4, H, W)`, with the offset relative to half the target's size."""
    errors = (boxes - target_boxes).abs()
    return torch.cat([2 * errors[:, :2] / target_boxes[:, 2:].exp(), errors[:, 2:]], 1).sum(1)


def _compute_weighted_mean(values: Tensor, weights: Tensor) -> Tensor:
    return (values * weights).sum() / weights.sum().clamp(min=1)


def _compute_background_mask(sample: TrainingSample, stride_px: int) -> Array:
    mask = np.ones([side_px // stride_px for side_px in sample.pixels.shape[:2]])
    for target in sample.targets:
        x0, y0, x1, y1 = (max(edge, 0) for edge in target.box.scale_by(1 / stride_px, 1 / stride_px).to_pixel_bounds())
        mask[y0:y1, x0:x1] = 0
    return mask


def build_target_maps(sample: TrainingSample, stride_px: int) -> TargetMaps:
    """Render the targets of `sample` on a feature map of stride `stride_px`."""
    height, width = shape = tuple(side_px // stride_px for side_px in sample.pixels.shape[:2])
    positions = np.stack(np.meshgrid(np.arange(width), np.arange(height)), -1) + 0.5
    heatmap, box_weights, boxes = np.zeros(shape), np.zeros(shape), np.zeros((*shape, 4))
    labels, negative_weights = np.full(shape, NEGATIVE_LABEL), np.ones(shape)
    if sample.loss_mask is not None:
        negative_weights *= sample.loss_mask[stride_px // 2 :: stride_px, stride_px // 2 :: stride_px]
    for target, box in zip(sample.targets, get_boxes(sample.targets) / stride_px, strict=True):
        if not target.has_extent:
            continue
        is_negative = target.label == NEGATIVE_LABEL
        encoded = encode_heatmap_boxes(box, positions)
        offsets, sigmas = encoded[..., :2], np.maximum(get_sizes(box) / SIGMAS_PER_BOX_SIDE, MIN_SIGMA_CELLS)
        gaussian = np.exp(-0.5 * ((offsets / sigmas) ** 2).sum(-1))
        if (np.abs(offsets).max(-1) <= 0.5).any():
            gaussian /= gaussian.max()
        is_near = gaussian > MIN_REGRESSION_HEAT
        if is_negative:
            negative_weights[is_near] *= NEGATIVE_CELL_HEATMAP_WEIGHT
        else:
            heatmap = np.maximum(heatmap, gaussian)
        boxes[is_near], labels[is_near] = encoded[is_near], target.label
        weight = NEGATIVE_CELL_BOX_WEIGHT if is_negative else 1
        box_weights[is_near] = weight * gaussian[is_near] / gaussian[is_near].sum()
    return TargetMaps(heatmap, negative_weights, boxes.transpose(2, 0, 1), box_weights, labels)
