"""Everything on the napari canvas: the layers, and the toolbar, navigator and legend that lie over them."""

from __future__ import annotations

from functools import partial
from typing import Any

from qtpy.QtCore import QEvent, QObject, Qt
from qtpy.QtWidgets import QGridLayout, QLabel, QMainWindow, QOpenGLWidget, QPushButton, QWidget
from superqt.utils import qdebounced

from napari_polargc.ui.canvas.camera import SlideCamera
from napari_polargc.ui.canvas.drag_tool import DragToolOverlay
from napari_polargc.ui.canvas.layer_group import remove_stale_layers
from napari_polargc.ui.canvas.map_layer import MapLayer
from napari_polargc.ui.canvas.navigator import Navigator
from napari_polargc.ui.canvas.result_layers import ResultLayers
from napari_polargc.ui.canvas.slide_layer import SlideLayer
from napari_polargc.ui.controller import ViewerController
from napari_polargc.ui.gallery.thumbnail_loader import ThumbnailLoader
from napari_polargc.ui.widgets import create_button, create_row, create_toggle_button, wrap_layout

MAGNIFICATION_PRESETS = (4, 10, 20, 40)
SETTLE_DELAY_MS = 120
NAVIGATOR_FRACTION = 0.32
"""The navigator's long side, relative to the canvas's short side."""


class CanvasView(QObject):
    def __init__(self, viewer: Any, controller: ViewerController, loader: ThumbnailLoader, parent: QWidget) -> None:
        super().__init__(parent)
        self._viewer, self._controller, self._state = viewer, controller, controller.state
        self._container = QWidget(parent)
        """The hidden parent of the widgets until `attach`."""
        self._container.hide()
        remove_stale_layers(viewer)
        self.slide_layer = SlideLayer(viewer, controller, self)
        self._result_layers = ResultLayers(viewer, self._state)
        self.legend, self.navigator = MapLayer(viewer, self._state), Navigator(viewer, self._state, loader)
        self.drag_overlay = DragToolOverlay(viewer, controller)
        self.magnification_label = QLabel()
        self.magnification_label.setFixedWidth(44)
        self.magnification_label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.preset_buttons: dict[int, QPushButton] = {
            preset: create_button(f"{preset}×", partial(self._set_magnification, preset), "V steps through these")
            for preset in MAGNIFICATION_PRESETS
        }
        bind = controller.bind
        self.ruler_button = create_toggle_button("Ruler", bind(controller.drawing.start_ruler), "Measure in µm (M)")
        self.map_button = create_toggle_button("", bind(controller.maps.toggle_map))
        self.hide_button = create_toggle_button("Hide", bind(controller.display.toggle_overlays), "All overlays (H)")
        fit_button = create_button("Fit", self.slide_layer.fit_to_view, "Show the whole slide")
        buttons = (fit_button, *self.preset_buttons.values(), self.ruler_button, self.map_button, self.hide_button)
        self._toolbar = wrap_layout(create_row(self.magnification_label, *buttons))
        self._toolbar.layout().setContentsMargins(2, 2, 2, 2)
        self._toolbar.layout().setSpacing(2)
        self._toolbar.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.widgets = (self.drag_overlay, self._toolbar, self.navigator, self.legend)
        for widget in self.widgets:
            widget.setParent(self._container)
        self._settle = qdebounced(self._on_view_settled, SETTLE_DELAY_MS, parent=self)
        viewer.scene.camera.events.connect(self._on_camera_changed)
        self._state.changed.connect(self._render)

    @property
    def camera(self) -> SlideCamera | None:
        return SlideCamera(self._viewer, self._state.slide) if self._state.slide else None

    def attach(self, window: QMainWindow) -> None:
        """Add the widgets to the canvas of `window`, which is unknown until napari has docked the plugin."""
        canvas = window.centralWidget().findChild(QOpenGLWidget)
        if not canvas or self._toolbar.parentWidget() is canvas:
            return
        layout, flags = QGridLayout(canvas) if canvas.layout() is None else canvas.layout(), Qt.AlignmentFlag
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSizeConstraint(QGridLayout.SizeConstraint.SetNoConstraint)
        layout.setRowStretch(1, 1)
        layout.addWidget(self.drag_overlay, 0, 0, 2, 1)
        layout.addWidget(self._toolbar, 0, 0, flags.AlignTop | flags.AlignLeft)
        layout.addWidget(self.navigator, 1, 0, flags.AlignBottom | flags.AlignLeft)
        layout.addWidget(self.legend, 1, 0, flags.AlignTop | flags.AlignLeft)
        canvas.installEventFilter(self)
        self._resize_navigator(canvas)
        self._controller.render()

    def close(self) -> None:
        """Disconnect from napari. Qt may already have deleted any of the widgets."""
        self._viewer.scene.camera.events.disconnect(self._on_camera_changed)
        self.slide_layer.close()

    def step_magnification(self) -> None:
        """Go to the next higher preset, and from the highest to the lowest."""
        if camera := self.camera:
            higher = (preset for preset in MAGNIFICATION_PRESETS if preset > round(camera.magnification, 1))
            self._set_magnification(next(higher, MAGNIFICATION_PRESETS[0]))

    def eventFilter(self, canvas: QWidget, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._resize_navigator(canvas)
        return False

    def _resize_navigator(self, canvas: QWidget) -> None:
        self.navigator.set_long_side(round(NAVIGATOR_FRACTION * min(canvas.width(), canvas.height())))

    def _set_magnification(self, magnification: int) -> None:
        if self._state.slide and self._state.slide.mpp_xy:
            SlideCamera(self._viewer, self._state.slide).set_magnification(magnification)

    def _render(self) -> None:
        state = self._state
        self._toolbar.setVisible(bool(state.slide))
        for button in self.preset_buttons.values():
            button.setEnabled(bool(state.slide and state.slide.mpp_xy))
        self.ruler_button.setChecked(bool(state.drag_tool and state.drag_tool.is_ruler))
        self.hide_button.setChecked(state.are_overlays_hidden)
        self.map_button.setChecked(state.is_map_enabled)
        self.map_button.setText(map_name := self._controller.maps.get_map_name() or "")
        self.map_button.setVisible(bool(map_name))
        self._on_camera_changed()

    def _on_camera_changed(self, _event: object = None) -> None:
        camera, slide = self.camera, self._state.slide
        magnification = camera.magnification if camera and slide and slide.mpp_xy else None
        self.magnification_label.setText(f"{magnification:.{int(magnification < 10)}f}×" if magnification else "")
        self.navigator.update()
        self.drag_overlay.update()
        self._settle()

    def _on_view_settled(self) -> None:
        if camera := self.camera:
            self._controller.set_view(camera.visible_box, camera.magnification)
            self._result_layers.redraw()
            self.navigator.update()
