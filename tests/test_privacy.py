"""Screening, review, export and training under strace, which also traces child processes and native libraries."""

import os
import shutil
import subprocess
import sys

import pytest

from napari_polargc import Box, Session
from napari_polargc.training.labels import MIN_CELL_COUNT

WORKFLOW_SCRIPT = """
import sys
from pathlib import Path
from qtpy.QtTest import QTest
from napari_polargc import export_labels, write_report
from napari_polargc.jobs.process import TRAINING_FUNCTION, BackgroundJob
from napari_polargc.training.recipe_registry import load_finetuning_recipe
from napari_polargc.training.requests import TrainingRequest
from napari_polargc.ui.app import open_window

slide_path, output_directory = map(Path, sys.argv[1:])
viewer, dock = open_window(slide_path, "glandular")
state = dock.controller.state
while state.scan:
    QTest.qWait(50)
dock.review_panel.cell_panel.verdict_buttons[1].click()
assert any(annotation.label == "AGC" for annotation in state.session.annotations)
export_labels([slide_path], "coco", output_directory / "coco")
for suffix in ("html", "pdf"):
    write_report(state.session, output_directory / f"report.{suffix}")
recipe = load_finetuning_recipe(state.model).apply_overrides(steps=1)
job = BackgroundJob(TRAINING_FUNCTION, TrainingRequest(output_directory / "model", recipe, hold_out=False))
while not job.is_finished:
    job.poll()
    QTest.qWait(50)
assert not job.error, job.error
assert not {"torch", "openvino"} & set(sys.modules), "the viewer's process must import neither"
viewer.close()
"""


@pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")
def test_workflow_makes_no_network_call(tmp_path, pap_slide_path):
    with Session(pap_slide_path) as session:
        for index in range(MIN_CELL_COUNT):
            session.draw(Box.from_center((100 + 200 * index, 40), 60), "accepted", "nGEC")
            session.draw(Box.from_center((200 + 200 * index, 40), 60), "rejected")
    # Telemetry libraries disable themselves when these variables are set.
    environment = {name: value for name, value in os.environ.items() if name not in ("CI", "PYTEST_CURRENT_TEST")}
    trace_path = tmp_path / "system_calls.txt"
    strace_command = ["strace", "-f", "--seccomp-bpf", "-e", "trace=connect,sendto,sendmsg,sendmmsg", "-o", trace_path]
    command = [*strace_command, sys.executable, "-c", WORKFLOW_SCRIPT, pap_slide_path, tmp_path]
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    system_calls = trace_path.read_text(errors="replace").splitlines()
    assert any("AF_UNIX" in call for call in system_calls), "the trace must contain the display's socket"
    assert [call for call in system_calls if "AF_INET" in call] == []
    assert (tmp_path / "model/card.json").exists()
