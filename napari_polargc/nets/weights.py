"""The serializer of network weights."""

from __future__ import annotations

from pathlib import Path

import safetensors.torch
from torch import nn

from napari_polargc.nets.network import Network
from napari_polargc.nets.stored_names import STORED_ATTRIBUTE_NAMES


def get_stored_key(network: nn.Module, key: str) -> str:
    """Return the key under which `network.state_dict()[key]` is stored."""
    module, stored_names = network, []
    for name in key.split("."):
        stored_names.append(STORED_ATTRIBUTE_NAMES.get(type(module).__name__, {}).get(name, name))
        module = getattr(module, name)
    return ".".join(stored_names)


def save_weights(network: Network, path: Path) -> None:
    """Write `network`'s state to `path`. Matrices of a compilable network, which runs in int8, are float16."""
    tensors = {
        get_stored_key(network, key): (value.half() if network.is_compilable and value.ndim > 1 else value)
        for key, value in network.state_dict().items()
    }
    path.write_bytes(safetensors.torch.save({key: value.cpu().contiguous() for key, value in tensors.items()}))


def load_weights(network: Network, path: Path) -> None:
    """Load `path` into `network`. Raises `RuntimeError` if a key or shape differs, `SafetensorError` if corrupt."""
    keys = {get_stored_key(network, key): key for key in network.state_dict()}
    network.load_state_dict({keys.get(key, key): value for key, value in safetensors.torch.load_file(path).items()})
