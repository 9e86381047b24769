"""Distributing slides over a dask cluster. Workers only read; the calling process writes the case files."""

from __future__ import annotations

import logging
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from napari_polargc.detections import TileUpdate
from napari_polargc.errors import PolarError, WorkerError
from napari_polargc.inference.request import ScanRequest, run_scan

logger = logging.getLogger(__name__)

CONNECT_TIMEOUT_S = 10
POLL_INTERVAL_S = 0.1
WORKER_CHECK_INTERVAL_S = 3
DASK_LOGGER_NAMES = ("distributed.client", "distributed.batched", "distributed.utils", "tornado.application")


def collect_scan(request: ScanRequest) -> list[TileUpdate]:
    """Run the scan of `request` and return all its updates. This is the task that a worker runs."""
    return list(run_scan(request))


def scan_on_cluster(
    address: str, requests: Mapping[Path, ScanRequest]
) -> Iterator[tuple[Path, list[TileUpdate] | PolarError]]:
    """Yield each slide once, as it finishes. The scheduler at `address` reassigns a dead worker's slide.

    Logs a warning while there are no workers, and raises `WorkerError` if the scheduler stops responding.
    """
    from distributed import Client

    with _silence_dask_loggers():
        try:
            client = Client(address, timeout=CONNECT_TIMEOUT_S, set_as_default=False)
        except (OSError, ValueError) as error:
            raise WorkerError(f"{address}: no dask scheduler responds ({error}). Check the address.") from error
        with client:
            futures = {path: client.submit(collect_scan, request, pure=False) for path, request in requests.items()}
            while futures:
                try:
                    path = _wait_for_next_slide(client, address, futures)
                    result = _get_result(path, futures[path])
                except OSError as error:
                    raise WorkerError(
                        f"{address}: the dask scheduler stopped responding, with {len(futures)} of {len(requests)} "
                        "slides left. The finished ones are stored: run the command again."
                    ) from error
                futures.pop(path).release()
                yield path, result


def _wait_for_next_slide(client: Any, address: str, futures: Mapping[Path, Any]) -> Path:
    """Return a slide whose future is done. Raises `OSError` if the connection to the scheduler is lost."""
    has_workers, next_check_time = True, time.monotonic() + WORKER_CHECK_INTERVAL_S
    while not (path := next((path for path, future in futures.items() if future.done()), None)):
        time.sleep(POLL_INTERVAL_S)
        if time.monotonic() >= next_check_time:
            if client.status != "running":
                raise ConnectionError(client.status)
            had_workers, has_workers = has_workers, bool(client.nthreads())
            if had_workers and not has_workers:
                logger.warning("%s: the cluster has no workers. Waiting for one to join; Ctrl+C stops.", address)
            next_check_time = time.monotonic() + WORKER_CHECK_INTERVAL_S
    return path


def _get_result(path: Path, future: Any) -> list[TileUpdate] | PolarError:
    # The client cancels every future when it loses the scheduler.
    if future.cancelled() or future.client.status != "running":
        raise ConnectionError(future.status)
    try:
        updates: list[TileUpdate] = future.result()
    except PolarError as error:
        return error
    except Exception as error:  # One slide's failure on a worker does not stop the others.
        return WorkerError(f"{path}: failed on the cluster ({type(error).__name__}: {error}). Run the command again.")
    return updates


@contextmanager
def _silence_dask_loggers() -> Iterator[None]:
    """Drop the tracebacks that dask's client logs for a lost connection, unless this package logs at DEBUG."""

    def is_logged(_record: logging.LogRecord) -> bool:
        return logger.isEnabledFor(logging.DEBUG)

    for name in DASK_LOGGER_NAMES:
        logging.getLogger(name).addFilter(is_logged)
    try:
        yield
    finally:
        for name in DASK_LOGGER_NAMES:
            logging.getLogger(name).removeFilter(is_logged)
