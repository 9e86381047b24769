from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest

from napari_polargc import Box, PolarError, screen
from napari_polargc.inference.backends import load_session, load_sessions
from napari_polargc.inference.graph_operations import OPERATIONS
from napari_polargc.inference.openvino_backend import OpenVinoSession
from napari_polargc.inference.torch_backend import TorchSession
from napari_polargc.model_card import FEATURE_EXTRACTOR
from napari_polargc.model_registry import load_model
from tests.inference.support import compute_best_iou, extract_model_fixture
from tests.support import make_texture, write_tiff

CROPS = np.stack([make_texture(48, 48, seed) for seed in range(6)])
WINDOWS_UM = np.arange(40, 100, 10, dtype=np.float32)[:, None]


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return load_model(extract_model_fixture(2, tmp_path_factory.mktemp("model")))


def test_openvino_output_does_not_depend_on_the_batch(model):
    session = load_session(model, "refiner", "cpu")
    batch_output = session(CROPS, WINDOWS_UM)["embedding"]
    single_outputs = [session(CROPS[[row]], WINDOWS_UM[[row]])["embedding"][0] for row in range(len(CROPS))]
    assert batch_output == pytest.approx(np.array(single_outputs), abs=1e-5)
    assert len(np.unique(batch_output, axis=0)) == len(CROPS)


def test_concurrent_torch_calls_get_their_own_rows_and_match_openvino(model):
    session = load_session(model, "refiner", "float")
    expected = load_session(model, "refiner", "cpu")(CROPS, WINDOWS_UM)["embedding"]
    batches = [[0], [1, 2, 3], [4, 5], [5, 3, 1, 0], [2]]
    with ThreadPoolExecutor(len(batches)) as pool:
        outputs = list(pool.map(lambda rows: session(CROPS[rows], WINDOWS_UM[rows]), batches))
    for rows, output in zip(batches, outputs, strict=True):
        assert output["embedding"] == pytest.approx(expected[rows], abs=0.02)


def test_sessions_are_loaded_once_for_consecutive_slides(model):
    assert load_sessions(model, "cpu") is load_sessions(load_model(model.directory), "cpu")


def test_float_scan_is_stored_apart_from_the_compiled_one(model, tmp_path, pap_sample, monkeypatch):
    path, called_sessions, run = write_tiff(tmp_path / "a.tif", pap_sample[0][:500, :500]), [], TorchSession.__call__
    monkeypatch.setattr(
        TorchSession, "__call__", lambda self, *inputs: called_sessions.append(self) or run(self, *inputs)
    )
    compiled = screen(path, model=model.directory, device="cpu").detections
    assert not called_sessions
    reference = screen(path, model=model.directory, device="float").detections
    assert called_sessions
    assert reference.p_obj.tolist() != compiled.p_obj.tolist()
    assert compute_best_iou(compiled.box_px[:5], reference.box_px).min() > 0.9
    assert screen(path, model=model.directory, device="cpu").detections.p_obj.tolist() == compiled.p_obj.tolist()


def test_graph_in_torch_matches_openvino_for_a_batch(model):
    side_px, token_count = model.card.rescorer.side_px, model.card.rescorer.grid_size**2
    crops = np.stack([make_texture(side_px, side_px, seed) for seed in range(3)])
    weights = np.random.default_rng(0).dirichlet(np.ones(token_count), (3, 3)).astype(np.float32)
    compiled, reference = (load_session(model, FEATURE_EXTRACTOR, device) for device in ("cpu", "float"))
    assert isinstance(reference, TorchSession)
    expected = compiled(crops, weights)["features"]
    assert reference(crops, weights)["features"] == pytest.approx(expected, abs=0.05 * float(expected.std()))


def test_bundled_transformer_in_torch_matches_openvino(pap_sample):
    model, (pixels, boxes) = load_model("cervical"), pap_sample
    side_px = model.card.rescorer.side_px
    crops = np.stack([cv2.getRectSubPix(pixels, (side_px, side_px), Box(*box).center) for box in boxes[:3]])
    compiled, reference = (
        load_session(model, FEATURE_EXTRACTOR, device)(crops, WINDOWS_UM[:3]) for device in ("cpu", "float")
    )
    for name in ("features", "polarity"):
        difference_between_crops = np.abs(np.diff(compiled[name], axis=0)).mean()
        assert np.abs(reference[name] - compiled[name]).mean() < 0.4 * difference_between_crops


def test_graph_with_an_unsupported_operation_stays_in_openvino(model, monkeypatch, caplog):
    monkeypatch.delitem(OPERATIONS, "Gelu")
    assert isinstance(load_session(model, FEATURE_EXTRACTOR, "float"), OpenVinoSession)
    assert "Gelu" in caplog.text


def raise_missing_kernel(outputs):
    raise RuntimeError("CUDA error: no kernel image is available for execution on the device\nCompile with...")


@pytest.mark.parametrize(
    ("distort_outputs", "expected_reason"),
    [
        (lambda outputs: {name: values.astype(np.float16) for name, values in outputs.items()}, None),
        (lambda outputs: outputs | {"classes": outputs["classes"] * np.nan}, "outputs differ"),
        (lambda outputs: outputs | {"classes": outputs["classes"] * 0}, "outputs differ"),
        (raise_missing_kernel, "no kernel image"),
    ],
)
def test_auto_uses_a_gpu_only_if_it_agrees_with_the_cpu(model, monkeypatch, caplog, distort_outputs, expected_reason):
    def create_session(model, name, device):
        session = TorchSession(model, name, "cpu")
        return session if device == "cpu" else lambda *inputs: distort_outputs(session(*inputs))

    monkeypatch.setattr("napari_polargc.inference.backends._find_gpu", lambda: "cuda")
    monkeypatch.setattr("napari_polargc.inference.torch_backend.TorchSession", create_session)
    classes = load_session(model, "refiner", "auto")(CROPS, WINDOWS_UM)["classes"]
    assert classes == pytest.approx(load_session(model, "refiner", "cpu")(CROPS, WINDOWS_UM)["classes"], abs=0.01)
    assert classes.dtype == (np.float32 if expected_reason else np.float16)
    assert [expected_reason in message for message in caplog.messages] == [True] * bool(expected_reason)


def test_requested_gpu_that_fails_is_one_error(model, monkeypatch):
    monkeypatch.setattr("napari_polargc.inference.torch_backend.find_gpu", lambda: "cuda")
    monkeypatch.setattr("torch.nn.Module.to", lambda self, device: raise_missing_kernel(None))
    with pytest.raises(PolarError, match=r"cuda: .*no kernel image[^\n]*Use --device cpu"):
        load_session(model, "refiner", "cuda")
