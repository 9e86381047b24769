"""The PolarNet authors' Faster R-CNN, reproduced exactly so that their checkpoints give their results.

Its attention module differs from `polarnet.PolarNet`; docs/methods.md lists the differences.
"""

from __future__ import annotations

from collections import OrderedDict
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torchvision.models.detection import FasterRCNN
from torchvision.models.detection.backbone_utils import resnet_fpn_backbone
from torchvision.models.detection.image_list import ImageList
from torchvision.ops import batched_nms, clip_boxes_to_image, roi_align

from napari_polargc.model_card import ModelCard
from napari_polargc.nets.network import Network
from napari_polargc.nets.polarnet import CENTER_INDEX, NEIGHBOR_OFFSETS, get_neighbor_maps, polarity_fields, pool
from napari_polargc.nets.torchvision_adapter import stack_with_padding

CLASSES = ("nGEC", "AGC")
LEVELS_BY_STRIDE = {4: "0", 8: "1", 16: "2", 32: "3"}
POLARNET_KEY_PREFIX = "polar_net."
CHANNELS = 256
ROI_SIZE = 7
MIN_BOX_SIDE_PX = 1e-2


class ReferencePolarNet(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.polar_conv1, self.polar_conv2, self.polar_conv3 = (nn.Conv2d(CHANNELS, CHANNELS, 1) for _ in range(3))

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        """Return the new features and the logits `(B, 9, H, W)`. There is no softmax, and the norm spans the tile."""
        query = self.polar_conv1(features).permute(0, 2, 3, 1)
        logits = [(query * key).sum(-1, keepdim=True) for key in get_neighbor_maps(self.polar_conv2(features))]
        values = get_neighbor_maps(self.polar_conv3(features))
        weighted_sum = torch.stack([logit * value for logit, value in zip(logits, values, strict=True)]).sum(0)
        output = F.layer_norm(features + weighted_sum.permute(0, 3, 1, 2), features.shape[2:])
        return output, torch.cat(logits, -1).permute(0, 3, 1, 2)


class ReferenceFasterRcnn(Network):
    """Outputs those of a `BoxDetector`, and with PolarNet the polarity `pooled` over each box. Inference only."""

    is_compilable = False

    def __init__(self, card: ModelCard, *, pretrained: bool = False) -> None:
        super().__init__()
        self.stride_px = card.detector.stride_px
        backbone = resnet_fpn_backbone(backbone_name="resnet50", weights=None, norm_layer=nn.BatchNorm2d)
        self.detector: Any = FasterRCNN(backbone, 1 + len(CLASSES))
        self.polarnet = ReferencePolarNet() if card.detector.has_polarnet else None

    def load_reference_state_dict(self, state: dict[str, Tensor]) -> None:
        """Load a state dict with the authors' keys. Raises `RuntimeError` if it is of another network."""
        polarnet_state = {key: value for key, value in state.items() if key.startswith(POLARNET_KEY_PREFIX)}
        # Given a plain dict, torchvision migrates the keys of its older versions.
        self.detector.load_state_dict({key: value for key, value in state.items() if key not in polarnet_state})
        if self.polarnet:
            self.polarnet.load_state_dict(
                {
                    key.removeprefix(POLARNET_KEY_PREFIX): value
                    for key, value in polarnet_state.items()
                    if ".norm_layer." not in key
                }
            )

    def forward(self, pixels: Tensor) -> dict[str, Tensor]:
        normalize = self.detector.transform.normalize
        # The authors' data loader normalizes, and torchvision then normalizes again.
        tiles = torch.stack([normalize(normalize(tile)) for tile in pixels.permute(0, 3, 1, 2) / 255])
        images = ImageList(tiles, [tuple(tiles.shape[2:])] * len(tiles))
        feature_maps = OrderedDict(self.detector.backbone(tiles))
        outputs, logits, detections = {}, None, []
        if self.polarnet:
            level = LEVELS_BY_STRIDE[self.stride_px]
            feature_maps[level], logits = self.polarnet(feature_maps[level])
            outputs["polarity"] = polarity_fields(logits.float().softmax(1))
        for index, proposals in enumerate(self.detector.rpn(images, feature_maps)[0]):
            image_maps = {name: values[index : index + 1] for name, values in feature_maps.items()}
            columns, source_proposals = self._detect_objects(image_maps, proposals, images.image_sizes[0])
            if logits is not None:
                columns["pooled"] = pool(outputs["polarity"][index], columns["boxes"].cpu().numpy() / self.stride_px)
                columns["pooled"][:, 0] = self._compute_p_polar(logits[index : index + 1].float(), source_proposals)
            detections.append(columns)
        return outputs | {name: stack_with_padding([image[name] for image in detections]) for name in detections[0]}

    def _detect_objects(
        self, feature_maps: dict[str, Tensor], proposals: Tensor, image_size: Any
    ) -> tuple[dict[str, Tensor], Tensor]:
        """Apply torchvision's ROI heads and post-processing, and also return the proposal of each detection."""
        heads = self.detector.roi_heads
        pooled = heads.box_roi_pool(feature_maps, [proposals], [image_size])
        logits, deltas = heads.box_predictor(heads.box_head(pooled))
        boxes = clip_boxes_to_image(heads.box_coder.decode(deltas.float(), [proposals]), image_size)[:, 1:]
        scores = logits.float().softmax(1)[:, 1:]
        has_area = (boxes[..., 2:] - boxes[..., :2] >= MIN_BOX_SIDE_PX).all(-1)
        rows, labels = torch.where((scores > heads.score_thresh) & has_area)
        indices = batched_nms(boxes[rows, labels], scores[rows, labels], labels, heads.nms_thresh)
        rows, labels = rows[indices[: heads.detections_per_img]], labels[indices[: heads.detections_per_img]]
        return {"boxes": boxes[rows, labels], "p_obj": scores[rows, labels], "label": labels}, proposals[rows]

    def _compute_p_polar(self, logits: Tensor, proposals: Tensor) -> Tensor:
        center_logits = logits[:, CENTER_INDEX]
        neighbor_logits = (logits.sum(1) - center_logits) / (len(NEIGHBOR_OFFSETS) - 1)
        logit_pairs = torch.stack([center_logits, neighbor_logits], 1)
        pooled: Tensor = roi_align(logit_pairs, [proposals], ROI_SIZE, 1 / self.stride_px)
        return pooled.amax((2, 3)).softmax(1)[:, 1]
