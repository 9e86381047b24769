"""Listing the slides in a directory."""

from __future__ import annotations

from pathlib import Path

from napari_polargc.errors import SlideError
from napari_polargc.slides.file_types import (
    DICOM_INDEX_NAME,
    SLIDE_SUFFIXES,
    SUPPORTED_FORMATS,
    detect_reader,
    get_unsupported_cause,
    list_children,
)


def is_slide(path: Path) -> bool:
    """Return whether the file or directory at `path` is one slide in a supported format, without opening it."""
    if path.suffix.lower() in SLIDE_SUFFIXES:
        return True
    try:
        reader = detect_reader(path)
        return len(_list_directory(path)) == 1 if reader == "dicom" and path.is_dir() else reader is not None
    except OSError:
        return False


def find_slides(path: Path) -> list[Path]:
    """Return the slides in the directory `path`, sorted by name, or `[path]` if it is a file or a Zarr store.

    The result includes what looks like a slide and cannot be opened, so that `open_slide` reports it.
    """
    try:
        if path.name.upper() == DICOM_INDEX_NAME and path.is_file():
            path = path.parent
        if not path.is_dir() or detect_reader(path) == "zarr":
            return [path]
        slide_paths = _list_directory(path)
    except OSError as error:
        raise SlideError(f"{path}: cannot be listed ({error.strerror}). Check its permissions.") from error
    if not slide_paths:
        raise SlideError(f"{path}: the directory contains no slide. {SUPPORTED_FORMATS}")
    return sorted(slide_paths, key=lambda slide_path: (slide_path.name.casefold(), slide_path))


def _list_directory(directory: Path) -> list[Path]:
    children = list_children(directory)
    # A Hamamatsu VMS slide keeps its pixels in JPEG files whose names start with its own.
    vms_stems = tuple(child.stem for child in children if child.suffix.lower() == ".vms")
    has_dicom_index = any(child.name.upper() == DICOM_INDEX_NAME for child in children)
    slide_paths, has_dicom_files = [], False
    for child in children:
        if child.is_dir():
            slide_paths += _list_subdirectory(child, has_dicom_index)
        elif (reader := detect_reader(child)) == "dicom":
            has_dicom_files = True
        elif child.suffix.lower() == ".jpg" and child.name.startswith(vms_stems):
            continue
        elif reader or get_unsupported_cause(child):
            slide_paths.append(child)
    dicom_paths = _list_dicom_slides(directory) if has_dicom_files else []
    # The files of a file-set have names such as IM000000, so its only slide goes by the directory's name.
    return slide_paths + ([directory] if has_dicom_index and len(dicom_paths) == 1 else dicom_paths)


def _list_subdirectory(directory: Path, is_in_dicom_file_set: bool) -> list[Path]:
    try:
        reader = detect_reader(directory)
    except PermissionError:
        return []  # Such as lost+found, which the root of every drive has.
    if reader != "dicom":
        return [directory] if reader or get_unsupported_cause(directory) else []
    if is_in_dicom_file_set:
        return []  # Its files are listed with those of the parent directory.
    slide_paths = _list_dicom_slides(directory)
    return [directory] if len(slide_paths) == 1 else slide_paths


def _list_dicom_slides(directory: Path) -> list[Path]:
    from napari_polargc.slides.dicom_files import list_series

    listing = list_series(directory)
    return [paths[0] for paths in listing.series] + listing.unreadable_paths
