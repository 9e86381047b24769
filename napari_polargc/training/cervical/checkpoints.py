"""Checkpoints of the steps between training runs: mined objects and cached features."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import torch

from napari_polargc.errors import TrainingError
from napari_polargc.training.cervical.batches import Batch
from napari_polargc.training.cervical.sources import Corpus
from napari_polargc.training.loop import get_training_device
from napari_polargc.workspace import write_atomically

OBJECT_FIELDS = ("boxes", "likelihoods", "probabilities")


def compute_once(path: Path, compute: Callable[[], Batch]) -> Batch:
    """Return the tensors in `path`, on the training device, after writing those of `compute` there if it is absent."""
    if not path.exists():
        tensors = compute()
        with write_atomically(path, error_type=TrainingError) as staging_path:
            torch.save(tensors, staging_path)
    return dict(torch.load(path, map_location=get_training_device(), weights_only=True))


def update_objects_once(corpus: Corpus, path: Path, update: Callable[[], None]) -> None:
    """Run `update`, which changes the objects of `corpus`, or restore its result from `path`."""
    fields = {
        f"{index}.{name}": (image, name) for index, image in enumerate(corpus.all_images) for name in OBJECT_FIELDS
    }

    def compute() -> Batch:
        update()
        return {key: torch.from_numpy(getattr(*field)) for key, field in fields.items()}

    for key, values in compute_once(path, compute).items():
        setattr(*fields[key], values.cpu().numpy())
