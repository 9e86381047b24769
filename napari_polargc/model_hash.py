"""The hash that identifies a model in case files, and the hash that version 0.1 gave models of card formats 1 and 2."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from napari_polargc.errors import ModelError

HASH_LENGTH = 16

# The hashed keys of card format 2 and their defaults, which the hash omits. Stored runs depend on these values.
_DETECTOR_DEFAULTS = {
    "architecture": "dense",
    "backbone": "tiny",
    "polar": True,
    "mpp": 1.0,
    "stride_px": 8,
    "tile_px": 1024,
    "halo_px": 48,
    "channels": 32,
    "merge": "containment",
    "floor": 0.05,
}
_REFINER_DEFAULTS = {
    "mpp": 0.5,
    "side_px": 96,
    "min_window_um": 40.0,
    "margin": 1.4,
    "backbone": "resnet18.a1_in1k",
    "polar": True,
    "candidates": 6000,
    "detector": None,
}
_RESCORER_DEFAULTS = {
    "mpp": 0.5,
    "side_px": 168,
    "min_window_um": 20.0,
    "margin": 1.0,
    "backbone": "vit_small_patch14_dinov2.lvd142m",
    "blocks": [5, 6, 8, 11],
    "grid": 12,
    "candidates": 300,
}
_CARD_DEFAULTS = {"classes": ["glandular"], "max_cell_um": 350.0, "sweep": {}, "look": None, "arbiter": None}
_NESTED_DEFAULTS: dict[str, dict[str, Any]] = {
    "sweep": _DETECTOR_DEFAULTS,
    "detector": _DETECTOR_DEFAULTS,
    "look": _REFINER_DEFAULTS,
    "arbiter": _RESCORER_DEFAULTS,
}
_PAIR_PROPOSAL_COUNT = 150


def compute_hash(settings: dict[str, Any], paths: Iterable[Path]) -> str:
    """Return `HASH_LENGTH` hexadecimal digits that identify the JSON `settings` and the contents of `paths`."""
    digest = hashlib.sha256(json.dumps(settings, sort_keys=True).encode())
    for path in paths:
        try:
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        except OSError as error:
            raise ModelError(f"{path}: cannot be read ({error.strerror}). Copy the model again.") from error
    return digest.hexdigest()[:HASH_LENGTH]


def compute_legacy_hash(stored_card: dict[str, Any], weights_paths: Iterable[Path]) -> str:
    """Return the hash of version 0.1, which covers the torch weights of each stage and no compiled graph."""
    return compute_hash(get_legacy_settings(stored_card), weights_paths)


def get_legacy_settings(stored: dict[str, Any], defaults: dict[str, Any] = _CARD_DEFAULTS) -> dict[str, Any]:
    """Return the entries of the stored card that version 0.1 hashed: those of `defaults` with other values."""
    settings = {}
    for key, default in defaults.items():
        value = stored.get(key, default)
        if isinstance(value, dict):
            value = get_legacy_settings(value, _NESTED_DEFAULTS[key])
        if value != default:
            settings[key] = float(value) if isinstance(default, float) else value
    return settings


def pair_legacy_settings(
    base_card: dict[str, Any] | None, refiner_card: dict[str, Any] | None
) -> dict[str, Any] | None:
    """Return the stored card that version 0.1 made for the pair `A+B`, or `None` if either card is `None`."""
    if base_card is None or refiner_card is None:
        return None
    detector = refiner_card.get("sweep", {})
    refiner = {"detector": detector, "polar": detector.get("polar", True), "candidates": _PAIR_PROPOSAL_COUNT}
    return refiner_card | {"sweep": base_card.get("sweep", {}), "look": refiner_card.get("look") or refiner}
