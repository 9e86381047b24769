"""Looking at cells: the layout, overview, navigator, ruler, pins and focus."""

import numpy as np
import pytest
import tifffile
from napari.utils.colormaps.standardize_color import transform_color
from qtpy.QtCore import QPoint
from qtpy.QtWidgets import QDockWidget

from napari_polargc import Session
from napari_polargc.errors import SlideError
from napari_polargc.ui.canvas.camera import to_slide_box
from napari_polargc.ui.canvas.result_layers import CELL_LAYER
from napari_polargc.ui.gallery.painting import format_length
from napari_polargc.ui.widgets import ACCENT_COLOR
from tests.support import make_detection_grid, make_texture, store_detections, write_tiff


def test_page_fits_a_laptop_screen_and_size_persists(review):
    gallery = review.gallery
    review.qtbot.wait(1)
    assert [dock.widget() for dock in review.dock.window().findChildren(QDockWidget) if dock.isVisible()] == [
        review.dock
    ]
    assert (review.dock.window().width(), review.dock.window().height()) == (1366, 700)
    assert gallery.viewport().rect().contains(gallery.visualRect(gallery.model().index(19)))
    assert (fitted_px := gallery.gridSize().width()) >= 100
    review.press("+", "+")
    assert gallery.gridSize().width() > 1.5 * fitted_px
    review.restart()
    assert review.state.settings.gallery_zoom == 2


def test_cell_layer_keeps_each_box_with_its_color_when_the_view_moves(review):
    canvas_view = review.dock.canvas_view
    for center, magnification in (((2000, 60), 40), ((1300, 60), 2), ((300, 60), 40)):
        review.press("2")
        canvas_view.camera.set_magnification(magnification)
        canvas_view.camera.set_center(center)
        canvas_view._on_view_settled()
        layer = review.get_layer(CELL_LAYER)
        boxes = [to_slide_box(corners) for corners in layer.data]
        (current_row,) = np.flatnonzero(np.isclose(layer.edge_color, transform_color(ACCENT_COLOR)).all(1))
        assert boxes[current_row] == review.state.current_cell.box
        assert len(set(boxes)) == len(boxes)
        assert {cell.box for cell in review.state.queue.page} <= set(boxes)


def test_overview_has_a_row_for_each_category_and_takes_verdicts(categories):
    overview = categories.dock.overview
    categories.press("O")
    assert overview.width() == categories.dock.window().width()
    assert [title.text() for title in overview.titles.values()] == [
        "Glandular\n4 likely",
        "High-grade\n3 likely",
        "Low-grade\n2 likely",
        "Organisms\n1 likely",
    ]
    assert min(gallery.gridSize().height() for gallery in overview.galleries.values()) >= 140
    categories.press("Down", "8")
    categories.click_item(overview.galleries["low-grade"], 1)
    categories.press("3", "O")
    assert not overview.isVisible()
    accepted, rejected = categories.read_annotations()
    assert (accepted.label, accepted.box.center) == ("HSIL", (270, 30))
    assert (rejected.verdict, rejected.categories, rejected.box.center) == ("rejected", ("low-grade",), (510, 30))


def test_category_keeps_its_position_and_has_its_own_controls(categories):
    categories.press("1", "1")
    cell = categories.state.current_cell
    categories.press("Down")
    assert categories.review_panel.category_bar.currentIndex() == 1
    assert "8 HSIL" in [button.text() for button in categories.review_panel.verdict_buttons]
    assert not categories.order_panel.alpha_row.isVisible()
    assert categories.cell_panel.closeup.thumbnail.arrow is None
    categories.press("Up")
    assert categories.state.current_cell == cell
    assert categories.view.center == pytest.approx(cell.box.center)


def test_one_key_hides_all_overlays(review):
    layers = [review.get_layer(name) for name in ("cells", "orientation")]
    review.press("H")
    closeup = review.cell_panel.closeup.thumbnail
    assert not any([closeup.box_color, closeup.arrow, review.gallery.thumbnails[0].box_color])
    assert not any(layer.visible for layer in layers)
    review.press("H")
    assert all(layer.visible for layer in layers)


def test_magnification_ruler_and_navigator(review):
    canvas_view, slide = review.dock.canvas_view, review.state.slide
    review.click(canvas_view.preset_buttons[20])
    assert review.view.width == pytest.approx(review.viewer.canvas.size[1], rel=0.01)  # 20× is 0.5 µm/px.
    review.press("V")
    assert canvas_view.magnification_label.text() == "40×"
    review.press("M")
    review.drag((0, 0), (120, 160))
    assert [format_length(slide, *ruler) for ruler in review.state.rulers] == ["50.0 µm"]
    closeup = review.cell_panel.closeup
    review.drag((-50, 0), (50, 0), closeup)
    assert format_length(slide, *closeup.ruler) == f"{60 * 100 / closeup.width():.1f} µm"
    navigator = canvas_view.navigator
    review.click(navigator, QPoint(navigator.width() * 3 // 4, navigator.height() // 2))
    assert review.view.center == pytest.approx((1950, 300), abs=30)
    review.wait_until(lambda: review.state.visited_mask[64, 96])
    assert not review.state.visited_mask[64, 127]
    review.press("Esc")
    assert not canvas_view.drag_overlay.isVisible()


def test_pins_and_reference_stay_in_view(review):
    strip = review.dock.comparison_strip.gallery
    review.press("P", "Right", "L", "3")
    entries = [(thumbnail.caption, thumbnail.box.center) for thumbnail in strip.thumbnails]
    assert entries == [("Reference", (90, 30)), ("Current", review.state.current_cell.box.center), ("Pinned", (30, 30))]
    review.click_item(strip, 2)
    review.press("L")
    assert not strip.isVisible()


def test_closeup_and_canvas_share_the_focal_plane(window, tmp_path):
    stack = np.stack([make_texture(seed=plane) for plane in range(3)])
    metadata = {"axes": "ZYXS", "PhysicalSizeX": 0.5, "PhysicalSizeY": 0.5}
    tifffile.imwrite(path := tmp_path / "z.ome.tif", stack, photometric="rgb", metadata=metadata)
    with Session(path) as session:
        store_detections(session, make_detection_grid(3))
    window.open_slide(path)
    closeup = window.cell_panel.closeup
    assert (window.viewer.dims.current_step[0], closeup.thumbnail.caption) == (1, "focal plane 1 of 0–2")
    image = closeup.grab().toImage()
    window.press(".", ".")
    assert (window.viewer.dims.current_step[0], closeup.thumbnail.request.plane) == (2, 2)
    assert closeup.grab().toImage().pixel(120, 120) != image.pixel(120, 120)
    window.viewer.dims.set_current_step(0, 0)
    assert closeup.thumbnail.request.plane == 0


def test_smaller_second_image_replaces_the_first_and_fills_the_canvas(review, tmp_path):
    review.get_layer("cells")
    review.open_slide(write_tiff(tmp_path / "small.tif", make_texture(200, 300)))
    assert [layer.name for layer in review.viewer.layers] == ["small.tif"]
    assert review.view.center == pytest.approx((150, 100), abs=1)
    assert review.view.width < 330


def test_resolution_menu_cannot_request_a_whole_slide(window, pap_slide_path, monkeypatch):
    monkeypatch.setattr("napari_polargc.slides.pyramid.MAX_READ_PX", 3 * 10**6)
    window.open_slide(pap_slide_path)
    layer = window.viewer.layers[0]
    with pytest.raises(SlideError, match="Zoom in"):
        layer.locked_data_level = 0
    window.wait_until(lambda: layer.locked_data_level is None)
