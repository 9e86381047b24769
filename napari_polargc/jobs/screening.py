"""The result of screening a slide, and its JSON."""

from __future__ import annotations

import math
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from napari_polargc.detections import DEFAULT_ALPHA, Detections
from napari_polargc.geometry import Box
from napari_polargc.model_registry import Model
from napari_polargc.review.formatting import format_coverage
from napari_polargc.review.session import Session
from napari_polargc.review.summary import (
    SCORE_DECIMALS,
    CategorySummary,
    SlideSummary,
    get_squamous_cell_count,
    get_stain_warning,
    summarize_categories,
    summarize_slide,
)

DEFAULT_TOP_COUNT = 20
BOX_DECIMALS = 1


@dataclass(frozen=True)
class Screening:
    """A model's results on a slide, or on a region of it."""

    slide: Path
    model: Model
    model_hash: str
    """That of the stored run: `model.hash`, with a suffix for the device `float`, or one of `model.legacy_hashes`."""
    alpha: float
    coverage: float
    """The screened fraction of the slide, 0 to 1."""
    coverage_note: str
    detections: Detections
    """The list of `category`, highest score first; see `ModelCard.project_to_category`."""
    summary: SlideSummary
    category: str
    categories: dict[str, CategorySummary]
    squamous_cell_count: int | None
    """An estimate over the screened tiles that intersect the region; `None` if the model does not count."""
    mpp: float
    scale_note: str
    """The µm/px and its source, as a sentence."""
    contradicts_file_scale: bool
    stain_warning: str

    @classmethod
    def from_session(
        cls, session: Session, alpha: float = DEFAULT_ALPHA, region: Box | None = None, category: str | None = None
    ) -> Screening:
        """Return the stored results of the session's model in `region`, in level-0 pixels, or on the whole slide."""
        assert session.model
        assert session.results
        category = session.model.card.resolve_category(category)
        verdict_index = session.create_verdict_index(category, region)
        detections = verdict_index.detections[verdict_index.get_detected_ids()]
        return cls(
            slide=session.slide.path,
            model=session.model,
            model_hash=session.results.run.model_hash,
            alpha=alpha,
            coverage=session.get_coverage(region),
            coverage_note=format_coverage(session, region),
            # Ties are ordered by position, since the order of the rows follows that of the scan.
            detections=detections[np.lexsort([*detections.box_px.T, -detections.score(alpha)])],
            summary=summarize_slide(session, verdict_index, alpha),
            category=category,
            categories=summarize_categories(session, alpha, region),
            squamous_cell_count=get_squamous_cell_count(session, region),
            mpp=session.slide.require_scale()[0],
            scale_note=session.slide.describe_scale(),
            contradicts_file_scale=session.slide.contradicts_stated_scale,
            stain_warning=get_stain_warning(session),
        )

    def to_dict(self, top: int | None = DEFAULT_TOP_COUNT) -> dict[str, Any]:
        """Return what `polargc screen --json` prints, with the `top` first detections; `None` includes all."""
        return {
            "slide": str(self.slide),
            "model": self.model.card.name,
            "model_hash": self.model_hash,
            "category": self.category,
            "alpha": self.alpha,
            "mpp": self.mpp,
            "scale_note": self.scale_note,
            "coverage": self.coverage,
            "note": self.coverage_note,
            "stain_warning": self.stain_warning or None,
            "squamous_cell_count": self.squamous_cell_count,
            "categories": {name: asdict(summary) for name, summary in self.categories.items()},
            **self.summary.metrics,
            "detections": self._serialize_detections(self.detections[:top]),
        }

    def _serialize_detections(self, detections: Detections) -> list[dict[str, Any]]:
        scalar_columns = {
            "score": detections.score(self.alpha),
            "p_obj": detections.p_obj,
            "p_polar": detections.p_polar,
            "angle_deg": detections.angle_deg,
            "grade": detections.grade,
        }
        return [
            {
                "box": [round(edge, BOX_DECIMALS) for edge in box],
                "label": self.model.card.classes[detections.label[row]],
                **{name: _round_score(column[row]) for name, column in scalar_columns.items()},
            }
            for row, box in enumerate(detections.box_px.tolist())
        ]


def _round_score(value: float) -> float | None:
    return None if math.isnan(value) else round(float(value), SCORE_DECIMALS)
