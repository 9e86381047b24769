"""Running a scan in the calling process."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from napari_polargc.detections import TileUpdate

COMMIT_INTERVAL = 0.02
"""The fraction of a scan between two commits."""


def commit_in_batches(
    updates: Iterable[TileUpdate],
    commit: Callable[[Sequence[TileUpdate]], object],
    progress: Callable[[float], object] | None = None,
) -> None:
    """Pass `updates` to `commit` in batches, including those that arrived before an error or an interrupt."""
    pending: list[TileUpdate] = []
    try:
        for update in updates:
            pending.append(update)
            if update.progress - pending[0].progress >= COMMIT_INTERVAL:
                batch, pending = pending, []
                commit(batch)
            if progress:
                progress(update.progress)
    finally:
        commit(pending)
