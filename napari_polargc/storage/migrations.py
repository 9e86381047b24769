"""The schema of a case file, and the migration of format 1 to it."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from napari_polargc.annotations import IMPORT_FILE_NAME, IMPORT_REVIEWER, Annotation
from napari_polargc.geometry import Box
from napari_polargc.storage.records import JournalEntry
from napari_polargc.storage.reviewers import compute_reviewer_id
from napari_polargc.storage.serializers import deserialize_annotation, serialize_annotation
from napari_polargc.tasks import Task, get_task, infer_task

CASE_FORMAT = 2
APPLICATION_ID = int.from_bytes(b"PolG")
NO_UPDATE_TRIGGER = (
    "CREATE TRIGGER no_update BEFORE UPDATE ON journal BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END"
)
SCHEMA = f"""
BEGIN;
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE runs (
    id INTEGER PRIMARY KEY, model_hash TEXT NOT NULL, mpp_x REAL NOT NULL, mpp_y REAL NOT NULL, card TEXT NOT NULL,
    UNIQUE (model_hash, mpp_x, mpp_y));
CREATE TABLE tiles (
    run INTEGER, tile INTEGER, candidates BLOB NOT NULL, looked INTEGER NOT NULL, damaged INTEGER NOT NULL,
    counts TEXT NOT NULL DEFAULT '{{}}', PRIMARY KEY (run, tile));
CREATE TABLE detections (run INTEGER NOT NULL, tile INTEGER NOT NULL, columns BLOB NOT NULL);
CREATE TABLE journal (
    id TEXT NOT NULL UNIQUE, at TEXT NOT NULL, reviewer TEXT NOT NULL, model TEXT NOT NULL,
    action TEXT NOT NULL, content TEXT NOT NULL, reviewer_id TEXT NOT NULL DEFAULT '');
{NO_UPDATE_TRIGGER};
CREATE TRIGGER no_delete BEFORE DELETE ON journal BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {CASE_FORMAT};
COMMIT;
"""


def migrate_format_1(connection: sqlite3.Connection, identity: str | None) -> None:
    """Convert a format-1 database in one transaction.

    Its reviewers become those of the workspace `identity`; with `None`, those of an unknown other workspace.
    """
    connection.execute("PRAGMA secure_delete = ON")  # Overwrites the file names that are removed.
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        entries = [JournalEntry(*row) for row in connection.execute("SELECT * FROM journal ORDER BY at, rowid")]
        runs = connection.execute("SELECT model_hash, card FROM runs")
        run_tasks = {model_hash: get_task(json.loads(card)["task"]) for model_hash, card in runs}
        connection.execute("ALTER TABLE tiles ADD COLUMN counts TEXT NOT NULL DEFAULT '{}'")
        connection.execute("ALTER TABLE journal ADD COLUMN reviewer_id TEXT NOT NULL DEFAULT ''")
        connection.execute("DROP TRIGGER no_update")
        connection.executemany(
            "UPDATE journal SET content = ?, reviewer_id = ? WHERE id = ?",
            [(entry.content, entry.reviewer_id, entry.id) for entry in _migrate_entries(entries, run_tasks, identity)],
        )
        connection.execute(NO_UPDATE_TRIGGER)
        connection.execute(f"PRAGMA user_version = {CASE_FORMAT}")


def transform_entry(entry: JournalEntry, transform_box: Callable[[Box], Box]) -> JournalEntry:
    """Return `entry` with `transform_box` applied to every box in it."""
    annotations = [
        replace(each, box=transform_box(each.box), anchor=transform_box(each.anchor) if each.anchor else None)
        for each in _read_annotations(entry)
    ]
    return _replace_annotations(entry, annotations)


def _migrate_entries(
    entries: Sequence[JournalEntry], run_tasks: Mapping[str, Task], identity: str | None
) -> Iterator[JournalEntry]:
    annotations_by_entry = [_read_annotations(entry) for entry in entries]
    labels = (annotation.label for versions in annotations_by_entry for annotation in versions)
    fallback_task = infer_task(labels) or next(iter(run_tasks.values()), get_task())
    reviewer_ids: dict[str, str] = {}
    import_reviewers: dict[str, str] = {}
    latest_versions: dict[str, Annotation] = {}
    for entry, versions in zip(entries, annotations_by_entry, strict=True):
        # A reviewer's first entry is the same in every later copy of their file, so it identifies them.
        reviewer_id = compute_reviewer_id(entry.id if identity is None else identity, entry.reviewer)
        entry_task = run_tasks.get(entry.model.rpartition(" ")[2]) or fallback_task
        for index, annotation in enumerate(versions):
            task, previous = entry_task, latest_versions.get(annotation.id)
            if previous and (previous.verdict, previous.label) == (annotation.verdict, annotation.label):
                task = get_task(previous.task)  # A note or a corrected box does not move a verdict to another task.
            elif not (annotation.is_imported and entry.model):
                task = infer_task([annotation.label]) or task
            reviewer = annotation.reviewer
            if annotation.is_imported and IMPORT_FILE_NAME.fullmatch(reviewer):
                suffix = f" {len(import_reviewers) + 1}" if import_reviewers else ""
                reviewer = import_reviewers.setdefault(reviewer, IMPORT_REVIEWER + suffix)
            versions[index] = task.resolve_annotation(replace(annotation, reviewer=reviewer))
            latest_versions[annotation.id] = versions[index]
        yield _replace_annotations(entry, versions)._replace(
            reviewer_id=reviewer_ids.setdefault(entry.reviewer, reviewer_id)
        )


def _read_annotations(entry: JournalEntry) -> list[Annotation]:
    return [deserialize_annotation(each, entry) for each in json.loads(entry.content)] if entry.action == "set" else []


def _replace_annotations(entry: JournalEntry, annotations: Sequence[Annotation]) -> JournalEntry:
    return entry._replace(content=json.dumps(list(map(serialize_annotation, annotations)))) if annotations else entry
