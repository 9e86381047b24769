"""The results as read-only napari layers. They hold only the cells that are relevant to the view."""

from __future__ import annotations

from typing import Any

import numpy as np
from napari.utils.colormaps.standardize_color import transform_color

from napari_polargc.geometry import Array, Box, as_boxes, get_centers, get_sizes, intersects_bounds
from napari_polargc.review.cells import Cell
from napari_polargc.review.queue import PAGE_SIZE, ReviewQueue
from napari_polargc.tasks import REGION_COLOR
from napari_polargc.ui import cell_style
from napari_polargc.ui.canvas.camera import SlideCamera, to_layer_coordinates
from napari_polargc.ui.canvas.layer_group import LayerGroup
from napari_polargc.ui.state import ViewerState
from napari_polargc.ui.widgets import ACCENT_COLOR
from napari_polargc.ui.writer import ALPHA_KEY, SLIDE_PATH_KEY

CELL_LAYER = "cells"
ARROW_LAYER = "orientation"
MARKER_LAYER = "gallery markers"
REGION_LAYER = "reviewed and corrupt regions"
MAX_CELLS_IN_VIEW = 150
MAX_MARKER_ZOOM = 0.8
"""In screen px per µm. Below it the boxes are too small to see, so the gallery's cells get markers."""
LINE_WIDTH_UM = 0.8
DEFAULT_MPP = 0.5
ARROW_LENGTH_UM = 20
ARROW_COLOR = "#ffd400"
CORRUPT_COLOR = "red"
MARKER_SIZE_PX = 16
MARKER_STYLE = {"face_color": "transparent", "border_width": 0.2}


class ResultLayers:
    """Adding shapes is slow and recoloring them is fast: α recolors at once, and `redraw` is for a resting view."""

    def __init__(self, viewer: Any, state: ViewerState) -> None:
        self._viewer, self._state, self._layers = viewer, state, LayerGroup(viewer, state)
        self._cells: list[Cell] = []
        self._alpha: float | None = None
        state.case_closing.connect(self._clear_cells)
        state.changed.connect(self._render_alpha)

    def redraw(self) -> None:
        if not (queue := self._state.queue):
            return
        slide = queue.session.slide
        view, mpp = SlideCamera(self._viewer, slide).visible_box, slide.mpp or DEFAULT_MPP
        # The cells that are already drawn come first and in their order, so the layer keeps their shapes.
        old_rows = {cell.id: row for row, cell in enumerate(self._cells)}
        cell_ids = sorted(_select_cell_ids(queue, view), key=lambda cell_id: old_rows.get(cell_id, len(old_rows)))
        self._cells = [queue.session.cells[cell_id] for cell_id in cell_ids]
        boxes = as_boxes([cell.box for cell in self._cells])
        style = {"face_color": "transparent", "edge_width": LINE_WIDTH_UM / mpp, "opacity": 1}
        metadata = {SLIDE_PATH_KEY: str(slide.path)}
        self._layers.set_data(CELL_LAYER, "shapes", _get_corners(boxes), **style, metadata=metadata)
        self._draw_arrows(boxes, mpp)
        self._draw_regions(queue)
        self._recolor(queue)
        if (markers := self._layers.get_layer(MARKER_LAYER)) is not None and len(markers.data):
            markers.size = markers.current_size = MARKER_SIZE_PX / self._viewer.scene.camera.zoom / markers.scale[-1]

    def _clear_cells(self) -> None:
        self._cells = []

    def _render_alpha(self) -> None:
        if self._cells and (queue := self._state.queue) and queue.alpha != self._alpha:
            self._recolor(queue)

    def _recolor(self, queue: ReviewQueue) -> None:
        self._alpha = queue.alpha
        if (layer := self._layers.get_layer(CELL_LAYER)) is not None:
            layer.metadata[ALPHA_KEY] = queue.alpha
            if self._cells:
                colors = self._get_colors(self._cells)
                colors[:, 3] = _get_opacities(queue, self._cells)
                with layer.block_thumbnail_update():
                    layer.edge_color = colors
        cells = queue.page if self._viewer.scene.camera.zoom < MAX_MARKER_ZOOM else []
        centers = to_layer_coordinates(get_centers(as_boxes([cell.box for cell in cells])))
        markers = self._layers.set_data(MARKER_LAYER, "points", centers, **MARKER_STYLE)
        if cells and not np.array_equal(colors := self._get_colors(cells), markers.border_color):
            markers.border_color = colors

    def _get_colors(self, cells: list[Cell]) -> Array:
        """Return `(n, 4)` RGBA from 0 to 1."""
        current = self._state.current_cell
        codes = [
            ACCENT_COLOR if current and cell.id == current.id else cell_style.get_color(self._state, cell)
            for cell in cells
        ]
        return np.array([[*bytes.fromhex(code[1:]), 255] for code in codes], np.float32) / 255

    def _draw_arrows(self, boxes: Array, mpp: float) -> None:
        """Each arrow starts at the edge of its box, so that it does not cover the nucleus."""
        arrows = [cell_style.get_arrow(self._state, cell) for cell in self._cells]
        boxes = boxes[[arrow is not None for arrow in arrows]]
        angles_deg, strengths = np.reshape([arrow for arrow in arrows if arrow], (-1, 2)).T
        directions = np.stack([np.cos(np.radians(angles_deg)), np.sin(np.radians(angles_deg))], 1)
        edge_distances = (get_sizes(boxes) / 2 / np.abs(directions).clip(1e-6)).min(1, keepdims=True)
        starts = get_centers(boxes) + directions * edge_distances
        offsets = directions * (1 + strengths[:, None]) / 2 * ARROW_LENGTH_UM / mpp
        vectors = np.stack([to_layer_coordinates(starts), offsets[:, ::-1]], 1)
        style = {"edge_color": ARROW_COLOR, "edge_width": 2 * LINE_WIDTH_UM / mpp, "vector_style": "arrow"}
        self._layers.set_data(ARROW_LAYER, "vectors", vectors, **style, opacity=1)

    def _draw_regions(self, queue: ReviewQueue) -> None:
        session = queue.session
        reviewed = [region.box for region in session.regions if queue.category in region.categories]
        corrupt = session.results.get_corrupt_regions() if session.results else []
        corners = _get_corners(as_boxes(reviewed + corrupt))
        layer = self._layers.set_data(REGION_LAYER, "shapes", corners, edge_width=0, opacity=0.15)
        if reviewed or corrupt:
            colors = transform_color([REGION_COLOR] * len(reviewed) + [CORRUPT_COLOR] * len(corrupt))
            if not np.array_equal(colors, layer.face_color):
                layer.face_color = colors


def _select_cell_ids(queue: ReviewQueue, view: Box) -> list[int]:
    """Return the gallery's cells, those that α can bring into it, and the annotated and best ones in `view`."""
    session, index = queue.session, queue.verdict_index
    cell_ids = {cell.id for cell in queue.page + queue.next_page}
    if session.card.has_polarnet and session.task.get_category(queue.category).uses_polarity:
        cell_ids.update(*(index.get_top_ids(alpha, PAGE_SIZE).tolist() for alpha in (0, 0.5, 1)))
    best_ids = index.get_top_ids_in(view, queue.alpha, MAX_CELLS_IN_VIEW)
    cell_ids.update(best_ids[index.get_scores(queue.alpha)[best_ids] > session.task.min_overlay_score].tolist())
    annotated_ids = index.get_cell_ids()
    annotated_ids = annotated_ids[session.cells.has_annotations(annotated_ids)]
    annotated_ids = annotated_ids[intersects_bounds(session.cells.get_boxes(annotated_ids), as_boxes(view))]
    return sorted(cell_ids.union(annotated_ids[:MAX_CELLS_IN_VIEW].tolist()))


def _get_opacities(queue: ReviewQueue, cells: list[Cell]) -> list[float]:
    """The gallery's cells and the annotated ones are opaque. The opacity of the others follows their score."""
    page_ids, scores = {cell.id for cell in queue.page}, queue.verdict_index.get_scores(queue.alpha)

    def get_opacity(cell: Cell) -> float:
        if cell.id in page_ids or cell.annotations or cell.detection_index is None:
            return 1
        return 0.4 if queue.is_blind else 0.2 + 0.6 * float(scores[cell.detection_index])

    return [get_opacity(cell) for cell in cells]


def _get_corners(boxes: Array) -> Array:
    return to_layer_coordinates(boxes[:, [[0, 1], [2, 1], [2, 3], [0, 3]]])
