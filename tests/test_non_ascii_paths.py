"""Native libraries and Windows' code pages must not restrict the characters of a path."""

import csv
import json
import os
import shutil

import pytest

from napari_polargc import Box, Session, open_slide
from napari_polargc.jobs.background_scan import BackgroundScan
from tests.inference.support import extract_model_fixture
from tests.slides.writers import FILES_DIRECTORY
from tests.support import invoke_cli, run_cli, wait_until

NAME = "Müller Проба 标本 α"


@pytest.fixture
def directory(tmp_path, monkeypatch):
    monkeypatch.setenv("POLARGC_WORKSPACE", str(tmp_path / NAME / "workspace"))
    (tmp_path / NAME).mkdir()
    return tmp_path / NAME


@pytest.fixture
def non_ascii_slide_path(directory, slide_path):
    return slide_path.rename(directory / f"{NAME}.tif")


@pytest.mark.parametrize("file_name", ["aperio_33003_422.svs", "scn400.scn", "two_scenes.czi"])
def test_each_library_reads_the_slide(directory, file_name):
    path = shutil.copy(FILES_DIRECTORY / file_name, directory / f"{NAME} {file_name}")
    with open_slide(path) as slide, open_slide(FILES_DIRECTORY / file_name) as expected:
        assert slide.fingerprint == expected.fingerprint
        assert (slide.read(slide.bounds, (32, 32)) == expected.read(expected.bounds, (32, 32))).all()


def test_canceled_scan_resumes_and_releases_its_files(directory, non_ascii_slide_path):
    with Session(non_ascii_slide_path) as session:
        session.use_model(extract_model_fixture(1, directory))
        BackgroundScan(session).cancel()
        assert session.get_coverage() == 0
        scan = BackgroundScan(session)
        wait_until(lambda: scan.poll() is not None and scan.is_finished)
        assert session.get_coverage() == 1
    scan.job.process.wait()
    shutil.rmtree(directory)  # Windows refuses to remove an open file.


def test_exports_and_backup_keep_the_names(directory, non_ascii_slide_path):
    with Session(non_ascii_slide_path, reviewer=NAME) as session:
        session.draw(Box(10, 10, 60, 60), "accepted", "AGC")
    for format_name in ("csv", "geojson", "coco", "yolo"):
        invoke_cli("labels", "export", directory, "--format", format_name, "--out", directory / f"out.{format_name}")
    invoke_cli("report", non_ascii_slide_path, "--out", directory / "report.pdf")
    invoke_cli("backup", directory / "backup.zip")
    shutil.rmtree(directory / "workspace")
    invoke_cli("restore", directory / "backup.zip")
    (row,) = csv.DictReader((directory / "out.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (row["slide"], row["reviewer"]) == (f"{NAME}.tif", NAME)
    (image,) = json.loads((directory / "out.coco" / "annotations.json").read_bytes())["images"]
    assert (directory / "out.coco" / image["file_name"]).is_file()
    assert json.loads(invoke_cli("cases", "--json").stdout)["slide"] == str(non_ascii_slide_path)


def test_legacy_code_page_gets_escapes_for_the_characters_that_it_lacks(non_ascii_slide_path):
    options = {"env": os.environ | {"PYTHONIOENCODING": "cp1252"}, "encoding": "cp1252"}
    result = run_cli("cases", non_ascii_slide_path, "α.svs", check=False, **options)
    assert "Müller \\u041f" in result.stdout
    assert result.stderr.startswith("\\u03b1.svs: no such file")
