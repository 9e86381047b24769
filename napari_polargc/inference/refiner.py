"""The second stage: each proposal is classified from its own crop, at a finer resolution."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from napari_polargc.box_coding import decode_crop_boxes
from napari_polargc.detections import Detections, polarity_columns
from napari_polargc.geometry import Array, Box, compute_containment
from napari_polargc.inference.crops import compute_crop_windows, pool_polarity, read_crops
from napari_polargc.inference.detector import clip_to_slide, detect_objects, to_slide_coordinates
from napari_polargc.inference.stage import ScanContext, TileContext
from napari_polargc.inference.symmetries import SYMMETRIES, Symmetry
from napari_polargc.model_card import DetectorConfig, RefinerConfig

MIN_PROPOSAL_CONTAINMENT = 0.5
UNIT_WINDOW = np.array([0, 0, 1, 1], np.float32)


@dataclass(frozen=True)
class ProposalRefiner:
    config: RefinerConfig
    context: ScanContext

    def process(self, detections: Detections, tile: TileContext) -> Detections:
        """Return the final boxes and scores of the proposals `detections`.

        Each pass crops around the box of the previous one, so a group that was proposed in part is read whole.
        """
        if not len(detections):
            return detections
        if detector_config := self.config.detector:
            boxes = map(Box.from_values, detections.box_px)
            return Detections.concatenate([self._detect_around(box, detector_config, tile) for box in boxes])
        detections, finished = self._refine_boxes(detections.box_px, SYMMETRIES[:1], tile), []
        for score_threshold, symmetry_count in self.config.rounds:
            is_selected = np.max([*self.context.card.compute_max_scores(detections).values()], 0) >= score_threshold
            finished.append(detections[~is_selected])
            detections = detections[is_selected]
            if len(detections):
                detections = self._refine_boxes(detections.box_px, SYMMETRIES[:symmetry_count], tile)
        return clip_to_slide(Detections.concatenate([detections, *finished]), self.context.slide)

    def _detect_around(self, proposal: Box, config: DetectorConfig, tile: TileContext) -> Detections:
        """Run a whole detector on a window centered on `proposal`, and return its best box on it, if any."""
        slide, side_px, session = self.context.slide, config.window_px, self.context.sessions[self.config.name]
        window = slide.get_square_box(proposal.center, side_px * config.mpp)
        pixels = slide.read(window, (side_px, side_px), tolerate_errors=tile.tolerate_errors)
        detections = detect_objects(pixels, Box(0, 0, side_px, side_px), session, config, self.context.card)
        detections = clip_to_slide(to_slide_coordinates(detections, window, side_px), slide)
        detections = detections[compute_containment(detections.box_px, np.array(proposal)) > MIN_PROPOSAL_CONTAINMENT]
        return detections[np.argsort(-detections.p_obj)[:1]]

    def _refine_boxes(self, boxes: Array, symmetries: list[Symmetry], tile: TileContext) -> Detections:
        slide, config = self.context.slide, self.config
        windows, windows_um = compute_crop_windows(slide, boxes, config)
        crops = read_crops(slide, windows, config, tolerate_errors=tile.tolerate_errors)
        batch = np.stack([symmetry.transform_image(crop) for symmetry in symmetries for crop in crops])
        outputs = self.context.sessions[config.name](batch, np.tile(windows_um, len(symmetries))[:, None])
        outputs = _average_over_symmetries(outputs, symmetries)
        return Detections.from_columns(
            decode_crop_boxes(outputs["box"], windows, self.context.card.max_cell_um / windows_um[:, None]),
            label=outputs["classes"][:, 1:].argmax(1),
            p_obj=(1 - outputs["classes"][:, 0]).clip(0, 1),
            embedding=outputs["embedding"],
            class_scores=outputs["classes"][:, 1:],
            stage_index=self.context.card.stages.index(config),
            **(polarity_columns(outputs["polarity"]) if "polarity" in outputs else {}),
        )


def _average_over_symmetries(outputs: dict[str, Array], symmetries: list[Symmetry]) -> dict[str, Array]:
    """Pool the polarity over each box, map boxes and vectors back to the slide's frame, and average."""
    if "polarity" in outputs:
        outputs["polarity"] = pool_polarity(outputs["polarity"], decode_crop_boxes(outputs["box"], UNIT_WINDOW))
    outputs = {name: values.reshape(len(symmetries), -1, values.shape[-1]) for name, values in outputs.items()}
    for index, symmetry in enumerate(symmetries):
        outputs["box"][index] = symmetry.invert_boxes(outputs["box"][index])
        if "polarity" in outputs:
            outputs["polarity"][index] = symmetry.invert_polarity(outputs["polarity"][index])
    return {name: values.mean(0) for name, values in outputs.items()}
