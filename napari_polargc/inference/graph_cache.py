"""Compiled graphs on disk: importing one takes a third of the time of compiling it. No slide data is cached."""

from __future__ import annotations

import hashlib
import logging
import os
from pathlib import Path

import platformdirs

from napari_polargc.errors import PolarError
from napari_polargc.workspace import write_atomically

logger = logging.getLogger(__name__)

MAX_CACHE_BYTES = 256 * 2**20
ENTRY_SUFFIX = ".blob"
DIGEST_BYTES = hashlib.sha256().digest_size


def get_cache_directory() -> Path:
    """Return the subdirectory `graphs` of `POLARGC_CACHE`, or of the platform's cache directory."""
    return Path(os.environ.get("POLARGC_CACHE") or platformdirs.user_cache_dir("polargc", appauthor=False)) / "graphs"


def read_entry(key: str) -> memoryview | None:
    """Return the data that is stored under `key`, or `None` if it is absent or corrupt."""
    try:
        stored = memoryview(_get_entry_path(key).read_bytes())
    except OSError:
        return None
    data, digest = stored[:-DIGEST_BYTES], stored[-DIGEST_BYTES:]
    return data if hashlib.sha256(data).digest() == digest else None


def write_entry(key: str, data: bytes) -> None:
    """Store `data` under `key`, and remove the oldest entries beyond `MAX_CACHE_BYTES`. A failure is only logged."""
    if len(data) > MAX_CACHE_BYTES:
        return
    try:
        with write_atomically(_get_entry_path(key), overwrite=True) as staging_path:
            staging_path.write_bytes(data + hashlib.sha256(data).digest())
        _remove_oldest_entries()
    except (PolarError, OSError) as error:
        logger.debug("The compiled graph is not cached: %s", error)


def _get_entry_path(key: str) -> Path:
    return get_cache_directory() / f"{key}{ENTRY_SUFFIX}"


def _remove_oldest_entries() -> None:
    total_bytes = 0
    for path in sorted(get_cache_directory().glob(f"*{ENTRY_SUFFIX}"), key=lambda path: -path.stat().st_mtime):
        total_bytes += path.stat().st_size
        if total_bytes > MAX_CACHE_BYTES:
            path.unlink()
