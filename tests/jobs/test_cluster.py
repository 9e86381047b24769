import json
import os
import subprocess
import sys

import numpy as np
import psutil
from distributed import Client, LocalCluster

from napari_polargc import Session, screen
from tests.inference.support import extract_model_fixture
from tests.support import invoke_cli, wait_until, write_tiff

CLUSTER_OPTIONS = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
SCHEDULER_SCRIPT = """
import asyncio
from distributed import Scheduler

async def serve():
    scheduler = await Scheduler(host="127.0.0.1", port=0, dashboard=False, dashboard_address="127.0.0.1:0")
    print(scheduler.address, flush=True)
    await scheduler.finished()

asyncio.run(serve())
"""


def test_killed_worker_loses_and_duplicates_no_slide(tmp_path, pap_sample, monkeypatch):
    model_directory = extract_model_fixture(1, tmp_path)
    (directory := tmp_path / "slides").mkdir()
    pixels = pap_sample[0][:500, :500]
    paths = [write_tiff(directory / f"{index}.tif", np.roll(pixels, 100 * index, 1)) for index in range(4)]
    (directory / "corrupt.svs").write_bytes(b"corrupt")
    with LocalCluster(n_workers=2, **CLUSTER_OPTIONS) as cluster, Client(cluster) as client:
        arguments = [
            "screen",
            directory,
            "--model",
            model_directory,
            "--json",
            "--scheduler",
            cluster.scheduler_address,
        ]
        worker_pids = list(client.run(os.getpid).values())
        with subprocess.Popen(
            [sys.executable, "-m", "napari_polargc.cli", *arguments], stdout=subprocess.PIPE
        ) as command:
            wait_until(lambda: all(client.processing().values()) or command.poll() is not None)
            psutil.Process(worker_pids[0]).kill()
            results = sorted(map(json.loads, command.stdout), key=lambda result: result["slide"])
    assert command.returncode == 1
    assert [(result["slide"], result["coverage"]) for result in results] == [(str(path), 1) for path in paths]
    # With every slide screened, the command needs no cluster.
    assert len(invoke_cli(*arguments, check=False).stdout.splitlines()) == len(paths)
    with Session(paths[0]) as session:
        stored_count = len(session.cells.detections)
    monkeypatch.setenv("POLARGC_WORKSPACE", str(tmp_path / "local"))
    assert screen(paths[0], model=model_directory).to_dict()["detections"] == results[0]["detections"]
    with Session(paths[0]) as session:
        assert len(session.cells.detections) == stored_count


def test_missing_workers_and_a_killed_scheduler_get_one_line_each(tmp_path, slide_path, pap_slide_path):
    model_directory = extract_model_fixture(1, tmp_path)
    screen(slide_path, model=model_directory)
    scheduler_command = [sys.executable, "-c", SCHEDULER_SCRIPT]
    with subprocess.Popen(scheduler_command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as scheduler:
        try:
            options = ["--model", model_directory, "--json", "--scheduler", scheduler.stdout.readline().strip()]
            arguments = [sys.executable, "-m", "napari_polargc.cli", "screen", slide_path, pap_slide_path, *options]
            command = subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
            first_line = command.stderr.readline()
        finally:
            scheduler.kill()
    stdout, stderr = command.communicate(timeout=120)
    assert "the cluster has no workers" in first_line
    assert (command.returncode, json.loads(stdout)["slide"]) == (1, str(slide_path))
    assert len(stderr.splitlines()) == 1, stderr
    assert "scheduler stopped responding" in stderr
