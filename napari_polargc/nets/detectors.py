"""The detectors of the two papers. Each class builds only its head; PolarNet is in the shared neck."""

from __future__ import annotations

from typing import Any

import numpy as np
import torch
from timm.layers.cbam import CbamModule
from torch import Tensor, nn
from torchvision.models import detection
from torchvision.models.detection.anchor_utils import AnchorGenerator
from torchvision.models.detection.faster_rcnn import FastRCNNPredictor, TwoMLPHead
from torchvision.models.detection.fcos import FCOSHead
from torchvision.models.detection.ssd import SSD, SSDHead
from torchvision.ops import MultiScaleRoIAlign

from napari_polargc.model_card import ModelCard
from napari_polargc.nets.backbones import build_conv_block
from napari_polargc.nets.cascade import CascadeHeads
from napari_polargc.nets.grading import compute_patch_score_loss, logits_to_grades
from napari_polargc.nets.polarnet import pool
from napari_polargc.nets.targets import TrainingSample
from napari_polargc.nets.torchvision_adapter import MAX_BOX_COUNT, BoxDetector, PyramidNeck, stack_with_padding
from napari_polargc.nets.yolox import YoloxModel

ANCHOR_SIZE_RANGE_UM = (16, 140)
ANCHOR_SIZES_PER_LEVEL = 3
ANCHOR_ASPECT_RATIOS = (0.5, 1.0, 2.0)
RETINANET_ANCHOR_SIZES_UM = (16, 24, 36, 54)
RETINANET_ASPECT_RATIOS = (0.6, 1.0, 1.6)
ROI_SIZE = 7
CANONICAL_ROI_UM = 56
# torchvision's defaults, which are for its 256 channels. A narrower neck scales them down.
DEFAULT_CHANNELS = 256
DEFAULT_TRAINING_PROPOSAL_COUNT, DEFAULT_TEST_PROPOSAL_COUNT = 2000, 1000
DEFAULT_ROI_BATCH_SIZE, MIN_ROI_BATCH_SIZE = 512, 32


def _build_anchor_generator(neck: PyramidNeck, mpp: float) -> AnchorGenerator:
    """Distribute `ANCHOR_SIZE_RANGE_UM` geometrically over the neck's levels."""
    sizes_um = np.geomspace(*ANCHOR_SIZE_RANGE_UM, ANCHOR_SIZES_PER_LEVEL * len(neck.strides))
    sizes_px = (sizes_um.reshape(-1, ANCHOR_SIZES_PER_LEVEL) / mpp).round().tolist()
    return AnchorGenerator(tuple(map(tuple, sizes_px)), (ANCHOR_ASPECT_RATIOS,) * len(sizes_px))


class FasterRcnnDetector(BoxDetector):
    def build_detector(self, neck: PyramidNeck) -> Any:
        scale, hidden_size = neck.out_channels / DEFAULT_CHANNELS, 4 * neck.out_channels
        return detection.FasterRCNN(
            neck,
            rpn_anchor_generator=_build_anchor_generator(neck, self.config.mpp),
            rpn_pre_nms_top_n_train=round(DEFAULT_TRAINING_PROPOSAL_COUNT * scale),
            rpn_post_nms_top_n_train=round(DEFAULT_TRAINING_PROPOSAL_COUNT * scale**2),
            rpn_post_nms_top_n_test=round(DEFAULT_TEST_PROPOSAL_COUNT * scale),
            box_roi_pool=MultiScaleRoIAlign(
                list(map(str, neck.strides)),
                ROI_SIZE,
                sampling_ratio=2,
                canonical_scale=round(CANONICAL_ROI_UM / self.config.mpp),
            ),
            box_head=TwoMLPHead(neck.out_channels * ROI_SIZE**2, hidden_size),
            box_predictor=FastRCNNPredictor(hidden_size, self.class_count + 1),
            box_batch_size_per_image=max(MIN_ROI_BATCH_SIZE, round(DEFAULT_ROI_BATCH_SIZE * scale**2)),
            box_score_thresh=self.config.score_threshold,
            box_detections_per_img=MAX_BOX_COUNT,
        )


class AttentionFasterRcnnDetector(FasterRcnnDetector):
    """AttnFaster (Cao et al.): channel attention, then spatial attention, on each pyramid level."""

    level_attention = CbamModule


class CascadeRcnnDetector(FasterRcnnDetector):
    def build_detector(self, neck: PyramidNeck) -> Any:
        detector = super().build_detector(neck)
        detector.roi_heads = CascadeHeads(detector.roi_heads)
        return detector


class FcosDetector(BoxDetector):
    label_offset = 0

    def build_detector(self, neck: PyramidNeck) -> Any:
        conv_count = 4 if neck.out_channels >= DEFAULT_CHANNELS else 2
        anchor_sizes = tuple((stride,) for stride in neck.strides)
        return detection.FCOS(
            neck,
            self.class_count,
            anchor_generator=AnchorGenerator(anchor_sizes, ((1.0,),) * len(anchor_sizes)),
            head=FCOSHead(neck.out_channels, 1, self.class_count, num_convs=conv_count),
            score_thresh=self.config.score_threshold,
            detections_per_img=MAX_BOX_COUNT,
        )


class YoloxDetector(BoxDetector):
    label_offset = 0

    def build_detector(self, neck: PyramidNeck) -> Any:
        return YoloxModel(neck, self.class_count, self.config.score_threshold)


class SsdDetector(BoxDetector):
    def build_detector(self, neck: PyramidNeck) -> Any:
        # SSD's default boxes scale with the image; these anchors have a physical size.
        anchors = _build_anchor_generator(neck, self.config.mpp)
        in_channels = [neck.out_channels] * len(neck.strides)
        return SSD(
            neck,
            anchors,
            size=(1, 1),
            num_classes=self.class_count + 1,
            head=SSDHead(in_channels, anchors.num_anchors_per_location(), self.class_count + 1),
            score_thresh=self.config.score_threshold,
            detections_per_img=MAX_BOX_COUNT,
        )


class RetinaNetDetector(BoxDetector):
    """RetinaNet on one feature map. For a graded task it also regresses each cell's grade and the patch's score."""

    label_offset = 0

    def __init__(self, card: ModelCard, *, pretrained: bool = False) -> None:
        super().__init__(card, pretrained=pretrained)
        channels = card.detector.channels
        self.grade_head: nn.Module | None = None
        if card.is_graded:
            self.grade_head = nn.Sequential(
                build_conv_block(channels, channels), build_conv_block(channels, channels), nn.Conv2d(channels, 2, 1)
            )

    def get_head_strides(self) -> list[int]:
        return [self.config.stride_px]

    def build_detector(self, neck: PyramidNeck) -> Any:
        sizes_px = tuple(round(size_um / self.config.mpp) for size_um in RETINANET_ANCHOR_SIZES_UM)
        return detection.RetinaNet(
            neck,
            self.class_count,
            anchor_generator=AnchorGenerator((sizes_px,), (RETINANET_ASPECT_RATIOS,)),
            bg_iou_thresh=0.5,
            score_thresh=self.config.score_threshold,
            detections_per_img=MAX_BOX_COUNT,
        )

    def forward(self, pixels: Tensor) -> dict[str, Tensor]:
        outputs = super().forward(pixels)
        if self.grade_head:
            outputs["grade"] = stack_with_padding(self._predict_grades(list(outputs["boxes"]))[0])
        return outputs

    def compute_losses(self, samples: list[TrainingSample]) -> dict[str, Tensor]:
        losses = super().compute_losses(samples)
        if self.grade_head:
            targets = [self.convert_targets(sample) for sample in samples]
            grades, patch_scores = self._predict_grades([target["boxes"] for target in targets])
            errors = (torch.cat(grades) - torch.cat([target["labels"] for target in targets])) ** 2
            losses["grade"] = errors.sum() / max(len(errors), 1)
            losses["patch_score"] = compute_patch_score_loss(patch_scores, samples)
        return losses

    def _predict_grades(self, boxes: list[Tensor]) -> tuple[list[Tensor], Tensor]:
        """Return the grade of each box, by image, and the score of each image, from the last forward pass."""
        assert self.grade_head
        stride_px = self.config.stride_px
        logits = self.grade_head(self.neck.feature_maps[str(stride_px)]).float()
        grades = [
            logits_to_grades(pool(maps[:1], image_boxes.cpu().numpy() / stride_px)[:, 0])
            for maps, image_boxes in zip(logits, boxes, strict=True)
        ]
        return grades, logits_to_grades(logits[:, 1].mean((1, 2)))
