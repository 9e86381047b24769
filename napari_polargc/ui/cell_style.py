"""How a cell is displayed, the same in every view. The blind mode is applied here."""

from __future__ import annotations

import math

from napari_polargc.review.cells import Cell
from napari_polargc.review.formatting import format_scores
from napari_polargc.review.thumbnails import get_thumbnail_window
from napari_polargc.tasks import DETECTION_COLOR, VerdictOption
from napari_polargc.ui.gallery.thumbnail import Arrow, Badge, ImageRequest, Thumbnail
from napari_polargc.ui.state import ViewerState

WINDOW_SIDE_UM = 60
"""The width of every image of a cell, so that sizes can be compared. It fits a mature squamous cell."""
MAX_THUMBNAIL_PX = 320
MAX_CLOSEUP_PX = 900
MIN_REPORTED_REDUCTION = 1.15


def get_verdict_option(state: ViewerState, cell: Cell, category: str | None = None) -> VerdictOption | None:
    """Return the verdict that the list of `category`, by default the current one, displays for `cell`."""
    assert state.queue
    if not cell.annotations:
        return None
    verdict_index = state.queue.get_verdict_index(category or state.queue.category)
    annotation = verdict_index.get_displayed_annotation(cell.annotations)
    if not annotation or not annotation.is_judged:
        return None
    option = state.queue.session.task.get_verdict_option(annotation)
    # A rejection for other categories leaves the cell unreviewed in this one.
    return None if option.verdict == "rejected" and verdict_index.category not in option.categories else option


def get_color(state: ViewerState, cell: Cell, category: str | None = None) -> str:
    assert state.queue
    if option := get_verdict_option(state, cell, category):
        return option.color
    session = state.queue.session
    if state.queue.is_blind or cell.detection_index is None or not session.task.is_graded:
        return DETECTION_COLOR
    return session.task.get_detection_color(int(session.cells.detections.label[cell.detection_index]))


def get_arrow(state: ViewerState, cell: Cell) -> Arrow | None:
    """Return the orientation, for a category that uses polarity. Its length is a score, so the blind mode has none."""
    assert state.queue
    queue, index = state.queue, cell.detection_index
    detections = queue.session.cells.detections
    if queue.is_blind or index is None or math.isnan(detections.angle_deg[index]):
        return None
    if not queue.session.task.get_category(queue.category).uses_polarity:
        return None
    return Arrow(float(detections.angle_deg[index]), math.sqrt(detections.strength[index]))


def describe_scores(state: ViewerState, cell: Cell) -> str:
    assert state.queue
    queue = state.queue
    if queue.is_blind:
        return "Scores and other people’s verdicts are hidden."
    prediction = "" if queue.session.task.is_graded else get_prediction(state, cell, queue.category)
    scores = " · ".join(format_scores(queue.verdict_index, cell, queue.alpha))
    return f"{scores} · {prediction}" if prediction else scores


def get_prediction(state: ViewerState, cell: Cell, category: str) -> str:
    """Return the model's class as a question, unless it only repeats `category` or the mode is blind."""
    assert state.queue
    label = None if state.queue.is_blind else state.queue.get_verdict_index(category).get_predicted_label(cell)
    cell_class = state.queue.session.task.find_class(label or "")
    return f"{cell_class.title or cell_class.name}?" if cell_class and cell_class.name != category else ""


def describe_opinions(state: ViewerState, cell: Cell) -> list[str]:
    """Return the reviewer's own verdict, then each other reviewer's with the note."""
    assert state.queue
    session = state.queue.session
    own = session.get_own_annotation(cell)
    lines = [f"Mine: {session.task.get_verdict_option(own).text}"] if own and own.is_judged else []
    for other in [] if state.queue.is_blind else session.get_other_annotations(cell):
        verdict = session.task.get_verdict_option(other).text if other.is_judged else ""
        role = " (resolution)" if other.origin == "resolution" else ""
        lines.append(f"{other.reviewer}{role}: {' – '.join(filter(None, (verdict, other.note))) or 'no verdict'}")
    return lines


def create_image_request(state: ViewerState, cell: Cell, max_side_px: int = MAX_THUMBNAIL_PX) -> ImageRequest:
    """Return the request for an image of `cell` at the slide's own resolution, or `max_side_px` if that is less."""
    assert state.slide
    window = get_thumbnail_window(state.slide, cell.box, WINDOW_SIDE_UM)
    return ImageRequest(state.slide, window, (max(1, min(max_side_px, round(window.long_side))),) * 2)


def create_closeup_request(state: ViewerState, cell: Cell) -> ImageRequest:
    request = create_image_request(state, cell, MAX_CLOSEUP_PX)
    return request if state.plane == request.slide.default_plane else request._replace(plane=state.plane)


def create_closeup(state: ViewerState, cell: Cell) -> Thumbnail:
    request = create_closeup_request(state, cell)
    caption = f"focal plane {state.plane} of 0–{request.slide.planes - 1}" if request.slide.planes > 1 else ""
    if state.are_overlays_hidden:
        return Thumbnail(request, cell.box, None, caption)
    return Thumbnail(
        request, cell.box, get_color(state, cell), caption, _get_badge(state, cell), get_arrow(state, cell)
    )


def create_thumbnail(state: ViewerState, cell: Cell, caption: str, category: str | None = None) -> Thumbnail:
    """Return the thumbnail of `cell` in the list of `category`. A group that had to be reduced shows the factor."""
    assert state.queue
    queue, request = state.queue, create_image_request(state, cell)
    if request.slide.mpp_xy:
        reduction = request.slide.get_long_side_um(request.window) / WINDOW_SIDE_UM
        caption += f" ÷{reduction:.1f}" if reduction > MIN_REPORTED_REDUCTION else ""
    caption += " ✎" if not queue.is_blind and any(annotation.note for annotation in cell.annotations) else ""
    is_active = category in (None, queue.category)
    return Thumbnail(
        request,
        cell.box,
        None if state.are_overlays_hidden else get_color(state, cell, category),
        caption.strip(),
        _get_badge(state, cell, category),
        is_current=is_active and bool(queue.current_cell and queue.current_cell.id == cell.id),
        is_selected=is_active and cell.id in state.selected_cell_ids,
    )


def _get_badge(state: ViewerState, cell: Cell, category: str | None = None) -> Badge | None:
    """Return the verdict. One that is not the reviewer's own is in parentheses."""
    assert state.session
    if not (option := get_verdict_option(state, cell, category)):
        return None
    own = state.session.get_own_annotation(cell)
    is_own = option.verdict == "disputed" or bool(own and own.is_judged)
    return Badge(f"{option.symbol} {option.text}" if is_own else f"({option.text})", option.color)
