from types import SimpleNamespace

import pytest

from napari_polargc import Box
from napari_polargc.errors import LabelError
from napari_polargc.formats.annotation_csv import read_annotations_by_image
from napari_polargc.formats.importing import read_labels
from tests.formats.support import parse_content, write_file

BOX = (10.5, 20, 50, 60)
ROBOFLOW_HASH = "4c1e" * 8


@pytest.mark.parametrize(
    "content",
    [
        "x0,y0,x1,y1,label\n10.5,20,50,60,Zelle ä\n",
        "\ufeffX0;Y0;X1;Y1;Label;Verdict\r\n10,5;20;50;60;Zelle ä;Accepted\r\n;;;;;\r\n",
        "Export of Monday\n\nlabel\txmin\tymin\txmax\tymax\n\n Zelle\xa0a\u0308 \t50\t60\t10.5\t20\n",
        'x, y, w, h, class\r10.5, 20, 39.5, 40, "Zelle ä" ',
        "sep=;\nx1;y1;x2;y2;label\n10.5;20;50;60;Zelle ä\n",
        "x0;y0;x1;y1;label\r\n10,5;20;50;60;Zelle ä\r\n".encode("cp1252"),
        "x0\ty0\tx1\ty1\tlabel\r\n10.5\t20\t50\t60\tZelle ä\r\n".encode("utf-16"),
    ],
)
def test_spreadsheet_dialects_give_the_same_label(slide, tmp_path, content):
    assert parse_content(slide, tmp_path / "a.CSV", content) == ([(BOX, "Zelle ä")], {})


@pytest.mark.parametrize("number", ["1,200.5", "1.200,5", "1\xa0200,5", "1'200.5", "\uff11200\uff0e5"])
def test_unambiguous_thousands_separators_are_removed(slide, tmp_path, number):
    assert parse_content(slide, tmp_path / "a.csv", f"x0;y0;x1;y1\n9;9;{number};50")[0] == [((9, 9, 1200.5, 50), "")]


@pytest.mark.parametrize("column", ["slide", "filename", "File Name", "image_path"])
@pytest.mark.parametrize(
    "name",
    [
        "SLIDE.tif",
        "slide",
        "D:\\scans\\slide.png",
        "slide.ome.tif - resolution #1",
        "3fa81c07-slide.jpg",
        f"slide_tif.rf.{ROBOFLOW_HASH}.jpg",
    ],
)
def test_rows_of_other_images_are_skipped(slide, tmp_path, column, name):
    content = f"{column},x0,y0,x1,y1\nslide 2.tif,1,1,9,9\n{name},10.5,20,50,60\nmy-slide.tif,1,1,9,9\n"
    assert parse_content(slide, tmp_path / "a.csv", content) == ([(BOX, "")], {"on other images": 2})


def test_an_empty_verdict_takes_the_class_and_every_row_is_accounted_for(slide, tmp_path):
    rows = ["x,y,label,verdict,note", "1,9,AGC,,", "2,9,,,look", "3,9,,,", "4,9,,Not Glandular,"]
    rows += ["x,y,label,verdict,note", "Total,36,,,", "Exported on Monday"]
    labels, skip_counts = parse_content(slide, tmp_path / "a.csv", "\n".join(rows))
    assert [label for _, label in labels] == ["AGC", "unreviewed", "rejected"]
    assert skip_counts == {"totals, comments or repeated headers": 3, "without a verdict, a class or a note": 1}


def test_a_quoted_note_may_span_lines(slide, tmp_path):
    path = write_file(tmp_path / "a.csv", 'x,y,note\n5,5,"dark, large,\nround"\n9,9,\n')
    assert [annotation.note for annotation in read_labels(path, slide).annotations] == ["dark, large,\nround", ""]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("x0;y0;x1;y1\n1.234;1;9;9", "line 2: 1.234 may be"),
        ("x0,y0,x1,y1\n1,1,9,9\n1,nan,9,9", "line 3: y0 must be a number"),
        ("x0,y0,x1,y1,verdict\n1,1,9,9,perhaps", "'perhaps' is unknown"),
        ("x0,y0,x1,y1\n1,5,1,9,9", "more cells"),
        ('x,y,note\n5,5,a\n6,6,"big\n7,7,b\n', "line 3: a quote"),
        ('x,y,note\n5,5,"big\n6,6,a\n7,7,"b"\n8,8,c\n', "line 2: a quote"),
        ("slide,x,y\nother.svs,50,50", "labels are for other.svs"),
        ("slide,x,y\nslide.tif,5,5\n,6,6\nother.svs,7,7", "line 3: the image name is empty"),
        ("file,x,y\nmonday/slide.tif,5,5\ntuesday/slide.tif,6,6", "several images could be"),
        ("filename,width,height,class,xmin,ymin,xmax,ymax\nslide.tif,640,640,AGC,1,1,9,9", "640 × 640"),
        ("", "no header"),
        pytest.param("\n" * 2_000_001, "2,000,000 lines", id="empty lines"),
    ],
)
def test_ambiguous_tables_are_refused_with_the_cause(slide, tmp_path, content, message):
    with pytest.raises(LabelError, match=message):
        parse_content(slide, tmp_path / "a.csv", content)


def test_qupath_measurements_are_converted_from_micrometers_and_the_scanned_bounds(slide, tmp_path):
    rows = [
        "Image\tObject type\tClassification\tROI\tCentroid X µm\tCentroid Y µm\tArea µm^2",
        "slide.tif\tCell\tAGC\tPolygon\t100\t50\t",
        "slide.tif\tAnnotation\t\tEllipse\t200\t50\t300",
        "slide.tif\tCell\t\tPolygon\t300\t50\t",
        "slide.tif\tAnnotation\tAGC\tLine\t400\t50\t",
        "slide.tif\tAnnotation\tTumor\tPolygon\t500\t50\t900000",
    ]
    offset_slide = SimpleNamespace(
        path=slide.path, bounds=Box(7, 3, 2600, 600), stated_mpp_xy=(0.5, 0.25), has_fingerprint=lambda _: False
    )
    labels, skip_counts = parse_content(offset_slide, tmp_path / "a.tsv", "\n".join(rows).encode("cp1252"))
    assert labels == [((207, 203, 207, 203), "AGC"), ((407, 203, 407, 203), "")]
    assert list(skip_counts) == [
        "unclassified detections, cells or tiles",
        "lines, rulers or arrows",
        "areas, which a centroid does not locate",
    ]


def test_napari_layers_are_read_as_row_then_column_from_pixel_centers(slide, tmp_path):
    points = "index,axis-0,axis-1,axis-2,label\n0.0,2,30,400,AGC\n"
    assert parse_content(slide, tmp_path / "a.csv", points) == ([((400.5, 30.5, 400.5, 30.5), "AGC")], {})
    shapes = ["index,shape-type,vertex-index,axis-0,axis-1", "0,line,0,1,1", "0,line,1,9,9"]
    shapes += [f"1,polygon,{index},{y},{x}" for index, (y, x) in enumerate([(10, 100), (10, 160), (50, 130)])]
    labels, skip_counts = parse_content(slide, tmp_path / "b.csv", "\n".join(shapes))
    assert (labels, skip_counts) == ([((100.5, 10.5, 160.5, 50.5), "")], {"lines, rulers or arrows": 1})


def test_spelling_variants_and_totals_add_no_rater(tmp_path, caplog):
    rows = [
        "image,rater,x,y,w,h,grade",
        "a.png,Dr A,1,1,9,9,2",
        "A.png,dr\xa0a\u200b,20,1,9,9,2.0",
        "Total,,21,2,18,18,4",
    ]
    annotations_by_image = read_annotations_by_image(write_file(tmp_path / "a.csv", "\n".join(rows)))
    assert {name: [each.reviewer for each in found] for name, found in annotations_by_image.items()} == {
        "a.png": ["Dr A", "Dr A"]
    }
    assert {each.label for each in annotations_by_image["a.png"]} == {"2"}
    assert "line 4: skipped" in caplog.text
    with pytest.raises(LabelError, match="line 5: the rater is empty"):
        read_annotations_by_image(write_file(tmp_path / "b.csv", "\n".join([*rows, ",,21,2,18,18,4"])))
