"""Commands that open and screen slides."""

from __future__ import annotations

import atexit
import gc
import math
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from napari_polargc.cli.options import DEFAULT_MODEL_NAME, AlphaOption, DeviceOption, JsonOption, ModelOption
from napari_polargc.cli.output import print_json, print_message, print_table, show_progress
from napari_polargc.errors import PolarError

if TYPE_CHECKING:
    from napari_polargc.api import Screening


def run_demo(model: ModelOption = DEFAULT_MODEL_NAME) -> None:
    """Screen the synthetic sample slide in napari; with no display, print its top 20."""
    from napari_polargc.model_registry import load_model
    from napari_polargc.samples import sample_slide

    sample_path = sample_slide(load_model(model).card.task)
    if _has_display():
        from napari_polargc.ui.app import run_viewer

        run_viewer(sample_path, model)
    else:
        screen_slides([sample_path], model=model)


def open_viewer(path: Annotated[Path | None, typer.Argument(help="A slide, or a directory of slides.")] = None) -> None:
    """Start napari with the dock."""
    if path and not path.exists():
        raise PolarError(f"{path}: no such file or directory. Check the path.")
    if not _has_display():
        raise PolarError("There is no display to open napari on. Use `polargc screen` instead.")
    from napari_polargc.ui.app import run_viewer

    run_viewer(path)


def print_slide_info(slide_path: Annotated[Path, typer.Argument(metavar="SLIDE")], as_json: JsonOption = False) -> None:
    """Print a slide's size, µm/px and levels."""
    from napari_polargc.review.session import Session

    with Session(slide_path, writable=False) as session:
        slide = session.slide
        metadata = {
            "width": slide.width,
            "height": slide.height,
            "mpp": slide.mpp,
            "mpp_xy": slide.mpp_xy,
            "scale_note": session.slide.describe_scale(),
            "levels": [[level.width, level.height] for level in slide.levels],
            "planes": slide.planes,
            "bounds": list(slide.bounds),
            "not_screenable": slide.unsupported_reason,
            "unread_parts": list(slide.unread_parts),
            "coverage": session.get_coverage(),
            "labels": len(session.annotations),
            "case": str(session.case.path),
        }
    if as_json:
        print_json(metadata)
    else:
        print_table(["slide", str(slide_path)], metadata.items())


def screen_slides(
    slides: Annotated[list[Path], typer.Argument(help="Slides, or directories of slides.")],
    model: ModelOption = DEFAULT_MODEL_NAME,
    category: Annotated[
        str | None,
        typer.Option(
            help="The list to print: glandular (default), high-grade, low-grade or organisms. Reruns nothing."
        ),
    ] = None,
    top: Annotated[int, typer.Option(min=0, help="How many cells to print.")] = 20,
    alpha: AlphaOption = 0.5,
    mpp: Annotated[
        float | None,
        typer.Option(help="µm per pixel; is stored. Overrides one slide's; among several, is for those without any."),
    ] = None,
    region: Annotated[str | None, typer.Option(metavar="X0,Y0,X1,Y1", help="In level-0 pixels.")] = None,
    device: DeviceOption = "auto",
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="A dask scheduler to distribute the slides with.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Screen slides into their case files and print the highest-scoring cells. A stopped scan is resumed."""
    from napari_polargc.api import screen_all
    from napari_polargc.slides import find_slides

    atexit.register(gc.freeze)  # Skips the interpreter's last collections, which take 0.2 s.
    region_px, slide_paths, has_failed = _parse_region(region) if region else None, list[Path](), False
    for path in slides:
        try:
            slide_paths += find_slides(path)
        except PolarError as error:
            print_message(error)
            has_failed = True
    is_single_slide = slide_paths == slides[:1] and len(slides) == 1
    with show_progress() as update_progress:
        for _, result in screen_all(
            slide_paths,
            model=model,
            category=category,
            alpha=alpha,
            mpp=mpp if is_single_slide else None,
            default_mpp=mpp,
            region=region_px,
            device=device,
            scheduler=scheduler,
            progress=lambda slide_path, fraction: update_progress(slide_path.name, fraction),
        ):
            if isinstance(result, PolarError):
                print_message(result)
                has_failed = True
                continue
            _print_scale_warning(result, mpp)
            if as_json:
                if result.stain_warning:  # The table has it among the summary's lines.
                    print_message(f"{result.slide}: {result.stain_warning}")
                print_json(result.to_dict(top))
            else:
                _print_screening(result, top)
    if has_failed:
        raise typer.Exit(1)


def _print_scale_warning(screening: Screening, requested_mpp: float | None) -> None:
    if requested_mpp is not None and not math.isclose(requested_mpp, screening.mpp):
        print_message(
            f"{screening.slide}: --mpp {requested_mpp:g} is not applied, since the scale is {screening.scale_note} "
            "To override that, screen this slide alone."
        )
    elif screening.contradicts_file_scale:
        print_message(f"{screening.slide}: the scale is {screening.scale_note}")


def _print_screening(screening: Screening, top_count: int) -> None:
    lines = [f"{screening.slide}: {screening.coverage_note}", f"Scale: {screening.scale_note}"]
    lines += [screening.model.card.notice, *screening.summary.lines]
    if screening.squamous_cell_count is not None:
        lines.append(f"Squamous cells, estimated: {screening.squamous_cell_count:,}.")
    if len(screening.categories) > 1:
        counts = ", ".join(f"{name} {summary.count:,}" for name, summary in screening.categories.items())
        lines.append(f"Detections above the model's thresholds: {counts}. Listed below: {screening.category}.")
    print(*filter(None, lines), sep="\n")
    rows = screening.to_dict(top_count)["detections"]
    columns = [name for name, value in rows[0].items() if value is not None] if rows else []
    print_table(["rank", *columns], ([rank, *(row[name] for name in columns)] for rank, row in enumerate(rows, 1)))


def _parse_region(text: str) -> list[float]:
    try:
        x0, y0, x1, y1 = edges = [float(edge) for edge in text.split(",")]
        if x0 < x1 and y0 < y1 and all(map(math.isfinite, edges)):
            return edges
    except ValueError:
        pass
    raise PolarError(f"--region {text}: not a rectangle. Pass X0,Y0,X1,Y1 with X0 < X1 and Y0 < Y1.")


def _has_display() -> bool:
    return sys.platform in ("win32", "darwin") or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
