"""A slide or image with its annotations, independent of any open case."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

import numpy as np
import shapely

from napari_polargc.annotations import REGION_LABEL, Annotation
from napari_polargc.geometry import Array, Box, as_boxes
from napari_polargc.slides import Slide, open_slide
from napari_polargc.tasks import Task

_MASK_DRAW_ORDER = {"region": 0, "rejected": 1, "unsure": 2, "unreviewed": 2, "disputed": 2, "accepted": 3}
UNDECIDED_VERDICTS = ("unsure", "unreviewed", "disputed")


@dataclass(frozen=True)
class AnnotatedImage:
    """All boxes are in the image's level-0 pixels."""

    path: Path
    name: str
    """The slide's name. Tiles of one slide share it, which keeps them in one split."""
    mpp_xy: tuple[float, float] | None
    ground_truth: Sequence[Annotation]
    """The consensus annotation of each cell, then the fully reviewed regions."""
    fingerprint: str = ""
    """Empty unless the annotations come from a case."""
    task: str = ""
    """Empty if the source does not state one."""
    bounds: Box = field(default=Box(0, 0, 0, 0))
    class_names: Sequence[str] = ()
    """The classes that a dataset's annotators looked for, whether or not this image has them."""

    @classmethod
    def from_exhaustive_annotations(
        cls,
        path: Path,
        name: str,
        mpp: float | None,
        annotations: Sequence[Annotation],
        *,
        class_names: Sequence[str] = (),
        categories: tuple[str, ...] = (),
    ) -> AnnotatedImage:
        """Create a dataset image in which every pixel outside `annotations` is background.

        That holds for `categories`, or if there are none, for the categories of `class_names`. `mpp` (µm/px)
        overrides the file's value unless it is `None`.
        """
        with open_slide(path) as slide:
            ground_truth = [*annotations, Annotation(slide.extent, "region", REGION_LABEL, categories=categories)]
            if mpp:
                slide.set_mpp(float(mpp))
            return cls(path, name, slide.mpp_xy, ground_truth, bounds=slide.extent, class_names=class_names)

    def open_slide(self) -> Slide:
        """Open the image at `mpp_xy`. The caller closes it."""
        slide = open_slide(self.path)
        slide.mpp_xy = self.mpp_xy
        return slide

    def filter_by_verdict(self, *verdicts: str) -> list[Annotation]:
        """Return the ground truth annotations whose verdict is in `verdicts`."""
        return [annotation for annotation in self.ground_truth if annotation.verdict in verdicts]

    def find_intersecting(self, window: Box) -> list[Annotation]:
        """Return the ground truth annotations that intersect or touch `window`, in their original order."""
        return [self.ground_truth[index] for index in sorted(self._tree.query(shapely.box(*window)).tolist())]

    def select_category(self, task: Task, category: str) -> AnnotatedImage:
        """Return the ground truth of one category: its classes are accepted, and its known negatives rejected.

        Any other cell becomes `unsure`, and a region that was reviewed for other categories is dropped.
        """
        ground_truth = []
        for annotation in self.ground_truth:
            target = task.get_target(annotation, category)
            if target is False and annotation.verdict == "accepted":
                ground_truth.append(replace(annotation, verdict="rejected", label="", categories=(category,)))
            elif target is not None:
                ground_truth.append(annotation)
            elif annotation.verdict != "region":
                ground_truth.append(replace(annotation, verdict="unsure", label="", categories=()))
        return replace(self, ground_truth=ground_truth)

    @cached_property
    def _tree(self) -> shapely.STRtree:
        return shapely.STRtree(shapely.box(*as_boxes([annotation.box for annotation in self.ground_truth]).T))


def compute_loss_mask(annotations: Sequence[Annotation], window: Box, size_px: tuple[int, int]) -> Array:
    """Return a boolean `(height, width)` mask of the pixels whose class is known.

    `window` is in level-0 pixels and is resampled to `size_px`, `(width, height)`. Known pixels are those of accepted
    and rejected boxes, and of fully reviewed regions except for the undecided boxes in them.
    """
    loss_mask = np.zeros(size_px[::-1], bool)
    for annotation in sorted(annotations, key=lambda annotation: _MASK_DRAW_ORDER[annotation.verdict]):
        box = annotation.box.to_window_coordinates(window, *size_px)
        x0, y0, x1, y1 = (max(edge, 0) for edge in box.to_pixel_bounds())
        loss_mask[y0:y1, x0:x1] = annotation.verdict not in UNDECIDED_VERDICTS
    return loss_mask
