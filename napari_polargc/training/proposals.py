"""Running a model's detector around the judged cells: which of them it misses, and what else it proposes."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from napari_polargc.annotations import Annotation
from napari_polargc.geometry import Box, as_boxes, compute_containment, is_centered_in
from napari_polargc.inference.backends import load_session
from napari_polargc.inference.detector import detect_objects
from napari_polargc.model_card import DetectorConfig
from napari_polargc.model_registry import Model
from napari_polargc.training.slide_sampler import SlideSampler

MAX_WINDOW_COUNT = 60
MIN_CONTAINMENT = 0.5
MIN_PROPOSAL_RECALL = 0.8
MIN_MISSED_COUNT = 3


@dataclass
class ProposalSurvey:
    unannotated: list[tuple[int, Annotation]] = field(default_factory=list)
    """The image index and box of each proposal that is on no annotated cell."""
    checked_counts: Counter[str] = field(default_factory=Counter)
    missed_counts: Counter[str] = field(default_factory=Counter)
    """By class, the accepted cells on which there is no proposal."""

    @property
    def missed_classes(self) -> list[str]:
        """The classes of which the detector proposes less than `MIN_PROPOSAL_RECALL`."""
        return [
            name
            for name, count in self.missed_counts.items()
            if count >= MIN_MISSED_COUNT and count > (1 - MIN_PROPOSAL_RECALL) * self.checked_counts[name]
        ]


def survey_proposals(model: Model, sampler: SlideSampler) -> ProposalSurvey:
    """Run the detector of `model` on up to `MAX_WINDOW_COUNT` tiles, each centered on an accepted cell."""
    session, config, survey = load_session(model, DetectorConfig.name, "cpu"), model.card.detector, ProposalSurvey()
    rng, side_px = np.random.default_rng(0), config.window_px
    label_counts = Counter(cell.label for _, cell in sampler.positives)
    # Weighted so that a rare class is not left out.
    order = np.argsort([rng.random() * label_counts[cell.label] for _, cell in sampler.positives])
    checked: set[tuple[int, Box]] = set()
    window_count = 0
    for image_index, center_cell in (sampler.positives[row] for row in order):
        if (image_index, center_cell.box) in checked:
            continue
        if (window_count := window_count + 1) > MAX_WINDOW_COUNT:
            break
        slide = sampler.slides[image_index]
        window = slide.get_square_box(center_cell.box.center, side_px * config.mpp)
        pixels, input_box = slide.read(window, (side_px, side_px), tolerate_errors=True), Box(0, 0, side_px, side_px)
        boxes = detect_objects(pixels, input_box, session, config, model.card).box_px
        boxes = boxes * np.tile([window.width, window.height], 2) / side_px + np.tile(window[:2], 2)
        cells = [cell for cell in sampler.images[image_index].find_intersecting(window) if cell.verdict != "region"]
        cell_boxes = as_boxes([cell.box for cell in cells])
        is_match = compute_containment(cell_boxes[:, None], boxes) > MIN_CONTAINMENT
        is_inside = is_centered_in(cell_boxes, window.expand_by(-config.overlap_px * window.width / side_px))
        for cell, is_proposed, is_checked in zip(cells, np.asarray(is_match.any(1)), is_inside, strict=True):
            if is_checked and cell.verdict == "accepted" and (image_index, cell.box) not in checked:
                checked.add((image_index, cell.box))
                survey.checked_counts[cell.label] += 1
                survey.missed_counts[cell.label] += not is_proposed
        unannotated_boxes = boxes[~is_match.any(0) & is_centered_in(boxes, slide.bounds)]
        survey.unannotated += [(image_index, Annotation(Box(*box), "unreviewed")) for box in unannotated_boxes.tolist()]
    return survey
