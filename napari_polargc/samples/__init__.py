"""Synthetic sample slides. They are drawn, because no real image may be distributed, and carry a caption saying so."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

import cv2
import tifffile

from napari_polargc.errors import SlideError
from napari_polargc.geometry import Pixels
from napari_polargc.samples.abnormal import draw_abnormal_sample
from napari_polargc.samples.canvas import SAMPLE_MPP
from napari_polargc.samples.cervical import draw_cervical_sample
from napari_polargc.samples.lavage import draw_lavage_sample
from napari_polargc.workspace import get_workspace_directory, write_atomically

__all__ = [
    "SAMPLE_MPP",
    "draw_abnormal_sample",
    "draw_cervical_sample",
    "draw_lavage_sample",
    "get_samples_directory",
    "sample_slide",
    "write_pyramid",
]

SAMPLE_SEED = 0
REDUCED_LEVEL_SCALE = 0.25
_SAMPLES: dict[str, tuple[str, Callable[[int], tuple[Pixels, object]]]] = {
    "cervical": ("synthetic-cervical.ome.tif", draw_abnormal_sample),
    "glandular": ("synthetic-pap.ome.tif", draw_cervical_sample),
    "hemosiderin": ("synthetic-lavage.ome.tif", draw_lavage_sample),
}


def get_samples_directory() -> Path:
    return get_workspace_directory() / "samples"


def sample_slide(task: str | None = None) -> Path:
    """Return the path of a synthetic sample, and write the file on first use.

    `task` is "cervical" (every category), "glandular" (no lesions) or "hemosiderin". The default is "cervical", unless
    the workspace holds the "glandular" sample, which may have a case.
    """
    if task is None:
        task = "glandular" if (get_samples_directory() / _SAMPLES["glandular"][0]).exists() else "cervical"
    if task not in _SAMPLES:
        raise SlideError(f"There is no sample for the task {task!r}. Choose one of: {', '.join(_SAMPLES)}.")
    file_name, draw_sample = _SAMPLES[task]
    path = get_samples_directory() / file_name
    if not path.exists():
        with write_atomically(path, overwrite=True, error_type=SlideError) as staging_path:
            write_pyramid(staging_path, draw_sample(SAMPLE_SEED)[0], SAMPLE_MPP)
    return path


def write_pyramid(path: Path, pixels: Pixels, mpp: float) -> None:
    """Write `pixels`, at `mpp` µm/px, as a JPEG-compressed OME-TIFF with one reduced level."""
    options: dict[str, Any] = {
        "tile": (256, 256),
        "compression": "jpeg",
        "compressionargs": {"level": 90},
        "photometric": "rgb",
    }
    reduced = cv2.resize(pixels, None, fx=REDUCED_LEVEL_SCALE, fy=REDUCED_LEVEL_SCALE, interpolation=cv2.INTER_AREA)
    with tifffile.TiffWriter(path, ome=True) as writer:
        writer.write(pixels, subifds=1, metadata={"PhysicalSizeX": mpp, "PhysicalSizeY": mpp}, **options)
        writer.write(reduced, subfiletype=1, **options)
