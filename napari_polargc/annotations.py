"""A person's statement about a box on a slide."""

from __future__ import annotations

import re
import uuid
import zlib
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from napari_polargc.geometry import Box

Verdict = Literal["accepted", "rejected", "unsure", "unreviewed", "region", "disputed"]
"""`unreviewed` carries only a note or a box. `region` states that every target cell in the box is annotated."""
STORED_VERDICTS: tuple[Verdict, ...] = ("accepted", "rejected", "unsure", "unreviewed", "region")
"""The verdicts that a person or a file can give. `disputed` is only ever the result of the consensus."""
Origin = Literal["detected", "drawn", "imported", "resolution"]
REGION_LABEL = "fully reviewed"
IMPORT_REVIEWER = "import"
"""The reviewer of an imported annotation whose file names none."""
IMPORT_FILE_NAME = re.compile(r".*\.(csv|tsv|txt|json|geojson|xml)", re.IGNORECASE | re.DOTALL)
"""Version 0.1.0 used the imported file's name as the reviewer, and a file name can identify a patient."""


@dataclass(frozen=True)
class Annotation:
    """One reviewer's verdict on one cell. It has its own box, in level-0 pixels, so it is independent of any run."""

    box: Box
    verdict: Verdict
    label: str = ""
    """If accepted: a class of the task, or an unknown name as it was given."""
    reviewer: str = ""
    note: str = ""
    origin: Origin = "drawn"
    anchor: Box | None = None
    """The box that matches detections and other annotations, where `box` differs from it."""
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    timestamp: str = ""
    """ISO 8601 in UTC; set by the journal."""
    model: str = ""
    """Name and hash of the model whose run was displayed; set by the journal."""
    task: str = ""
    categories: tuple[str, ...] = ()
    """The categories that a rejection or a region applies to. Empty means the task's default category."""
    reviewer_id: str = ""
    """Identifies who wrote or imported it, whatever their name; set by the journal."""
    is_point: bool = False
    """Whether only the center of `box` was given."""
    has_neighbor: bool = False
    """Whether another cell was known to overlap this one, so that only a close match is the same cell."""
    overruled: tuple[str, ...] = ()
    """For the resolution of a dispute: the `verdict_key` of each annotation that it supersedes."""

    @property
    def anchor_box(self) -> Box:
        return self.anchor or self.box

    @property
    def is_judged(self) -> bool:
        return self.verdict != "unreviewed"

    @property
    def is_imported(self) -> bool:
        return self.origin == "imported"

    @property
    def display_label(self) -> str:
        return self.label if self.verdict in ("accepted", "region") else self.verdict

    @property
    def verdict_key(self) -> str:
        """Changes with the verdict, but not with the note or the box."""
        return f"{self.id}-{zlib.crc32('|'.join([self.verdict, self.label, *self.categories]).encode()):08x}"


class AnnotationChange(NamedTuple):
    """An annotation before and after a journal entry; `None` where it does not exist."""

    before: Annotation | None
    after: Annotation | None
