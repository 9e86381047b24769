"""Combining two copies of a case: a colleague's, or an earlier one from this workspace."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from napari_polargc.errors import CaseError
from napari_polargc.slides import Slide
from napari_polargc.slides.fingerprint import LegacyIdentity
from napari_polargc.storage.case_file import CaseFile
from napari_polargc.storage.journal import Journal
from napari_polargc.storage.migrations import transform_entry
from napari_polargc.storage.records import JournalEntry, select_shared_entries


def receive_shared_case(case_file: CaseFile, slide: Slide, path: Path, own_ids: Collection[str]) -> list[JournalEntry]:
    """Copy the runs, classes and scale that only the colleague's case at `path` has, and return its entries.

    `own_ids` are the reviewer ids that no entry of the colleague may be attributed to.
    """
    if not path.is_file():
        raise CaseError(f"{path}: no such file. Check the path.")
    with CaseFile(path, writable=False, is_foreign=True) as source:
        fingerprint = source.get_metadata("fingerprint")
        if not fingerprint:
            raise CaseError(f"{path}: the case file is empty. Ask for another copy.")
        if not slide.has_fingerprint(fingerprint):
            raise CaseError(f"{path}: this case belongs to another slide than {slide.path.name}. Open that slide.")
        # Whatever cannot be read must be refused here, since it could never be removed from the journal.
        Journal(source)
        for run in source.read_runs():
            source.read_detections(run)
        legacy_identity = None if fingerprint == slide.fingerprint else slide.legacy_identity
        _copy_runs_and_classes(source, case_file, legacy_identity)
        if not slide.mpp_xy and (mpp := source.get_metadata("mpp")):
            slide.set_mpp(mpp)
            case_file.set_metadata(mpp=mpp)
        entries = select_shared_entries(_read_entries(source, legacy_identity))
    return _unify_reviewer_ids(entries, case_file.read_entries(), own_ids)


def restore_case_file(source_path: Path, destination_path: Path) -> int:
    """Add what only the backup at `source_path` has to a case, creating it if needed. Returns the new entry count."""
    with CaseFile(destination_path, writable=True) as destination, CaseFile(source_path, writable=False) as source:
        return copy_missing_data(source, destination)


def copy_missing_data(source: CaseFile, destination: CaseFile, legacy_identity: LegacyIdentity | None = None) -> int:
    """Copy the entries, runs and metadata that only `source`, of this workspace, has. Returns the new entry count."""
    entry_count = destination.append_entries(_read_entries(source, legacy_identity))
    run_ids = _copy_runs_and_classes(source, destination, legacy_identity)
    metadata = {name: source.get_metadata(name) for name in ("fingerprint", "slide_path", "mpp")}
    metadata["run"] = run_ids.get(source.get_metadata("run"))
    destination.set_metadata(**{name: value for name, value in metadata.items() if not destination.has_metadata(name)})
    return entry_count


def add_class_definitions(case_file: CaseFile, definitions: Sequence[Mapping[str, Any]]) -> None:
    stored = case_file.get_metadata("classes") or []
    stored_names = {(each["task"], each["name"]) for each in stored}
    if new_definitions := [each for each in definitions if (each["task"], each["name"]) not in stored_names]:
        case_file.set_metadata(classes=stored + new_definitions)


def _read_entries(source: CaseFile, legacy_identity: LegacyIdentity | None) -> list[JournalEntry]:
    entries = source.read_entries()
    return [transform_entry(entry, legacy_identity.transform_box) for entry in entries] if legacy_identity else entries


def _copy_runs_and_classes(source: CaseFile, destination: CaseFile, identity: LegacyIdentity | None) -> dict[int, int]:
    add_class_definitions(destination, source.get_metadata("classes") or [])
    # Tile indices are void once the slide's geometry has changed.
    return destination.adopt_runs(source) if not identity or identity.has_same_geometry else {}


def _unify_reviewer_ids(
    entries: Sequence[JournalEntry], local_entries: Sequence[JournalEntry], own_ids: Collection[str]
) -> list[JournalEntry]:
    """Give a reviewer the id that they already have here. Each workspace assigns its own ids to format-1 entries."""
    local_ids = {entry.id: entry.reviewer_id for entry in local_entries if entry.reviewer_id not in own_ids}
    aliases = {entry.reviewer_id: local_ids[entry.id] for entry in entries if entry.id in local_ids}
    return [entry._replace(reviewer_id=aliases.get(entry.reviewer_id, entry.reviewer_id)) for entry in entries]
