import numpy as np
import pytest

from napari_polargc.annotations import Annotation
from napari_polargc.detections import Detections
from napari_polargc.errors import LabelError
from napari_polargc.evaluation.grading import compute_grading_metrics
from napari_polargc.evaluation.matching import TileMatcher
from napari_polargc.evaluation.metrics import compute_detection_metrics
from napari_polargc.evaluation.predictions import ImagePredictions, get_evaluation_mask
from napari_polargc.evaluation.results import ANY_CLASS
from napari_polargc.geometry import Box, as_boxes
from napari_polargc.model_card import ModelCard
from tests.evaluation.builders import make_box, make_image
from tests.support import make_detection_grid


def make_detections(x0_values, **columns):
    return Detections.from_columns(list(map(make_box, x0_values)), **columns)


def test_each_setting_adds_its_own_false_positives():
    image = make_image([Annotation(make_box(0), "accepted", "AGC"), Annotation(make_box(300), "rejected")])
    detections = make_detections([0, 300, 340, 600], p_obj=[0.5, 0.9, 0.9, 0.9], p_polar=[1, 0, 0, 0])
    metrics = compute_detection_metrics([ImagePredictions(image, detections)], ModelCard(name="a"), alpha=0)
    ap50 = {setting: ap_by_class[ANY_CLASS].ap50 for setting, ap_by_class in metrics.ap_by_setting.items()}
    assert ap50 == pytest.approx({"GC": 1, "GC+NC": 1 / 2, "GC+FP": 1 / 3, "all": 1 / 4}, abs=1e-3)
    assert (metrics.ap50_by_alpha[0], metrics.ap50_by_alpha[1]) == (0.25, 1)
    assert metrics.to_dict()["top"][5] == {"mean": 0.25, "per_slide": {"a": 0.25}}


@pytest.mark.parametrize(("class_names", "expected_ap50"), [(("AGC", "nGEC"), [1, 1, 0]), (("glandular",), [1, 1, 1])])
def test_classes_are_scored_separately(class_names, expected_ap50):
    image = make_image([Annotation(make_box(0), "accepted", "AGC"), Annotation(make_box(50), "accepted", "nGEC")])
    predictions = [ImagePredictions(image, make_detections([0, 50], p_obj=[0.9, 0.8], label=0))]
    metrics = compute_detection_metrics(predictions, ModelCard(name="a", classes=class_names))
    assert [ap.ap50 for ap in metrics.ap_by_setting["all"].values()] == expected_ap50


def test_top_k_precision_is_averaged_over_slides():
    targets = [Annotation(make_box(0), "accepted", "AGC")]
    predictions = [
        ImagePredictions(make_image(targets, "a"), make_detections([0], p_obj=0.9)),
        ImagePredictions(make_image(targets, "b"), make_detections([0, 50], p_obj=0.9)),
    ]
    precision = compute_detection_metrics(predictions, ModelCard(name="a")).top_k[20]
    assert (precision.mean, precision.sd, precision.interval) == (0.75, 0.3536, (0.5, 1))


def test_data_without_targets_is_refused():
    predictions = [ImagePredictions(make_image([Annotation(make_box(0), "rejected")]), make_detections([0], p_obj=1))]
    with pytest.raises(LabelError, match="no ground-truth box"):
        compute_detection_metrics(predictions, ModelCard(name="a"))


def test_precision_curve_equals_pycocotools():
    rng, detections = np.random.default_rng(0), make_detection_grid(200)
    target_boxes = detections.box_px[rng.random(200) < 0.4]
    image = make_image([Annotation(Box.from_values(box), "accepted", "a") for box in target_boxes])
    jittered = detections.with_boxes(detections.box_px + rng.normal(0, 2.5, (200, 4)))
    matcher = TileMatcher([ImagePredictions(image, jittered)], {0: "a"})
    evaluator = matcher.run_coco_evaluator(0, None, [0.5, 0.7])
    evaluator.accumulate()
    matches = matcher.match_detections(0, None, [0.5, 0.7])
    for index in (0, 1):
        assert matches.compute_precision_curve(index) == pytest.approx(evaluator.eval["precision"][index].ravel())


@pytest.mark.parametrize("verdict", ["unsure", "disputed"])
def test_only_reviewed_areas_are_evaluated(verdict):
    region = Annotation(Box(100, 0, 200, 50), "region")
    image = make_image([Annotation(make_box(0), "rejected"), region, Annotation(make_box(150), verdict)])
    boxes = as_boxes([make_box(x0) for x0 in (0, 50, 110, 150)])
    assert get_evaluation_mask(boxes, image).tolist() == [True, False, True, False]


def test_grading_metrics():
    image = make_image([Annotation(make_box(50 * index), "accepted", grade) for index, grade in enumerate("0124")])
    predictions = [ImagePredictions(image, make_detections([0, 52, 100, 900], label=[0, 1, 3, 0]))]
    metrics = compute_grading_metrics(predictions, mean_ap50=0.5)
    assert (metrics.f1, metrics.concordance, metrics.score_error) == (0.75, 0.6667, 75)
    assert metrics.confusion[2] == [0, 0, 0, 1, 0]
