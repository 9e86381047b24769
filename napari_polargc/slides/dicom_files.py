"""Grouping the DICOM files of a directory or a DICOMDIR file-set into whole-slide series."""

from __future__ import annotations

import warnings
from collections import defaultdict
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pydicom import filereader, uid
from pydicom.errors import BytesLengthException, InvalidDicomError

from napari_polargc.slides.file_types import DICOM_INDEX_NAME, detect_reader, list_children
from napari_polargc.slides.tile_io import PARSE_ERRORS

MAX_FILE_SET_DEPTH = 8
"""The DICOM standard's limit on the components of a file ID."""
SERIES_INSTANCE_UID_TAG = 0x0020000E
MICROSCOPY_MODALITIES = ("SM", "GM")
HEADER_ERRORS = (InvalidDicomError, BytesLengthException, *PARSE_ERRORS)


class SeriesListing(NamedTuple):
    series: list[list[Path]]
    """The files of each slide. Reports, annotations and other modalities are left out."""
    unreadable_paths: list[Path]


class _Summary(NamedTuple):
    study_uid: str
    series_uid: str
    is_microscopy: bool
    is_volume: bool


def list_series(directory: Path) -> SeriesListing:
    """Group the files in `directory`, and those below it if it holds a DICOMDIR."""
    summaries, unreadable_paths = {}, []
    for path in _list_files(directory, MAX_FILE_SET_DEPTH if _has_index(directory) else 1):
        try:
            summaries[path] = _read_summary(path, path.stat().st_mtime_ns, path.stat().st_size)
        except HEADER_ERRORS:
            unreadable_paths.append(path)
    volumes = [summary for summary in summaries.values() if summary.is_microscopy and summary.is_volume]
    scanned_studies, scanned_series = {item.study_uid for item in volumes}, {item.series_uid for item in volumes}
    paths_by_series = defaultdict(list)
    for path, summary in summaries.items():
        # A label or an overview may have a series of its own. Without any scan, it is listed so that it is reported.
        if summary.is_microscopy and (summary.series_uid in scanned_series or summary.study_uid not in scanned_studies):
            paths_by_series[summary.series_uid].append(path)
    return SeriesListing(list(paths_by_series.values()), unreadable_paths)


def find_series_directory(path: Path) -> Path:
    """Return the directory whose listing holds the series of the file at `path`."""
    # The standard restricts file IDs to names without an extension.
    parents = [] if path.suffix.lower() == ".dcm" else path.absolute().parents[:MAX_FILE_SET_DEPTH]
    return next((parent for parent in parents if _has_index(parent)), path.parent)


def _has_index(directory: Path) -> bool:
    return (directory / DICOM_INDEX_NAME).is_file() or (directory / DICOM_INDEX_NAME.lower()).is_file()


def _list_files(directory: Path, depth: int) -> list[Path]:
    paths = []
    for child in list_children(directory):
        if child.is_dir():
            paths += _list_files(child, depth - 1) if depth > 1 and not child.is_symlink() else []
        elif child.name.upper() != DICOM_INDEX_NAME and detect_reader(child) == "dicom":
            paths.append(child)
    return paths


@lru_cache(maxsize=4096)
def _read_summary(path: Path, _modified_ns: int, _size: int) -> _Summary:
    """Cached, because opening each slide of a directory lists the directory again."""
    with warnings.catch_warnings(action="ignore"), path.open("rb") as file:
        if filereader.read_file_meta_info(path).TransferSyntaxUID == uid.DeflatedExplicitVRLittleEndian:
            raise ValueError("pydicom would inflate the whole file in memory")
        header = filereader.read_partial(file, lambda tag, _vr, _length: tag > SERIES_INSTANCE_UID_TAG)
        is_whole_slide = header.SOPClassUID == uid.VLWholeSlideMicroscopyImageStorage
        is_microscopy = is_whole_slide or header.get("Modality") in MICROSCOPY_MODALITIES
        return _Summary(
            header.get("StudyInstanceUID", ""),
            header.SeriesInstanceUID if is_microscopy else "",
            is_microscopy,
            "VOLUME" in (header.get("ImageType") or ()),
        )
