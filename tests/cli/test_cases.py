import csv
import json
import shutil
from unittest import mock

import pytest

from napari_polargc import Session
from napari_polargc.detections import Detections
from napari_polargc.review.case_list import read_case_summaries
from napari_polargc.review.sign_out_checks import get_sign_out_warnings
from tests.review.support import make_model, store_categorized_detections
from tests.support import invoke_cli, make_detection_grid, make_texture, store_detections, write_tiff

SIGN_OUT_OPTIONS = ("--adequacy", "satisfactory", "--interpretation")


@pytest.fixture
def slide_paths(tmp_path):
    """Four slides in one directory: unscreened, screened, with an accepted HSIL, and signed out."""
    (directory := tmp_path / "day").mkdir()
    paths = [write_tiff(directory / f"{index}.tif", make_texture(600, 1200, seed=index)) for index in range(4)]
    for index, path in enumerate(paths[1:], 1):
        with Session(path) as session:
            store_categorized_detections(session, 8)
            if index == 2:
                session.judge(session.cells[1], "accepted", "HSIL")
            if index == 3:
                session.sign_out("lsil", "Satisfactory", organisms=["candida"], comment="=1+1")
    return paths


def list_cases(*arguments):
    return [json.loads(line) for line in invoke_cli("cases", *arguments, "--json").stdout.splitlines()]


def test_each_slide_has_a_row(slide_paths):
    rows = list_cases(slide_paths[0].parent)
    assert [row["status"] for row in rows] == ["unscreened", "screened", "in_review", "signed_out"]
    assert [row["slide"] for row in rows] == list(map(str, slide_paths))
    assert (rows[1]["categories"]["glandular"], rows[2]["findings"]) == ({"count": 1, "top_score": 0.99}, {"HSIL": 1})
    assert [rows[3][key] for key in ("interpretation", "adequacy", "signed_out_by")] == [
        "LSIL",
        "satisfactory",
        "first",
    ]
    assert list_cases() == rows[1:]
    assert invoke_cli("cases", slide_paths[2]).stdout.split()[-4:] == ["HSIL:", "1", "-", "-"]


def test_known_slides_are_not_opened(slide_paths):
    expected = read_case_summaries(slide_paths)
    with mock.patch("napari_polargc.review.case_list.open_slide", side_effect=AssertionError):
        assert read_case_summaries(slide_paths) == expected
    ranked = sorted(expected, key=lambda summary: summary.priority)
    assert [summary.slide_path.stem for summary in ranked] == ["2", "1", "0", "3"]


@pytest.mark.parametrize("open_slides", [True, False])
def test_case_that_is_still_open_is_listed_with_its_latest_verdicts(slide_paths, open_slides):
    with Session(slide_paths[1]) as session:
        session.judge(session.cells[0], "accepted", "AGC")
        (summary,) = read_case_summaries(slide_paths[1:2], open_slides=open_slides)
    assert (summary.status, summary.findings, summary.coverage) == ("in_review", {"AGC": 1}, 1)


def test_selecting_a_model_without_screening_keeps_the_status(slide_paths):
    with Session(slide_paths[1]) as session:
        session.use_model("hemosiderin")
    assert [(row["status"], row["task"]) for row in list_cases(slide_paths[1])] == [("screened", "cervical")]


def test_sign_out_follows_the_pixels_and_not_the_path(slide_paths, tmp_path):
    moved_path = shutil.move(slide_paths[3], tmp_path / "archived.tif")
    write_tiff(slide_paths[3], make_texture(seed=9))
    assert [row["status"] for row in list_cases(slide_paths[3], moved_path)] == ["unscreened", "signed_out"]
    row = list_cases()[-1]
    assert (row["interpretation"], "no longer the slide" in row["error"]) == ("LSIL", True)


def test_unreadable_slide_is_named_and_the_rest_are_listed(slide_paths):
    slide_paths[0].write_bytes(b"not a slide")
    result = invoke_cli("cases", slide_paths[0].parent, "--json", check=False)
    assert (result.returncode, len(result.stdout.splitlines())) == (1, 4)
    assert result.stderr.startswith(str(slide_paths[0]))


def test_table_is_written_as_csv(slide_paths, tmp_path):
    invoke_cli("cases", slide_paths[0].parent, "--out", output_path := tmp_path / "day.csv")
    rows = list(csv.DictReader(output_path.read_text("utf-8-sig").splitlines()))
    assert (rows[1]["high-grade_count"], rows[2]["findings"], rows[3]["comment"]) == ("1", "HSIL: 1", "'=1+1")
    assert "never overwritten" in invoke_cli("cases", "--out", output_path, check=False).stderr


def test_later_sign_out_is_an_amendment(slide_paths):
    result = invoke_cli("sign-out", slide_paths[3], *SIGN_OUT_OPTIONS, "HSIL", "AGC")
    assert "Amended by first" in result.stdout
    assert [(row["interpretation"], row["amendment_count"]) for row in list_cases(slide_paths[3])] == [("HSIL, AGC", 1)]
    with Session(slide_paths[3]) as session:
        session.judge(session.cells[0], "unsure")
        assert session.has_changes_since_sign_out
        session.undo()
        session.undo()
        assert not session.has_changes_since_sign_out
        assert [(each.interpretation, each.organisms) for each in session.sign_outs] == [
            ("LSIL", ("Candida",)),
            ("HSIL, AGC", ()),
        ]


def test_sign_out_points_out_what_is_unfinished_or_contradictory(slide_paths):
    assert invoke_cli("sign-out", slide_paths[2], *SIGN_OUT_OPTIONS, "NILM").stderr.splitlines() == [
        "Warning: Not reviewed: glandular, low-grade, organisms.",
        "Warning: NILM contradicts the accepted abnormal cells: 1 HSIL.",
    ]
    with Session(slide_paths[2]) as session:
        assert get_sign_out_warnings(session, "HSIL", session.category_names) == []
    with Session(slide_paths[0]) as session:
        assert get_sign_out_warnings(session) == ["Screening is unfinished. Not screened yet."]
        session.use_model(make_model(categories=("glandular",)))
        assert "does not look for: high-grade, low-grade, organisms" in get_sign_out_warnings(session)[-1]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--interpretation", "LSIL"), "adequacy is missing"),
        (("--adequacy", "satisfactory"), "interpretation is missing"),
        ((*SIGN_OUT_OPTIONS, "CIN2"), "'CIN2' is unknown"),
        ((*SIGN_OUT_OPTIONS, "NILM,HSIL"), "NILM excludes"),
    ],
)
def test_invalid_sign_out_records_nothing(slide_path, options, message):
    result = invoke_cli("sign-out", slide_path, *options, check=False)
    assert (result.returncode, result.stderr.count("\n"), message in result.stderr) == (1, 1, True)
    assert list_cases(slide_path)[0]["status"] == "unscreened"


def test_lavage_is_signed_out_with_its_score(slide_path):
    with Session(slide_path) as session:
        session.use_model("hemosiderin")
        store_detections(session, Detections.from_columns(make_detection_grid(4).box_px, p_obj=0.9, label=2, grade=2))
        session.judge(session.cells[0], "accepted", "4")
    assert "score 250" in invoke_cli("sign-out", slide_path).stdout
    assert [(row["status"], row["hemosiderin_score"]) for row in list_cases()] == [("signed_out", 250)]
