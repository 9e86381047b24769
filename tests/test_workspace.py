import subprocess
import sys

import pytest

from napari_polargc.errors import LabelError, PolarError
from napari_polargc.workspace import write_atomically

INTERRUPTED_WRITER = """
import sys, pathlib
from napari_polargc.workspace import write_atomically
with write_atomically(pathlib.Path(sys.argv[1])) as staging_path:
    staging_path.write_text("half")
    print(flush=True)
    input()
"""


def list_names(directory):
    return sorted(path.name for path in directory.iterdir())


def test_file_appears_only_after_the_block(tmp_path):
    with write_atomically(tmp_path / "new" / "a.csv") as staging_path:
        staging_path.write_text("rows")
        assert not (tmp_path / "new" / "a.csv").exists()
    assert (tmp_path / "new" / "a.csv").read_text() == "rows"
    assert list_names(tmp_path / "new") == ["a.csv"]


def test_directory_replaces_an_empty_directory(tmp_path):
    (tmp_path / "export").mkdir()
    with write_atomically(tmp_path / "export") as staging_path:
        staging_path.mkdir()
        (staging_path / "a.txt").touch()
    assert list_names(tmp_path / "export") == ["a.txt"]


def test_existing_file_is_replaced_only_with_overwrite(tmp_path):
    (path := tmp_path / "a.txt").write_text("old")
    with pytest.raises(LabelError, match="already exists"), write_atomically(path, error_type=LabelError):
        pass
    assert path.read_text() == "old"
    with write_atomically(path, overwrite=True) as staging_path:
        staging_path.write_text("new")
    assert path.read_text() == "new"


def test_failed_write_leaves_nothing(tmp_path):
    def write_until_disk_is_full():
        with write_atomically(tmp_path / "a.txt") as staging_path:
            staging_path.write_text("half")
            raise OSError(28, "No space left on device")

    with pytest.raises(PolarError, match=r"a\.txt: cannot be written \(No space left"):
        write_until_disk_is_full()
    assert list_names(tmp_path) == []


def test_staging_directory_is_removed_only_after_its_writer_is_killed(tmp_path):
    command = [sys.executable, "-c", INTERRUPTED_WRITER, tmp_path / "killed.txt"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        with write_atomically(tmp_path / "a.txt") as staging_path:
            staging_path.touch()
        assert len(list(tmp_path.glob(".*.partial/killed.txt"))) == 1
        writer.kill()
    with write_atomically(tmp_path / "b.txt") as staging_path:
        staging_path.touch()
    assert list_names(tmp_path) == ["a.txt", "b.txt"]
