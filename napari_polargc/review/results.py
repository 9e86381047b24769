"""One run's tiles and detections, as far as its scan has got."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from napari_polargc.detections import Detections, TileUpdate
from napari_polargc.geometry import Array, Box
from napari_polargc.inference.nms import find_suppressed_indices
from napari_polargc.inference.pipeline import find_pending_tiles
from napari_polargc.inference.tile_counts import get_stain_warning
from napari_polargc.inference.tile_grid import MAX_PARTIAL_COVERAGE, TileGrid
from napari_polargc.slides import Slide
from napari_polargc.storage.case_file import CaseFile
from napari_polargc.storage.records import Run


class RunResults:
    """Detections are only appended, so their rows stay valid; `keep_mask` is false for those that NMS suppresses."""

    def __init__(self, case_file: CaseFile, slide: Slide, run: Run) -> None:
        self._case_file, self.run = case_file, run
        self.grid = TileGrid.from_slide(slide, run.card.detector)
        self.tile_states = case_file.read_tile_states(run)
        self.detections = Detections.from_columns()
        self.keep_mask: Array = np.empty(0, bool)
        self._coverage_cache: dict[Box | None, float] = {}
        self._stain_warning: str | None = None
        self._append_detections(case_file.read_detections(run))

    def add_tile_updates(self, updates: Sequence[TileUpdate]) -> None:
        self._case_file.write_tile_updates(self.run, updates)
        self.tile_states |= {update.tile_index: update.state for update in updates}
        self._coverage_cache.clear()
        self._stain_warning = None
        self._append_detections(Detections.concatenate([update.detections for update in updates]))

    def get_unfinished_tiles(self) -> set[int]:
        """Return the indices of the tiles that are unscanned, corrupt or waiting for a later stage."""
        return self.get_unscanned_tiles() | find_pending_tiles(self.tile_states, self.run.card).keys()

    def get_unscanned_tiles(self) -> set[int]:
        states = self.tile_states
        return {index for index in self.grid.get_tile_indices() if index not in states or states[index].is_corrupt}

    def get_coverage(self, region: Box | None = None) -> float:
        """Return the scanned fraction of the slide, counting only `region`. It is 1 only if no tile is unfinished."""
        if region not in self._coverage_cache:
            coverage = self.grid.compute_coverage(self.tile_states.keys() - self.get_unscanned_tiles(), region)
            self._coverage_cache[region] = (
                min(coverage, MAX_PARTIAL_COVERAGE) if self.get_unfinished_tiles() else coverage
            )
        return self._coverage_cache[region]

    def get_stain_warning(self) -> str:
        if self._stain_warning is None:
            self._stain_warning = get_stain_warning(self.tile_states.values(), self.run.card)
        return self._stain_warning

    def get_corrupt_regions(self) -> list[Box]:
        return [self.grid.get_valid_region(index) for index, state in self.tile_states.items() if state.is_corrupt]

    def _append_detections(self, detections: Detections) -> None:
        start_index = len(self.detections)
        self.detections = Detections.concatenate([self.detections, detections])
        self.keep_mask = np.concatenate([self.keep_mask, np.ones(len(detections), bool)])
        self.keep_mask[find_suppressed_indices(self.detections, self.run.card, start_index)] = False
