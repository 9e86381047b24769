"""A vision model in the format of Hugging Face `transformers` as a `PretrainedExtractor`."""

from __future__ import annotations

import math
from pathlib import Path
from typing import Any

import torch
import transformers
from PIL import Image
from torch import Tensor, nn
from torch.nn import functional as F

from napari_polargc.nets.pretrained_extractor import PretrainedExtractor, pool_center, select_layers

LOCAL_OPTIONS: dict[str, Any] = {"local_files_only": True, "trust_remote_code": False}
PROBE_COLORS = ("black", "red", "lime", "blue")
PROBE_SIDE_PX = 224


class PooledEncoder(nn.Module):
    """Outputs, for each selected layer, its class token or else its mean, and its center-weighted mean.

    The model's own pooler is not used, since many checkpoints have no weights for it.
    """

    def __init__(self, encoder: nn.Module) -> None:
        super().__init__()
        self.encoder = encoder

    def forward(self, images: Tensor) -> Tensor:
        outputs = self.encoder(pixel_values=images, output_hidden_states=True, return_dict=True)
        return torch.cat([_pool_hidden_state(state) for state in select_layers(outputs.hidden_states)], 1)


def _pool_hidden_state(state: Tensor) -> Tensor:
    """`state` is a map `(B, C, S, S)`, or tokens `(B, N, C)`: any class and register tokens, then a square grid."""
    if state.ndim == 4:
        return torch.cat([state.mean((2, 3)), pool_center(state)], 1)
    token_count, channel_count = map(int, state.shape[1:])
    tokens, side = F.layer_norm(state, (channel_count,)), math.isqrt(token_count)
    feature_map = tokens[:, -(side**2) :].transpose(1, 2).unflatten(2, (side, side))
    return torch.cat([tokens[:, 0] if token_count > side**2 else tokens.mean(1), pool_center(feature_map)], 1)


def load_transformers_model(directory: Path) -> PretrainedExtractor:
    """Load the safetensors weights and the image processor in `directory`. Raises `ValueError` if it is unsuitable."""
    library: Any = transformers
    library.logging.set_verbosity_error()
    library.logging.disable_progress_bar()
    if not any(directory.glob("*.safetensors")):
        raise ValueError("it has no .safetensors weights, and pickled weights are not read")
    if not any(directory.glob("*processor_config.json")):
        raise ValueError("it has no preprocessor_config.json, which gives the input size and the normalization")
    model_type = library.PreTrainedConfig.get_config_dict(directory)[0].get("model_type")
    if model_type not in library.CONFIG_MAPPING:
        raise ValueError(f"its model_type {model_type!r} needs code of its own, which is never run")
    model, loading_info = library.AutoModel.from_pretrained(
        directory,
        use_safetensors=True,
        dtype=torch.float32,
        attn_implementation="eager",  # The config could otherwise name a kernel on the Hub, which is remote code.
        output_loading_info=True,
        **LOCAL_OPTIONS,
    )
    # The library initializes missing weights at random.
    if missing_keys := [key for key in loading_info["missing_keys"] if "pooler" not in key]:
        raise ValueError(f"{len(missing_keys)} weights are missing, such as {min(missing_keys)}")
    encoder = getattr(model, "vision_model", model)  # The image half of a model such as CLIP.
    if encoder.main_input_name != "pixel_values":
        raise ValueError(f"its input is {encoder.main_input_name}, not an image")
    if hasattr(encoder.config, "mask_ratio"):  # A masked autoencoder would drop random patches.
        encoder.config.mask_ratio = 0.0
    processor = library.AutoImageProcessor.from_pretrained(directory, **LOCAL_OPTIONS)
    return PretrainedExtractor(PooledEncoder(encoder), *_probe_preprocessing(processor))


def _probe_preprocessing(processor: Any) -> tuple[int, Tensor, Tensor]:
    """Return `side_px`, `color_matrix` and `color_offset` from the output of `processor` for uniform images.

    Processors state their size, scaling and channel order under many different keys.
    """
    images = [Image.new("RGB", (PROBE_SIDE_PX, PROBE_SIDE_PX), color) for color in PROBE_COLORS]
    outputs: Tensor = processor(images, return_tensors="pt")["pixel_values"].float()
    side_px = outputs.shape[-1]
    if outputs.shape[1:] != (3, side_px, side_px):
        raise ValueError(f"its input must be a square RGB image, got the shape {tuple(outputs.shape[1:])}")
    colors = outputs[:, :, side_px // 2, side_px // 2].clone()
    return side_px, (colors[1:] - colors[0]) / 255, colors[0]
