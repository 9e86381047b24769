from tests.formats.support import read_csv_rows, write_file
from tests.support import invoke_cli


def test_labels_are_imported_exported_shared_and_reported(slide_path, tmp_path):
    label_path = write_file(tmp_path / "in.csv", "x0,y0,x1,y1,label\n10,20,50,60,AGC\n")
    result = invoke_cli("labels", "import", slide_path, label_path)
    assert result.stdout == f"1 new from {label_path}\n"
    assert result.stderr == "in.csv: 1 read, 1 imported (1 new or changed), 0 skipped.\n"
    invoke_cli("labels", "export", slide_path, "--format", "CSV", "--out", tmp_path / "out.csv")
    assert "10.0,20.0,50.0,60.0,AGC,accepted" in (tmp_path / "out.csv").read_text()
    invoke_cli("labels", "share", slide_path, "--out", tmp_path / "a.polargc")
    assert invoke_cli("labels", "import", slide_path, tmp_path / "a.polargc").stdout.startswith("0 new")
    for file_name, signature in (("a.html", b"<!doctype html>"), ("a.PDF", b"%PDF")):
        invoke_cli("report", slide_path, "--out", tmp_path / file_name)
        assert (tmp_path / file_name).read_bytes().startswith(signature)
    assert "Not screened yet" in (tmp_path / "a.html").read_text(encoding="utf-8")


def test_unknown_names_are_offered_a_mapping(slide_path, tmp_path):
    label_path = write_file(tmp_path / "in.csv", "x,y,label\n100,100,Tumor\n300,100,Negative\n")
    invalid = invoke_cli("labels", "import", slide_path, label_path, "--map", "Negative=nothing", check=False)
    assert (invalid.returncode, invalid.stdout) == (1, "")
    result = invoke_cli("labels", "import", slide_path, label_path, "--map", "Negative=no finding")
    assert result.stdout.startswith("2 new")
    assert f'polargc labels map "{slide_path}" "Tumor=CLASS"' in result.stderr
    assert invoke_cli("labels", "map", slide_path, "Tumor=scc").stdout == "1 labels mapped from Tumor to scc\n"
    invoke_cli("labels", "export", slide_path, "--format", "csv", "--out", tmp_path / "out.csv")
    assert sorted(row["consensus"] for row in read_csv_rows(tmp_path / "out.csv")) == ["SCC", "rejected"]


def test_a_file_of_an_unsupported_format_is_named_and_does_not_stop_an_export(session, slide_path, tmp_path):
    session.judge(session.cells[0], "accepted", "AGC")
    write_file(slide_path.with_name("other.sdpc"), b"\0" * 100)
    result = invoke_cli("labels", "export", slide_path.parent, "--format", "csv", "--out", tmp_path / "out.csv")
    assert "Left out" in result.stderr
    assert "other.sdpc" in result.stderr
    assert [row["label"] for row in read_csv_rows(tmp_path / "out.csv")] == ["AGC"]
