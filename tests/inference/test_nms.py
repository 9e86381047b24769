import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from napari_polargc.detections import Detections
from napari_polargc.inference.nms import apply_nms
from napari_polargc.model_card import ModelCard
from tests.inference.fake_model import CARD, CLASSES

CATEGORY_CARD = ModelCard.from_dict(CARD)
LARGE_BOX, MEDIUM_BOX, SMALL_BOX = (0, 0, 100, 100), (0, 0, 60, 60), (10, 10, 30, 30)


def make_detections(boxes, class_names, scores, **columns):
    labels = [CLASSES.index(name) for name in class_names]
    class_scores = np.eye(len(CLASSES))[labels] * np.array(scores)[:, None]
    return Detections.from_columns(boxes, label=labels, p_obj=scores, class_scores=class_scores, **columns)


@pytest.mark.parametrize(
    ("inner_box", "class_names", "expected_count"),
    [(SMALL_BOX, ("Candida", "HSIL"), 2), (SMALL_BOX, ("SCC", "HSIL"), 1), (MEDIUM_BOX, ("Candida", "HSIL"), 1)],
)
def test_large_box_never_hides_a_small_cell_of_another_category(inner_box, class_names, expected_count):
    detections = make_detections([LARGE_BOX, inner_box], class_names, [0.9, 0.5])
    assert apply_nms(detections, CATEGORY_CARD).p_obj == pytest.approx([0.9, 0.5][:expected_count])


def test_nested_proposals_are_kept_if_their_areas_differ():
    proposals = Detections.from_columns([LARGE_BOX, MEDIUM_BOX, SMALL_BOX], p_obj=[0.9, 0.8, 0.7])
    assert apply_nms(proposals, CATEGORY_CARD).p_obj == pytest.approx([0.9, 0.7])
    assert apply_nms(proposals, ModelCard(name="containment")).p_obj == pytest.approx([0.9])


def test_duplicate_does_not_replace_a_cell_that_the_rescorer_rejected():
    detections = make_detections([LARGE_BOX, MEDIUM_BOX], ["HSIL"] * 2, [0.09, 0.001], stage_index=[1, 2])
    assert apply_nms(detections, CATEGORY_CARD).p_obj == pytest.approx([0.001])


@given(st.permutations(range(30)))
def test_result_does_not_depend_on_the_order_even_with_tied_scores(order):
    rng = np.random.default_rng(0)
    corners = rng.uniform(0, 100, (30, 2))
    boxes = np.hstack([corners, corners + rng.uniform(10, 50, (30, 2))])
    detections = make_detections(boxes, rng.choice(CLASSES, 30), rng.choice([0.5, 1.0], 30))
    expected_boxes = sorted(apply_nms(detections, CATEGORY_CARD).box_px.tolist())
    assert sorted(apply_nms(detections[order], CATEGORY_CARD).box_px.tolist()) == expected_boxes
    assert 5 < len(expected_boxes) < 30
