import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from napari_polargc.cli.options import DEFAULT_MODEL_NAME
from napari_polargc.model_registry import DEFAULT_MODEL
from tests.inference.fake_model import Disc, install_fake_model, write_disc_slide
from tests.inference.support import extract_model_fixture
from tests.support import invoke_cli, run_cli

HELP_SCRIPT = """
import sys, npe2, napari_polargc.cli
npe2.PluginManager.instance().discover()
napari_polargc.cli.app(["--help"], standalone_mode=False)
assert not {"torch", "openvino", "cv2"} & set(sys.modules)
"""


@pytest.fixture(scope="module")
def model_directory(tmp_path_factory):
    return extract_model_fixture(1, tmp_path_factory.mktemp("model"))


@pytest.mark.parametrize(
    ("name", "expected_mpp"), [("aperio/CMU-1-Small-Region.svs", 0.499), ("generic/CMU-1-Small-Region.jpeg.tiff", None)]
)
def test_info_prints_size_and_scale(data_directory, name, expected_mpp):
    metadata = json.loads(invoke_cli("info", data_directory / "slides" / name, "--json").stdout)
    assert [metadata[key] for key in ("width", "height", "mpp", "levels")] == [2220, 2967, expected_mpp, [[2220, 2967]]]


def test_each_unreadable_file_is_named_and_does_not_stop_a_directory(pap_slide_path, model_directory, tmp_path):
    (directory := tmp_path / "周一 slides").mkdir()
    (directory / "a.svs").write_bytes(b"corrupt")
    (directory / "c.sdpc").write_bytes(b"unsupported")
    (directory / "notes.txt").write_text("not a slide")
    shutil.copy(pap_slide_path, directory / "标本 b.TIF")
    directory.chmod(0o555)
    options = ["--model", model_directory, "--top", 5, "--alpha", 0.25, "--json"]
    result = invoke_cli("screen", directory, *options, check=False)
    assert result.returncode == 1
    assert [Path(line.partition(": ")[0]).name for line in result.stderr.splitlines()] == ["a.svs", "c.sdpc"]
    screening = json.loads(result.stdout)
    scores = [row["score"] for row in screening["detections"]]
    assert (screening["coverage"], len(scores)) == (1, 5)
    assert scores == sorted(scores, reverse=True)
    expected_scores = [0.75 * row["p_obj"] + 0.25 * row["p_polar"] for row in screening["detections"]]
    assert scores == pytest.approx(expected_scores, abs=1e-4)
    assert len(list(directory.iterdir())) == 4


def test_category_selects_the_printed_list(tmp_path, monkeypatch, workspace_directory):
    install_fake_model(monkeypatch, workspace_directory)
    discs = [Disc(50, 50, "glandular", 0.5, 0.9), Disc(250, 50, "HSIL", 0.2, 0.8)]
    path = write_disc_slide(tmp_path / "a.tif", discs, squamous_centers=[(100, 200), (200, 200)])
    lines = invoke_cli("screen", path, "--model", "fake", "--category", "high-grade").stdout.splitlines()
    assert lines[1].startswith("Scale: 1 µm/px, from")
    assert "Squamous cells, estimated: 2." in lines
    assert "glandular 1, high-grade 1, organisms 0" in lines[-3]
    assert lines[-1].split()[-3:] == ["HSIL", "0.800", "0.800"]


def test_mpp_never_rescales_a_directorys_slide_that_states_its_own(tmp_path, monkeypatch, workspace_directory):
    install_fake_model(monkeypatch, workspace_directory)
    (directory := tmp_path / "slides").mkdir()
    path = write_disc_slide(directory / "a.tif", [])
    options = ["--model", "fake", "--json", "--mpp", 0.8]
    result = invoke_cli("screen", directory, *options)
    assert json.loads(result.stdout)["mpp"] == 1
    assert "a.tif: --mpp 0.8 is not applied" in result.stderr
    result = invoke_cli("screen", path, *options)
    assert json.loads(result.stdout)["mpp"] == 0.8
    assert "the file states 1" in result.stderr


def test_default_model_is_the_registrys():
    assert DEFAULT_MODEL_NAME == DEFAULT_MODEL


@pytest.mark.skipif(sys.platform != "linux", reason="other platforms always have a display")
def test_demo_without_display_prints_the_top_20(monkeypatch, pap_slide_path, model_directory):
    monkeypatch.setattr("napari_polargc.samples.sample_slide", {"cervical": pap_slide_path}.__getitem__)
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    assert invoke_cli("demo", "--model", model_directory).stdout.splitlines()[-1].startswith("20 ")


def test_verbose_logs_to_stderr_only(slide_path, model_directory):
    result = run_cli("screen", slide_path, "--model", model_directory, "--json", "--verbose")
    assert json.loads(result.stdout)["coverage"] == 1
    assert "DEBUG napari_polargc.inference.backends: Loading the refiner" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "expected_text"),
    [
        (["info", "absent.svs"], "absent.svs: no such file"),
        (["screen", "a.svs", "--model", "absent"], "glandular, hemosiderin"),
        (["screen", "a.svs", "--region", "1,2,3"], "not a rectangle"),
    ],
)
def test_bad_input_is_reported_in_one_line(arguments, expected_text):
    result = invoke_cli(*arguments, check=False)
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)
    assert expected_text in result.stderr


def test_plugin_manifest_is_valid():
    command = [sys.executable, "-c", "from npe2.cli import main; main()", "validate", "--imports", "napari-polargc"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert "valid!" in result.stdout, result.stdout + result.stderr


def test_discovery_and_help_import_no_runtime():
    result = subprocess.run([sys.executable, "-c", HELP_SCRIPT], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
