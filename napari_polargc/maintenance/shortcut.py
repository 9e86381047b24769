"""A desktop and application menu entry that starts the viewer without a terminal."""

from __future__ import annotations

import contextlib
import io
import sys
from pathlib import Path

from napari_polargc.errors import PolarError
from napari_polargc.extras import DISTRIBUTION_NAME

DESCRIPTION = "Screen cytology whole-slide images"
PYTHON_ARGUMENTS = "-P -m napari_polargc.ui"


def write_shortcuts() -> list[Path]:
    """Create or replace the current user's shortcuts to this environment, and return their paths."""
    with contextlib.redirect_stdout(io.StringIO()):  # On Windows the import prints a note about conda.
        from pyshortcuts import make_shortcut

    # pyshortcuts quotes the executable only on Windows, where pythonw.exe opens no console.
    executable = (
        str(Path(sys.executable).with_name("pythonw.exe")) if sys.platform == "win32" else f'"{sys.executable}"'
    )
    try:
        shortcut = make_shortcut(
            PYTHON_ARGUMENTS, name=DISTRIBUTION_NAME, description=DESCRIPTION, executable=executable, terminal=False
        )
    except Exception as error:  # On Windows, COM's errors are no `OSError`.
        raise PolarError(
            f"The shortcut cannot be written ({error}). Create one yourself, to: {sys.executable} {PYTHON_ARGUMENTS}"
        ) from error
    return [
        Path(directory, shortcut.target) for directory in (shortcut.desktop_dir, shortcut.startmenu_dir) if directory
    ]
