"""The report's findings: the accepted, disputed and unsure cells by class, numbered on an overview."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from napari_polargc.annotations import Annotation
from napari_polargc.consensus import compute_consensus
from napari_polargc.formats.report.document import Figure, Section
from napari_polargc.formats.report.images import Marker, render_overview, render_thumbnail
from napari_polargc.geometry import Box
from napari_polargc.review.agreement import compute_agreement
from napari_polargc.review.formatting import format_verdict_counts
from napari_polargc.review.session import Session
from napari_polargc.review.summary import summarize_slide
from napari_polargc.tasks import Task, VerdictOption

THUMBNAILS_PER_ROW = 4
MAX_THUMBNAIL_COUNT = 100
"""For each abnormal class, and for the disputed and the unsure cells."""
MAX_EXAMPLE_COUNT = 8
"""For each other class, besides its cells with a note."""
MAX_CAPTION_LENGTH = 300


@dataclass(frozen=True)
class _Finding:
    box: Box
    annotations: Sequence[Annotation]

    @property
    def has_note(self) -> bool:
        return any(annotation.note for annotation in self.annotations)


def build_finding_sections(session: Session, redact: Callable[[str], str]) -> list[Section]:
    """Return the summary with the overview, then one section for each class. `redact` is applied to free text."""
    task, sections, markers, number = session.task, [], [], 0
    for option, findings in _group_findings(session).items():
        figures, shown_count = [], _count_shown(findings, option, task)
        for finding in findings[:shown_count]:
            number += 1
            markers.append(Marker(finding.box, option.color, str(number)))
            figure = render_thumbnail(session.slide, finding.box, task.thumbnail_side_um, option.color)
            caption_lines = _format_caption(finding, option, task, redact)
            figures.append(replace(figure, title=f"{number}. {redact(option.text)}", caption_lines=caption_lines))
        markers += [Marker(finding.box, option.color, "") for finding in findings[shown_count:]]
        is_unknown = option.verdict == "accepted" and not task.find_class(option.label)
        omitted_count = len(findings) - shown_count
        sections.append(
            Section(
                f"{redact(option.text)}{' (unknown name)' * is_unknown}: {len(findings):,}",
                is_subsection=True,
                figures=figures,
                figures_per_row=THUMBNAILS_PER_ROW,
                paragraphs=[f"{omitted_count:,} more are on the overview without a number."] * bool(omitted_count),
            )
        )
    reviewers = dict.fromkeys(annotation.reviewer for annotation in session.annotations if annotation.task == task.name)
    fields = [
        ("Verdicts", redact(format_verdict_counts(session.create_verdict_index(), task)) or "No cell has a verdict."),
        *_get_score_fields(session),
        ("Reviewers", redact(", ".join(reviewers))),
        ("Second opinions", compute_agreement(session).text),
    ]
    overview = _render_overview(session, markers)
    warnings = [
        f"This case also has verdicts for the task {name}. To report them, screen it with a model for that task."
        for name in session.case.task_names
        if name != task.name
    ]
    fields = [(name, value) for name, value in fields if value]
    return [Section("Findings", warnings=warnings, fields=fields, figures=[overview]), *sections]


def _get_score_fields(session: Session) -> list[tuple[str, str]]:
    """A graded task's score includes the reviewers' corrections, so it is a finding."""
    if not session.task.is_graded:
        return []
    summary = summarize_slide(session, session.create_verdict_index())
    grade_counts = ", ".join(f"grade {grade}: {count:,}" for grade, count in summary.histogram.items())
    return [("Score", "\n".join(summary.lines)), ("Cells in the score", grade_counts)]


def _group_findings(session: Session) -> dict[VerdictOption, list[_Finding]]:
    """Group the cells by consensus, the most severe class first, and within a class the cells with a note first."""
    task, groups = session.task, defaultdict(list)
    for group in filter(None, session.cells.index.groups):
        consensus = compute_consensus(group, task)
        if consensus.verdict in ("accepted", "unsure", "disputed"):
            groups[task.get_verdict_option(consensus)].append(_Finding(consensus.box, group))
    return {
        option: sorted(groups[option], key=lambda finding: not finding.has_note)
        for option in sorted(groups, key=lambda option: _get_sort_key(option, task))
    }


def _get_sort_key(option: VerdictOption, task: Task) -> tuple[int, int, int]:
    """Order: abnormal classes, disputed, unsure, the other classes, unknown names."""
    if option.verdict != "accepted":
        return 1, int(option.verdict == "unsure"), 0
    if not (cell_class := task.find_class(option.label)):
        return 3, 0, 0
    index = task.classes.index(cell_class)
    # Within a category, a task lists its classes by increasing severity.
    return (0, -task.get_category(cell_class.category).severity, -index) if cell_class.is_abnormal else (2, 0, index)


def _count_shown(findings: Sequence[_Finding], option: VerdictOption, task: Task) -> int:
    cell_class = task.find_class(option.label)
    if option.verdict != "accepted" or (cell_class and cell_class.is_abnormal):
        return min(len(findings), MAX_THUMBNAIL_COUNT)
    noted_count = sum(finding.has_note for finding in findings)
    return min(len(findings), MAX_THUMBNAIL_COUNT, max(noted_count, MAX_EXAMPLE_COUNT))


def _format_caption(finding: _Finding, option: VerdictOption, task: Task, redact: Callable[[str], str]) -> list[str]:
    """Return the position, then each note and each verdict that differs from the consensus `option`."""
    lines = []
    for annotation in finding.annotations:
        own_option = task.get_verdict_option(annotation)
        parts = [own_option.text] * (annotation.is_judged and own_option != option) + [annotation.note]
        if text := ". ".join(filter(None, parts)):
            lines.append(redact(f"{annotation.reviewer}: {text}"))
    caption = "\n".join(lines)
    if len(caption) > MAX_CAPTION_LENGTH:
        caption = f"{caption[:MAX_CAPTION_LENGTH]}… (see Verdicts and notes)"
    x, y = finding.box.center
    return [f"x {x:.0f}, y {y:.0f} px", *caption.splitlines()]


def _render_overview(session: Session, markers: Sequence[Marker]) -> Figure:
    unscreened: list[Box] = []
    if results := session.results:
        unscreened = [
            *map(results.grid.get_valid_region, results.get_unscanned_tiles()),
            *results.get_corrupt_regions(),
        ]
    reviewed = [region.box for region in session.regions]
    legend = ["Numbers refer to the cells below."] * bool(markers)
    legend += ["Blue outline: fully reviewed."] * bool(reviewed) + ["Gray: not screened."] * bool(unscreened)
    overview = render_overview(session.slide, markers, reviewed, list(dict.fromkeys(unscreened)))
    return replace(overview, caption_lines=[" ".join(legend)])
