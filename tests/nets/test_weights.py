import shutil

import numpy as np
import pytest
import safetensors.torch
import torch

from napari_polargc.errors import ModelError
from napari_polargc.inference.openvino_backend import OpenVinoSession
from napari_polargc.model_card import DetectorConfig, ModelCard
from napari_polargc.model_registry import load_model
from napari_polargc.nets.registry import build_network, copy_detector_backbone, load_network
from napari_polargc.nets.weights import get_stored_key, save_weights
from tests.inference.support import extract_model_fixture
from tests.support import make_texture


@pytest.fixture
def stored_model(tmp_path):
    return load_model(extract_model_fixture(2, tmp_path))


def test_stored_weights_round_trip_under_their_stored_keys(stored_model, tmp_path):
    for stage in stored_model.card.stage_names:
        save_weights(load_network(stored_model, stage), tmp_path / "copy.safetensors")
        expected = safetensors.torch.load_file(stored_model.get_weights_path(stage))
        torch.testing.assert_close(safetensors.torch.load_file(tmp_path / "copy.safetensors"), expected, rtol=0, atol=0)


@torch.no_grad()
def test_stored_weights_give_the_outputs_of_their_stored_graph(stored_model):
    side_px = stored_model.card.refiner.side_px
    inputs = make_texture(side_px, side_px)[None], np.full((1, 1), 50, np.float32)
    outputs = load_network(stored_model, "refiner")(*map(torch.from_numpy, inputs))
    for name, expected in OpenVinoSession(stored_model, "refiner")(*inputs).items():
        assert outputs[name].numpy() == pytest.approx(expected, abs=0.1 * float(np.abs(expected).max()))


@pytest.mark.parametrize(
    ("architecture", "expected_keys"),
    [
        ("dense", {"backbone.body.coarse.0.0.weight", "fine.0.weight", "polar.centre_bias", "classify.bias"}),
        ("yolox", {"detector.down.0.0.weight", "detector.locate.0.2.bias", "detector.backbone.polar.centre_bias"}),
        ("retinanet", {"grades.2.weight", "detector.backbone.pyramid.inner_blocks.0.0.weight"}),
    ],
)
def test_detectors_keep_their_stored_keys(architecture, expected_keys):
    detector = DetectorConfig(architecture=architecture)
    card = ModelCard(name="a", task="hemosiderin", classes=tuple("01234"), detector=detector)
    network = build_network(card, "detector")
    assert expected_keys <= {get_stored_key(network, key) for key in network.state_dict()}


def test_weights_of_another_network_are_refused(stored_model):
    shutil.copy(stored_model.get_weights_path("refiner"), stored_model.get_weights_path("detector"))
    with pytest.raises(ModelError, match=r"sweep.safetensors: corrupt, or the weights do not match"):
        load_network(stored_model, "detector")


def test_backbone_is_copied_into_another_architecture_unless_it_differs(stored_model):
    card = ModelCard(name="a", detector=DetectorConfig(architecture="yolox"))
    copy_detector_backbone(stored_model, network := build_network(card, "detector"))
    source = load_network(stored_model, "detector").backbone
    assert all(a.equal(b) for a, b in zip(network.neck.backbone.parameters(), source.parameters(), strict=True))
    card = ModelCard(name="a", detector=DetectorConfig(backbone="test_resnet"))
    with pytest.raises(ModelError, match="does not match the new detector's"):
        copy_detector_backbone(stored_model, build_network(card, "detector"))
