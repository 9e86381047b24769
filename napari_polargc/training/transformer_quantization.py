"""Rewriting a transformer's linear layers as int8 1×1 convolutions.

On a CPU without VNNI, OpenVINO runs an int8 `MatMul` no faster than a float one, and the same layer as a convolution
twice as fast. NNCF's own quantization loses too much on a transformer, so each input channel is centered and scaled
(SmoothQuant, Xiao et al. 2023) and the weights are rounded with error compensation (GPTQ, Frantar et al. 2023).
"""

from __future__ import annotations

import importlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from napari_polargc.geometry import Array
from napari_polargc.inference.openvino_backend import import_openvino

MAX_WEIGHT = 63
"""7-bit weights: on CPUs without VNNI, 8-bit weights saturate the 16-bit accumulator."""
MAX_ACTIVATION = 255
SMOOTHING_EXPONENT = 0.65
"""How much of the input channels' difference in range moves into the weights, from 0 to 1."""
HESSIAN_DAMPING = 0.01
EPSILON = 1e-6
TOKENS_NODE_PREFIX = "quantized_tokens/"


@dataclass(frozen=True)
class InputStatistics:
    """Of a layer's input channels over all calibration tokens: three `(C,)` vectors and the `(C, C)` covariance."""

    minimum: Array
    maximum: Array
    mean: Array
    covariance: Array

    @classmethod
    def from_tokens(cls, tokens: Array) -> InputStatistics:
        return cls(tokens.min(0), tokens.max(0), tokens.mean(0), np.cov(tokens.T, dtype=np.float32))


@dataclass(frozen=True)
class QuantizedLayer:
    """`scales * (weights @ x) + bias`, where `x` maps each input channel from `input_low`..`input_high` to uint8."""

    input_low: Array
    input_high: Array
    weights: Array
    scales: Array
    bias: Array


def quantize_linear_layers(graph: Any, calibration_inputs: Sequence[Sequence[Array]]) -> None:
    """Replace, in the float OpenVINO `graph`, each linear layer on `(B, N, C)` tokens.

    Each item of `calibration_inputs` holds one array for each input of `graph`.
    """
    layers = [node for node in graph.get_ordered_ops() if _is_token_linear_layer(node)]
    for layer, statistics in zip(layers, _collect_statistics(graph, layers, calibration_inputs), strict=True):
        _replace_layer(layer, _quantize_layer(_get_constant_operand(layer), statistics))
    graph.validate_nodes_and_infer_types()


def round_weights(weights: Array, covariance: Array) -> tuple[Array, Array]:
    """Return `(O, C)` int8 values and `(O,)` scales that approximate `weights` on inputs with `covariance`.

    Each column's rounding error is added to the columns that are not yet rounded.
    """
    scales = np.abs(weights).max(1).clip(EPSILON) / MAX_WEIGHT
    order = np.argsort(-covariance.diagonal())
    hessian = covariance[np.ix_(order, order)].astype(float)
    hessian += np.eye(len(order)) * (HESSIAN_DAMPING * np.median(hessian.diagonal()) + EPSILON)
    factor = np.linalg.cholesky(np.linalg.inv(hessian)).astype(np.float32)
    columns = (weights / scales[:, None]).T[order]
    errors, rounded = np.zeros_like(columns), np.zeros(columns.shape, np.int8)
    for index, channel in enumerate(order):
        column = columns[index] - factor[index, :index] @ errors[:index]
        rounded[channel] = column.round().clip(-MAX_WEIGHT, MAX_WEIGHT)
        errors[index] = (column - rounded[channel]) / factor[index, index]
    return np.ascontiguousarray(rounded.T), scales


def _quantize_layer(weights: Array, statistics: InputStatistics) -> QuantizedLayer:
    ranges = (statistics.maximum - statistics.minimum).clip(EPSILON)
    steps = ranges**SMOOTHING_EXPONENT / np.linalg.norm(weights, axis=0).clip(EPSILON) ** (1 - SMOOTHING_EXPONENT)
    steps *= (ranges / steps).max() / MAX_ACTIVATION
    input_low = (statistics.maximum + statistics.minimum - steps * MAX_ACTIVATION) / 2
    rounded, scales = round_weights(weights * steps, statistics.covariance / np.outer(steps, steps))
    # The bias makes the output exact for the mean input.
    bias = weights @ statistics.mean - scales * (rounded @ ((statistics.mean - input_low) / steps))
    return QuantizedLayer(input_low, input_low + steps * MAX_ACTIVATION, rounded, scales, bias)


def _is_token_linear_layer(node: Any) -> bool:
    return bool(
        node.get_type_name() == "MatMul"
        and node.get_attributes() == {"transpose_a": False, "transpose_b": True}
        and len(node.input(0).get_shape()) == 3
        and _get_constant_operand(node) is not None
    )


def _collect_statistics(
    graph: Any, layers: list[Any], calibration_inputs: Sequence[Sequence[Array]]
) -> list[InputStatistics]:
    openvino = import_openvino()
    probe = openvino.Model([layer.input_value(0) for layer in layers], graph.get_parameters()).clone()
    compiled = openvino.compile_model(probe, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    batches = [compiled(list(inputs)).to_tuple() for inputs in calibration_inputs]
    return [
        InputStatistics.from_tokens(np.concatenate(tokens).reshape(-1, tokens[0].shape[-1]))
        for tokens in zip(*batches, strict=True)
    ]


def _replace_layer(node: Any, layer: QuantizedLayer) -> None:
    """Replace `node` by a convolution. Its bias and GELU move into the map's layout, where OpenVINO fuses them."""
    ops = importlib.import_module("openvino.opset13")

    def quantize(values: Any, shape: tuple[int, ...]) -> Any:
        limits = layer.input_low.reshape(shape), layer.input_high.reshape(shape)
        return ops.fake_quantize(values, *limits, np.float32(0), np.float32(MAX_ACTIVATION), MAX_ACTIVATION + 1)

    source, bias = node.input_value(0).get_node(), layer.bias
    if source.get_friendly_name().startswith(TOKENS_NODE_PREFIX):  # An MLP's second layer reads the first one's map.
        levels = quantize(source.input_value(0).get_node().input_value(0), (1, -1, 1, 1))
    else:
        # Some CPUs support per-channel limits only on axis 1.
        batch_size, token_count, channel_count = node.input(0).get_shape()
        levels = quantize(ops.reshape(node.input_value(0), [-1, channel_count], special_zero=False), (1, -1))
        levels = ops.reshape(levels, [batch_size, 1, token_count, channel_count], special_zero=False)
        levels = ops.transpose(levels, [0, 3, 1, 2])
    addition = _get_only_consumer(node, "Add")
    if addition and (addend := _get_constant_operand(addition)) is not None and addend.shape == (1, 1, len(bias)):
        node, bias = addition, bias + addend.ravel()
    kernel = ops.convert(ops.constant(layer.weights[..., None, None]), "f32")
    kernel = ops.multiply(kernel, layer.scales.reshape(-1, 1, 1, 1))
    output = ops.add(ops.convolution(levels, kernel, [1, 1], [0, 0], [0, 0], [1, 1]), bias.reshape(1, -1, 1, 1))
    if activation := _get_only_consumer(node, "Gelu"):
        node, output = activation, ops.gelu(output, activation.get_attributes()["approximation_mode"])
    tokens = ops.squeeze(ops.transpose(output, [0, 2, 3, 1]), 1, name=TOKENS_NODE_PREFIX + node.get_name())
    node.output(0).replace(tokens.output(0))


def _get_constant_operand(node: Any) -> Any:
    """Return the array of the second input of `node`, or `None` if that is not a constant."""
    operand = node.input_value(1).get_node()
    return operand.get_data() if operand.get_type_name() == "Constant" else None


def _get_only_consumer(node: Any, type_name: str) -> Any:
    """Return the consumer of `node` if it is the only one and of `type_name`, else `None`."""
    consumers = [port.get_node() for port in node.output(0).get_target_inputs()]
    return consumers[0] if [consumer.get_type_name() for consumer in consumers] == [type_name] else None
