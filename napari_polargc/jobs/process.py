"""Running a generator in a child process, so that torch, OpenVINO and any crash stay out of the viewer's process."""

from __future__ import annotations

import contextlib
import logging
import os
import pickle
import queue
import subprocess
import sys
import tempfile
import threading
from typing import Any, NamedTuple

from napari_polargc.errors import PolarError, WorkerError

logger = logging.getLogger(__name__)

SCAN_FUNCTION = "napari_polargc.inference.request:run_scan"
POLARITY_MAP_FUNCTION = "napari_polargc.inference.request:compute_polarity_maps"
IMPORT_FUNCTION = "napari_polargc.jobs.training:import_model"
TRAINING_FUNCTION = "napari_polargc.jobs.training:read_and_train"
UNCAUGHT_EXCEPTION_EXIT_CODE = 1


class JobEnd(NamedTuple):
    """The last message of a job. Every earlier message is an item of its generator."""

    error: PolarError | None = None


class BackgroundJob:
    """Iterates over `function(request)` in a child process. `function` is `module:name`. No method blocks."""

    def __init__(self, function: str, request: object) -> None:
        self.is_finished = False
        self.error: PolarError | None = None
        self._messages: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._stderr_file = tempfile.TemporaryFile()  # noqa: SIM115 (closed by _receive_messages)
        # -P keeps the working directory, which may be a directory of slides, off the import path.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "napari_polargc.jobs.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._stderr_file,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        logger.debug("Started %s in process %d", function, self.process.pid)
        pickled_request = pickle.dumps((os.getpid(), function, request))
        threading.Thread(target=self._receive_messages, args=(pickled_request,), daemon=True).start()

    def poll(self) -> list[Any]:
        """Return the items that have arrived since the last call, and update `is_finished` and `error`."""
        items = []
        while not self.is_finished and not self._messages.empty():
            message = self._messages.get()
            if isinstance(message, JobEnd):
                self.is_finished, self.error = True, message.error
            else:
                items.append(message)
        return items

    def cancel(self) -> None:
        """Kill the child. It writes nothing that this could corrupt."""
        self.is_finished = True
        self.process.kill()
        self.process.wait()

    def _receive_messages(self, pickled_request: bytes) -> None:
        assert self.process.stdin
        assert self.process.stdout
        with self._stderr_file, self.process.stdout:
            try:
                self.process.stdin.write(pickled_request)
                self.process.stdin.flush()
                while not isinstance(message := pickle.load(self.process.stdout), JobEnd):
                    self._messages.put(message)
            except (EOFError, OSError, pickle.UnpicklingError):
                message = JobEnd(self._create_exit_error())
            with contextlib.suppress(OSError):
                self.process.stdin.close()
        self._messages.put(message)
        self.process.wait()

    def _create_exit_error(self) -> WorkerError:
        exit_code = self.process.wait()
        self._stderr_file.seek(0)
        stderr = self._stderr_file.read().decode(errors="replace").strip()
        logger.debug("Process %d exited with code %d:\n%s", self.process.pid, exit_code, stderr)
        if exit_code == UNCAUGHT_EXCEPTION_EXIT_CODE and stderr:
            cause = stderr.rpartition("\n")[2]
        else:
            cause = f"exit code {exit_code}; the computer may have run out of memory"
        return WorkerError(f"The background process stopped ({cause}). Its results so far are kept: start it again.")
