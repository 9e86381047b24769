"""The directory of the user's cases and models, and the one way in which files and directories are written."""

from __future__ import annotations

import contextlib
import logging
import os
import shutil
import uuid
from collections.abc import Iterator
from pathlib import Path

import platformdirs
from filelock import FileLock

from napari_polargc.errors import PolarError

logger = logging.getLogger(__name__)

STAGING_ID_LENGTH = 8
STAGING_PATTERN = f".{'[0-9a-f]' * STAGING_ID_LENGTH}.partial"


def get_workspace_directory() -> Path:
    """Return the directory of the user's case files and models: `POLARGC_WORKSPACE`, or the platform's default."""
    return Path(os.environ.get("POLARGC_WORKSPACE") or platformdirs.user_data_dir("polargc", appauthor=False))


def check_output_path(path: Path, error_type: type[PolarError] = PolarError) -> None:
    """Raise `error_type` if `path` exists and is not an empty directory."""
    if path.exists() and not (path.is_dir() and not any(path.iterdir())):
        raise error_type(f"{path}: already exists, and is never overwritten. Choose a new name.")


@contextlib.contextmanager
def write_atomically(
    path: Path, *, overwrite: bool = False, error_type: type[PolarError] = PolarError
) -> Iterator[Path]:
    """Yield a staging path at which to create a file or directory, and rename it to `path` if the block succeeds.

    An existing file is replaced only with `overwrite`. A refusal or an `OSError` is raised as `error_type`.
    Staging directories that killed processes left beside `path` are removed.
    """
    path = path.absolute()
    staging_directory = path.with_name(f".{uuid.uuid4().hex[:STAGING_ID_LENGTH]}.partial")
    try:
        if not overwrite:
            check_output_path(path, error_type)
        path.parent.mkdir(parents=True, exist_ok=True)
        _remove_abandoned_staging_directories(path.parent)
        with _own_staging_directory(staging_directory):
            staging_directory.mkdir()
            yield staging_directory / path.name
            if not overwrite:
                check_output_path(path, error_type)
            if path.is_dir():
                path.rmdir()
            (staging_directory / path.name).replace(path)
    except OSError as error:
        raise error_type(
            f"{path}: cannot be written ({error.strerror or error}). Free some space, or choose another directory."
        ) from error


@contextlib.contextmanager
def _own_staging_directory(directory: Path) -> Iterator[None]:
    """Lock `directory` and remove it on exit. Raises `TimeoutError` if a running process holds the lock."""
    lock_path = directory.with_suffix(".lock")
    lock = FileLock(lock_path, timeout=0)
    lock.acquire()
    try:
        yield
    finally:
        shutil.rmtree(directory, ignore_errors=True)
        lock.release()
        with contextlib.suppress(OSError):
            lock_path.unlink()


def _remove_abandoned_staging_directories(parent_directory: Path) -> None:
    for directory in parent_directory.glob(STAGING_PATTERN):
        with contextlib.suppress(OSError), _own_staging_directory(directory):
            logger.debug("Removing the abandoned staging directory %s", directory)
