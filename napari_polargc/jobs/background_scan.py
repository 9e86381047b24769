"""A scan in a child process, whose updates one session stores."""

from __future__ import annotations

import time

from napari_polargc.errors import PolarError
from napari_polargc.geometry import Box
from napari_polargc.jobs.process import SCAN_FUNCTION, BackgroundJob
from napari_polargc.review.session import Session


class BackgroundScan:
    """Screens `region` of the session's slide, in level-0 pixels, or all of it. `progress` is from 0 to 1."""

    def __init__(self, session: Session, region: Box | None = None, device: str = "auto") -> None:
        self.session, self.progress = session, 0.0
        request = session.prepare_scan(region, device)
        self.job = BackgroundJob(SCAN_FUNCTION, request) if request else None
        self._first_update_time: float | None = None
        self._first_progress = 0.0

    @property
    def is_finished(self) -> bool:
        return not self.job or self.job.is_finished

    @property
    def remaining_seconds(self) -> float | None:
        """Extrapolated from the first update on, so that start-up is excluded."""
        if self._first_update_time is None or self.progress <= self._first_progress:
            return None
        elapsed_seconds = time.monotonic() - self._first_update_time
        return elapsed_seconds / (self.progress - self._first_progress) * (1 - self.progress)

    def poll(self) -> bool:
        """Store the updates that have arrived, and return whether there were any. A raised error ends the scan."""
        if not self.job or self.job.is_finished:
            return False
        if updates := self.job.poll():
            try:
                self.session.add_tile_updates(updates)
            except PolarError:
                self.job.cancel()
                raise
            self.progress = updates[-1].progress
            if self._first_update_time is None:
                self._first_update_time, self._first_progress = time.monotonic(), self.progress
        if self.job.error:
            raise self.job.error
        return bool(updates)

    def cancel(self) -> None:
        """Stop the scan. The stored updates are kept."""
        if self.job:
            self.job.cancel()
