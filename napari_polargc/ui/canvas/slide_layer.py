"""Keeps napari's layer list and the open slide in step: exactly one slide layer exists."""

from __future__ import annotations

from typing import Any

from qtpy.QtCore import QObject, QTimer

from napari_polargc.geometry import Box
from napari_polargc.slides import Slide, pyramid
from napari_polargc.ui.canvas.camera import SlicePrefetcher, SlideCamera
from napari_polargc.ui.controller import ViewerController
from napari_polargc.ui.reader import create_layer_data, get_layer_scale, get_layer_slide

PLANE_AXIS = -3


class SlideLayer(QObject):
    def __init__(self, viewer: Any, controller: ViewerController, parent: QObject) -> None:
        super().__init__(parent)
        self._viewer, self._controller, self._state = viewer, controller, controller.state
        self.layer: Any = None
        self._slice_prefetcher = SlicePrefetcher(viewer)
        self._connections = [
            (viewer.layers.events.inserted, self._on_layers_changed),
            (viewer.layers.events.removed, self._on_layers_changed),
            (viewer.dims.events.current_step, self._on_step_changed),
        ]
        for event, slot in self._connections:
            event.connect(slot)
        self._state.case_opened.connect(self._render_slide)
        self._state.changed.connect(self._render_plane)
        self._state.camera_requested.connect(self._show_cell)
        self._state.timer_ticked.connect(self._unlock_oversized_level)

    def close(self) -> None:
        self._slice_prefetcher.close()
        for event, slot in self._connections:
            event.disconnect(slot)

    def fit_to_view(self) -> None:
        if self.layer is not None:
            self._viewer.fit_to_view(layers=[self.layer])

    def find_topmost_slide(self) -> Slide | None:
        slides = [slide for layer in self._viewer.layers if (slide := get_layer_slide(layer))]
        return slides[-1] if slides else None

    def _open_topmost_slide(self) -> None:
        """Follow a change that the user made in napari, such as File > Open or deleting the layer."""
        if (slide := self.find_topmost_slide()) is not self._state.slide:
            self._controller.run_command(lambda: self._controller.case.set_slide(slide))

    def _on_layers_changed(self, event: Any) -> None:
        if get_layer_slide(event.value):
            QTimer.singleShot(0, self._open_topmost_slide)  # napari is still modifying the layer list.

    def _render_slide(self) -> None:
        slide, viewer = self._state.slide, self._viewer
        previous_view = None if self.layer is None else (get_layer_slide(self.layer), tuple(self.layer.scale))
        self.layer = None
        for layer in list(viewer.layers):
            if (layer_slide := get_layer_slide(layer)) and layer_slide is slide:
                self.layer = layer
            elif layer_slide:
                viewer.layers.remove(layer)
                layer_slide.close()
        if not slide:
            return
        if self.layer is None:
            levels, options, _ = create_layer_data(slide)
            self.layer = viewer.add_image(levels, **options)
        for name, value in get_layer_scale(slide, self.layer.ndim).items():
            setattr(self.layer, name, value)
        viewer.canvas.overlays.scale_bar.visible = True
        if previous_view != (slide, tuple(self.layer.scale)):
            self._render_plane()
            self.fit_to_view()

    def _render_plane(self) -> None:
        dims = self._viewer.dims
        if self._has_planes() and dims.current_step[PLANE_AXIS] != self._state.plane:
            dims.set_current_step(dims.ndim + PLANE_AXIS, self._state.plane)

    def _on_step_changed(self, _event: object) -> None:
        if self._has_planes() and (plane := self._viewer.dims.current_step[PLANE_AXIS]) != self._state.plane:
            self._controller.run_command(lambda: self._controller.display.set_plane(plane))

    def _has_planes(self) -> bool:
        layer = self.layer
        is_open = layer is not None and layer in self._viewer.layers and get_layer_slide(layer) is self._state.slide
        return is_open and layer.ndim > 2 and self._viewer.dims.ndim > 2

    def _show_cell(self, box: Box) -> None:
        if self._state.slide:
            SlideCamera(self._viewer, self._state.slide).show_cell(box)

    def _unlock_oversized_level(self) -> None:
        """napari's resolution menu requests a whole level. The pyramid refuses, but the menu would stay on it."""
        level = None if self.layer is None else self.layer.locked_data_level
        if level is not None and self.layer.level_shapes[level][-2:].prod() > pyramid.MAX_READ_PX:
            self.layer.locked_data_level = None
