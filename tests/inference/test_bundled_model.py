"""What the bundled cervical weights must do on drawn slides, which no training saw."""

import cv2
import numpy as np
import pytest

from napari_polargc import screen
from napari_polargc.geometry import as_boxes, compute_containment, get_centers
from napari_polargc.samples import draw_abnormal_sample
from tests.support import write_tiff

CATEGORY_CLASSES = {
    "glandular": ("glandular",),
    "high-grade": ("ASC-H", "HSIL", "SCC"),
    "low-grade": ("ASC-US", "LSIL"),
    "organisms": ("Candida", "Trichomonas", "Actinomyces", "herpes", "shift in flora"),
}


def count_matches(boxes, reference_boxes):
    return int((compute_containment(boxes[:, None], reference_boxes).max(1) > 0.6).sum())


@pytest.fixture(scope="module")
def small_pixels(pap_sample):
    return pap_sample[0][:1000, :1400]


def test_each_list_starts_with_findings_of_its_category(tmp_path):
    pixels, findings = draw_abnormal_sample(1, (1100, 1100))
    path = write_tiff(tmp_path / "a.tif", pixels)
    for category, classes in CATEGORY_CLASSES.items():
        expected_boxes = as_boxes([box for label, box in findings if label in classes])
        assert count_matches(screen(path, category=category).detections.box_px[:3], expected_boxes) >= 2, category


def test_glandular_view_lists_what_cervical_does(small_pixels, tmp_path):
    path = write_tiff(tmp_path / "a.tif", small_pixels)
    view, default = screen(path, model="glandular").to_dict(), screen(path).to_dict()
    assert (view["model"], default["model"], list(view["categories"])) == ("glandular", "cervical", ["glandular"])
    assert view["detections"] == default["detections"] != []


def test_cell_on_a_tile_corner_is_listed_once(small_pixels, tmp_path):
    boxes = screen(write_tiff(tmp_path / "a.tif", small_pixels)).detections.box_px
    shift = 2 * 1072 - get_centers(boxes[0]).astype(int)
    padded = np.pad(small_pixels, ((shift[1], 200), (shift[0], 200), (0, 0)), constant_values=246)
    shifted_boxes = screen(write_tiff(tmp_path / "b.tif", padded)).detections.box_px - np.tile(shift, 2)
    assert count_matches(shifted_boxes, boxes[:1]) == 1
    assert count_matches(boxes[:3], shifted_boxes[:8]) == 3


def test_float_networks_find_the_compiled_networks_best_cells(small_pixels, tmp_path):
    path = write_tiff(tmp_path / "a.tif", small_pixels)
    compiled, unquantized = (screen(path, device=device).detections for device in ("cpu", "float"))
    assert count_matches(compiled.box_px[:3], unquantized.box_px[:6]) == 3
    assert compiled.p_obj[0] != unquantized.p_obj[0]


def test_arrows_point_away_from_the_nucleus(tmp_path):
    pixels = np.full((400, 1600, 3), 246, np.uint8)
    angles = np.arange(8) * 45 + 10
    for index, angle in enumerate(angles):
        center = np.array([100 + 200 * index, 200])
        nucleus = center - 14 * np.array([np.cos(np.radians(angle)), np.sin(np.radians(angle))])
        cv2.ellipse(pixels, (center.tolist(), (58, 19), float(angle)), (135, 160, 190), -1, cv2.LINE_AA)
        cv2.ellipse(pixels, (nucleus.tolist(), (20, 14), float(angle)), (65, 65, 125), -1, cv2.LINE_AA)
    detections = screen(write_tiff(tmp_path / "a.tif", cv2.GaussianBlur(pixels, (0, 0), 0.8))).detections[:8]
    errors = (detections.angle_deg[np.argsort(detections.box_px[:, 0])] - angles + 180) % 360 - 180
    assert np.abs(errors).max() < 20
