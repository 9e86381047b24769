import runpy
from dataclasses import asdict

import numpy as np
import pytest

from napari_polargc.evaluation.composed_slides import Nucleus, PastedCell
from napari_polargc.evaluation.slide_scoring import HIGH_GRADE_LABELS, RankingMetrics, score_nuclei, score_pasted_cells
from tests.evaluation.builders import make_box


def make_record(box, score, angle_deg=None):
    return {"box": list(box), "score": score, "angle_deg": angle_deg}


def load_reference_script(data_directory, name):
    path = data_directory.parent / "tools" / name
    if not path.is_file():
        pytest.skip(f"../shared/tools/{name} does not exist")
    return runpy.run_path(str(path))


def test_second_detection_on_pasted_cell_is_false_positive():
    cells = [PastedCell(make_box(x0), x0 < 200, "agc" if x0 < 200 else "hsil", "a", 10) for x0 in (0, 100, 150, 200)]
    detections = [make_record(make_box(x0), 1 - rank / 10, 170) for rank, x0 in enumerate((0, 2, 100, 200, 900))]
    metrics = score_pasted_cells(detections, cells)
    assert asdict(metrics.ranking) == pytest.approx({"top20": 2 / 20, "ap": (1 + 2 / 3) / 3, "recall": 2 / 3})
    assert (metrics.unmatched_count, metrics.median_iou, metrics.axis_error_deg) == (1, 1, 20)
    assert metrics.auc_by_source == pytest.approx({"a": 2 / 3})
    assert score_pasted_cells(detections, cells, ["hsil"]).ranking.ap == 1 / 4


def test_box_on_matched_nuclei_is_ignored_and_equal_boxes_add_scores():
    nuclei = [Nucleus((x, 10), label) for x, label in ((5, "HSIL"), (15, "SCC"), (110, "LSIL"), (210, "NILM"))]
    scored_boxes = ((0, 0.9), (1, 0.8), (100, 0.4), (200, 0.5), (100, 0.3))
    metrics = score_nuclei([make_record(make_box(x0), score) for x0, score in scored_boxes], nuclei)
    assert metrics.ranking == RankingMetrics(top20=2 / 20, ap=1, recall=1)
    assert (metrics.box_um, metrics.threshold) == pytest.approx((10, 0.7))


def test_empty_list_scores_zero():
    expected = RankingMetrics(0, 0, 0)
    assert score_nuclei([], [Nucleus((5, 5), "HSIL")]).ranking == expected
    assert score_pasted_cells([], [PastedCell(make_box(0), True, "agc", "a", None)]).ranking == expected


@pytest.fixture
def random_records():
    rng = np.random.default_rng(0)
    return [make_record(make_box(rng.uniform(0, 3000)), rng.random(), rng.uniform(0, 360)) for _ in range(200)]


def test_cell_metrics_equal_reference_script(data_directory, random_records):
    cells = [PastedCell(make_box(30 * i), i % 3 == 0, "a", "xy"[i % 2], 7 * i % 180) for i in range(100)]
    expected = load_reference_script(data_directory, "score_screening.py")["score"](
        random_records, list(map(asdict, cells))
    )
    metrics = score_pasted_cells(random_records, cells)
    values = [*asdict(metrics.ranking).values(), metrics.unmatched_count, metrics.median_iou, metrics.axis_error_deg]
    assert [*values, *metrics.auc_by_source.values()] == pytest.approx(list(expected.values()), abs=1e-3)


def test_nucleus_metrics_equal_reference_script(data_directory, random_records):
    nuclei = [Nucleus((11 * i, 10), ("HSIL", "LSIL", "NILM")[i % 3]) for i in range(200)]
    high_grade, low_grade = random_records[:150], random_records[100:]
    expected = load_reference_script(data_directory, "score_smear.py")["score_smear"](
        high_grade, low_grade, list(map(asdict, nuclei))
    )
    overall, high = score_nuclei(high_grade + low_grade, nuclei), score_nuclei(high_grade, nuclei, HIGH_GRADE_LABELS)
    values = [*asdict(overall.ranking).values(), overall.box_um, high.ranking.ap, high.threshold]
    assert values == pytest.approx(list(expected.values()), abs=1e-3)
