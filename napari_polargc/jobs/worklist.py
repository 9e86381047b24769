"""A directory of slides that are screened one after another while the reviewer works on any of them."""

from __future__ import annotations

from contextlib import ExitStack
from pathlib import Path

from napari_polargc.errors import PolarError
from napari_polargc.jobs.background_scan import BackgroundScan
from napari_polargc.model_registry import Model
from napari_polargc.review.session import Session
from napari_polargc.slides import find_slides, open_slide


class Worklist:
    """Skips the cases that are signed out, and those whose last run is of another task than `model`'s."""

    def __init__(self, directory: Path, model: Model, device: str = "auto") -> None:
        self.model, self.device = model, device
        self.paths = find_slides(directory.resolve())
        self.errors: dict[Path, str] = {}
        """Why a slide could not be opened or screened."""
        self.unreadable_paths: set[Path] = set()
        self.scan: BackgroundScan | None = None
        self.scan_path: Path | None = None
        self._visited_paths: set[Path] = set()
        self._exit_stack = ExitStack()

    def poll(self, open_path: Path | None) -> Path | None:
        """Advance the running scan, or start that of the next slide after `open_path`, which is never screened here.

        Returns the slide that this call finished, skipped or failed on, if any. Its case is closed.
        """
        if not (path := self.scan_path or self._find_next_path(open_path)):
            return None
        try:
            self.scan, self.scan_path = self.scan or self._start_scan(path), path
            if self.scan:
                self.scan.poll()
                if not self.scan.is_finished:
                    return None
        except PolarError as error:
            self.errors[path] = str(error).removeprefix(f"{path}: ")
        self.pause()
        self._visited_paths.add(path)
        return path

    def set_model(self, model: Model) -> None:
        """Start again with `model`."""
        self.pause()
        self.model, self.errors, self.unreadable_paths, self._visited_paths = model, {}, set(), set()

    def pause(self) -> None:
        """Stop the running scan and close its case. A later `poll` resumes it."""
        if self.scan:
            self.scan.cancel()
        self.scan = self.scan_path = None
        self._exit_stack.close()

    def _find_next_path(self, open_path: Path | None) -> Path | None:
        start = self.paths.index(open_path) if open_path in self.paths else 0
        excluded_paths = self._visited_paths | {open_path}
        return next((path for path in self.paths[start:] + self.paths[:start] if path not in excluded_paths), None)

    def _start_scan(self, path: Path) -> BackgroundScan | None:
        try:
            slide = self._exit_stack.enter_context(open_slide(path))
        except PolarError:
            self.unreadable_paths.add(path)
            raise
        session = self._exit_stack.enter_context(Session(slide))
        if session.sign_outs or (session.results and session.results.run.card.task != self.model.card.task):
            return None
        session.use_model(self.model, self.device)
        return BackgroundScan(session, device=self.device)
