"""The grader's network: it verifies one centered proposal, regresses its box, and grades it by its iron density."""

from __future__ import annotations

import numpy as np
import torch
from skimage.color import bex_from_rgb
from torch import Tensor, nn
from torch.nn import functional as F

from napari_polargc.box_coding import encode_crop_boxes
from napari_polargc.geometry import Array
from napari_polargc.nets.backbones import ResidualBlock, build_conv_block
from napari_polargc.nets.network import Network
from napari_polargc.nets.targets import NEGATIVE_LABEL, TrainingSample, get_boxes, get_labels
from napari_polargc.stage_configs import GraderConfig
from napari_polargc.tasks import GRADES

STAINS_FROM_DENSITY = torch.tensor(bex_from_rgb, dtype=torch.float32)
"""Methyl blue and eosin, whose absorption is close to that of the iron stain and its red counterstain."""
WHITE_POOLING_PX, MIN_WHITE, MIN_INTENSITY = 4, 220, 8
FOREGROUND_DENSITY = 0.1
"""From this mean optical density a pixel has the full weight, so that the margin of a loose box has none."""
POOLING_SIGMA = 0.15
"""Of the Gaussian pooling weights, in long sides of the box. Wider weights include the neighboring cells."""
IRON_DENSITY_EDGES = torch.tensor([0, 0.05, 0.1, 0.2, 0.4, 0.8, 1.6, 3.2])
INITIAL_GRADE_STEP, INITIAL_GRADE_BIAS = 0.6, 0.2
ORDINAL_LOSS_SCALE = 0.25
"""The scale of the logistic noise between a cell's continuous grade and an expert's, in grades."""
CHANNELS, HEAD_CHANNELS, STRIDE_PX = 32, 16, 8
REFERENCE_WINDOW_UM = 40
DROPOUT = 0.2
BOX_LOSS_BETA, BOX_LOSS_WEIGHT = 0.03, 4.0


def compute_optical_density(pixels: Tensor) -> Tensor:
    """Convert `(B, H, W, 3)` in 0..255 to `(B, H, W, 3)` natural-log densities, relative to each image's white."""
    pixels = pixels.float()
    white = F.avg_pool2d(pixels.permute(0, 3, 1, 2), WHITE_POOLING_PX).amax((2, 3)).clamp(min=MIN_WHITE)
    return (white[:, None, None] / pixels.clamp(min=MIN_INTENSITY)).log().clamp(min=0)


def compute_iron_histograms(density: Tensor, iron: Tensor, encoded_boxes: Tensor) -> Tensor:
    """Return `(B, bins)`: the fraction of each cell whose `iron` exceeds each bin, interpolated within the bin.

    `density` is `(B, S, S, 3)`, `iron` is `(B, S, S)`, and `encoded_boxes` is `(B, 4)`; see `box_coding`.
    """
    side_px, edges = iron.shape[-1], IRON_DENSITY_EDGES.to(iron.device)
    positions = (torch.arange(side_px, device=iron.device) + 0.5) / side_px - 0.5
    sigmas = POOLING_SIGMA * (2 * encoded_boxes[:, 2:].amax(1)).exp() / 2
    profiles = (-0.5 * ((positions - encoded_boxes[:, :2, None]) / sigmas[:, None, None]) ** 2).exp()
    weights = profiles[:, 1, :, None] * profiles[:, 0, None] * (density.mean(3) / FOREGROUND_DENSITY).clamp(max=1)
    fractions = ((iron.flatten(1)[:, None] - edges[:-1, None]) / (edges[1:] - edges[:-1])[:, None]).clamp(0, 1)
    weights = weights.flatten(1)[:, None]
    return (fractions * weights).sum(2) / weights.sum(2).clamp(min=1e-6)


def compute_ordinal_loss(grades: Tensor, labels: Tensor) -> Tensor:
    """Return the `(B,)` cross entropies of "the label is above k" for each threshold k + 0.5.

    A squared error pulls all grades toward the mean. This loss does not penalize a grade beyond 0 or 4.
    """
    thresholds = torch.arange(len(GRADES) - 1, device=grades.device) + 0.5
    logits, is_above = (grades[:, None] - thresholds) / ORDINAL_LOSS_SCALE, labels[:, None] > thresholds
    return F.binary_cross_entropy_with_logits(logits, is_above.float(), reduction="none").sum(1)


class IronGrader(Network):
    """Takes crops `(B, side_px, side_px, 3)` uint8 and their sides in µm, `(B, 1)`.

    Outputs `p_obj` `(B,)`, `box` `(B, 4)` (see `box_coding`), and the unbounded `grade` `(B,)`. The grade is linear in
    the iron histogram, so it has eight parameters, which a hundred cells can refit.
    """

    def __init__(self, config: GraderConfig) -> None:
        super().__init__()
        self.side_px = config.side_px
        self.backbone = nn.Sequential(
            build_conv_block(4, CHANNELS // 2, stride=2),
            build_conv_block(CHANNELS // 2, CHANNELS, stride=2),
            ResidualBlock(CHANNELS),
            build_conv_block(CHANNELS, 2 * CHANNELS, stride=2),
            build_conv_block(2 * CHANNELS, HEAD_CHANNELS),
            nn.Flatten(),
            nn.Dropout(DROPOUT),
            nn.Linear(HEAD_CHANNELS * (config.side_px // STRIDE_PX) ** 2, 5),
        )
        self.class_head = nn.Linear(len(IRON_DENSITY_EDGES) - 1, 1)
        nn.init.constant_(self.class_head.weight, INITIAL_GRADE_STEP)
        nn.init.constant_(self.class_head.bias, INITIAL_GRADE_BIAS)

    def get_inputs(self, samples: list[TrainingSample]) -> list[Array]:
        return [*super().get_inputs(samples), np.array([[sample.mpp * self.side_px] for sample in samples], np.float32)]

    def forward(self, pixels: Tensor, window_um: Tensor) -> dict[str, Tensor]:
        density = compute_optical_density(pixels)
        stains = (density[..., None] * STAINS_FROM_DENSITY.to(density.device)).sum(3)
        scale = (window_um / REFERENCE_WINDOW_UM).log()[:, None, None].expand(-1, self.side_px, self.side_px, 1)
        # The compression gives pale cells as much contrast as dark ones.
        features = torch.cat([(4 * stains).tanh(), scale], 3).permute(0, 3, 1, 2)
        logits, boxes = self.backbone(features).float().split([1, 4], 1)
        boxes = boxes / 4
        histograms = compute_iron_histograms(density, stains[..., 0], boxes.detach())
        with torch.autocast(pixels.device.type, enabled=False):
            return {"p_obj": logits[:, 0].sigmoid(), "box": boxes, "grade": self.class_head(histograms)[:, 0]}

    def compute_losses(self, samples: list[TrainingSample]) -> dict[str, Tensor]:
        outputs, targets = self(*self.get_input_tensors(samples)), [sample.targets[0] for sample in samples]
        labels = self.to_tensor(get_labels(targets))
        is_cell = (labels != NEGATIVE_LABEL).float()
        cell_weights = is_cell / is_cell.sum().clamp(min=1)
        target_boxes = self.to_tensor(encode_crop_boxes(get_boxes(targets), self.side_px))
        box_errors = F.smooth_l1_loss(outputs["box"], target_boxes, beta=BOX_LOSS_BETA, reduction="none").sum(1)
        with torch.autocast(labels.device.type, enabled=False):
            return {
                # Regraded cells without a rejection would only teach it to accept everything.
                "object": F.binary_cross_entropy(outputs["p_obj"], is_cell) * (is_cell == 0).any(),
                "box": BOX_LOSS_WEIGHT * box_errors @ cell_weights,
                "grade": compute_ordinal_loss(outputs["grade"], labels) @ cell_weights,
            }
