"""Opens a slide's case, selects its model and screens it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from napari_polargc.errors import PolarError
from napari_polargc.geometry import Box
from napari_polargc.jobs.background_scan import BackgroundScan
from napari_polargc.model_registry import DEFAULT_MODEL, Model, load_installed_models, load_model
from napari_polargc.review.queue import ReviewQueue
from napari_polargc.review.session import Session
from napari_polargc.slides import Slide
from napari_polargc.storage.records import Run
from napari_polargc.storage.reviewers import save_default_reviewer
from napari_polargc.ui.reader import normalize_path, open_displayable_slide
from napari_polargc.ui.state import ViewerState

PROPOSAL_MODEL = "glandular"
"""The bundled model whose proposals a slow imported detector can refine."""


class CaseController:
    def __init__(self, state: ViewerState) -> None:
        self._state = state
        self._selected_model: Model | None = None

    def require_queue(self) -> ReviewQueue:
        """Return the review queue. A case that could not be opened before, such as a locked one, is tried again."""
        state = self._state
        if not state.slide:
            raise PolarError("No slide is open. Use File > Open or drop one here. If napari asks, choose PolarGC.")
        if not state.queue:
            self._open_session()
            self._reset_queue()
        assert state.queue
        return state.queue

    def require_session(self) -> Session:
        return self.require_queue().session

    def open_slide(self, path: Path) -> None:
        if not self._state.slide or self._state.slide.path != normalize_path(path):
            self.set_slide(open_displayable_slide(path))

    def set_slide(self, slide: Slide | None) -> None:
        """Replace the open slide. The view that removes the previous slide's layer closes that slide."""
        state = self._state
        if state.scan and not state.worklist:
            state.post_message("Screening stopped because its slide was closed. The results so far are kept.")
        state.case_closing.emit()
        self.close()
        state.slide, state.plane = slide, slide.default_plane if slide else 0
        try:
            if slide:
                self._open_session()
        finally:
            self._reset_queue()

    def list_models(self) -> list[Model]:
        """Return the installed models, the current one, and each slow detector as a refiner of the bundled model."""
        models = [*load_installed_models(), self._state.model]
        task_name = load_model(DEFAULT_MODEL).card.task
        models += [
            load_model(f"{PROPOSAL_MODEL}+{model.model_id}")
            for model in models
            if model.card.seconds_per_tile and model.card.task == task_name and not model.refiner_model
        ]
        return list({model.model_id: model for model in models}.values())

    def reload_models(self) -> None:
        self._state.models_changed.emit()

    def select_model(self, model_id: str | Path) -> None:
        """Display this model's results. A worklist follows only within its task, since its other slides may differ."""
        state, model = self._state, load_model(model_id)
        self.cancel_scan()
        state.case_closing.emit()
        state.model = self._selected_model = model
        if state.worklist and state.worklist.model.card.task == model.card.task:
            state.worklist.set_model(model)
        if state.session:
            state.session.use_model(model, state.settings.device)
        self._reset_queue()

    def set_device(self, device: str) -> None:
        """Use `device` from the next scan on."""
        state = self._state
        state.settings = state.settings.save_with(device=device)
        if state.worklist:
            state.worklist.pause()
            state.worklist.device = device

    def set_mpp(self, mpp: float) -> None:
        session = self.require_session()
        self.cancel_scan()
        self._state.case_closing.emit()
        try:
            session.set_mpp(mpp)
        finally:
            self._reset_queue()

    def set_reviewer(self, name: str) -> None:
        state = self._state
        if (name := name.strip()) and name != state.reviewer:
            state.reviewer = name
            if state.queue:
                state.queue.session.reviewer = name
                state.queue.refresh()
            save_default_reviewer(name)

    def start_scan(self, region: Box | None = None) -> None:
        """Screen the tiles that intersect `region`, by default all, in a background process."""
        state, session = self._state, self.require_session()
        self.cancel_scan()
        self._pause_worklist()
        with self.reload_if_replaced():
            session.use_model(state.model, state.settings.device)
        state.scan = BackgroundScan(session, region, state.settings.device)
        self.poll()

    def cancel_scan(self) -> None:
        state = self._state
        if state.scan:
            state.scan.cancel()
            state.scan = None
            if state.queue:
                state.queue.select_initial_cell(unreviewed_only=True)

    def poll(self) -> None:
        state = self._state
        scan, queue, has_updates = state.scan, state.queue, True
        if not (scan and queue):
            return
        try:
            has_updates = scan.poll()
        finally:
            if has_updates or scan.is_finished:
                queue.refresh()
                if scan.is_finished:
                    state.scan = None
                    queue.select_initial_cell(unreviewed_only=True)
                state.changed.emit()

    @contextmanager
    def reload_if_replaced(self) -> Iterator[None]:
        """Reset the views if the block replaces the session's cell table or classes, as a merge can."""
        state = self._state
        queue, before = state.queue, (state.session.cells, state.session.task) if state.session else None
        try:
            yield
        finally:
            if queue and queue is state.queue and before != (queue.session.cells, queue.session.task):
                state.case_closing.emit()
                self._reset_queue()

    def close(self) -> None:
        self.cancel_scan()
        if self._state.session:
            self._state.session.close()
            self._state.session = None

    def _open_session(self) -> None:
        state = self._state
        assert state.slide
        self._pause_worklist()
        state.session = session = Session(state.slide, reviewer=state.reviewer)
        in_worklist = state.worklist and state.slide.path in state.worklist.paths
        preferred = state.worklist.model if state.worklist and in_worklist else self._selected_model
        # Stored results stay, unless the user has selected another model of the same task and the case is still open.
        is_replaceable = preferred and preferred.card.task == session.task.name and not session.sign_outs
        if session.results and not is_replaceable:
            state.model = _find_model(session.results.run, session.task.name, preferred or state.model)
        else:
            state.model = preferred or load_model()
            session.use_model(state.model, state.settings.device)

    def _reset_queue(self) -> None:
        """Create the queue at the first unreviewed cell. α and the blind mode carry over."""
        state = self._state
        previous_queue, state.queue = state.queue, ReviewQueue(state.session) if state.session else None
        if state.queue:
            if previous_queue:
                state.queue.set_alpha(previous_queue.alpha)
                state.queue.set_blind(previous_queue.is_blind)
            state.queue.resume()
        state.case_opened.emit()

    def _pause_worklist(self) -> None:
        if self._state.worklist:
            self._state.worklist.pause()


def _find_model(run: Run, task_name: str, preferred: Model) -> Model:
    """Return the model that made `run`, or if that is no longer installed, another model of its task."""
    models = [model for model in (preferred, load_model(), *load_installed_models()) if model.card.task == task_name]
    matches = (model for model in models if run.model_hash in (model.hash, *model.legacy_hashes))
    return next(matches, next(iter(models), preferred))
