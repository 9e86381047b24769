"""Screen cytology whole-slide images. Names are imported on first use, so that plugin discovery stays quick."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from napari_polargc.api import Screening as Screening
    from napari_polargc.api import export_labels as export_labels
    from napari_polargc.api import screen as screen
    from napari_polargc.api import screen_all as screen_all
    from napari_polargc.errors import PolarError as PolarError
    from napari_polargc.exchange.labels import export_case as export_case
    from napari_polargc.exchange.labels import import_labels as import_labels
    from napari_polargc.exchange.report import write_report as write_report
    from napari_polargc.geometry import Box as Box
    from napari_polargc.review.session import Session as Session
    from napari_polargc.slides import open_slide as open_slide
    from napari_polargc.slides.pyramid import dask_levels as dask_levels
    from napari_polargc.slides.pyramid import zarr_levels as zarr_levels
    from napari_polargc.slides.sample import sample_slide as sample_slide

_MODULES = {
    "api": ("Screening", "export_labels", "screen", "screen_all"),
    "errors": ("PolarError",),
    "exchange.labels": ("export_case", "import_labels"),
    "exchange.report": ("write_report",),
    "geometry": ("Box",),
    "review.session": ("Session",),
    "slides": ("open_slide",),
    "slides.pyramid": ("dask_levels", "zarr_levels"),
    "slides.sample": ("sample_slide",),
}
__all__ = [name for names in _MODULES.values() for name in names]


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
