"""The child process of a `BackgroundJob`: reads a pickled request from stdin and writes pickled results to stdout."""

from __future__ import annotations

import contextlib
import os
import pickle
import pkgutil
import sys
import threading
import time

import psutil

from napari_polargc.errors import PolarError
from napari_polargc.extras import format_missing_module
from napari_polargc.jobs.process import JobEnd

UNIX_NICENESS = 10
PARENT_POLL_INTERVAL_S = 0.3


def main() -> None:
    # Whatever a library prints goes to stderr, so that it cannot corrupt the pickle stream.
    result_pipe = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    with contextlib.suppress(psutil.Error):
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", UNIX_NICENESS))
    parent_pid, function, request = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_exit_with_parent, args=(psutil.Process(parent_pid),), daemon=True).start()

    def send_message(message: object) -> None:
        pickle.dump(message, result_pipe)
        result_pipe.flush()

    try:
        for item in pkgutil.resolve_name(function)(request):
            send_message(item)
    except PolarError as error:
        send_message(JobEnd(error))
    except ModuleNotFoundError as error:
        send_message(JobEnd(PolarError(format_missing_module(error))))
    else:
        send_message(JobEnd())


def _exit_with_parent(parent: psutil.Process) -> None:
    """Poll `parent`, which runs no cleanup if it is killed. Reading its pipe instead would block imports on Windows."""
    with contextlib.suppress(psutil.Error):
        while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
            time.sleep(PARENT_POLL_INTERVAL_S)
    os._exit(1)


if __name__ == "__main__":
    main()
