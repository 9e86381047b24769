import numpy as np
import pytest

from napari_polargc import Box, Session
from napari_polargc.detections import Detections
from napari_polargc.review.queue import CellFilter, ReviewQueue
from napari_polargc.tasks import get_task
from tests.support import make_detection_grid, store_detections

NGEC, AGC, REJECT, UNSURE = get_task().get_verdict_options()[:4]


@pytest.fixture
def queue(session):
    queue = ReviewQueue(session)
    queue.select_initial_cell()
    return queue


def get_page_rows(queue):
    return [cell.detection_index for cell in queue.page]


def test_twenty_verdicts_judge_the_top_twenty_and_turn_the_page(queue):
    for option in [NGEC, AGC, REJECT, UNSURE] * 5:
        queue.judge(option)
    assert (queue.page_start, queue.current_cell.detection_index) == (20, 20)
    assert queue.verdict_index.count_verdicts() == {"nGEC": 5, "AGC": 5, "rejected": 5, "unsure": 5}
    assert queue.get_summary().metrics == pytest.approx(
        {"top5_precision": 3 / 4, "top10_precision": 6 / 8, "top20_precision": 10 / 15}
    )


def test_the_current_cell_stays_when_alpha_changes_or_detections_are_added(queue):
    queue.select_cell(3)
    queue.alpha = 1
    queue.refresh()
    assert get_page_rows(queue)[:5] == [99, 98, 97, 3, 96]
    store_detections(
        queue.session,
        Detections.from_columns(
            [[2000, 0, 2030, 30], [190, 10, 230, 50]], p_obj=1, p_polar=1, embedding=np.zeros((2, 8))
        ),
    )
    queue.refresh()
    assert (queue.current_index, queue.current_cell.detection_index) == (3, 3)
    queue.judge(AGC)
    assert queue.session.cells[101].annotations[0].label == "AGC"


def test_back_skip_and_undo_select_the_expected_cells(queue):
    queue.judge(NGEC)
    queue.skip_cell()
    queue.judge(AGC)
    queue.go_back()
    assert queue.current_cell.detection_index == 2
    queue.undo()
    queue.undo()
    assert (queue.current_cell.detection_index, queue.current_cell.annotations) == (0, ())
    queue.redo()
    assert queue.current_cell.annotations[0].label == "nGEC"


def test_filters_select_by_verdict_and_class(queue):
    queue.filter = CellFilter("unreviewed")
    queue.restart()
    for option in (AGC, REJECT, AGC):
        queue.judge(option)
    assert (queue.current_cell.detection_index, queue.cell_count) == (3, 97)
    drawn = queue.session.draw(Box(2000, 0, 2040, 40), "accepted", "AGC")
    for cell_filter, expected_ids in [
        (CellFilter(label="AGC"), [0, 2, drawn.id]),
        (CellFilter("rejected"), [1]),
        (CellFilter("unsure"), []),
    ]:
        queue.filter = cell_filter
        queue.restart()
        assert [cell.id for cell in queue.page] == expected_ids


def test_key_press_after_the_last_cell_overwrites_nothing(slide_path):
    with Session(slide_path) as session:
        store_detections(session, make_detection_grid(2))
        queue = ReviewQueue(session)
        queue.select_initial_cell()
        for option in (AGC, AGC, REJECT):
            queue.judge(option)
        assert queue.verdict_index.count_verdicts() == {"AGC": 2}


def test_blind_mode_hides_colleagues(queue):
    queue.judge(AGC)
    queue.session.reviewer = "second"
    for blind, counts in ((False, {"AGC": 1}), (True, {})):
        queue.is_blind = blind
        queue.refresh()
        assert queue.verdict_index.count_verdicts() == counts


def test_reranking_raises_similar_cells_and_changes_no_score(slide_path):
    detections = make_detection_grid(200)
    detections.embedding[::5, :4] += 4
    with Session(slide_path) as session:
        store_detections(session, detections)
        queue, scores = ReviewQueue(session), detections.score()
        queue.set_reranking(True)
        for _ in range(20):
            queue.judge(AGC if queue.current_cell.detection_index % 5 == 0 else REJECT)
        assert min(get_page_rows(queue)) >= 20
        assert sum(row % 5 == 0 for row in get_page_rows(queue)) >= 16
        queue.rank_by_similarity(50)
        assert get_page_rows(queue)[0] == 50
        assert sum(row % 5 == 0 for row in get_page_rows(queue)) >= 18
        queue.rank_by_similarity(None)
        assert get_page_rows(queue) == list(range(20))
        assert np.array_equal(session.cells.detections.score(), scores)


def test_most_informative_order_starts_with_one_uncertain_cell_of_each_kind(slide_path):
    detections, rows = make_detection_grid(120), np.arange(120)
    detections.embedding[:] = 0.02 * detections.embedding + np.eye(8)[rows // 20]
    detections.p_obj[:] = detections.p_polar[:] = np.where(rows < 40, 0.99, 0.5)
    with Session(slide_path) as session:
        store_detections(session, detections)
        for row in range(40, 50):
            session.judge(session.cells[row], "accepted", "AGC")
        queue = ReviewQueue(session)
        queue.rank_by_information()
        assert sorted(row // 20 for row in get_page_rows(queue)[:3]) == [3, 4, 5]
        assert queue.cell_count == 110
