"""The entries of `TileState.counts`, and the slide-level results that follow from their sums."""

from __future__ import annotations

import math
from collections.abc import Iterable

from napari_polargc.detections import TileState
from napari_polargc.model_card import ModelCard

# These keys are stored in case files.
SQUAMOUS_CELL_COUNT = "squamous_cells"
STAINED_COUNT = "stained_samples"
UNKNOWN_COLOR_COUNT = "unknown_color_samples"

MAX_UNKNOWN_COLOR_FRACTION = 0.3
MIN_STAINED_COUNT = 300
"""Fewer stained samples, about five cells at 1 µm/px, say nothing about the stain."""


def get_squamous_cell_count(tile_states: Iterable[TileState], card: ModelCard) -> int | None:
    """Return the estimated number of squamous cells in the tiles, or `None` if the model does not count them."""
    if not card.detector.counts_cells:
        return None
    return round(math.fsum(state.counts.get(SQUAMOUS_CELL_COUNT, 0) for state in tile_states))


def get_stain_warning(tile_states: Iterable[TileState], card: ModelCard) -> str:
    """Return a message if the tiles' colors are unlike those of the model's training data, else an empty string."""
    stained_count = unknown_count = 0.0
    for state in tile_states:
        stained_count += state.counts.get(STAINED_COUNT, 0)
        unknown_count += state.counts.get(UNKNOWN_COLOR_COUNT, 0)
    if stained_count < MIN_STAINED_COUNT or unknown_count <= MAX_UNKNOWN_COLOR_FRACTION * stained_count:
        return ""
    consequence = "there is no slide score" if card.is_graded else "its results are not reliable"
    return (
        f"This slide's stain is unlike the training data of the model {card.name} "
        f"({unknown_count / stained_count:.0%} of the stained area has other colors), so {consequence}. "
        "Choose a model for this stain, or retrain this one on such slides."
    )
