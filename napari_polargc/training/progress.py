"""Progress updates of the jobs that create a model."""

from __future__ import annotations

from dataclasses import dataclass

from napari_polargc.training.results import TrainingResult


@dataclass(frozen=True)
class TrainingProgress:
    message: str
    completed: int = 0
    total: int = 0
    """0 if the update is only a message."""
    loss: float | None = None
    is_note: bool = False
    """Whether `message` stays relevant after the run; see `TrainingResult.notes`."""
    result: TrainingResult | None = None
    """Set in the last update of a training run."""
