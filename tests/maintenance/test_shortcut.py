import configparser
import shlex
import sys

import pytest

from tests.support import invoke_cli


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux takes the desktop's location from HOME")
def test_shortcut_starts_this_python_without_terminal(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("SUDO_USER", raising=False)
    monkeypatch.setattr(sys, "executable", "/a directory/python")
    paths = invoke_cli("shortcut").stdout.splitlines()
    assert paths == [
        str(tmp_path / name / "napari-polargc.desktop") for name in ("Desktop", ".local/share/applications")
    ]
    (parser := configparser.ConfigParser()).read(paths[1])
    entry = parser["Desktop Entry"]
    assert shlex.split(entry["Exec"]) == ["/a directory/python", "-P", "-m", "napari_polargc.ui"]
    assert entry["Terminal"] == "false"
