"""Text that the dock, the command line and the report share."""

from __future__ import annotations

import math
from datetime import datetime

from napari_polargc.geometry import Box
from napari_polargc.review.cells import Cell
from napari_polargc.review.session import Session
from napari_polargc.review.summary import get_squamous_cell_count
from napari_polargc.review.verdict_index import VerdictIndex
from napari_polargc.sign_out import SignOut
from napari_polargc.tasks import Task, get_task

RESEARCH_USE_NOTICE = "A research tool, not a diagnostic device."


def format_coverage(session: Session, region: Box | None = None) -> str:
    if not session.results or not session.results.tile_states:
        return "Not screened yet."
    coverage, slide = session.get_coverage(region), session.slide
    # Rounded down, so that a partial scan never reads 100%.
    text = (
        "The whole slide is screened."
        if coverage == 1
        else f"Partial: {math.floor(1000 * coverage) / 10:g}% of the slide is screened."
    )
    if corrupt_count := len(session.results.get_corrupt_regions()):
        text += f" The file is damaged in {corrupt_count} {'area' if corrupt_count == 1 else 'areas'}."
    if slide.unread_parts:
        text += f" Not screened: {'; '.join(slide.unread_parts)}."
    if slide.planes > 1:
        text += f" Focal plane {slide.default_plane} (of 0 to {slide.planes - 1}) only."
    return text


def format_scores(verdict_index: VerdictIndex, cell: Cell, alpha: float) -> list[str]:
    """Return the scores of `cell` in the category of `verdict_index`."""
    if cell.detection_index is None:
        return ["not detected"]
    row = verdict_index.detections[[cell.detection_index]]
    if not math.isnan(row.grade[0]):
        return [f"grade {row.grade[0]:.1f}", f"P_obj {row.p_obj[0]:.2f}"]
    if math.isnan(row.p_polar[0]):
        return [f"score {row.p_obj[0]:.2f}"]
    return [f"score {row.score(alpha)[0]:.2f}", f"P_obj {row.p_obj[0]:.2f}", f"P_polar {row.p_polar[0]:.2f}"]


def format_verdict_counts(verdict_index: VerdictIndex, task: Task) -> str:
    """Return the cell count of each class, then of the other verdicts, then of the unknown names."""
    counts, categories = verdict_index.count_verdicts(), task.categories
    texts = {each.name: each.title or each.name for each in task.classes}
    texts["rejected"] = categories[0].rejection_text if len(categories) == 1 else "rejected"
    texts |= {"unsure": "unsure", "disputed": "disputed"}
    parts = [f"{text}: {counts[name]}" for name, text in texts.items() if counts[name]]
    return ", ".join(parts + [f"{name} (unknown name): {count}" for name, count in counts.items() if name not in texts])


def format_findings(verdict_index: VerdictIndex) -> str:
    """Return the accepted cell count of each class, or an empty string."""
    titles = {each.name: each.title or each.name for each in verdict_index.task.classes}
    return ", ".join(f"{titles[name]}: {count}" for name, count in verdict_index.count_findings().items())


def format_squamous_count(session: Session) -> str:
    """Return the model's estimate as a sentence, or an empty string if the model does not count."""
    if (count := get_squamous_cell_count(session)) is None:
        return ""
    return f"About {count:,} squamous cells{'' if session.get_coverage() == 1 else ' in the screened part'}."


def format_sign_out(sign_out: SignOut) -> str:
    """Return a sign-out in one line, with its reviewer and local time."""
    parts = [sign_out.interpretation, sign_out.adequacy]
    if get_task(sign_out.task).is_graded:
        parts.insert(0, "no score" if sign_out.score is None else f"score {sign_out.score}")
    if sign_out.organisms:
        parts.append(f"organisms: {', '.join(sign_out.organisms)}")
    if sign_out.endocervical_component:
        parts.append(f"endocervical component {sign_out.endocervical_component}")
    action = "Amended" if sign_out.is_amendment else "Signed out"
    local_time = datetime.fromisoformat(sign_out.timestamp).astimezone()
    text = f"{action} by {sign_out.reviewer} on {local_time:%Y-%m-%d %H:%M %Z}: {'; '.join(filter(None, parts))}."
    return f"{text} {sign_out.comment}".strip()
