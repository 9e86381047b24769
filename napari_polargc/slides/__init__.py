"""Opening slides. Each reader is imported when its format is first opened, to keep start-up short."""

from __future__ import annotations

import logging
from importlib import import_module
from pathlib import Path

from napari_polargc.errors import SlideError
from napari_polargc.slides.discovery import find_slides, is_slide
from napari_polargc.slides.file_types import (
    IMAGE_SUFFIXES,
    SLIDE_SUFFIXES,
    TIFF_SUFFIXES,
    detect_reader,
    make_unsupported_error,
)
from napari_polargc.slides.slide import Slide
from napari_polargc.slides.tile_io import PARSE_ERRORS

__all__ = ["IMAGE_SUFFIXES", "SLIDE_SUFFIXES", "TIFF_SUFFIXES", "Slide", "find_slides", "is_slide", "open_slide"]

logger = logging.getLogger(__name__)

# tifffile logs every corrupt tag, and the SlideError that follows reports the same fault in one line.
logging.getLogger("tifffile").setLevel(logging.CRITICAL)

MAX_CAUSE_LENGTH = 200


def open_slide(path: str | Path) -> Slide:
    """Open the slide file or directory at `path`. Pixels are read on demand. Raises `SlideError`."""
    path = Path(path)
    try:
        if not path.exists():
            raise SlideError(f"{path}: no such file. Check the path.")
        reader = detect_reader(path)
        if reader is None:
            raise make_unsupported_error(path)
        logger.debug("%s: opening with the %s reader", path, reader)
        slide: Slide = import_module(f"{__name__}.{reader}_reader").open_file(path)
    except PermissionError as error:
        raise SlideError(f"{path}: permission denied. Check the file's permissions.") from error
    except PARSE_ERRORS as error:
        cause = " ".join(str(error).split())[:MAX_CAUSE_LENGTH] or type(error).__name__
        raise SlideError(
            f"{path}: corrupt, or not in the format of its extension ({cause}). Copy or export it again."
        ) from error
    return slide
