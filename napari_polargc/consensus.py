"""The one rule that turns a cell's annotations into its ground truth, for the dock, report, exports and training."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from napari_polargc.annotations import Annotation
from napari_polargc.tasks import Task


def compute_consensus(annotations: Sequence[Annotation], task: Task) -> Annotation:
    """Return the ground truth of one cell from its `annotations`, oldest first.

    Each reviewer's latest verdict counts, unless a resolution supersedes it. Imports count only where no reviewer has
    judged. Verdicts that contradict each other give `disputed`; "not glandular" does not contradict HSIL.
    """
    judged = [annotation for annotation in annotations if annotation.is_judged]
    if overruled_keys := {key for annotation in judged for key in annotation.overruled}:
        judged = [annotation for annotation in judged if annotation.verdict_key not in overruled_keys]
    judged = [annotation for annotation in judged if not annotation.is_imported] or judged
    return combine_verdicts(get_latest_by_reviewer(judged), task) if judged else annotations[-1]


def get_latest_by_reviewer(annotations: Sequence[Annotation]) -> list[Annotation]:
    return list({annotation.reviewer: annotation for annotation in annotations}.values())


def combine_verdicts(verdicts: Sequence[Annotation], task: Task) -> Annotation:
    """Return what the `verdicts` of different reviewers say together, or a `disputed` annotation."""
    verdicts = [_use_class_name(annotation, task) for annotation in verdicts]
    if len(verdicts) == 1:
        return verdicts[0]
    rejections = [annotation for annotation in verdicts if annotation.verdict == "rejected"]
    others = [annotation for annotation in verdicts if annotation.verdict != "rejected"]
    categories = {name: None for each in rejections for name in each.categories or (task.default_category,)}
    if not others:
        return replace(rejections[-1], categories=tuple(categories))
    is_unanimous = len({(annotation.verdict, annotation.label) for annotation in others}) == 1
    if is_unanimous and all(task.get_target(others[-1], name) is False for name in categories):
        return others[-1]
    return replace(verdicts[-1], verdict="disputed", label="", categories=(), reviewer="", reviewer_id="", note="")


def _use_class_name(annotation: Annotation, task: Task) -> Annotation:
    """Correct the spelling of a label whose class was added after it was stored."""
    cell_class = task.find_class(annotation.label) if annotation.verdict == "accepted" else None
    return (
        replace(annotation, label=cell_class.name) if cell_class and cell_class.name != annotation.label else annotation
    )
