import pytest

from napari_polargc import Box, PolarError, Session
from napari_polargc.detections import Detections
from napari_polargc.review.queue import CellFilter, ReviewQueue
from napari_polargc.review.summary import CategorySummary, summarize_categories
from tests.review.support import (
    count_verdicts,
    get_option,
    make_model,
    open_elsewhere,
    send_case,
    store_categorized_detections,
)
from tests.support import store_detections


@pytest.fixture
def queue(slide_path):
    with Session(slide_path) as session:
        store_categorized_detections(session)
        review_queue = ReviewQueue(session)
        review_queue.resume()
        yield review_queue


def get_page_ids(cells):
    return [cell.id for cell in cells]


def test_each_category_has_its_own_list_count_and_position(queue):
    queue.select_cell(2)
    assert get_page_ids(queue.get_category_page("low-grade")) == list(range(2, 82, 4))
    queue.set_category("high-grade")
    assert (queue.current_cell.id, queue.cell_count) == (1, 51)
    assert queue.verdict_index.get_predicted_label(queue.session.cells[0]) == "HSIL"
    queue.set_category("glandular")
    assert (queue.current_cell.id, queue.seen_categories) == (8, {"glandular", "high-grade"})
    assert queue.get_category_counts() == {"glandular": 28, "high-grade": 28, "low-grade": 27, "organisms": 27}
    assert summarize_categories(queue.session)["glandular"] == CategorySummary(28, 0.99)


def test_rejection_leaves_the_cell_unreviewed_in_other_categories(queue):
    queue.judge(get_option("not glandular"))
    queue.set_category("high-grade")
    queue.set_filter(CellFilter("unreviewed"))
    assert queue.cell_count == 51
    queue.judge(get_option("not high-grade"), [queue.session.cells[0]])
    assert queue.session.annotations[0].categories == ("glandular", "high-grade")


def test_cell_joins_the_list_of_the_class_that_it_is_given(queue):
    queue.judge(get_option("LSIL"))
    drawn_cell = queue.session.draw(Box(2000, 0, 2040, 40), "accepted", "ASC-US")
    assert queue.get_summary().metrics["top5_precision"] == 0
    queue.refresh()
    assert queue.cell_count == 50
    queue.set_category("low-grade")
    queue.turn_page(2)
    assert get_page_ids(queue.page)[-2:] == [0, drawn_cell.id]


def test_verdict_on_several_cells_is_one_undo_step(queue):
    queue.judge(get_option("nGEC"), queue.page[:3])
    assert (count_verdicts(queue.session), queue.current_index) == ({"nGEC": 3}, 3)
    assert queue.undo()
    assert not queue.session.annotations


def test_review_resumes_at_the_first_unreviewed_cell(queue):
    queue.session.judge_cells([queue.session.cells[row] for row in range(0, 4 * 43, 4)], get_option("nGEC"))
    queue.resume()
    assert (queue.page_start, queue.current_cell.id) == (40, 4 * 43)
    for _ in range(7):
        queue.judge(get_option("AGC"))
    queue.resume()
    assert queue.current_cell is None


def test_filling_a_gap_goes_on_to_the_next_unreviewed_cell(queue):
    queue.session.judge_cells([queue.session.cells[row] for row in range(4, 4 * 25, 4)], get_option("nGEC"))
    queue.resume()
    queue.judge(get_option("AGC"))
    assert queue.current_cell.id == 4 * 25


def test_verdicts_stay_with_their_task(queue):
    session = queue.session
    queue.judge(get_option("not glandular"))
    session.use_model("hemosiderin")
    store_detections(session, Detections.from_columns([[15, 15, 45, 45]], p_obj=0.9, grade=0))
    assert not count_verdicts(session)
    session.judge(session.cells[0], "accepted", "3")
    assert [each.verdict for each in session.get_consensus("cervical")] == ["rejected"]
    assert [each.label for each in session.get_consensus()] == ["3"]


@pytest.mark.parametrize("boxes", [[[22, 22, 38, 38]], [[15, 15, 45, 31], [15, 29, 45, 45]]], ids=["tight", "split"])
def test_cell_is_listed_once_after_screening_with_another_model(queue, boxes):
    queue.judge(get_option("AGC"))
    queue.session.use_model(make_model(max_cell_um=300))
    store_detections(queue.session, Detections.from_columns(boxes, p_obj=0.9))
    queue.refresh()
    assert [[each.label for each in cell.annotations] for cell in queue.page] == [["AGC"]]


def test_overlapping_neighbor_does_not_inherit_a_verdict(slide_path):
    with Session(slide_path) as session:
        store_detections(session, Detections.from_columns([[0, 0, 100, 50], [42, 0, 142, 50]], p_obj=0.9))
        session.judge(session.cells[0], "accepted", "AGC")
        assert not session.cells[1].annotations
        session.reviewer = "second"
        session.judge(session.cells[1], "rejected")
        assert count_verdicts(session) == {"AGC": 1, "rejected": 1}


def test_neighbors_that_were_judged_on_two_computers_stay_distinct(slide_path, tmp_path):
    with Session(slide_path) as session, open_elsewhere(slide_path) as colleague:
        for row, each in enumerate((session, colleague)):
            store_detections(each, Detections.from_columns([[0, 0, 100, 50], [42, 0, 142, 50]], p_obj=0.9))
            each.judge(each.cells[row], "accepted", "AGC")
        send_case(colleague, session, tmp_path / "shared.polargc")
        assert count_verdicts(session) == {"AGC": 2}


def test_unknown_verdict_is_refused(queue):
    for verdict in ("AGC", "disputed"):
        with pytest.raises(PolarError, match=f"verdict '{verdict}' is unknown"):
            queue.session.draw(Box(2000, 0, 2040, 40), verdict)
    assert not queue.session.annotations
