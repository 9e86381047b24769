"""The dock's keys. The verdict keys are not listed here: they come from the task's classes."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from napari_polargc.review.queue import PAGE_SIZE
from napari_polargc.ui.state import Tab, ViewerState

if TYPE_CHECKING:
    from napari_polargc.ui.dock import Dock


class KeyBinding(NamedTuple):
    keys: tuple[str, ...]
    """In `QKeySequence` notation."""
    description: str
    commands: tuple[Callable[[], object], ...]
    """One for each key."""
    is_global: bool = False
    """Whether the keys work on every tab. The others are left to the lists and fields of the other tabs."""


def create_key_bindings(dock: Dock) -> dict[str, list[KeyBinding]]:
    """Return the bindings by the heading under which the Keys tab lists them."""
    controller, cell_panel = dock.controller, dock.review_panel.cell_panel
    review, display, drawing = controller.review, controller.display, controller.drawing

    def bind(key: str, description: str, command: Callable[[], object], *, is_global: bool = False) -> KeyBinding:
        return KeyBinding((key,), description, (command,), is_global)

    def bind_steps(keys: tuple[str, str], description: str, command: Callable[[int], object]) -> KeyBinding:
        return KeyBinding(keys, description, (partial(command, -1), partial(command, 1)))

    def bind_tab(key: str, description: str, tab: Tab, *, is_global: bool = False) -> KeyBinding:
        return bind(key, description, partial(display.show_tab, tab), is_global=is_global)

    return {
        "Move": [
            KeyBinding(("Left", "Right"), "back, skip", (review.go_back, review.skip_cell)),
            bind_steps(("Up", "Down"), "previous, next category", review.step_category),
            bind_steps(("PgUp", "PgDown"), f"previous, next {PAGE_SIZE}", review.turn_page),
            bind("Shift+Right", "add the next cell to the selection", review.extend_selection_to_next),
            bind("L", "more like this", review.toggle_similarity),
            bind("Esc", "cancel, or back to the review", display.escape, is_global=True),
        ],
        "Judge": [
            bind("K", "choose any class", cell_panel.show_class_menu),
            bind("Shift+K", "resolve a dispute", cell_panel.show_resolution_menu),
            bind("N", "write a note", cell_panel.edit_note),
            bind("X", "clear my verdict", review.clear_verdict),
            KeyBinding(("Ctrl+Z", "Ctrl+Shift+Z"), "undo, redo", (review.undo, review.redo)),
            bind("D", "draw a missed cell", drawing.start_new_cell),
            bind("C", "correct the box", drawing.start_box_correction),
            KeyBinding(
                ("R", "Shift+R"),
                "mark a region fully reviewed, unmark",
                (drawing.start_region, drawing.start_region_removal),
            ),
        ],
        "Look": [
            bind("O", "overview of all categories", display.toggle_overview),
            bind("H", "hide all overlays", display.toggle_overlays),
            bind_steps(("-", "+"), "smaller, larger thumbnails", display.step_gallery_zoom),
            bind("V", "next magnification", dock.canvas_view.step_magnification),
            bind_steps((",", "."), "focus, in a z-stack", display.step_plane),
            bind("M", "measure", drawing.start_ruler),
            KeyBinding(("P", "Shift+P"), "pin the cell, unpin all", (display.toggle_pin, display.clear_pins)),
        ],
        "Finish": [
            bind("F5", "screen the slide", dock.screen_panel.screen_slide, is_global=True),
            bind_tab("S", "go to the sign-out", Tab.SIGN_OUT),
            KeyBinding(
                ("Ctrl+Return", "Ctrl+Enter"),
                "sign out and open the next slide",
                (dock.sign_out_panel.sign_out_and_open_next,) * 2,
                True,
            ),
            bind("Ctrl+P", "save the report as PDF", partial(dock.files_panel.export, "pdf"), is_global=True),
            bind_tab("W", "go to the worklist", Tab.WORKLIST),
            bind_tab("Ctrl+L", "the same, from any tab", Tab.WORKLIST, is_global=True),
            bind_tab("F1", "this list", Tab.KEYS, is_global=True),
        ],
    }


def format_verdict_keys(state: ViewerState) -> str:
    """Return the keys of the current category, such as `1 nGEC · 2 AGC`."""
    options = state.queue.session.task.get_verdict_options(state.queue.category) if state.queue else ()
    return " · ".join(f"{option.key} {option.text}" for option in options if option.key)
