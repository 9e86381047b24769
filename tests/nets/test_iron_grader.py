import cv2
import numpy as np
import pytest
import torch

from napari_polargc.model_card import GraderConfig
from napari_polargc.nets.iron_grader import IronGrader, compute_ordinal_loss

IRON_DENSITY, COUNTERSTAIN_DENSITY = np.array([0.9, 0.4, 0.18]), np.array([0.03, 0.88, 0.47])
SIDE_PX = GraderConfig().side_px


def draw_cell(density, white=243, center=(20, 20), pixels=None):
    pixels = np.full((SIDE_PX, SIDE_PX, 3), white, np.uint8) if pixels is None else pixels
    return cv2.circle(pixels, center, 7, (white * np.exp(-density)).tolist(), -1)


def predict_grades(*crops):
    """Return the untrained network's grades, with the box at the center of each crop."""
    network = IronGrader(GraderConfig()).eval().requires_grad_(False)
    for parameter in network.backbone[-1].parameters():
        parameter.zero_()
    return network(torch.from_numpy(np.stack(crops)), torch.full((len(crops), 1), 40.0))["grade"].numpy()


def test_grade_rises_with_iron_and_not_with_counterstain():
    grades = predict_grades(*(draw_cell(amount * IRON_DENSITY) for amount in (0.1, 0.4, 1, 3)))
    assert (np.diff(grades) > 0.4).all()
    assert predict_grades(draw_cell(0.8 * COUNTERSTAIN_DENSITY)) < 0.5


def test_grade_depends_on_neither_illumination_nor_a_neighbor():
    density = 0.3 * IRON_DENSITY
    with_neighbor = draw_cell(3 * IRON_DENSITY, center=(36, 20), pixels=draw_cell(density))
    expected, *grades = predict_grades(draw_cell(density), draw_cell(density, 225), with_neighbor)
    assert grades == pytest.approx([expected] * 2, abs=0.05)


def test_blank_crop_has_a_finite_grade():
    assert np.isfinite(predict_grades(draw_cell(np.zeros(3)), np.zeros((SIDE_PX, SIDE_PX, 3), np.uint8))).all()


def test_ordinal_loss_is_lowest_at_the_label_and_does_not_pull_the_end_grades_inward():
    grades = torch.arange(-2, 6.1, 0.25)
    best_grades = [grades[compute_ordinal_loss(grades, torch.full_like(grades, k)).argmin()].item() for k in range(5)]
    assert best_grades[1:4] == [1, 2, 3]
    assert best_grades[0] < -0.5 < 4.5 < best_grades[4]
