"""The maps over the slide: polarity, computed for the view in a background process, or the local grade score."""

from __future__ import annotations

import math

import numpy as np

from napari_polargc.errors import PolarError
from napari_polargc.geometry import Array, Box, as_boxes
from napari_polargc.inference.tile_grid import TileGrid
from napari_polargc.jobs.process import POLARITY_MAP_FUNCTION, BackgroundJob
from napari_polargc.review.grading import compute_score_map
from napari_polargc.review.summary import get_stain_warning
from napari_polargc.ui.controllers.case import CaseController
from napari_polargc.ui.state import ScalarMap, ViewerState

POLARITY_MAP_NAME = "Polarity map"
SCORE_MAP_NAME = "Local score"
MAX_TILE_COUNT = 100


class MapController:
    def __init__(self, state: ViewerState, case: CaseController) -> None:
        self._state, self._case = state, case
        self.job: BackgroundJob | None = None
        self._view: Box | None = None
        self._tile_maps: dict[Box, Array] = {}
        """Polarity by the valid region of its tile."""
        state.case_closing.connect(self.reset)

    def get_map_name(self) -> str | None:
        """Return the name of the map that the model offers, if any."""
        if self._state.session and self._state.session.task.is_graded:
            return SCORE_MAP_NAME
        return POLARITY_MAP_NAME if self._state.model.card.has_polarnet else None

    def toggle_map(self) -> None:
        state = self._state
        if state.is_map_enabled:
            self.reset()
            return
        queue = self._case.require_queue()
        slide = queue.session.slide
        slide.require_scale()
        if self.get_map_name() == SCORE_MAP_NAME:
            if stain_warning := get_stain_warning(queue.session):
                raise PolarError(stain_warning)
            values = compute_score_map(queue.verdict_index, slide.bounds)
            if np.isnan(values).all():
                raise PolarError("There are too few cells for a map. Screen the slide first.")
            state.scalar_map = ScalarMap(SCORE_MAP_NAME, values, slide.bounds, max(1, math.ceil(np.nanmax(values))))
        state.is_map_enabled, state.are_overlays_hidden = True, False
        self._update_polarity()

    def set_view(self, view: Box) -> None:
        if view != self._view:
            self._view = view
            self._update_polarity()

    def poll(self) -> None:
        if not (job := self.job):
            return
        self._tile_maps.update(job.poll())
        if job.is_finished:
            self.job = None
            if job.error:
                self.reset()
                self._state.changed.emit()
                raise job.error
            self._state.post_message("")
            self._update_polarity()

    def reset(self) -> None:
        if self.job:
            self.job.cancel()
        self.job, self._tile_maps = None, {}
        self._state.is_map_enabled, self._state.scalar_map = False, None

    def _update_polarity(self) -> None:
        """Display the tiles in view, or compute them first. A running job finishes before the next one starts."""
        state = self._state
        if self.job or not (state.is_map_enabled and state.session and self._view):
            return
        if self.get_map_name() != POLARITY_MAP_NAME:
            return
        grid = TileGrid.from_slide(state.session.slide, state.model.card.detector)
        regions = [grid.get_valid_region(index) for index in grid.get_tile_indices(self._view)]
        if len(regions) > MAX_TILE_COUNT:
            raise PolarError(f"Zoom in: the polarity map covers at most {MAX_TILE_COUNT} tiles of about 1 mm².")
        if any(region not in self._tile_maps for region in regions):
            request = state.session.create_scan_request(self._view, state.settings.device)
            self.job = BackgroundJob(POLARITY_MAP_FUNCTION, request)
            state.post_message("Computing the polarity map…")
        elif regions:
            boxes = as_boxes(regions)
            box = Box.from_values([*boxes[:, :2].min(0), *boxes[:, 2:].max(0)])
            if not state.scalar_map or state.scalar_map.box != box:
                rows = [[self._tile_maps[each] for each in regions if each.y0 == top] for top in np.unique(boxes[:, 1])]
                state.scalar_map = ScalarMap(POLARITY_MAP_NAME, np.block(rows), box, 1)
                state.changed.emit()
