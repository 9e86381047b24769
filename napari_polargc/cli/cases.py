"""Commands that sign out and list cases."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from napari_polargc.cli.options import JsonOption
from napari_polargc.cli.output import print_json, print_message, print_table
from napari_polargc.errors import PolarError

if TYPE_CHECKING:
    from napari_polargc.review.case_summary import CaseSummary

INTERPRETATION_HELP = "NILM, ASC-US, LSIL, ASC-H, HSIL, SCC, AGC, AIS or adenocarcinoma. May be repeated."


def sign_out_case(
    slide: Path,
    more_interpretations: Annotated[list[str] | None, typer.Argument(hidden=True, metavar="")] = None,
    interpretation: Annotated[list[str] | None, typer.Option(help=INTERPRETATION_HELP)] = None,
    adequacy: Annotated[str | None, typer.Option(help="satisfactory or unsatisfactory.")] = None,
    organism: Annotated[list[str] | None, typer.Option(help="A class of organisms. May be repeated.")] = None,
    endocervical_component: Annotated[str | None, typer.Option(help="present or absent.")] = None,
    comment: Annotated[str, typer.Option(help="Free text for the report.")] = "",
) -> None:
    """Record your conclusion on a slide, or amend it. A lavage needs no options: its score is recorded."""
    from napari_polargc.review.formatting import format_sign_out
    from napari_polargc.review.session import Session
    from napari_polargc.review.sign_out_checks import get_sign_out_warnings

    with Session(slide) as session:
        sign_out = session.sign_out(
            [*(interpretation or ()), *(more_interpretations or ())],
            adequacy,
            organisms=organism or (),
            endocervical_component=endocervical_component,
            comment=comment,
        )
        for warning in get_sign_out_warnings(session, sign_out.interpretations, adequacy=sign_out.adequacy):
            print_message(f"Warning: {warning}")
    print(f"{slide}: {format_sign_out(sign_out)}")


def list_cases(
    slides: Annotated[
        list[Path] | None, typer.Argument(help="Slides, or directories of slides. By default, every case.")
    ] = None,
    as_json: JsonOption = False,
    output_path: Annotated[Path | None, typer.Option("--out", help="A new CSV file to write the table to.")] = None,
) -> None:
    """Print one row for each slide: its status, counts, findings and sign-out."""
    from napari_polargc.formats.case_table import write_case_table
    from napari_polargc.review.case_list import read_case_summaries, read_workspace_summaries

    if output_path and output_path.suffix.lower() != ".csv":
        raise PolarError(f"{output_path}: the table is written as CSV. Give a name that ends in .csv.")
    slide_paths, errors = _find_slide_paths(slides or [])
    summaries = read_case_summaries(slide_paths) if slides else read_workspace_summaries()
    if output_path:
        write_case_table(summaries, output_path)
        print_message(f"{len(summaries)} cases written to {output_path}")
    if as_json:
        for summary in summaries:
            print_json(summary.to_dict())
    elif summaries and not output_path:
        _print_summaries(summaries)
    errors += [summary.error for summary in summaries if summary.error]
    for error in errors:
        print_message(error)
    # An archived slide does not make the list of all cases fail.
    if errors and slides:
        raise typer.Exit(1)


def _find_slide_paths(paths: list[Path]) -> tuple[list[Path], list[str]]:
    """Return the slides at `paths` without repeats, and a message for each path that has none."""
    from napari_polargc.slides import find_slides

    slide_paths, errors = list[Path](), []
    for path in paths:
        if not path.exists():
            errors.append(f"{path}: no such file or directory. Check the path.")
            continue
        try:
            slide_paths += find_slides(path)
        except PolarError as error:
            errors.append(str(error))
    return list(dict.fromkeys(slide_paths)), errors


def _print_summaries(summaries: list[CaseSummary]) -> None:
    categories = list({name: None for summary in summaries for name in summary.categories})
    rows = (
        [
            summary.slide_path,
            summary.status,
            f"{int(100 * summary.coverage)}%",
            *(summary.categories[name].count if name in summary.categories else None for name in categories),
            ", ".join(f"{name}: {count}" for name, count in summary.findings.items()) or None,
            summary.interpretation or summary.hemosiderin_score,
            summary.adequacy,
        ]
        for summary in summaries
    )
    print_table(["slide", "status", "screened", *categories, "findings", "result", "adequacy"], rows)
