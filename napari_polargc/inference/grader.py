"""The last stage of a grading model: each proposal is verified and graded from its own crop."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from napari_polargc.box_coding import decode_crop_boxes
from napari_polargc.detections import Detections
from napari_polargc.inference.crops import compute_crop_windows, read_crops
from napari_polargc.inference.detector import clip_to_slide
from napari_polargc.inference.stage import ScanContext, TileContext
from napari_polargc.stage_configs import GraderConfig


@dataclass(frozen=True)
class CellGrader:
    config: GraderConfig
    context: ScanContext

    def process(self, detections: Detections, tile: TileContext) -> Detections:
        """Return the proposals `detections` that are cells, with their final boxes and grades."""
        slide, card, config = self.context.slide, self.context.card, self.config
        weight = config.blend_weight
        # The others cannot reach the threshold at any output of the grader.
        detections = detections[detections.p_obj ** (1 - weight) >= config.score_threshold]
        if not len(detections):
            return detections
        windows, windows_um = compute_crop_windows(slide, detections.box_px, config)
        crops = read_crops(slide, windows, config, tolerate_errors=tile.tolerate_errors)
        outputs = self.context.sessions[config.name](np.stack(crops), windows_um[:, None])
        boxes = decode_crop_boxes(outputs["box"], windows, card.max_cell_um / windows_um[:, None])
        grades = ((1 - weight) * detections.grade + weight * outputs["grade"]).clip(0, len(card.classes) - 1)
        cells = Detections.from_columns(
            (1 - weight) * detections.box_px + weight * boxes,
            label=grades.round(),
            grade=grades,
            p_obj=detections.p_obj ** (1 - weight) * outputs["p_obj"] ** weight,
            embedding=detections.embedding,
            stage_index=card.stages.index(config),
        )
        return clip_to_slide(cells[cells.p_obj >= config.score_threshold], slide)
