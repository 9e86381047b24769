"""YOLOX (Ge et al.): a bottom-up path, a decoupled anchor-free head, and SimOTA assignment."""

from __future__ import annotations

from itertools import pairwise
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torchvision.ops import batched_nms, box_convert, box_iou

from napari_polargc.nets.backbones import build_conv_block
from napari_polargc.nets.torchvision_adapter import PyramidNeck

CENTER_RADIUS_CELLS = 1.5
PRIOR_LOGIT = -4.6
MAX_LOG_SIZE = 6
NMS_IOU = 0.65
BOX_LOSS_WEIGHT = 5
IOU_COST_WEIGHT = 3
OUT_OF_RADIUS_COST = 1e5
DYNAMIC_K_CANDIDATE_COUNT = 10
# Columns of a prediction: 4 box values, objectness, then the classes.
OBJECTNESS_INDEX, FIRST_CLASS_INDEX = 4, 5


class YoloxModel(nn.Module):
    """YOLOX with torchvision's calling convention: losses if `targets` is given, else detections."""

    def __init__(self, neck: PyramidNeck, class_count: int, score_threshold: float) -> None:
        super().__init__()
        self.backbone, self.score_threshold, channels = neck, score_threshold, neck.out_channels
        self.downsample_blocks = nn.ModuleList(
            build_conv_block(channels, channels, stride=coarse // fine) for fine, coarse in pairwise(neck.strides)
        )
        self.box_heads = nn.ModuleList(_build_head(channels, FIRST_CLASS_INDEX, OBJECTNESS_INDEX) for _ in neck.strides)
        self.class_heads = nn.ModuleList(_build_head(channels, class_count, 0) for _ in neck.strides)

    def forward(self, images: list[Tensor], targets: list[dict[str, Tensor]] | None = None) -> Any:
        predictions, centers, strides = self._predict(torch.stack(images))
        sizes = (predictions[..., 2:4] + 1).clamp(max=MAX_LOG_SIZE).exp() * strides
        boxes = box_convert(torch.cat([centers + predictions[..., :2] * strides, sizes], -1), "cxcywh", "xyxy")
        if targets is None:
            return [self._select_detections(*image) for image in zip(boxes, predictions, strict=True)]
        with torch.autocast(predictions.device.type, enabled=False):
            sums = torch.stack(
                [_sum_losses(*image, centers, strides) for image in zip(boxes, predictions, targets, strict=True)]
            ).sum(0)
        return dict(zip(("box", "objectness", "class"), sums[:3] / sums[3].clamp(min=1), strict=True))

    def _predict(self, images: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Return predictions `(B, N, 5 + classes)`, and the center `(N, 2)` and stride `(N, 1)` of each position."""
        feature_maps = list(self.backbone(images).values())
        for level, downsample in enumerate(self.downsample_blocks):
            feature_maps[level + 1] = feature_maps[level + 1] + downsample(feature_maps[level])
        predictions, grids = [], []
        levels = zip(feature_maps, self.backbone.strides, self.box_heads, self.class_heads, strict=True)
        for features, stride, box_head, class_head in levels:
            predictions.append(torch.cat([box_head(features), class_head(features)], 1).flatten(2).mT.float())
            axes = (torch.arange(length, device=features.device) for length in features.shape[2:])
            grids.append(F.pad((torch.cartesian_prod(*axes).flip(1) + 0.5) * stride, (0, 1), value=stride))
        centers, strides = torch.cat(grids).split([2, 1], 1)
        return torch.cat(predictions, 1), centers, strides

    def _select_detections(self, boxes: Tensor, predictions: Tensor) -> dict[str, Tensor]:
        scores, labels = _compute_class_scores(predictions).max(1)
        (indices,) = torch.where(scores >= self.score_threshold)
        indices = indices[batched_nms(boxes[indices], scores[indices], labels[indices], NMS_IOU)]
        return {"boxes": boxes[indices], "scores": scores[indices], "labels": labels[indices]}


def _build_head(channels: int, output_count: int, first_logit_index: int) -> nn.Module:
    output_layer = nn.Conv2d(channels, output_count, 1)
    output_layer.bias = nn.Parameter(PRIOR_LOGIT * (torch.arange(output_count) >= first_logit_index))
    return nn.Sequential(build_conv_block(channels, channels), build_conv_block(channels, channels), output_layer)


def _compute_class_scores(predictions: Tensor) -> Tensor:
    return predictions[:, OBJECTNESS_INDEX, None].sigmoid() * predictions[:, FIRST_CLASS_INDEX:].sigmoid()


def _sum_losses(
    boxes: Tensor, predictions: Tensor, target: dict[str, Tensor], centers: Tensor, strides: Tensor
) -> Tensor:
    """Return one image's summed box, objectness and class losses, and its count of positives."""
    ious = box_iou(target["boxes"], boxes)
    one_hot = F.one_hot(target["labels"], predictions.shape[1] - FIRST_CLASS_INDEX).float()
    target_indices, positions = _assign_targets(
        ious.detach(), predictions.detach(), one_hot, target["boxes"], centers, strides
    )
    matched_ious, objectness = ious[target_indices, positions], predictions[:, OBJECTNESS_INDEX]
    is_positive = torch.zeros_like(objectness).index_fill(0, positions, 1)
    class_targets = one_hot[target_indices] * matched_ious.detach()[:, None]
    sums = [
        BOX_LOSS_WEIGHT * (1 - matched_ious**2).sum(),
        F.binary_cross_entropy_with_logits(objectness, is_positive, reduction="sum"),
        F.binary_cross_entropy_with_logits(predictions[positions, FIRST_CLASS_INDEX:], class_targets, reduction="sum"),
        is_positive.sum(),
    ]
    return torch.stack(sums)


def _assign_targets(
    ious: Tensor, predictions: Tensor, one_hot: Tensor, target_boxes: Tensor, centers: Tensor, strides: Tensor
) -> tuple[Tensor, ...]:
    """SimOTA: return (target, position) index pairs.

    Each target takes its k lowest-cost positions near its center, where k is the sum of its highest IoUs.
    """
    if not len(target_boxes):
        return torch.where(ious > 0)
    target_centers = (target_boxes[:, None, :2] + target_boxes[:, None, 2:]) / 2
    is_near = ((centers - target_centers).abs() < CENTER_RADIUS_CELLS * strides).all(-1)
    probabilities = _compute_class_scores(predictions).sqrt().clamp(1e-6, 1 - 1e-6)
    class_costs = -one_hot @ probabilities.log().T - (1 - one_hot) @ (1 - probabilities).log().T
    costs = class_costs - IOU_COST_WEIGHT * (ious + 1e-8).log() + OUT_OF_RADIUS_COST * ~is_near
    counts = (ious * is_near).topk(min(DYNAMIC_K_CANDIDATE_COUNT, len(predictions))).values.sum(1).int().clamp(min=1)
    is_selected = costs.argsort(1).argsort(1) < counts[:, None]
    best_targets = costs.masked_fill(~is_selected, torch.inf).argmin(0)
    return torch.where(is_selected & (best_targets == torch.arange(len(target_boxes), device=ious.device)[:, None]))
