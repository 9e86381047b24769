"""What each annotation says about the outputs of a model: its partial label."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from napari_polargc.annotations import Annotation
from napari_polargc.datasets.annotated_image import AnnotatedImage
from napari_polargc.geometry import Box
from napari_polargc.model_card import ModelCard
from napari_polargc.nets.targets import NEGATIVE_LABEL, Target
from napari_polargc.tasks import Task

EMPTY_BOX = Box(0, 0, 0, 0)


def annotate_crop(label: str | None, negative_categories: Sequence[str]) -> Annotation:
    """Return the annotation of a crop of class `label`; for `None`, a rejection for `negative_categories`."""
    if label is None:
        return Annotation(EMPTY_BOX, "rejected", categories=tuple(negative_categories))
    return Annotation(EMPTY_BOX, "accepted", label)


@dataclass(frozen=True)
class LabelSpace:
    """The labels of `card`: `NEGATIVE_LABEL`, and the indices of its classes."""

    task: Task
    card: ModelCard

    @cached_property
    def _labels_by_name(self) -> dict[str, int]:
        classes = map(self.task.find_class, self.card.classes)
        names = [
            cell_class.name if cell_class else name for cell_class, name in zip(classes, self.card.classes, strict=True)
        ]
        return {name: label for label, name in enumerate(names)}

    @cached_property
    def _categories(self) -> list[str]:
        return [self.card.get_class_category(name) for name in self.card.classes]

    @cached_property
    def polar_labels(self) -> frozenset[int]:
        names = {category.name for category in self.task.categories if category.uses_polarity or self.task.is_graded}
        return frozenset(label for label, category in enumerate(self._categories) if category in names)

    def find_label(self, class_name: str) -> int | None:
        return self._labels_by_name.get(class_name)

    def get_possible_labels(self, annotation: Annotation) -> tuple[int, ...]:
        """Return the labels that `annotation` does not exclude, or none if it excludes nothing."""
        if annotation.verdict == "accepted" and (label := self.find_label(annotation.label)) is not None:
            return (label,)
        targets = [self.task.get_target(annotation, category) for category in self._categories]
        if labels := tuple(label for label, target in enumerate(targets) if target):
            if self.task.is_graded:
                return ()
            # A class that the model lacks trains the class that stands for its whole category, else all of them.
            label = self.find_label(self._categories[labels[0]])
            return labels if label is None else (label,)
        if False not in targets:
            return ()
        return (NEGATIVE_LABEL, *(label for label, target in enumerate(targets) if target is None))

    def create_target(self, annotation: Annotation, box: Box = EMPTY_BOX) -> Target:
        """Return the target of an `annotation` that has possible labels."""
        label, *alternatives = self.get_possible_labels(annotation)
        return Target(box, label, alternative_labels=tuple(alternatives), polar_labels=self.polar_labels)

    def is_detector_label(self, labels: tuple[int, ...]) -> bool:
        """Return whether possible `labels` determine a detector's target. It proposes the cells of every list."""
        if labels[:1] == (NEGATIVE_LABEL,):
            return not any(self._categories[label] in self.card.category_names for label in labels[1:])
        return len(labels) == 1 or bool(labels and self.card.refiner)

    def mask_annotations(
        self, image: AnnotatedImage, is_usable: Callable[[tuple[int, ...]], bool] = bool
    ) -> AnnotatedImage:
        """Return `image` without the regions, and with `unsure` for the cells, whose labels fail `is_usable`."""
        ground_truth = []
        for annotation in image.ground_truth:
            if is_usable(self.get_possible_labels(annotation)):
                ground_truth.append(annotation)
            elif annotation.verdict != "region":
                ground_truth.append(replace(annotation, verdict="unsure"))
        return replace(image, ground_truth=ground_truth)
