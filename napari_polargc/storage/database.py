"""Opening a case's SQLite database, and reporting the true cause of its errors."""

from __future__ import annotations

import errno
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from safetensors import SafetensorError

from napari_polargc.errors import CaseError
from napari_polargc.storage.migrations import APPLICATION_ID, CASE_FORMAT, SCHEMA, migrate_format_1

logger = logging.getLogger(__name__)

BUSY_TIMEOUT_S = 10
PRIMARY_CODE_MASK = 0xFF
DISK_FULL = "cannot be written ({}). Earlier work is safe. Free some disk space."
NO_ACCESS = "cannot be accessed ({}). Check its permissions, or set POLARGC_WORKSPACE to a writable directory."
CORRUPT = "corrupt, or not a case file ({}). Restore it from a backup."
SQLITE_MESSAGES = {
    sqlite3.SQLITE_FULL: DISK_FULL,
    sqlite3.SQLITE_READONLY: NO_ACCESS,
    sqlite3.SQLITE_CANTOPEN: NO_ACCESS,
    sqlite3.SQLITE_PERM: NO_ACCESS,
    sqlite3.SQLITE_CORRUPT: CORRUPT,
    sqlite3.SQLITE_NOTADB: CORRUPT,
    sqlite3.SQLITE_BUSY: "locked by another program ({}). Close that program, and try again.",
    sqlite3.SQLITE_IOERR: "the drive failed ({}). Earlier work is safe. Check the drive, its quota or the network.",
}
OTHER_SQLITE_MESSAGE = f"SQLite {sqlite3.sqlite_version} failed ({{}}). If it recurs, restore the case from a backup."


def open_database(path: Path, *, writable: bool, identity: str | None) -> sqlite3.Connection:
    """Connect to the case at `path`, in the current format. Unless `writable`, the file is not created or migrated.

    `identity` is that of the workspace that wrote the file; `None` if it is unknown.
    """
    if not writable and not (path.exists() and path.stat().st_size):
        return create_memory_database()
    with ExitStack() as stack:
        # Even a reader opens the file for writing, to roll back what a killed process left unfinished.
        connection = stack.enter_context(closing(sqlite3.connect(path, BUSY_TIMEOUT_S, check_same_thread=False)))
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("PRAGMA fullfsync = ON")
        if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            if not writable:
                return create_memory_database()
            connection.executescript(SCHEMA)
        if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise CaseError(f"{path}: not a case file. Choose a file that napari-polargc wrote.")
        (case_format,) = connection.execute("PRAGMA user_version").fetchone()
        if case_format > CASE_FORMAT:
            raise create_version_error(path)
        if case_format < CASE_FORMAT:
            if not writable:
                memory_connection = copy_to_memory(connection)
                migrate_format_1(memory_connection, identity)
                return memory_connection
            logger.info("Migrating %s to case format %d", path, CASE_FORMAT)
            migrate_format_1(connection, identity)
        stack.pop_all()
        return connection


def create_memory_database() -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:", check_same_thread=False)
    connection.executescript(SCHEMA)
    return connection


def copy_to_memory(connection: sqlite3.Connection) -> sqlite3.Connection:
    memory_connection = sqlite3.connect(":memory:", check_same_thread=False)
    connection.backup(memory_connection)
    return memory_connection


def create_version_error(path: Path) -> CaseError:
    return CaseError(f"{path}: this case was written by a newer version. Upgrade napari-polargc to open it.")


@contextmanager
def translate_errors(path: Path) -> Iterator[None]:
    """Raise an error of SQLite or of the operating system as a `CaseError` with its cause and the remedy."""
    try:
        yield
    except OSError as error:
        message = DISK_FULL if error.errno in (errno.ENOSPC, errno.EDQUOT) else NO_ACCESS
        raise CaseError(f"{path}: {message.format(error.strerror or error)}") from error
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & PRIMARY_CODE_MASK
        raise CaseError(f"{path}: {SQLITE_MESSAGES.get(code, OTHER_SQLITE_MESSAGE).format(error)}") from error


@contextmanager
def translate_content_errors(path: Path) -> Iterator[None]:
    """Raise a stored value that cannot be deserialized as a `CaseError`."""
    try:
        yield
    except (ValueError, LookupError, TypeError, SafetensorError) as error:
        raise CaseError(f"{path}: {CORRUPT.format(repr(error))}") from error
