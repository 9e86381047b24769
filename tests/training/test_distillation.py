from dataclasses import replace

import numpy as np
import pytest
import torch

from napari_polargc.model_card import RefinerConfig
from napari_polargc.nets.refiner import TEACHER_FEATURE_COUNT, RefinementNet
from napari_polargc.training.copy_paste import CopyPasteSampler
from napari_polargc.training.distillation import add_teacher_targets
from napari_polargc.training.loop import train_network
from napari_polargc.training.recipe import Schedule
from tests.training.support import make_tinted_cutouts

CONFIG = RefinerConfig(backbone="tiny", side_px=32)


@pytest.fixture
def distill(stub_timm_download, monkeypatch):
    monkeypatch.setattr("napari_polargc.training.distillation.BLOCK_INDEX", 1)
    return lambda cutouts: add_teacher_targets(cutouts, "vit_tiny_patch16_224", CONFIG)


def test_teacher_probability_contradicts_a_wrong_label(distill):
    cutouts = make_tinted_cutouts(range(24))
    cutouts[1] = replace(cutouts[1], target=cutouts[0].target)
    probabilities = np.array([cutout.target.teacher_probability for cutout in distill(cutouts)])
    assert probabilities[1::2].max() < 0.5 < probabilities[::2].min()


def test_student_learns_the_teacher_features(distill):
    cutouts = distill(make_tinted_cutouts(range(6)))
    assert {cutout.target.teacher_probability for cutout in cutouts} == {None}
    assert {cutout.target.teacher_features.shape for cutout in cutouts} == {(TEACHER_FEATURE_COUNT,)}
    torch.manual_seed(0)
    sampler, schedule = (
        CopyPasteSampler(cutouts, [], stain_strength=0),
        Schedule(steps=50, batch_size=8, learning_rate=5e-3),
    )
    steps = list(train_network(RefinementNet(CONFIG, 1), lambda rng: sampler.sample_crop(rng, CONFIG), schedule))
    assert np.mean([step.losses["teacher"] for step in steps[-10:]]) < 0.4 * steps[0].losses["teacher"]
