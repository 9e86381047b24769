"""The part of a session that writes and reads one reviewer's annotations."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from napari_polargc.annotations import STORED_VERDICTS, Annotation, AnnotationChange, Verdict
from napari_polargc.errors import LabelError, PolarError
from napari_polargc.geometry import Box, as_boxes
from napari_polargc.review.cell_states import CellStates
from napari_polargc.review.cells import Cell
from napari_polargc.review.run_session import RunSession
from napari_polargc.review.verdict_index import VerdictIndex
from napari_polargc.storage.records import Author
from napari_polargc.storage.reviewers import compute_reviewer_id
from napari_polargc.tasks import Task, VerdictOption, infer_task

MIN_BOX_SIDE_PX = 2


class AnnotationSession(RunSession):
    """Boxes are in level-0 pixels. Every edit is one undo step, and changes no colleague's annotation."""

    reviewer: str

    @property
    def reviewer_id(self) -> str:
        return compute_reviewer_id(self.case.file.workspace_identity, self.reviewer)

    @property
    def annotations(self) -> list[Annotation]:
        """Every reviewer's annotations, of every task."""
        return self.case.annotations

    @property
    def regions(self) -> list[Annotation]:
        return list(self.cells.index.regions.values())

    def get_consensus(self, task_name: str | None = None) -> list[Annotation]:
        """Return one annotation for each annotated cell of a task, then its fully reviewed regions."""
        if task_name in (None, self.task.name):
            return self.cells.index.get_consensus(self.task)
        return self.case.get_consensus(task_name)

    def create_verdict_index(
        self, category: str | None = None, region: Box | None = None, *, is_blind: bool = False
    ) -> VerdictIndex:
        """Return the view of `category`, by default the model's first. It follows later verdicts and tiles."""
        category = self.task.get_category(category or self.category_names[0]).name
        key = self.reviewer_id, is_blind
        if key not in self._cell_states or self._cell_states[key].task is not self.task:
            self._cell_states[key] = CellStates(self.cells, self.task, self.reviewer_id, is_blind=is_blind)
        states, index = self._cell_states[key], self._verdict_indexes.get((category, is_blind))
        if not index or index.states is not states or index.region != region:
            index = self._verdict_indexes[category, is_blind] = VerdictIndex(states, self.card, category, region)
        return index

    def get_own_annotation(self, cell: Cell) -> Annotation | None:
        """Return the reviewer's latest annotation of `cell`, not counting imports."""
        reviewer_id, annotations = self.reviewer_id, reversed(self.cells[cell.id].annotations)
        return next((each for each in annotations if each.reviewer_id == reviewer_id and not each.is_imported), None)

    def get_other_annotations(self, cell: Cell) -> list[Annotation]:
        own_annotation = self.get_own_annotation(cell)
        return [annotation for annotation in self.cells[cell.id].annotations if annotation is not own_annotation]

    def judge(self, cell: Cell, verdict: Verdict, label: str = "", *, categories: Sequence[str] | None = None) -> None:
        """Accept `cell` as the class `label`, reject it for `categories` (by default the first), or mark it unsure."""
        (annotation,) = self._get_editable_annotations([cell])
        self.add_annotations([self._apply_verdict(annotation, verdict, label, categories)])

    def judge_cells(self, cells: Sequence[Cell], option: VerdictOption) -> None:
        annotations = self._get_editable_annotations(cells)
        self.add_annotations(
            [self._apply_verdict(each, option.verdict, option.label, option.categories) for each in annotations]
        )

    def resolve_dispute(self, cell: Cell, option: VerdictOption) -> None:
        """Make `option` the consensus of `cell`. Every verdict is kept, and one that changes later counts again."""
        cell = self.cells[cell.id]
        keys = tuple(annotation.verdict_key for annotation in cell.annotations if annotation.is_judged)
        resolution = Annotation(cell.box, "unreviewed", origin="resolution", overruled=keys)
        (resolution,) = self.cells.anchor_annotations([resolution], [cell.id])
        self.add_annotations([self._apply_verdict(resolution, option.verdict, option.label, option.categories)])

    def annotate(self, cell: Cell, note: str) -> None:
        (annotation,) = self._get_editable_annotations([cell])
        self.add_annotations([replace(annotation, note=note)])

    def correct(self, cell: Cell, box: Box) -> None:
        (annotation,) = self._get_editable_annotations([cell])
        self.add_annotations([replace(annotation, box=self._clip_to_slide(box), anchor=annotation.anchor_box)])

    def draw(self, box: Box, verdict: Verdict = "unreviewed", label: str = "") -> Cell:
        """Annotate a cell that the model missed, and return it."""
        self._select_task_for_labels([label])
        annotation = Annotation(self._clip_to_slide(box), "unreviewed")
        _, cell_ids, _ = self.cells.find_matches(as_boxes([annotation.box]))
        if len(cell_ids) and not self.get_own_annotation(self.cells[cell_ids[0]]):
            (annotation,) = self.cells.anchor_annotations([annotation], [cell_ids[0]])
        return self.add_annotations([self._apply_verdict(annotation, verdict, label, None)])[0]

    def mark_reviewed(self, region: Box, categories: Sequence[str] | None = None) -> None:
        """Declare that every cell of `categories` (by default the first) in `region` is annotated."""
        self.add_annotations(
            [Annotation(self._clip_to_slide(region), "region", categories=self._parse_categories(categories))]
        )

    def unmark_regions(self, box: Box) -> int:
        """Remove the reviewer's own regions that overlap `box`, and return their number."""
        reviewer_id = self.reviewer_id
        regions = [each for each in self.regions if each.reviewer_id == reviewer_id and each.box.clip_to(box).area]
        self.remove_annotations(regions)
        return len(regions)

    def clear_verdict(self, cell: Cell) -> None:
        """Remove the reviewer's annotation of `cell`, or else the labels that they imported on it."""
        own_annotation, annotations = self.get_own_annotation(cell), self.cells[cell.id].annotations
        imports = [annotation for annotation in annotations if annotation.reviewer_id == self.reviewer_id]
        self.remove_annotations([own_annotation] if own_annotation else imports)

    def add_annotations(self, annotations: Sequence[Annotation]) -> list[Cell]:
        """Add or replace `annotations`, by default as the reviewer's and of this task. Returns the changed cells."""
        task, reviewer_id = self.task, self.reviewer_id
        self._check_ownership(annotations)
        annotations = [
            replace(each, reviewer=self.reviewer)
            if not each.reviewer or (each.reviewer_id == reviewer_id and not each.is_imported)
            else each
            for each in annotations
        ]
        return self.cells.get_group_cells(
            self._write_annotations([each if each.task else task.resolve_annotation(each) for each in annotations])
        )

    def remove_annotations(self, annotations: Sequence[Annotation]) -> None:
        self._check_ownership(annotations)
        if annotations:
            self.cells.apply_changes(self.case.journal.remove_annotations(annotations, self._get_author()))

    def undo(self) -> list[AnnotationChange]:
        """Revert the reviewer's last edit, import or merge."""
        self.cells.apply_changes(changes := self.case.journal.undo(self._get_author()))
        return changes

    def redo(self) -> list[AnnotationChange]:
        self.cells.apply_changes(changes := self.case.journal.redo(self._get_author()))
        return changes

    def _build_cells(self) -> None:
        super()._build_cells()
        self._cell_states: dict[tuple[str, bool], CellStates] = {}
        self._verdict_indexes: dict[tuple[str, bool], VerdictIndex] = {}

    def _get_author(self) -> Author:
        model = f"{self.results.run.card.name} {self.results.run.model_hash}" if self.results else ""
        return Author(self.reviewer, self.reviewer_id, model)

    def _write_annotations(self, annotations: Sequence[Annotation]) -> list[int]:
        if not annotations:
            return []
        self.case.store_classes(self.task, {annotation.label for annotation in annotations})
        return self.cells.apply_changes(self.case.journal.set_annotations(annotations, self._get_author()))

    def _select_task_for_labels(self, labels: Sequence[str]) -> None:
        """On a slide with no model and no annotation, let the first labels decide the task."""
        if not (self.model or self.results or self.case.journal.annotations):
            task: Task | None = infer_task(labels)
            if task and task.name != self.task.name:
                self.task = self.case.load_task(task.name)
                self._build_cells()

    def _check_ownership(self, annotations: Sequence[Annotation]) -> None:
        reviewer_id = self.reviewer_id
        for annotation in annotations:
            stored = self.case.journal.annotations.get(annotation.id)
            if stored and stored.reviewer_id != reviewer_id:
                raise LabelError(
                    f"This annotation belongs to {stored.reviewer}. Give the cell your own verdict instead."
                )

    def _apply_verdict(
        self, annotation: Annotation, verdict: Verdict, label: str, categories: Sequence[str] | None
    ) -> Annotation:
        if verdict not in STORED_VERDICTS or verdict == "region":
            raise LabelError(f"The verdict {verdict!r} is unknown. Use accepted, rejected, unsure or unreviewed.")
        judged = self.task.resolve_annotation(
            replace(annotation, verdict=verdict, label=str(label), categories=self._parse_categories(categories))
        )
        if annotation.verdict == judged.verdict == "rejected":
            return replace(judged, categories=tuple(dict.fromkeys(annotation.categories + judged.categories)))
        return judged

    def _parse_categories(self, names: Sequence[str] | None) -> tuple[str, ...]:
        return tuple(self.task.get_category(name).name for name in ([names] if isinstance(names, str) else names or ()))

    def _get_editable_annotations(self, cells: Sequence[Cell]) -> list[Annotation]:
        """Return the reviewer's annotation of each of `cells`, or a new one."""
        own_annotations = {cell.id: self.get_own_annotation(cell) for cell in cells}
        new_cells = [self.cells[cell_id] for cell_id, annotation in own_annotations.items() if not annotation]
        new_annotations = [
            Annotation(cell.box, "unreviewed", origin="drawn" if cell.detection_index is None else "detected")
            for cell in new_cells
        ]
        anchored = self.cells.anchor_annotations(new_annotations, [cell.id for cell in new_cells])
        return [*filter(None, own_annotations.values()), *anchored]

    def _clip_to_slide(self, box: Box) -> Box:
        clipped = Box.from_values(box).clip_to(self.slide.extent)
        if not (clipped.width >= MIN_BOX_SIDE_PX and clipped.height >= MIN_BOX_SIDE_PX):
            raise PolarError(f"{self.slide.path.name}: the box is empty or off the slide. Drag across the cell.")
        return clipped
