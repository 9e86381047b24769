"""The three ROI heads of Cascade R-CNN (Cai and Vasconcelos), built from torchvision's single head."""

from __future__ import annotations

import copy
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torchvision.models.detection.roi_heads import fastrcnn_loss
from torchvision.ops import clip_boxes_to_image


class CascadeStage(NamedTuple):
    min_iou: float
    loss_weight: float
    box_coder_scale: int


CASCADE_STAGES = (CascadeStage(0.5, 1.0, 1), CascadeStage(0.6, 0.5, 2), CascadeStage(0.7, 0.25, 3))


class CascadeHeads(nn.Module):
    """A replacement for torchvision's `RoIHeads`. Each head refines the previous boxes; all score the last boxes."""

    def __init__(self, roi_heads: Any) -> None:
        super().__init__()
        heads = [copy.deepcopy(roi_heads) for _ in CASCADE_STAGES]
        self.stages: Any = nn.ModuleList(heads)
        for head, stage in zip(heads, CASCADE_STAGES, strict=True):
            head.proposal_matcher.high_threshold = head.proposal_matcher.low_threshold = stage.min_iou
            head.box_coder.weights = tuple(stage.box_coder_scale * weight for weight in head.box_coder.weights)

    def forward(
        self, feature_maps: Any, boxes: list[Tensor], image_sizes: Any, targets: Any = None
    ) -> tuple[list[dict[str, Tensor]], dict[str, Tensor]]:
        losses: dict[str, Any] = {}
        for index, (head, stage) in enumerate(zip(self.stages, CASCADE_STAGES, strict=True)):
            if self.training:
                boxes, _, labels, target_deltas = head.select_training_samples(boxes, targets)
            pooled = head.box_roi_pool(feature_maps, boxes, image_sizes)
            logits, deltas = (values.float() for values in head.box_predictor(head.box_head(pooled)))
            if self.training:
                losses[f"stage_{index}"] = stage.loss_weight * sum(fastrcnn_loss(logits, deltas, labels, target_deltas))
            if head is not self.stages[-1]:
                boxes = _refine_boxes(head, boxes, logits, deltas.detach(), image_sizes)
        if self.training:
            return [], losses
        probabilities = torch.stack([head.box_predictor(head.box_head(pooled))[0].softmax(1) for head in self.stages])
        columns = head.postprocess_detections(probabilities.mean(0).log(), deltas, boxes, image_sizes)
        return [dict(zip(("boxes", "scores", "labels"), row, strict=True)) for row in zip(*columns, strict=True)], {}


def _refine_boxes(head: Any, boxes: list[Tensor], logits: Tensor, deltas: Tensor, image_sizes: Any) -> list[Tensor]:
    """Apply the deltas of each box's best class. Sides are at least 1 px, since the next head divides by them."""
    decoded = head.box_coder.decode(deltas, boxes)[torch.arange(len(logits)), 1 + logits[:, 1:].argmax(1)]
    clipped = map(clip_boxes_to_image, decoded.split([len(image_boxes) for image_boxes in boxes]), image_sizes)
    return [torch.cat([rows[:, :2], torch.maximum(rows[:, 2:], rows[:, :2] + 1)], 1) for rows in clipped]
