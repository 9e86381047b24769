"""The summary of each slide path that this workspace has seen, so that a worklist opens no slide and no case."""

from __future__ import annotations

import hashlib
import json
import logging
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from napari_polargc.review.case_summary import CaseSummary
from napari_polargc.storage.case_file import get_case_path
from napari_polargc.workspace import get_workspace_directory, write_atomically

logger = logging.getLogger(__name__)

FileVersion = tuple[int, int] | None
"""A file's size in bytes and modification time in ns; `None` if it does not exist."""


@dataclass(frozen=True)
class CachedSummary:
    summary: CaseSummary
    fingerprint: str
    slide_version: FileVersion
    case_version: FileVersion

    @property
    def is_case_unchanged(self) -> bool:
        return self.case_version == get_file_version(get_case_path(self.fingerprint))


def get_file_version(path: Path) -> FileVersion:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


def cache_summary(summary: CaseSummary, case_path: Path) -> None:
    cached = CachedSummary(summary, case_path.stem, get_file_version(summary.slide_path), get_file_version(case_path))
    with write_atomically(_get_cache_path(summary.slide_path), overwrite=True) as staging_path:
        staging_path.write_text(json.dumps(asdict(cached), default=str), encoding="ascii")


def read_cached_summary(slide_path: Path) -> CachedSummary | None:
    """Return the entry of `slide_path`, unless another file has taken that path since."""
    try:
        cached = _get_adapter().validate_python(json.loads(_get_cache_path(slide_path).read_bytes()))
    except (OSError, ValueError):
        logger.debug("No cached summary of %s", slide_path)
        return None
    return cached if get_file_version(slide_path) in (cached.slide_version, None) else None


@cache
def _get_adapter() -> TypeAdapter[CachedSummary]:
    return TypeAdapter(CachedSummary)


def _get_cache_path(slide_path: Path) -> Path:
    digest = hashlib.sha256(bytes(slide_path.resolve())).hexdigest()
    return get_workspace_directory() / "cache" / "summaries" / digest[:2] / f"{digest}.json"
