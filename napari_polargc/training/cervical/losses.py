"""The losses of the three stages, on batches from `crops` and `patches`."""

from __future__ import annotations

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from napari_polargc.box_coding import decode_crop_boxes
from napari_polargc.nets.heatmap_detector import DENSITY_SCALE
from napari_polargc.nets.polarnet import compute_direction_loss, pool
from napari_polargc.nets.refiner import BOX_LOSS_BETA
from napari_polargc.training.cervical.batches import Batch
from napari_polargc.training.cervical.labels import CATEGORY_MASKS, GLANDULAR_INDEX

EPSILON = 1e-6
LABEL_SMOOTHING = 0.01
BACKGROUND_FOCAL_EXPONENT = 1.0
ROUND_GLANDULAR_POLARITY = 0.55
"""Target `p_polar` of a glandular object with no axis; it rises to 1 with the object's elongation."""
ELONGATED_LESION_POLARITY = 0.5
"""Target `p_polar` of a small dysplastic cell that is elongated and has an eccentric nucleus."""


def compute_detector_losses(detector: nn.Module, batch: Batch) -> Batch:
    outputs = {name: value.float() for name, value in detector(batch["pixels"]).items()}
    box_errors = (outputs["box"] - batch["box"]).abs()
    box_errors = torch.cat([2 * box_errors[:, :2] / batch["box"][:, 2:].exp(), box_errors[:, 2:]], 1).sum(1)
    density_errors = (outputs["density"] - batch["density"]) * batch["has_density"][:, None, None]
    count_errors = (outputs["density"] * batch["count_mask"]).sum((1, 2)) - batch["count"]
    polar_errors = _compute_cross_entropy(outputs["polarity"][:, 0], batch["p_polar"])
    return {
        "heat": compute_peak_loss(outputs["heat"], batch) / 3,
        "box": (box_errors * batch["box_weight"]).sum() / batch["box_weight"].sum().clamp(min=1),
        "polar": (polar_errors * (1 + 4 * batch["heat"])).mean() * 2,
        "density": (DENSITY_SCALE * density_errors).square().mean() * 3,
        "count": count_errors.abs().mean() * 0.5 + density_errors.sum((1, 2)).abs().mean() * 0.03,
    }


def compute_peak_loss(heat: Tensor, batch: Batch) -> Tensor:
    """Return the loss per patch of `(B, H, W)` heat: of its maximum in each object's region, and of the background.

    A hypha or a sheet has no exact center. A loss at the center would spread its heat, and leave every peak low.
    """
    regions = batch["region"].flatten(1).long()
    peaks, targets, costs = (
        torch.zeros_like(heat).flatten(1).scatter_reduce(1, regions, values.flatten(1), "amax")[:, 1:]
        for values in (heat, batch["heat"], batch["miss_cost"])
    )
    peak_losses = _compute_cross_entropy(peaks, targets, costs) * (targets > 0)
    weights = heat**BACKGROUND_FOCAL_EXPONENT * (1 - batch["gaussian"]) ** 4
    background_losses = _compute_cross_entropy(heat, torch.zeros_like(heat)) * weights
    return (peak_losses.sum() + background_losses.sum()) / len(heat)


def compute_crop_losses(outputs: Batch, batch: Batch, polar_positive_weight: float = 1.0) -> Batch:
    """Return the losses on the outputs `classes` and `polarity`, which the refiner and the rescorer share.

    The class target is the label times the later stages' probabilities, or else times the network's own.
    """
    probabilities = outputs["classes"].float() + EPSILON**2
    prior = torch.where(batch["probabilities"].any(1, keepdim=True), batch["probabilities"], probabilities.detach())
    posterior = F.normalize((prior + EPSILON**2) * batch["likelihoods"], p=1, dim=1, eps=EPSILON**3)
    elongation = batch["direction"].norm(dim=1).clamp(max=1)
    p_polar = posterior[:, GLANDULAR_INDEX] * (ROUND_GLANDULAR_POLARITY + (1 - ROUND_GLANDULAR_POLARITY) * elongation)
    is_lesion = (posterior * posterior.new_tensor(CATEGORY_MASKS["high-grade"])).sum(1)
    p_polar = p_polar + ELONGATED_LESION_POLARITY * is_lesion * elongation * batch["is_directed"]
    fields = outputs["polarity"].float()
    boxes = decode_crop_boxes(batch["box"].cpu().numpy(), np.array([0, 0, *fields.shape[-2:]], np.float32))
    pooled = pool(fields, boxes)
    return {
        "class": -(posterior * probabilities.log()).sum(1).mean() - LABEL_SMOOTHING * probabilities.log().mean(),
        "polar": _compute_cross_entropy(pooled[:, 0], p_polar, polar_positive_weight).mean(),
        "direction": 0.2 * compute_direction_loss(pooled, batch["direction"], batch["is_directed"]),
    }


def compute_refiner_losses(refiner: nn.Module, batch: Batch) -> Batch:
    outputs = refiner(batch["pixels"], batch["window_um"])
    box_errors = F.smooth_l1_loss(outputs["box"], batch["box"], beta=BOX_LOSS_BETA, reduction="none").sum(1)
    return compute_crop_losses(outputs, batch) | {"box": 2 * (box_errors * batch["box_weight"]).mean()}


def _compute_cross_entropy(probabilities: Tensor, targets: Tensor, positive_weight: Tensor | float = 1.0) -> Tensor:
    probabilities = probabilities.clamp(EPSILON, 1 - EPSILON)
    return -(positive_weight * targets * probabilities.log() + (1 - targets) * (1 - probabilities).log())
