"""Options, timing and reporting that the benchmarks share."""

import argparse
import os
import statistics
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import napari_polargc as polargc

REPOSITORY_DIRECTORY = Path(__file__).resolve().parents[1]


def create_parser(description, *, part_names=(), requires_data=False):
    """Return a parser with `--data` and `--cache` and, given `part_names`, `--only`."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    fallback = "" if requires_data else " Without it, the slides are synthetic."
    parser.add_argument(
        "--data", type=Path, required=requires_data, help=f"The data directory of docs/data.md.{fallback}"
    )
    parser.add_argument(
        "--cache", type=Path, default=REPOSITORY_DIRECTORY / "build/bench", help="The directory for composed slides."
    )
    if part_names:
        parser.add_argument("--only", nargs="+", choices=part_names, default=part_names, help="The parts to run.")
    return parser


@contextmanager
def use_temporary_workspace():
    """Point `POLARGC_WORKSPACE` at an empty directory, and yield its path."""
    with tempfile.TemporaryDirectory() as directory, mock.patch.dict(os.environ, POLARGC_WORKSPACE=directory):
        yield Path(directory)


def screen_from_scratch(slide_path, **options):
    """Return `napari_polargc.screen(slide_path, **options)`, computed without stored results."""
    with use_temporary_workspace():
        return polargc.screen(slide_path, **options)


def measure_seconds(function, repeat_count=1):
    """Return the median wall time of `repeat_count` calls."""
    durations_s = []
    for _ in range(repeat_count):
        start_time = time.perf_counter()
        function()
        durations_s.append(time.perf_counter() - start_time)
    return statistics.median(durations_s)


def report_metric(name, value, *, at_least=None, at_most=None, note=""):
    """Print one row: `name`, `value`, the target if there is one, and MISSED if `value` is outside it or NaN."""
    target, is_met = "", True
    if at_least is not None:
        target, is_met = f"≥ {at_least}", value >= at_least
    elif at_most is not None:
        target, is_met = f"≤ {at_most}", value <= at_most
    print(f"{name:<68}{value:>10.4g}  {target:<8}{'' if is_met else 'MISSED':<8}{note}".rstrip(), flush=True)
