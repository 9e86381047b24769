"""The options that several commands share."""

from __future__ import annotations

from typing import Annotated

import typer

from napari_polargc.errors import PolarError

DEFAULT_MODEL_NAME = "cervical"
"""Equal to `model_registry.DEFAULT_MODEL`, whose module takes too long to import for `--help`."""

JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")]
AlphaOption = Annotated[float, typer.Option(min=0, max=1, help="Weight of polarity in the score.")]
MppOption = Annotated[float | None, typer.Option(help="µm per pixel; overrides the file's, and is stored in the case.")]
ModelOption = Annotated[str, typer.Option(help="A model's name or directory.")]
DeviceOption = Annotated[str, typer.Option(help="auto, cpu, cuda, mps, or float (unquantized, for reference).")]


def parse_class_mapping(pairs: list[str] | None) -> dict[str, str]:
    """Parse the `NAME=CLASS` values of `--class`, `--map` and `labels map`."""
    mapping = {}
    for pair in pairs or ():
        name, _, class_name = pair.rpartition("=")
        if not (name and class_name):
            raise PolarError(f"{pair}: not a mapping. Write it as NAME=CLASS.")
        mapping[name] = class_name
    return mapping
