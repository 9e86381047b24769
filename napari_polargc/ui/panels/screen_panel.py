"""The top row of the dock: the model, the Screen buttons and the progress."""

from __future__ import annotations

from qtpy.QtWidgets import QInputDialog, QMessageBox, QProgressBar, QWidget

from napari_polargc.errors import MissingScaleError
from napari_polargc.geometry import Box
from napari_polargc.inference.tile_grid import estimate_scan_seconds
from napari_polargc.review.formatting import format_coverage
from napari_polargc.slides import Slide
from napari_polargc.slides.scale import MAX_MPP, MIN_MPP
from napari_polargc.ui.canvas.canvas_view import CanvasView
from napari_polargc.ui.controller import ViewerController
from napari_polargc.ui.widgets import (
    PRIMARY_BUTTON_STYLE,
    SMALL_TEXT_STYLE,
    create_button,
    create_combo_box,
    create_label,
    create_row,
    format_tooltip,
    set_choices,
)

CONFIRMATION_THRESHOLD_S = 120
PROGRESS_STEP_COUNT = 1000
ROW_HEIGHT_PX = 28


class ScreenPanel(QWidget):
    def __init__(self, controller: ViewerController, canvas_view: CanvasView) -> None:
        super().__init__()
        self._controller, self._state, self._canvas_view = controller, controller.state, canvas_view
        bind = controller.bind
        self.model_combo = create_combo_box(
            bind(lambda: controller.case.select_model(self.model_combo.currentData())), "Model"
        )
        self.model_combo.setMinimumContentsLength(9)
        self.screen_slide_button = create_button("Screen slide", bind(self.screen_slide), "F5")
        self.screen_slide_button.setStyleSheet(PRIMARY_BUTTON_STYLE)
        self.screen_view_button = create_button("Screen view", bind(self._screen_view))
        self.cancel_button = create_button("Cancel", bind(controller.case.cancel_scan))
        self.progress_bar, self.status_label = QProgressBar(), create_label(style=SMALL_TEXT_STYLE)
        self.progress_bar.setMaximum(PROGRESS_STEP_COUNT)
        self.progress_bar.setFixedWidth(110)
        buttons = (self.screen_slide_button, self.screen_view_button, self.cancel_button)
        layout = create_row(self.model_combo, *buttons, self.progress_bar, self.status_label)
        layout.setStretchFactor(self.status_label, 1)
        self.setLayout(layout)
        self.setFixedHeight(ROW_HEIGHT_PX)
        self._state.changed.connect(self._render)
        self._state.timer_ticked.connect(self._render)
        self._state.models_changed.connect(self._list_models)

    def ask_for_mpp(self) -> bool:
        """Ask for the slide's µm/px, and return whether it was given."""
        slide = self._controller.case.require_session().slide
        question = "How many µm is one pixel of this slide?\nAbout 0.25 at 40×, 0.5 at 20×. The answer is remembered."
        # There is no default value, because a guess would be confirmed unread.
        answer, is_accepted = QInputDialog.getText(self, "Scale of the slide", question, text=f"{slide.mpp or ''}")
        if is_accepted:
            try:
                mpp = float(answer.replace(",", "."))
            except ValueError:
                raise MissingScaleError(f"“{answer}” is not a number. Enter {MIN_MPP} to {MAX_MPP} µm/px.") from None
            self._controller.case.set_mpp(mpp)
        return bool(is_accepted)

    def screen_slide(self) -> None:
        self._start_scan(None)

    def _screen_view(self) -> None:
        camera = self._canvas_view.camera
        self._start_scan(camera.visible_box if camera else None)

    def _start_scan(self, region: Box | None) -> None:
        slide = self._controller.case.require_session().slide
        slide.require_brightfield()
        if (slide.mpp_xy or self.ask_for_mpp()) and self._confirm_duration(slide, region):
            self._controller.case.start_scan(region)

    def _confirm_duration(self, slide: Slide, region: Box | None) -> bool:
        seconds = estimate_scan_seconds(slide, self._state.model.card, region)
        if seconds < CONFIRMATION_THRESHOLD_S:
            return True
        question = f"This model may need {_format_duration(seconds)} here. You can cancel and resume later. Start?"
        return bool(QMessageBox.question(self, "A long run", question) == QMessageBox.StandardButton.Yes)

    def _list_models(self) -> None:
        choices = [(model.card.name, model.model_id) for model in self._controller.case.list_models()]
        set_choices(self.model_combo, choices, self._state.model.model_id)

    def _render(self) -> None:
        state, scan = self._state, self._state.scan
        if self.model_combo.currentData() != state.model.model_id:
            self._list_models()
        for widget in (self.progress_bar, self.cancel_button):
            widget.setVisible(bool(scan))
        for widget in (self.screen_slide_button, self.screen_view_button):
            widget.setVisible(not scan)
        if scan:
            self.progress_bar.setValue(round(PROGRESS_STEP_COUNT * scan.progress))
            seconds = scan.remaining_seconds
            status = "Screening…" if seconds is None else f"Screening, about {_format_duration(seconds)} left."
        else:
            status = format_coverage(state.session) if state.session else "No slide is open."
        status = f"{state.slide.path.name}: {status}" if state.slide else status
        self.status_label.setText(status)
        self.status_label.setToolTip(format_tooltip(status))


def _format_duration(seconds: float) -> str:
    if seconds > 6000:
        return f"{seconds / 3600:.1f} hours"
    return f"{max(1, round(seconds))} s" if seconds < 100 else f"{round(seconds / 60)} min"
