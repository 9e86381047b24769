"""Running a compiled graph on the CPU."""

from __future__ import annotations

import importlib
import platform
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from napari_polargc.errors import ModelError
from napari_polargc.geometry import Array
from napari_polargc.inference import graph_cache
from napari_polargc.inference.cpu import get_core_count
from napari_polargc.model_hash import compute_hash
from napari_polargc.model_registry import Model

CPU_PROPERTIES = {
    "ENABLE_CPU_PINNING": False,
    # Layers that are not int8 would otherwise be bfloat16 on some CPUs only, and scores would differ.
    "INFERENCE_PRECISION_HINT": "f32",
}
CPU_IDENTITY_PROPERTIES = ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")
_FIRST_CALL_LOCK = threading.Lock()


def import_openvino() -> ModuleType:
    """Import OpenVINO with its telemetry disabled, which it and NNCF would otherwise send from import on."""
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    return importlib.import_module("openvino")


def read_graph(graph_path: Path) -> Any:
    """Return the `openvino.Model` at `graph_path`. Raises `ModelError` if it is corrupt."""
    with _wrap_graph_errors(graph_path):
        return _create_core().read_model(graph_path)


def _compile_graph(graph_path: Path) -> Any:
    """Return the graph compiled for this CPU, with one single-threaded stream for each core."""
    core, core_count = _create_core(), get_core_count()
    properties = {"NUM_STREAMS": core_count, "INFERENCE_NUM_THREADS": core_count, **CPU_PROPERTIES}
    # The computers of a cluster may share the cache directory.
    computer = [platform.node(), *(core.get_property("CPU", name) for name in CPU_IDENTITY_PROPERTIES)]
    settings = {"computer": computer, "version": import_openvino().__version__, **CPU_PROPERTIES}
    cache_key = compute_hash(settings, [graph_path, graph_path.with_suffix(".bin")])
    if blob := graph_cache.read_entry(cache_key):
        with suppress(RuntimeError):
            return core.import_model(import_openvino().Tensor(np.frombuffer(blob, np.uint8)), "CPU", properties)
    with _wrap_graph_errors(graph_path):
        compiled_graph = core.compile_model(graph_path, "CPU", properties)
    graph_cache.write_entry(cache_key, compiled_graph.export_model().getvalue())
    return compiled_graph


def _create_core() -> Any:
    with _FIRST_CALL_LOCK:
        core = import_openvino().Core()
    core.set_property({"ENABLE_MMAP": False})  # Windows cannot move a directory that holds a mapped file.
    return core


@contextmanager
def _wrap_graph_errors(graph_path: Path) -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        raise ModelError(f"{graph_path}: it or its .bin file is corrupt. Copy the model again.") from error


class _Request(NamedTuple):
    infer: Callable[[], object]
    input_buffers: list[Array]
    output_buffers: list[Array]


class OpenVinoSession:
    """An int8 graph of fixed shape."""

    def __init__(self, model: Model, name: str) -> None:
        self._graph = _compile_graph(model.get_graph_path(name))
        self._batch_size = self._graph.input(0).shape[0]
        self._output_names = [output.node.friendly_name for output in self._graph.outputs]
        self._idle_requests: deque[_Request] = deque()
        # OpenVINO's bindings can deadlock when two threads make the first call together, so it is made here.
        with _FIRST_CALL_LOCK:
            self(*(np.ones(tuple(port.shape), port.element_type.to_dtype()) for port in self._graph.inputs))

    def __call__(self, *inputs: Array) -> dict[str, Array]:
        try:
            request = self._idle_requests.pop()
        except IndexError:
            request = self._create_request()
        row_count = len(inputs[0])
        outputs = [np.empty((row_count, *buffer.shape[1:]), buffer.dtype) for buffer in request.output_buffers]
        # The request's own buffers avoid the bindings' checks, and a short batch needs no padding.
        for start in range(0, row_count, self._batch_size):
            stop = min(start + self._batch_size, row_count)
            for buffer, array in zip(request.input_buffers, inputs, strict=True):
                buffer[: stop - start] = array[start:stop]
            request.infer()
            for buffer, array in zip(request.output_buffers, outputs, strict=True):
                array[start:stop] = buffer[: stop - start]
        self._idle_requests.append(request)
        return dict(zip(self._output_names, outputs, strict=True))

    def _create_request(self) -> _Request:
        request = self._graph.create_infer_request()
        buffers = ([tensor.data for tensor in tensors] for tensors in (request.input_tensors, request.output_tensors))
        return _Request(partial(request.infer, share_outputs=True), *buffers)
