import numpy as np
import pytest

from napari_polargc import open_slide
from napari_polargc.detections import Detections
from napari_polargc.inference.stage import ScanContext, TileContext, create_stage
from napari_polargc.inference.tile_grid import TileGrid
from napari_polargc.model_card import GraderConfig, ModelCard
from napari_polargc.tasks import GRADES
from tests.support import write_tiff

CARD = ModelCard(name="a", task="hemosiderin", classes=GRADES, grader=GraderConfig())


def test_grader_blends_with_the_detector_and_drops_unlikely_cells(tmp_path):
    def run_network(crops, _windows_um):
        assert len(crops) == 3  # The proposal with `p_obj` 0.2 cannot reach the threshold.
        return {"p_obj": np.array([0.9, 0.1, 1]), "box": np.zeros((3, 4)), "grade": np.array([2.2, 1, 6])}

    boxes = [(x, 40, x + 24, 64) for x in (20, 60, 100, 140)]
    proposals = Detections.from_columns(boxes, p_obj=[0.4, 0.9, 0.81, 0.2], grade=[1, 1, 4, 1])
    with open_slide(write_tiff(tmp_path / "a.tif", np.full((100, 200, 3), 243, np.uint8), mpp=1)) as slide:
        context = ScanContext(slide, CARD, TileGrid.from_slide(slide, CARD.detector), {"grader": run_network})
        cells = create_stage(CARD.grader, context).process(proposals, TileContext(0))
    assert cells.p_obj == pytest.approx([0.6, 0.9])
    assert cells.grade == pytest.approx([1.6, 4])
    assert cells.label.tolist() == [2, 4]
    assert cells.box_px[0] == pytest.approx([21, 41, 43, 63])


def test_grader_requires_a_task_with_grades():
    with pytest.raises(ValueError, match="requires a task with grades"):
        ModelCard(name="a", grader=GraderConfig())
