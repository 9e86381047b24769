"""Converting a slide's pixels to sRGB by its ICC profile."""

from __future__ import annotations

import io
import logging
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image, ImageCms

from napari_polargc.geometry import Pixels

logger = logging.getLogger(__name__)


def create_srgb_converter(icc_profile: bytes, slide_path: Path) -> Callable[[Pixels], Pixels] | None:
    """Return a function that converts pixels from `icc_profile` to sRGB, or `None` if the profile is invalid."""
    try:
        transform = ImageCms.buildTransform(io.BytesIO(icc_profile), ImageCms.createProfile("sRGB"), "RGB", "RGB")
    except ImageCms.PyCMSError as error:
        logger.info("%s: ignoring the invalid ICC profile (%s)", slide_path, error)
        return None
    return lambda pixels: np.asarray(transform.apply(Image.fromarray(pixels)))
