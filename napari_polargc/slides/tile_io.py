"""Reading byte ranges of a file, and the errors that every reader raises."""

from __future__ import annotations

import struct
import threading
import weakref
from pathlib import Path

from napari_polargc.errors import SlideError, UnreadableTileError

PARSE_ERRORS = (
    OSError,
    ValueError,
    LookupError,
    RuntimeError,
    TypeError,
    AttributeError,
    ArithmeticError,
    EOFError,
    MemoryError,  # A corrupt length field asks for gigabytes.
    SyntaxError,
    struct.error,
)
"""What the parsing libraries raise on malformed files."""


class RangeReader:
    """Thread-safe reads of byte ranges from one file."""

    def __init__(self, path: Path) -> None:
        self.path, self._file, self._lock = path, path.open("rb", buffering=0), threading.Lock()
        # napari has no hook for closing a layer's data.
        weakref.finalize(self, self._file.close)

    def read(self, offset: int, byte_count: int) -> bytes:
        """Return exactly `byte_count` bytes at `offset`, or raise `SlideError`."""
        try:
            with self._lock:
                self._file.seek(offset)
                data = self._file.read(byte_count)
        except (OSError, ValueError) as error:
            raise make_disconnected_error(self.path, error) from error
        if len(data) < byte_count:
            raise make_truncated_error(self.path)
        return data

    def close(self) -> None:
        self._file.close()


def make_truncated_error(path: Path) -> SlideError:
    return SlideError(f"{path}: the file is truncated, or a part of it is missing. Copy it again.")


def make_disconnected_error(path: Path, cause: object) -> SlideError:
    return SlideError(f"{path}: can no longer be read ({cause}). Reconnect its drive.")


def make_corrupt_tile_error(path: Path, column: int, row: int, cause: object) -> UnreadableTileError:
    return UnreadableTileError(f"{path}: tile {column}, {row} is corrupt ({cause}).")


def make_missing_tile_error(path: Path, column: int, row: int) -> UnreadableTileError:
    return UnreadableTileError(f"{path}: tile {column}, {row} is missing. Copy or export the slide again.")
