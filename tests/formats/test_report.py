import html
import io
import re

import numpy as np
import pypdf
import pytest
from PIL import Image

from napari_polargc import Box, Session, write_report
from napari_polargc.formats.report import findings
from napari_polargc.formats.report.content import build_document
from napari_polargc.formats.report.images import MARGIN_PX
from tests.formats.support import import_content
from tests.support import make_detection_grid, store_detections

NOTE = "<script>alert(1)</script> & <b>Łódź ядро"


@pytest.fixture
def signed_out_session(disputed_session):
    session = disputed_session
    for cell_id in range(3, 20):
        session.judge(session.cells[cell_id], "rejected", categories=session.task.category_names)
    session.judge(session.cells[20], "unsure")
    session.annotate(session.draw(Box(1500, 300, 1560, 360), "accepted", "HSIL"), NOTE)
    session.sign_out("LSIL", "satisfactory")
    session.sign_out("HSIL", "satisfactory", organisms=["Candida"], comment="Colposcopy advised.")
    return session


def read_report_text(path):
    if path.suffix == ".pdf":
        return " ".join(" ".join(page.extract_text() for page in pypdf.PdfReader(path).pages).split())
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", path.read_text(encoding="utf-8"))).split())


@pytest.mark.parametrize("file_name", ["a.html", "a.pdf"])
def test_the_sign_out_leads_and_the_models_figures_come_last(signed_out_session, tmp_path, file_name):
    write_report(signed_out_session, path := tmp_path / file_name, alpha=0.3)
    expected_texts = [
        "not a diagnostic device",
        "Sign-out, amended HSIL Adequacy satisfactory Organisms Candida Comment Colposcopy advised. Amended by first",
        "Superseded Signed out by first",
        "AGC: 1, HSIL: 1, rejected: 18, unsure: 1, disputed: 1",
        "1. HSIL",
        "2. AGC",
        "3. disputed",
        "second: nGEC first: AGC",
        "4. unsure",
        NOTE,
        "α = 0.3",
    ]
    assert re.search(".*".join(map(re.escape, expected_texts)), read_report_text(path))


def test_the_html_is_self_contained_and_pictures_no_rejected_cell(signed_out_session, tmp_path):
    write_report(signed_out_session, path := tmp_path / "a.html")
    text = path.read_text(encoding="utf-8")
    assert "<script" not in text
    assert {link[:15] for link in re.findall(r'(?:href|src)="([^"]*)', text)} == {"data:image/jpeg"}
    assert re.findall(r'alt="([^"]*)', text)[:5] == ["Findings", "1. HSIL", "2. AGC", "3. disputed", "4. unsure"]
    assert "Rank" not in text.partition("High-grade: not reviewed")[0]


def test_a_thumbnails_scale_bar_has_the_stated_length(signed_out_session):
    section = next(each for each in build_document(signed_out_session, 0.5, False).sections if each.title == "HSIL: 1")
    pixels = np.asarray(Image.open(io.BytesIO(section.figures[0].jpeg)).convert("L"))
    # The thumbnail shows 100 µm, so the bar is 20 µm.
    assert (pixels[-MARGIN_PX - 3] < 60).sum() == pytest.approx(0.2 * pixels.shape[1], abs=2)


def test_a_cell_with_a_note_is_pictured_before_the_examples(session, monkeypatch):
    monkeypatch.setattr(findings, "MAX_EXAMPLE_COUNT", 2)
    for cell_id in range(5):
        session.judge(session.cells[cell_id], "accepted", "nGEC")
    session.annotate(session.cells[4], "reactive")
    _, section = findings.build_finding_sections(session, str)
    assert [figure.caption_lines[1:] for figure in section.figures] == [["first: reactive"], []]
    assert section.paragraphs == ["3 more are on the overview without a number."]


def test_partial_screening_and_later_changes_are_warnings(slide_path):
    with Session(slide_path) as session:
        store_detections(session, make_detection_grid(3), [0])
        assert build_document(session, 0.5, False).sections[0].headline == "Not signed out"
        session.sign_out("NILM", "satisfactory")
        session.judge(session.cells[0], "accepted", "AGC")
        coverage_warning, change_warning = build_document(session, 0.5, False).sections[0].warnings
    assert coverage_warning.startswith("Partial: ")
    assert change_warning == "Verdicts have changed since the sign-out."


def test_a_lavage_leads_with_its_score_and_names_verdicts_of_another_task(slide_path, tmp_path):
    with Session(slide_path) as session:
        for index, grade in enumerate("124"):
            session.draw(Box(100 * index, 10, 100 * index + 50, 60), "accepted", grade)
        session.sign_out()
        import_content(session, tmp_path / "a.csv", "x,y,label,task\n900,90,AGC,cervical")
        sign_out_section, findings_section, *_ = build_document(session, 0.5, False).sections
    assert sign_out_section.headline == "Hemosiderin score 233"
    assert dict(findings_section.fields)["Score"].startswith("Provisional score, from fewer than 300 cells")
    assert "verdicts for the task cervical" in findings_section.warnings[0]


def test_the_pdf_holds_any_script_and_a_note_longer_than_a_page(slide_path, tmp_path):
    with Session(slide_path) as session:
        session.annotate(
            session.draw(Box(10, 10, 60, 60), "accepted", "AGC"), "腺细胞 \U0001f52c " + "word " * 2000 + "end"
        )
        write_report(session, path := tmp_path / "a.pdf")
    assert re.search(r"腺细胞 \[U\+1F52C\] word.* word end", read_report_text(path))
