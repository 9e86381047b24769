"""Fine-tuning a heatmap detector without changing what the labels say nothing about."""

from __future__ import annotations

import copy

import torch
from torch import Tensor
from torch.nn import functional as F

from napari_polargc.nets.heatmap_detector import DENSITY_SCALE, HeatmapDetector, build_target_maps
from napari_polargc.nets.network import Network
from napari_polargc.nets.targets import TrainingSample

HEAT_WEIGHT = 100.0
"""Scales a mean over mostly empty positions to the focal loss, which is a sum for each object."""


class SelfDistilledDetector(Network):
    """Trains `student`. Its heatmap on unreviewed pixels, and its cell density, stay near those of a frozen copy."""

    def __init__(self, student: HeatmapDetector) -> None:
        super().__init__()
        self.student, self.teacher = student, copy.deepcopy(student).requires_grad_(False)

    def compute_losses(self, samples: list[TrainingSample]) -> dict[str, Tensor]:
        inputs = self.get_input_tensors(samples)
        outputs = self.student(*inputs)
        with torch.no_grad():
            targets = self.teacher.eval()(*inputs)
        maps = [build_target_maps(sample, self.student.stride_px) for sample in samples]
        is_unreviewed = self.to_tensor([(each.negative_weights == 0) & (each.box_weights == 0) for each in maps])
        losses = self.student.compute_output_losses(outputs, samples)
        losses["kept_heat"] = HEAT_WEIGHT * ((outputs["heat"] - targets["heat"]) ** 2 * is_unreviewed).mean()
        losses["kept_box"] = ((outputs["box"] - targets["box"]).abs().sum(1) * targets["heat"] * is_unreviewed).mean()
        if "density" in outputs:
            losses["kept_density"] = F.mse_loss(DENSITY_SCALE * outputs["density"], DENSITY_SCALE * targets["density"])
        return losses
