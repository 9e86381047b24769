import contextlib
import gzip
import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image

from napari_polargc import Session, import_labels
from napari_polargc.errors import LabelError
from napari_polargc.formats import file_io
from napari_polargc.formats.importing import import_label_file
from tests.formats.support import get_consensus_labels, import_content, write_file
from tests.support import make_texture


def test_the_report_accounts_for_every_row(session, tmp_path):
    rows = ["slide,x,y,label", "slide,900,500,agc", "slide,1000,500,Tumor", "other,9,9,AGC", "Total,1909,1009,"]
    report = import_content(session, tmp_path / "a.csv", "\n".join(rows))
    assert report.text.startswith(
        "a.csv: 4 read, 2 imported (2 new or changed), 2 skipped "
        "(1 totals, comments or repeated headers; 1 on other images). Unknown names: 'Tumor' (1)."
    )
    assert "2 imported (0 new or changed)" in import_label_file(session, tmp_path / "a.csv").text


def test_the_python_function_returns_the_count_and_logs_skipped_rows(session, tmp_path, caplog):
    assert import_labels(session, write_file(tmp_path / "a.csv", "x,y,label\n900,500,AGC\nTotal,500,")) == 1
    assert "1 skipped" in caplog.text


def test_names_become_classes_or_verdicts_and_unknown_ones_can_be_mapped(session, tmp_path):
    names = ["hsil", "not glandular", "unsure*", "Ignore*", "Tumor", ""]
    content = "x,y,label\n" + "\n".join(f"{1300 + 100 * index},500,{name}" for index, name in enumerate(names))
    report = import_content(session, tmp_path / "a.csv", content, class_mapping={"tumor": "SCC"})
    expected_labels = ["HSIL", "rejected", "unsure", "Ignore*", "SCC", "unclassified"]
    assert [label for _, label in get_consensus_labels(session)] == expected_labels
    assert report.unknown_labels == {"Ignore*": 1, "unclassified": 1}


def test_points_get_a_size_and_an_import_is_one_undo_step(session, tmp_path):
    import_content(session, tmp_path / "a.csv", "x,y\n1500,100\n1700,100\n")
    assert get_consensus_labels(session)[0] == ((1470, 70, 1530, 130), "unclassified")
    session.undo()
    assert not session.annotations


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "x0,y0,x1,y1\n1,1,9,9\n9000,1,9009,9", "1 of 2 labels lie outside.*another slide"),
        ("a.csv", "x0,y0,x1,y1\n0.1,0.1,0.2,0.2", "fractions"),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.geojson", '{"type": "Point", "coordinates": [NaN, 1]}', "finite"),
        ("a.geojson.gz", gzip.compress(b"[]" * 100)[:-9], "cannot be decompressed"),
        ("a.zip", "text", "cannot be decompressed"),
        ("a.xlsx", "", "not a label file"),
    ],
    ids=lambda value: str(value)[:12] if isinstance(value, str) else "bytes",
)
def test_invalid_files_are_explained_and_add_nothing(session, tmp_path, name, content, message):
    with pytest.raises(LabelError, match=message):
        import_content(session, tmp_path / name, content)
    assert not session.annotations


def test_an_export_of_version_0_1_lands_on_the_same_cells_of_a_rotated_photo(tmp_path):
    (exif := Image.Exif())[ExifTags.Base.Orientation] = 6
    Image.fromarray(make_texture(200, 300)).save(path := tmp_path / "photo.jpg", exif=exif)
    with Session(path) as session:
        content = f"x0,y0,x1,y1,label,case\n200,20,260,60,AGC,{session.slide.legacy_identity.fingerprint}"
        import_content(session, tmp_path / "a.csv", content)
        assert get_consensus_labels(session) == [((140, 200, 180, 260), "AGC")]


def test_the_label_limit_counts_the_parts_of_a_geometry(session, tmp_path, monkeypatch):
    monkeypatch.setattr(file_io, "MAX_LABEL_COUNT", 2)
    with pytest.raises(LabelError, match="limit of 2 labels"):
        import_content(session, tmp_path / "a.json", {"type": "MultiPoint", "coordinates": [[50, 50]] * 3})


def test_the_size_limit_applies_to_decompressed_content(session, tmp_path, monkeypatch):
    monkeypatch.setattr(file_io, "MAX_FILE_BYTES", 2**20)
    content = b"[" + b" " * 2**20 + b"]"
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.geojson", content)
    for path in (write_file(tmp_path / "a.geojson.gz", gzip.compress(content)), tmp_path / "a.zip"):
        assert path.stat().st_size < 2000
        with pytest.raises(LabelError, match="limit of 1 MB"):
            import_label_file(session, path)


def test_files_from_other_tools_give_their_known_boxes(faults_directory, tmp_path, monkeypatch):
    entries = json.loads((faults_directory / "files/manifest.json").read_text())
    entries = [entry for entry in entries if entry["kind"] == "labels"]
    assert entries
    for index, entry in enumerate(entries):
        monkeypatch.setenv("POLARGC_WORKSPACE", str(tmp_path / str(index)))
        with Session(faults_directory / "files" / entry["slide"]) as session:
            import_label_file(session, faults_directory / "files" / entry["file"])
            boxes, labels = zip(*get_consensus_labels(session), strict=True)
        assert list(boxes) == [pytest.approx(box, abs=0.51) for box in entry["boxes"]], entry["file"]
        assert labels[0] == entry["first_label"], entry["file"]


JSON_KEYS = "type features geometry geometries coordinates properties classification name names metadata note task "
JSON_KEYS += "images annotations bbox id image_id category_id categories file_name x childObjects rotation"
JSON_WORDS = ["Point", "MultiPoint", "Polygon", "GeometryCollection", "slide", "\ud800", "rejected: \ud800"]
JSON_VALUES = st.recursive(
    st.none() | st.integers() | st.floats() | st.sampled_from(JSON_WORDS),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(JSON_KEYS.split()), inner),
    max_leaves=12,
)
COORDINATES = JSON_VALUES | st.just([9, 9])
FEATURES = st.fixed_dictionaries(
    {
        "geometry": st.fixed_dictionaries({"type": st.just("Point"), "coordinates": COORDINATES}),
        "properties": JSON_VALUES,
    }
)
COCO_ENTRIES = st.fixed_dictionaries(
    {"image_id": st.just(1), "bbox": JSON_VALUES | st.just([1, 1, 9, 9])}
    | dict.fromkeys(("category_id", "attributes", "segmentation", "area"), JSON_VALUES)
)
COCO_DOCUMENTS = COCO_ENTRIES.map(lambda entry: {"images": [{"id": 1, "file_name": "slide"}], "annotations": [entry]})
CELLS = st.sampled_from(["1", "50", "1e400", "1e308", "-5", '"', "", "=1", "1,5", "accepted", "\0", "é"])
HEADERS = st.sampled_from(
    ["x0,y0,x1,y1,verdict", "index,vertex-index,axis-0,axis-1", "Centroid X px,Centroid Y px,Class"]
)
TABLES = st.builds(
    lambda header, rows: "\n".join([header, *rows]),
    HEADERS,
    st.lists(st.lists(CELLS, max_size=5).map(",".join), max_size=3),
)
ASAP_TEMPLATE = """<ASAP_Annotations><Annotations><Annotation><Coordinates><Coordinate X="{}" Y="{}"/>
</Coordinates></Annotation></Annotations></ASAP_Annotations>"""
FILES = st.one_of(
    st.tuples(st.just("a.json"), (JSON_VALUES | FEATURES | COCO_DOCUMENTS).map(json.dumps)),
    st.tuples(st.just("a.csv"), TABLES),
    st.tuples(st.just("a.xml"), st.builds(ASAP_TEMPLATE.format, CELLS, CELLS)),
    st.tuples(st.sampled_from(["a.csv", "a.xml", "a.json", "a.json.gz"]), st.binary()),
)


@given(FILES)
def test_any_file_gives_labels_on_the_slide_or_a_label_error(session, tmp_path, file):
    name, content = file
    with contextlib.suppress(LabelError):
        import_content(session, tmp_path / name, content).text.encode()
    for annotation in session.annotations:
        assert annotation.box.area > 0
        assert annotation.box.clip_to(session.slide.extent) == annotation.box
        assert "".join([annotation.display_label, *annotation.categories]).encode()
