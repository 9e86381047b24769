"""The contract that every detector architecture meets."""

import itertools

import cv2
import numpy as np
import pytest
import torch

from napari_polargc.geometry import Box, compute_iou
from napari_polargc.inference.detector import detect_objects
from napari_polargc.inference.torch_backend import TorchSession
from napari_polargc.model_card import DetectorConfig, ModelCard
from napari_polargc.model_registry import Model
from napari_polargc.nets.registry import build_network
from napari_polargc.nets.targets import Target, TrainingSample
from napari_polargc.nets.weights import save_weights
from napari_polargc.training.loop import train_network
from napari_polargc.training.recipe import Schedule

ARCHITECTURES = ["dense", "faster_rcnn", "cascade_rcnn", "fcos", "yolox"]
SIDE_PX = 64


def make_sample(x, y, label):
    color = (60, 60, 160) if label else (230, 150, 200)
    pixels = cv2.circle(np.full((SIDE_PX, SIDE_PX, 3), 245, np.uint8), (x, y), 12, color, -1)
    return TrainingSample(pixels, 1, [Target(Box.from_center((x, y), 24), label, direction=(1, 0))])


SAMPLES = [make_sample(20, 24, 0), make_sample(42, 36, 1)]


def make_card(architecture, has_polarnet, **fields):
    detector = DetectorConfig(architecture=architecture, has_polarnet=has_polarnet)
    return ModelCard(name="test", detector=detector, **{"classes": ("nGEC", "AGC")} | fields)


def overfit_and_detect(card, directory, step_count=60):
    """Train on `SAMPLES`, assert that the saved network finds each target, and return it and its top detections."""
    torch.manual_seed(0)
    network, model, samples = build_network(card, "detector"), Model(directory, card), itertools.cycle(SAMPLES)
    list(train_network(network, lambda _: next(samples), Schedule(steps=step_count, batch_size=2, learning_rate=3e-3)))
    save_weights(network, model.get_weights_path("detector"))
    session, top_detections = TorchSession(model, "detector", "cpu"), []
    for sample in SAMPLES:
        detections = detect_objects(sample.pixels, Box(0, 0, SIDE_PX, SIDE_PX), session, card.detector, card)
        top_detections.append(top := detections[[detections.p_obj.argmax()]])
        assert compute_iou(top.box_px, np.array(sample.targets[0].box)) > 0.5
        assert top.label == sample.targets[0].label
    return network, top_detections


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_detector_with_polarnet_learns_boxes_classes_and_polarity(architecture, tmp_path):
    network, top_detections = overfit_and_detect(make_card(architecture, True), tmp_path)
    assert all(top.p_polar > 0.5 for top in top_detections)
    network.zero_grad()
    losses = network.train().compute_losses(SAMPLES)
    sum(loss for name, loss in losses.items() if name not in ("polar", "direction")).backward()
    for name in ("query", "key", "value"):
        (weight,) = (value for key, value in network.named_parameters() if key.endswith(f"polarnet.{name}.weight"))
        assert weight.grad.abs().sum() > 0


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_detector_without_polarnet_accepts_empty_samples(architecture):
    network = build_network(make_card(architecture, False), "detector")
    losses = network.compute_losses([SAMPLES[0], TrainingSample(SAMPLES[1].pixels, 1)])
    assert "polar" not in losses
    assert all(loss.isfinite() for loss in losses.values())
    assert "polarity" not in network.eval()(torch.from_numpy(SAMPLES[0].pixels[None]))


@pytest.mark.parametrize("architecture", ["dense", "retinanet", "ssd"])
def test_graded_detector_learns_grades(architecture, tmp_path):
    card = make_card(architecture, False, task="hemosiderin", classes=tuple("01234"))
    network, top_detections = overfit_and_detect(card, tmp_path, step_count=120)
    assert [top.grade[0] for top in top_detections] == pytest.approx([0, 1], abs=0.4)
    if architecture == "retinanet":
        expected_names = {"classification", "bbox_regression", "grade", "patch_score"}
        assert set(network.train().compute_losses(SAMPLES)) == expected_names


def test_attention_faster_rcnn_trains_the_attention_of_every_level():
    network = build_network(make_card("attn_faster_rcnn", False), "detector")
    sum(network.compute_losses(SAMPLES).values()).backward()
    gradients = [attention.spatial.conv.conv.weight.grad.abs().sum() for attention in network.neck.attentions]
    assert len(gradients) == 2
    assert min(gradients) > 0


def test_yolox_trains_a_cspdarknet_backbone():
    detector = DetectorConfig(architecture="yolox", backbone="cs3darknet_focus_s")
    network = build_network(ModelCard(name="test", classes=("nGEC", "AGC"), detector=detector), "detector")
    sum(network.compute_losses(SAMPLES).values()).backward()
    assert [tuple(values.shape[2:]) for values in network.neck.feature_maps.values()] == [(8, 8), (4, 4)]
    assert next(network.neck.backbone.parameters()).grad.abs().sum() > 0


def test_masked_pixels_contribute_no_loss():
    sample = TrainingSample(SAMPLES[0].pixels, 1, [], np.zeros((SIDE_PX, SIDE_PX), bool))
    assert sum(build_network(make_card("dense", True), "detector").compute_losses([sample]).values()) == 0
    assert (build_network(make_card("fcos", True), "detector").get_inputs([sample])[0] == 255).all()
