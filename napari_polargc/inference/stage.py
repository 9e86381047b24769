"""The protocol of a cascade stage.

To add a stage, write a module with a `Stage` and declare its `StageConfig` as a field of the model card.
"""

from __future__ import annotations

import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from napari_polargc.detections import Detections
from napari_polargc.inference.backends import InferenceSession
from napari_polargc.inference.tile_grid import TileGrid
from napari_polargc.model_card import ModelCard, StageConfig
from napari_polargc.slides import Slide


@dataclass(frozen=True)
class ScanContext:
    """What all stages of one scan share."""

    slide: Slide
    card: ModelCard
    grid: TileGrid
    sessions: Mapping[str, InferenceSession]
    """By network name."""


@dataclass(frozen=True)
class TileContext:
    """The tile that a stage processes."""

    index: int
    tolerate_errors: bool = False
    """Whether pixels that cannot be decoded are replaced, instead of raising `UnreadableTileError`."""
    counts: dict[str, float] = field(default_factory=dict)
    """A stage may set entries; they are stored as `TileState.counts`."""


class Stage(Protocol):
    """Constructed from its `StageConfig` and a `ScanContext`."""

    def process(self, detections: Detections, tile: TileContext) -> Detections:
        """Return a tile's detections, in level-0 pixels, given those of the previous stage. Thread-safe.

        A row's result must depend only on that row and the pixels around it, so any selection is by a fixed threshold.
        """


def create_stage(config: StageConfig, context: ScanContext) -> Stage:
    """Instantiate the class that `config` names."""
    stage: Stage = pkgutil.resolve_name(config.implementation)(config, context)
    return stage
