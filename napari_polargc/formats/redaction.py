"""Pseudonyms, and the removal of slide names, file names and paths from free text."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import replace
from pathlib import Path

from napari_polargc.annotations import Annotation
from napari_polargc.formats.image_names import remove_image_suffix
from napari_polargc.slides import SLIDE_SUFFIXES, Slide
from napari_polargc.storage.case import Case
from napari_polargc.tasks import TASKS, Task

FINGERPRINT_DIGITS = slice(3, 13)
"""Ten hexadecimal digits after the version prefix."""
MIN_STEM_LENGTH = 3
"""A shorter stem, such as the `a` of `a.svs`, identifies nobody and would match ordinary words."""
MIN_SUBSTRING_LENGTH = 8
"""A shorter name is replaced only as a whole word."""
FILE_PLACEHOLDER = "[file]"

_SUFFIXES = (*SLIDE_SUFFIXES, ".csv", ".tsv", ".txt", ".json", ".geojson", ".xml", ".ndpa", ".polargc", ".xlsx", ".pdf")
_FILE_NAME_OR_PATH = re.compile(
    rf"({'|'.join(map(re.escape, _SUFFIXES))})\b|^\W?(~?/\w|\\\\)|\b[a-z]:[\\/]", re.IGNORECASE
)


def get_pseudonym(slide: Slide) -> str:
    """Return a name derived from the fingerprint: equal on every computer, and free of patient data."""
    return f"slide-{slide.fingerprint[FINGERPRINT_DIGITS]}"


class Redactor:
    """Replaces a slide's current and stored names by its pseudonym, and other file names and paths by a placeholder."""

    def __init__(self, case: Case) -> None:
        self._pseudonym = get_pseudonym(case.slide)
        paths = {case.slide.path.absolute(), Path(case.file.get_metadata("slide_path") or case.slide.path)}
        stems = {remove_image_suffix(path.name) for path in paths}
        names = {str(path) for path in paths} | {path.name for path in paths} | set(filter(_is_identifying, stems))
        patterns = [
            _create_name_pattern(name) for name in sorted(names, key=len, reverse=True) if _is_identifying(name)
        ]
        self._pattern = re.compile("|".join(patterns) or "(?!)", re.IGNORECASE)

    def redact_text(self, text: str) -> str:
        redacted = self._pattern.sub(self._pseudonym, unicodedata.normalize("NFC", text))
        return re.sub(
            r"\S+", lambda word: FILE_PLACEHOLDER if _FILE_NAME_OR_PATH.search(word[0]) else word[0], redacted
        )

    def redact_annotation(self, annotation: Annotation, task: Task) -> Annotation:
        is_free_label = annotation.verdict == "accepted" and not task.find_class(annotation.label)
        return replace(
            annotation,
            label=self.redact_text(annotation.label) if is_free_label else annotation.label,
            reviewer=self.redact_text(annotation.reviewer),
            note=self.redact_text(annotation.note),
            model=self.redact_text(annotation.model),
        )


def _is_identifying(name: str) -> bool:
    is_own_term = name.casefold() in TASKS or any(task.resolve_name(name) for task in TASKS.values())
    return len(name) >= MIN_STEM_LENGTH and not is_own_term and any(map(str.isalnum, name))


def _create_name_pattern(name: str) -> str:
    """Return a pattern for `name` with any separators between its words."""
    pattern = r"[\W_]{0,3}".join(map(re.escape, re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name))))
    return pattern if len(name) >= MIN_SUBSTRING_LENGTH else rf"(?<![^\W_]){pattern}(?![^\W_])"
