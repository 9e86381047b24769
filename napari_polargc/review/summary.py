"""A slide's metrics, as data and as text."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from napari_polargc.detections import DEFAULT_ALPHA, TileState
from napari_polargc.geometry import Box
from napari_polargc.inference import tile_counts
from napari_polargc.review.annotation_session import AnnotationSession
from napari_polargc.review.grading import (
    MANUAL_SAMPLE_SIZE,
    compute_sampling_interval,
    count_grades,
    count_manual_grades,
)
from napari_polargc.review.verdict_index import VerdictIndex
from napari_polargc.tasks import GRADES, PRECISION_RANKS, compute_hemosiderin_score

EQUINE_THRESHOLD = 75
SCORE_DECIMALS = 5


@dataclass(frozen=True)
class SlideSummary:
    metrics: dict[str, Any]
    """Keyed as in `polargc screen --json`."""
    lines: list[str]
    histogram: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class CategorySummary:
    count: int
    """The number of detections at or above the model's count threshold, whatever α and the verdicts are."""
    top_score: float | None


def summarize_slide(session: AnnotationSession, index: VerdictIndex, alpha: float = DEFAULT_ALPHA) -> SlideSummary:
    """Return the slide's score if the task is graded, else the model's precision in the category of `index`."""
    stain_warning = get_stain_warning(session)
    if session.task.is_graded:
        summary = _summarize_grades(index, session.get_coverage(index.region), has_valid_stain=not stain_warning)
    else:
        summary = _summarize_precision(index, alpha)
    lines = [stain_warning, *summary.lines] if stain_warning else list(summary.lines)
    if summary.lines and any(map(session.slide.has_fingerprint, index.card.training_fingerprints)):
        lines.append("The model was trained on this slide, so these figures are optimistic.")
    return SlideSummary(summary.metrics, lines, summary.histogram)


def summarize_category(index: VerdictIndex, alpha: float) -> CategorySummary:
    if not len(cell_ids := index.get_detected_ids()):
        return CategorySummary(0, None)
    count = (index.detections.p_obj[cell_ids] >= index.card.get_count_threshold(index.category)).sum()
    return CategorySummary(int(count), round(float(index.get_scores(alpha)[cell_ids].max()), SCORE_DECIMALS))


def summarize_categories(
    session: AnnotationSession, alpha: float = DEFAULT_ALPHA, region: Box | None = None
) -> dict[str, CategorySummary]:
    """Return the summary of each category that the model scores."""
    names = session.category_names
    return {name: summarize_category(session.create_verdict_index(name, region), alpha) for name in names}


def get_squamous_cell_count(session: AnnotationSession, region: Box | None = None) -> int | None:
    """Return the model's estimate for the screened tiles that intersect `region`; `None` if it does not count."""
    if not session.results:
        return None
    return tile_counts.get_squamous_cell_count(_get_tile_states(session, region), session.results.run.card)


def get_stain_warning(session: AnnotationSession) -> str:
    """Return a message if the slide's stain is unlike the model's training data, else an empty string."""
    return session.results.get_stain_warning() if session.results else ""


def _get_tile_states(session: AnnotationSession, region: Box | None) -> Iterable[TileState]:
    assert session.results
    states = session.results.tile_states
    return [states[index] for index in session.results.grid.get_tile_indices(region) if index in states]


def _summarize_precision(index: VerdictIndex, alpha: float) -> SlideSummary:
    """Compute the fraction of the decided cells that are positive, among the model's top N."""
    top_ids = index.get_top_ids(alpha, max(PRECISION_RANKS))
    is_positive, is_negative = index.is_positive(top_ids), index.is_negative(top_ids)
    metrics, parts = {}, []
    for rank in PRECISION_RANKS:
        positive_count, decided_count = int(is_positive[:rank].sum()), int((is_positive | is_negative)[:rank].sum())
        metrics[f"top{rank}_precision"] = positive_count / decided_count if decided_count else None
        if decided_count:
            parts.append(f"top {rank}: {positive_count}/{decided_count} ({positive_count / decided_count:.0%})")
    title = index.task.get_category(index.category).title
    return SlideSummary(metrics, [f"{title} among those decided, {', '.join(parts)}"] if parts else [])


def _summarize_grades(index: VerdictIndex, coverage: float, *, has_valid_stain: bool) -> SlideSummary:
    counts = count_grades(index)
    metrics: dict[str, Any] = {
        "cells": sum(counts),
        "grade_counts": counts,
        "hemosiderin_score": None,
        "score_interval": None,
        "score_reliable": False,
    }
    if not has_valid_stain:
        return SlideSummary(metrics, [])
    lines = ["No cells were found, so there is no score." if coverage else "No score yet."]
    if sum(counts):
        caveats = [f"fewer than {MANUAL_SAMPLE_SIZE} cells"] if sum(counts) < MANUAL_SAMPLE_SIZE else []
        caveats += ["only part of the slide"] if coverage < 1 else []
        metrics |= {
            "hemosiderin_score": compute_hemosiderin_score(counts),
            "score_interval": compute_sampling_interval(counts),
            "score_reliable": not caveats,
        }
        prefix = f"Provisional score, from {' and '.join(caveats)}:" if caveats else "Score"
        lines = [
            f"{prefix} {_format_score(counts)}.",
            f"The published threshold, for horses only, is {EQUINE_THRESHOLD}.",
        ]
    if index.is_blind:
        lines = []
    if sum(manual_counts := count_manual_grades(index)):
        metrics |= {"manual_score": compute_hemosiderin_score(manual_counts), "manual_cells": sum(manual_counts)}
        lines.append(_format_manual_score(manual_counts, coverage))
    has_histogram = sum(counts) and not index.is_blind
    return SlideSummary(metrics, lines, dict(zip(GRADES, counts, strict=True)) if has_histogram else {})


def _format_manual_score(grade_counts: list[int], coverage: float) -> str:
    if (cell_count := sum(grade_counts)) < MANUAL_SAMPLE_SIZE:
        score = compute_hemosiderin_score(grade_counts)
        return f"Manual count: {cell_count} of {MANUAL_SAMPLE_SIZE} cells graded. Score so far: {score}."
    prefix = "Manual score" if coverage == 1 else "Provisional manual score, from only part of the slide:"
    return f"{prefix} {_format_score(grade_counts)}."


def _format_score(grade_counts: list[int]) -> str:
    low, high = compute_sampling_interval(grade_counts)
    return f"{compute_hemosiderin_score(grade_counts)} (sampling interval {low}–{high}, {sum(grade_counts):,} cells)"
