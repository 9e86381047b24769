"""A whole scan. Each tile goes through all stages on its own, so no result depends on the other tiles."""

from __future__ import annotations

import logging
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from itertools import islice

import cv2
import numpy as np

from napari_polargc.detections import Detections, TileState, TileUpdate
from napari_polargc.errors import UnreadableTileError
from napari_polargc.inference.backends import InferenceSession
from napari_polargc.inference.cpu import get_core_count
from napari_polargc.inference.nms import apply_nms
from napari_polargc.inference.stage import ScanContext, TileContext, create_stage
from napari_polargc.inference.tile_grid import TileGrid
from napari_polargc.model_card import PROPOSER_PREFIX, ModelCard, StageConfig
from napari_polargc.slides import Slide

logger = logging.getLogger(__name__)

PROPOSAL_PASS_PROGRESS = 0.1
"""The share of the progress before an imported detector starts to refine, which takes most of the time."""
QUEUED_TILES_PER_CORE = 8

TileResult = tuple[TileState, Detections]


def find_pending_tiles(tile_states: Mapping[int, TileState], card: ModelCard) -> dict[int, int]:
    """Return the tiles with unrefined proposals among the slide's best `max_count`, and how many of theirs those are.

    The result is empty for a card without a `max_count`.
    """
    if not (max_count := card.refiner and card.refiner.max_count):
        return {}
    scores = np.concatenate([state.proposals[:, 4] for state in tile_states.values()] or [np.empty(0)])
    threshold = np.partition(scores, -max_count)[-max_count] if len(scores) > max_count else 0.0
    counts = {index: int((state.proposals[:, 4] >= threshold).sum()) for index, state in tile_states.items()}
    return {index: count for index, count in counts.items() if count > tile_states[index].refined_count}


class _Cascade:
    """Consecutive stages of one card, with NMS between them."""

    def __init__(self, configs: Sequence[StageConfig], context: ScanContext) -> None:
        self.card, self._stages = context.card, [create_stage(config, context) for config in configs]

    def process_tile(self, tile_index: int, detections: Detections | None = None) -> TileResult:
        """Run the stages on a tile. `detections` is the input of the first, unless that is the detector."""
        tile, detections = TileContext(tile_index), detections or Detections.from_columns()
        for stage_index, stage in enumerate(self._stages):
            if stage_index:
                detections = apply_nms(detections, self.card)
            try:
                detections = stage.process(detections, tile)
            except UnreadableTileError as error:
                logger.info("Tile %d is corrupt: %s", tile_index, error)
                tile = replace(tile, tolerate_errors=True)
                detections = stage.process(detections, tile)
            if not len(detections):
                break
        return TileState(is_corrupt=tile.tolerate_errors, counts=tile.counts), detections


class InferencePipeline:
    """Screens `slide` with the stages of `card`. The intact tiles in `tile_states` are not screened again."""

    def __init__(
        self,
        slide: Slide,
        card: ModelCard,
        sessions: Mapping[str, InferenceSession],
        tile_states: Mapping[int, TileState] = {},
    ) -> None:
        self.card, self.grid = card, TileGrid.from_slide(slide, card.detector)
        self.tile_states = {index: state for index, state in tile_states.items() if not state.is_corrupt}
        context = ScanContext(slide, card, self.grid, sessions)
        self._proposer: _Cascade | None = None
        if card.proposer:
            names = card.proposer.file_stems
            proposer_sessions = {name: sessions[PROPOSER_PREFIX + name] for name in names}
            self._proposer = _Cascade(
                card.proposer.stages, ScanContext(slide, card.proposer, self.grid, proposer_sessions)
            )
        self._cascade = _Cascade(card.stages[1:] if self._proposer else card.stages, context)

    def run(self, tile_indices: Iterable[int]) -> Iterator[TileUpdate]:
        """Yield an update for each of `tile_indices` that is not yet finished, in the order of `sort_for_scan`."""
        cv2.setNumThreads(0)  # Each core has a tile of its own.
        requested_tiles = set(tile_indices)
        new_tiles = self.grid.sort_for_scan(requested_tiles - self.tile_states.keys())
        logger.debug("Screening %d of %d requested tiles", len(new_tiles), len(requested_tiles))
        if not self._proposer:
            yield from self._map_tiles(self._cascade.process_tile, new_tiles, 0, 1)
            return
        yield from self._map_tiles(self._propose, new_tiles, 0, PROPOSAL_PASS_PROGRESS)
        counts = find_pending_tiles(self.tile_states, self.card)
        pending_tiles = sorted(requested_tiles & counts.keys())
        yield from self._map_tiles(
            lambda index: self._refine(index, counts[index]), pending_tiles, PROPOSAL_PASS_PROGRESS, 1
        )

    def _propose(self, tile_index: int) -> TileResult:
        """Store the proposer's detections as proposals, ranked by their score in its default category."""
        assert self._proposer
        card = self._proposer.card
        state, detections = self._proposer.process_tile(tile_index)
        detections = card.project_to_category(apply_nms(detections, card), card.category_names[0])
        detections = detections[card.get_list_mask(detections)]
        proposals = np.column_stack([detections.box_px, detections.p_obj])[np.argsort(-detections.p_obj, kind="stable")]
        return replace(state, proposals=proposals), Detections.from_columns()

    def _refine(self, tile_index: int, count: int) -> TileResult:
        state = self.tile_states[tile_index]
        proposals = Detections.from_columns(state.proposals[state.refined_count : count, :4])
        new_state, detections = self._cascade.process_tile(tile_index, proposals)
        return replace(state, refined_count=count, is_corrupt=state.is_corrupt or new_state.is_corrupt), detections

    def _map_tiles(
        self,
        function: Callable[[int], TileResult],
        tile_indices: list[int],
        start_progress: float,
        stop_progress: float,
    ) -> Iterator[TileUpdate]:
        """Call `function` for each tile on all cores, and yield the results in order."""
        core_count, remaining_tiles = get_core_count(), iter(tile_indices)
        futures: deque[Future[TileResult]] = deque()
        pool = ThreadPoolExecutor(core_count + 1)  # The extra thread runs while another waits for the GIL.
        try:
            for position, tile_index in enumerate(tile_indices, 1):
                free_count = QUEUED_TILES_PER_CORE * core_count - len(futures)
                futures.extend(pool.submit(function, index) for index in islice(remaining_tiles, free_count))
                self.tile_states[tile_index], detections = futures.popleft().result()
                progress = start_progress + (stop_progress - start_progress) * position / len(tile_indices)
                yield TileUpdate(tile_index, self.tile_states[tile_index], detections, progress)
        finally:
            pool.shutdown(cancel_futures=True)
