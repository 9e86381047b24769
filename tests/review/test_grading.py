import csv

import numpy as np
import pytest

from napari_polargc import Box, Session, screen
from napari_polargc.detections import Detections
from napari_polargc.geometry import as_boxes, compute_iou
from napari_polargc.review import grading
from napari_polargc.review.queue import ReviewQueue
from napari_polargc.samples import draw_lavage_sample
from napari_polargc.tasks import GRADES, compute_hemosiderin_score
from tests.support import make_detection_grid, store_detections, write_tiff


@pytest.fixture
def graded_queue(slide_path):
    """400 cells: grade 0 in the upper half and 2 in the lower."""
    with Session(slide_path) as session:
        session.use_model("hemosiderin")
        grades = np.repeat([0, 2], 200)
        store_detections(
            session,
            Detections.from_columns(
                make_detection_grid(400, step_px=30).box_px,
                p_obj=0.9,
                label=grades,
                grade=grades + np.linspace(0, 0.4, 400),
            ),
        )
        yield ReviewQueue(session)


def test_the_formula_gives_every_published_score(data_directory):
    rows = list(
        csv.DictReader(
            (data_directory / "hemosiderophages/slide_grade_counts.csv").read_text().splitlines(), delimiter=";"
        )
    )
    assert len(rows) == 229
    assert [compute_hemosiderin_score([int(row[g]) for g in GRADES]) for row in rows] == [
        int(row["score"]) for row in rows
    ]


def test_regrading_rejecting_and_drawing_change_the_score(graded_queue):
    assert graded_queue.get_summary().metrics["hemosiderin_score"] == 100
    assert graded_queue.get_summary().metrics["score_interval"] == [90, 110]
    session = graded_queue.session
    session.judge(session.cells[0], "accepted", "4")
    session.judge(session.cells[1], "rejected")
    session.draw(Box(2000, 0, 2030, 30), "accepted", "4")
    assert graded_queue.get_summary().metrics["grade_counts"] == [198, 0, 200, 0, 2]
    assert graded_queue.get_summary().lines[0].startswith("Score 102 ")


def test_the_manual_count_follows_an_unbiased_sample(graded_queue):
    graded_queue.sort_order = "highest grade"
    graded_queue.restart()
    graded_queue.judge(graded_queue.session.task.get_verdict_options()[4])
    assert "manual_score" not in graded_queue.get_summary().metrics
    graded_queue.undo()
    graded_queue.sort_order = "300 cells"
    graded_queue.restart()
    for count in range(300):
        assert count != 10 or "10 of 300 cells graded" in graded_queue.get_summary().lines[-1]
        graded_queue.judge(
            graded_queue.session.task.get_verdict_options()[
                graded_queue.session.cells.detections.label[graded_queue.current_cell.detection_index]
            ]
        )
    assert graded_queue.get_summary().lines[-1].startswith("Manual score")
    assert graded_queue.get_summary().metrics["manual_score"] == pytest.approx(100, abs=10)


@pytest.mark.parametrize(
    ("cells", "tiles", "expected_text"), [(0, None, "No cells"), (9, None, "fewer than 300"), (380, [0], "only part")]
)
def test_unreliable_score_is_reported_with_its_cause(slide_path, cells, tiles, expected_text):
    with Session(slide_path) as session:
        session.use_model("hemosiderin")
        store_detections(
            session, Detections.from_columns(make_detection_grid(cells, step_px=30).box_px, p_obj=0.9, grade=0), tiles
        )
        summary = ReviewQueue(session).get_summary()
        assert expected_text in summary.lines[0]
        assert not summary.metrics.get("score_reliable")


def test_the_map_shows_the_local_score(graded_queue):
    values = grading.compute_score_map(graded_queue.verdict_index, Box(0, 0, 600, 600))
    assert values[0].mean() < 10 < 190 < values[-1].mean()


def test_the_bundled_model_finds_drawn_macrophages(tmp_path):
    pixels, ground_truth = draw_lavage_sample(1, (600, 600))
    result = screen(write_tiff(tmp_path / "a.tif", pixels), model="hemosiderin")
    assert (compute_iou(as_boxes(ground_truth)[:, None], result.detections.box_px).max(1) > 0.4).mean() > 0.7
    assert len(result.detections) < 1.2 * len(ground_truth)
    printed = result.to_dict(top=1)
    assert printed["hemosiderin_score"] == int(100 * result.detections.label.mean())
    assert printed["detections"][0]["label"] == str(round(max(0, printed["detections"][0]["grade"])))
