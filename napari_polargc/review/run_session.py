"""The part of a session that selects a model's run and extends it by scanning."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from napari_polargc.detections import TileUpdate
from napari_polargc.errors import PolarError
from napari_polargc.geometry import Box
from napari_polargc.inference.request import ScanRequest, scan_slide
from napari_polargc.model_card import ModelCard
from napari_polargc.model_registry import DEFAULT_MODEL, Model, load_model
from napari_polargc.review.cells import CellTable
from napari_polargc.review.results import RunResults
from napari_polargc.review.scanning import commit_in_batches
from napari_polargc.slides import Slide, open_slide
from napari_polargc.storage.case import Case
from napari_polargc.storage.records import Run
from napari_polargc.tasks import CellClass, Task

FLOAT_DEVICE = "float"
"""Its scores differ from the quantized ones, so its runs are stored apart."""


class RunSession:
    """Displays the run that was last used, until `use_model` selects another."""

    def __init__(
        self, slide: Slide | str | Path, *, mpp: float | None, default_mpp: float | None, writable: bool
    ) -> None:
        with ExitStack() as stack:
            self.slide = slide if isinstance(slide, Slide) else stack.enter_context(open_slide(slide))
            self.case = stack.enter_context(Case(self.slide, writable=writable, mpp=mpp, default_mpp=default_mpp))
            self.writable = writable
            self.model: Model | None = None
            self.results: RunResults | None = None
            self._is_float = False
            self._load_run(self._find_run())
            self._exit_stack = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._exit_stack.close()

    @property
    def card(self) -> ModelCard:
        """The card of the selected model, else of the displayed run, else of the default model."""
        if self.model:
            return self.model.card
        return self.results.run.card if self.results else load_model().card

    @property
    def category_names(self) -> tuple[str, ...]:
        """The categories that the model scores; all of the task's if there is no model."""
        return self.card.category_names if self.model or self.results else self.task.category_names

    def get_coverage(self, region: Box | None = None) -> float:
        """Return the screened fraction of the slide, 0 to 1, counting only `region` if it is given."""
        return self.results.get_coverage(region) * self.slide.readable_fraction if self.results else 0.0

    def set_mpp(self, mpp: float) -> None:
        """Set the slide's µm/px. It is stored, and overrides the file's."""
        self.case.set_mpp(mpp)
        self._load_run(self._find_run())

    def use_model(self, model: Model | str | Path, device: str = "auto") -> None:
        """Select `model` and display its run on `device`, if there is one. No annotation changes."""
        previous_card = self.card if self.model or self.results else None
        self.model = model if isinstance(model, Model) else load_model(model)
        self._is_float = device == FLOAT_DEVICE
        run = self._find_run()
        if run != (self.results.run if self.results else None) or self.model.card != previous_card:
            self._load_run(run)

    def screen(
        self, region: Box | None = None, *, device: str = "auto", progress: Callable[[float], object] | None = None
    ) -> None:
        """Scan the unfinished tiles in `region`, in this process. `progress` is called with the completed fraction."""
        if request := self.prepare_scan(region, device):
            assert self.model
            commit_in_batches(scan_slide(request, self.slide, self.model), self.add_tile_updates, progress)

    def prepare_scan(self, region: Box | None = None, device: str = "auto") -> ScanRequest | None:
        """Create the run, and return the request whose updates go to `add_tile_updates`; `None` if no tile is left."""
        self.use_model(self.model or DEFAULT_MODEL, device)
        assert self.model
        slide, case_file, card, run_hash = self.slide, self.case.file, self.model.card, self._get_run_hashes()[0]
        if region and not region.clip_to(slide.bounds).area:
            raise PolarError(f"{slide.path}: the region lies outside the slide ({slide.width} × {slide.height} px).")
        # An earlier version's run is displayed, but not continued: its scores are not comparable with today's.
        if self.results and self.results.run.model_hash != run_hash and self.results.get_unfinished_tiles():
            self._load_run(None)
        if not self.results:
            slide.require_brightfield()
            self.results = RunResults(case_file, slide, case_file.add_run(run_hash, slide.require_scale(), card))
        elif self.results.run.model_hash == run_hash and self.results.run.card != card:
            self.results.run = case_file.set_run_card(self.results.run, card)
        case_file.set_metadata(run=self.results.run.id)
        if self.results.get_unfinished_tiles().isdisjoint(self.results.grid.get_tile_indices(region)):
            return None
        return self.create_scan_request(region, device)

    def create_scan_request(self, region: Box | None, device: str = "auto") -> ScanRequest:
        model, slide = self.model or load_model(), self.slide
        return ScanRequest(
            slide_path=slide.path.resolve(),
            fingerprint=slide.fingerprint,
            mpp_xy=slide.require_scale(),
            model_id=model.model_id,
            model_hash=model.hash,
            region=region,
            device=device,
            tile_states=dict(self.results.tile_states) if self.results else {},
        )

    def add_tile_updates(self, updates: Sequence[TileUpdate]) -> None:
        assert self.results
        self.results.add_tile_updates(updates)
        self.cells.sync_detections(self.results.detections, self.results.keep_mask)

    def _get_run_hashes(self) -> tuple[str, ...]:
        """Return the hashes under which the selected model's run may be stored, the current one first."""
        if not self.model:
            return ()
        return (
            (f"{self.model.hash}-{FLOAT_DEVICE}",) if self._is_float else (self.model.hash, *self.model.legacy_hashes)
        )

    def _find_run(self) -> Run | None:
        return self.case.find_run(self._get_run_hashes())

    def _load_run(self, run: Run | None) -> None:
        if run != (self.results.run if self.results else None):
            self.results = RunResults(self.case.file, self.slide, run) if run else None
        self.task = self._load_task()
        self._build_cells()

    def _build_cells(self) -> None:
        self.cells = CellTable(self.case.annotations, self.task.name)
        if self.results:
            self.cells.sync_detections(self.results.detections, self.results.keep_mask)

    def _load_task(self) -> Task:
        if not self.model and not self.results:
            return self.case.task
        # A model from another laboratory brings the classes that it scores.
        card_classes = (CellClass(name, category) for name, category in self.card.class_categories.items())
        return self.case.load_task(self.card.task).extend_with(card_classes)
