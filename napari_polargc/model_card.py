"""What a model declares. The keys of the stored `card.json` appear only as aliases."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any, Self

import numpy as np
from pydantic import Field, PositiveFloat, ValidationError, field_validator, model_validator

from napari_polargc.detections import Detections
from napari_polargc.errors import PolarError
from napari_polargc.geometry import Array
from napari_polargc.stage_configs import (
    FEATURE_EXTRACTOR,
    CropConfig,
    DetectorConfig,
    FrozenConfig,
    GraderConfig,
    Probability,
    RefinerConfig,
    RescorerConfig,
    StageConfig,
    StageName,
)
from napari_polargc.tasks import DEFAULT_TASK, TASKS, get_task

__all__ = [
    "FEATURE_EXTRACTOR",
    "CropConfig",
    "DetectorConfig",
    "FrozenConfig",
    "GraderConfig",
    "ModelCard",
    "RefinerConfig",
    "RescorerConfig",
    "StageConfig",
    "StageName",
]

CARD_FORMAT = 3
CARD_FILE_NAME = "card.json"
DEFAULT_COUNT_THRESHOLD = 0.5
PROPOSER_PREFIX = "proposer/"
"""Distinguishes the names of the networks of `ModelCard.proposer`."""


class StainReference(FrozenConfig):
    """The colors of a model's training images; see `inference.stain`."""

    color_bins: str = Field(pattern="^([0-9a-f]{2})+$")
    """One bit for each color bin, in hexadecimal."""


class ModelCard(FrozenConfig):
    """The contents of a model's `card.json`. Every field that format 3 added has a default that suits older cards."""

    format: int = CARD_FORMAT
    name: str
    task: str = DEFAULT_TASK
    classes: tuple[str, ...] = Field(("glandular",), min_length=1)
    class_categories: dict[str, str] = Field({})
    """Each class's category, the task's or a laboratory's own. An absent class is in the task's default category."""
    categories: tuple[str, ...] = ()
    """The categories that are listed; by default, all that have a class."""
    min_list_score: Probability = 0.002
    """A detection is in a category's list if it reaches this score at some α."""
    count_thresholds: dict[str, Probability] = Field({})
    """By category, the `p_obj` from which a detection is counted."""
    max_cell_um: PositiveFloat = 350
    detector: DetectorConfig = Field(DetectorConfig(), alias="sweep")
    refiner: RefinerConfig | None = Field(None, alias="look")
    rescorer: RescorerConfig | None = Field(None, alias="arbiter")
    grader: GraderConfig | None = None
    proposer: ModelCard | None = None
    """In a pair `A+B` where B is a whole detector, the card of A, whose cascade ranks the proposals."""
    stain: StainReference | None = None
    notice: str = ""
    """What a user must know about this model; shown in the dock and the report."""
    measured_on: str = ""
    """One sentence on the data behind `metrics`."""
    data: str = ""
    training_fingerprints: tuple[str, ...] = ()
    """The fingerprints of the user's slides that the model was trained on."""
    credits: tuple[str, ...] = ()
    terms: str = ""
    limits: tuple[str, ...] = ()
    metrics: dict[str, Any] = Field({}, alias="figures")
    seconds_per_tile: float = 0
    """The last stage's time on the computer that made the model; 0 for a compiled model."""

    @field_validator("format")
    @classmethod
    def _migrate_format(cls, stored_format: int) -> int:
        if stored_format > CARD_FORMAT:
            raise ValueError(f"must be at most {CARD_FORMAT}, got {stored_format}")
        return CARD_FORMAT

    @field_validator("task")
    @classmethod
    def _migrate_task(cls, name: str) -> str:
        try:
            return get_task(name).name
        except (KeyError, PolarError):
            raise ValueError(f"must be one of {', '.join(TASKS)}, got {name!r}") from None

    @model_validator(mode="after")
    def _check_consistency(self) -> Self:
        if self.rescorer and not self.refiner:
            raise ValueError("a rescorer (`arbiter`) requires a refiner (`look`)")
        if self.grader and not self.is_graded:
            raise ValueError(f"a `grader` requires a task with grades, got {self.task!r}")
        rescorer_names = [*self.rescorer.score_thresholds, *self.rescorer.skipped_categories] if self.rescorer else []
        known_names = {*get_task(self.task).category_names, *self.class_categories.values()}
        if unknown_names := {*self.categories, *self.count_thresholds, *rescorer_names} - known_names:
            raise ValueError(f"there is no category {min(unknown_names)!r}")
        if not self.category_names:
            raise ValueError("none of `categories` has a class")
        return self

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Deserialize the text of a `card.json` of any format. Raises `ValueError` if it is invalid."""
        return cls.model_validate_json(text)

    def to_json(self) -> str:
        """Serialize to one line of JSON with stored keys."""
        return self.model_dump_json()

    def save(self, directory: Path) -> None:
        """Write `card.json` into `directory`."""
        (directory / CARD_FILE_NAME).write_text(self.model_dump_json(indent=2) + "\n", encoding="utf-8")

    @property
    def stages(self) -> tuple[StageConfig, ...]:
        """The stages in the order in which they run, which is the order of the fields."""
        return tuple(value for _, value in self if isinstance(value, StageConfig))

    @property
    def stage_names(self) -> tuple[StageName, ...]:
        return tuple(stage.name for stage in self.stages)

    @property
    def file_stems(self) -> dict[str, str]:
        """The file stem of each network that a scan runs, by the network's name."""
        stems: dict[str, str] = {}
        for stage in self.stages[1:] if self.proposer else self.stages:
            stems |= {stage.name: stage.file_stem} | stage.frozen_networks
        if self.proposer:
            stems |= {PROPOSER_PREFIX + name: stem for name, stem in self.proposer.file_stems.items()}
        return stems

    @property
    def has_polarnet(self) -> bool:
        return (self.refiner or self.detector).has_polarnet or bool(self.rescorer and self.rescorer.pooling == "center")

    @property
    def is_graded(self) -> bool:
        """Whether the classes are steps on one ordinal scale."""
        return get_task(self.task).is_graded

    @property
    def scored_category_names(self) -> tuple[str, ...]:
        """The categories that have a class: the task's in its order, then a laboratory's own."""
        names = list(map(self.get_class_category, self.classes))
        return tuple(name for name in dict.fromkeys([*get_task(self.task).category_names, *names]) if name in names)

    @property
    def category_names(self) -> tuple[str, ...]:
        """The categories that are listed, in the task's order. The first is the default."""
        return tuple(name for name in self.scored_category_names if name in self.categories or not self.categories)

    def get_class_category(self, class_name: str) -> str:
        return self.class_categories.get(class_name) or get_task(self.task).default_category

    def get_class_mask(self, category: str) -> Array:
        """Return whether each of `classes` belongs to `category`."""
        return np.array([self.get_class_category(name) == category for name in self.classes])

    def get_count_threshold(self, category: str) -> float:
        """Return the `p_obj` from which a detection counts toward `category`."""
        return self.count_thresholds.get(category, DEFAULT_COUNT_THRESHOLD)

    def resolve_category(self, category: str | None) -> str:
        """Return `category`, or the default for `None`. Raises `PolarError` if this model does not list it."""
        if category is not None and category not in self.category_names:
            raise PolarError(
                f"{category}: the model {self.name} has no such category. Use one of: {', '.join(self.category_names)}."
            )
        return category or self.category_names[0]

    def project_to_category(self, detections: Detections, category: str) -> Detections:
        """Return the same rows as the list of `category` shows them.

        `p_obj` is the sum over the category's classes and `label` the most probable of them. The polarity columns are
        NaN unless the category uses polarity. A row without class scores has all of its `p_obj` in its `label`.
        """
        class_mask = self.get_class_mask(category)
        if not class_mask.any():
            self.resolve_category(category)
        if not class_mask.all():
            class_scores = detections.get_class_scores(len(self.classes))[:, class_mask]
            label = np.flatnonzero(class_mask)[class_scores.argmax(1)].astype(detections.label.dtype)
            detections = replace(detections, p_obj=class_scores.sum(1).clip(0, 1), label=label)
        if any(known.name == category and known.uses_polarity for known in get_task(self.task).categories):
            return detections
        missing = np.full(len(detections), np.nan, np.float32)
        return replace(detections, p_polar=missing, angle_deg=missing, strength=missing)

    def compute_max_scores(self, detections: Detections) -> dict[str, Array]:
        """Return each row's highest score at any α, for each of `scored_category_names`."""
        return {name: self.project_to_category(detections, name).max_score for name in self.scored_category_names}

    def get_list_mask(self, projected: Detections) -> Array:
        """Return whether each row of the output of `project_to_category` is in that category's list."""
        return np.asarray(projected.max_score >= self.min_list_score)


def format_validation_error(error: Exception) -> str:
    """Return one line with the first invalid key and the reason."""
    if isinstance(error, ValidationError):
        details = error.errors()[0]
        return f"{'.'.join(map(str, details['loc']))}: {details['msg']}".removeprefix(": ")
    return str(error)
