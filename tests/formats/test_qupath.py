import gzip
import json
import uuid
import zipfile

import numpy as np
import shapely
import tifffile

from napari_polargc import Box, Session, export_labels
from napari_polargc.formats.importing import read_labels
from tests.formats.support import import_content, make_feature, make_ring, parse_content, write_file
from tests.support import make_texture

LEFT, RIGHT = (10, 10, 50, 50), (100, 10, 150, 50)


def export_features(slide_path, output_path):
    export_labels([slide_path], "geojson", output_path)
    return json.loads(output_path.read_text())["features"]


def test_the_export_has_every_key_that_qupath_requires(reviewed_session, slide_path, tmp_path):
    """The rules are those of `PathObjectTypeAdapter`, `PathClassTypeAdapter` and `ROITypeAdapter` in QuPath."""
    reviewed_session.judge(reviewed_session.cells[5], "rejected", categories=["high-grade"])
    features = export_features(slide_path, tmp_path / "a.geojson")
    for feature in features:
        classification = feature["properties"]["classification"]
        assert str(uuid.UUID(feature["id"])) == feature["id"]
        assert feature["properties"]["objectType"] == "annotation"
        assert classification.keys() == {"name", "color"}
        assert [type(value) for value in classification["color"]] == [int] * 3
        assert {type(value) for value in feature["properties"]["metadata"].values()} == {str}
        assert "plane" not in feature["geometry"]
    by_name = {feature["properties"]["classification"]["name"]: feature for feature in features}
    assert by_name.keys() == {"nGEC", "AGC", "rejected", "rejected: high-grade", "unsure*", "fully reviewed*"}
    assert by_name["AGC"]["properties"]["classification"]["color"] == [0xD5, 0x5E, 0x00]
    assert shapely.geometry.shape(by_name["AGC"]["geometry"]).bounds == (1000, 400, 1100, 460)


def test_a_z_stack_is_exported_on_the_screened_plane(tmp_path):
    planes = np.stack([make_texture(seed=seed) for seed in range(3)])
    tifffile.imwrite(
        path := tmp_path / "z.ome.tif", planes, tile=(128, 128), photometric="rgb", metadata={"axes": "ZYXS"}
    )
    with Session(path, mpp=0.5) as session:
        session.draw(Box(*LEFT), "accepted", "AGC")
    (feature,) = export_features(path, tmp_path / "a.geojson")
    assert feature["geometry"]["plane"] == {"c": -1, "z": 1, "t": 0}


def test_a_class_edited_in_qupath_wins_over_the_metadata(reviewed_session, slide_path, tmp_path, open_fresh_session):
    feature = export_features(slide_path, tmp_path / "a.geojson")[0]
    feature["properties"]["classification"] = {"names": ["rejected", "low-grade"], "color": [0, 0, 0]}
    with open_fresh_session() as session:
        import_content(session, tmp_path / "b.geojson", feature)
        assert [(each.verdict, each.categories) for each in session.annotations] == [("rejected", ("low-grade",))]


def test_each_polygon_of_a_multipolygon_is_a_cell_unless_the_object_is_one_cell(slide, tmp_path):
    polygons = [[make_ring(*LEFT), make_ring(20, 20, 30, 30)], [make_ring(*RIGHT)]]
    features = [
        make_feature("MultiPolygon", polygons, "AGC"),
        make_feature("MultiPolygon", polygons, "SCC", objectType="cell"),
    ]
    expected = [(LEFT, "AGC"), (RIGHT, "AGC"), ((10, 10, 150, 50), "SCC")]
    assert parse_content(slide, tmp_path / "a.geojson", features) == (expected, {})


def test_objects_that_are_no_verdicts_are_skipped_with_a_reason(slide, tmp_path):
    ring = [make_ring(*LEFT)]
    child = make_feature("Polygon", [make_ring(*RIGHT)], "HSIL", objectType="detection")
    features = [
        make_feature("Polygon", ring, objectType="tile"),
        make_feature("Polygon", ring, object_type="cell"),
        make_feature("Polygon", ring) | {"id": "PathDetectionObject"},
        make_feature("Polygon", ring, objectType="tmaCore", childObjects=[child]),
        make_feature("LineString", [[1, 1], [90, 90]], "AGC"),
        make_feature("Polygon", [], "AGC"),
        make_feature("Polygon", [[[0, 0], [90, 0], [0, 90], [0, 0]]], "fully reviewed*"),
    ]
    labels, skip_counts = parse_content(slide, tmp_path / "a.geojson", features)
    assert labels == [(RIGHT, "HSIL")]
    assert skip_counts == {
        "unclassified detections, cells or tiles": 3,
        "TMA cores or image roots": 1,
        "lines, rulers or arrows": 1,
        "without coordinates": 1,
        "fully reviewed regions that are not rectangles": 1,
    }


def test_an_objects_name_is_its_class_if_it_names_one_and_else_its_note(slide, tmp_path):
    features = [make_feature("Point", [9, 9], name=name) for name in ("HSIL", "look again")]
    annotations = read_labels(write_file(tmp_path / "a.geojson", features), slide).annotations
    assert [(each.label, each.note) for each in annotations] == [("HSIL", ""), ("", "look again")]


def test_compressed_exports_are_read(slide, tmp_path):
    content = json.dumps(make_feature("Polygon", [make_ring(*LEFT)], "AGC")).encode()
    assert parse_content(slide, tmp_path / "a.geojson.gz", gzip.compress(content)) == ([(LEFT, "AGC")], {})
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.geojson", content)
    assert [annotation.box for annotation in read_labels(tmp_path / "a.zip", slide).annotations] == [LEFT]
