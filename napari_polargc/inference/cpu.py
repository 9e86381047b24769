"""The number of cores that this process may use."""

from __future__ import annotations

import os

import psutil

MAX_CORE_COUNT = 16


def get_core_count() -> int:
    """Return the number of physical cores available to this process, at most `MAX_CORE_COUNT`."""
    allowed_count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else MAX_CORE_COUNT
    return min(allowed_count, psutil.cpu_count(logical=False) or 1, MAX_CORE_COUNT)
