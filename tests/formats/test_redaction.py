import shutil
from pathlib import Path

import pypdf
import pytest

from napari_polargc import Box, Session, open_slide
from napari_polargc.formats.exporting import EXPORT_FORMATS, export_slides
from napari_polargc.formats.redaction import Redactor, get_pseudonym
from napari_polargc.storage.case_file import get_case_path
from tests.formats.support import import_content, read_csv_rows

STORED_CASES = Path(__file__).parents[1] / "fixtures" / "cases"


def export_all_formats(slide_path, output_directory):
    """Return the lower-cased names and bytes of every pseudonymized output. A PDF's text is decoded too."""
    for format_name in EXPORT_FORMATS:
        export_slides([slide_path], format_name, output_directory / f"a.{format_name}", pseudonyms=True)
    contents = {
        str(name := path.relative_to(output_directory)): bytes(name) + path.read_bytes()
        for path in output_directory.rglob("*")
        if path.is_file()
    }
    contents["a.pdf"] += "".join(
        page.extract_text() for page in pypdf.PdfReader(output_directory / "a.pdf").pages
    ).encode()
    return {name: content.lower() for name, content in contents.items()}


def find_leaks(contents, identifiers):
    return [(name, each) for name, content in contents.items() for each in identifiers if each.encode() in content]


def test_no_output_has_the_slides_name_a_file_name_or_a_path(slide_path, tmp_path):
    (directory := tmp_path / "oncology_ward").mkdir()
    path = slide_path.rename(directory / "Patient_0001.tif")
    with Session(path) as session:
        rows = [
            "x0,y0,x1,y1,label,reviewer,note",
            "9,9,60,60,AGC,,",
            "99,9,160,60,Patient_0001,referral_77.csv,PATIENT 0001",
        ]
        import_content(session, directory / "referral_77.csv", "\n".join(rows))
        session.annotate(session.draw(Box(200, 9, 260, 60), "accepted", "AGC"), f"see {path} and D:\\referral_77\\b")
        session.sign_out("AGC", "satisfactory", comment="Compare with patient_0001.")
    contents = export_all_formats(path, tmp_path / "out")
    assert find_leaks(contents, ["patient_0001", "patient 0001", "referral_77", "oncology_ward"]) == []
    assert {row["slide"] for row in read_csv_rows(tmp_path / "out/a.csv")} == {get_pseudonym(session.slide)}


@pytest.mark.parametrize("name", ["cervical", "lavage"])
def test_no_output_of_a_format_1_case_has_the_imported_files_name(name, workspace_directory, tmp_path):
    slide_path = Path(shutil.copy(STORED_CASES / f"{name}.tif", tmp_path / "renamed_scan.tif"))
    (workspace_directory / "cases").mkdir(parents=True)
    with open_slide(slide_path) as slide:
        case_path = Path(shutil.copy(STORED_CASES / f"{name}.polargc", get_case_path(slide.fingerprint)))
    assert f"patient_{name}.csv".encode() in case_path.read_bytes()
    contents = export_all_formats(slide_path, tmp_path / "out")
    assert find_leaks(contents, ["patient_", "renamed_scan", "/tmp/"]) == []
    assert b"crowded nuclei" in contents["a.csv"]


@pytest.mark.parametrize(
    ("file_name", "text", "expected"),
    [
        ("S24-17 Doe.ome.tif", "like s24_17 doeB, not S24-170 Doe", "like {}B, not S24-170 Doe"),
        ("a.tif", "a cell in a.tif, 3/4 dark, N/C ratio", "a cell in {}, 3/4 dark, N/C ratio"),
        ("Ann.tif", "ann: annular nucleus", "{}: annular nucleus"),
        ("HSIL.tif", "HSIL, as in old.svs or /data/x", "HSIL, as in [file] or [file]"),
    ],
)
def test_redaction_keeps_ordinary_words(slide_path, file_name, text, expected):
    with Session(slide_path.rename(slide_path.with_name(file_name))) as session:
        assert Redactor(session.case).redact_text(text) == expected.format(get_pseudonym(session.slide))
