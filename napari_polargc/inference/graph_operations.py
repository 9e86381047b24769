"""The torch equivalents of the OpenVINO operations in an exported vision transformer."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional as F

SUPPORTED_ATTRIBUTE_VALUES = {
    "auto_pad": ("explicit",),
    "batch_dims": (0,),
    "causal": (False,),
    "destination_type": ("f16", "f32"),
    "eps_mode": ("INSIDE_SQRT",),
    "normalize_variance": (True,),
    "pad_mode": ("edge",),
}
"""The values that `OPERATIONS` assumes, for the attributes that it does not read."""


class UnsupportedOperationError(Exception):
    """Its message names the operation."""


class NodeInfo(NamedTuple):
    attributes: dict[str, Any]
    output_shapes: list[list[int]]


def check_attributes(type_name: str, attributes: dict[str, Any]) -> None:
    """Raise `UnsupportedOperationError` if an attribute has a value that `OPERATIONS` does not implement."""
    for name in attributes.keys() & SUPPORTED_ATTRIBUTE_VALUES.keys():
        if attributes[name] not in SUPPORTED_ATTRIBUTE_VALUES[name]:
            raise UnsupportedOperationError(f"{type_name} with {name} = {attributes[name]}")


def _to_list(indices: Tensor) -> list[int]:
    return indices.flatten().tolist()


def _reshape(node: NodeInfo, values: Tensor, *_: Tensor) -> Tensor:
    return values.reshape(node.output_shapes[0])


def _split(node: NodeInfo, values: Tensor, axis: Tensor, *_: Tensor) -> tuple[Tensor, ...]:
    return torch.split(values, [shape[int(axis)] for shape in node.output_shapes], int(axis))


def _slice(_: NodeInfo, values: Tensor, starts: Tensor, stops: Tensor, steps: Tensor, axes: Tensor) -> Tensor:
    index = [slice(None)] * values.ndim
    for axis, *bounds in zip(*map(_to_list, (axes, starts, stops, steps)), strict=True):
        index[axis] = slice(*bounds)
    return values[tuple(index)]


def _gather(node: NodeInfo, values: Tensor, indices: Tensor, axis: Tensor) -> Tensor:
    return _reshape(node, values.movedim(int(axis), 0)[_to_list(indices)].movedim(0, int(axis)))


def _pad_edges(_: NodeInfo, values: Tensor, leading: Tensor, trailing: Tensor, *_value: Tensor) -> Tensor:
    for axis, (before, after) in enumerate(zip(_to_list(leading), _to_list(trailing), strict=True)):
        values = torch.cat([values.narrow(axis, 0, 1)] * before + [values] + [values.narrow(axis, -1, 1)] * after, axis)
    return values


def _multiply_matrices(node: NodeInfo, first: Tensor, second: Tensor) -> Tensor:
    attributes = node.attributes
    return (first.mT if attributes["transpose_a"] else first) @ (second.mT if attributes["transpose_b"] else second)


def _convolve(node: NodeInfo, values: Tensor, kernel: Tensor) -> Tensor:
    (top, left), (bottom, right) = node.attributes["pads_begin"], node.attributes["pads_end"]
    padded = F.pad(values, (left, right, top, bottom))
    return F.conv2d(padded, kernel, stride=node.attributes["strides"], dilation=node.attributes["dilations"])


def _normalize(node: NodeInfo, values: Tensor, axes: Tensor) -> Tensor:
    centered = values.float() - values.float().mean(_to_list(axes), keepdim=True)
    return centered * torch.rsqrt(centered.square().mean(_to_list(axes), keepdim=True) + node.attributes["eps"])


def _compute_attention(
    _: NodeInfo, query: Tensor, key: Tensor, value: Tensor, mask: Tensor | None = None, scale: Tensor | None = None
) -> Tensor:
    # `torch.vmap` cannot batch the fused kernel on every device.
    logits: Tensor = (query * (query.shape[-1] ** -0.5 if scale is None else scale)) @ key.mT
    return (logits if mask is None else logits + mask).softmax(-1) @ value


def _rescale_range(
    _: NodeInfo, values: Tensor, input_low: Tensor, input_high: Tensor, output_low: Tensor, output_high: Tensor
) -> Tensor:
    """`FakeQuantize` without its rounding and clipping."""
    return (values - input_low) * ((output_high - output_low) / (input_high - input_low)) + output_low


def _ignore_node(function: Callable[..., Tensor]) -> Callable[..., Tensor]:
    return lambda _, *inputs: function(*inputs)


OPERATIONS: dict[str, Callable[..., Any]] = {
    "Add": _ignore_node(torch.add),
    "Broadcast": lambda node, values, *_: values.expand(node.output_shapes[0]),
    "Concat": lambda node, *inputs: torch.cat(inputs, node.attributes["axis"]),
    "Convert": _ignore_node(Tensor.float),
    "Convolution": _convolve,
    "Divide": _ignore_node(torch.div),
    "FakeQuantize": _rescale_range,
    "Gather": _gather,
    "Gelu": lambda node, values: F.gelu(
        values, approximate="tanh" if node.attributes["approximation_mode"] == "TANH" else "none"
    ),
    "Log": _ignore_node(torch.log),
    "MatMul": _multiply_matrices,
    "Multiply": _ignore_node(torch.mul),
    "MVN": _normalize,
    "Pad": _pad_edges,
    "ReduceMean": lambda node, values, axes: values.mean(_to_list(axes), node.attributes["keep_dims"]),
    "ReduceSum": lambda node, values, axes: values.sum(_to_list(axes), node.attributes["keep_dims"]),
    "Relu": _ignore_node(torch.relu),
    "Reshape": _reshape,
    "ScaledDotProductAttention": _compute_attention,
    "Slice": _slice,
    "Softmax": lambda node, values: values.softmax(node.attributes["axis"]),
    "Split": _split,
    "Sqrt": _ignore_node(torch.sqrt),
    "Squeeze": _reshape,
    "Subtract": _ignore_node(torch.sub),
    "Swish": _ignore_node(F.silu),
    "Transpose": lambda _, values, order: values.permute(_to_list(order)),
    "Unsqueeze": _reshape,
    "VariadicSplit": _split,
}
"""By OpenVINO's type name. Each takes a `NodeInfo` and the node's input tensors."""
