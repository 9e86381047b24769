"""Finding, loading and identifying models."""

from __future__ import annotations

import json
import logging
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from importlib.resources import files
from pathlib import Path
from typing import Any

from napari_polargc.errors import ModelError
from napari_polargc.model_card import (
    CARD_FILE_NAME,
    CARD_FORMAT,
    PROPOSER_PREFIX,
    DetectorConfig,
    ModelCard,
    RefinerConfig,
    format_validation_error,
)
from napari_polargc.model_hash import compute_hash, compute_legacy_hash, pair_legacy_settings
from napari_polargc.workspace import get_workspace_directory

logger = logging.getLogger(__name__)

DEFAULT_MODEL = "cervical"
DETECTOR_REFINER_MAX_COUNT = 150
"""How many proposals a whole detector refines. Each takes seconds."""
BASE_MODEL_KEY = "weights_from"
"""A card with this key is a view: its other keys override those of the named model, whose networks it runs."""
NETWORK_SUFFIXES = (".safetensors", ".xml", ".bin")
UNHASHED_FIELDS = {
    *("format", "name", "notice", "measured_on", "data", "training_fingerprints", "credits", "terms", "limits"),
    *("metrics", "seconds_per_tile", "proposer"),
}


@dataclass(frozen=True)
class Model:
    """A model directory: its card and, for each network, torch weights, a compiled graph or both."""

    directory: Path
    card: ModelCard
    base_model: Model | None = None
    """The model that supplies the networks: the one that a view's `weights_from` names, or A in a pair `A+B`."""
    refiner_model: Model | None = None
    """In a pair `A+B`, the model B, which supplies the stages after the detector."""
    legacy_settings: dict[str, Any] | None = field(default=None, compare=False, repr=False)
    """The stored card, if version 0.1 could have run this model."""

    def resolve_network(self, name: str) -> tuple[Model, str]:
        """Return the model whose directory holds the network `name`, and the network's name in that model."""
        if self.refiner_model and name != DetectorConfig.name and not name.startswith(PROPOSER_PREFIX):
            has_network = name in self.refiner_model.card.file_stems
            return self.refiner_model.resolve_network(name if has_network else DetectorConfig.name)
        return self.base_model.resolve_network(name.removeprefix(PROPOSER_PREFIX)) if self.base_model else (self, name)

    def get_weights_path(self, name: str) -> Path:
        """Return the path of the torch weights of the network `name`."""
        model, name = self.resolve_network(name)
        return model.directory / f"{model.card.file_stems[name]}.safetensors"

    def get_graph_path(self, name: str) -> Path:
        """Return the path of the compiled graph of the network `name`. The file may not exist."""
        return self.get_weights_path(name).with_suffix(".xml")

    def copy_network(self, name: str, destination: Model) -> None:
        """Copy every file of the network `name` into the directory of `destination`."""
        weights_path = self.get_weights_path(name)
        for path in weights_path.parent.glob(f"{weights_path.stem}.*"):
            shutil.copyfile(path, destination.directory / path.name)

    @property
    def model_id(self) -> str:
        """The argument of `load_model`, valid on other computers too: a bundled model's name, else its directory."""
        if self.refiner_model:
            return f"{self.directory.name}+{self.refiner_model.model_id}"
        is_bundled = self.directory.parent == _get_bundled_directory().resolve()
        return self.directory.name if is_bundled else str(self.directory)

    @cached_property
    def hash(self) -> str:
        """Identifies what the model computes: the card's settings, and every weights and graph file."""
        settings = self.card.model_dump(exclude=UNHASHED_FIELDS, exclude_defaults=True)
        if self.base_model and self.card.proposer:
            settings["proposer"] = self.base_model.hash
        weights_paths = map(self.get_weights_path, self.card.file_stems)
        paths = [path.with_suffix(suffix) for path in weights_paths for suffix in NETWORK_SUFFIXES]
        return compute_hash(settings, [path for path in paths if path.is_file()])

    @cached_property
    def legacy_hashes(self) -> tuple[str, ...]:
        """The hashes under which earlier versions stored this model's runs."""
        if self.legacy_settings is None:
            return ()
        return (compute_legacy_hash(self.legacy_settings, map(self.get_weights_path, self.card.stage_names)),)


def find_model_directories() -> dict[str, Path]:
    """Return the directories of the bundled models, then those in the workspace, by model name."""
    directories: dict[str, Path] = {}
    for parent_directory in (_get_bundled_directory(), get_workspace_directory() / "models"):
        for card_path in sorted(parent_directory.glob(f"[!.]*/{CARD_FILE_NAME}")):
            directories.setdefault(card_path.parent.name, card_path.parent)
    return directories


def load_model(name: str | Path = DEFAULT_MODEL) -> Model:
    """Load a model by name or directory. `A+B` pairs the detector of the named model A with the rest of model B."""
    directories = find_model_directories()
    detector_name, _, refiner_name = str(name).partition("+")
    if refiner_name and detector_name in directories and name not in directories:
        return _pair_models(load_model(detector_name), load_model(refiner_name))
    directory = directories.get(name, Path(name)) if isinstance(name, str) else name
    if not (directory / CARD_FILE_NAME).is_file():
        raise ModelError(
            f"{name}: no such model. Pass a directory with a {CARD_FILE_NAME}, or one of: {', '.join(directories)}."
        )
    model = _read_model(directory)
    for weights_path in map(model.get_weights_path, model.card.stage_names):
        if not weights_path.is_file():
            raise ModelError(f"{directory}: {weights_path.name} is missing. Copy the model again.")
    return model


def load_installed_models() -> list[Model]:
    """Return the bundled and workspace models that load. `polargc models list` names the others."""
    models = []
    for directory in find_model_directories().values():
        try:
            models.append(load_model(directory))
        except ModelError as error:
            logger.info("Skipping a model: %s", error)
    return models


def _get_bundled_directory() -> Path:
    return Path(str(files("napari_polargc.models")))


def _read_model(directory: Path) -> Model:
    stored, base_model = _read_card_json(directory), None
    with _wrap_card_errors(directory):
        if base_name := stored.pop(BASE_MODEL_KEY, None):
            base_directory = find_model_directories().get(base_name)
            if not base_directory or BASE_MODEL_KEY in _read_card_json(base_directory):
                raise ModelError(f"{directory}: `{BASE_MODEL_KEY}` must name an installed model with its own weights.")
            base_model = _read_model(base_directory)
            stored = base_model.card.to_dict() | stored
        card = ModelCard.from_dict(stored)
        # A count for each slide would make a cell's score depend on the other cells.
        if card.refiner and not card.refiner.detector:
            card = card.copy_with(refiner=card.refiner.copy_with(max_count=None))
        # Format 3 changed nothing in what a single stage computes.
        is_legacy = stored.get("format", 1) < CARD_FORMAT or not (card.refiner or base_model)
    return Model(directory.resolve(), card, base_model, legacy_settings=stored if is_legacy else None)


def _read_card_json(directory: Path) -> dict[str, Any]:
    with _wrap_card_errors(directory):
        stored = json.loads((directory / CARD_FILE_NAME).read_bytes())
        if not isinstance(stored, dict):
            raise TypeError("not a JSON object")
        if stored.get("format", 1) > CARD_FORMAT:
            raise ModelError(f"{directory}: this model was made by a newer version. Upgrade napari-polargc.")
    return stored


@contextmanager
def _wrap_card_errors(directory: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, TypeError, ValueError, RecursionError) as error:
        raise ModelError(
            f"{directory}: {CARD_FILE_NAME} is corrupt ({format_validation_error(error)}). Copy the model again."
        ) from error


def _pair_models(base_model: Model, refiner_model: Model) -> Model:
    base_card, card = base_model.card, refiner_model.card
    if card.task != base_card.task:
        raise ModelError(f"{card.name} and {base_card.name} are for different tasks, so they cannot be paired.")
    if not card.refiner:
        refiner = RefinerConfig(
            detector=card.detector, has_polarnet=card.detector.has_polarnet, max_count=DETECTOR_REFINER_MAX_COUNT
        )
        card = card.copy_with(refiner=refiner, proposer=base_card)
    card = card.copy_with(name=f"{base_card.name}+{card.name}", detector=base_card.detector)
    legacy_settings = pair_legacy_settings(base_model.legacy_settings, refiner_model.legacy_settings)
    return Model(base_model.directory, card, base_model, refiner_model, legacy_settings)
