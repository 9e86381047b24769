import pytest

from napari_polargc import Box, Session
from napari_polargc.errors import CaseError, MissingScaleError
from tests.review.support import make_model, open_elsewhere, send_case
from tests.support import make_detection_grid, make_texture, store_detections, write_tiff


def test_undo_and_redo_work_across_restarts_and_a_rename(session, slide_path):
    session.judge(session.cells[0], "accepted", "nGEC")
    session.judge(session.cells[0], "accepted", "AGC")
    session.close()
    renamed_path = slide_path.rename(slide_path.with_name("renamed.TIFF"))
    steps = [(Session.undo, ["nGEC"]), (Session.undo, []), (Session.redo, ["nGEC"]), (Session.redo, ["AGC"])]
    for step, expected_labels in steps:
        with Session(renamed_path) as reopened:
            step(reopened)
            assert [annotation.label for annotation in reopened.cells[0].annotations] == expected_labels


def test_corrected_box_keeps_its_verdict_note_and_detection(session):
    session.judge(session.cells[5], "accepted", "AGC")
    session.annotate(session.cells[5], "look again")
    session.correct(session.cells[5], Box(300, 0, 420, 120))
    (annotation,) = session.cells[5].annotations
    assert (annotation.box, annotation.label, annotation.note) == ((300, 0, 420, 120), "AGC", "look again")
    assert annotation.model == f"{session.card.name} {session.model.hash}"


def test_screening_with_another_model_keeps_every_verdict(session):
    first_model = session.model
    for row in range(3):
        session.judge(session.cells[row], "accepted", "AGC")
    session.use_model(make_model())
    detections = make_detection_grid(100)[[1, 50]]
    store_detections(session, detections.with_boxes(detections.box_px + 3))
    assert [len(session.cells[row].annotations) for row in (0, 1)] == [1, 0]
    assert len(session.create_verdict_index().get_undetected_ids()) == 2
    session.use_model(first_model)
    assert all(session.cells[row].annotations for row in range(3))


def test_merge_brings_the_run_and_refuses_another_slide(session, slide_path, tmp_path):
    shared_path = tmp_path / "shared.polargc"
    session.judge(session.cells[0], "accepted", "AGC")
    with open_elsewhere(slide_path) as colleague:
        assert [send_case(session, colleague, shared_path) for _ in range(2)] == [1, 0]
        assert (len(colleague.cells.detections), colleague.get_coverage()) == (100, 1)
    other_path = write_tiff(tmp_path / "other.tif", make_texture())
    with Session(other_path) as other_session, pytest.raises(CaseError, match="another slide"):
        other_session.merge_case(shared_path)


def test_float_run_is_stored_apart(session):
    assert session.prepare_scan(device="cpu") is None
    assert session.prepare_scan(device="float").tile_states == {}
    assert len(session.cells.detections) == 0
    assert session.prepare_scan() is None
    assert len(session.cells.detections) == 100


def test_missing_scale_is_asked_for_once(tmp_path):
    path = write_tiff(tmp_path / "a.tif", make_texture(), mpp=352)
    with Session(path) as session, pytest.raises(MissingScaleError, match="--mpp"):
        session.prepare_scan()
    for default_mpp in (0.25, None, 1.0):
        with Session(path, default_mpp=default_mpp) as session:
            assert session.slide.mpp == 0.25


def test_only_an_explicit_scale_overrides_the_file(slide_path):
    for options, expected_mpp in [({"default_mpp": 0.25}, 0.5), ({"mpp": 0.25}, 0.25), ({}, 0.25), ({"mpp": 0.5}, 0.5)]:
        with Session(slide_path, **options) as session:
            assert session.slide.mpp == expected_mpp
            assert ("the file states 0.5" in session.slide.describe_scale()) == (expected_mpp != 0.5)
