"""The `polargc` command. Each command imports what it needs when it runs, so that `--help` is fast."""

from __future__ import annotations

import logging
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from napari_polargc.cli import cases, experiments, labels, maintenance, models, slides
from napari_polargc.cli.output import print_message
from napari_polargc.errors import PolarError
from napari_polargc.extras import call_with_extras

logger = logging.getLogger(__name__)

LOG_FORMAT = "%(relativeCreated)7.0f ms %(levelname)s %(name)s: %(message)s"
COMMANDS: dict[str, Callable[..., None]] = {
    "demo": slides.run_demo,
    "open": slides.open_viewer,
    "info": slides.print_slide_info,
    "screen": slides.screen_slides,
    "sign-out": cases.sign_out_case,
    "cases": cases.list_cases,
    "report": labels.write_report_command,
    "train": models.train_model,
    "evaluate": experiments.evaluate_model,
    "raters": experiments.compare_raters,
    "doctor": maintenance.print_diagnostics,
    "backup": maintenance.back_up_workspace,
    "restore": maintenance.restore_workspace,
    "shortcut": maintenance.create_shortcut,
}
COMMAND_GROUPS = {"labels": labels.app, "models": models.app, "experiments": experiments.app}

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for name, command in COMMANDS.items():
    app.command(name)(command)
for name, group in COMMAND_GROUPS.items():
    app.add_typer(group, name=name)


@app.callback(help="Screen cytology whole-slide images.")
def configure_logging(
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Log each step to stderr.")] = False,
) -> None:
    if verbose:
        logging.basicConfig(format=LOG_FORMAT)
        logging.getLogger("napari_polargc").setLevel(logging.DEBUG)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # The encoding of a Windows pipe may lack α, or the characters of a slide's name.
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    # `--verbose` belongs to `polargc` itself, and is also accepted after a command's name.
    sys.argv[1:] = sorted(sys.argv[1:], key=lambda argument: argument != "--verbose")
    try:
        call_with_extras(app)
    except PolarError as error:
        logger.debug("The command failed", exc_info=True)
        print_message(error)
        sys.exit(1)
