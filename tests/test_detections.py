import numpy as np
import pytest
import safetensors.numpy

from napari_polargc.detections import Detections
from napari_polargc.model_card import ModelCard
from tests.inference.fake_model import CARD

FORMAT_1_TENSORS = {
    "box_px": np.float32([[1, 2, 3, 4]]),
    "label": np.int16([2]),
    "p_obj": np.float32([0.5]),
    "p_polar": np.float32([0.25]),
    "angle_deg": np.float32([90]),
    "strength": np.float32([0.75]),
    "grade": np.float32([3]),
    "embedding": np.float16([[7, 8]]),
}


def test_stored_tensors_load_and_keep_their_names():
    detections = Detections.from_bytes(safetensors.numpy.save(FORMAT_1_TENSORS))
    tensors = safetensors.numpy.load(detections.to_bytes())
    assert tensors.keys() == {*FORMAT_1_TENSORS, "class_scores", "stage_index"}
    for name, expected in FORMAT_1_TENSORS.items():
        assert getattr(detections, name).tolist() == tensors[name].tolist() == expected.tolist()
    assert detections.get_class_scores(3).tolist() == [[0, 0, 0.5]]


def test_category_score_is_the_sum_of_its_classes():
    class_scores = np.array([[0.5, 0.1, 0.3, 0.001]])
    stored = Detections.from_columns([0, 0, 9, 9], p_obj=0.901, p_polar=0.1, class_scores=class_scores).to_bytes()
    card, detections = ModelCard.from_dict(CARD), Detections.from_bytes(stored)
    glandular, high_grade, organisms = (card.project_to_category(detections, name) for name in card.category_names)
    assert glandular.score(0.5) == pytest.approx([0.3])
    assert high_grade.score(0.5) == pytest.approx([0.4])
    assert card.classes[high_grade.label[0]] == "SCC"
    assert [card.get_list_mask(projected)[0] for projected in (high_grade, organisms)] == [True, False]
