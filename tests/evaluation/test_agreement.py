import json

import numpy as np
import pytest

from napari_polargc.annotations import Annotation
from napari_polargc.evaluation.agreement import compute_fleiss_kappa, compute_rater_agreement
from tests.evaluation.builders import make_box
from tests.support import invoke_cli


def make_annotations(*rows):
    return {"image": [Annotation(make_box(x0), "accepted", grade, rater) for x0, grade, rater in rows]}


def test_fleiss_kappa():
    # The observed agreement is 2/3, and the expected agreement is 1/2.
    assert compute_fleiss_kappa(np.array([[3, 0], [0, 3], [2, 1], [1, 2]])) == pytest.approx(1 / 3)


def test_second_reading_counts_within_its_rater():
    annotations = make_annotations((0, "1", "a"), (1, "1", "b"), (2, "2", "a#2"), (50, "0", "a"), (51, "0", "a#2"))
    result = compute_rater_agreement(annotations).to_dict()
    assert (result["shared_cells"], result["raters"]["a"]) == (1, {"read_twice": 2, "within": 0.5})


def test_rater_is_compared_with_ground_truth():
    annotations = make_annotations((0, "1", "a"), (50, "2", "a"))
    ground_truth = make_annotations((0, "1", ""), (50, "3", ""), (100, "0", ""))
    accuracy = compute_rater_agreement(annotations, ground_truth).raters["a"].accuracy
    assert (accuracy.f1, accuracy.concordance) == (0.8, 0.5)


def test_raters_command_reproduces_documented_figures(data_directory):
    directory = data_directory / "hemosiderophages"
    raters_path, truth_path = directory / "participants_from_scratch.csv", directory / "study_ground_truth_all20.csv"
    result = json.loads(invoke_cli("raters", raters_path, "--truth", truth_path, "--json").stdout)
    concordances = [rater["concordance"] for rater in result["raters"].values()]
    assert (result["shared_cells"], len(concordances)) == (348, 10)
    assert [result["fleiss_kappa"], min(concordances), max(concordances)] == pytest.approx([0.58, 0.56, 0.8], abs=0.005)
