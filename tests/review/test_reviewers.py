import pytest

from napari_polargc import Box, PolarError
from napari_polargc.review.agreement import compute_agreement
from napari_polargc.review.queue import CellFilter, ReviewQueue
from tests.review.support import count_verdicts, get_option, open_elsewhere, send_case


@pytest.fixture
def colleague(session, slide_path, tmp_path):
    """A session on another computer, with the same reviewer name and the run of `session`."""
    with open_elsewhere(slide_path) as other_session:
        send_case(session, other_session, tmp_path / "shared.polargc")
        yield other_session


def judge_rows(session, texts):
    for row, text in enumerate(texts):
        session.judge_cells([session.cells[row]], get_option(text))


def test_reviewers_with_the_same_name_stay_distinct(session, colleague, tmp_path):
    judge_rows(session, ["AGC"])
    judge_rows(colleague, ["not glandular", "nGEC"])
    colleague.annotate(colleague.cells[1], "two entries, one verdict")
    assert send_case(colleague, session, tmp_path / "shared.polargc") == 2
    assert count_verdicts(session) == {"disputed": 1, "nGEC": 1}
    assert [annotation.reviewer for annotation in session.cells[0].annotations] == ["first", "first (2)"]


def test_undone_merge_removes_nothing_from_the_colleagues_copy(session, colleague, tmp_path):
    judge_rows(session, ["AGC"])
    colleague.judge(colleague.cells[1], "unsure")
    send_case(colleague, session, tmp_path / "shared.polargc")
    session.undo()
    assert count_verdicts(session) == {"AGC": 1}
    colleague.merge_case(session.case.path)
    assert count_verdicts(colleague) == {"AGC": 1, "unsure": 1}


def test_colleagues_annotations_cannot_be_removed(session, colleague, tmp_path):
    for each in (session, colleague):
        each.mark_reviewed(Box(0, 0, 500, 500))
    judge_rows(colleague, ["AGC"])
    send_case(colleague, session, tmp_path / "shared.polargc")
    assert session.unmark_regions(Box(0, 0, 9, 9)) == 1
    session.clear_verdict(session.cells[0])
    with pytest.raises(PolarError, match="belongs to first"):
        session.remove_annotations(session.regions)
    assert (len(session.regions), count_verdicts(session)) == (1, {"AGC": 1})


def test_kappa_and_filters(session):
    judge_rows(session, ["AGC"] * 5 + ["not glandular"] * 5 + ["nGEC"])
    session.reviewer = "second"
    judge_rows(session, ["AGC"] * 4 + ["not glandular"] * 4 + ["AGC"] * 2)
    agreement = compute_agreement(session)
    assert (agreement.cell_count, agreement.disputed_count, agreement.kappa) == (10, 3, pytest.approx(0.4))
    queue = ReviewQueue(session)
    filters = [CellFilter("disputed"), *(CellFilter(reviewer=name) for name in ("mine", "others", "not_mine"))]
    for cell_filter, expected_count in zip(filters, [3, 10, 11, 90], strict=True):
        queue.set_filter(cell_filter)
        assert queue.cell_count == expected_count


def test_resolution_holds_until_a_verdict_changes(session):
    for session.reviewer, text in (("first", "AGC"), ("second", "nGEC")):
        judge_rows(session, [text, "unsure"])
    kappa = compute_agreement(session).kappa
    session.resolve_dispute(session.cells[0], get_option("HSIL"))
    session.reviewer = "first"
    session.annotate(session.cells[0], "a note is no new verdict")
    assert (count_verdicts(session), compute_agreement(session).kappa) == ({"HSIL": 1, "unsure": 1}, kappa)
    judge_rows(session, ["SCC"])
    assert count_verdicts(session)["disputed"] == 1
