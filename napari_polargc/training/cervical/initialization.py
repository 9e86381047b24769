"""The networks from which training starts. They were trained on the `train` split, for the same classes."""

from __future__ import annotations

from torch.nn import functional as F

from napari_polargc.model_card import ModelCard, RefinerConfig
from napari_polargc.nets.heatmap_detector import HeatmapDetector
from napari_polargc.nets.refiner import BOX_HEAD_CHANNELS, STRIDE_PX, RefinementNet
from napari_polargc.nets.weights import load_weights
from napari_polargc.training.cervical.sources import RESOURCE_DIRECTORY

INITIAL_REFINER_CONFIG = RefinerConfig(backbone="efficientnet_b0.ra_in1k", side_px=96, min_window_um=44, margin=1.3)
BOX_WEIGHT_KEY = "box_head.2.weight"


def load_initial_networks(card: ModelCard) -> tuple[HeatmapDetector, RefinementNet]:
    """Return the detector of `card`, and a refiner of `INITIAL_REFINER_CONFIG`."""
    detector, refiner = HeatmapDetector(card), RefinementNet(INITIAL_REFINER_CONFIG, len(card.classes))
    load_weights(detector, RESOURCE_DIRECTORY / "initial_detector.safetensors")
    load_weights(refiner, RESOURCE_DIRECTORY / "initial_refiner.safetensors")
    return detector.eval(), refiner.eval()


def resize_refiner(source: RefinementNet, config: RefinerConfig, class_count: int) -> RefinementNet:
    """Return a refiner of `config` with the weights of `source`. Only the box head's depend on the crop's size."""
    state, old_side, side = source.state_dict(), source.side_px // STRIDE_PX, config.side_px // STRIDE_PX
    box_weights = state[BOX_WEIGHT_KEY].unflatten(1, (BOX_HEAD_CHANNELS, old_side, old_side))
    state[BOX_WEIGHT_KEY] = F.interpolate(box_weights, side, mode="bilinear").flatten(1) * (old_side / side) ** 2
    refiner = RefinementNet(config, class_count)
    refiner.load_state_dict(state)
    return refiner.eval()
