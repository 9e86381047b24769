"""The columnar table of detected cells, and the per-tile values in which a scan delivers it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any

import numpy as np
import safetensors.numpy

from napari_polargc.geometry import Array, as_boxes

DEFAULT_ALPHA = 0.5
SCALAR_COLUMNS = ("p_obj", "p_polar", "angle_deg", "strength", "grade")
STORED_COLUMNS = {
    "box_px": "box_px",
    "label": "label",
    "p_obj": "p_obj",
    "p_polar": "p_polar",
    "angle_deg": "angle_deg",
    "strength": "strength",
    "grade": "grade",
    "embedding": "embedding",
    "class_scores": "class_scores",
    "stage_index": "stage_index",
}
"""The field of `Detections` for each tensor name in a case file. The tensor names never change."""


@dataclass(frozen=True)
class Detections:
    """One row for each cell. A value that the model does not output is NaN."""

    box_px: Array
    """`(n, 4)`: `x0, y0, x1, y1` in level-0 pixels."""
    label: Array
    """Index into the card's classes."""
    p_obj: Array
    p_polar: Array
    angle_deg: Array
    """0 to 360, from +x toward +y of the image: the direction from the nucleus to the far end of the cytoplasm."""
    strength: Array
    """How strongly the attention is aligned with one axis, 0 to 1."""
    grade: Array
    embedding: Array
    """`(n, d)` features for reranking; `d` may be 0."""
    class_scores: Array
    """`(n, k)` probabilities of the card's classes, whose sum is `p_obj`; `k` is 0 if the model outputs none."""
    stage_index: Array
    """The position in the cascade of the last stage that scored the row."""

    @classmethod
    def from_columns(
        cls,
        box_px: Any = (),
        *,
        label: Any = 0,
        embedding: Array | None = None,
        class_scores: Array | None = None,
        stage_index: Any = 0,
        **scalar_columns: Any,
    ) -> Detections:
        """Build a table from `(n, 4)` boxes and the columns that are known. A scalar fills its column."""
        boxes = as_boxes(box_px).astype(np.float32)
        columns = dict.fromkeys(SCALAR_COLUMNS, np.nan) | scalar_columns
        empty_matrix = np.zeros((len(boxes), 0))
        return cls(
            box_px=boxes,
            label=np.full(len(boxes), label, np.int16),
            embedding=(empty_matrix if embedding is None else embedding).astype(np.float16),
            class_scores=(empty_matrix if class_scores is None else class_scores).astype(np.float32),
            stage_index=np.full(len(boxes), stage_index, np.int8),
            **{name: np.full(len(boxes), values, np.float32) for name, values in columns.items()},
        )

    @classmethod
    def concatenate(cls, tables: Sequence[Detections]) -> Detections:
        """Return the rows of all `tables`, in order."""
        tables = [table for table in tables if len(table)]
        if len(tables) < 2:
            return tables[0] if tables else cls.from_columns()
        return cls(*(np.concatenate([getattr(table, column.name) for table in tables]) for column in fields(cls)))

    @classmethod
    def from_bytes(cls, stored: bytes) -> Detections:
        """Deserialize the output of `to_bytes`. The columns that an earlier version did not write get defaults."""
        return cls.from_columns(**{STORED_COLUMNS[key]: value for key, value in safetensors.numpy.load(stored).items()})

    def to_bytes(self) -> bytes:
        """Serialize to safetensors, for a case file."""
        return safetensors.numpy.save(
            {key: np.ascontiguousarray(getattr(self, name)) for key, name in STORED_COLUMNS.items()}
        )

    def __len__(self) -> int:
        return len(self.box_px)

    def __getitem__(self, rows: Array | slice | list[int]) -> Detections:
        return Detections(**{name: column[rows] for name, column in vars(self).items()})

    def with_boxes(self, box_px: Array) -> Detections:
        """Return a copy with the `(n, 4)` boxes `box_px`."""
        return replace(self, box_px=box_px.astype(np.float32))

    def with_rows(self, rows: Array, **columns: Array | int) -> Detections:
        """Return a copy in which `rows` of the named columns have the given values."""
        changes = {name: getattr(self, name).copy() for name in columns}
        for name, values in columns.items():
            changes[name][rows] = values
        return replace(self, **changes)

    def get_class_scores(self, class_count: int) -> Array:
        """Return `(n, class_count)` probabilities. Without `class_scores`, all of `p_obj` is in the class `label`."""
        if self.class_scores.shape[1]:
            return self.class_scores
        return np.asarray(np.eye(class_count, dtype=np.float32)[self.label] * self.p_obj[:, None])

    def score(self, alpha: float = DEFAULT_ALPHA) -> Array:
        """Return `(1 − α)·p_obj + α·p_polar` for `alpha` from 0 to 1, or `p_obj` for a model without PolarNet."""
        return np.where(np.isnan(self.p_polar), self.p_obj, (1 - alpha) * self.p_obj + alpha * self.p_polar)

    @property
    def max_score(self) -> Array:
        """Each row's highest score at any α."""
        return np.asarray(np.fmax(self.p_obj, self.p_polar))


@dataclass(frozen=True)
class TileState:
    """What is stored for a tile besides its detections."""

    proposals: Array = field(default_factory=lambda: np.empty((0, 5), np.float32))
    """`(n, 5)`: each proposal's box in level-0 pixels and its score, highest first. Only with a `max_count`."""
    refined_count: int = 0
    """How many of the first `proposals` have been refined."""
    is_corrupt: bool = False
    """Whether some of the tile's pixels could not be decoded."""
    counts: Mapping[str, float] = field(default_factory=dict)
    """Quantities that add up over tiles; see `inference.tile_counts`."""


@dataclass(frozen=True)
class TileUpdate:
    """A tile's new state and the detections that it adds."""

    tile_index: int
    state: TileState
    detections: Detections
    progress: float
    """The completed fraction of the scan, 0 to 1."""


def polarity_columns(pooled: Array) -> dict[str, Array]:
    """Convert polarity fields averaged over boxes, `(n, 5)`, to `p_polar`, `angle_deg` and `strength`.

    Opposite vectors cancel in a plain sum, so the axis comes from doubled angles and only the sense from the sum.
    """
    p_polar, sum_x, sum_y, doubled_x, doubled_y = pooled.T
    axis = np.arctan2(doubled_y, doubled_x) / 2
    is_reversed = sum_x * np.cos(axis) + sum_y * np.sin(axis) < 0
    return {
        "p_polar": p_polar.clip(0, 1),
        "angle_deg": (np.degrees(axis) + 180 * is_reversed) % 360,
        "strength": np.hypot(doubled_x, doubled_y).clip(0, 1),
    }
