import pytest

from napari_polargc import Box, PolarError, Session
from napari_polargc.detections import Detections
from napari_polargc.storage.class_file import get_class_file_path, load_task
from tests.review.support import count_verdicts, import_rows, make_point, open_elsewhere, send_case
from tests.support import make_detection_grid, store_detections

EMPTY_BOX = Box(2000, 100, 2060, 160)


def test_names_count_toward_their_own_category_or_none(session):
    labels = ["agc", "HSIL", "not glandular", "unsure", "Negative"]
    result = import_rows(session, *((session.cells[row].box, label) for row, label in enumerate(labels)))
    assert (result.added_count, result.unknown_labels) == (5, {"Negative": 1})
    assert count_verdicts(session) == {"AGC": 1, "HSIL": 1, "rejected": 1, "unsure": 1, "Negative": 1}
    index = session.create_verdict_index()
    top_ids = index.get_top_ids(0, 5)
    assert index.is_positive(top_ids).tolist() == [True, False, False, False, False]
    assert index.is_negative(top_ids).tolist() == [False, True, True, False, False]


def test_mapped_name_changes_the_case_and_later_imports(session):
    import_rows(session, (EMPTY_BOX, "Tumor"))
    assert session.map_label("tumor", "scc") == 1
    assert (count_verdicts(session), session.get_unknown_labels()) == ({"SCC": 1}, {})
    result = import_rows(session, (EMPTY_BOX, "Tumor"), (session.cells[0].box, "Tumor"))
    assert (result.added_count, result.unchanged_count, count_verdicts(session)) == (1, 1, {"SCC": 2})
    with pytest.raises(PolarError, match="neither a class nor a verdict"):
        session.map_label("Stroma", "stromal")


@pytest.mark.parametrize("is_import_first", [True, False])
def test_verdict_overrides_a_loosely_drawn_label(session, is_import_first):
    box = session.cells[21].box.expand_by(6)
    steps = [lambda: import_rows(session, (box, "AGC")), lambda: session.judge(session.cells[21], "rejected")]
    for step in steps if is_import_first else reversed(steps):
        step()
    assert [annotation.verdict for annotation in session.case.get_consensus()] == ["rejected"]


@pytest.mark.parametrize("is_import_first", [True, False])
def test_point_labels_the_detection_that_contains_it(slide_path, is_import_first):
    detections = Detections.from_columns([[100, 100, 300, 160]], p_obj=0.9)
    with Session(slide_path) as session:
        rows = [(make_point((110, 130)), "AGC"), (make_point((330, 130)), "nGEC")]
        steps = [lambda: import_rows(session, *rows), lambda: store_detections(session, detections)]
        for step in steps if is_import_first else reversed(steps):
            step()
        assert [annotation.label for annotation in session.cells[0].annotations] == ["AGC"]
        assert len(session.create_verdict_index().get_cell_ids()) == 2
        import_rows(session, *rows)
        assert len(session.annotations) == 2


def test_later_import_replaces_the_earlier_label(session):
    results = [import_rows(session, (EMPTY_BOX, label)) for label in ("AGC", "nGEC", "AGC", "AGC")]
    assert [(each.added_count, each.updated_count) for each in results] == [(1, 0), (0, 1), (0, 1), (0, 0)]
    assert [annotation.label for annotation in session.annotations] == ["AGC"]


def test_overlapping_neighbors_from_two_files_are_both_kept(session):
    import_rows(session, (make_point((2000, 100)), "AGC"))
    import_rows(session, (make_point((2020, 100)), "nGEC"))
    assert count_verdicts(session) == {"AGC": 1, "nGEC": 1}


def test_named_raters_who_disagree_give_a_dispute(session):
    import_rows(session, (EMPTY_BOX, "AGC", "rater 1"), (EMPTY_BOX, "nGEC", "rater 2"))
    assert count_verdicts(session) == {"disputed": 1}


def test_file_name_is_never_stored_as_the_reviewer(session):
    import_rows(session, (EMPTY_BOX, "AGC", "patient_0001.geojson"))
    assert b"patient_0001" not in session.case.path.read_bytes()


def test_stack_of_near_identical_labels_is_one_cell(session):
    import_rows(session, *((EMPTY_BOX.translate_by(index / 5000, 0), "AGC") for index in range(5000)))
    assert count_verdicts(session) == {"AGC": 1}


def test_grades_on_an_unscreened_slide_belong_to_the_graded_task(slide_path):
    detections = make_detection_grid(3)
    with Session(slide_path) as session:
        import_rows(session, *((box, "grade 3") for box in detections.box_px.tolist()))
        session.use_model("hemosiderin")
        assert count_verdicts(session) == {"3": 3}


def test_laboratory_class_travels_with_the_case(session, slide_path, tmp_path):
    session.add_class("Endometrial", "glandular", "g", "#112233")
    session.judge(session.cells[0], "accepted", "endometrial")
    assert load_task().get_verdict_options()[2].key == "G"
    with open_elsewhere(slide_path) as colleague:
        send_case(session, colleague, tmp_path / "shared.polargc")
        assert colleague.create_verdict_index().count_findings() == {"Endometrial": 1}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("hsil", "high-grade"), "already means HSIL"),
        (("rejected", "glandular"), "already means"),
        (("repair", "glandular", "1"), "key 1 of repair is not free"),
        (("repair", "glandular", "N"), "key N of repair is not free"),
        (("repair", "glandlar"), "no such category"),
        (("repair", "glandular", "", "red"), "#rrggbb"),
    ],
)
def test_invalid_class_is_refused(session, arguments, message):
    with pytest.raises(PolarError, match=message):
        session.add_class(*arguments)
    assert not get_class_file_path().exists()


def test_class_file_can_be_written_by_hand(workspace_directory):
    workspace_directory.mkdir(exist_ok=True)
    get_class_file_path().write_text('[[classes]]\nname = "psammoma body"\nkey = "B"\n', encoding="utf-8-sig")
    assert load_task().category_names[-1] == load_task().get_class_category("Psammoma Body") == "psammoma body"
    get_class_file_path().write_text('[[classes]]\nname = "repair"\ncolour = "#112233"\n')
    with pytest.raises(PolarError, match=r"classes\.toml: .*colour"):
        load_task()
