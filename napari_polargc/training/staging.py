"""The staging directory of a training run, which holds its checkpoints until the model is published."""

from __future__ import annotations

import hashlib
import shutil
from pathlib import Path

from napari_polargc.datasets.dataset import Dataset
from napari_polargc.errors import TrainingError
from napari_polargc.model_registry import Model
from napari_polargc.training.recipe import Recipe
from napari_polargc.training.recipe_registry import save_recipe
from napari_polargc.training.requests import CHECKPOINT_SUFFIX, TrainingRequest, get_staging_directory
from napari_polargc.workspace import write_atomically


def prepare_staging_directory(
    output_directory: Path, request: TrainingRequest, dataset: Dataset, base_model: Model | None
) -> Path:
    """Return the staging directory, emptied if its files are from other labels, settings or base weights."""
    labels = [
        (image.path, image.mpp_xy, [(cell.box, cell.display_label, cell.categories) for cell in image.ground_truth])
        for image in dataset.images
    ]
    settings = (request.recipe, request.heads_only, base_model and base_model.hash)
    digest = hashlib.sha256(repr((settings, labels, dataset.crops, dataset.background_images)).encode()).hexdigest()
    directory = get_staging_directory(output_directory)
    marker_path = directory / f".{digest}"
    if directory.exists() and not marker_path.exists():
        shutil.rmtree(directory)
    directory.mkdir(parents=True, exist_ok=True)
    marker_path.touch()
    return directory


def publish_model(model: Model, recipe: Recipe | None, output_directory: Path) -> None:
    """Write the staged `model`, its card and its `recipe` to `output_directory`, and remove the staging directory."""
    with write_atomically(output_directory, error_type=TrainingError) as path:
        shutil.copytree(model.directory, path, ignore=shutil.ignore_patterns(f"*{CHECKPOINT_SUFFIX}", ".*"))
        model.card.save(path)
        if recipe:
            save_recipe(recipe, path)
    shutil.rmtree(model.directory)
