"""Slides as napari layers."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np

from napari_polargc.samples import sample_slide
from napari_polargc.slides import Slide, is_slide, open_slide
from napari_polargc.slides.pyramid import LazyLevel, build_lazy_levels

LayerData = tuple[Any, dict[str, Any], str]


def get_reader(path: str | list[str]) -> Callable[[str], list[LayerData]] | None:
    return read_layers if isinstance(path, str) and is_slide(Path(path)) else None


def read_layers(path: str | Path) -> list[LayerData]:
    return [create_layer_data(open_displayable_slide(Path(path)))]


def read_cervical_sample() -> list[LayerData]:
    return read_layers(sample_slide("cervical"))


def read_lavage_sample() -> list[LayerData]:
    return read_layers(sample_slide("hemosiderin"))


def normalize_path(path: Path) -> Path:
    """Return the absolute path under which a worklist lists `path`: a symbolic link keeps its own name."""
    return path.parent.resolve() / path.name if path.is_symlink() else path.resolve()


def open_displayable_slide(path: Path) -> Slide:
    """Open a slide and read its coarsest level, so that a `SlideError` is raised here and not while napari draws."""
    with ExitStack() as stack:
        slide = stack.enter_context(open_slide(normalize_path(path)))
        np.asarray(build_lazy_levels(slide)[-1][(slide.default_plane,) if slide.planes > 1 else ()])
        stack.pop_all()
    return slide


def create_layer_data(slide: Slide) -> LayerData:
    levels = build_lazy_levels(slide)
    options = {"name": slide.path.name, "rgb": True, "multiscale": True, "contrast_limits": (0, 255), "cache": False}
    return levels, options | get_layer_scale(slide, levels[0].ndim - 1) | {"interpolation2d": "linear"}, "image"


def get_layer_scale(slide: Slide, ndim: int = 2) -> dict[str, Any]:
    """Return the `scale` and `units` of a layer. One layer without them removes µm from napari's scale bar."""
    mpp_x, mpp_y = slide.mpp_xy or (1, 1)
    return {"scale": (1, mpp_y, mpp_x)[-ndim:], "units": ("µm" if slide.mpp_xy else "pixel",) * ndim}


def get_layer_slide(layer: Any) -> Slide | None:
    """Return the slide that `layer` displays, or `None` if this plugin did not read it."""
    level = layer.data[0] if getattr(layer, "multiscale", False) else None
    return level.slide if isinstance(level, LazyLevel) else None
