"""The state that the dock displays. Controllers modify it; views read it and connect to its signals."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import partial
from typing import NamedTuple

import numpy as np
from psygnal import Signal

from napari_polargc.errors import PolarError
from napari_polargc.geometry import Array, Box
from napari_polargc.jobs.background_scan import BackgroundScan
from napari_polargc.jobs.worklist import Worklist
from napari_polargc.model_card import ModelCard
from napari_polargc.model_registry import Model, load_model
from napari_polargc.review.case_summary import CaseSummary
from napari_polargc.review.cells import Cell
from napari_polargc.review.queue import ReviewQueue
from napari_polargc.review.session import Session
from napari_polargc.slides import Slide
from napari_polargc.storage.reviewers import get_default_reviewer
from napari_polargc.ui.settings import Settings

VISITED_GRID_SIDE = 128


class Tab(Enum):
    REVIEW = "Review"
    SIGN_OUT = "Sign out"
    WORKLIST = "Worklist"
    FILES = "Files"
    SETTINGS = "Settings"
    MODEL = "Model"
    RETRAIN = "Retrain"
    KEYS = "Keys"


class Drag(NamedTuple):
    """The end points of a mouse drag, as `(x, y)` in slide pixels."""

    start: tuple[float, float]
    end: tuple[float, float]

    @property
    def box(self) -> Box:
        return Box.from_values([*np.min(self, axis=0), *np.max(self, axis=0)])


class DragTool(NamedTuple):
    """What the next drag on the canvas does."""

    apply: Callable[[Drag], object]
    is_ruler: bool = False


@dataclass(frozen=True, eq=False)
class ScalarMap:
    """A `(rows, columns)` grid of `values` from 0 to `max_value` that covers `box`."""

    name: str
    values: Array
    box: Box
    max_value: float


class ViewerState:
    command_starting = Signal()
    """The moment to save text that is still being typed."""
    case_closing = Signal()
    case_opened = Signal()
    """The slide, the model or the scale has changed, so everything displayed is invalid."""
    changed = Signal()
    worklist_changed = Signal()
    models_changed = Signal()
    timer_ticked = Signal()
    message_posted = Signal(str)
    camera_requested = Signal(Box)

    def __init__(self) -> None:
        self.settings, self.reviewer = Settings.load(), get_default_reviewer()
        self.model: Model = load_model()
        """The model that screens the open slide."""
        self.slide: Slide | None = None
        self.session: Session | None = None
        self.queue: ReviewQueue | None = None
        self.scan: BackgroundScan | None = None
        self.worklist: Worklist | None = None
        self.case_summaries: list[CaseSummary] = []
        """The rows of the worklist, in display order."""

        self.tab = Tab.REVIEW
        self.is_overview_shown = self.are_overlays_hidden = self.is_map_enabled = False
        self.scalar_map: ScalarMap | None = None
        self.plane = 0
        self.selected_cell_ids: set[int] = set()
        self.pinned_cells: list[Cell] = []
        self.seen_categories: set[str] = set()
        self.drag_tool: DragTool | None = None
        self.rulers: list[Drag] = []
        self._visited_masks: defaultdict[str, Array] = defaultdict(partial(np.zeros, (VISITED_GRID_SIDE,) * 2, bool))

    @property
    def visited_mask(self) -> Array:
        """A boolean grid over the open slide's bounds: what was displayed at screening magnification."""
        return self._visited_masks[self.slide.fingerprint if self.slide else ""]

    @property
    def card(self) -> ModelCard:
        """The card of the displayed results, which can be that of a model that is no longer installed."""
        return self.session.card if self.session else self.model.card

    @property
    def current_cell(self) -> Cell | None:
        return self.queue.current_cell if self.queue else None

    def require_current_cell(self) -> Cell:
        if not (cell := self.current_cell):
            raise PolarError("No cell is selected. Click a cell in the gallery first.")
        return cell

    def post_message(self, text: str) -> None:
        self.message_posted.emit(text)

    def disconnect_views(self) -> None:
        for name, attribute in vars(ViewerState).items():
            if isinstance(attribute, Signal):
                getattr(self, name).disconnect()
