"""Screening one or many slides with the same settings, in this process or on a cluster."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from napari_polargc.detections import TileUpdate
from napari_polargc.errors import PolarError
from napari_polargc.geometry import Box
from napari_polargc.inference.backends import check_device
from napari_polargc.inference.cpu import get_core_count
from napari_polargc.inference.request import ScanRequest, scan_slide
from napari_polargc.inference.tile_grid import TileGrid
from napari_polargc.jobs.screening import Screening
from napari_polargc.model_registry import Model
from napari_polargc.review.session import Session
from napari_polargc.slides import Slide, open_slide

MAX_SMALL_IMAGE_TILE_COUNT = 4
"""An image of at most this many tiles leaves cores idle, so several such images are screened at once."""
QUEUED_IMAGES_PER_CORE = 3
"""Results are yielded in order, so a shorter queue leaves cores idle behind a dense image."""

SlideResults = Iterator[tuple[Path, Screening | PolarError]]


@dataclass
class _QueuedSlide:
    path: Path
    slide: Slide | PolarError
    updates: Future[list[TileUpdate]] | None = None
    """The running scan of a small image."""


@dataclass(frozen=True)
class Screener:
    """The arguments of `api.screen_all`, applied to each slide."""

    model: Model
    category: str | None
    alpha: float
    region: Box | None
    device: str
    mpp: float | None = None
    default_mpp: float | None = None

    def __post_init__(self) -> None:
        if not 0 <= self.alpha <= 1:
            raise PolarError(f"alpha must be from 0 to 1, got {self.alpha}.")
        self.model.card.resolve_category(self.category)
        check_device(self.device)

    def screen_slide(self, slide: Slide, progress: Callable[[float], object] | None = None) -> Screening:
        """Screen the unfinished tiles of `slide` on all cores, storing them as they finish."""
        with self._open_session(slide) as session:
            session.screen(self.region, device=self.device, progress=progress)
            return Screening.from_session(session, self.alpha, self.region, self.category)

    def screen_locally(self, paths: Sequence[Path], progress: Callable[[Path, float], object] | None) -> SlideResults:
        """Yield each of `paths` with its result or its error, in order. No case is open while the caller runs."""
        core_count, queue = get_core_count(), deque[_QueuedSlide]()
        try:
            with ThreadPoolExecutor(core_count) as pool:
                for path in paths:
                    queue.append(self._start_slide(path, pool))
                    while queue and (len(queue) > QUEUED_IMAGES_PER_CORE * core_count or not queue[-1].updates):
                        yield self._finish_slide(queue.popleft(), progress)
                while queue:
                    yield self._finish_slide(queue.popleft(), progress)
        finally:
            for queued in queue:
                if isinstance(queued.slide, Slide):
                    queued.slide.close()

    def screen_on_cluster(self, paths: Sequence[Path], scheduler: str) -> SlideResults:
        """Yield each of `paths` with its result or its error, as the workers of the dask `scheduler` finish them."""
        from napari_polargc.jobs.cluster import scan_on_cluster

        requests = {}
        for path in paths:
            try:
                request = self._prepare_scan(path)
            except PolarError as error:
                yield path, error
                continue
            if request:
                requests[path] = request
            else:
                yield path, _catch_error(partial(self._store_updates, path, []))
        for path, result in scan_on_cluster(scheduler, requests) if requests else ():
            if isinstance(result, PolarError):
                yield path, result
            else:
                yield path, _catch_error(partial(self._store_updates, path, result))

    def _start_slide(self, path: Path, pool: ThreadPoolExecutor) -> _QueuedSlide:
        try:
            with ExitStack() as stack:
                queued = _QueuedSlide(path, slide := stack.enter_context(open_slide(path)))
                if self._is_small_image(slide) and (request := self._prepare_scan(slide)):
                    queued.updates = pool.submit(lambda: list(scan_slide(request, slide, self.model)))
                stack.pop_all()
                return queued
        except PolarError as error:
            return _QueuedSlide(path, error)

    def _is_small_image(self, slide: Slide) -> bool:
        """Estimate the tile count without opening the case, which may hold another µm/px. An error only costs time."""
        config = self.model.card.detector
        downsample = config.mpp / (self.mpp or slide.mpp or self.default_mpp or config.mpp)
        grid = TileGrid(slide.bounds, config, (downsample, downsample))
        return len(grid.get_tile_indices()) <= MAX_SMALL_IMAGE_TILE_COUNT

    def _finish_slide(
        self, queued: _QueuedSlide, progress: Callable[[Path, float], object] | None
    ) -> tuple[Path, Screening | PolarError]:
        if isinstance(queued.slide, PolarError):
            return queued.path, queued.slide
        report_progress = partial(progress or (lambda _path, _fraction: None), queued.path)
        try:
            with queued.slide as slide:
                if not queued.updates:
                    return queued.path, self.screen_slide(slide, report_progress)
                screening = self._store_updates(slide, queued.updates.result())
        except PolarError as error:
            return queued.path, error
        report_progress(1.0)
        return queued.path, screening

    @contextmanager
    def _open_session(self, slide: Slide | Path) -> Iterator[Session]:
        with Session(slide, mpp=self.mpp, default_mpp=self.default_mpp) as session:
            session.use_model(self.model, self.device)
            yield session

    def _prepare_scan(self, slide: Slide | Path) -> ScanRequest | None:
        with self._open_session(slide) as session:
            return session.prepare_scan(self.region, self.device)

    def _store_updates(self, slide: Slide | Path, updates: Sequence[TileUpdate]) -> Screening:
        with self._open_session(slide) as session:
            # A copy of the slide, or another process, may have finished the scan in the meantime.
            if session.prepare_scan(self.region, self.device):
                session.add_tile_updates(updates)
            return Screening.from_session(session, self.alpha, self.region, self.category)


def _catch_error(function: Callable[[], Screening]) -> Screening | PolarError:
    try:
        return function()
    except PolarError as error:
        return error
