"""A list of thumbnails as a Qt model, delegate and view."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from qtpy.QtCore import QAbstractListModel, QModelIndex, QRectF, QSize, Qt, Signal
from qtpy.QtGui import QPainter
from qtpy.QtWidgets import QListView, QStyledItemDelegate

from napari_polargc.ui.controllers.review import ReviewController
from napari_polargc.ui.gallery.painting import configure_painter, paint_thumbnail
from napari_polargc.ui.gallery.thumbnail import ImageRequest, Thumbnail
from napari_polargc.ui.gallery.thumbnail_loader import ThumbnailLoader

MIN_SIDE_PX = 56
GAP_PX = 3


class ThumbnailModel(QAbstractListModel):
    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self.thumbnails: list[Thumbnail] = []

    def rowCount(self, parent: QModelIndex | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.thumbnails)

    def data(self, index: QModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.AccessibleTextRole:
            return None
        thumbnail = self.thumbnails[index.row()]
        return f"{thumbnail.caption} {thumbnail.badge.text if thumbnail.badge else ''}".strip()

    def set_thumbnails(self, thumbnails: Sequence[Thumbnail]) -> list[int]:
        """Replace the rows, and return those to repaint. `dataChanged` would make `QListView` repaint all twenty."""
        if len(thumbnails) != len(self.thumbnails):
            self.beginResetModel()
            self.thumbnails = list(thumbnails)
            self.endResetModel()
            return []
        old_thumbnails, self.thumbnails = self.thumbnails, list(thumbnails)
        return [row for row, thumbnail in enumerate(thumbnails) if thumbnail != old_thumbnails[row]]


class ThumbnailDelegate(QStyledItemDelegate):
    def __init__(self, view: GalleryView, loader: ThumbnailLoader) -> None:
        super().__init__(view)
        self._loader = loader

    def sizeHint(self, _option: Any, _index: QModelIndex) -> QSize:
        return self.parent().gridSize()

    def paint(self, painter: QPainter, option: Any, index: QModelIndex) -> None:
        thumbnail = index.model().thumbnails[index.row()]
        painter.save()
        configure_painter(painter)
        area = QRectF(option.rect.adjusted(0, 0, -GAP_PX, -GAP_PX))
        paint_thumbnail(painter, area, thumbnail, self._loader.request_image(thumbnail.request))
        painter.restore()


class GalleryView(QListView):
    """Square thumbnails: a grid in which `page_size` fit, or with `page_size=None` one row as high as the view."""

    thumbnail_clicked = Signal(int, object)
    """Emitted with the row and the keyboard modifiers."""

    def __init__(self, loader: ThumbnailLoader, page_size: int | None) -> None:
        super().__init__()
        self._page_size, self._zoom = page_size, 0
        self._current_row: int | None = None
        self._model = ThumbnailModel(self)
        self.setModel(self._model)
        self.setItemDelegate(ThumbnailDelegate(self, loader))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(page_size is not None)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFrameShape(QListView.Shape.NoFrame)
        self.setStyleSheet("QListView { background: transparent; padding: 0; }")
        self.setMinimumSize(MIN_SIDE_PX, MIN_SIDE_PX)
        loader.image_loaded.connect(self._on_image_loaded)

    @property
    def thumbnails(self) -> list[Thumbnail]:
        return self._model.thumbnails

    def set_thumbnails(self, thumbnails: Sequence[Thumbnail]) -> None:
        for row in self._model.set_thumbnails(thumbnails):
            self.update(self._model.index(row))
        current_row = next((row for row, thumbnail in enumerate(thumbnails) if thumbnail.is_current), None)
        if current_row != self._current_row:
            self._current_row = current_row
            self._scroll_to_current()

    def set_zoom(self, zoom: int) -> None:
        """Display `zoom` columns fewer than when a whole page fits."""
        if zoom != self._zoom:
            self._zoom = zoom
            policy = Qt.ScrollBarPolicy.ScrollBarAlwaysOn if zoom else Qt.ScrollBarPolicy.ScrollBarAlwaysOff
            self.setVerticalScrollBarPolicy(policy)
            self._update_grid_size()

    def resizeEvent(self, event: Any) -> None:
        self._update_grid_size()
        super().resizeEvent(event)

    def mousePressEvent(self, event: Any) -> None:
        index = self.indexAt(event.pos())
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            self.thumbnail_clicked.emit(index.row(), event.modifiers())

    def wheelEvent(self, event: Any) -> None:
        if self._page_size is None:
            self.horizontalScrollBar().event(event)
        else:
            super().wheelEvent(event)

    def _update_grid_size(self) -> None:
        width, height = self.viewport().width() - 1, self.viewport().height()
        side_px = height
        if page_size := self._page_size:
            sides = {
                count: min(width // count, height // math.ceil(page_size / count)) for count in range(1, page_size + 1)
            }
            column_count = max(sides, key=sides.__getitem__)
            side_px = min(width // max(1, column_count - self._zoom), height) if self._zoom else sides[column_count]
        self.setGridSize(QSize(max(side_px, MIN_SIDE_PX // 2), max(side_px, MIN_SIDE_PX // 2)))
        self._scroll_to_current()

    def _scroll_to_current(self) -> None:
        if self._current_row is not None:
            self.scrollTo(self._model.index(self._current_row))

    def _on_image_loaded(self, request: ImageRequest) -> None:
        for row, thumbnail in enumerate(self.thumbnails):
            if thumbnail.request == request:
                self.update(self._model.index(row))


def create_selection_command(review: ReviewController, index: int, modifiers: Any) -> Callable[[], None]:
    """Return the command for a click on the thumbnail at `index` with the keyboard `modifiers`."""
    if modifiers & Qt.KeyboardModifier.ShiftModifier:
        return partial(review.extend_selection, index)
    if modifiers & Qt.KeyboardModifier.ControlModifier:
        return partial(review.toggle_selection, index)
    return partial(review.select_cell, index)
