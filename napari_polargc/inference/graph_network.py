"""Running an OpenVINO graph in torch, which puts a network that ships only as a graph on a GPU."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from napari_polargc.inference.graph_operations import OPERATIONS, NodeInfo, UnsupportedOperationError, check_attributes
from napari_polargc.inference.openvino_backend import read_graph

ValueId = tuple[int, int]
"""A node's id and the index of one of its outputs."""


class _Step(NamedTuple):
    operation: Callable[..., Any]
    node: NodeInfo
    input_ids: list[ValueId]
    output_ids: list[ValueId]

    def run(self, values: dict[ValueId, Tensor]) -> None:
        outputs = self.operation(self.node, *(values[value_id] for value_id in self.input_ids))
        values.update(zip(self.output_ids, [outputs] if isinstance(outputs, Tensor) else outputs, strict=True))


class GraphNetwork(nn.Module):
    """The graph at `graph_path`, whose batch size is 1, as a module for any batch size and with float arithmetic.

    Raises `UnsupportedOperationError` if the graph has an operation that `graph_operations` lacks.
    """

    def __init__(self, graph_path: Path) -> None:
        super().__init__()
        graph, constants = read_graph(graph_path), dict[ValueId, Tensor]()
        self._input_ids = [_get_value_id(port) for port in graph.inputs]
        self._output_ids = {node.friendly_name: _get_value_id(node.input_value(0)) for node in graph.get_results()}
        self._steps: list[_Step] = []
        for node in graph.get_ordered_ops():
            if node.get_type_name() == "Constant":
                constants[_get_value_id(node.output(0))] = torch.tensor(node.get_data())
            elif node.get_type_name() == "ShapeOf":
                constants[_get_value_id(node.output(0))] = torch.tensor(list(node.input(0).get_shape()))
            elif node.get_type_name() not in ("Parameter", "Result"):
                step = _create_step(node)
                if all(value_id in constants for value_id in step.input_ids):
                    step.run(constants)  # Dequantizes the weights once.
                else:
                    self._steps.append(step)
        self._last_uses = {value_id: index for index, step in enumerate(self._steps) for value_id in step.input_ids}
        used_constants = {value_id: value for value_id, value in constants.items() if value_id in self._last_uses}
        # Integer constants are axes and indices, which stay on the CPU.
        self._integers = {
            value_id: value for value_id, value in used_constants.items() if not value.is_floating_point()
        }
        self._weight_ids = [value_id for value_id in used_constants if value_id not in self._integers]
        self.weights = nn.ParameterList(nn.Parameter(constants[value_id], False) for value_id in self._weight_ids)

    def forward(self, *inputs: Tensor) -> dict[str, Tensor]:
        outputs: dict[str, Tensor] = torch.vmap(self._run_row)(*inputs)
        return outputs

    def _run_row(self, *inputs: Tensor) -> dict[str, Tensor]:
        values = self._integers | dict(zip(self._weight_ids, self.weights, strict=True))
        values.update(zip(self._input_ids, (row[None] for row in inputs), strict=True))
        for index, step in enumerate(self._steps):
            step.run(values)
            for value_id in set(step.input_ids).difference(self._output_ids.values()):
                if self._last_uses[value_id] == index:
                    del values[value_id]
        return {name: values[value_id][0] for name, value_id in self._output_ids.items()}


def _get_value_id(port: Any) -> ValueId:
    return port.get_node().get_instance_id(), port.get_index()


def _create_step(node: Any) -> _Step:
    type_name = node.get_type_name()
    if type_name not in OPERATIONS or any(port.get_partial_shape().is_dynamic for port in node.outputs()):
        raise UnsupportedOperationError(type_name)
    info = NodeInfo(node.get_attributes(), [list(port.get_shape()) for port in node.outputs()])
    check_attributes(type_name, info.attributes)
    input_ids, output_ids = (list(map(_get_value_id, ports)) for ports in (node.input_values(), node.outputs()))
    return _Step(OPERATIONS[type_name], info, input_ids, output_ids)
