"""Starts napari as a review station."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import napari
from qtpy.QtCore import Qt
from qtpy.QtWidgets import QApplication, QDockWidget

from napari_polargc.slides import is_slide
from napari_polargc.ui.controller import ViewerController
from napari_polargc.ui.state import Tab

MIN_CANVAS_WIDTH_PX = 532
MIN_CANVAS_FRACTION = 0.3
MAX_DOCK_ASPECT_RATIO = 1.25
"""In a wider dock the gallery is limited by the height, so the rest goes to the canvas."""


def open_window(path: Path | None = None, model_name: str | None = None) -> tuple[Any, Any]:
    """Return the napari viewer and the dock, with napari's own panels hidden.

    `path` is a slide or a directory of slides; without it, the last worklist is restored. With `model_name`, that
    model screens the slide at once.
    """
    viewer = napari.Viewer(title="PolarGC")
    dock = add_dock(viewer, maximize=True)
    dock.controller.run_command(lambda: _open_path(dock.controller, path, model_name))
    return viewer, dock


def add_dock(viewer: Any, *, maximize: bool = False) -> Any:
    """Add the dock to `viewer` in place of napari's panels, which the Window menu brings back."""
    dock_widget, dock = viewer.window.add_plugin_dock_widget("napari-polargc", "Screen and review")
    window = dock.window()
    for other in window.findChildren(QDockWidget):
        other.setVisible(other is dock_widget)
    if maximize:
        window.setGeometry(window.screen().availableGeometry())
        window.showMaximized()
    QApplication.processEvents()
    canvas_width = max(MIN_CANVAS_WIDTH_PX, MIN_CANVAS_FRACTION * window.width())
    dock_width = min(window.width() - canvas_width, MAX_DOCK_ASPECT_RATIO * window.height())
    window.resizeDocks([dock_widget], [round(dock_width)], Qt.Orientation.Horizontal)
    QApplication.processEvents()  # The first view is fitted to the canvas, which needs its final size.
    return dock


def run_viewer(path: Path | None = None, model_name: str | None = None) -> None:
    """Call `open_window` and run Qt's event loop."""
    _window = open_window(path, model_name)
    napari.run()


def _open_path(controller: ViewerController, path: Path | None, model_name: str | None) -> None:
    if model_name:
        controller.case.select_model(model_name)
    if path and path.is_dir() and not is_slide(path):
        controller.worklist.open_directory(path)
    elif path:
        controller.case.open_slide(path)
    elif controller.state.settings.worklist_directory:
        controller.display.show_tab(Tab.WORKLIST)
    if model_name and controller.state.session:
        controller.case.start_scan()
