import os
import shutil

import numpy as np
import pytest

from napari_polargc.inference import graph_cache
from napari_polargc.inference.openvino_backend import OpenVinoSession, import_openvino, read_graph
from napari_polargc.model_registry import load_model
from tests.inference.support import extract_model_fixture


@pytest.fixture
def cache_directory(tmp_path, monkeypatch):
    monkeypatch.setenv("POLARGC_CACHE", str(tmp_path))
    return tmp_path / "graphs"


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return load_model(extract_model_fixture(2, tmp_path_factory.mktemp("model")))


def compute_logit(model):
    features = np.ones(tuple(read_graph(model.get_graph_path("rescorer")).input(0).shape), np.float32)
    return OpenVinoSession(model, "rescorer")(features)["logit"].tolist()


def test_cached_graph_gives_the_same_output_without_compiling(model, cache_directory, monkeypatch):
    expected = compute_logit(model)
    monkeypatch.setattr(import_openvino().Core, "compile_model", None)
    assert compute_logit(model) == expected


def test_corrupt_entry_is_compiled_again(model, cache_directory):
    expected = compute_logit(model)
    (entry_path,) = cache_directory.iterdir()
    stored = entry_path.read_bytes()
    entry_path.write_bytes(stored[:5000] + bytes(100_000) + stored[105_000:])
    assert compute_logit(model) == expected
    assert graph_cache.read_entry(entry_path.stem)


def test_changed_weights_do_not_use_the_cached_graph(model, cache_directory, tmp_path):
    copy = load_model(shutil.copytree(model.directory, tmp_path / "copy"))
    original_logit, weights_path = compute_logit(copy), copy.directory / "arbiter.bin"
    stored = weights_path.read_bytes()
    weights_path.write_bytes(stored[:100_000] + bytes(100_000) + stored[200_000:])
    assert compute_logit(copy) != original_logit


def test_unwritable_cache_is_no_error(model, cache_directory):
    cache_directory.write_text("a file")
    assert np.isfinite(compute_logit(model)).all()


def test_oldest_entries_are_removed(cache_directory, monkeypatch):
    monkeypatch.setattr(graph_cache, "MAX_CACHE_BYTES", 2500)
    for index, key in enumerate("abc"):
        graph_cache.write_entry(key, bytes(1000))
        os.utime(cache_directory / f"{key}.blob", (index, index))
    assert [bool(graph_cache.read_entry(key)) for key in "abc"] == [False, True, True]
