import json
import os
from importlib.metadata import version

from napari_polargc.extras import has_extra
from napari_polargc.maintenance import diagnostics
from tests.support import invoke_cli


def test_doctor_reports_state_without_slide_names(session, slide_path, workspace_directory):
    (workspace_directory / "cases/broken.polargc").write_text("not a database" * 100)
    output = invoke_cli("doctor", "--json").stdout
    sections = json.loads(output)
    assert sections["readers"]["tifffile"] == version("tifffile")
    assert "FP32" in sections["devices"]["cpu"]
    assert sections["workspace"]["cases"] == "2, 0 MB; UNREADABLE: broken.polargc"
    assert "1 for hemosiderin" in sections["workspace"]["models"]
    assert slide_path.name not in output
    if os.environ.get("DISPLAY") and has_extra("desktop"):
        assert sections["display"]["opengl"][0].isdigit(), sections["display"]


def test_failed_check_does_not_stop_the_others(monkeypatch):
    def raise_error():
        raise OSError("no driver")

    for name in ("_describe_opengl", "_describe_gpu"):
        monkeypatch.setattr(diagnostics, name, raise_error)
    sections = diagnostics.collect_diagnostics()
    assert (sections["display"]["opengl"], sections["workspace"]["cases"]) == ("FAILED: OSError: no driver", "0, 0 MB")
