"""Screening from Python. `Session` gives access to everything else."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from napari_polargc.detections import DEFAULT_ALPHA
from napari_polargc.errors import PolarError
from napari_polargc.geometry import Box
from napari_polargc.jobs.screener import Screener
from napari_polargc.jobs.screening import Screening as Screening
from napari_polargc.model_registry import DEFAULT_MODEL, load_model
from napari_polargc.slides import open_slide


def screen(
    slide: str | Path,
    *,
    model: str | Path = DEFAULT_MODEL,
    category: str | None = None,
    alpha: float = DEFAULT_ALPHA,
    mpp: float | None = None,
    region: Sequence[float] | None = None,
    device: str = "auto",
    progress: Callable[[float], object] | None = None,
) -> Screening:
    """Screen a slide into its case file, or resume a scan that was stopped.

    `model` is a name or a directory. `category` selects the list that is returned, by default the model's first, and
    `alpha`, from 0 to 1, is the weight of polarity in its score; neither causes a new scan. `mpp` overrides the file's
    µm/px and is stored. `region` is `x0, y0, x1, y1` in level-0 pixels. `progress` is called with the completed
    fraction.
    """
    screener = Screener(load_model(model), category, alpha, _to_box(region), device, mpp=mpp)
    with open_slide(slide) as opened_slide:
        return screener.screen_slide(opened_slide, progress)


def screen_all(
    slides: Iterable[str | Path],
    *,
    model: str | Path = DEFAULT_MODEL,
    category: str | None = None,
    alpha: float = DEFAULT_ALPHA,
    mpp: float | None = None,
    default_mpp: float | None = None,
    region: Sequence[float] | None = None,
    device: str = "auto",
    scheduler: str | None = None,
    progress: Callable[[Path, float], object] | None = None,
) -> Iterator[tuple[Path, Screening | PolarError]]:
    """Yield each slide with its result or its error. The keywords are those of `screen`.

    `default_mpp` is the µm/px of the slides that have none. With several slides, `mpp` means the same, since one value
    seldom fits them all. With the address of a dask `scheduler`, workers screen the slides, and they are yielded as
    they finish.
    """
    paths = list(dict.fromkeys(map(Path, slides)))
    if len(paths) > 1 and mpp is not None:
        mpp, default_mpp = None, mpp
    screener = Screener(load_model(model), category, alpha, _to_box(region), device, mpp, default_mpp)
    yield from screener.screen_on_cluster(paths, scheduler) if scheduler else screener.screen_locally(paths, progress)


def _to_box(region: Sequence[float] | None) -> Box | None:
    return None if region is None else Box.from_values(region)
