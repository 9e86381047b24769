"""A slide's case: its file, journal, classes and stored scale."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from napari_polargc.annotations import Annotation
from napari_polargc.slides import Slide
from napari_polargc.storage.annotation_index import AnnotationIndex
from napari_polargc.storage.case_file import CaseFile, get_case_path
from napari_polargc.storage.class_file import load_task
from napari_polargc.storage.journal import Journal
from napari_polargc.storage.legacy_cases import adopt_legacy_case
from napari_polargc.storage.merging import add_class_definitions
from napari_polargc.storage.records import Run
from napari_polargc.storage.serializers import deserialize_class, serialize_class
from napari_polargc.tasks import DEFAULT_TASK, Task, get_task

DIGEST_LENGTH = 16


class Case:
    """Opening a case applies its stored µm/px to `slide`.

    `mpp` overrides the scale; `default_mpp` applies only if there is none. Either is stored if `writable`.
    """

    def __init__(
        self, slide: Slide, *, writable: bool, mpp: float | None = None, default_mpp: float | None = None
    ) -> None:
        self.slide, self.writable = slide, writable
        with ExitStack() as stack:
            self.file = stack.enter_context(CaseFile(get_case_path(slide.fingerprint), writable=writable))
            adopt_legacy_case(self.file, slide)
            self.journal = Journal(self.file)
            if writable:
                self.file.set_metadata(fingerprint=slide.fingerprint, slide_path=str(slide.path.resolve()))
            if stored_mpp := self.file.get_metadata("mpp"):
                slide.set_mpp(stored_mpp)
            if mpp is not None:
                self.set_mpp(mpp)
            elif default_mpp is not None and not slide.mpp_xy:
                self.set_mpp(default_mpp)
            self.close = stack.pop_all().close

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def path(self) -> Path:
        return self.file.path

    @property
    def annotations(self) -> list[Annotation]:
        """Every reviewer's annotations, of every task."""
        return list(self.journal.annotations.values())

    @property
    def task_names(self) -> list[str]:
        """The tasks that have annotations, the one with the most first."""
        return [name for name, _ in Counter(annotation.task for annotation in self.annotations).most_common()]

    @property
    def task(self) -> Task:
        """The task of the last run; without one, that of the annotations."""
        run = self.find_run()
        return self.load_task(run.card.task if run else next(iter(self.task_names), DEFAULT_TASK))

    def load_task(self, name: str) -> Task:
        return load_case_task(self.file, name)

    def store_classes(self, task: Task, labels: Iterable[str]) -> None:
        """Store the definition of each laboratory class among `labels`, so that it is known wherever the case goes."""
        classes = {task.find_class(label) for label in labels}.difference(get_task(task.name).classes)
        if definitions := [serialize_class(task.name, cell_class) for cell_class in classes if cell_class]:
            add_class_definitions(self.file, definitions)

    def get_consensus(self, task_name: str | None = None) -> list[Annotation]:
        """Return one annotation for each annotated cell of a task, then its fully reviewed regions."""
        task = self.load_task(task_name) if task_name else self.task
        return AnnotationIndex(each for each in self.annotations if each.task == task.name).get_consensus(task)

    def set_mpp(self, mpp: float) -> None:
        """Override the slide's µm/px. Setting the value that the file states removes the override."""
        self.slide.set_mpp(mpp)
        if self.writable:
            self.file.set_metadata(mpp=None if self.slide.stated_mpp_xy == (mpp, mpp) else mpp)

    def find_run(self, model_hashes: Sequence[str] = ()) -> Run | None:
        """Return the run at the slide's scale of the first of `model_hashes` that has one; with none, the last used."""
        runs = [run for run in self.file.read_runs() if run.mpp_xy == self.slide.mpp_xy]
        if model_hashes:
            return next((run for model_hash in model_hashes for run in runs if run.model_hash == model_hash), None)
        last_run_id = self.file.get_metadata("run")
        return max(runs, key=lambda run: (run.id == last_run_id, run.id), default=None)


def load_case_task(case_file: CaseFile, name: str) -> Task:
    """Return the task `name` with the laboratory's classes and those that `case_file` stores."""
    task, definitions = load_task(name), case_file.get_metadata("classes") or []
    return task.extend_with(deserialize_class(each) for each in definitions if each["task"] == task.name)


def compute_verdict_digest(annotations: Iterable[Annotation], task_name: str) -> str:
    """Return a hash of the verdicts on cells of one task. Notes, boxes and regions do not change it."""
    judged = (each for each in annotations if each.is_judged and each.verdict != "region")
    text = "\n".join(sorted(each.verdict_key for each in judged if each.task == task_name))
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:DIGEST_LENGTH]
