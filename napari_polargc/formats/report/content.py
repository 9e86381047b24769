"""What the report says, in order: the sign-out, the reviewers' findings and verdicts, and the model's figures."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime
from importlib.metadata import version

from napari_polargc.annotations import Annotation
from napari_polargc.formats.redaction import Redactor, get_pseudonym
from napari_polargc.formats.report.document import Document, Section
from napari_polargc.formats.report.findings import THUMBNAILS_PER_ROW, build_finding_sections
from napari_polargc.formats.report.images import render_thumbnail
from napari_polargc.review import formatting
from napari_polargc.review.queue import PAGE_SIZE
from napari_polargc.review.session import Session
from napari_polargc.review.summary import get_stain_warning, summarize_category, summarize_slide
from napari_polargc.sign_out import SignOut
from napari_polargc.tasks import DETECTION_COLOR, get_task

MAX_VERDICT_ROW_COUNT = 1000
VERDICT_COLUMNS = {"Verdict": 0.2, "x, y (px)": 0.15, "Reviewer": 0.15, "Time": 0.2, "Note": 0.3}
"""The fraction of the page width of each column."""
SECONDARY_CATEGORY_TOP_COUNT = 5


def build_document(session: Session, alpha: float, pseudonym: bool) -> Document:
    """Read the report's images and texts. With `pseudonym`, no text has the slide's name."""
    redact: Callable[[str], str] = Redactor(session.case).redact_text if pseudonym else str
    sections = [
        _build_sign_out_section(session, redact),
        *build_finding_sections(session, redact),
        *_build_verdict_sections(session, redact),
        *_build_model_sections(session, alpha, redact),
    ]
    return Document(
        title=get_pseudonym(session.slide) if pseudonym else session.slide.path.name,
        subtitle=formatting.RESEARCH_USE_NOTICE,
        sections=sections,
        footer=f"Created {_format_time(datetime.now().isoformat())} by napari-polargc {version('napari-polargc')}.",
    )


def _build_sign_out_section(session: Session, redact: Callable[[str], str]) -> Section:
    slide, coverage = session.slide, formatting.format_coverage(session)
    warnings = [coverage] * (session.get_coverage() < 1)
    warnings += ["Verdicts have changed since the sign-out."] * session.has_changes_since_sign_out
    slide_fields = [("Slide", f"{slide.width:,} × {slide.height:,} px. {slide.describe_scale()}")]
    slide_fields += [("Coverage", coverage)] * (session.get_coverage() == 1)
    if not session.sign_outs:
        return Section("Sign-out", headline="Not signed out", warnings=warnings, fields=slide_fields)
    *earlier_sign_outs, sign_out = session.sign_outs
    author = f"{redact(sign_out.reviewer)}, {_format_time(sign_out.timestamp)}"
    fields = [
        ("Adequacy", sign_out.adequacy),
        ("Organisms", ", ".join(sign_out.organisms)),
        ("Endocervical component", sign_out.endocervical_component),
        ("Comment", redact(sign_out.comment)),
        ("Amended by" if earlier_sign_outs else "Signed out by", author),
        *(("Superseded", redact(formatting.format_sign_out(earlier))) for earlier in reversed(earlier_sign_outs)),
        *slide_fields,
    ]
    return Section(
        "Sign-out, amended" if earlier_sign_outs else "Sign-out",
        headline=_format_conclusion(sign_out),
        warnings=warnings,
        fields=[(name, value) for name, value in fields if value],
    )


def _format_conclusion(sign_out: SignOut) -> str:
    if get_task(sign_out.task).is_graded:
        return "No hemosiderin score" if sign_out.score is None else f"Hemosiderin score {sign_out.score}"
    return sign_out.interpretation or "Unsatisfactory for evaluation"


def _build_verdict_sections(session: Session, redact: Callable[[str], str]) -> Iterator[Section]:
    def format_row(annotation: Annotation) -> list[str]:
        option, (x, y) = session.task.get_verdict_option(annotation), annotation.box.center
        verdict = (
            f"{option.text}: {', '.join(annotation.categories)}" if annotation.verdict == "region" else option.text
        )
        time = _format_time(annotation.timestamp)
        return [redact(verdict), f"{x:.0f}, {y:.0f}", redact(annotation.reviewer), time, redact(annotation.note)]

    annotations = [annotation for annotation in session.annotations if annotation.task == session.task.name]
    # A rejection is no finding, so it is only counted unless it has a note.
    listed = [annotation for annotation in annotations if annotation.verdict != "rejected" or annotation.note]
    listed = sorted(listed, key=lambda annotation: not annotation.note)[:MAX_VERDICT_ROW_COUNT]
    if listed:
        omitted_count = len(annotations) - len(listed)
        omission = f"{omitted_count:,} more, such as rejections without a note, are in the CSV export."
        yield Section(
            "Verdicts and notes",
            table=[list(VERDICT_COLUMNS), *map(format_row, listed)],
            table_widths=list(VERDICT_COLUMNS.values()),
            paragraphs=[omission] * bool(omitted_count),
        )


def _build_model_sections(session: Session, alpha: float, redact: Callable[[str], str]) -> Iterator[Section]:
    if not session.results:
        return
    card, stain_warning = session.card, get_stain_warning(session)
    model = f"{redact(card.name)} ({session.results.run.model_hash})" + f", α = {alpha:g}" * card.has_polarnet
    fields = [("Model", model), ("Cell count", formatting.format_squamous_count(session))]
    galleries: list[Section] = []
    for category in session.category_names:
        lines = _format_category_figures(session, category, alpha)
        fields.append(
            (session.task.get_category(category).title, "\n".join(line for line in lines if line != stain_warning))
        )
        top_count = PAGE_SIZE if category == session.category_names[0] else SECONDARY_CATEGORY_TOP_COUNT
        galleries += _build_unreviewed_gallery(session, category, top_count, alpha)
    yield Section(
        "The model's figures",
        warnings=[stain_warning] * bool(stain_warning),
        fields=[(name, value) for name, value in fields if value],
        paragraphs=[card.notice] * bool(card.notice),
    )
    yield from galleries


def _format_category_figures(session: Session, category: str, alpha: float) -> list[str]:
    index = session.create_verdict_index(category)
    counts = summarize_category(index, alpha)
    if session.task.is_graded:
        return [f"{len(index.get_detected_ids()):,} detected."]
    top_score = "" if counts.top_score is None else f", top score {counts.top_score:.2f}"
    return [f"{counts.count:,} above the count threshold{top_score}.", *summarize_slide(session, index, alpha).lines]


def _build_unreviewed_gallery(session: Session, category: str, top_count: int, alpha: float) -> Iterator[Section]:
    index = session.create_verdict_index(category)
    top_ids = index.get_top_ids(alpha, top_count)
    figures = []
    for rank in index.has_verdict(top_ids, "unreviewed").nonzero()[0].tolist():
        cell = session.cells[top_ids[rank]]
        figure = render_thumbnail(session.slide, cell.box, session.task.thumbnail_side_um, DETECTION_COLOR)
        figures.append(
            replace(figure, caption_lines=[f"Rank {rank + 1}, {formatting.format_scores(index, cell, alpha)[0]}"])
        )
    if figures:
        title = f"{session.task.get_category(category).title}: not reviewed among the top {len(top_ids)}"
        yield Section(title, is_subsection=True, figures=figures, figures_per_row=THUMBNAILS_PER_ROW + 1)


def _format_time(timestamp: str) -> str:
    """Return an ISO 8601 `timestamp` in local time, to the minute."""
    return f"{datetime.fromisoformat(timestamp).astimezone():%Y-%m-%d %H:%M %Z}"
