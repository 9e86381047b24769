import os
import random
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from napari_polargc import Box, Session
from napari_polargc.annotations import Annotation
from napari_polargc.errors import CaseError
from napari_polargc.storage.database import translate_errors
from napari_polargc.storage.journal import Journal
from napari_polargc.storage.migrations import CASE_FORMAT
from tests.review.support import get_option, make_model, open_elsewhere
from tests.support import make_detection_grid, store_detections

KILL_COUNT = 30


def execute_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def test_second_session_may_only_read(session, slide_path):
    session.judge(session.cells[0], "unsure")
    with pytest.raises(CaseError, match="another window"):
        Session(slide_path)
    with Session(slide_path, writable=False) as reader:
        assert reader.annotations == session.annotations
        with pytest.raises(CaseError, match="read-only"):
            reader.judge(reader.cells[1], "unsure")


def test_full_disk_shows_no_verdict_that_is_not_stored(session):
    session.judge(session.cells[0], "accepted", "AGC")
    session.case.file._connection.execute("PRAGMA max_page_count = 1")
    with pytest.raises(CaseError, match=r"disk is full.*Free some"):
        session.annotate(session.cells[0], "long " * 5000)
    assert session.cells[0].annotations[0].note == ""
    session.case.file._connection.execute("PRAGMA max_page_count = 100000")
    session.judge(session.cells[1], "rejected")
    assert Journal(session.case.file).annotations == session.case.journal.annotations


def test_other_sqlite_errors_do_not_blame_the_disk(session):
    path = session.case.path
    with closing(sqlite3.connect(path)) as first, closing(sqlite3.connect(path, timeout=0)) as second:
        first.execute("BEGIN EXCLUSIVE")
        for statement, message in (("SELEKT 1", r"SQLite 3\.\d+.*syntax"), ("SELECT * FROM runs", "another program")):
            with pytest.raises(CaseError, match=message) as error, translate_errors(path):
                second.execute(statement)
            assert "disk" not in str(error.value).removeprefix(str(path))


def test_unwritable_workspace_is_reported(slide_path, workspace_directory):
    workspace_directory.write_text("a file, since permissions do not restrict every user")
    with pytest.raises(CaseError, match="POLARGC_WORKSPACE"):
        Session(slide_path)


def test_newer_and_corrupt_cases_are_left_unchanged(session, slide_path):
    session.close()
    path = session.case.path
    execute_sql(path, f"PRAGMA user_version = {CASE_FORMAT + 1}")
    for content, message in ((path.read_bytes(), "newer version"), (b"not a database" * 99, "corrupt")):
        path.write_bytes(content)
        with pytest.raises(CaseError, match=message):
            Session(slide_path)
        assert path.read_bytes() == content


def test_run_of_a_newer_model_format_is_reported(session, slide_path):
    session.close()
    execute_sql(session.case.path, "UPDATE runs SET card = json_set(card, '$.sweep.unknown_key', 1)")
    with pytest.raises(CaseError, match="newer version"):
        Session(slide_path)


@pytest.mark.parametrize(
    "statement",
    [
        "INSERT INTO journal VALUES ('a', '2030-01-01T00:00:00+00:00', 'second', '', 'set', '[{}]', 'b')",
        "UPDATE detections SET columns = x'00'",
    ],
)
def test_corrupt_shared_case_is_refused_before_anything_is_merged(session, slide_path, tmp_path, statement):
    session.judge(session.cells[0], "unsure")
    session.case.file.write_shared_copy(path := tmp_path / "shared.polargc")
    execute_sql(path, statement)
    with open_elsewhere(slide_path) as colleague:
        with pytest.raises(CaseError, match=r"shared\.polargc: corrupt"):
            colleague.merge_case(path)
        assert (colleague.case.file.read_entries(), colleague.case.file.read_runs()) == ([], [])


def test_shared_copy_omits_slide_names_in_cards_and_notes(slide_path, tmp_path):
    with Session(slide_path) as session:
        session.use_model(make_model(data="patient_1.svs", measured_on="patient_2.svs"))
        store_detections(session, make_detection_grid(3))
        session.annotate(session.cells[0], "as in patient_3")
        session.judge(session.cells[1], "accepted", "patient_3")
        session.resolve_dispute(session.cells[1], get_option("AGC"))
        session.sign_out("NILM", "satisfactory", comment="patient_3")
        session.case.file.write_shared_copy(path := tmp_path / "shared.polargc", lambda text: text.replace("pat", ""))
    assert b"patient" not in path.read_bytes()


@pytest.mark.skipif(not hasattr(os, "fork"), reason="forks, to kill many processes quickly")
def test_no_displayed_verdict_is_lost_when_the_process_is_killed(slide_path):
    command = [sys.executable, "-m", "tests.storage.test_case_file", slide_path]
    result = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert result.returncode == 0, result.stderr
    assert int(result.stdout) > KILL_COUNT


def review_until_killed(slide_path, model, round_index, pipe_descriptor):
    with Session(slide_path) as session:
        session.use_model(model)
        for step in range(10**6):
            store_detections(session, make_detection_grid(3, seed=step), [step % 2])
            box, note = Box.from_center((random.uniform(9, 2500), 300), 9), f"{round_index}.{step}"
            session.add_annotations([Annotation(box, "accepted", "AGC", note=note)])
            os.write(pipe_descriptor, f"{note}\n".encode())


def kill_repeatedly(slide_path):
    rng, displayed_notes, model = random.Random(0), set(), make_model()
    for round_index in range(KILL_COUNT):
        read_descriptor, write_descriptor = os.pipe()
        if not (process_id := os.fork()):
            review_until_killed(slide_path, model, round_index, write_descriptor)
        os.close(write_descriptor)
        with os.fdopen(read_descriptor) as pipe:
            # One kill in ten happens while the case is being opened.
            lines = [pipe.readline() for _ in range(round_index % 10 and rng.randint(1, 4))]
            time.sleep(rng.uniform(0, 0.01))
            os.kill(process_id, signal.SIGKILL)
            assert os.waitpid(process_id, 0)[1] == signal.SIGKILL
            displayed_notes |= set("".join([*lines, pipe.read()]).split())
        with Session(slide_path, writable=False) as session:
            assert displayed_notes <= {annotation.note for annotation in session.annotations}
            assert session.case.file._connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    print(len(displayed_notes))


if __name__ == "__main__":
    kill_repeatedly(sys.argv[1])
