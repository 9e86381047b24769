import zipfile

import pytest

from napari_polargc import Box, PolarError, Session
from napari_polargc.maintenance.backup import restore_backup, write_backup
from tests.support import invoke_cli, make_texture, write_tiff


@pytest.fixture
def backup_path(tmp_path):
    return tmp_path / "backup.zip"


@pytest.fixture
def switch_workspace(tmp_path, monkeypatch):
    def switch():
        monkeypatch.setenv("POLARGC_WORKSPACE", str(tmp_path / "other"))
        return tmp_path / "other"

    return switch


def write_files(directory, contents_by_name):
    for name, text in contents_by_name.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(text)


def read_files(directory):
    return {path.relative_to(directory).as_posix(): path.read_text() for path in directory.rglob("*") if path.is_file()}


def read_labels(slide_path):
    with Session(slide_path, writable=False) as session:
        return sorted(annotation.label for annotation in session.get_consensus())


def test_open_case_is_restored_into_empty_workspace(session, slide_path, backup_path, switch_workspace):
    session.judge(session.cells[0], "accepted", "AGC")
    invoke_cli("backup", backup_path)
    switch_workspace()
    assert "Cases restored: 1, journal entries added: 1," in invoke_cli("restore", backup_path).stdout
    with Session(slide_path, writable=False) as restored:
        assert (restored.get_coverage(), len(restored.cells.detections)) == (1, 100)
        assert restored.annotations == session.annotations
    assert slide_path.name in invoke_cli("cases", "--json").stdout


@pytest.mark.parametrize("has_opened_a_slide", [False, True])
def test_restored_verdicts_stay_the_reviewers_own(
    session, slide_path, backup_path, switch_workspace, has_opened_a_slide
):
    session.judge(session.cells[0], "accepted", "AGC")
    write_backup(backup_path)
    switch_workspace()
    if has_opened_a_slide:
        Session(slide_path).close()
    assert restore_backup(backup_path).notes == []
    with Session(slide_path) as restored:
        restored.judge(restored.cells[0], "accepted", "nGEC")
    assert read_labels(slide_path) == ["nGEC"]


def test_restore_keeps_a_corrected_scale(slide_path, backup_path):
    Session(slide_path, mpp=2).close()
    write_backup(backup_path)
    Session(slide_path, mpp=0.5).close()
    restore_backup(backup_path)
    with Session(slide_path) as session:
        assert session.slide.mpp == 0.5


def test_restore_keeps_newer_verdicts(session, slide_path, backup_path):
    session.judge(session.cells[0], "accepted", "AGC")
    session.judge(session.cells[1], "accepted", "AGC")
    write_backup(backup_path)
    session.undo()
    session.judge(session.cells[0], "accepted", "nGEC")
    session.close()
    assert restore_backup(backup_path).journal_entry_count == 0
    assert read_labels(slide_path) == ["nGEC"]


def test_restore_merges_with_work_done_elsewhere(session, slide_path, backup_path, switch_workspace):
    session.judge(session.cells[0], "accepted", "AGC")
    write_backup(backup_path)
    switch_workspace()
    with Session(slide_path) as other_session:
        other_session.draw(Box(2000, 100, 2060, 160), "accepted", "nGEC")
    (note,) = restore_backup(backup_path).notes
    assert "identity.txt" in note
    assert read_labels(slide_path) == ["AGC", "nGEC"]


def test_restore_names_open_case_and_restores_the_rest(session, tmp_path, backup_path):
    with Session(write_tiff(tmp_path / "other.tif", make_texture(seed=1))) as other_session:
        other_session.draw(Box(0, 0, 50, 50), "accepted", "AGC")
    write_backup(backup_path)
    other_session.case.path.unlink()
    result = invoke_cli("restore", backup_path, check=False)
    assert (result.returncode, session.case.path.name in result.stderr) == (1, True)
    assert read_labels(tmp_path / "other.tif") == ["AGC"]


def test_conflicting_model_and_settings_get_new_names(workspace_directory, backup_path, switch_workspace):
    kept_files = {
        "models/a/card.json": "old",
        "models/a/w.bin": "old",
        "models/b/card.json": "b",
        "reviewer.txt": "ann",
    }
    skipped_names = ("cache/graph", "samples/a.tif", "cases/a.lock", "models/.c.training/a.checkpoint")
    write_files(workspace_directory, kept_files | dict.fromkeys(skipped_names, ""))
    write_backup(backup_path)
    existing_files = {"models/a/card.json": "new", "reviewer.txt": "bob"}
    write_files(other_directory := switch_workspace(), existing_files)
    assert [len(restore_backup(backup_path).notes) for _ in range(2)] == [2, 0]
    assert read_files(other_directory) == existing_files | {
        "models/a-restored-1/card.json": "old",
        "models/a-restored-1/w.bin": "old",
        "models/b/card.json": "b",
        "reviewer-restored-1.txt": "ann",
    }


def test_corrupt_case_is_copied_and_reported(workspace_directory, backup_path):
    write_files(workspace_directory, {"cases/a.polargc": "not a database" * 100})
    (warning,) = write_backup(backup_path).warnings
    assert "a.polargc" in warning
    with zipfile.ZipFile(backup_path) as archive:
        assert archive.read("cases/a.polargc") == b"not a database" * 100
    assert len(restore_backup(backup_path).errors) == 1


@pytest.mark.parametrize("corrupt", [lambda data: data[:-40], lambda data: data[:200] + bytes(50) + data[250:]])
def test_corrupt_backup_changes_nothing(session, backup_path, switch_workspace, corrupt):
    write_backup(backup_path)
    backup_path.write_bytes(corrupt(backup_path.read_bytes()))
    other_directory = switch_workspace()
    with pytest.raises(PolarError, match=r"backup\.zip: (corrupt|not a backup)"):
        restore_backup(backup_path)
    assert list(other_directory.iterdir()) == []


def test_other_zip_file_is_refused(backup_path):
    with zipfile.ZipFile(backup_path, "w") as archive:
        archive.writestr("reviewer.txt", "ann")
    with pytest.raises(PolarError, match="not a backup"):
        restore_backup(backup_path)


def test_backup_refuses_unsafe_destinations(session, workspace_directory, backup_path):
    backup_path.write_text("earlier")
    for path, expected_message in (
        (backup_path, "already exists"),
        (workspace_directory / "a.zip", "inside the workspace"),
    ):
        with pytest.raises(PolarError, match=expected_message):
            write_backup(path)
    assert backup_path.read_text() == "earlier"
