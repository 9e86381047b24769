"""The entry point of every command: it reports errors, moves the camera and signals the views."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from napari_polargc.errors import PolarError
from napari_polargc.geometry import Box
from napari_polargc.ui.controllers.case import CaseController
from napari_polargc.ui.controllers.display import DisplayController
from napari_polargc.ui.controllers.drawing import DrawingController
from napari_polargc.ui.controllers.files import FileController
from napari_polargc.ui.controllers.maps import MapController
from napari_polargc.ui.controllers.review import ReviewController
from napari_polargc.ui.controllers.sign_out import SignOutController
from napari_polargc.ui.controllers.worklist import WorklistController
from napari_polargc.ui.state import ViewerState

logger = logging.getLogger(__name__)


class ViewerController:
    def __init__(self) -> None:
        self.state = state = ViewerState()
        self.case = CaseController(state)
        self.display, self.review = DisplayController(state), ReviewController(state, self.case)
        self.drawing, self.maps = DrawingController(state, self.case), MapController(state, self.case)
        self.files, self.worklist = FileController(state, self.case), WorklistController(state, self.case)
        self.sign_out = SignOutController(state, self.case, self.worklist)

    @contextmanager
    def report_errors(self) -> Iterator[None]:
        """Display a `PolarError` as the dock's message."""
        try:
            yield
        except PolarError as error:
            logger.debug("Command failed", exc_info=True)
            self.state.post_message(str(error))

    def run_command(self, command: Callable[[], object]) -> None:
        """Clear the message, run `command`, center the camera on the current cell if that changed, and render."""
        state = self.state
        state.post_message("")
        state.command_starting.emit()
        previous_queue, previous_cell = state.queue, state.current_cell
        with self.report_errors(), self.case.reload_if_replaced():
            command()
        cell = state.current_cell
        # A case that has just opened is displayed whole.
        if cell and state.queue is previous_queue and not (previous_cell and previous_cell.id == cell.id):
            state.camera_requested.emit(cell.box)
        self.render()

    def render(self) -> None:
        self.state.changed.emit()

    def bind(self, command: Callable[[], object]) -> Callable[..., None]:
        """Return a slot that ignores its arguments and passes `command` to `run_command`."""
        return lambda *_: self.run_command(command)

    def set_view(self, view: Box, magnification: float) -> None:
        """Record the region, in slide pixels, at which the camera has come to rest."""
        self.display.record_view(view, magnification)
        with self.report_errors():
            self.maps.set_view(view)

    def poll(self) -> None:
        """Collect the results of the background processes."""
        for controller in (self.case, self.worklist, self.maps):
            with self.report_errors():
                controller.poll()
        self.state.timer_ticked.emit()

    def close(self) -> None:
        """Stop the background processes and release the case, without signaling the views."""
        self.state.disconnect_views()
        self.maps.reset()
        self.worklist.close()
        self.case.close()
