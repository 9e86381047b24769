"""Finishing cases: the sign-out, the worklist, second opinions, imports and exports."""

import csv
import sys

import pytest
from qtpy.QtCore import QPoint
from qtpy.QtWidgets import QFileDialog

from napari_polargc import Session
from napari_polargc.detections import Detections
from napari_polargc.ui.state import Tab
from tests.support import make_detection_grid, make_texture, store_detections, write_tiff


@pytest.fixture
def day_directory(tmp_path):
    """Two screened cervical slides, of which b.tif has the higher scores, and a corrupt file."""
    (directory := tmp_path / "day").mkdir()
    if sys.platform != "win32":  # A day's directory can hold links into an archive.
        (directory / "b.tif").symlink_to(tmp_path / "archived.tif")
    for seed, (name, scores) in enumerate({"a.tif": [0.3, 0.2], "b.tif": [0.99, 0.98, 0.97]}.items()):
        with Session(write_tiff(directory / name, make_texture(seed=seed))) as session:
            boxes = make_detection_grid(len(scores)).box_px
            store_detections(session, Detections.from_columns(boxes, p_obj=scores))
    (directory / "c.svs").write_bytes(b"corrupt")
    return directory


def get_column(window, title):
    model = window.dock.worklist_panel.model
    column = [column.title for column in model.columns].index(title)
    return [model.data(model.index(row, column)) for row in range(model.rowCount())]


def open_directory(window, directory, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(directory))
    window.show_tab(window.dock.worklist_panel)
    window.click(window.dock.worklist_panel.open_button)


def test_keyboard_alone_from_opening_to_signed_report(window, day_directory, tmp_path, monkeypatch):
    window.controller.worklist.load_directory(day_directory)
    window.restart()
    window.press("Ctrl+L", "Down", "Up", "Return")
    assert window.state.slide.path.name == "b.tif"
    window.press("2", "3", "N")
    window.type_text("crowded")
    window.press("Return", "1", "Ctrl+Return")
    assert (window.state.tab, window.state.session.sign_outs) == (Tab.SIGN_OUT, [])
    for text in ("s", "AGC", "", "p"):
        window.type_text(text)
        window.press("Tab")
    window.press("Space", *["Tab"] * 5)
    window.type_text("Repeat in 6 months.")
    window.press("Ctrl+Return")
    assert (window.state.slide.path.name, window.state.tab) == ("a.tif", Tab.REVIEW)
    assert window.message.startswith("b.tif: ")
    window.press("W", "End", "Ctrl+End", "Return")
    assert window.state.slide.path.name == "b.tif"
    (sign_out,) = window.state.session.sign_outs
    assert (sign_out.adequacy, sign_out.interpretation, sign_out.reviewer) == ("satisfactory", "AGC", "first")
    assert (sign_out.endocervical_component, sign_out.organisms) == ("present", ("Candida",))
    assert sign_out.comment == "Repeat in 6 months."
    report_path = tmp_path / "b.pdf"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *arguments, **_: (str(tmp_path / arguments[2]), ""))
    window.press("Ctrl+P")
    window.wait_until(lambda: window.message == f"Saved {report_path}.")
    assert report_path.read_bytes().startswith(b"%PDF")


def test_sign_out_preselects_nothing_warns_and_amends(review):
    panel = review.dock.sign_out_panel
    review.press("2", "S")
    assert [combo.currentData() for combo in (panel.adequacy_combo, *panel.interpretation_combos)] == [None] * 3
    assert [thumbnail.badge.text for thumbnail in panel.summary_panel.gallery.thumbnails] == ["▲ AGC"]
    review.press("Ctrl+Return")
    assert "adequacy" in review.message
    assert not review.state.session.sign_outs
    assert "AGC" not in panel.warnings_label.text()
    review.choose(panel.adequacy_combo, "satisfactory")
    review.choose(panel.interpretation_combos[0], "NILM")
    assert "AGC" in panel.warnings_label.text()
    review.press("Ctrl+Return", "Ctrl+Return")
    review.choose(panel.interpretation_combos[0], "AGC")
    review.press("Ctrl+Return")
    history = [(each.interpretation, each.is_amendment) for each in review.state.session.sign_outs]
    assert history == [("NILM", False), ("AGC", True)]
    assert all(name in panel.summary_panel.history_label.text() for name in ("NILM", "AGC", "first"))
    review.state.session.sign_out(["LSIL", "ASC-H", "AGC"], "satisfactory")
    review.press("Esc", "S")
    review.choose(panel.endocervical_combo, "present")
    review.press("Ctrl+Return")
    sign_out = review.state.session.sign_outs[-1]
    assert (sign_out.interpretation, sign_out.endocervical_component) == ("LSIL, ASC-H, AGC", "present")


def test_worklist_sorts_names_failures_exports_and_survives_restart(window, day_directory, tmp_path, monkeypatch):
    open_directory(window, day_directory, monkeypatch)
    window.press("2", "W")
    panel = window.dock.worklist_panel
    window.wait_until(lambda: "c.svs: " in panel.errors_label.text())
    assert get_column(window, "Slide") == ["b.tif", "a.tif", "c.svs"]
    assert get_column(window, "Findings") == ["AGC 1", "", ""]
    assert [status.split(":")[0] for status in get_column(window, "Status")] == ["in review", "screened", "failed"]
    header = panel.table.horizontalHeader()
    window.click(header.viewport(), QPoint(20, header.height() // 2))
    assert get_column(window, "Slide") == ["a.tif", "b.tif", "c.svs"]
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(tmp_path / "cases"), ""))
    window.click(panel.export_button)
    rows = list(csv.DictReader((tmp_path / "cases.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [row["status"] for row in rows] == ["screened", "in_review", "unscreened"]
    window.click_item(panel.table, 2)
    assert ("c.svs" in window.message, window.state.slide.path.name) == (True, "b.tif")
    window.restart()
    window.show_tab(window.dock.worklist_panel)
    assert get_column(window, "Findings") == ["AGC 1", "", ""]


def test_worklist_screens_ahead_but_not_slides_of_another_task(window, day_directory, monkeypatch):
    with Session(write_tiff(lavage_path := day_directory / "lavage.tif", make_texture(seed=5))) as session:
        session.use_model("hemosiderin")
        store_detections(session, Detections.from_columns([(10, 10, 40, 40)], p_obj=0.9, grade=2, label=2))
    write_tiff(day_directory / "new.tif", make_texture(seed=6))
    open_directory(window, day_directory, monkeypatch)
    window.press("W")
    window.wait_until(lambda: get_column(window, "Status").count("screened") == 4)
    window.click_item(window.dock.worklist_panel.table, get_column(window, "Slide").index("lavage.tif"))
    assert (window.state.model.card.name, window.state.scan) == ("hemosiderin", None)
    assert len(window.state.session.case.file.read_runs()) == 1
    assert window.state.slide.path == lavage_path


def test_second_opinion_is_shown_apart_and_resolved(window, session, slide_path, tmp_path, monkeypatch):
    session.reviewer, note = "second", "a long note " * 20
    for index in range(3):
        session.judge(session.cells[index], "accepted", "AGC")
    session.annotate(session.cells[1], note.strip())
    session.close()
    window.open_slide(slide_path)
    window.click_item(window.gallery, 0)
    window.press("2")
    window.click_item(window.gallery, 1)
    window.press("1")
    assert [badge.split()[-1] for badge in window.get_badges()[:3]] == ["AGC", "disputed", "(AGC)"]
    window.choose(window.order_panel.verdict_combo, "disputed (1)")
    assert window.cell_panel.opinions_label.text() == f"Mine: nGEC\nsecond: AGC – {note.strip()}"
    assert "1 disputed, κ = 0.00" in window.review_panel.summary_label.text()
    window.click(window.cell_panel.resolve_button)
    window.press("2")
    assert window.state.queue.verdict_index.count_verdicts() == {"AGC": 3}
    window.choose(window.order_panel.verdict_combo, "all cells")
    window.click(window.order_panel.blind_box)
    assert window.get_badges()[2] is None


def test_unknown_imported_name_counts_once_mapped(review, tmp_path, monkeypatch):
    (tmp_path / "in.csv").write_text("x,y,label\n2000,300,<i>other</i>\n2200,300,HSIL\n")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "in.csv"), ""))
    review.show_tab(panel := review.dock.files_panel)
    review.click(panel.import_button)
    assert "<i>other</i>" in panel.import_label.text()
    review.choose(panel.mapping_combos["<i>other</i>"], "AGC")
    review.click(panel.mapping_buttons["<i>other</i>"])
    assert review.state.queue.verdict_index.count_findings() == {"AGC": 1, "HSIL": 1}
    assert not panel.mapping_combos


def test_exports_from_the_dock_and_from_naparis_menu(review, tmp_path, monkeypatch):
    review.press("2")
    review.viewer.layers.selection.active = review.get_layer("cells")
    for suffix in ("csv", "geojson", "coco", "yolo", "html"):
        review.viewer.layers.save(str(tmp_path / f"menu.{suffix}"), selected=True, plugin="napari-polargc")
        assert (tmp_path / f"menu.{suffix}").exists()
    rows = csv.DictReader((tmp_path / "menu.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [row["label"] for row in rows] == ["AGC"]
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(tmp_path / "dock"), ""))
    review.show_tab(panel := review.dock.files_panel)
    for button, suffix in ((panel.export_button, "csv"), (panel.html_button, "html"), (panel.share_button, "polargc")):
        review.click(button)
        review.wait_until(lambda suffix=suffix: review.message == f"Saved {tmp_path / 'dock'}.{suffix}.")
    review.click(panel.export_button)
    review.wait_until(lambda: "already exists" in review.message)
    review.press("Esc", "8", "3")
    review.show_tab(panel)
    panel.format_combo.value = "coco"
    review.click(panel.export_button)
    review.wait_until(lambda: "1 rejections or reviewed regions are left out" in review.message)
    panel.format_combo.value = "yolo"
    review.choose(panel.category_combo, "Glandular")
    review.click(panel.export_button)
    review.wait_until(lambda: review.message == f"Saved {tmp_path / 'dock.yolo'}.")
