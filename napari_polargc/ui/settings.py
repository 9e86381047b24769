"""Preferences of the dock that persist across restarts."""

from __future__ import annotations

import logging
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from napari_polargc.workspace import get_workspace_directory, write_atomically

logger = logging.getLogger(__name__)

SETTINGS_FILE_NAME = "viewer.json"
MAX_GALLERY_ZOOM = 3


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True)

    device: str = "auto"
    gallery_zoom: int = Field(0, ge=0, le=MAX_GALLERY_ZOOM)
    """How many columns the gallery has fewer than when a whole page fits."""
    worklist_directory: Path | None = None
    worklist_model_id: str | None = None

    @classmethod
    def load(cls) -> Settings:
        """Read the workspace's settings. A missing or invalid file gives the defaults, since it holds no results."""
        try:
            return cls.model_validate_json(_get_settings_path().read_bytes())
        except (OSError, ValidationError) as error:
            logger.debug("Using the default settings: %s", error)
            return cls()

    def save_with(self, **changes: Any) -> Settings:
        """Write a copy with `changes` applied to the workspace, and return it."""
        settings = self.model_copy(update=changes)
        with write_atomically(_get_settings_path(), overwrite=True) as staging_path:
            staging_path.write_text(settings.model_dump_json(indent=2), encoding="utf-8")
        return settings


def _get_settings_path() -> Path:
    return get_workspace_directory() / SETTINGS_FILE_NAME
