import numpy as np
import torch
from torch import nn

from napari_polargc.inference.openvino_backend import import_openvino
from napari_polargc.training.export import compile_transformer
from napari_polargc.training.transformer_quantization import MAX_WEIGHT, round_weights


class TokenMlp(nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = nn.Sequential(nn.Linear(16, 64), nn.GELU(), nn.Linear(64, 16))

    def forward(self, tokens):
        return {"features": self.layers(tokens)}


def test_round_weights_has_less_output_error_than_nearest_rounding():
    rng = np.random.default_rng(0)
    inputs = rng.normal(size=(500, 8)) @ rng.normal(size=(8, 32)) + 0.1 * rng.normal(size=(500, 32))
    weights = rng.normal(size=(16, 32)).astype(np.float32)
    rounded, scales = round_weights(weights, np.cov(inputs.T))

    def compute_error(values):
        return (inputs @ (values * scales[:, None] - weights).T).std()

    assert np.abs(rounded).max() <= MAX_WEIGHT
    assert compute_error(rounded) < 0.7 * compute_error((weights / scales[:, None]).round())


def test_compile_transformer_writes_convolutions_that_tolerate_an_outlier_channel(tmp_path):
    torch.manual_seed(0)
    network, tokens = TokenMlp(), torch.randn(9, 1, 50, 16)
    tokens[..., 0] += 200
    network.layers[0].weight.data[:, 0] /= 100
    compile_transformer(network, [(batch,) for batch in tokens[1:]], tmp_path / "graph.xml")

    core = import_openvino().Core()
    graph = core.read_model(tmp_path / "graph.xml")
    type_names = [node.get_type_name() for node in graph.get_ops()]
    assert (type_names.count("Convolution"), type_names.count("MatMul")) == (2, 0)
    expected = network(tokens[0])["features"].detach().numpy()
    for snippets_mode in ("ENABLE", "DISABLE"):  # Not every CPU has OpenVINO's code generator.
        compiled = core.compile_model(graph, "CPU", {"INFERENCE_PRECISION_HINT": "f32", "SNIPPETS_MODE": snippets_mode})
        assert (compiled([tokens[0].numpy()])[0] - expected).std() < 0.05 * expected.std()
