"""Screening from the dock: scans, models, scale, maps and grading."""

from importlib.resources import files

import numpy as np
import pytest
import yaml
from qtpy.QtWidgets import QInputDialog, QMessageBox

from napari_polargc import Session
from napari_polargc.detections import Detections
from napari_polargc.slides import SLIDE_SUFFIXES
from napari_polargc.ui.canvas.result_layers import REGION_LAYER
from napari_polargc.ui.controllers.maps import POLARITY_MAP_NAME, SCORE_MAP_NAME
from napari_polargc.ui.state import Tab
from tests.support import corrupt_tile, make_detection_grid, store_detections, write_tiff
from tests.ui.driver import remove_dock, write_detector_model


def test_screening_a_view_then_the_slide_and_reopening(window, pap_slide_path):
    window.open_slide(pap_slide_path)
    assert window.viewer.canvas.overlays.scale_bar.visible
    assert window.state.model.card.notice in window.dock.message_bar.notice_label.text()
    window.dock.canvas_view.camera.show_cell(window.state.slide.get_square_box((500, 500), 30))
    window.screen(window.dock.screen_panel.screen_view_button)
    assert "Partial" in window.status
    window.screen()
    assert (window.status, window.message) == ("pap.ome.tif: The whole slide is screened.", "")
    window.viewer.layers.clear()
    window.wait_until(lambda: window.status == "No slide is open.")
    window.open_slide(pap_slide_path)
    session = window.state.session
    expected_boxes = [session.cells[cell_id].box for cell_id in session.create_verdict_index().get_top_ids(0.5, 20)]
    assert [thumbnail.box for thumbnail in window.gallery.thumbnails] == expected_boxes != []


def test_polarity_map_follows_the_view(review):
    canvas_view = review.dock.canvas_view
    review.press("Right")
    review.wait_until(lambda: review.state.visited_mask[0, 0])
    review.click(canvas_view.map_button)
    layer = review.get_layer(POLARITY_MAP_NAME)
    assert canvas_view.legend.isVisible()
    assert 0 <= layer.data.min() <= layer.data.max() <= 1
    assert {str(unit) for layer in review.viewer.layers for unit in layer.units} == {"micrometer"}
    assert review.state.scalar_map.box.x1 < 2500
    canvas_view.camera.set_center((2550, 300))
    review.wait_until(lambda: review.state.scalar_map.box.x1 >= 2600)
    assert layer.extent.world[1, 1] == pytest.approx(review.state.scalar_map.box.x1 * 0.5, abs=10)
    review.click(canvas_view.map_button)
    assert POLARITY_MAP_NAME not in review.viewer.layers


def test_scan_ends_on_cancel_worker_death_and_layer_removal(window, pap_slide_path):
    window.open_slide(pap_slide_path)
    panel = window.dock.screen_panel
    for stop, expected_message in [
        (lambda: window.click(panel.cancel_button), ""),
        (lambda: window.state.scan.job.process.kill(), "background process"),
        (window.viewer.layers.clear, "slide was closed"),
    ]:
        window.click(panel.screen_slide_button)
        process = window.state.scan.job.process
        stop()
        window.wait_until(lambda: not window.state.scan)
        assert expected_message in window.message
        assert process.poll() is not None


def test_missing_scale_is_requested_and_corrupt_region_displayed(window, tmp_path, pap_sample, monkeypatch):
    corrupt_tile(path := write_tiff(tmp_path / "a.tif", pap_sample[0][:600, :600], mpp=None, compression="jpeg"), 7)
    window.open_slide(path)
    for answer, expected_message in (("half", "not a number"), ("352", "must be between"), ("0,5", "")):
        monkeypatch.setattr(QInputDialog, "getText", lambda *_, answer=answer, **__: (answer, True))
        window.screen()
        assert expected_message in window.message
    assert tuple(window.viewer.layers[0].scale) == (0.5, 0.5)
    assert "in 1 area" in window.status
    assert len(window.get_layer(REGION_LAYER).data) == 1


def test_case_that_is_open_elsewhere_opens_once_released(window, session, slide_path):
    window.open_slide(slide_path)
    assert "another window" in window.message
    session.close()
    window.screen()
    assert len(window.gallery.thumbnails) == 20


def test_closing_the_dock_releases_the_case(review, slide_path):
    review.restart()
    with Session(slide_path) as session:
        assert session.writable


def test_new_dock_adopts_the_slide_that_is_already_open(review, slide_path):
    layer_names = [layer.name for layer in review.viewer.layers]
    remove_dock(review.viewer, review.dock)
    review.open_dock()
    assert review.state.session.slide.path == slide_path
    assert [layer.name for layer in review.viewer.layers] == layer_names


def test_device_setting_persists_and_reaches_the_scan(window, slide_path):
    window.show_tab(window.dock.settings_panel)
    window.choose(window.dock.settings_panel.device_combo, "float")
    window.restart()
    window.open_slide(slide_path)
    with pytest.MonkeyPatch.context() as monkeypatch:
        requests = []
        monkeypatch.setattr(
            "napari_polargc.jobs.background_scan.BackgroundJob", lambda _, request: requests.append(request)
        )
        window.screen()
    assert [request.device for request in requests] == ["float"]


def test_slow_model_asks_before_it_starts(window, slide_path, workspace_directory, monkeypatch):
    write_detector_model(directory := workspace_directory / "models/slow", seconds_per_tile=300)
    questions = []
    monkeypatch.setattr(QMessageBox, "question", lambda *arguments: questions.append(arguments[2]))
    window.open_slide(slide_path)
    window.controller.case.reload_models()
    combo = window.dock.screen_panel.model_combo
    assert combo.itemData(combo.count() - 1) == f"glandular+{directory}"
    window.choose(combo, "slow")
    window.press("F5")
    assert "10 min" in questions[0]
    assert not window.state.scan


def test_grading_and_signing_out_a_lavage(window, slide_path):
    grades = np.arange(100) % 5
    with Session(slide_path) as session:
        session.use_model("hemosiderin")
        boxes = make_detection_grid(100).box_px
        store_detections(session, Detections.from_columns(boxes, p_obj=0.9, grade=grades, label=grades))
    window.open_slide(slide_path)
    panel = window.review_panel
    assert window.dock.screen_panel.model_combo.currentText() == "hemosiderin"
    assert not window.order_panel.alpha_row.isVisible()
    window.press("0")
    assert [bar.value for bar in panel.histogram.bars] == [21, 20, 20, 20, 19]
    window.choose(window.order_panel.order_combo, "300 cells")
    window.press("2")
    window.click(window.dock.canvas_view.map_button)
    assert 0 < window.get_layer(SCORE_MAP_NAME).data.max() <= 400
    assert panel.summary_label.heightForWidth(panel.summary_label.width()) <= panel.summary_label.height()
    assert window.dock.window().height() == 700
    window.press("S", "Ctrl+Return")
    score = window.state.queue.get_summary().metrics["hemosiderin_score"]
    assert [sign_out.score for sign_out in window.state.session.sign_outs] == [score]
    assert window.state.tab is Tab.SIGN_OUT
    assert window.dock.window().height() == 700


def test_sample_is_named_synthetic(window):
    (layer,) = window.viewer.open_sample("napari-polargc", "lavage")
    assert layer.name.startswith("synthetic")


def test_manifest_lists_every_slide_suffix():
    (reader,) = yaml.safe_load((files("napari_polargc") / "napari.yaml").read_text())["contributions"]["readers"]
    assert set(reader["filename_patterns"]) == {f"*{suffix}" for suffix in (*SLIDE_SUFFIXES, "DICOMDIR")}
