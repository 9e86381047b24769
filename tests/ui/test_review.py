"""Judging cells: keys, selection, notes, drawing, filters and classes."""

import numpy as np
import pytest
from qtpy.QtCore import Qt
from qtpy.QtWidgets import QLabel

from napari_polargc.ui.canvas.camera import to_slide_box
from napari_polargc.ui.canvas.result_layers import REGION_LAYER
from napari_polargc.ui.state import Tab

SHIFT, CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


def test_twenty_keys_judge_twenty_cells_wherever_the_focus_is(review):
    review.viewer.layers.selection.active = review.get_layer("cells")
    canvas = review.dock.canvas_view.navigator.parentWidget()
    for widget in (canvas, review.gallery, review.order_panel.verdict_combo, review.order_panel.blind_box):
        widget.setFocus()
        review.press(*"12341")
    labels = [annotation.display_label for annotation in review.read_annotations()]
    assert labels == ["nGEC", "AGC", "rejected", "unsure", "nGEC"] * 4
    assert "top 20: 12/16 (75%)" in review.review_panel.summary_label.text()
    assert review.order_panel.position_label.text() == "21–40 of 100"
    assert review.view.center == pytest.approx(review.state.current_cell.box.center)
    assert not review.viewer.layers["cells"].editable
    review.viewer.layers.selection.active = review.viewer.layers[0]
    status_help = review.dock.window().findChild(QLabel, "help status")
    review.wait_until(lambda: status_help.text().startswith("1 nGEC · 2 AGC"))


def test_reopened_case_resumes_at_first_unreviewed_cell(review, slide_path):
    review.press(*"2" * 22)
    review.restart()
    review.open_slide(slide_path)
    review.press("3")
    assert [annotation.display_label for annotation in review.read_annotations()] == ["AGC"] * 22 + ["rejected"]
    assert review.get_badges()[:4] == ["▲ AGC", "▲ AGC", "✕ not glandular", None]


def test_note_takes_digits_as_text_and_undo_reverts_steps(review):
    review.press("N")
    review.type_text("<b>1</b> 2")
    review.press("Return", "2", "3", "Ctrl+Z")
    assert [(each.label, each.note) for each in review.read_annotations()] == [("AGC", "<b>1</b> 2")]
    review.press("Ctrl+Shift+Z", "X")
    assert review.get_badges()[:2] == ["▲ AGC", None]


def test_unfinished_note_is_saved_to_its_own_cell(review):
    box = review.state.current_cell.box
    review.press("N")
    review.type_text("mitosis")
    review.click(review.order_panel.next_button)
    assert [(each.box, each.note) for each in review.read_annotations()] == [(box, "mitosis")]
    assert review.cell_panel.note_edit.text() == ""


def test_selection_takes_one_verdict_and_one_undo(review):
    review.click_item(review.gallery, 1)
    review.click_item(review.gallery, 4, SHIFT)
    review.click_item(review.gallery, 2, CONTROL)
    review.click_item(review.gallery, 7, CONTROL)
    review.press("Shift+Right", "3")
    assert [index for index, badge in enumerate(review.get_badges()) if badge] == [1, 3, 4, 7, 8]
    assert not any(thumbnail.is_selected for thumbnail in review.gallery.thumbnails)
    review.press("Ctrl+Z")
    assert review.read_annotations() == []


def test_click_centers_cell_and_alpha_reorders_around_it(review):
    review.click_item(review.gallery, 7)
    assert review.view.center == pytest.approx((450, 30))
    layer = review.get_layer("cells")
    assert (435, 15, 465, 45) in [to_slide_box(shape) for shape in layer.data]
    (start, offset), *_ = review.get_layer("orientation").data
    assert (start[1] + 0.5, np.degrees(np.arctan2(*offset))) == pytest.approx((45, 35))  # At the edge of the box.
    colors = layer.edge_color.copy()
    review.order_panel.alpha_slider.value = 1
    assert [thumbnail.box.center for thumbnail in review.gallery.thumbnails[:8:7]] == [(1170, 270), (450, 30)]
    assert not np.array_equal(colors, layer.edge_color)


def test_drawing_correcting_and_marking_regions(review):
    review.press("Right", "C")
    review.drag((-30, -30), (30, 30))
    review.press("2", "D")
    review.drag((120, 110), (60, 60))
    review.press("1", "R")
    review.drag((-50, -20), (200, 200))
    corrected, drawn, region = review.read_annotations()
    assert (corrected.label, corrected.anchor) == ("AGC", (75, 15, 105, 45))
    assert corrected.box.center == pytest.approx((90, 30), abs=2)
    assert (drawn.label, drawn.origin) == ("nGEC", "drawn")
    assert (region.verdict, region.categories) == ("region", ("glandular",))
    assert len(review.get_layer(REGION_LAYER).data) == 1
    review.press("Shift+R")
    review.drag((0, 0), (40, 40))
    assert len(review.read_annotations()) == 2


def test_blind_mode_reranking_and_class_filter(review):
    cell_panel, order_panel = review.cell_panel, review.order_panel
    assert "P_polar 0.20" in cell_panel.scores_label.text()
    review.click(order_panel.blind_box)
    assert "hidden" in cell_panel.scores_label.text()
    assert cell_panel.closeup.thumbnail.arrow is None
    review.press("2", "3")
    review.choose(order_panel.order_combo, "reranked")
    assert (review.state.queue.cell_count, review.state.queue.is_reranking) == (98, True)
    review.choose(order_panel.order_combo, "likeliest")
    review.choose(order_panel.class_combo, "AGC")
    assert review.get_badges() == ["▲ AGC"]


def test_failed_write_is_reported_and_moves_nothing(review):
    def get_positions():
        review.qtbot.wait(1)
        widgets = (review.gallery, review.review_panel.verdict_buttons[0], review.order_panel.next_button)
        return [widget.mapTo(review.dock, widget.rect().center()) for widget in widgets]

    positions = get_positions()
    review.state.session.case.file._connection.execute("PRAGMA query_only = 1")
    review.press("1")
    assert "readonly database" in review.message
    assert (review.state.queue.current_index, review.get_badges()[0]) == (0, None)
    assert get_positions() == positions


def test_any_class_by_key_or_menu(review):
    review.press("8", "K", "T", "K", "Down", "Down", "Down", "Return")
    assert [annotation.label for annotation in review.read_annotations()] == ["HSIL", "Trichomonas", "glandular"]


def test_added_class_gets_key_button_filter_and_count(review):
    settings = review.dock.settings_panel
    review.show_tab(settings)
    settings.name_edit.setText("endometrial & <b>")
    settings.key_edit.setText("N")
    review.click(settings.add_button)
    assert "N" in review.message
    assert not review.state.session.task.find_class("endometrial & <b>")
    settings.key_edit.setText("u")
    review.click(settings.add_button)
    review.press("Esc", "U")
    assert [annotation.label for annotation in review.read_annotations()] == ["endometrial & <b>"]
    assert "U endometrial && <b>" in [button.text() for button in review.review_panel.verdict_buttons]
    assert "endometrial & <b>: 1" in review.review_panel.summary_label.text()
    review.choose(review.order_panel.class_combo, "endometrial")
    assert len(review.gallery.thumbnails) == 1


def test_verdict_key_on_another_tab_only_returns_to_review(review):
    review.show_tab(review.dock.files_panel)
    review.press("3")
    assert (review.state.tab, review.dock.tabs.currentIndex(), review.read_annotations()) == (Tab.REVIEW, 0, [])
