"""Reads and caches the images of cells, in a worker thread."""

from __future__ import annotations

import logging
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

from cachetools import LRUCache
from qtpy.QtCore import QObject, Signal
from qtpy.QtGui import QImage
from superqt.utils import create_worker

from napari_polargc.errors import PolarError
from napari_polargc.ui.gallery.thumbnail import ImageRequest

logger = logging.getLogger(__name__)

CACHE_BYTES = 96 * 2**20
MAX_PENDING_COUNT = 128


class ThumbnailLoader(QObject):
    """Requests include their slide, so a late image is never displayed for another slide."""

    image_loaded = Signal(object)
    """Emitted with the `ImageRequest`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._images: LRUCache[ImageRequest, QImage] = LRUCache(CACHE_BYTES, QImage.sizeInBytes)
        self._visible_requests: deque[ImageRequest] = deque(maxlen=MAX_PENDING_COUNT)
        self._prefetch_requests: deque[tuple[ImageRequest, bool]] = deque()
        self._worker: Any = None

    def request_image(self, request: ImageRequest) -> QImage | None:
        """Return the cached image, or else `None` and emit `image_loaded` later."""
        image = self._images.get(request)
        if image is None and request not in list(self._visible_requests):
            self._visible_requests.append(request)
            self._start_worker()
        return image

    def read_image(self, request: ImageRequest) -> QImage:
        """Return the image, reading it in this thread on a cache miss."""
        if (image := self._images.get(request)) is None:
            image = self._images[request] = _read_image(request)
        return image

    def prefetch(self, views: Sequence[ImageRequest], images: Sequence[ImageRequest]) -> None:
        """Replace the low-priority requests. `views` are not cached here: they fill the slide's tile cache."""
        missing = [(request, True) for request in images if request not in self._images]
        self._prefetch_requests = deque([*((request, False) for request in views), *missing])
        self._start_worker()

    def clear(self) -> None:
        self._visible_requests.clear()
        self._prefetch_requests.clear()
        self._images.clear()

    def _start_worker(self) -> None:
        if not self._worker and (self._visible_requests or self._prefetch_requests):
            self._worker = create_worker(self._read_pending_images)
            self._worker.yielded.connect(self._store_image)
            self._worker.finished.connect(self._on_worker_finished)
            self._worker.start()

    def _read_pending_images(self) -> Iterator[tuple[ImageRequest, QImage]]:
        while pending := self._pop_request():
            request, is_cached = pending
            try:
                image = _read_image(request)
            except PolarError as error:  # The close-up reports an unreadable slide, from the main thread.
                logger.debug("Image not read: %s", error)
                continue
            if is_cached:
                yield request, image

    def _pop_request(self) -> tuple[ImageRequest, bool] | None:
        try:
            return (
                (self._visible_requests.popleft(), True)
                if self._visible_requests
                else self._prefetch_requests.popleft()
            )
        except IndexError:
            return None

    def _store_image(self, result: tuple[ImageRequest, QImage]) -> None:
        request, self._images[request] = result
        self.image_loaded.emit(request)

    def _on_worker_finished(self) -> None:
        self._worker = None
        self._start_worker()


def _read_image(request: ImageRequest) -> QImage:
    width, height = request.size_px
    pixels = request.slide.read_for_display(request.window, request.size_px, request.plane)
    image = QImage(pixels.tobytes(), width, height, 3 * width, QImage.Format.Format_RGB888)
    return image.convertToFormat(QImage.Format.Format_RGB32)
