"""Export of trained networks to int8 OpenVINO graphs."""

from __future__ import annotations

import contextlib
import importlib
import io
import logging
import warnings
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

import torch
from torch import Tensor, nn

from napari_polargc.inference.openvino_backend import import_openvino
from napari_polargc.nets.network import Network
from napari_polargc.nets.targets import TrainingSample
from napari_polargc.training.transformer_quantization import quantize_linear_layers

FLOAT_MODULES = ("polarnet", "output_layer", "box_head", "context", "class_head", "density_head", "input_norm")
"""Attention and the last layers are cheap and the most sensitive to quantization."""
FLOAT_NODE_PATTERNS = (rf".*network(/|\.({'|'.join(FLOAT_MODULES)})\b).*", r".*\.se[./].*")
DEPTHWISE_FLOAT_NODE_TYPES = ("GroupConvolution", "Swish", "HSwish", "Multiply", "Add", "ReduceMean")
"""Depthwise convolutions and the operations around them are less accurate and no faster in int8."""


class TupleOutputWrapper(nn.Module):
    """Returns the values of a network's output dict as a tuple, which tracing requires."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return tuple(self.network(*inputs).values())


def compile_network(network: Network, calibration_batches: Sequence[list[TrainingSample]], graph_path: Path) -> None:
    """Write `graph_path` and its `.bin`. The graph's input shape is fixed to that of the `calibration_batches`."""
    nncf = _import_nncf()
    graph, output_names = _convert_network(network, tuple(network.get_input_tensors(calibration_batches[0])))
    is_depthwise = any(node.get_type_name() == "GroupConvolution" for node in graph.get_ops())
    float_types = list(DEPTHWISE_FLOAT_NODE_TYPES) if is_depthwise else []
    with contextlib.redirect_stdout(io.StringIO()):  # NNCF prints progress bars.
        quantized_graph = nncf.quantize(
            graph,
            nncf.Dataset([network.get_inputs(batch) for batch in calibration_batches]),
            subset_size=len(calibration_batches),
            preset=nncf.QuantizationPreset.MIXED,
            ignored_scope=nncf.Scope(patterns=list(FLOAT_NODE_PATTERNS), types=float_types, validate=False),
            # 7-bit weights: on CPUs without VNNI, 8-bit weights saturate the 16-bit accumulator.
            advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE),
        )
    _save_graph(quantized_graph, output_names, graph_path)


def compile_feature_extractor(extractor: nn.Module, example_inputs: tuple[Tensor, ...], graph_path: Path) -> None:
    """Write `graph_path` and its `.bin`, with the input shapes of `example_inputs`.

    Only the weights are int8, so it needs no calibration.
    """
    nncf = _import_nncf()
    graph, output_names = _convert_network(extractor, example_inputs)
    with contextlib.redirect_stdout(io.StringIO()):
        _save_graph(nncf.compress_weights(graph, mode=nncf.CompressWeightsMode.INT8_ASYM), output_names, graph_path)


def compile_transformer(
    transformer: nn.Module, calibration_inputs: Sequence[tuple[Tensor, ...]], graph_path: Path
) -> None:
    """Write `graph_path` and its `.bin`, with int8 weights and activations and the shapes of `calibration_inputs`.

    It runs 1.7 times as fast as the result of `compile_feature_extractor`, which needs no calibration.
    """
    graph, output_names = _convert_network(transformer, calibration_inputs[0])
    quantize_linear_layers(graph, [[tensor.numpy() for tensor in inputs] for inputs in calibration_inputs])
    _save_graph(graph, output_names, graph_path)


def _import_nncf() -> ModuleType:
    import_openvino()  # Disables the telemetry that NNCF shares.
    nncf = importlib.import_module("nncf")
    nncf.set_log_level(logging.ERROR)
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)
    return nncf


def _convert_network(network: nn.Module, example_inputs: tuple[Tensor, ...]) -> tuple[Any, list[str]]:
    """Return `network` as a float OpenVINO graph, and the names of its outputs."""
    with torch.no_grad(), warnings.catch_warnings(action="ignore"):
        output_names = list(network.eval()(*example_inputs))
        shapes = [list(tensor.shape) for tensor in example_inputs]
        graph = import_openvino().convert_model(TupleOutputWrapper(network), example_input=example_inputs, input=shapes)
    return graph, output_names


def _save_graph(graph: Any, output_names: list[str], graph_path: Path) -> None:
    for output, name in zip(graph.outputs, output_names, strict=True):
        output.node.set_friendly_name(name)
    import_openvino().save_model(graph, graph_path, compress_to_fp16=False)
