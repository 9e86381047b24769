"""Format-1 cases, written by version 0.1.0. `expected.json` has the values that it read from them."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from napari_polargc import Box, Session, open_slide, screen
from napari_polargc.model_registry import Model
from napari_polargc.storage.case_file import CaseFile, find_case_paths, get_case_path
from napari_polargc.storage.journal import Journal
from napari_polargc.storage.merging import restore_case_file
from napari_polargc.storage.records import Author
from tests.review.support import count_verdicts, import_rows, open_elsewhere, send_case
from tests.support import write_tiff

FIXTURE_DIRECTORY = Path(__file__).parents[1] / "fixtures" / "cases"
EXPECTED = json.loads((FIXTURE_DIRECTORY / "expected.json").read_text())
COMMON_COUNTS = {"disputed": 1, "unsure": 1, "Tumor": 1}
MIGRATED_COUNTS = {
    "cervical": COMMON_COUNTS | {"AGC": 2, "nGEC": 1, "rejected": 2},
    "lavage": COMMON_COUNTS | {"3": 2, "1": 1, "0": 1, "rejected": 1},
}


def install_case(name, fingerprint=None):
    case_path = get_case_path(fingerprint or EXPECTED[name]["fingerprint"])
    case_path.parent.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(FIXTURE_DIRECTORY / f"{name}.polargc", case_path))


@pytest.mark.parametrize("writable", [True, False])
@pytest.mark.parametrize(
    ("name", "task_name", "category"),
    [("cervical", "cervical", "glandular"), ("lavage", "hemosiderin", "hemosiderophages")],
)
def test_released_case_opens_whole(name, task_name, category, writable):
    expected, case_path = EXPECTED[name], install_case(name)
    expected_rows = [
        [
            box,
            *(["rejected", ""] if label == "not glandular" else [verdict, label]),
            "import" if origin == "imported" else reviewer,
            note,
            origin,
        ]
        for box, verdict, label, reviewer, note, origin in expected["annotations"]
    ]
    with Session(FIXTURE_DIRECTORY / f"{name}.tif", writable=writable) as session:
        annotations = session.annotations
        rows = [
            [list(each.box), each.verdict, each.label, each.reviewer, each.note, each.origin] for each in annotations
        ]
        assert rows == expected_rows
        assert {each.task for each in annotations} == {task_name}
        assert {each.categories for each in annotations if each.verdict in ("rejected", "region")} == {(category,)}
        assert count_verdicts(session) == MIGRATED_COUNTS[name]
        assert session.create_verdict_index().get_top_ids(0.5, 8).tolist() == expected["top_ids"]
        assert (len(session.cells.detections), session.get_coverage()) == (expected["detection_count"], 1)
        assert session.results.run.model_hash == expected["model_hash"]
        if writable:
            assert session.redo()[0].after.verdict == "accepted"
    assert (case_path.read_bytes() == (FIXTURE_DIRECTORY / f"{name}.polargc").read_bytes()) != writable


@pytest.fixture
def released_lavage_model(monkeypatch):
    """Give the bundled model the hash of the weights that made the run, which are no longer bundled."""
    monkeypatch.setattr(Model, "legacy_hashes", (EXPECTED["lavage"]["model_hash"],))


def test_released_lavage_keeps_its_verdicts_when_the_bundled_model_screens_it_again():
    install_case("lavage")
    assert len(screen(FIXTURE_DIRECTORY / "lavage.tif", model="hemosiderin").detections)
    with Session(FIXTURE_DIRECTORY / "lavage.tif") as session:
        assert (len(session.case.file.read_runs()), count_verdicts(session)) == (2, MIGRATED_COUNTS["lavage"])


@pytest.mark.usefixtures("released_lavage_model")
def test_released_run_is_found_by_its_model():
    install_case("lavage")
    with Session(FIXTURE_DIRECTORY / "lavage.tif") as session:
        session.use_model("hemosiderin")
        assert session.prepare_scan() is None
        assert len(session.cells.detections) == EXPECTED["lavage"]["detection_count"]


@pytest.mark.usefixtures("released_lavage_model")
def test_unfinished_released_run_is_displayed_but_not_continued():
    with closing(sqlite3.connect(install_case("lavage"))) as connection, connection:
        connection.execute("UPDATE tiles SET damaged = 1")
    with Session(FIXTURE_DIRECTORY / "lavage.tif") as session:
        session.use_model("hemosiderin")
        assert (len(session.cells.detections), session.get_coverage()) == (EXPECTED["lavage"]["detection_count"], 0)
        assert session.prepare_scan().tile_states == {}
        assert (len(session.cells.detections), count_verdicts(session)) == (0, MIGRATED_COUNTS["lavage"])


def test_case_of_an_early_model_opens_whole(tmp_path):
    path = Path(shutil.copy(FIXTURE_DIRECTORY.parent / "sample-v1.polargc", tmp_path))
    with CaseFile(path, writable=True) as case_file:
        journal, (run,) = Journal(case_file), case_file.read_runs()
        assert [
            (each.reviewer, each.display_label, each.note, each.origin) for each in journal.annotations.values()
        ] == [
            ("first", "nGEC", "", "detected"),
            ("first", "AGC", "crowded nuclei", "detected"),
            ("first", "nGEC", "", "drawn"),
            ("first", "fully reviewed", "", "drawn"),
            ("second", "rejected", "", "detected"),
        ]
        assert (run.card.name, run.mpp_xy, list(case_file.read_tile_states(run))) == ("glandular", (0.5, 0.5), [3])
        assert case_file.read_detections(run).embedding.shape == (2, 240)
        author = Author("second", case_file.read_entries()[-1].reviewer_id)
        assert journal.redo(author)[0].after.verdict == "unsure"


@pytest.mark.parametrize("writable", [True, False])
def test_shared_copy_of_a_released_case_holds_no_name(tmp_path, writable):
    assert b"patient_cervical.csv" in install_case("cervical").read_bytes()
    with Session(FIXTURE_DIRECTORY / "cervical.tif", writable=writable) as session:
        session.case.file.write_shared_copy(path := tmp_path / "shared.polargc")
    for private_text in (b"patient", b".csv", b".tif", b"/tmp", bytes(FIXTURE_DIRECTORY)):
        assert private_text not in path.read_bytes()


def test_import_replaces_a_label_that_the_release_imported():
    install_case("cervical")
    with Session(FIXTURE_DIRECTORY / "cervical.tif") as session:
        assert import_rows(session, ((400, 4, 430, 34), "SCC")).updated_count == 1
        assert not session.get_unknown_labels()


def test_released_case_of_a_namesake_is_not_ones_own_work():
    with Session(FIXTURE_DIRECTORY / "cervical.tif") as session:
        assert session.merge_case(FIXTURE_DIRECTORY / "cervical.polargc") == len(EXPECTED["cervical"]["annotations"])
        assert not any(map(session.get_own_annotation, session.cells.get_annotated_cells()))
        assert b"patient" not in session.case.path.read_bytes()


def test_colleague_keeps_one_identity_when_both_copies_are_migrated(tmp_path):
    slide_path = Path(shutil.copy(FIXTURE_DIRECTORY / "cervical.tif", tmp_path))
    (second_cases := tmp_path / "second-workspace" / "cases").mkdir(parents=True)
    shutil.copy(install_case("cervical"), second_cases)
    with Session(slide_path) as session:
        with open_elsewhere(slide_path, reviewer="second") as colleague:
            colleague.draw(Box(700, 700, 740, 740), "accepted", "AGC")
            assert send_case(colleague, session, tmp_path / "shared.polargc") == 1
        assert {each.reviewer for each in session.annotations} == {"first", "second", "import"}


@pytest.mark.parametrize("source", ["workspace", "read-only", "colleague"])
def test_annotations_stay_on_their_cells_in_a_rotated_jpeg(source):
    if source != "colleague":
        install_case("rotated")
    for _ in range(2):
        with Session(FIXTURE_DIRECTORY / "rotated.jpg", writable=source != "read-only") as session:
            if source == "colleague":
                session.merge_case(FIXTURE_DIRECTORY / "rotated.polargc")
            (annotation,) = session.annotations
            assert (annotation.box, session.slide.mpp, session.results) == ((140, 200, 180, 260), 0.5, None)
            assert session.slide.read(annotation.box, (8, 8)).max() < 170
    assert len(find_case_paths()) == 1


def test_case_of_colliding_slides_goes_to_the_annotated_one(tmp_path):
    paths = []
    for name, x in (("other", 16), ("annotated", 208)):
        pixels = np.full((512, 512, 3), 255, np.uint8)
        pixels[32:48, x : x + 16] = 80
        paths.append(write_tiff(tmp_path / f"{name}.tif", pixels, tile=(16, 16)))
    with open_slide(paths[0]) as first, open_slide(paths[1]) as second:
        assert first.legacy_identity.fingerprint == second.legacy_identity.fingerprint
        case_path = install_case("rotated", first.legacy_identity.fingerprint)
    # The stored path is that of whichever of the two was opened last.
    with closing(sqlite3.connect(case_path)) as connection, connection:
        connection.execute("UPDATE facts SET value = ? WHERE name = 'slide_path'", [json.dumps(str(paths[0]))])
    for path, expected_count in zip(paths, [0, 1], strict=True):
        with Session(path) as session:
            assert len(session.annotations) == expected_count


def test_restore_adds_only_missing_entries():
    case_path = get_case_path(EXPECTED["cervical"]["fingerprint"])
    assert restore_case_file(FIXTURE_DIRECTORY / "cervical.polargc", case_path) > 0
    with Session(FIXTURE_DIRECTORY / "cervical.tif") as session:
        session.judge(session.cells[EXPECTED["cervical"]["top_ids"][3]], "accepted", "LSIL")
    assert restore_case_file(FIXTURE_DIRECTORY / "cervical.polargc", case_path) == 0
    with Session(FIXTURE_DIRECTORY / "cervical.tif") as session:
        assert (count_verdicts(session)["LSIL"], count_verdicts(session)["unsure"], session.get_coverage()) == (1, 0, 1)
