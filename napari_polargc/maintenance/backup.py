"""The workspace as one ZIP file, and merging such a file back into a workspace."""

from __future__ import annotations

import filecmp
import itertools
import os
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from napari_polargc.errors import PolarError
from napari_polargc.storage.case_file import CASE_SUFFIX, CaseFile, find_case_paths
from napari_polargc.storage.merging import restore_case_file
from napari_polargc.storage.reviewers import IDENTITY_FILE_NAME
from napari_polargc.workspace import get_workspace_directory, write_atomically

ARCHIVE_COMMENT = b"napari-polargc backup, format 1"
REBUILDABLE_DIRECTORIES = ("cache", "samples")
TRANSIENT_SUFFIXES = (".lock", "-journal", "-wal", "-shm")
MODELS_DIRECTORY_NAME = "models"
SQLITE_TIMEOUT_S = 30


@dataclass
class BackupReport:
    """`warnings` names each case that could be copied only as raw bytes."""

    case_count: int = 0
    other_file_count: int = 0
    warnings: list[str] = field(default_factory=list)


@dataclass
class RestoreReport:
    """`notes` names what was restored under another name, and `errors` each case that was not restored."""

    case_count: int = 0
    journal_entry_count: int = 0
    other_item_count: int = 0
    notes: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


def write_backup(output_path: Path) -> BackupReport:
    """Write the cases, models and settings to the new file `output_path`. Other processes may have cases open."""
    workspace_directory, report = get_workspace_directory(), BackupReport()
    if output_path.resolve().is_relative_to(workspace_directory.resolve()):
        raise PolarError(
            f"{output_path}: is inside the workspace, and would be lost with it. Choose another directory."
        )
    if not workspace_directory.is_dir():
        raise PolarError(f"{workspace_directory}: there is no workspace to back up. Check POLARGC_WORKSPACE.")
    with write_atomically(output_path) as staging_path, staging_path.open("wb") as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
            archive.comment = ARCHIVE_COMMENT
            snapshot_path = staging_path.with_name(f"{staging_path.name}.snapshot")
            for path in _find_workspace_files(workspace_directory):
                source_path = path
                if path.suffix == CASE_SUFFIX:
                    report.case_count += 1
                    try:
                        source_path = _write_snapshot(path, snapshot_path)
                    except sqlite3.DatabaseError as error:
                        report.warnings.append(f"{path}: is unreadable ({error}). Its bytes were copied unchecked.")
                else:
                    report.other_file_count += 1
                archive.write(source_path, path.relative_to(workspace_directory).as_posix())
        file.flush()
        os.fsync(file.fileno())
    return report


def restore_backup(backup_path: Path) -> RestoreReport:
    """Add the contents of `backup_path` to the workspace. Cases are merged, and no file is overwritten."""
    workspace_directory, report = get_workspace_directory(), RestoreReport()
    try:
        workspace_directory.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".restore-", dir=workspace_directory) as directory_name:
            extracted_directory = Path(directory_name)
            _extract_archive(backup_path, extracted_directory)
            _restore_identity(extracted_directory / IDENTITY_FILE_NAME, workspace_directory / IDENTITY_FILE_NAME)
            for source_path in _find_restorable_items(extracted_directory):
                destination_path = workspace_directory / source_path.relative_to(extracted_directory)
                destination_path.parent.mkdir(parents=True, exist_ok=True)
                restore_item = _restore_case if source_path.suffix == CASE_SUFFIX else _restore_other_item
                restore_item(source_path, destination_path, report)
    except OSError as error:
        raise PolarError(
            f"{workspace_directory}: cannot be written ({error.strerror}). Free some space, then restore again."
        ) from error
    return report


def _find_workspace_files(workspace_directory: Path) -> Iterator[Path]:
    def raise_error(error: OSError) -> None:
        raise PolarError(f"{error.filename}: cannot be read ({error.strerror}). Check its permissions.")

    for parent, directory_names, file_names in os.walk(workspace_directory, onerror=raise_error, followlinks=True):
        excluded_names = REBUILDABLE_DIRECTORIES if Path(parent) == workspace_directory else ()
        directory_names[:] = [name for name in directory_names if name not in excluded_names and name[0] != "."]
        for name in sorted(file_names):
            if name[0] != "." and not name.endswith(TRANSIENT_SUFFIXES):
                yield Path(parent, name)


def _write_snapshot(case_path: Path, snapshot_path: Path) -> Path:
    """Copy a case between two of its writer's transactions, and return `snapshot_path`."""
    snapshot_path.unlink(missing_ok=True)
    with (
        closing(sqlite3.connect(case_path, timeout=SQLITE_TIMEOUT_S)) as source,
        closing(sqlite3.connect(snapshot_path)) as snapshot,
    ):
        source.backup(snapshot)
    return snapshot_path


def _extract_archive(backup_path: Path, output_directory: Path) -> None:
    """Extract all members, which verifies their checksums, before anything in the workspace changes."""
    if not backup_path.is_file():
        raise PolarError(f"{backup_path}: no such file. Check the path.")
    try:
        with zipfile.ZipFile(backup_path) as archive:
            if archive.comment != ARCHIVE_COMMENT:
                raise PolarError(f"{backup_path}: not a backup that this version reads. Pass a `polargc backup` file.")
            size_bytes = sum(member.file_size for member in archive.infolist())
            if size_bytes > shutil.disk_usage(output_directory).free:
                raise PolarError(f"{backup_path}: needs {size_bytes / 1e9:.1f} GB in the workspace. Free some space.")
            archive.extractall(output_directory)
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise PolarError(
            f"{backup_path}: corrupt, or not a backup ({error}). Nothing was restored; use another copy."
        ) from error


def _find_restorable_items(extracted_directory: Path) -> list[Path]:
    """Return each model as one directory, so that the files of two models are never mixed, and all other files."""
    models_directory = extracted_directory / MODELS_DIRECTORY_NAME
    paths = [path for path in extracted_directory.rglob("*") if path.is_file() and models_directory not in path.parents]
    return sorted([*paths, *models_directory.glob("*")])


def _restore_identity(source_path: Path, destination_path: Path) -> None:
    """Adopt the backup's identity, so that its verdicts stay editable, unless the workspace's own is in use."""
    if source_path.is_file() and not (destination_path.exists() and any(map(_has_entries, find_case_paths()))):
        source_path.replace(destination_path)


def _has_entries(case_path: Path) -> bool:
    try:
        with CaseFile(case_path, writable=False) as case_file:
            return bool(case_file.read_entries())
    except PolarError:
        return True


def _restore_case(source_path: Path, destination_path: Path, report: RestoreReport) -> None:
    try:
        report.journal_entry_count += restore_case_file(source_path, destination_path)
        report.case_count += 1
    except PolarError as error:
        report.errors.append(str(error).replace(str(source_path), f"{source_path.name} in the backup"))


def _restore_other_item(source_path: Path, destination_path: Path, report: RestoreReport) -> None:
    """Move a file or model into the workspace; if its name is taken by different content, under a numbered name."""
    for number in itertools.count():
        path = destination_path.with_stem(f"{destination_path.stem}-restored-{number}") if number else destination_path
        if not path.exists():
            source_path.rename(path)
            report.other_item_count += 1
            if number:
                report.notes.append(f"{destination_path}: differs from the backup, whose version is now {path.name}.")
            return
        if _has_same_content(source_path, path):
            return


def _has_same_content(source_path: Path, other_path: Path) -> bool:
    if source_path.is_dir():
        return all(_has_same_content(path, other_path / path.name) for path in source_path.iterdir())
    return other_path.is_file() and filecmp.cmp(source_path, other_path, shallow=False)
