"""Choosing the reader for a path, by its extension or its first bytes."""

from __future__ import annotations

from pathlib import Path

from napari_polargc.errors import SlideError

TIFF_SUFFIXES = frozenset({".svs", ".ndpi", ".tif", ".tiff", ".btf", ".qptiff", ".scn"})
IMAGE_SUFFIXES = frozenset({".png", ".jpg", ".jpeg", ".bmp"})
_READER_BY_SUFFIX = {
    suffix: reader
    for reader, suffixes in {
        "tiff": TIFF_SUFFIXES,
        "pillow": IMAGE_SUFFIXES,
        "openslide": {".mrxs", ".bif", ".vms", ".vmu", ".svslide", ".kfb"},
        "fastslide": {".czi", ".vsi", ".isyntax", ".i2syntax"},
        "dicom": {".dcm"},
        "zarr": {".zarr"},
    }.items()
    for suffix in suffixes
}
"""A reader is the module `<name>_reader`, which defines `open_file(path) -> Slide`."""
SLIDE_SUFFIXES = frozenset(_READER_BY_SUFFIX)
SUPPORTED_FORMATS = f"Supported formats: {' '.join(sorted(SLIDE_SUFFIXES))}"

_UNSUPPORTED_SUFFIXES = frozenset(
    {".afi", ".avs", ".csp", ".dmetrix", ".dyqx", ".ets", ".ibl", ".ims", ".kfbf", ".lif", ".mds", ".mdsx", ".nd2"}
    | {".ndpis", ".oib", ".oir", ".rts", ".sdpc", ".svp", ".tmap", ".tron", ".vsf", ".zif", ".zvi", ".zyp"}
    | {".avif", ".heic", ".heif", ".j2k", ".jp2", ".jxl", ".webp"}
)
_ARCHIVE_SUFFIXES = frozenset({".7z", ".gz", ".rar", ".tar", ".zip"})
_PARTIAL_DOWNLOAD_SUFFIXES = frozenset({".crdownload", ".download", ".filepart", ".part", ".partial"})
_OTHER_DICOM_SUFFIXES = frozenset({".dic", ".dicom", ".ima"})
_SIGNATURES = (
    ("dicom", 128, (b"DICM",)),  # First, because a DICOM preamble may hold a TIFF header.
    ("tiff", 0, (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")),
    ("pillow", 0, (b"\x89PNG", b"\xff\xd8\xff")),
)
_SIGNATURE_BYTES = 132
DICOM_INDEX_NAME = "DICOMDIR"


def detect_reader(path: Path) -> str | None:
    """Return the name of the reader for `path`, or `None` if it is in no supported format."""
    suffix = path.suffix.lower()
    if path.is_dir():
        return _detect_directory_reader(path)
    reader = _READER_BY_SUFFIX.get(suffix)
    if reader == "tiff" and _read_signature(path) == "pillow":
        return "pillow"
    # Raw photographs and sidecar files start like a TIFF too, but have an extension of their own.
    has_extension = any(map(str.isalpha, suffix)) and " " not in suffix
    return _read_signature(path) if not has_extension or suffix in _OTHER_DICOM_SUFFIXES else reader


def _detect_directory_reader(directory: Path) -> str | None:
    if directory.suffix.lower() == ".zarr" or any((directory / name).exists() for name in ("zarr.json", ".zgroup")):
        return "zarr"
    readers = {detect_reader(child) for child in list_children(directory) if not child.is_dir()}
    return "dicom" if "dicom" in readers else None


def _read_signature(path: Path) -> str | None:
    if not path.is_file():
        return None
    try:
        with path.open("rb") as file:
            header = file.read(_SIGNATURE_BYTES)
    except OSError:
        return None
    return next((reader for reader, offset, values in _SIGNATURES if header.startswith(values, offset)), None)


def list_children(directory: Path) -> list[Path]:
    """Return the sorted entries of `directory` that are not hidden."""
    return sorted(child for child in directory.iterdir() if not child.name.startswith("."))


def get_unsupported_cause(path: Path) -> str | None:
    """Return the cause and the remedy if `path`, which has no reader, looks like a slide; else `None`."""
    suffix = path.suffix.lower()
    has_inner_slide_suffix = Path(path.stem).suffix.lower() in SLIDE_SUFFIXES
    if path.is_dir():
        if (path / "Slidedat.ini").exists() and not any(
            sibling.name.lower() == f"{path.name.lower()}.mrxs" for sibling in path.parent.iterdir()
        ):
            return "an MRXS data directory without its .mrxs file. Copy that file beside it."
    elif suffix in _UNSUPPORTED_SUFFIXES:
        return f"the {suffix} format is not supported. Export it as SVS, OME-TIFF, DICOM or PNG."
    elif suffix in _PARTIAL_DOWNLOAD_SUFFIXES and has_inner_slide_suffix:
        return "an unfinished download. Complete it first."
    elif suffix in _ARCHIVE_SUFFIXES and has_inner_slide_suffix:
        return "an archive. Extract it first."
    return None


def make_unsupported_error(path: Path) -> SlideError:
    return SlideError(f"{path}: {get_unsupported_cause(path) or f'not a slide. {SUPPORTED_FORMATS}'}")
