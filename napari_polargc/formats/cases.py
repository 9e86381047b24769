"""Snapshots of cases for exports, the report and training, optionally without the slide's name."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from napari_polargc.annotations import Annotation
from napari_polargc.consensus import combine_verdicts, compute_consensus
from napari_polargc.datasets.annotated_image import AnnotatedImage
from napari_polargc.formats.redaction import FINGERPRINT_DIGITS, Redactor, get_pseudonym
from napari_polargc.geometry import Box
from napari_polargc.slides import Slide
from napari_polargc.storage.annotation_index import AnnotationIndex
from napari_polargc.storage.case import Case
from napari_polargc.storage.garbage_collection import suspend_garbage_collection
from napari_polargc.tasks import Task


@dataclass(frozen=True)
class CaseSnapshot:
    name: str
    """The slide's file name, or its pseudonym."""
    fingerprint: str
    bounds: Box
    plane_index: int
    annotations: Sequence[Annotation]
    """Every reviewer's, of every task."""
    tasks: Mapping[str, Task]
    images: Sequence[AnnotatedImage]
    """The consensus of each task that has annotations."""
    cells: Mapping[str, tuple[int, Annotation]]
    """For the id of each annotation on a cell: the cell's number, from 1, and its consensus."""

    def get_consensus_fields(self, annotation: Annotation) -> dict[str, str]:
        """Return the exported fields that relate one reviewer's `annotation` to the consensus on its cell.

        `overruled` repeats the annotation's own label if the consensus contradicts it, so an import can skip the
        annotation unless a user has since edited the label.
        """
        if annotation.id not in self.cells:
            return {"cell": "", "consensus": "", "overruled": ""}
        cell_number, consensus = self.cells[annotation.id]
        is_overruled = (
            annotation.is_judged
            and consensus.verdict != "disputed"
            and consensus.id != annotation.id
            and combine_verdicts([annotation, consensus], self.tasks[annotation.task]).verdict == "disputed"
        )
        overruled = annotation.display_label if is_overruled else ""
        return {"cell": str(cell_number), "consensus": consensus.display_label, "overruled": overruled}


@suspend_garbage_collection()
def read_snapshot(case: Case, *, pseudonym: bool = False) -> CaseSnapshot:
    """Return `case` as plain values. With `pseudonym`, the slide's name is also removed from all free text."""
    slide, annotations = case.slide, case.annotations
    tasks = {name: case.load_task(name) for name in case.task_names}
    if pseudonym:
        redactor = Redactor(case)
        annotations = [redactor.redact_annotation(annotation, tasks[annotation.task]) for annotation in annotations]
    name = get_pseudonym(slide) if pseudonym else slide.path.name
    cells: dict[str, tuple[int, Annotation]] = {}
    images, cell_count = [], 0
    for task in tasks.values():
        index = AnnotationIndex(annotation for annotation in annotations if annotation.task == task.name)
        ground_truth = []
        for group in filter(None, index.groups):
            cell_count += 1
            ground_truth.append(compute_consensus(group, task))
            cells |= {annotation.id: (cell_count, ground_truth[-1]) for annotation in group}
        ground_truth += index.regions.values()
        images.append(
            AnnotatedImage(slide.path, name, slide.mpp_xy, ground_truth, slide.fingerprint, task.name, slide.bounds)
        )
    return CaseSnapshot(name, slide.fingerprint, slide.bounds, slide.default_plane, annotations, tasks, images, cells)


def get_file_stems(cases: Sequence[CaseSnapshot]) -> list[str]:
    """Return a portable file stem for each case, distinct even on a case-insensitive file system."""
    stems = [re.sub(r"[^\w.-]+", "_", Path(case.name).stem) for case in cases]
    counts = Counter(stem.casefold() for stem in stems)
    return [
        stem if counts[stem.casefold()] == 1 else f"{stem}-{case.fingerprint[FINGERPRINT_DIGITS]}"
        for stem, case in zip(stems, cases, strict=True)
    ]


def convert_exported_box(box: Box, fingerprint: str, slide: Slide) -> Box:
    """Return a box of an export in today's pixels. Version 0.1.0 ignored, for example, a JPEG's orientation."""
    if not fingerprint or fingerprint == slide.fingerprint or not slide.has_fingerprint(fingerprint):
        return box
    assert slide.legacy_identity
    return slide.legacy_identity.transform_box(box)
