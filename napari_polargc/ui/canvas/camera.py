"""Conversion between slide pixels and napari's coordinates, which are row-first and refer to pixel centers."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from napari_polargc.geometry import Array, Box
from napari_polargc.slides import Slide
from napari_polargc.ui.reader import get_layer_slide

MIN_JUMP_PX = 200
DEFAULT_CELL_VIEW_UM = 250
MAX_CELL_VIEW_UM = 800
CELL_VIEW_MARGIN = 1.5
UM_PER_PX_AT_1X = 10.0
"""The scanners' convention: 20× is 0.5 µm/px."""


def to_layer_coordinates(points_xy: Array) -> Array:
    return np.asarray(points_xy[..., ::-1] - 0.5)


def to_slide_box(points_yx: Array) -> Box:
    """Return the bounding box, in slide pixels, of points in layer coordinates."""
    edges = np.asarray(points_yx)[:, -2:][:, ::-1] + 0.5
    return Box.from_values([*edges.min(0), *edges.max(0)])


class SlideCamera:
    """napari's camera in the level-0 pixels of one slide."""

    def __init__(self, viewer: Any, slide: Slide) -> None:
        self._viewer, self._camera, self._scale_xy = viewer, viewer.scene.camera, np.array(slide.mpp_xy or (1, 1))

    @property
    def visible_box(self) -> Box:
        corners = [self._viewer.canvas_to_world(corner)[-2:] for corner in ((0, 0), self._viewer.canvas.size)]
        return to_slide_box(np.array(corners) / self._scale_xy[::-1])

    @property
    def magnification(self) -> float:
        """The equivalent objective power. It is meaningful only for a slide with a known µm/px."""
        return float(self._camera.zoom * UM_PER_PX_AT_1X)

    def set_magnification(self, magnification: float) -> None:
        self._camera.zoom = magnification / UM_PER_PX_AT_1X

    def set_center(self, center_xy: tuple[float, float]) -> None:
        self._camera.center = (0, *(to_layer_coordinates(np.array(center_xy)) * self._scale_xy[::-1]))

    def show_cell(self, box: Box) -> None:
        self._camera.zoom = self._compute_cell_zoom(box)
        self.set_center(box.center)

    def predict_cell_view(self, box: Box) -> tuple[Box, tuple[int, int]]:
        """Return the region that `show_cell(box)` would display, and the canvas's `(width, height)` in px."""
        height, width = self._viewer.canvas.size
        half_x, half_y = np.array([width, height]) / 2 / self._compute_cell_zoom(box) / self._scale_xy
        return Box(-half_x, -half_y, half_x, half_y).translate_by(*box.center), (width, height)

    def _compute_cell_zoom(self, box: Box) -> float:
        """Return the current zoom if `box` fits and the view is at most `MAX_CELL_VIEW_UM` wide, else the default."""
        side_px, zoom = min(self._viewer.canvas.size), float(self._camera.zoom)
        required_um = CELL_VIEW_MARGIN * box.scale_by(*self._scale_xy).long_side
        if required_um <= side_px / zoom <= MAX_CELL_VIEW_UM:
            return zoom
        return float(side_px / max(DEFAULT_CELL_VIEW_UM, required_um))


class SlicePrefetcher:
    """napari reads a view's pixels only after drawing it, so without this each jump first shows a black frame."""

    def __init__(self, viewer: Any) -> None:
        self._viewer, self._center = viewer, viewer.scene.camera.center
        viewer.scene.camera.events.center.connect(self._on_camera_moved, position="last")

    def close(self) -> None:
        self._viewer.scene.camera.events.center.disconnect(self._on_camera_moved)

    def _on_camera_moved(self, _event: object) -> None:
        viewer, previous_center = self._viewer, self._center
        self._center = viewer.scene.camera.center
        distance_px = math.dist(previous_center, self._center) * viewer.scene.camera.zoom
        if distance_px > MIN_JUMP_PX and any(map(get_layer_slide, viewer.layers)):
            # napari 0.10 has no public call that slices a multiscale layer before the next draw.
            viewer.window._qt_viewer.canvas.on_draw(None)
