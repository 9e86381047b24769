"""Adapts detectors with torchvision's calling convention to `Network`, with PolarNet in a shared neck."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torchvision.models.detection.image_list import ImageList
from torchvision.ops import FeaturePyramidNetwork

from napari_polargc.errors import ModelError
from napari_polargc.geometry import Array, Box, is_centered_in
from napari_polargc.model_card import DetectorConfig, ModelCard
from napari_polargc.nets.backbones import Backbone
from napari_polargc.nets.network import Network
from napari_polargc.nets.polarnet import PolarNet, compute_polarity_losses, polarity_fields
from napari_polargc.nets.targets import NEGATIVE_LABEL, TrainingSample, get_boxes, get_labels

MAX_BOX_COUNT = 400
PYRAMID_STRIDES = (4, 8, 16, 32)
MIN_HEAD_STRIDE_UM, MAX_HEAD_STRIDE_UM = 2, 16


def check_stride(stride_px: int, available_strides: Sequence[int] = PYRAMID_STRIDES) -> None:
    """Raise `ModelError` unless the pyramid has a feature map of `stride_px`."""
    if stride_px not in available_strides:
        raise ModelError(f"There is no feature map of stride {stride_px}. Use 4, 8, 16 or 32.")


class PyramidNeck(nn.Module):
    """Backbone, FPN and PolarNet as a torchvision backbone. `feature_maps` and `polarity` hold the last outputs."""

    def __init__(
        self,
        config: DetectorConfig,
        strides: Sequence[int],
        *,
        pretrained: bool,
        level_attention: Callable[[int], nn.Module] = nn.Identity,
    ) -> None:
        """`level_attention` builds, from the channel count, a module that is applied to each pyramid level."""
        super().__init__()
        self.strides, self.out_channels = list(strides), config.channels
        max_stride = max(*strides, 32 if config.mpp < 1 else 16)
        self.input_strides = [stride for stride in PYRAMID_STRIDES if min(strides) <= stride <= max_stride]
        check_stride(config.stride_px, self.input_strides)
        self.backbone = Backbone(config.backbone, tuple(self.input_strides), pretrained=pretrained)
        self.pyramid = FeaturePyramidNetwork(self.backbone.channels, config.channels)
        # Every map is normalized, so that models with and without PolarNet differ in the attention alone.
        self.norms = nn.ModuleList(nn.BatchNorm2d(config.channels) for _ in strides)
        self.attentions = nn.ModuleList(level_attention(config.channels) for _ in strides)
        self.polarnet = PolarNet(config.channels) if config.has_polarnet else None
        self.polarnet_level = str(config.stride_px)
        self.feature_maps: dict[str, Tensor] = {}
        self.polarity = torch.empty(0)

    def forward(self, images: Tensor) -> dict[str, Tensor]:
        backbone_maps = self.backbone(images.permute(0, 2, 3, 1))
        levels = self.pyramid(OrderedDict(zip(map(str, self.input_strides), backbone_maps, strict=True)))
        layers = zip(map(str, self.strides), self.attentions, self.norms, strict=True)
        maps = {level: norm(attention(levels[level])) for level, attention, norm in layers}
        if self.polarnet:
            maps[self.polarnet_level], attention = self.polarnet(maps[self.polarnet_level])
            self.polarity = polarity_fields(attention)
        # Box coding needs float32.
        self.feature_maps = OrderedDict((level, values.float()) for level, values in maps.items())
        return self.feature_maps


class IdentityTransform(nn.Module):
    """Replaces torchvision's transform: tiles arrive at the model's scale, and the backbone normalizes them."""

    def forward(self, images: list[Tensor], targets: Any = None) -> tuple[ImageList, Any]:
        return ImageList(torch.stack(images), [tuple(image.shape[1:]) for image in images]), targets

    def postprocess(self, detections: Any, *_: object) -> Any:
        return detections


class BoxDetector(Network):
    """Outputs `boxes`, `p_obj` and `label`, each `(B, MAX_BOX_COUNT, ...)`, and with PolarNet `polarity`."""

    is_compilable = False
    label_offset = 1
    """The framework's label of the first class; most reserve 0 for background."""
    level_attention: type[nn.Module] = nn.Identity

    def __init__(self, card: ModelCard, *, pretrained: bool = False) -> None:
        super().__init__()
        self.config, self.class_count = card.detector, len(card.classes)
        strides = self.get_head_strides()
        self._set_detector(
            PyramidNeck(card.detector, strides, pretrained=pretrained, level_attention=self.level_attention)
        )

    def build_detector(self, neck: PyramidNeck) -> Any:
        """Return a module with torchvision's calling convention whose `backbone` is `neck`."""
        raise NotImplementedError

    def get_head_strides(self) -> list[int]:
        """Return the strides in pixels of the feature maps that the head reads; PolarNet's is always one."""
        strides = {s for s in PYRAMID_STRIDES[1:] if MIN_HEAD_STRIDE_UM <= s * self.config.mpp <= MAX_HEAD_STRIDE_UM}
        return sorted(strides | {self.config.stride_px})

    @property
    def neck(self) -> PyramidNeck:
        neck: PyramidNeck = self.detector.backbone
        return neck

    def replace_classes(self, old_classes: Sequence[str], new_classes: Sequence[str]) -> None:
        old_state, self.class_count = self.detector.state_dict(), len(new_classes)
        self._set_detector(self.neck)
        new_state = self.detector.state_dict()
        self.detector.load_state_dict(
            new_state | {key: value for key, value in old_state.items() if value.shape == new_state[key].shape}
        )

    def _set_detector(self, neck: PyramidNeck) -> None:
        self.detector: Any = self.build_detector(neck)
        self.detector.transform = IdentityTransform()

    def forward(self, pixels: Tensor) -> dict[str, Tensor]:
        detections = self.detector(list(pixels.permute(0, 3, 1, 2)))
        boxes, scores, labels = (
            stack_with_padding([image[key] for image in detections]) for key in ("boxes", "scores", "labels")
        )
        outputs = {"boxes": boxes, "p_obj": scores, "label": labels - self.label_offset}
        return outputs | ({"polarity": self.neck.polarity} if self.neck.polarnet else {})

    def get_inputs(self, samples: list[TrainingSample]) -> list[Array]:
        """Set unreviewed pixels to white, since these frameworks have no loss mask."""
        images = [
            sample.pixels
            if sample.loss_mask is None
            else np.where(sample.loss_mask[..., None], sample.pixels, np.uint8(255))
            for sample in samples
        ]
        return [np.stack(images)]

    def compute_losses(self, samples: list[TrainingSample]) -> dict[str, Tensor]:
        (pixels,) = self.get_input_tensors(samples)
        targets = [self.convert_targets(sample) for sample in samples]
        losses: dict[str, Tensor] = self.detector(list(pixels.permute(0, 3, 1, 2)), targets)
        if self.neck.polarnet:
            losses |= compute_polarity_losses(self.neck.polarity, samples, self.config.stride_px)
        return losses

    def convert_targets(self, sample: TrainingSample) -> dict[str, Tensor]:
        """Return torchvision's `boxes` and `labels` of the positives centered in `sample`."""
        height, width = sample.pixels.shape[:2]
        boxes, labels = get_boxes(sample.targets), get_labels(sample.targets)
        is_included = (labels != NEGATIVE_LABEL) & is_centered_in(boxes, Box(0, 0, width, height))
        return {
            "boxes": self.to_tensor(boxes[is_included]),
            "labels": self.to_tensor(labels[is_included] + self.label_offset, torch.long),
        }


def stack_with_padding(tensors: list[Tensor]) -> Tensor:
    """Stack one `(N, ...)` tensor for each image into `(B, MAX_BOX_COUNT, ...)`, truncated or padded with zeros."""
    truncated = [rows[:MAX_BOX_COUNT] for rows in tensors]
    return torch.stack([F.pad(rows, [0, 0] * (rows.ndim - 1) + [0, MAX_BOX_COUNT - len(rows)]) for rows in truncated])
