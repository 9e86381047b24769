"""Matching the image names in a label file to slides and image files."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

from napari_polargc.errors import LabelError
from napari_polargc.formats.csv_reader import normalize_text
from napari_polargc.slides import SLIDE_SUFFIXES

MAX_LISTED_NAME_COUNT = 3

_SUFFIXES = "|".join(sorted(suffix.lstrip(".") for suffix in {*SLIDE_SUFFIXES, ".ome", ".webp"}))
_SUFFIX_AND_SERIES = re.compile(rf"(\.({_SUFFIXES}))+( - .*)?$", re.IGNORECASE)
"""QuPath names a series `a.vsi - 20x`."""
_LABEL_STUDIO_PREFIX = re.compile(r"^[0-9a-f]{8}(-|__)")
_ROBOFLOW_SUFFIX = re.compile(rf"(_({_SUFFIXES}))?\.rf\.[0-9a-z]+$", re.IGNORECASE)
_TILE_POSITION = re.compile(r"_x\d+_y\d+(_side\d+)?$")


def find_slide_names(image_names: Iterable[str], slide_path: Path, label_path: Path) -> set[str]:
    """Return those of `image_names` that denote the slide; several distinct candidates are an error.

    A name may be a path from another computer, have another image suffix or none, or be decorated by Label Studio
    or Roboflow. An exact name is preferred to one that differs in any of these.
    """
    names, file_name, stem = set(image_names), _get_file_name(slide_path.name), _get_stem(slide_path.name)
    matchers: list[Callable[[str], bool]] = [
        lambda name: _get_file_name(name) in (file_name, stem),
        lambda name: _get_stem(name) == stem,
        lambda name: _remove_punctuation(stem) in _get_undecorated_stems(name),
    ]
    matches = next(filter(None, ({name for name in names if matcher(name)} for matcher in matchers)), set[str]())
    parent_name = slide_path.absolute().parent.name.casefold()
    matches = {name for name in matches if PureWindowsPath(name).parent.name.casefold() == parent_name} or matches
    paths = {PureWindowsPath(normalize_text(name)) for name in matches}
    if (
        len({(path.parent, file_name if _get_file_name(path.name) == stem else path.name.casefold()) for path in paths})
        > 1
    ):
        raise LabelError(
            f"{label_path}: several images could be {slide_path.name}: {format_names(matches)}. "
            "Remove the labels of the others."
        )
    return matches


def remove_image_suffix(file_name: str) -> str:
    """Return `a` for `a.ome.tif`. Unlike `Path.stem`, keep the `.2` of `case 1.2`."""
    return _SUFFIX_AND_SERIES.sub("", file_name)


def format_names(names: Iterable[str]) -> str:
    """Join the first few of `names`, in sorted order, for a message."""
    ordered = sorted(names)
    return ", ".join(ordered[:MAX_LISTED_NAME_COUNT]) + (", …" if len(ordered) > MAX_LISTED_NAME_COUNT else "")


def get_slide_name(tile_name: str) -> str:
    """Return the name that a slide's tiles share: without the tile position, or Roboflow's augmentation hash."""
    return _TILE_POSITION.sub("", _ROBOFLOW_SUFFIX.sub("", PureWindowsPath(tile_name).stem))


def find_image(name: str, directories: Sequence[Path], label_path: Path) -> Path:
    """Return the file that `label_path` lists as `name`, which may be a path from another computer."""
    listed_path = PureWindowsPath(name)
    for relative_path in (listed_path.as_posix(), listed_path.name, normalize_text(listed_path.as_posix())):
        for directory in directories:
            if (directory / relative_path).is_file():
                return directory / relative_path
    raise LabelError(f"{label_path}: the image {name} is missing. Put it beside that file, or in images/.")


def _get_file_name(name: str) -> str:
    return PureWindowsPath(normalize_text(name)).name.casefold()


def _get_stem(name: str) -> str:
    return remove_image_suffix(_get_file_name(name))


def _get_undecorated_stems(name: str) -> set[str]:
    """Return the stems that `name` may have had before an upload, which also replaces punctuation."""
    stem = _get_stem(unquote(name))
    without_suffix = _ROBOFLOW_SUFFIX.sub("", stem)
    stems = {without_suffix, _LABEL_STUDIO_PREFIX.sub("", without_suffix)} - {_get_stem(name)}
    return {_remove_punctuation(re.sub(r"[-_.]ome$", "", candidate)) for candidate in stems}


def _remove_punctuation(stem: str) -> str:
    return re.sub(r"[\W_]+", " ", stem).strip()
