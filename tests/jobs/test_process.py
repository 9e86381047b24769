import subprocess
import sys

import psutil

from napari_polargc import Session
from napari_polargc.jobs.background_scan import BackgroundScan
from napari_polargc.jobs.process import BackgroundJob
from napari_polargc.jobs.worker import UNIX_NICENESS
from tests.inference.support import extract_model_fixture
from tests.support import wait_until

SLEEPING_JOB_PARENT = """
from napari_polargc.jobs.process import BackgroundJob
print(BackgroundJob("time:sleep", 99).process.pid, flush=True)
input()
"""


def test_background_scan_fills_the_session_at_low_priority(pap_slide_path, tmp_path):
    with Session(pap_slide_path) as session:
        session.use_model(extract_model_fixture(1, tmp_path))
        scan = BackgroundScan(session)
        child = psutil.Process(scan.job.process.pid)
        wait_until(lambda: child.nice() >= getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", UNIX_NICENESS))
        wait_until(lambda: scan.poll() is not None and scan.is_finished)
        assert session.get_coverage() == 1
        assert BackgroundScan(session).is_finished


def test_crash_is_reported_as_one_error():
    job = BackgroundJob("math:sqrt", -1)
    wait_until(lambda: not job.poll() and job.is_finished)
    assert "ValueError" in str(job.error)


def test_child_exits_when_its_parent_is_killed():
    command = [sys.executable, "-c", SLEEPING_JOB_PARENT]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        child = psutil.Process(int(parent.stdout.readline()))
        wait_until(lambda: child.num_threads() > 1)
        parent.kill()
    wait_until(lambda: not child.is_running() or child.status() == psutil.STATUS_ZOMBIE)
