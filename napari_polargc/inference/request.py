"""A picklable description of a scan, and the functions that run one in any process."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from napari_polargc.detections import TileState, TileUpdate
from napari_polargc.errors import ModelError, SlideError
from napari_polargc.geometry import Array, Box
from napari_polargc.inference.backends import load_session, load_sessions
from napari_polargc.inference.detector import TileDetector
from napari_polargc.inference.pipeline import InferencePipeline
from napari_polargc.inference.stage import ScanContext
from napari_polargc.inference.tile_grid import TileGrid
from napari_polargc.model_registry import Model, load_model
from napari_polargc.slides import Slide, open_slide


@dataclass(frozen=True)
class ScanRequest:
    """All that another process needs in order to screen `region` of a slide, in level-0 pixels, or all of it."""

    slide_path: Path
    fingerprint: str
    mpp_xy: tuple[float, float]
    model_id: str
    model_hash: str
    region: Box | None = None
    device: str = "auto"
    tile_states: Mapping[int, TileState] = field(default_factory=dict)
    """The tiles that an earlier scan has stored."""

    def open_inputs(self) -> tuple[Slide, Model]:
        """Open the slide and load the model, and check that they are those of the requesting process."""
        model = load_model(self.model_id)
        if model.hash != self.model_hash:
            raise ModelError(
                f"{self.model_id}: the worker has another version of this model. Install the same one everywhere."
            )
        slide = open_slide(self.slide_path)
        if slide.fingerprint != self.fingerprint:
            slide.close()
            raise SlideError(f"{self.slide_path}: the file has changed since it was opened. Open it again.")
        slide.mpp_xy = self.mpp_xy
        return slide, model


def run_scan(request: ScanRequest) -> Iterator[TileUpdate]:
    """Open the inputs of `request` and yield the updates of its scan."""
    slide, model = request.open_inputs()
    with slide:
        yield from scan_slide(request, slide, model)


def scan_slide(request: ScanRequest, slide: Slide, model: Model) -> Iterator[TileUpdate]:
    """Yield the updates of the scan of `request`, whose `slide` and `model` are already open."""
    pipeline = InferencePipeline(slide, model.card, load_sessions(model, request.device), request.tile_states)
    return pipeline.run(pipeline.grid.get_tile_indices(request.region))


def compute_polarity_maps(request: ScanRequest) -> Iterator[tuple[Box, Array]]:
    """Yield a box in level-0 pixels and its `(h, w)` map of `P_polar`, for each tile in the region of `request`."""
    slide, model = request.open_inputs()
    with slide:
        config = model.card.detector
        sessions = {config.name: load_session(model, config.name, request.device)}
        detector = TileDetector(config, ScanContext(slide, model.card, TileGrid.from_slide(slide, config), sessions))
        yield from detector.compute_polarity_maps(request.region or slide.bounds)
