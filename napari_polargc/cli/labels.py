"""Commands that import and export labels, and write the report."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from napari_polargc.cli.options import AlphaOption, MppOption, parse_class_mapping
from napari_polargc.cli.output import print_message
from napari_polargc.errors import SlideError

app = typer.Typer(help="Import, export and share labels.", no_args_is_help=True)
OutputOption = Annotated[Path, typer.Option("--out", help="The output path. Nothing is ever overwritten.")]
PseudonymsOption = Annotated[bool, typer.Option("--pseudonyms", help="Replace slide names.")]
MAPPING_HELP = "Map an unknown name to a class or a verdict, such as rejected or unsure. Later imports use it too."


@app.command("import")
def import_labels_command(
    slide: Path,
    file: Path,
    mpp: MppOption = None,
    mapping: Annotated[list[str] | None, typer.Option("--map", metavar="NAME=CLASS", help=MAPPING_HELP)] = None,
) -> None:
    """Add labels from QuPath, ASAP, ImageScope, NDP.view, napari, COCO or CSV, or merge a colleague's .polargc case."""
    from napari_polargc.formats.importing import import_label_file
    from napari_polargc.review.session import Session

    class_mapping = parse_class_mapping(mapping)
    with Session(slide, mpp=mpp) as session:
        report = import_label_file(session, file, class_mapping=class_mapping)
        class_names = ", ".join(cell_class.name for cell_class in session.task.classes)
    print(f"{report.changed_count} new from {file}")
    print_message(report.text)
    if report.unknown_labels:
        print_message(
            f'To map one: polargc labels map "{slide}" "{next(iter(report.unknown_labels))}=CLASS", '
            f"where CLASS is rejected, unsure or one of: {class_names}."
        )


@app.command("map")
def map_labels_command(
    slide: Path, mapping: Annotated[list[str], typer.Argument(metavar="NAME=CLASS...", help=MAPPING_HELP)]
) -> None:
    """Map unknown names among a slide's labels to classes or verdicts."""
    from napari_polargc.review.session import Session

    class_mapping = parse_class_mapping(mapping)
    with Session(slide) as session:
        for name, target in class_mapping.items():
            print(f"{session.map_label(name, target)} labels mapped from {name} to {target}")


@app.command("export")
def export_labels_command(
    slides: Annotated[list[Path], typer.Argument(help="Slides, or directories of slides.")],
    format_name: Annotated[str, typer.Option("--format", help="coco, yolo, geojson or csv.")],
    output_path: OutputOption,
    pseudonyms: PseudonymsOption = False,
    category: Annotated[str | None, typer.Option(help="For coco and yolo: only this category's classes.")] = None,
) -> None:
    """Export the reviewers' labels. Unjudged detections are left out."""
    from napari_polargc.formats.exporting import export_labels

    slide_paths = [slide_path for path in slides for slide_path in _find_exportable_slides(path)]
    label_count = export_labels(slide_paths, format_name.lower(), output_path, pseudonyms=pseudonyms, category=category)
    print_message(f"{label_count} labels written to {output_path}")


@app.command("share")
def share_case_command(slide: Path, output_path: OutputOption) -> None:
    """Write a slide's case as one .polargc file, for a colleague to import."""
    from napari_polargc.formats.exporting import export_slides

    export_slides([slide], "polargc", output_path)
    print_message(f"Case written to {output_path}")


def write_report_command(
    slide: Path, output_path: OutputOption, alpha: AlphaOption = 0.5, pseudonyms: PseudonymsOption = False
) -> None:
    """Write a report of the sign-out and the findings: PDF if --out ends in .pdf, else self-contained HTML."""
    from napari_polargc.formats.exporting import export_slides

    format_name = "pdf" if output_path.suffix.lower() == ".pdf" else "html"
    export_slides([slide], format_name, output_path, alpha=alpha, pseudonyms=pseudonyms)
    print_message(f"Report written to {output_path}")


def _find_exportable_slides(path: Path) -> Iterator[Path]:
    """In a directory, a file of an unsupported format has no labels, so it is named but does not stop the export."""
    from napari_polargc.slides import SLIDE_SUFFIXES, find_slides, open_slide

    for slide_path in find_slides(path):
        try:
            if slide_path != path and slide_path.suffix.lower() not in SLIDE_SUFFIXES:
                open_slide(slide_path).close()
        except SlideError as error:
            print_message(f"Left out: {error}")
        else:
            yield slide_path
