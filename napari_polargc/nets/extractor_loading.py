"""Loading a `PretrainedExtractor` from timm, the Hugging Face Hub or a directory. No code is loaded with it."""

from __future__ import annotations

import json
import re
from pathlib import Path

import huggingface_hub
from safetensors import SafetensorError

from napari_polargc.errors import ModelError
from napari_polargc.nets.backbones import is_timm_model
from napari_polargc.nets.pretrained_extractor import PretrainedExtractor
from napari_polargc.nets.timm_extractor import load_timm_model

HUB_PREFIX = "hf-hub:"
REPOSITORY_PATTERN = re.compile(r"\w[\w.-]*/\w[\w.-]*")
CONFIG_FILE_NAME = "config.json"
TRANSFORMERS_FILE_PATTERNS = [CONFIG_FILE_NAME, "*processor_config.json", "model*.safetensors*"]
MAX_REASON_LENGTH = 200
LOADING_ERRORS = (OSError, RuntimeError, LookupError, TypeError, ValueError, SafetensorError)


def load_extractor(source: str) -> PretrainedExtractor:
    """Load the directory `source`, or download the timm model or the Hub repository `[hf-hub:]OWNER/NAME`."""
    try:
        if Path(source).is_dir():
            return _load_directory(Path(source))
        if is_timm_model(source):
            return load_timm_model(source)
        return _load_repository(_parse_repository_name(source))
    except LOADING_ERRORS as error:
        reason = " ".join(str(error).split())[:MAX_REASON_LENGTH]
        raise ModelError(
            f"{source}: cannot be loaded ({reason}). Pass a vision model in the format of timm or transformers."
        ) from error


def _parse_repository_name(source: str) -> str:
    name = source.removeprefix(HUB_PREFIX)
    # A mistyped path must not be sent to the Hub.
    if not REPOSITORY_PATTERN.fullmatch(name) or (name == source and Path(source).parent.is_dir()):
        raise ModelError(
            f"{source}: no such feature extractor. Pass a directory, a timm name or {HUB_PREFIX}OWNER/NAME."
        )
    return name


def _load_repository(name: str) -> PretrainedExtractor:
    if _is_timm_config(Path(huggingface_hub.hf_hub_download(name, CONFIG_FILE_NAME))):
        return load_timm_model(HUB_PREFIX + name)
    return _load_directory(Path(huggingface_hub.snapshot_download(name, allow_patterns=TRANSFORMERS_FILE_PATTERNS)))


def _load_directory(directory: Path) -> PretrainedExtractor:
    if _is_timm_config(directory / CONFIG_FILE_NAME):
        return load_timm_model(f"local-dir:{directory}")
    from napari_polargc.nets.transformers_extractor import load_transformers_model  # Needs its own extra.

    return load_transformers_model(directory)


def _is_timm_config(config_path: Path) -> bool:
    return "architecture" in json.loads(config_path.read_bytes())
