"""What a reviewer should know before signing out. None of it prevents a sign-out."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from napari_polargc.detections import DEFAULT_ALPHA
from napari_polargc.review.formatting import format_coverage
from napari_polargc.review.pager import PAGE_SIZE
from napari_polargc.review.session import Session
from napari_polargc.review.summary import get_squamous_cell_count, get_stain_warning
from napari_polargc.sign_out import (
    MIN_SQUAMOUS_CELL_COUNT,
    NEGATIVE_INTERPRETATION,
    SATISFACTORY,
    parse_interpretations,
)


def get_sign_out_warnings(
    session: Session,
    interpretation: str | Sequence[str] | None = None,
    seen_categories: Collection[str] = (),
    adequacy: str | None = None,
) -> list[str]:
    """Return one sentence for each concern. A category is seen if it is in `seen_categories` or has a judged cell."""
    warnings, index = [], session.create_verdict_index()
    if (coverage := session.get_coverage()) < 1:
        warnings.append(f"Screening is unfinished. {format_coverage(session)}")
    if stain_warning := get_stain_warning(session):
        warnings.append(stain_warning)
    if unseen := [name for name in session.category_names if name not in seen_categories and _is_unseen(session, name)]:
        warnings.append(f"Not reviewed: {', '.join(unseen)}.")
    if unscored := [name for name in session.task.category_names if name not in session.category_names]:
        warnings.append(f"The model {session.card.name} does not look for: {', '.join(unscored)}.")
    counts, is_negative = index.count_verdicts(), NEGATIVE_INTERPRETATION in parse_interpretations(interpretation)
    abnormal = [
        f"{counts[each.name]} {each.name}" for each in session.task.classes if each.is_abnormal and counts[each.name]
    ]
    if abnormal and is_negative:
        warnings.append(f"{NEGATIVE_INTERPRETATION} contradicts the accepted abnormal cells: {', '.join(abnormal)}.")
    if counts["disputed"]:
        warnings.append(f"Disputed cells are not resolved: {counts['disputed']}.")
    squamous_count = get_squamous_cell_count(session) if coverage == 1 and adequacy == SATISFACTORY else None
    if squamous_count is not None and squamous_count < MIN_SQUAMOUS_CELL_COUNT:
        warnings.append(
            f"The model counts about {squamous_count:,} squamous cells; a satisfactory liquid-based slide has at least "
            f"{MIN_SQUAMOUS_CELL_COUNT:,}."
        )
    return warnings


def _is_unseen(session: Session, category: str) -> bool:
    index = session.create_verdict_index(category)
    top_ids = index.get_top_ids(DEFAULT_ALPHA, PAGE_SIZE)
    # A verdict that was given in another list does not show that this one was seen.
    is_judged_here = index.is_positive(top_ids) | index.has_verdict(top_ids, "rejected")
    return bool(index.has_verdict(top_ids, "unreviewed").any() and not is_judged_here.any())
