"""One case as a row of the worklist."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from napari_polargc.review.annotation_session import AnnotationSession
from napari_polargc.review.cell_states import CellStates
from napari_polargc.review.cells import CellTable
from napari_polargc.review.summary import (
    CategorySummary,
    get_squamous_cell_count,
    summarize_categories,
    summarize_slide,
)
from napari_polargc.storage.case import compute_verdict_digest, load_case_task
from napari_polargc.storage.case_file import CaseFile
from napari_polargc.storage.journal import Journal
from napari_polargc.tasks import DEFAULT_TASK, get_task

CaseStatus = Literal["unscreened", "screened", "in_review", "signed_out"]
"""A slide that is only partly screened is `unscreened`."""


@dataclass(frozen=True)
class CaseSummary:
    slide_path: Path
    status: CaseStatus = "unscreened"
    task: str | None = None
    model: str | None = None
    coverage: float = 0.0
    categories: dict[str, CategorySummary] = field(default_factory=dict)
    findings: dict[str, int] = field(default_factory=dict)
    """The accepted cell count of each class."""
    abnormal_count: int = 0
    judged_count: int = 0
    disputed_count: int = 0
    squamous_cell_count: int | None = None
    hemosiderin_score: int | None = None
    interpretation: str | None = None
    adequacy: str | None = None
    comment: str | None = None
    signed_out_by: str | None = None
    signed_out_at: str | None = None
    amendment_count: int = 0
    has_changes_since_sign_out: bool = False
    error: str | None = None
    """Why the slide or its case could not be read."""

    @property
    def priority(self) -> tuple[float, ...]:
        """A sort key: open cases first, by accepted abnormal cells, then by the most severe categories."""
        categories = sorted(get_task(self.task or DEFAULT_TASK).categories, key=lambda category: -category.severity)
        summaries = [self.categories.get(category.name, CategorySummary(0, None)) for category in categories]
        return (
            self.status == "signed_out",
            -self.abnormal_count,
            -(self.hemosiderin_score or 0),
            *(-summary.count for summary in summaries),
            *(-(summary.top_score or 0) for summary in summaries),
        )

    def to_dict(self) -> dict[str, Any]:
        """Return what `polargc cases --json` prints."""
        values = asdict(self)
        return {"slide": str(values.pop("slide_path")), **values}


def summarize_case(session: AnnotationSession) -> CaseSummary:
    """Summarize the displayed run and the journal of an open case."""
    index, summary = session.create_verdict_index(), CaseSummary(session.slide.path)
    if session.results:
        summary = replace(
            summary,
            task=session.task.name,
            model=session.card.name,
            coverage=session.get_coverage(),
            categories=summarize_categories(session),
            squamous_cell_count=get_squamous_cell_count(session),
            hemosiderin_score=summarize_slide(session, index).metrics.get("hemosiderin_score"),
        )
    return _add_journal_fields(summary, session.case.journal, index.states)


def summarize_case_file(case_file: CaseFile, previous: CaseSummary) -> CaseSummary:
    """Update `previous` from the journal alone, for a case whose slide is not opened."""
    journal = Journal(case_file)
    task_name = previous.task or next((each.task for each in journal.annotations.values()), DEFAULT_TASK)
    cells = CellTable(journal.annotations.values(), task_name)
    return _add_journal_fields(
        previous, journal, CellStates(cells, load_case_task(case_file, task_name), "", is_blind=False)
    )


def _add_journal_fields(summary: CaseSummary, journal: Journal, states: CellStates) -> CaseSummary:
    counts, classes = states.count_verdicts(states.cells.get_annotated_ids()), states.task.classes
    summary = replace(
        summary,
        status="in_review" if counts else "screened" if summary.coverage == 1 else "unscreened",
        task=states.task.name if counts else summary.task,
        findings={each.name: counts[each.name] for each in classes if counts[each.name]},
        abnormal_count=sum(counts[each.name] for each in classes if each.is_abnormal),
        judged_count=counts.total(),
        disputed_count=counts["disputed"],
    )
    if not journal.sign_outs:
        return summary
    sign_out = journal.sign_outs[-1]
    digest = compute_verdict_digest(journal.annotations.values(), sign_out.task)
    return replace(
        summary,
        status="signed_out",
        task=summary.task or sign_out.task,
        hemosiderin_score=sign_out.score,
        interpretation=sign_out.interpretation,
        adequacy=sign_out.adequacy,
        comment=sign_out.comment,
        signed_out_by=sign_out.reviewer,
        signed_out_at=sign_out.timestamp,
        amendment_count=len(journal.sign_outs) - 1,
        has_changes_since_sign_out=digest != sign_out.verdict_digest,
    )
