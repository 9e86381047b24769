"""The result types of the evaluation. `to_dict` gives the keys of the JSON output."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any, SupportsFloat

ANY_CLASS = "any class"
ALL_TILES = "all"

Interval = tuple[float, float]
"""The bounds of a 95% bootstrap interval."""


def round_metric(value: SupportsFloat) -> float:
    """Round `value` to the four decimals that are reported."""
    return round(float(value), 4)


@dataclass(frozen=True)
class AveragePrecision:
    """COCO's average precision at IoU 0.5, 0.6 and 0.7."""

    ap50: float
    ap60: float
    ap70: float
    ap50_interval: Interval


@dataclass(frozen=True)
class TopKPrecision:
    """The fraction of true positives among each slide's top k. `sd` and `interval` need at least two slides."""

    mean: float
    sd: float | None
    interval: Interval | None
    per_slide: dict[str, float]

    def to_dict(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if value is not None}


@dataclass(frozen=True)
class GradeConcordance:
    """The fraction of equal grades, and the confusion matrix with true grades as rows; `None` without matched cells."""

    concordance: float | None
    confusion: list[list[int]] | None


@dataclass(frozen=True)
class GradingMetrics:
    """The hemosiderophage paper's metrics. `score_error` is the mean absolute error of the 0 to 400 slide score."""

    f1: float
    score_error: float
    concordance: float | None
    confusion: list[list[int]] | None
    map50: float


@dataclass(frozen=True)
class DetectionMetrics:
    """The PolarNet paper's metrics for one category of one model."""

    model_name: str
    category: str
    alpha: float
    slide_count: int
    cell_count: int
    ap_by_setting: dict[str, dict[str, AveragePrecision]]
    """Indexed by setting, then by class."""
    top_k: dict[int, TopKPrecision]
    precision_at_recall: dict[str, list[float]]
    """For each class, the precision at recalls 0, 0.01, ... 1."""
    ap50_by_alpha: dict[float, float]
    """Empty for a model without PolarNet."""
    grading: GradingMetrics | None

    @property
    def overall_ap(self) -> AveragePrecision:
        """The average precision over all tiles, with all classes as one."""
        return self.ap_by_setting[ALL_TILES][ANY_CLASS]

    def to_dict(self) -> dict[str, Any]:
        return ({"grading": asdict(self.grading)} if self.grading else {}) | {
            "model": self.model_name,
            "category": self.category,
            "alpha": self.alpha,
            "slides": self.slide_count,
            "cells": self.cell_count,
            "settings": {
                setting: {label: asdict(ap) for label, ap in ap_by_class.items()}
                for setting, ap_by_class in self.ap_by_setting.items()
            },
            "top": {k: precision.to_dict() for k, precision in self.top_k.items()},
            "precision_at_recall": self.precision_at_recall,
            "ap50_by_alpha": self.ap50_by_alpha,
        }
