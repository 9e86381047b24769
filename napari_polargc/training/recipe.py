"""The schema of a recipe: every setting of a training run. The keys of the TOML file are the aliases."""

from __future__ import annotations

import math
from typing import Any, Literal

from pydantic import Field, PositiveFloat, PositiveInt

from napari_polargc.errors import TrainingError
from napari_polargc.model_card import (
    DetectorConfig,
    FrozenConfig,
    GraderConfig,
    RefinerConfig,
    RescorerConfig,
    StageName,
    format_validation_error,
)

GRADING_DETECTOR_THRESHOLD = 0.3
"""Without a grader, every detection counts toward the slide's score."""
LR_DECAY_FACTOR = 0.1
WARMUP_FRACTION, MAX_WARMUP_STEPS = 0.05, 100


class Schedule(FrozenConfig):
    """The optimization settings of one network."""

    steps: PositiveInt
    batch_size: PositiveInt = Field(32, alias="batch")
    learning_rate: PositiveFloat = Field(1e-3, alias="rate")
    optimizer: Literal["adamw", "sgd"] = "adamw"
    weight_decay: float = 0.05
    lr_milestones: tuple[float, ...] = Field((), alias="drops")
    """Fractions of the run at which the learning rate is divided by 10. If empty, it follows a cosine."""
    backbone_lr_factor: float = Field(1.0, alias="backbone_rate")
    head_only_fraction: float = Field(0.0, alias="head_only")
    """The initial fraction of the run during which the backbone is frozen."""
    freeze_norms: bool = False
    patch_px: PositiveInt = 256
    stain_strength: float | None = Field(None, alias="stain")
    """Overrides the recipe's."""
    base_weight_fraction: float | None = Field(None, ge=0, lt=1, alias="keep")
    """Overrides the recipe's."""

    def get_lr_factor(self, step: int) -> float:
        """Return the multiplier of `learning_rate` at the zero-based `step`, including the linear warm-up."""
        fraction = step / self.steps
        if self.lr_milestones:
            decay = LR_DECAY_FACTOR ** sum(fraction >= milestone for milestone in self.lr_milestones)
        else:
            decay = (1 + math.cos(math.pi * fraction)) / 2
        return min(1, (step + 1) / min(MAX_WARMUP_STEPS, WARMUP_FRACTION * self.steps + 1)) * decay


class Recipe(FrozenConfig):
    base_model: str | None = Field(None, alias="start_from")
    """The model to fine-tune. Without one, `card` defines the networks."""
    backbone_model: str | None = Field(None, alias="backbone_from")
    """Without a `base_model`: the model whose detector's backbone initializes the new detector's, instead of timm."""
    is_pretrained: bool = Field(True, alias="pretrained")
    """Whether a new timm backbone starts from downloaded ImageNet weights, or from random ones."""
    card: dict[str, Any] = Field(default_factory=dict)
    """Entries of the new `card.json`, by their stored keys."""
    classes: dict[str, str] = Field(default_factory=dict)
    """Maps the dataset's class names to the model's. Omitted classes become negatives."""
    seed: int = 0
    stain_strength: float = Field(1.0, ge=0, alias="stain")
    """Strength of stain and illumination augmentation; 0 where the intensity determines the label."""
    sampler: Literal["uniform", "cluster", "quadtree"] = "cluster"
    spacing_um: PositiveFloat = 110
    """The mean distance between cutouts in copy-paste augmentation."""
    paste_fraction: float | None = Field(None, gt=0, lt=1)
    """With both crops and boxed data: the fraction of the samples that are pasted. By default, by their counts."""
    max_overlap: float = Field(0.0, ge=0, le=1)
    """The fraction of the smaller box by which two pasted cutouts may overlap."""
    log_scale_sigma: float = Field(0.0, ge=0, alias="scale")
    """Standard deviation of the logarithm of a random zoom of the patches of boxed data."""
    teacher: str | None = None
    """The timm vision transformer that is distilled into the refiner."""
    feature_extractor: str | None = None
    """A name or directory for `load_extractor`, on which a new rescorer is trained."""
    base_weight_fraction: float = Field(0.0, ge=0, lt=1, alias="keep")
    """The trained weights are interpolated toward the base model's by this fraction, which limits forgetting."""
    adapt_stain: bool = Field(False, alias="match_colours")
    """Whether a base model with a refiner is first adapted to the dataset's stain, without labels."""
    detector: Schedule | None = Field(None, alias="sweep")
    refiner: Schedule | None = Field(None, alias="look")
    rescorer: Schedule | None = Field(None, alias="arbiter")
    """Defaults to the refiner's: an untrained rescorer would override what the refiner has learned."""
    grader: Schedule | None = None

    def get_schedule(self, stage: StageName) -> Schedule | None:
        schedules: dict[str, Schedule | None] = dict(self) | {RescorerConfig.name: self.rescorer or self.refiner}
        return schedules[stage]

    def get_stain_strength(self, schedule: Schedule | None) -> float:
        return self.stain_strength if not schedule or schedule.stain_strength is None else schedule.stain_strength

    def get_base_weight_fraction(self, schedule: Schedule | None) -> float:
        fraction = schedule.base_weight_fraction if schedule else None
        return self.base_weight_fraction if fraction is None else fraction

    def apply_overrides(
        self, *, steps: int | None = None, detector_settings: dict[str, Any] | None = None, **changes: Any
    ) -> Recipe:
        """Return a copy with a user's options. `None` and empty values change nothing.

        `steps` applies to every schedule. `detector_settings` has fields of `DetectorConfig`, and makes the recipe
        train that detector alone, from scratch. `changes` has fields of `Recipe`.
        """
        if settings := {name: value for name, value in (detector_settings or {}).items() if value is not None}:
            return self._replace_detector(settings).apply_overrides(steps=steps, **changes)
        if steps:
            changes |= {name: value.copy_with(steps=steps) for name, value in self if isinstance(value, Schedule)}
        try:
            return self.copy_with(**{name: value for name, value in changes.items() if value})
        except ValueError as error:
            raise TrainingError(f"Not a valid setting ({format_validation_error(error)}).") from error

    def _replace_detector(self, settings: dict[str, Any]) -> Recipe:
        aliases = {name: field.alias for name, field in DetectorConfig.model_fields.items()}
        stored_settings = {aliases.get(name) or name: value for name, value in settings.items()}
        if GraderConfig.file_stem in self.card:
            stored_settings.setdefault("floor", GRADING_DETECTOR_THRESHOLD)
        later_stage_keys = (RefinerConfig.file_stem, RescorerConfig.file_stem, GraderConfig.file_stem)
        card = {key: value for key, value in self.card.items() if key not in later_stage_keys}
        card[DetectorConfig.file_stem] = card.get(DetectorConfig.file_stem, {}) | stored_settings
        backbone_model = None if "backbone" in settings else self.backbone_model
        return self.copy_with(
            base_model=None, backbone_model=backbone_model, refiner=None, rescorer=None, grader=None, card=card
        )
