"""Building and loading the network of each stage of a model."""

from __future__ import annotations

import pkgutil
from collections.abc import Callable

import torch
from safetensors import SafetensorError

from napari_polargc.errors import ModelError
from napari_polargc.model_card import DetectorConfig, GraderConfig, ModelCard, RefinerConfig, RescorerConfig, StageName
from napari_polargc.model_registry import Model
from napari_polargc.nets.backbones import Backbone
from napari_polargc.nets.feature_classifier import BinaryFeatureClassifier, FeatureClassifier
from napari_polargc.nets.feature_extractor import FeatureExtractor
from napari_polargc.nets.network import Network
from napari_polargc.nets.refiner import RefinementNet
from napari_polargc.nets.weights import load_weights

# Imported by name: torchvision takes seconds to import, and the heatmap detector does not need it.
ARCHITECTURES = {
    "dense": "heatmap_detector:HeatmapDetector",
    "faster_rcnn": "detectors:FasterRcnnDetector",
    "attn_faster_rcnn": "detectors:AttentionFasterRcnnDetector",
    "cascade_rcnn": "detectors:CascadeRcnnDetector",
    "fcos": "detectors:FcosDetector",
    "yolox": "detectors:YoloxDetector",
    "retinanet": "detectors:RetinaNetDetector",
    "ssd": "detectors:SsdDetector",
    "authors": "reference_faster_rcnn:ReferenceFasterRcnn",
}


def _build_detector(card: ModelCard, pretrained: bool) -> Network:
    architecture = card.detector.architecture
    if architecture not in ARCHITECTURES:
        raise ModelError(f"{architecture}: no such architecture. Use one of: {', '.join(ARCHITECTURES)}.")
    network_class: Callable[..., Network] = pkgutil.resolve_name(f"{__package__}.{ARCHITECTURES[architecture]}")
    return network_class(card, pretrained=pretrained)


def _build_refiner(card: ModelCard, pretrained: bool) -> Network:
    assert card.refiner
    return RefinementNet(card.refiner, len(card.classes), pretrained=pretrained)


def _build_rescorer(card: ModelCard, _pretrained: bool) -> Network:
    assert card.rescorer
    config = card.rescorer
    if config.pooling == "center":
        return FeatureClassifier(config, len(card.classes))
    with torch.device("meta"):
        feature_count = FeatureExtractor.from_config(config, pretrained=False).feature_count
    return BinaryFeatureClassifier(feature_count)


def _build_grader(card: ModelCard, _pretrained: bool) -> Network:
    from napari_polargc.nets.iron_grader import IronGrader  # Imports scikit-image.

    assert card.grader
    return IronGrader(card.grader)


_BUILDERS = {
    DetectorConfig.name: _build_detector,
    RefinerConfig.name: _build_refiner,
    RescorerConfig.name: _build_rescorer,
    GraderConfig.name: _build_grader,
}


def build_network(card: ModelCard, stage: StageName, *, pretrained: bool = False) -> Network:
    """Return the untrained network of `stage`. `pretrained` downloads the ImageNet weights of its backbone."""
    return _BUILDERS[stage](card, pretrained)


def load_network(model: Model, stage: StageName) -> Network:
    """Return the trained network of `stage`, on the CPU and in evaluation mode."""
    network, path = build_network(model.card, stage), model.get_weights_path(stage)
    try:
        load_weights(network, path)
    except (SafetensorError, RuntimeError) as error:
        raise ModelError(f"{path}: corrupt, or the weights do not match card.json. Copy the model again.") from error
    return network.eval()


def load_base_network(card: ModelCard, stage: StageName, base_model: Model) -> Network:
    """Return the network of `stage` in `base_model`, with its head resized to `card.classes`."""
    network = load_network(base_model, stage)
    if card.classes != base_model.card.classes:
        network.replace_classes(base_model.card.classes, card.classes)
    return network


def copy_detector_backbone(source_model: Model, network: Network) -> None:
    """Load the backbone weights of the detector of `source_model` into `network`."""
    source, destination = (
        next((module for module in each.modules() if isinstance(module, Backbone)), each)
        for each in (load_network(source_model, DetectorConfig.name), network)
    )
    try:
        destination.load_state_dict(source.state_dict())
    except RuntimeError as error:
        raise ModelError(
            f"{source_model.card.name}: its backbone ({source_model.card.detector.backbone}) does not match the new "
            "detector's. Use the same backbone and strides, or remove `backbone_from` from the recipe."
        ) from error
