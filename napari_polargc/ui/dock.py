"""The dock widget: it creates the controller and the views, and binds the keys."""

from __future__ import annotations

import contextlib
import inspect
from collections.abc import Callable
from functools import partial
from typing import Any

import napari
from qtpy.QtCore import QSize, Qt, QTimer
from qtpy.QtWidgets import QTabWidget, QWidget
from superqt.utils import qdebounced, signals_blocked

from napari_polargc.ui.canvas.canvas_view import CanvasView
from napari_polargc.ui.controller import ViewerController
from napari_polargc.ui.gallery.comparison import ComparisonStrip
from napari_polargc.ui.gallery.overview import Overview
from napari_polargc.ui.gallery.thumbnail_loader import ThumbnailLoader
from napari_polargc.ui.keymap import create_key_bindings, format_verdict_keys
from napari_polargc.ui.panels.files_panel import FilesPanel
from napari_polargc.ui.panels.keys_panel import KeysPanel
from napari_polargc.ui.panels.message_bar import MessageBar
from napari_polargc.ui.panels.model_panel import ModelPanel
from napari_polargc.ui.panels.review_panel import ReviewPanel
from napari_polargc.ui.panels.screen_panel import ScreenPanel
from napari_polargc.ui.panels.settings_panel import SettingsPanel
from napari_polargc.ui.panels.sign_out_panel import SignOutPanel
from napari_polargc.ui.panels.worklist_panel import WorklistPanel
from napari_polargc.ui.retrain_panel import RetrainPanel
from napari_polargc.ui.shortcuts import Shortcuts
from napari_polargc.ui.state import Tab
from napari_polargc.ui.widgets import create_column, create_scroll_area, find_main_window

POLL_INTERVAL_MS = 250
PREFERRED_SIZE_PX = (760, 700)


class Dock(QWidget):
    def __init__(self, napari_viewer: napari.Viewer) -> None:
        super().__init__()
        # napari passes a proxy, which inspects the stack at every attribute access.
        self._viewer: Any = inspect.unwrap(napari_viewer)
        self.controller = controller = ViewerController()
        self._state, self._loader = controller.state, ThumbnailLoader(self)
        self.canvas_view = CanvasView(self._viewer, controller, self._loader, self)
        self.overview = Overview(controller, self._loader, self)
        self.comparison_strip = ComparisonStrip(controller, self._loader, self)
        self.screen_panel, self.message_bar = ScreenPanel(controller, self.canvas_view), MessageBar(self._state)
        self.review_panel = ReviewPanel(controller, self._loader, self.canvas_view)
        self.files_panel, self.worklist_panel = FilesPanel(controller), WorklistPanel(controller)
        self.sign_out_panel = SignOutPanel(controller, self._loader, partial(self.files_panel.export, "pdf"))
        self.settings_panel = SettingsPanel(controller, self.screen_panel.ask_for_mpp)
        self.retrain_panel = RetrainPanel(controller)
        self._key_bindings, self._shortcuts = create_key_bindings(self), Shortcuts(self)
        self.panels: dict[Tab, QWidget] = {
            Tab.REVIEW: self.review_panel,
            Tab.SIGN_OUT: self.sign_out_panel,
            Tab.WORKLIST: self.worklist_panel,
            Tab.FILES: self.files_panel,
            Tab.SETTINGS: self.settings_panel,
            Tab.MODEL: ModelPanel(self._state),
            Tab.RETRAIN: self.retrain_panel,
            Tab.KEYS: KeysPanel(self._state, self._key_bindings),
        }
        self.tabs = QTabWidget()
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for tab, panel in self.panels.items():
            self.tabs.addTab(panel if tab in (Tab.REVIEW, Tab.WORKLIST) else create_scroll_area(panel), tab.value)
        self.setLayout(create_column(self.screen_panel, self.tabs, self.message_bar))
        self.layout().setContentsMargins(0, 0, 4, 0)
        self._rendered_tab = Tab.REVIEW
        self._timer = QTimer(self, interval=POLL_INTERVAL_MS, timeout=controller.poll)
        self._connect_signals()
        controller.run_command(lambda: controller.case.set_slide(self.canvas_view.slide_layer.find_topmost_slide()))
        self._timer.start()

    def sizeHint(self) -> QSize:
        return QSize(*PREFERRED_SIZE_PX)

    def showEvent(self, _event: Any) -> None:
        if window := find_main_window(self):
            for view in (self.canvas_view, self.overview, self.comparison_strip):
                view.attach(window)
        self._render()

    def hideEvent(self, _event: Any) -> None:
        self.review_panel.cell_panel.save_note()
        self._shortcuts.set_bindings({})

    def _connect_signals(self) -> None:
        controller, tabs = self.controller, list(self.panels)
        self.tabs.currentChanged.connect(
            controller.bind(lambda: controller.display.show_tab(tabs[self.tabs.currentIndex()]))
        )
        self._state.case_closing.connect(self._loader.clear)
        self._state.changed.connect(self._render)
        # napari emits no event for a change that is made while it emits one, so the hint is replaced afterwards.
        restore_help = qdebounced(self._render_status_help, 0, parent=self)
        self._viewer.events.help.connect(on_help_changed := lambda _event: restore_help())
        window_widgets = [self.overview, self.comparison_strip.dock_widget, *self.canvas_view.widgets]
        clean_up: list[Callable[[], object]] = [
            controller.close,
            self.retrain_panel.cancel_job,
            self.canvas_view.close,
            partial(self._viewer.events.help.disconnect, on_help_changed),
        ]
        self.destroyed.connect(partial(_release, clean_up, window_widgets))

    def _render(self) -> None:
        if (tab := self._state.tab) is not self._rendered_tab:
            self._rendered_tab = tab
            with signals_blocked(self.tabs):
                self.tabs.setCurrentIndex(list(self.panels).index(tab))
            if tab is Tab.WORKLIST:
                with self.controller.report_errors():
                    self.controller.worklist.refresh()
            getattr(self.panels[tab], "focus_first_field", self.panels[tab].setFocus)()
        self._shortcuts.set_bindings(self._get_key_slots() if self.isVisible() else {})
        self._render_status_help()

    def _get_key_slots(self) -> dict[str, Callable[[], object]]:
        """Return the keys that apply now. napari keeps its own while no case is open."""
        state, queue, controller = self._state, self._state.queue, self.controller
        is_reviewing = state.tab is Tab.REVIEW or state.is_overview_shown
        commands: dict[str, Callable[[], object]] = {}
        for option in queue.session.task.get_all_verdict_options(queue.category) if queue else ():
            if option.key and is_reviewing:
                commands[option.key] = partial(controller.review.judge, option)
            elif option.key.isdigit():  # On another tab it only returns to the review, so nothing is judged unseen.
                commands[option.key] = partial(controller.display.show_tab, Tab.REVIEW)
        for binding in (binding for section in self._key_bindings.values() for binding in section):
            if binding.is_global or (queue and is_reviewing):
                commands.update(zip(binding.keys, binding.commands, strict=True))
        return {key: controller.bind(command) for key, command in commands.items()}

    def _render_status_help(self) -> None:
        """Replace napari's hints, which offer digits for layer modes that the verdict keys override."""
        if self._state.queue and self.isVisible():
            self._viewer.help = f"{format_verdict_keys(self._state)} · F1 all keys"


def _release(clean_up: list[Callable[[], object]], window_widgets: list[QWidget], *_: object) -> None:
    """Release the case, stop the processes and remove what the dock added to napari's window."""
    for function in clean_up:
        function()
    for widget in window_widgets:
        with contextlib.suppress(RuntimeError):  # Qt has deleted it already if the whole window is closing.
            widget.deleteLater()
