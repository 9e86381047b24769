"""Running a network in torch: on a GPU, or unquantized on the CPU."""

from __future__ import annotations

import threading
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from typing import NamedTuple

import numpy as np
import torch

from napari_polargc.errors import PolarError
from napari_polargc.geometry import Array
from napari_polargc.inference.graph_network import GraphNetwork
from napari_polargc.inference.graph_operations import UnsupportedOperationError as UnsupportedOperationError
from napari_polargc.model_registry import Model
from napari_polargc.nets.registry import load_network

GPU_BATCH_BYTES = 2**25
CPU_BATCH_BYTES = 2**21


class _Call(NamedTuple):
    inputs: tuple[Array, ...]
    future: Future[dict[str, Array]]


def find_gpu() -> str | None:
    """Return `cuda` or `mps` if torch reports such a device."""
    if torch.cuda.is_available():
        return "cuda"
    return "mps" if torch.backends.mps.is_available() else None


def measure_seconds_per_tile(model: Model) -> float:
    """Time the detector of a model that has no compiled graph, for scan time estimates. 0 for a compiled model."""
    if model.get_graph_path(model.card.stage_names[-1]).exists():
        return 0
    config = model.card.detector
    pixels = np.random.default_rng(0).integers(128, 256, (1, config.window_px, config.window_px, 3), np.uint8)

    def measure_seconds(device: str) -> float:
        session = TorchSession(model, config.name, device)
        start_time = time.perf_counter()
        session(pixels)
        return round(time.perf_counter() - start_time, 2)

    if gpu := find_gpu():
        with suppress(PolarError):
            return measure_seconds(gpu)
    return measure_seconds("cpu")


class TorchSession:
    """While one thread holds the device the others decode, and their queued calls then run as one batch."""

    def __init__(self, model: Model, name: str, device: str) -> None:
        if device != "cpu" and device.partition(":")[0] != find_gpu():
            raise PolarError(f"{device}: torch finds no such GPU on this computer. Use --device cpu.")
        self._device = torch.device(device)
        model, name = model.resolve_network(name)
        has_weights = name in model.card.stage_names
        network = load_network(model, name) if has_weights else GraphNetwork(model.get_graph_path(name))
        with self._wrap_device_errors():
            self._network = network.to(self._device)
        self._max_batch_bytes = CPU_BATCH_BYTES if device == "cpu" else GPU_BATCH_BYTES
        self._pending_calls: deque[_Call] = deque()
        self._lock = threading.Lock()

    def __call__(self, *inputs: Array) -> dict[str, Array]:
        call = _Call(inputs, Future())
        self._pending_calls.append(call)
        with self._lock:
            if not call.future.done():
                self._run_calls([self._pending_calls.popleft() for _ in range(len(self._pending_calls))])
        return call.future.result()

    @contextmanager
    def _wrap_device_errors(self) -> Iterator[None]:
        try:
            yield
        except RuntimeError as error:
            if self._device.type == "cpu":
                raise
            cause = str(error).partition("\n")[0]
            raise PolarError(f"{self._device}: this GPU cannot run the model ({cause}). Use --device cpu.") from error

    def _run_calls(self, calls: list[_Call]) -> None:
        try:
            inputs = [np.concatenate(arrays) for arrays in zip(*(call.inputs for call in calls), strict=True)]
            with self._wrap_device_errors():
                outputs = self._run_network(inputs)
        except Exception as error:
            for call in calls:
                call.future.set_exception(error)
            return
        start = 0
        for call in calls:
            stop = start + len(call.inputs[0])
            call.future.set_result({name: values[start:stop] for name, values in outputs.items()})
            start = stop

    @torch.inference_mode()
    def _run_network(self, inputs: list[Array]) -> dict[str, Array]:
        batch_size = max(1, self._max_batch_bytes // inputs[0][0].nbytes)
        with torch.autocast(self._device.type, torch.float16, enabled=self._device.type != "cpu"):
            batch_outputs = [
                self._network(*(torch.from_numpy(array[start:][:batch_size]).to(self._device) for array in inputs))
                for start in range(0, len(inputs[0]), batch_size)
            ]
        return {
            name: torch.cat([outputs[name] for outputs in batch_outputs]).float().cpu().numpy()
            for name in batch_outputs[0]
        }
