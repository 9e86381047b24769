"""The training loop."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor, nn

from napari_polargc.errors import TrainingError
from napari_polargc.inference.openvino_backend import import_openvino
from napari_polargc.nets.network import Network
from napari_polargc.nets.targets import TrainingSample
from napari_polargc.training.augment import Rng
from napari_polargc.training.recipe import Schedule
from napari_polargc.workspace import write_atomically

logger = logging.getLogger(__name__)

CHECKPOINT_INTERVAL_S = 15
MAX_GRADIENT_NORM = 5.0
SGD_MOMENTUM = 0.9
BatchType = TypeVar("BatchType")


@dataclass(frozen=True)
class StepResult:
    completed: int
    total: int
    losses: dict[str, float]


def get_training_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def train_network(
    network: Network,
    sample_function: Callable[[Rng], TrainingSample],
    schedule: Schedule,
    *,
    seed: int = 0,
    checkpoint_path: Path | None = None,
) -> Iterator[StepResult]:
    """Run `fit_network` with the network's own losses, on batches from `sample_function`."""

    def sample_batches(steps: range) -> Iterator[list[TrainingSample]]:
        for step in steps:
            # Seeding each step gives a resumed run the same samples as an uninterrupted run.
            rng = np.random.default_rng([seed, step])
            torch.manual_seed(int(rng.integers(2**31)))
            yield [sample_function(rng) for _ in range(schedule.batch_size)]

    return fit_network(network, sample_batches, network.compute_losses, schedule, checkpoint_path)


def fit_network(
    network: nn.Module,
    get_batches: Callable[[range], Iterable[BatchType]],
    compute_losses: Callable[[BatchType], dict[str, Tensor]],
    schedule: Schedule,
    checkpoint_path: Path | None = None,
) -> Iterator[StepResult]:
    """Train `network` in place, on a GPU if there is one, and yield after each step.

    `get_batches` returns one batch for each of the given steps. Training resumes from `checkpoint_path` if it exists.
    At the end the network is on the CPU, in evaluation mode.
    """
    device = get_training_device()
    network.to(device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    for module in network.modules():
        if isinstance(module, nn.BatchNorm1d | nn.BatchNorm2d):
            is_frozen = schedule.freeze_norms or (module.affine and not module.weight.requires_grad)
            module.train(not is_frozen)
    optimizer, use_bfloat16, first_step = _create_optimizer(network, schedule), _is_bfloat16_faster(network, device), 0
    if checkpoint_path and checkpoint_path.exists():
        checkpoint = torch.load(checkpoint_path, map_location=device, weights_only=True)
        network.load_state_dict(checkpoint["network"])
        optimizer.load_state_dict(checkpoint["optimizer"])
        first_step = checkpoint["completed"]
    logger.debug(
        "Training %s on %s from step %d, bfloat16=%s", type(network).__name__, device, first_step, use_bfloat16
    )
    last_checkpoint_time = time.monotonic()
    for step, batch in enumerate(get_batches(range(first_step, schedule.steps)), first_step):
        _set_learning_rates(optimizer, schedule, step)
        with torch.autocast(device.type, torch.bfloat16, enabled=use_bfloat16):
            losses = compute_losses(batch)
        total_loss = torch.stack([loss.float() for loss in losses.values()]).sum()
        if not total_loss.isfinite():
            raise TrainingError(f"Training diverged at step {step}. Lower `rate` in the recipe.")
        optimizer.zero_grad()
        total_loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), MAX_GRADIENT_NORM)
        optimizer.step()
        is_due = step + 1 == schedule.steps or time.monotonic() - last_checkpoint_time > CHECKPOINT_INTERVAL_S
        if checkpoint_path and is_due:
            checkpoint = {"network": network.state_dict(), "optimizer": optimizer.state_dict(), "completed": step + 1}
            with write_atomically(checkpoint_path, overwrite=True, error_type=TrainingError) as staging_path:
                torch.save(checkpoint, staging_path)
            last_checkpoint_time = time.monotonic()
        yield StepResult(step + 1, schedule.steps, {name: loss.item() for name, loss in losses.items()})
    network.cpu().eval()


def _create_optimizer(network: nn.Module, schedule: Schedule) -> torch.optim.Optimizer:
    groups = [
        {
            "params": [
                parameter
                for name, parameter in network.named_parameters()
                if ("backbone" in name, parameter.ndim > 1) == (is_backbone, has_decay)
            ],
            "is_backbone": is_backbone,
            "weight_decay": schedule.weight_decay * has_decay,
        }
        for is_backbone in (True, False)
        for has_decay in (True, False)
    ]
    if schedule.optimizer == "sgd":
        return torch.optim.SGD(groups, schedule.learning_rate, momentum=SGD_MOMENTUM)
    return torch.optim.AdamW(groups, schedule.learning_rate, fused=True)


def _set_learning_rates(optimizer: torch.optim.Optimizer, schedule: Schedule, step: int) -> None:
    learning_rate = schedule.learning_rate * schedule.get_lr_factor(step)
    backbone_factor = schedule.backbone_lr_factor if step >= schedule.head_only_fraction * schedule.steps else 0
    for group in optimizer.param_groups:
        group["lr"] = learning_rate * (backbone_factor if group["is_backbone"] else 1)


def _is_bfloat16_faster(network: nn.Module, device: torch.device) -> bool:
    """Return whether bfloat16 is native on `device`. On a CPU it also slows depthwise convolutions."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    is_depthwise = any(isinstance(module, nn.Conv2d) and module.groups > 1 for module in network.modules())
    return not is_depthwise and "BF16" in import_openvino().Core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")
