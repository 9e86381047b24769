import json
import shlex
import subprocess
import sys
from unittest import mock

import pytest

from napari_polargc import extras
from napari_polargc.errors import PolarError

METADATA_REQUIREMENTS = [
    "numpy>=2",
    'tzdata; python_version >= "3"',
    'torch>=2.9; extra == "train"',
    'napari>=0.10; extra == "viewer"',
    'napari-polargc[viewer]; extra == "desktop"',
    'napari[pyqt6]; extra == "desktop"',
]
MAIN_WITHOUT_TRAIN_EXTRA = """
import sys
sys.modules.update(dict.fromkeys(["torch", "torchvision", "timm", "nncf"]))
from napari_polargc.cli import main
main()
"""


@pytest.fixture
def distribution(monkeypatch):
    distribution = mock.Mock(requires=METADATA_REQUIREMENTS, **{"read_text.return_value": "pip\n"})
    monkeypatch.setattr("importlib.metadata.distribution", lambda _name: distribution)
    monkeypatch.delenv(extras.ON_DEMAND_VARIABLE, raising=False)
    return distribution


@pytest.fixture
def installer(distribution, monkeypatch):
    installer = mock.Mock(**{"return_value.returncode": 0})
    monkeypatch.setattr(extras.subprocess, "run", installer)
    monkeypatch.setenv(extras.ON_DEMAND_VARIABLE, "1")
    return installer


def make_function(*results):
    return mock.Mock(side_effect=results)


def test_requirements_include_nested_extras_only(distribution):
    assert extras.get_requirements("desktop") == ["napari>=0.10", "napari[pyqt6]"]


@pytest.mark.parametrize(
    ("platform", "installer_name", "expected_command"),
    [
        ("linux", "pip", "'/a b/python' -m pip install 'torch>=2.9'"),
        ("darwin", "uv", "uv pip install --python '/a b/python' 'torch>=2.9'"),
        ("win32", "pip", "& '/a b/python' '-m' 'pip' 'install' 'torch>=2.9'"),
    ],
)
def test_missing_torch_gives_command_for_this_environment(distribution, platform, installer_name, expected_command):
    distribution.read_text.return_value = installer_name
    with mock.patch.multiple(sys, platform=platform, executable="/a b/python"), pytest.raises(PolarError) as error:
        extras.call_with_extras(make_function(ModuleNotFoundError(name="timm.layers")))
    assert str(error.value).endswith(f": {expected_command}")


def test_on_demand_installation_repeats_the_call(installer):
    assert extras.call_with_extras(make_function(ModuleNotFoundError(name="torch"), "result")) == "result"
    assert [call.args[0] for call in installer.call_args_list] == [
        [sys.executable, "-m", "pip", "install", "torch>=2.9"]
    ]


@pytest.mark.parametrize(
    ("module_name", "return_code", "expected_message", "expected_call_count"),
    [("torch", 1, "installation failed", 1), ("torch", 0, "This needs torch", 1), ("numpy", 0, "Reinstall", 0)],
)
def test_installation_is_attempted_at_most_once(
    installer, module_name, return_code, expected_message, expected_call_count
):
    installer.return_value.returncode = return_code
    with pytest.raises(PolarError, match=expected_message):
        extras.call_with_extras(make_function(*[ModuleNotFoundError(name=module_name)] * 2))
    assert installer.call_count == expected_call_count


def run_without_train_extra(*arguments):
    command = [sys.executable, "-c", MAIN_WITHOUT_TRAIN_EXTRA, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_screening_needs_no_torch(slide_path):
    result = run_without_train_extra("screen", slide_path, "--json")
    assert json.loads(result.stdout)["coverage"] == 1, result.stderr


def test_float_device_without_torch_prints_install_command(slide_path, monkeypatch):
    monkeypatch.delenv(extras.ON_DEMAND_VARIABLE, raising=False)
    result = run_without_train_extra("screen", slide_path, "--device", "float")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "torch>=2.9" in shlex.split(result.stderr.partition("Install it with: ")[2])
