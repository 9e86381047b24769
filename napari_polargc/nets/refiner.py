"""The refiner's network: an ROI head that classifies one centered proposal and regresses its box."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from napari_polargc.box_coding import encode_crop_boxes
from napari_polargc.geometry import Array
from napari_polargc.model_card import RefinerConfig
from napari_polargc.nets.backbones import Backbone, build_conv_block
from napari_polargc.nets.classification import (
    compute_class_loss,
    compute_soft_label,
    compute_subclass_loss,
    resize_class_head,
)
from napari_polargc.nets.network import Network
from napari_polargc.nets.polarnet import PolarNet, compute_direction_loss, polar_loss, polarity_fields, pool
from napari_polargc.nets.targets import MAX_SUBCLASS_COUNT, TrainingSample, get_boxes

STRIDE_PX = 16
NECK_CHANNELS = 128
BOX_HEAD_CHANNELS = 16
TEACHER_FEATURE_COUNT = 64
REFERENCE_WINDOW_UM = 60
POOLING_SIGMA = 0.6
"""Of the Gaussian pooling weights, in half crop sides: the proposal is at the center, its neighbors at the edge."""
DROPOUT = 0.2
BOX_LOSS_BETA = 0.03
LOSS_WEIGHTS = {"box": 2.0, "teacher": 2.0, "polar": 0.5, "direction": 0.5}


class RefinementNet(Network):
    """Takes crops `(B, side_px, side_px, 3)` uint8 and their sides in µm, `(B, 1)`.

    Outputs the probabilities `classes` `(B, 1 + class_count)` with background first, `box` `(B, 4)` (see
    `box_coding`), `embedding`, and with PolarNet `polarity` `(B, 5, side_px / 16, side_px / 16)`.
    """

    def __init__(self, config: RefinerConfig, class_count: int, *, pretrained: bool = False) -> None:
        super().__init__()
        self.side_px, grid_size = config.side_px, config.side_px // STRIDE_PX
        self.backbone = Backbone(config.backbone, (STRIDE_PX,), pretrained=pretrained, activation=config.activation)
        (backbone_channels,) = self.backbone.channels
        self.neck = build_conv_block(backbone_channels, NECK_CHANNELS, 1)
        # Adds the pooled features and the crop size to every position, whose receptive field is too small for polarity.
        self.context = nn.Linear(backbone_channels + 1, NECK_CHANNELS)
        self.polarnet = PolarNet(NECK_CHANNELS) if config.has_polarnet else None
        self.box_head = nn.Sequential(
            build_conv_block(NECK_CHANNELS, BOX_HEAD_CHANNELS),
            nn.Flatten(),
            nn.Linear(BOX_HEAD_CHANNELS * grid_size**2, 4),
        )
        self.dropout = nn.Dropout(DROPOUT)
        self.class_head = nn.Linear(backbone_channels + NECK_CHANNELS, 1 + class_count)
        self.auxiliary_head = nn.Linear(backbone_channels + NECK_CHANNELS, MAX_SUBCLASS_COUNT + TEACHER_FEATURE_COUNT)
        gaussian = torch.exp(-0.5 * (torch.linspace(-1, 1, grid_size) / POOLING_SIGMA) ** 2)
        self.pooling_weights = nn.Buffer(torch.outer(gaussian, gaussian) / gaussian.sum() ** 2, persistent=False)

    def get_inputs(self, samples: list[TrainingSample]) -> list[Array]:
        window_um = np.array([[sample.mpp * self.side_px] for sample in samples], np.float32)
        return [*super().get_inputs(samples), window_um]

    def forward(self, pixels: Tensor, window_um: Tensor) -> dict[str, Tensor]:
        outputs, pooled = self.extract_features(pixels, window_um)
        # The backbone's features discriminate better than the neck's, which are specialized to the trained classes.
        embedding = pooled[:, :-NECK_CHANNELS]
        return outputs | {"embedding": embedding, "classes": self.class_head(pooled).float().softmax(1)}

    def extract_features(self, pixels: Tensor, window_um: Tensor) -> tuple[dict[str, Tensor], Tensor]:
        """Return the outputs `box` and `polarity`, and the pooled input of the linear heads."""
        (backbone_features,) = self.backbone(pixels)
        pooled = self._pool_features(backbone_features)
        context = self.context(torch.cat([pooled, (window_um / REFERENCE_WINDOW_UM).log()], 1))
        features = self.neck(backbone_features) + context[..., None, None]
        outputs = {"box": self.box_head(features).float()}
        if self.polarnet:
            features, attention = self.polarnet(features)
            outputs["polarity"] = polarity_fields(attention)
        return outputs, torch.cat([pooled, self._pool_features(F.relu(features))], 1)

    def _pool_features(self, features: Tensor) -> Tensor:
        return (features.float() * self.pooling_weights).sum((2, 3))

    def replace_classes(self, old_classes: Sequence[str], new_classes: Sequence[str]) -> None:
        self.class_head = resize_class_head(self.class_head, old_classes, new_classes)

    def compute_losses(self, samples: list[TrainingSample]) -> dict[str, Tensor]:
        outputs, pooled = self.extract_features(*self.get_input_tensors(samples))
        targets, pooled = [sample.targets[0] for sample in samples], self.dropout(pooled)
        subclass_logits, student_features = (
            self.auxiliary_head(pooled).float().split([MAX_SUBCLASS_COUNT, TEACHER_FEATURE_COUNT], 1)
        )
        encoded_boxes = self.to_tensor(encode_crop_boxes(get_boxes(targets), self.side_px))
        box_errors = F.smooth_l1_loss(outputs["box"], encoded_boxes, beta=BOX_LOSS_BETA, reduction="none").sum(1)
        losses = {
            "class": compute_class_loss(self.class_head(pooled).float(), targets),
            "subclass": compute_subclass_loss(subclass_logits, targets),
            "box": (box_errors * self.to_tensor([target.has_extent for target in targets])).mean(),
        }
        if rows := [row for row, target in enumerate(targets) if target.teacher_features is not None]:
            teacher_features = self.to_tensor([targets[row].teacher_features for row in rows])
            losses["teacher"] = (1 - F.cosine_similarity(student_features[rows], teacher_features)).mean()
        if self.polarnet:
            polarity = pool(outputs["polarity"], get_boxes(targets) / STRIDE_PX)
            rows = [row for row, target in enumerate(targets) if target.is_polar is not None]
            soft_labels = [compute_soft_label(targets[row], bool(targets[row].is_polar)) for row in rows]
            directions = self.to_tensor([target.direction for target in targets])
            is_directed = self.to_tensor([target.is_directed for target in targets])
            losses["polar"] = polar_loss(polarity[rows], self.to_tensor(soft_labels))
            losses["direction"] = compute_direction_loss(polarity, directions, is_directed)
        return {name: LOSS_WEIGHTS.get(name, 1) * loss for name, loss in losses.items()}
