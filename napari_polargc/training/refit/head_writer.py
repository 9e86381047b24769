"""Applying a `HeadCorrection` to a stage's files: its torch weights and its OpenVINO graph."""

from __future__ import annotations

import importlib
from pathlib import Path

import numpy as np
import safetensors.numpy

from napari_polargc.geometry import Array
from napari_polargc.inference.openvino_backend import import_openvino
from napari_polargc.model_card import RefinerConfig, RescorerConfig, StageName
from napari_polargc.model_registry import Model
from napari_polargc.nets.stored_names import STORED_ATTRIBUTE_NAMES
from napari_polargc.training.refit.head import MIN_PROBABILITY, HeadCorrection

REFINER_HEAD = STORED_ATTRIBUTE_NAMES["RefinementNet"]["class_head"]
HEAD_KEYS = {
    RefinerConfig.name: (REFINER_HEAD, f"{REFINER_HEAD}.weight"),
    RescorerConfig.name: ("output_layer", "residual_weight"),
}
"""By stage: the linear head, and the matrix whose first columns multiply the frozen features."""


def write_corrected_stage(base_model: Model, model: Model, stage: StageName, correction: HeadCorrection) -> None:
    """Write the network `stage` of `base_model`, with `correction` applied, into the directory of `model`."""
    tensors = safetensors.numpy.load_file(base_model.get_weights_path(stage))
    model.get_weights_path(stage).write_bytes(safetensors.numpy.save(_correct_tensors(tensors, stage, correction)))
    if base_model.get_graph_path(stage).exists():
        _write_corrected_graph(base_model.get_graph_path(stage), model.get_graph_path(stage), correction)


def _correct_tensors(tensors: dict[str, Array], stage: StageName, correction: HeadCorrection) -> dict[str, Array]:
    head, feature_key = HEAD_KEYS[stage]
    changed = {key: correction.mixing.T @ tensors[key] for key in {f"{head}.weight", f"{head}.bias", feature_key}}
    changed[feature_key][:, : len(correction.weight)] += correction.weight.T
    changed[f"{head}.bias"] += correction.bias
    return tensors | {key: np.ascontiguousarray(value, np.float32) for key, value in changed.items()}


def _write_corrected_graph(source_path: Path, graph_path: Path, correction: HeadCorrection) -> None:
    """Append the correction, in float, to the output `classes`. The features are `embedding`, else the input."""
    openvino = import_openvino()
    ops, graph = importlib.import_module("openvino.opset13"), openvino.Core().read_model(source_path)
    results = {result.get_friendly_name(): result for result in graph.get_results()}
    features = results["embedding"].input_value(0) if "embedding" in results else graph.get_parameters()[0]
    mixing, weight, bias, min_probability = (
        ops.constant(np.array(value, np.float32, order="C"))
        for value in (correction.mixing, correction.weight, correction.bias, MIN_PROBABILITY)
    )
    log_probabilities = ops.log(ops.maximum(results["classes"].input_value(0), min_probability))
    logits = ops.add(ops.matmul(log_probabilities, mixing, False, False), ops.matmul(features, weight, False, False))
    results["classes"].input(0).replace_source_output(ops.softmax(ops.add(logits, bias), 1).output(0))
    graph.validate_nodes_and_infer_types()
    openvino.save_model(graph, graph_path, compress_to_fp16=False)
