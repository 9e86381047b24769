"""One slide with its case. The dock, the command line and Python all work through `Session`."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from napari_polargc.annotations import Annotation
from napari_polargc.cell_classes import DEFAULT_CLASS_COLOR, CellClass, normalize_name
from napari_polargc.errors import LabelError, PolarError
from napari_polargc.review.annotation_session import AnnotationSession
from napari_polargc.review.case_summary import summarize_case
from napari_polargc.review.importing import ImportResult, count_unknown_labels, normalize_row, plan_import
from napari_polargc.review.summary import summarize_slide
from napari_polargc.review.summary_cache import cache_summary
from napari_polargc.sign_out import SignOut, create_sign_out
from napari_polargc.slides import Slide
from napari_polargc.storage import class_file
from napari_polargc.storage.case import compute_verdict_digest
from napari_polargc.storage.merging import receive_shared_case
from napari_polargc.storage.reviewers import compute_reviewer_id, get_default_reviewer

logger = logging.getLogger(__name__)


class Session(AnnotationSession):
    """The only writer of its case: its runs, annotations, imports and sign-outs.

    `mpp` overrides the slide's µm/px and is stored; `default_mpp` does so only if the slide has no scale.
    With `writable=False`, a case that is open elsewhere can be read.
    """

    def __init__(
        self,
        slide: Slide | str | Path,
        *,
        mpp: float | None = None,
        default_mpp: float | None = None,
        reviewer: str | None = None,
        writable: bool = True,
    ) -> None:
        self.reviewer = reviewer or get_default_reviewer()
        super().__init__(slide, mpp=mpp, default_mpp=default_mpp, writable=writable)
        if writable:
            self._exit_stack.callback(self._cache_summary)

    @property
    def sign_outs(self) -> list[SignOut]:
        """Oldest first; each later one is an amendment."""
        return self.case.journal.sign_outs

    @property
    def has_changes_since_sign_out(self) -> bool:
        if not self.sign_outs:
            return False
        return self.sign_outs[-1].verdict_digest != compute_verdict_digest(self.annotations, self.sign_outs[-1].task)

    def sign_out(
        self,
        interpretation: str | Sequence[str] | None = None,
        adequacy: str | None = None,
        *,
        organisms: Sequence[str] = (),
        endocervical_component: str | None = None,
        comment: str = "",
    ) -> SignOut:
        """Record or amend the reviewer's conclusion. A graded task records its score, and no interpretation."""
        try:
            sign_out = create_sign_out(self.task, interpretation, adequacy, organisms, endocervical_component, comment)
        except PolarError as error:
            raise PolarError(f"{self.slide.path}: {error}") from None
        metrics = summarize_slide(self, self.create_verdict_index()).metrics
        sign_out = replace(
            sign_out,
            score=metrics.get("hemosiderin_score"),
            verdict_digest=compute_verdict_digest(self.annotations, self.task.name),
        )
        return self.case.journal.add_sign_out(sign_out, self._get_author())

    def import_annotations(self, annotations: Sequence[Annotation]) -> ImportResult:
        """Add the rows of a label file as one undo step. A row's label is any name, and a point has a zero-area box."""
        self._select_task_for_labels([annotation.label for annotation in annotations])
        tasks = {name: self.case.load_task(name) if name else self.task for name in {each.task for each in annotations}}
        rows = [normalize_row(annotation, self.slide, tasks[annotation.task]) for annotation in annotations]
        new_annotations, added_count, updated_count = plan_import(rows, self.annotations, self.cells, self.reviewer_id)
        self._write_annotations(new_annotations)
        unchanged_count = len(rows) - added_count - updated_count
        return ImportResult(added_count, updated_count, unchanged_count, count_unknown_labels(rows, self.task))

    def get_unknown_labels(self) -> dict[str, int]:
        """Return the annotation count of each name that is no class of the task."""
        return count_unknown_labels(self.annotations, self.task)

    def map_label(self, name: str, target: str) -> int:
        """Read the unknown `name` as the class or verdict `target`, here and in later imports.

        Returns the number of annotations that changed, as one undo step.
        """
        if self.task.find_class(name):
            raise LabelError(f"{name} is already a class of {self.task.name}. Only an unknown name can be mapped.")
        if not (option := self.task.resolve_name(target)) or option.verdict == "region":
            choices = ", ".join(each.text for each in self.task.get_all_verdict_options())
            raise LabelError(f"{target} is neither a class nor a verdict. Add it as a class, or use one of: {choices}.")
        reviewer_id = self.reviewer_id
        annotations = [
            self.task.resolve_annotation(
                replace(each, label=option.text, reviewer=each.reviewer if each.is_imported else self.reviewer)
            )
            for each in self.annotations
            if each.task == self.task.name and normalize_name(each.label) == normalize_name(name)
            if each.verdict == "accepted" and (each.is_imported or each.reviewer_id == reviewer_id)
        ]
        self._write_annotations(annotations)
        class_file.save_name_mapping(self.task.name, name, option.text)
        self.task = self._load_task()
        return len(annotations)

    def add_class(
        self, name: str, category: str = "", key: str = "", color: str = "", *, is_abnormal: bool = False
    ) -> CellClass:
        """Add a class to the laboratory's class file. Without a `category`, it becomes a category of its own."""
        cell_class = CellClass(name, category, key, color or DEFAULT_CLASS_COLOR, is_abnormal=is_abnormal)
        cell_class = class_file.add_class(self.task.name, cell_class)
        self.task = self._load_task()
        if self.writable and any(
            each.label and self.task.find_class(each.label) == cell_class for each in self.annotations
        ):
            self.case.store_classes(self.task, [cell_class.name])
        return cell_class

    def merge_case(self, path: Path) -> int:
        """Merge a colleague's copy of this case as one undo step. Returns the number of annotations that changed."""
        own_ids = {self.reviewer_id, compute_reviewer_id(self.case.file.workspace_identity, get_default_reviewer())}
        entries = receive_shared_case(self.case.file, self.slide, path, own_ids)
        changes = self.case.journal.merge_entries(entries, self._get_author())
        self._load_run(self._find_run())
        return len(changes)

    def _cache_summary(self) -> None:
        """Store the summary of the last run for the worklist. Without it, the slide is opened again to list it."""
        try:
            if self.model and (last_run := self.case.find_run()) != (self.results.run if self.results else False):
                self.model = None
                self._load_run(last_run)
            cache_summary(summarize_case(self), self.case.path)
        except PolarError as error:
            logger.debug("The summary of %s was not cached: %s", self.slide.path, error)
