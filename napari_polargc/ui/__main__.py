"""The target of the desktop shortcut: `polargc open` for a process that may have no console."""

import os
import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.stderr is None:  # pythonw.exe has no standard streams, and libraries write to them unchecked.
        sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115

    from napari_polargc.ui.app import run_viewer

    run_viewer()
