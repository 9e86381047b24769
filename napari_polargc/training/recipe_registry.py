"""Finding, reading and writing recipe files."""

from __future__ import annotations

import tomllib
from pathlib import Path

import tomli_w

from napari_polargc.errors import TrainingError
from napari_polargc.model_card import format_validation_error
from napari_polargc.model_registry import Model, find_model_directories
from napari_polargc.tasks import CERVICAL_TASK, HEMOSIDERIN_TASK
from napari_polargc.training.recipe import Recipe

RECIPE_FILE_NAME = "recipe.toml"
RECIPE_DIRECTORY = Path(__file__).parent / "recipes"
FINETUNING_RECIPE_NAMES = {CERVICAL_TASK.name: "finetune-glandular", HEMOSIDERIN_TASK.name: "finetune-hemosiderin"}


def find_recipe_paths() -> dict[str, Path]:
    """Return the recipes of the installed models and the bundled recipes, by name."""
    paths = {name: directory / RECIPE_FILE_NAME for name, directory in find_model_directories().items()}
    paths |= {path.stem: path for path in sorted(RECIPE_DIRECTORY.glob("*.toml"))}
    return {name: path for name, path in paths.items() if path.exists()}


def load_recipe(name: str | Path) -> Recipe:
    """Load a recipe by name, or from the TOML file at that path."""
    paths = find_recipe_paths()
    path = paths.get(str(name), Path(name))
    if not path.is_file():
        raise TrainingError(f"{name}: no such recipe. Pass a TOML file, or one of: {', '.join(paths)}.")
    try:
        return Recipe.from_dict(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except (OSError, ValueError) as error:
        raise TrainingError(f"{path}: not a valid recipe ({format_validation_error(error)}). Correct it.") from error


def load_finetuning_recipe(model: Model) -> Recipe:
    """Return the default recipe that fine-tunes `model`."""
    return load_recipe(FINETUNING_RECIPE_NAMES[model.card.task]).copy_with(base_model=model.model_id)


def save_recipe(recipe: Recipe, model_directory: Path) -> None:
    """Write the settings of `recipe` that differ from the defaults into `model_directory`."""
    text = tomli_w.dumps(recipe.to_dict(exclude_defaults=True))
    (model_directory / RECIPE_FILE_NAME).write_text(text, encoding="utf-8")
