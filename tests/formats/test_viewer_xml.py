import json
from collections import Counter
from types import SimpleNamespace

import pytest

from napari_polargc import Box
from napari_polargc.errors import LabelError
from napari_polargc.formats.file_io import compute_bounding_box
from napari_polargc.formats.importing import read_labels
from tests.formats.support import parse_content
from tests.support import make_texture, write_tiff

LINES = "lines, rulers or arrows"


def test_real_qupath_and_asap_files_match_their_manifest(data_directory):
    entries = json.loads((data_directory / "annotations/manifest.json").read_text())["files"]
    entries = [entry for entry in entries if entry["format"] in ("qupath", "asap")]
    assert len(entries) == 11
    for entry in entries:
        path = data_directory / "annotations" / entry["file"]
        annotations = read_labels(path, SimpleNamespace(bounds=Box(0, 0, 1, 1))).annotations
        if {"MultiPoint", "PointSet"} & set(entry["shapes"]):
            assert len(annotations) > 1
            box = compute_bounding_box(annotation.box.center for annotation in annotations)
        else:
            assert Counter(annotation.label or "None" for annotation in annotations) == entry["classes"]
            box = annotations[0].box
        assert box == pytest.approx(entry["first_bounds"], abs=0.01)


def test_asap_rulers_are_skipped(slide, tmp_path):
    coordinates = '<Coordinates><Coordinate X="10,5" Y="20"/><Coordinate X="50" Y="60"/></Coordinates>'
    shapes = "".join(
        f'<Annotation Type="{kind}" PartOfGroup="AGC">{coordinates}</Annotation>' for kind in ("Measurement", "Polygon")
    )
    content = f"<ASAP_Annotations><Annotations>{shapes}</Annotations></ASAP_Annotations>"
    assert parse_content(slide, tmp_path / "a.xml", content) == ([((10.5, 20, 50, 60), "AGC")], {LINES: 1})


def test_imagescope_takes_the_class_from_the_text_or_the_layer(slide, tmp_path):
    vertices = '<Vertices><Vertex X="10" Y="20"/><Vertex X="50" Y="60"/></Vertices>'
    attributes = ['Type="2" Text="HSIL"', 'Type="1" Text="prüfen"', 'Type="4"', 'Type="3"', 'Type="0" NegativeROA="1"']
    regions = "".join(f"<Region {attribute}>{vertices}</Region>" for attribute in attributes)
    content = f'<Annotations><Annotation Name="AGC"><Regions>{regions}</Regions></Annotation></Annotations>'
    labels, skip_counts = parse_content(slide, tmp_path / "a.xml", content.encode("cp1252"))
    assert labels == [((10, 20, 50, 60), "HSIL"), ((10, 20, 50, 60), "AGC")]
    assert skip_counts == {LINES: 2, "drawn with the negative pen": 1}
    assert read_labels(tmp_path / "a.xml", slide).annotations[1].note == "prüfen"


def test_ndpa_positions_count_from_the_center_of_the_glass(slide, tmp_path):
    offset_tags = [(65422, "i", 1, 4_000_000, True), (65423, "i", 1, -1_000_000, True)]
    path = write_tiff(tmp_path / "a.tif", make_texture(), extratags=offset_tags)
    ndpi_slide = SimpleNamespace(path=path, stated_mpp_xy=(0.5, 0.25), extent=Box(0, 0, 400, 300))
    position = "<x>4050000</x><y>-1025000</y>"
    shapes = {
        "circle": f"{position}<radius>10000</radius>",
        "pin": position,
        "freehand": f"<closed>1</closed><pointlist><point>{position}</point>"
        "<point><x>4000000</x><y>-1000000</y></point></pointlist>",
        "linearmeasure": "<x1>0</x1><y1>0</y1><x2>9</x2><y2>9</y2>",
    }
    views = [f'<title>AGC</title><annotation type="{kind}">{shape}</annotation>' for kind, shape in shapes.items()]
    content = f"<annotations>{''.join(f'<ndpviewstate>{view}</ndpviewstate>' for view in views)}</annotations>"
    labels, skip_counts = parse_content(ndpi_slide, tmp_path / "a.ndpi.ndpa", content)
    expected_boxes = [(280, 10, 320, 90), (300, 50, 300, 50), (200, 50, 300, 150)]
    assert labels == [(pytest.approx(box), "AGC") for box in expected_boxes]
    assert skip_counts == {LINES: 1}
    with pytest.raises(LabelError, match=r"original \.ndpi"):
        read_labels(tmp_path / "a.ndpi.ndpa", slide)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('<!DOCTYPE a [<!ENTITY b "c">]><ASAP_Annotations>&b;</ASAP_Annotations>', "entities"),
        ("<annotations><image/></annotations>", "not ASAP, ImageScope or NDPA"),
        ("<Annotations>", "not valid XML"),
    ],
)
def test_other_xml_is_refused(slide, tmp_path, content, message):
    with pytest.raises(LabelError, match=message):
        parse_content(slide, tmp_path / "a.xml", content)
