import pytest
import torch
from torch import nn

from napari_polargc.geometry import Box
from napari_polargc.nets.classification import compute_class_loss, resize_class_head
from napari_polargc.nets.targets import NEGATIVE_LABEL, Target

BOX = Box(0, 0, 1, 1)
GLANDULAR, HSIL = 0, 1


def compute_loss(probabilities, target):
    return compute_class_loss(torch.tensor([probabilities]).log(), [target]).item()


def test_partial_label_is_indifferent_among_its_possible_labels():
    not_glandular = Target(BOX, NEGATIVE_LABEL, alternative_labels=(HSIL,))
    background_loss = compute_loss([0.89, 0.1, 0.01], not_glandular)
    assert compute_loss([0.01, 0.1, 0.89], not_glandular) == pytest.approx(background_loss)
    assert compute_loss([0.1, 0.8, 0.1], not_glandular) > 5 * background_loss
    assert compute_loss([0.01, 0.1, 0.89], Target(BOX)) > 5 * background_loss


def test_label_that_excludes_nothing_has_no_loss():
    assert compute_loss([0.2, 0.5, 0.3], Target(BOX, alternative_labels=(GLANDULAR, HSIL))) == pytest.approx(
        0, abs=1e-6
    )


@pytest.mark.parametrize(
    ("label", "alternative_labels", "expected"),
    [(GLANDULAR, (), True), (HSIL, (), False), (NEGATIVE_LABEL, (HSIL,), False), (NEGATIVE_LABEL, (GLANDULAR,), None)],
)
def test_polarity_target_follows_the_possible_labels(label, alternative_labels, expected):
    target = Target(BOX, label, alternative_labels=alternative_labels, polar_labels=frozenset([GLANDULAR]))
    assert target.is_polar is expected


@torch.no_grad()
def test_splitting_a_class_preserves_the_other_probabilities():
    torch.manual_seed(0)
    head, features = nn.Linear(4, 3), torch.randn(5, 4)
    old = head(features).softmax(1)
    new = resize_class_head(head, ("glandular", "HSIL"), ("HSIL", "glandular"))(features).softmax(1)
    torch.testing.assert_close(new, old[:, [0, 2, 1]])
