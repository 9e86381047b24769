"""A collection of annotated images, cell crops and background images."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from napari_polargc.annotations import Annotation
from napari_polargc.datasets.annotated_image import AnnotatedImage
from napari_polargc.errors import LabelError
from napari_polargc.tasks import Task

IGNORE_CLASS = "ignore"


@dataclass(frozen=True)
class Crop:
    """An image of one cell or cell group; or, in `Dataset.background_images`, an image with no target cell."""

    path: Path
    mpp: float | None
    subclass: str = ""
    """The class name in the source data, before any mapping."""
    label: str | None = None
    """The class to train it as; `None` for a negative."""
    group: str = ""
    nucleus_px: tuple[float, float] | None = None


@dataclass
class Dataset:
    images: list[AnnotatedImage] = field(default_factory=list)
    crops: list[Crop] = field(default_factory=list)
    background_images: list[Crop] = field(default_factory=list)
    skip_reasons: list[str] = field(default_factory=list)
    """One message for each input that could not be used."""
    unknown_labels: dict[str, int] = field(default_factory=dict)
    """The cell count of each name that `resolve_classes` did not know."""

    @property
    def labels(self) -> list[str]:
        """The class of every positive cell."""
        box_labels = [annotation.label for image in self.images for annotation in image.filter_by_verdict("accepted")]
        return box_labels + [crop.label for crop in self.crops if crop.label is not None]

    def map_classes(self, class_mapping: Mapping[str, str]) -> Dataset:
        """Rename classes, ignoring letter case.

        Classes mapped to `IGNORE_CLASS` are excluded. Those absent from a non-empty `class_mapping` become negatives,
        except in a case, whose verdicts keep their meaning.
        """
        if not class_mapping:
            return self
        new_names = {old_name.casefold(): new_name for old_name, new_name in class_mapping.items()}
        if not new_names.keys() & {label.casefold() for label in self.labels}:
            raise LabelError(
                f"None of {', '.join(class_mapping)} is in the data. "
                f"Its classes are: {', '.join(sorted(set(self.labels)))}."
            )
        crops = [replace(crop, label=new_names.get(crop.subclass.casefold())) for crop in self.crops]
        images = [_map_image_classes(image, new_names) for image in self.images]
        return replace(self, images=images, crops=[crop for crop in crops if crop.label != IGNORE_CLASS])

    def resolve_classes(self, task: Task) -> Dataset:
        """Return the data of `task`, with every name matched to one of its classes or verdicts.

        An unknown name trains nothing: its boxes become `unsure` and its crops are dropped. Afterwards
        `task.get_target` is valid for every annotation.
        """
        images = [image for image in self.images if image.task in ("", task.name)]
        used_paths = {image.path for image in images}
        other_tasks = {image.name: image.task for image in self.images if image.path not in used_paths}
        skip_reasons = [f"{name}: its labels are for the task {other}." for name, other in other_tasks.items()]
        unknown_labels = Counter(label for label in replace(self, images=images).labels if not task.resolve_name(label))
        skip_reasons += [
            f"{count} labels named {name!r}, which is no class of {task.name}. To use them, add --class '{name}=CLASS'."
            for name, count in unknown_labels.most_common()
        ]
        return replace(
            self,
            images=[_resolve_image_classes(image, task) for image in images],
            crops=list(filter(None, (_resolve_crop_class(crop, task) for crop in self.crops))),
            skip_reasons=self.skip_reasons + skip_reasons,
            unknown_labels=dict(unknown_labels),
        )


def _map_image_classes(image: AnnotatedImage, new_names: Mapping[str, str]) -> AnnotatedImage:
    def map_class(annotation: Annotation) -> Annotation:
        if annotation.verdict != "accepted":
            return annotation
        if name := new_names.get(annotation.label.casefold()):
            return replace(annotation, label=name, verdict="unsure" if name == IGNORE_CLASS else "accepted")
        return annotation if image.fingerprint else replace(annotation, verdict="rejected")

    source_names = [name.casefold() for name in image.class_names] or list(new_names)
    class_names = [new_names.get(name, IGNORE_CLASS) for name in source_names]
    return replace(image, ground_truth=list(map(map_class, image.ground_truth)), class_names=class_names)


def _resolve_image_classes(image: AnnotatedImage, task: Task) -> AnnotatedImage:
    names = image.class_names or [annotation.label for annotation in image.filter_by_verdict("accepted")]
    found_categories = {task.get_class_category(option.label) for option in map(task.resolve_name, names) if option}
    # A dataset's background and negatives say nothing about the categories that its annotators did not look for.
    categories = tuple(name for name in task.category_names if name in found_categories)
    ground_truth = []
    for annotation in image.ground_truth:
        is_negative = annotation.verdict in ("rejected", "region")
        is_unscoped = is_negative and not annotation.categories and bool(names) and not image.fingerprint
        if annotation.verdict == "accepted" and not task.resolve_name(annotation.label):
            ground_truth.append(replace(annotation, verdict="unsure", task=task.name))
        elif is_unscoped and not categories:
            ground_truth += [replace(annotation, verdict="unsure", task=task.name)] * (annotation.verdict != "region")
        else:
            scoped = replace(annotation, categories=categories) if is_unscoped else annotation
            ground_truth.append(task.resolve_annotation(scoped))
    return replace(image, ground_truth=ground_truth, task=task.name)


def _resolve_crop_class(crop: Crop, task: Task) -> Crop | None:
    if crop.label is None:
        return crop
    option = task.resolve_name(crop.label)
    if not option or option.verdict not in ("accepted", "rejected"):
        return None
    return replace(crop, label=option.label if option.verdict == "accepted" else None)
