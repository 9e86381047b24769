"""The picklable arguments of the jobs that create a model, and the directories that those jobs write."""

from __future__ import annotations

import itertools
import re
from dataclasses import dataclass
from pathlib import Path

from napari_polargc.errors import TrainingError
from napari_polargc.model_card import ModelCard
from napari_polargc.model_registry import find_model_directories
from napari_polargc.training.recipe import Recipe
from napari_polargc.workspace import get_workspace_directory

DEFAULT_IMPORT_STRIDE_PX = 32
CHECKPOINT_SUFFIX = ".checkpoint"
MODEL_NAME_PATTERN = re.compile(r"\w([\w .-]{0,58}\w)?")


@dataclass(frozen=True)
class TrainingRequest:
    output_directory: Path
    recipe: Recipe
    data_paths: tuple[Path, ...] = ()
    """Empty for the reviewed cases in the workspace."""
    mpp: float | None = None
    split: str | None = None
    hold_out: bool = True
    """Whether some slides are held out if `held_out_paths` is empty."""
    held_out_paths: tuple[Path, ...] = ()
    excluded_paths: tuple[Path, ...] = ()
    """Slides that are neither trained nor tested on."""
    heads_only: bool = False
    """Whether only the heads are refitted on frozen features, which needs no torch."""


@dataclass(frozen=True)
class ImportRequest:
    checkpoint_path: Path
    output_directory: Path
    stride_px: int = DEFAULT_IMPORT_STRIDE_PX
    """The stride of PolarNet's feature map, which the authors' checkpoints do not record."""


def can_refit_heads(card: ModelCard) -> bool:
    """Return whether the model of `card` has a class head on frozen features."""
    return bool(card.refiner and not card.refiner.detector)


def get_model_directory(name: str | None = None) -> Path:
    """Return the workspace directory of a new model called `name`; by default, the next `retrained-N`."""
    if name is None:
        return get_next_model_directory()
    if not MODEL_NAME_PATTERN.fullmatch(name):
        raise TrainingError(
            f"{name!r} is not a valid model name. Use up to 60 letters and digits, with spaces, dots or - between."
        )
    if name.casefold() in map(str.casefold, find_model_directories()):
        raise TrainingError(f"{name}: a model of this name exists, and is never overwritten. Choose a new name.")
    return get_workspace_directory() / "models" / name


def get_next_model_directory(stem: str = "retrained") -> Path:
    """Return the first unused `stem-N` in the workspace. A stopped run has not created it, so it is returned again."""
    directories = (get_workspace_directory() / "models" / f"{stem}-{number}" for number in itertools.count(1))
    return next(directory for directory in directories if not directory.exists())


def get_staging_directory(output_directory: Path) -> Path:
    """Return the directory that holds a run's checkpoints until the model is complete."""
    return output_directory.parent / f".{output_directory.name}.training"


def has_checkpoints(output_directory: Path) -> bool:
    """Return whether a stopped run for `output_directory` has saved any training steps."""
    return any(get_staging_directory(output_directory).glob(f"*{CHECKPOINT_SUFFIX}"))
