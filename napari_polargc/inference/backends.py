"""Choosing how a model's networks run: OpenVINO on a CPU, torch on a GPU or where there is no compiled graph."""

from __future__ import annotations

import ctypes
import importlib.util
import logging
import os
import platform
import re
import threading
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial

from cachetools import LRUCache, cached

from napari_polargc.errors import PolarError
from napari_polargc.inference.cpu import get_core_count
from napari_polargc.inference.openvino_backend import OpenVinoSession
from napari_polargc.inference.verified_session import InferenceSession as InferenceSession
from napari_polargc.inference.verified_session import VerifiedSession
from napari_polargc.model_registry import Model

logger = logging.getLogger(__name__)

DEVICES = ("auto", "cpu", "cuda", "mps", "float")
"""`float` is unquantized torch on the CPU, the reference for the others."""
_TORCH_LOCK = threading.Lock()
"""Importing torch, torchvision and timm from several threads at once can fail on their circular imports."""


def check_device(device: str) -> None:
    """Raise `PolarError` unless `device` is one of `DEVICES`. `cuda` may have an index, as in `cuda:1`."""
    if device not in DEVICES and not re.fullmatch(r"(cuda|mps):\d+", device):
        raise PolarError(f"{device}: no such device. Use one of: {', '.join(DEVICES)}.")


@cached(
    LRUCache(1), lambda model, device="auto": (model.hash, device, get_core_count()), condition=threading.Condition()
)
def load_sessions(model: Model, device: str = "auto") -> Mapping[str, InferenceSession]:
    """Load every network of `model` on `device`, by network name. The last result is reused for the next slide."""
    names = list(reversed(model.card.file_stems))  # The later stages take longest to compile.
    with ThreadPoolExecutor(get_core_count()) as pool:  # Compiling a graph releases the GIL.
        return dict(zip(names, pool.map(partial(load_session, model, device=device), names), strict=True))


def load_session(model: Model, name: str, device: str = "auto") -> InferenceSession:
    """Load the network `name` of `model` on `device`."""
    check_device(device)
    model, name = model.resolve_network(name)
    logger.debug("Loading the %s of %s for the device %s", name, model.card.name, device)
    if device == "auto" and (gpu := _find_gpu()):
        return VerifiedSession(gpu, partial(load_session, model, name))
    is_graph_only = name not in model.card.stage_names
    if device in ("auto", "cpu") and (is_graph_only or model.get_graph_path(name).exists()):
        return OpenVinoSession(model, name)
    with _TORCH_LOCK:
        from napari_polargc.inference.torch_backend import TorchSession, UnsupportedOperationError

        try:
            return TorchSession(model, name, "cpu" if device in ("auto", "float") else device)
        except UnsupportedOperationError as error:
            logger.warning("The %s runs quantized on the CPU: %s has no torch equivalent here.", name, error)
    return OpenVinoSession(model, name)


def _find_gpu() -> str | None:
    # Importing torch takes seconds, so the driver is queried first.
    if not (_has_gpu_driver() and importlib.util.find_spec("torch")):
        return None
    with _TORCH_LOCK:
        from napari_polargc.inference.torch_backend import find_gpu

        return find_gpu()


@cache
def _has_gpu_driver() -> bool:
    if platform.system() == "Darwin":
        return platform.machine() == "arm64"
    try:
        return bool(ctypes.CDLL("nvcuda.dll" if os.name == "nt" else "libcuda.so.1").cuInit(0) == 0)
    except OSError:
        return False
