"""The case file: one SQLite database for each slide, named by the slide's fingerprint."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, Self

from filelock import FileLock, Timeout

from napari_polargc.detections import Detections, TileState, TileUpdate
from napari_polargc.errors import CaseError
from napari_polargc.model_card import ModelCard
from napari_polargc.storage import database
from napari_polargc.storage.records import JournalEntry, Run, select_shared_entries
from napari_polargc.storage.reviewers import load_workspace_identity
from napari_polargc.storage.serializers import deserialize_tile_state, redact_entry, serialize_tile_state
from napari_polargc.workspace import get_workspace_directory

CASE_SUFFIX = ".polargc"
SHARED_METADATA = ("fingerprint", "mpp", "classes")
PRIVATE_CARD_KEYS = ("data", "figures", "measured_on", "training_fingerprints")
"""A retrained model's card can name slides under these keys."""
INSERT_ENTRY = "INSERT OR IGNORE INTO journal VALUES (?, ?, ?, ?, ?, ?, ?)"
INSERT_TILE = "INSERT OR REPLACE INTO tiles VALUES (?, ?, ?, ?, ?, ?)"
INSERT_DETECTIONS = "INSERT INTO detections VALUES (?, ?, ?)"
INSERT_RUN = "INSERT INTO runs VALUES (NULL, ?, ?, ?, ?)"


def get_case_path(fingerprint: str) -> Path:
    return get_workspace_directory() / "cases" / f"{fingerprint}{CASE_SUFFIX}"


def find_case_paths() -> list[Path]:
    return sorted((get_workspace_directory() / "cases").glob(f"*{CASE_SUFFIX}"))


class CaseFile:
    """Only one process at a time may open a case for writing. Every write is on the disk when it returns.

    `is_foreign` says that the file comes from another workspace.
    """

    def __init__(self, path: Path, *, writable: bool, is_foreign: bool = False) -> None:
        self.path, self.writable = path, writable
        self._lock = FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False)
        with ExitStack() as stack, database.translate_errors(path), database.translate_content_errors(path):
            if writable:
                self._acquire_lock()
                stack.callback(self._lock.release)
            self.workspace_identity = load_workspace_identity(create=writable)
            identity = None if is_foreign else self.workspace_identity
            self._connection = database.open_database(path, writable=writable, identity=identity)
            stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._connection.close()
        self._lock.release()

    @contextmanager
    def edit_in_memory(self) -> Iterator[None]:
        """Detach a read-only case from its file, and allow writes to the copy during the block."""
        with database.translate_errors(self.path), closing(self._connection) as file_connection:
            self._connection = database.copy_to_memory(file_connection)
        self.writable = True
        try:
            yield
        finally:
            self.writable = False

    def get_metadata(self, name: str) -> Any:
        rows = self._fetch_rows("SELECT value FROM facts WHERE name = ?", name)
        with database.translate_content_errors(self.path):
            return json.loads(rows[0][0]) if rows else None

    def has_metadata(self, name: str) -> bool:
        """Return whether `name` was ever set, also if it has since been set to `None`."""
        return bool(self._fetch_rows("SELECT 1 FROM facts WHERE name = ?", name))

    def set_metadata(self, **metadata: Any) -> None:
        rows = [(name, json.dumps(value)) for name, value in metadata.items() if self.get_metadata(name) != value]
        with self._transact() as connection:
            connection.executemany("INSERT OR REPLACE INTO facts VALUES (?, ?)", rows)

    def read_entries(self) -> list[JournalEntry]:
        return [JournalEntry(*row) for row in self._fetch_rows("SELECT * FROM journal ORDER BY at, rowid")]

    def append_entries(self, entries: Sequence[JournalEntry]) -> int:
        """Add the `entries` whose ids are new, and return their number."""
        with self._transact() as connection:
            return max(connection.executemany(INSERT_ENTRY, entries).rowcount, 0)

    def read_runs(self) -> list[Run]:
        rows = self._fetch_rows("SELECT * FROM runs ORDER BY id")
        try:
            return [
                Run(run_id, model_hash, (x, y), ModelCard.from_json(card)) for run_id, model_hash, x, y, card in rows
            ]
        except ValueError as error:
            raise database.create_version_error(self.path) from error

    def add_run(self, model_hash: str, mpp_xy: tuple[float, float], card: ModelCard) -> Run:
        with self._transact() as connection:
            run_id = connection.execute(INSERT_RUN, (model_hash, *mpp_xy, card.to_json())).lastrowid
        assert run_id is not None
        return Run(run_id, model_hash, mpp_xy, card)

    def set_run_card(self, run: Run, card: ModelCard) -> Run:
        """Replace the card of `run` with that of another model with the same hash."""
        with self._transact() as connection:
            connection.execute("UPDATE runs SET card = ? WHERE id = ?", (card.to_json(), run.id))
        return run._replace(card=card)

    def read_tile_states(self, run: Run) -> dict[int, TileState]:
        rows = self._fetch_rows("SELECT tile, candidates, looked, damaged, counts FROM tiles WHERE run = ?", run.id)
        with database.translate_content_errors(self.path):
            return {tile_index: deserialize_tile_state(*columns) for tile_index, *columns in rows}

    def read_detections(self, run: Run) -> Detections:
        rows = self._fetch_rows("SELECT columns FROM detections WHERE run = ? ORDER BY rowid", run.id)
        with database.translate_content_errors(self.path):
            return Detections.concatenate([Detections.from_bytes(columns) for (columns,) in rows])

    def write_tile_updates(self, run: Run, updates: Sequence[TileUpdate]) -> None:
        """Store tiles together with their detections, so that a killed scan has both or neither."""
        with self._transact() as connection:
            for update in updates:
                connection.execute(INSERT_TILE, (run.id, update.tile_index, *serialize_tile_state(update.state)))
                if len(update.detections):
                    connection.execute(INSERT_DETECTIONS, (run.id, update.tile_index, update.detections.to_bytes()))

    def adopt_runs(self, source: CaseFile) -> dict[int, int]:
        """Copy the runs that only `source` has. Returns the id here for each run id of `source`."""
        with self._transact() as connection:
            return source._copy_runs(connection)

    def write_shared_copy(self, path: Path, redact_text: Callable[[str], str] = str) -> None:
        """Write a copy for a colleague. It is built from the rows that may be shared, so it holds no name or path.

        `redact_text` is applied to the text that people typed or imported.
        """
        entries = [redact_entry(entry, redact_text) for entry in select_shared_entries(self.read_entries())]
        with database.translate_errors(path), closing(database.create_memory_database()) as copy:
            with copy:
                rows = [row for row in self._fetch_rows("SELECT * FROM facts") if row[0] in SHARED_METADATA]
                copy.executemany("INSERT INTO facts VALUES (?, ?)", rows)
                copy.executemany(INSERT_ENTRY, entries)
                self._copy_runs(copy, PRIVATE_CARD_KEYS)
            with closing(sqlite3.connect(path)) as destination:
                copy.backup(destination)

    def _copy_runs(self, destination: sqlite3.Connection, omitted_card_keys: Sequence[str] = ()) -> dict[int, int]:
        existing_ids = {tuple(row[1:4]): row[0] for row in destination.execute("SELECT * FROM runs")}
        run_ids = {}
        for source_id, *run_key, card in self._fetch_rows("SELECT * FROM runs ORDER BY id"):
            if tuple(run_key) not in existing_ids:
                stored_card = _omit_keys(json.loads(card), omitted_card_keys)
                run_id = destination.execute(INSERT_RUN, (*run_key, json.dumps(stored_card))).lastrowid
                for table, statement in (("tiles", INSERT_TILE), ("detections", INSERT_DETECTIONS)):
                    rows = self._fetch_rows(f"SELECT * FROM {table} WHERE run = ? ORDER BY rowid", source_id)
                    destination.executemany(statement, [(run_id, *row[1:]) for row in rows])
                existing_ids[tuple(run_key)] = run_id
            run_ids[source_id] = existing_ids[tuple(run_key)]
        return run_ids

    def _acquire_lock(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._lock.acquire()
        except Timeout:
            raise CaseError(f"{self.path}: this case is open in another window or command. Close that first.") from None

    def _fetch_rows(self, query: str, *values: object) -> list[Any]:
        with database.translate_errors(self.path):
            return self._connection.execute(query, values).fetchall()

    @contextmanager
    def _transact(self) -> Iterator[sqlite3.Connection]:
        if not self.writable:
            raise CaseError(f"{self.path}: the case is open read-only. Open it with writable=True to change it.")
        with database.translate_errors(self.path), self._connection:
            yield self._connection


def _omit_keys(value: Any, keys: Sequence[str]) -> Any:
    if not isinstance(value, dict):
        return value
    return {key: _omit_keys(item, keys) for key, item in value.items() if key not in keys}
