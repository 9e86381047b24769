"""Commands that look after the installation and the workspace."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from napari_polargc.cli.options import JsonOption
from napari_polargc.cli.output import print_json, print_message, print_table


def create_shortcut() -> None:
    """Add a desktop and Start menu entry that opens napari with the dock."""
    from napari_polargc.maintenance.shortcut import write_shortcuts

    print(*write_shortcuts(), sep="\n")


def print_diagnostics(as_json: JsonOption = False) -> None:
    """Print versions, devices, readers, OpenGL and the workspace's state, without slide names."""
    from napari_polargc.maintenance.diagnostics import collect_diagnostics

    sections = collect_diagnostics()
    if as_json:
        print_json(sections)
    else:
        rows = ([section, *item] for section, results in sections.items() for item in results.items())
        print_table(["section", "check", "result"], rows)


def back_up_workspace(
    path: Annotated[Path | None, typer.Argument(metavar="FILE.zip", help="The new backup file.")] = None,
    output_path: Annotated[Path | None, typer.Option("--out", help="The same, as an option.")] = None,
) -> None:
    """Write all cases, models and settings to one file. Windows may stay open. Slides are not included."""
    from napari_polargc.maintenance.backup import write_backup

    if not (backup_path := path or output_path) or (path and output_path):
        raise typer.BadParameter("pass the new backup file once, as FILE.zip or with --out.")
    report = write_backup(backup_path)
    for warning in report.warnings:
        print_message(warning)
    print(f"{backup_path}: cases: {report.case_count}, other files: {report.other_file_count}.")


def restore_workspace(
    backup_path: Annotated[Path, typer.Argument(metavar="FILE.zip", help="A file from `polargc backup`.")],
) -> None:
    """Merge a backup into the workspace. Newer verdicts stay, and no file is overwritten."""
    from napari_polargc.maintenance.backup import restore_backup

    report = restore_backup(backup_path)
    for message in (*report.notes, *report.errors):
        print_message(message)
    print(
        f"Cases restored: {report.case_count}, journal entries added: {report.journal_entry_count}, "
        f"models and other files added: {report.other_item_count}."
    )
    if report.errors:
        print_message(f"Cases not restored: {len(report.errors)}. Fix the causes above, then restore again.")
        raise typer.Exit(1)
