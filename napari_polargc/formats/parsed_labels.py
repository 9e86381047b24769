"""The result of parsing one label file: every entry is either an annotation or a counted skip."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from napari_polargc.annotations import Annotation
from napari_polargc.formats.file_io import check_label_count

# Skip reasons that several formats share. Each completes "N skipped: ...".
OTHER_IMAGE = "on other images"
LINE = "lines, rulers or arrows"
NO_COORDINATES = "without coordinates"
UNCLASSIFIED_DETECTION = "unclassified detections, cells or tiles"
OVERRULED = "overruled in the exported case"


@dataclass
class ParsedLabels:
    """Annotations are in the slide's level-0 pixels, with labels as written. A point is a box of zero size."""

    path: Path
    annotations: list[Annotation] = field(default_factory=list)
    skip_counts: Counter[str] = field(default_factory=Counter)
    """The number of skipped entries by reason."""
    notices: list[str] = field(default_factory=list)
    """Sentences on how the file was interpreted."""

    @property
    def read_count(self) -> int:
        return len(self.annotations) + self.skip_counts.total()

    def add_annotation(self, annotation: Annotation) -> None:
        self.annotations.append(annotation)
        check_label_count(self.path, self.read_count)

    def add_skip(self, reason: str, count: int = 1) -> None:
        if count:
            self.skip_counts[reason] += count
            check_label_count(self.path, self.read_count)
