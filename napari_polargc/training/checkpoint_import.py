"""Conversion of a checkpoint of the PolarNet authors into a model directory."""

from __future__ import annotations

import pickle
from collections.abc import Iterator
from pathlib import Path

import torch

from napari_polargc.errors import ModelError
from napari_polargc.inference.torch_backend import measure_seconds_per_tile
from napari_polargc.model_card import DetectorConfig, ModelCard
from napari_polargc.model_registry import Model
from napari_polargc.nets.reference_faster_rcnn import CLASSES, POLARNET_KEY_PREFIX, ReferenceFasterRcnn
from napari_polargc.nets.torchvision_adapter import check_stride
from napari_polargc.nets.weights import save_weights
from napari_polargc.training.progress import TrainingProgress
from napari_polargc.training.requests import ImportRequest
from napari_polargc.workspace import check_output_path, write_atomically

UNSUPPORTED_ARCHITECTURES_BY_KEY = {
    "head.cls_convs": "YOLOX",
    "backbone.backbone.": "YOLOX",
    "roi_head.bbox_head.": "mmdetection (Cascade R-CNN)",
    "ctrness": "FCOS",
    "centerness": "FCOS",
    "cnt_logits": "FCOS",
    "head.classification_head": "RetinaNet or SSD",
    "attention": "AttnFaster",
}


def import_checkpoint(request: ImportRequest) -> Iterator[TrainingProgress]:
    """Write the model directory of `request`. Only tensors are unpickled, so the checkpoint runs no code."""
    check_output_path(request.output_directory, ModelError)
    check_stride(request.stride_px)
    state = _read_state_dict(request.checkpoint_path)
    card = _build_card(request, has_polarnet=any(key.startswith(POLARNET_KEY_PREFIX) for key in state))
    network = ReferenceFasterRcnn(card)
    try:
        network.load_reference_state_dict(state)
    except RuntimeError as error:
        matches = (name for part, name in UNSUPPORTED_ARCHITECTURES_BY_KEY.items() if any(part in key for key in state))
        raise ModelError(
            f"{request.checkpoint_path}: a checkpoint of {next(matches, 'another network')}. "
            "Only the authors' three-class Faster R-CNN R50-FPN can be imported."
        ) from error
    with write_atomically(request.output_directory, error_type=ModelError) as staging_directory:
        staging_directory.mkdir()
        model = Model(staging_directory, card)
        save_weights(network, model.get_weights_path(DetectorConfig.name))
        card.copy_with(seconds_per_tile=measure_seconds_per_tile(model)).save(staging_directory)
    yield TrainingProgress(f"Saved {request.output_directory}.")


def _build_card(request: ImportRequest, *, has_polarnet: bool) -> ModelCard:
    return ModelCard(
        name=request.output_directory.name,
        classes=CLASSES,
        max_cell_um=64,
        detector=DetectorConfig(
            architecture="authors",
            backbone="resnet50",
            has_polarnet=has_polarnet,
            mpp=0.25,
            stride_px=request.stride_px,
            tile_px=768,
            overlap_px=128,
            nms_rule="iou",
        ),
        notice="The PolarNet authors' model. It does not look for squamous lesions.",
        data=f"Imported from {request.checkpoint_path.name}.",
        credits=("Wei et al., Cervical Glandular Cell Detection from Whole Slide Image with Out-Of-Distribution Data",),
        terms="Those of the authors' download.",
    )


def _read_state_dict(path: Path) -> dict[str, torch.Tensor]:
    try:
        state = torch.load(path, map_location="cpu", weights_only=True)
    except OSError as error:
        raise ModelError(f"{path}: cannot be read ({error.strerror}). Check the path.") from error
    except (pickle.UnpicklingError, RuntimeError, EOFError, ValueError, LookupError) as error:
        raise ModelError(
            f"{path}: corrupt, or it contains code besides weights, which is never run. Download it again."
        ) from error
    if isinstance(state, dict):
        state = state.get("state_dict", state.get("model", state))
    if not isinstance(state, dict) or not all(isinstance(value, torch.Tensor) for value in state.values()):
        raise ModelError(f"{path}: not a state dict of weights. Use one of the authors' Faster R-CNN .pth files.")
    return {str(key).removeprefix("module."): value for key, value in state.items()}
