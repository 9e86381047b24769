"""Results go to stdout; messages and progress go to stderr."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager


def print_message(message: object) -> None:
    """Print `message` to stderr as one line."""
    print(" ".join(str(message).splitlines()), file=sys.stderr)


def print_json(result: object) -> None:
    """Print `result` to stdout as one line of JSON."""
    print(json.dumps(result), flush=True)


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print left-aligned columns to stdout. Floats get three decimals, and `None` is a dash."""
    lines = [list(header), *([_format_value(value) for value in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(text.ljust(width) for text, width in zip(line, widths, strict=True)).rstrip())


def _format_value(value: object) -> str:
    return "-" if value is None else f"{value:.3f}" if isinstance(value, float) else str(value)


@contextmanager
def show_progress() -> Iterator[Callable[[object, float], None]]:
    """Yield a function that takes a description and a fraction from 0 to 1. It draws only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda _description, _fraction: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()) as progress:
        task_id = progress.add_task("", total=1)

        def update_progress(description: object, fraction: float) -> None:
            if progress.tasks[0].description != escape(str(description)):
                progress.reset(task_id, description=escape(str(description)))
            progress.update(task_id, completed=fraction)

        yield update_progress
