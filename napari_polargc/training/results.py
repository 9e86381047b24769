"""What a training run reports. Only light modules are imported, since the viewer unpickles these."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from napari_polargc.geometry import Box, Pixels

Outcome = Literal["better", "worse", "equivalent", "too_few_labels"]
EQUIVALENCE_MARGIN = 0.05


@dataclass(frozen=True)
class PairedDifference:
    """One metric of the old and the new model on the same cells."""

    old: float
    new: float
    interval: tuple[float, float]
    """The 95% interval of `new - old`."""
    is_new_list: bool = False
    """Whether the old model has no such list, so that `old` is the metric of a random order."""

    def __str__(self) -> str:
        low, high = self.interval
        values = f"{self.old:.2f} to {self.new:.2f}"
        if self.is_new_list:
            values = f"{self.new:.2f} in its new list, against {self.old:.2f} in a random order"
        return f"{values} (change {low:+.2f} to {high:+.2f}, 95% interval)"

    def to_dict(self) -> dict[str, Any]:
        interval = list(self.interval)
        return {"old": self.old, "new": self.new, "difference_interval": interval, "new_list": self.is_new_list}


@dataclass(frozen=True)
class RankChange:
    """A judged cell's rank, from 1, among the judged cells of its slide's list."""

    slide_path: Path
    box: Box
    category: str
    verdict: str
    old_rank: int
    new_rank: int
    is_improvement: bool
    thumbnail: Pixels | None = field(default=None, repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        fields = {name: getattr(self, name) for name in ("category", "verdict", "old_rank", "new_rank")}
        return {"slide": self.slide_path.name, "box": list(self.box), **fields}


@dataclass(frozen=True)
class Comparison:
    """The paired comparison of two models on held-out slides."""

    outcome: Outcome
    metric_name: str
    positive_count: int
    negative_count: int
    missing_count: int = 0
    """With `too_few_labels`: an estimate of how many more verdicts would decide."""
    differences: dict[str, PairedDifference] = field(default_factory=dict)
    """By category; those with too few labels are absent."""
    slide_names: tuple[str, ...] = ()
    trained_slide_names: tuple[str, ...] = ()
    """The held-out slides on which the old model, and therefore also the new one, was trained."""
    rank_changes: tuple[RankChange, ...] = ()

    def format_outcome(self, slides_text: str) -> str:
        """Return the sentences that state the outcome on the slides that `slides_text` describes."""
        test_set_text = f"{slides_text} ({self.positive_count} accepted and {self.negative_count} rejected cells)"
        text = {
            "better": f"The new model is better than the old one on {test_set_text}.",
            "worse": f"The new model is worse than the old one on {test_set_text}.",
            "equivalent": f"The new model is within {EQUIVALENCE_MARGIN} of the old one on {test_set_text}.",
            "too_few_labels": f"Too few labels to tell whether the new model is better on {test_set_text}. "
            f"Judge about {self.missing_count} more cells on held-out slides, both accepted and rejected ones.",
        }[self.outcome]
        if self.differences:
            text += f" {self.metric_name}: {'; '.join(f'{name} {value}' for name, value in self.differences.items())}."
        return text

    @property
    def text(self) -> str:
        text = self.format_outcome(", ".join(self.slide_names))
        if names := ", ".join(self.trained_slide_names):
            text += f" The old model was trained on {names}, so both models' figures there are optimistic."
        return text

    def to_anonymous_dict(self) -> dict[str, Any]:
        """Return the JSON form without slide names or cells, for the model card."""
        return {
            "outcome": self.outcome,
            "metric": self.metric_name,
            "held_out_slides": len(self.slide_names),
            "accepted": self.positive_count,
            "rejected": self.negative_count,
            "missing_verdicts": self.missing_count,
            "categories": {name: difference.to_dict() for name, difference in self.differences.items()},
        }

    def to_dict(self) -> dict[str, Any]:
        return self.to_anonymous_dict() | {
            "text": self.text,
            "slides": list(self.slide_names),
            "trained_on": list(self.trained_slide_names),
            "rank_changes": [change.to_dict() for change in self.rank_changes],
        }


@dataclass(frozen=True)
class TrainingResult:
    directory: Path
    classes: tuple[str, ...]
    comparison: Comparison | None = None
    """`None` if no slide was held out, or if there is no old model."""
    notes: tuple[str, ...] = ()
    """What was left out, and which classes were or were not learned."""
    needs_fine_tuning: bool = False
    """Whether the detector misses examples, which refitting the heads cannot change."""

    def to_dict(self) -> dict[str, Any]:
        return {
            "folder": str(self.directory),
            "classes": list(self.classes),
            "comparison": self.comparison.to_dict() if self.comparison else None,
            "notes": list(self.notes),
            "needs_fine_tuning": self.needs_fine_tuning,
        }
