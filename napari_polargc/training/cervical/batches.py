"""Stacking samples into batches of tensors. Beside a GPU, worker processes render them."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from typing import Any

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

from napari_polargc.geometry import Array
from napari_polargc.inference.cpu import get_core_count
from napari_polargc.training.augment import Rng
from napari_polargc.training.loop import get_training_device

Sample = dict[str, Array]
Batch = dict[str, Tensor]


class _BatchDataset(Dataset[Any]):
    def __init__(self, get_samples: Callable[[int], list[Sample]]) -> None:
        self._get_samples = get_samples

    def __getitem__(self, index: int) -> dict[str, Array]:
        samples = self._get_samples(index)
        return {name: np.stack([sample[name] for sample in samples]) for name in samples[0]}


def load_batches(get_samples: Callable[[int], list[Sample]], indices: range) -> Iterator[Batch]:
    """Yield `get_samples(index)` for each of `indices`, stacked, on the training device."""
    cv2.setNumThreads(0)
    device = get_training_device()
    # Workers share the corpus by forking. On a CPU, the network needs the cores.
    worker_count = get_core_count() - 1 if device.type == "cuda" and sys.platform == "linux" else 0
    loader = DataLoader(
        _BatchDataset(get_samples),
        batch_size=None,
        sampler=indices,
        num_workers=worker_count,
        multiprocessing_context="fork" if worker_count else None,
    )
    for batch in loader:
        yield {name: values.to(device) for name, values in batch.items()}


def sample_batches(sample: Callable[[Rng], Sample], batch_size: int, seed: int, steps: range) -> Iterator[Batch]:
    """Yield a random batch for each of `steps`, which depends only on `seed` and the step."""

    def get_samples(step: int) -> list[Sample]:
        rng = np.random.default_rng([seed, step])
        return [sample(rng) for _ in range(batch_size)]

    for step, batch in zip(steps, load_batches(get_samples, steps), strict=True):
        torch.manual_seed(hash((seed, step)))
        yield batch
