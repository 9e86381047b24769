"""Convolutional backbones: any of timm's, or the tiny one of the bundled detector."""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from napari_polargc.errors import ModelError

PIXEL_MEAN, PIXEL_STD = 114.5, 57.6
"""ImageNet's statistics over all channels: per-channel values would triple the cost of normalization."""
TINY_CHANNELS_BY_STRIDE = {4: 32, 8: 48, 16: 96}


def normalize_pixels(pixels: Tensor) -> Tensor:
    """Convert `(B, H, W, 3)` in 0..255 to standardized `(B, 3, H, W)`."""
    return ((pixels.float() - PIXEL_MEAN) / PIXEL_STD).permute(0, 3, 1, 2)


def build_conv_block(
    in_channels: int, out_channels: int, kernel_size: int = 3, stride: int = 1, dilation: int = 1
) -> nn.Sequential:
    """Return convolution, batch normalization and ReLU. The output size is the input size divided by `stride`."""
    padding = 0 if kernel_size == stride else dilation * (kernel_size // 2)
    conv = nn.Conv2d(in_channels, out_channels, kernel_size, stride, padding, dilation, bias=False)
    return nn.Sequential(conv, nn.BatchNorm2d(out_channels), nn.ReLU(inplace=True))


class ResidualBlock(nn.Module):
    def __init__(self, channels: int, dilation: int = 1) -> None:
        super().__init__()
        self.body = nn.Sequential(
            build_conv_block(channels, channels, dilation=dilation), *build_conv_block(channels, channels)[:2]
        )

    def forward(self, features: Tensor) -> Tensor:
        return F.relu(features + self.body(features))


class TinyBackbone(nn.Module):
    """A stride-4 stem followed by plain 3×3 convolutions, which are the fastest in int8."""

    def __init__(self) -> None:
        super().__init__()
        channels_4, channels_8, channels_16 = TINY_CHANNELS_BY_STRIDE.values()
        self.shallow_layers = nn.Sequential(
            build_conv_block(3, channels_4, 4, 4),
            build_conv_block(channels_4, channels_4),
            build_conv_block(channels_4, channels_8, stride=2),
            ResidualBlock(channels_8),
        )
        self.deep_layers = nn.Sequential(
            build_conv_block(channels_8, channels_16, stride=2),
            ResidualBlock(channels_16),
            ResidualBlock(channels_16, dilation=2),
        )

    def forward(self, images: Tensor) -> list[Tensor]:
        stem, conv, downsample, residual = self.shallow_layers
        features_4 = conv(stem(images))
        features_8 = residual(downsample(features_4))
        return [features_4, features_8, self.deep_layers(features_8)]


class Backbone(nn.Module):
    """Maps `(B, H, W, 3)` in 0..255 to one feature map `(B, channels[i], H / s, W / s)` for each of `strides`."""

    def __init__(
        self, name: str, strides: tuple[int, ...], *, pretrained: bool = False, activation: str | None = None
    ) -> None:
        super().__init__()
        self.body: nn.Module
        if name == "tiny":
            self.body, channels_by_stride = TinyBackbone(), TINY_CHANNELS_BY_STRIDE
        else:
            self.body, channels_by_stride = _create_timm_backbone(name, max(strides), pretrained, activation)
        if missing_strides := set(strides) - set(channels_by_stride):
            raise ModelError(
                f"{name}: this backbone has no feature map of stride {min(missing_strides)}. Choose another."
            )
        self.output_indices = [list(channels_by_stride).index(stride) for stride in strides]
        self.channels = [channels_by_stride[stride] for stride in strides]

    def forward(self, pixels: Tensor) -> list[Tensor]:
        feature_maps = self.body(normalize_pixels(pixels))
        return [feature_maps[index] for index in self.output_indices]


def is_timm_model(name: str) -> bool:
    """Return whether `name` is built into timm. Hub addresses are not: a model card must not cause a download."""
    import timm  # Slow to import, and the tiny backbone does not need it.

    return ":" not in name and timm.is_model(name)


def _create_timm_backbone(
    name: str, max_stride: int, pretrained: bool, activation: str | None
) -> tuple[nn.Module, dict[int, int]]:
    """Return the network truncated after `max_stride`, and its channel counts by stride."""
    import timm

    if not is_timm_model(name):
        raise ModelError(f"{name}: no such backbone. Use `tiny` or a timm name such as resnet18.a1_in1k.")
    with torch.device("meta"):
        full_network: Any = timm.create_model(name, features_only=True)
    stages = [stage for stage in full_network.feature_info.get_dicts() if stage["reduction"] <= max_stride]
    body: Any = timm.create_model(
        name, pretrained=pretrained, features_only=True, out_indices=range(len(stages)), act_layer=activation
    )
    if hasattr(body, "blocks"):  # The EfficientNet family would still run the stages after the last output.
        del body.blocks[int(stages[-1]["module"].split(".")[1]) + 1 :]
    return body, {stage["reduction"]: stage["num_chs"] for stage in stages}
