"""The names and identities of the reviewers who work in this workspace."""

from __future__ import annotations

import getpass
import hashlib
import os
import uuid

from napari_polargc.errors import CaseError
from napari_polargc.workspace import get_workspace_directory, write_atomically

REVIEWER_FILE_NAME = "reviewer.txt"
IDENTITY_FILE_NAME = "identity.txt"
REVIEWER_ID_LENGTH = 16


def get_default_reviewer() -> str:
    """Return `POLARGC_REVIEWER`, else the saved name, else the login name."""
    path = get_workspace_directory() / REVIEWER_FILE_NAME
    name = os.environ.get("POLARGC_REVIEWER") or (path.read_text(encoding="utf-8") if path.is_file() else "")
    return name.strip() or getpass.getuser()


def save_default_reviewer(name: str) -> None:
    path = get_workspace_directory() / REVIEWER_FILE_NAME
    with write_atomically(path, overwrite=True, error_type=CaseError) as staging_path:
        staging_path.write_text(name, encoding="utf-8")


def load_workspace_identity(*, create: bool) -> str:
    """Return the random value that tells this workspace from any other; empty if it has none and not `create`."""
    path = get_workspace_directory() / IDENTITY_FILE_NAME
    if create and not path.is_file():
        try:
            with write_atomically(path, error_type=CaseError) as staging_path:
                staging_path.write_text(uuid.uuid4().hex, encoding="utf-8")
        except CaseError:
            if not path.is_file():  # Otherwise another process has just created it.
                raise
    return path.read_text(encoding="utf-8").strip() if path.is_file() else ""


def compute_reviewer_id(identity: str, name: str) -> str:
    """Return the id of the reviewer `name` in the workspace that has `identity`."""
    return hashlib.sha256(f"{identity}/{name}".encode(errors="replace")).hexdigest()[:REVIEWER_ID_LENGTH]
