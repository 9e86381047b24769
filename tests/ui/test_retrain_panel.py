import pytest
from qtpy.QtWidgets import QFileDialog

from napari_polargc.training.requests import get_next_model_directory, get_staging_directory
from napari_polargc.ui.retrain_views import ROLE_COLUMN
from tests.inference.support import extract_model_fixture
from tests.training.support import review_disc_slide

VERDICTS = {"blue": ("accepted", "glandular"), "red": ("rejected",)}


@pytest.fixture
def panel(window):
    return window.dock.retrain_panel


def test_retraining_uses_the_chosen_name_and_slides(window, panel, tmp_path):
    for seed, name in enumerate(("a", "b & c", "c")):
        review_disc_slide(tmp_path / f"{name}.tif", VERDICTS, 10, seed)
    window.controller.case.select_model(str(extract_model_fixture(1, tmp_path)))
    window.show_tab(panel)
    assert [panel.slide_table.item(1, column).text() for column in range(3)] == ["b & c.tif", "20", "10 glandular"]
    window.choose(panel.slide_table.cellWidget(1, ROLE_COLUMN), "Test")
    window.choose(panel.slide_table.cellWidget(2, ROLE_COLUMN), "Omit")
    panel.name_edit.setText("our lab")
    window.click(panel.quick_button)
    window.wait_until(lambda: not panel.job)
    assert "on b & c.tif (10 accepted and 10 rejected cells)" in panel.outcome_label.text(), panel.status_label.text()
    window.click(panel.use_button)
    assert window.state.model.card.notice.startswith("Retrained from")
    assert (window.state.model.card.name, len(window.state.model.card.training_fingerprints)) == ("our lab", 1)
    panel.name_edit.setText("our lab")
    window.click(panel.quick_button)
    assert "never overwritten" in window.message


def test_cancel_stops_the_process_and_offers_to_resume(window, panel):
    window.show_tab(panel)
    assert panel.fine_tune_button.text() == "Fine-tune"
    window.click(panel.fine_tune_button)
    process, staging_directory = panel.job.process, get_staging_directory(get_next_model_directory())
    staging_directory.mkdir(parents=True)
    (staging_directory / "look.checkpoint").touch()
    window.click(panel.cancel_button)
    assert process.poll() is not None
    assert panel.fine_tune_button.text() == "Resume"


def test_add_model_shows_the_import_error(window, panel, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "missing.pth"), ""))
    window.show_tab(panel)
    window.click(panel.add_button)
    window.wait_until(lambda: not panel.job)
    assert "missing.pth: cannot be read" in panel.status_label.text()
