import json
from collections import Counter

import numpy as np
import pytest
import yaml
from PIL import Image
from pycocotools.coco import COCO

from napari_polargc import Box, Session, export_labels, import_labels
from napari_polargc.errors import LabelError
from napari_polargc.formats.dataset_reader import read_dataset
from napari_polargc.tasks import get_task
from tests.formats.support import import_content, read_csv_rows
from tests.support import make_texture, write_tiff

CELL_ROW_Y = 30
CELL_CENTERS_X = (30, 90, 150, 210, 270)


def read_coco(directory):
    return json.loads((directory / "annotations.json").read_text())


def get_visible_cells(directory):
    """Return, for the first five detections, whether the first tile shows their pixels."""
    pixels = np.asarray(Image.open(directory / read_coco(directory)["images"][0]["file_name"]))
    return [bool(pixels[CELL_ROW_Y, x].min() < 250) for x in CELL_CENTERS_X]


def test_coco_tiles_hold_whole_cells_and_blank_what_is_unreviewed(reviewed_session, slide_path, tmp_path):
    export_labels([slide_path], "coco", directory := tmp_path / "coco")
    coco, boxes = COCO(directory / "annotations.json"), {}
    for entry in coco.anns.values():
        (x, y, width, height), image = entry["bbox"], coco.imgs[entry["image_id"]]
        tile_box = Box(x, y, x + width, y + height)
        boxes[coco.cats[entry["category_id"]]["name"]] = box = tile_box.translate_by(image["x"], image["y"])
        crop = np.asarray(Image.open(directory / image["file_name"]).crop(tile_box))
        assert np.abs(crop - reviewed_session.slide.read(box, crop.shape[1::-1]).astype(int)).mean() < 2
    assert boxes == {"nGEC": (15, 15, 45, 45), "AGC": (1000, 400, 1100, 460)}
    # Accepted, rejected, unsure, unjudged in the region, and unjudged.
    assert get_visible_cells(directory) == [True, True, False, True, False]
    assert np.asarray(Image.open(directory / coco.imgs[1]["file_name"]))[430, 1010].min() > 250, "the next tile's cell"
    verdicts = [annotation.verdict for image in read_dataset([directory]).images for annotation in image.ground_truth]
    assert Counter(verdicts) == {"accepted": 2, "rejected": 1, "region": 2}


def test_a_glandular_negative_is_not_background_for_hsil(reviewed_session, slide_path, tmp_path, caplog):
    reviewed_session.judge(reviewed_session.cells[4], "accepted", "HSIL")
    reviewed_session.judge(reviewed_session.cells[5], "rejected", categories=["glandular", "high-grade"])
    assert export_labels([slide_path], "coco", tmp_path / "all") == 4
    assert get_visible_cells(tmp_path / "all") == [True, False, False, False, True]
    assert "2 rejections or reviewed regions are left out" in caplog.text
    export_labels([slide_path], "coco", tmp_path / "glandular", category="Glandular")
    document = read_coco(tmp_path / "glandular")
    assert ([category["name"] for category in document["categories"]], len(document["rejected"])) == (
        ["AGC", "nGEC"],
        3,
    )
    assert get_visible_cells(tmp_path / "glandular") == [True, True, False, True, True]
    for image in read_dataset([tmp_path / "glandular"]).resolve_classes(task := get_task()).images:
        assert task.get_target(image.ground_truth[-1], "glandular") is False
        assert task.get_target(image.ground_truth[-1], "high-grade") is None


def test_yolo_keeps_each_slide_in_one_split(reviewed_session, slide_path, tmp_path):
    (tmp_path / "other").mkdir()
    with Session(same_name_path := write_tiff(tmp_path / "other/slide.tif", make_texture())) as other:
        other.draw(Box(100, 60, 140, 120), "accepted", "AGC")
    export_labels([slide_path, same_name_path], "yolo", directory := tmp_path / "yolo")
    assert yaml.safe_load((directory / "data.yaml").read_text())["names"] == {0: "AGC", 1: "nGEC"}
    (label_path,) = (directory / "labels/val").iterdir()
    assert np.loadtxt(label_path) == pytest.approx([0, 0.3, 0.3, 0.1, 0.2])
    (image,) = read_dataset([directory], split="val").images
    assert (image.ground_truth[0].box, image.mpp_xy) == (pytest.approx((100, 60, 140, 120)), (0.5, 0.5))


def test_every_export_counts_a_disputed_cell_as_the_dock_does(disputed_session, slide_path, tmp_path):
    counts = {name: export_labels([slide_path], name, tmp_path / name) for name in ("coco", "yolo", "csv", "geojson")}
    assert counts == {"coco": 2, "yolo": 1, "csv": 6, "geojson": 6}
    assert get_visible_cells(tmp_path / "coco")[:3] == [True, True, False]
    features = json.loads((tmp_path / "geojson/slide.geojson").read_text())["features"]
    for rows in (read_csv_rows(tmp_path / "csv"), [feature["properties"]["metadata"] for feature in features]):
        cell_counts = Counter({row["cell"]: row["consensus"] for row in rows}.values())
        assert cell_counts == {"AGC": 1, "rejected": 1, "disputed": 1}
        assert cell_counts == disputed_session.create_verdict_index().count_verdicts()


def test_csv_escapes_formulas(reviewed_session, slide_path, tmp_path):
    export_labels([slide_path], "csv", tmp_path / "a.csv")
    assert "'=1+1 <script>alert(1)</script>" in [row["note"] for row in read_csv_rows(tmp_path / "a.csv")]


@pytest.mark.parametrize("format_name", ["csv", "geojson"])
def test_an_export_imports_to_the_same_consensus(
    disputed_session, slide_path, tmp_path, open_fresh_session, format_name
):
    def describe_consensus(session):
        consensus = session.get_consensus()
        return sorted((each.box, each.verdict, each.label, each.categories, each.note) for each in consensus)

    session = disputed_session
    import_content(session, tmp_path / "in.csv", "x0,y0,x1,y1,label\n195,15,225,45,AGC\n1500,9,1550,59,Tumor")
    session.judge(session.cells[3], "rejected", categories=["glandular", "organisms"])
    session.judge(session.cells[4], "accepted", "HSIL")
    session.annotate(session.cells[4], '=1+1, "dark"\nµm')
    session.draw(Box(1600, 100, 1650, 150))
    session.mark_reviewed(Box(0, 300, 200, 500), ["low-grade"])
    export_labels([slide_path], format_name, path := tmp_path / f"a.{format_name}")
    assert import_labels(session, path) == 0
    with open_fresh_session() as fresh_session:
        import_labels(fresh_session, path)
        assert describe_consensus(fresh_session) == describe_consensus(session)


def test_a_coco_export_imports_into_its_own_task(slide_path, tmp_path, open_fresh_session):
    with Session(slide_path) as session:
        session.draw(Box(1000, 400, 1100, 460), "accepted", "3")
        session.draw(Box(10, 10, 60, 60), "rejected")
        export_labels([slide_path], "coco", tmp_path / "coco")
        assert import_labels(session, tmp_path / "coco/annotations.json") == 0
    with open_fresh_session() as fresh_session:
        import_labels(fresh_session, tmp_path / "coco/annotations.json")
        assert sorted((each.box, each.task, each.display_label) for each in fresh_session.annotations) == [
            ((10, 10, 60, 60), "hemosiderin", "rejected"),
            ((1000, 400, 1100, 460), "hemosiderin", "3"),
        ]


def test_nothing_is_overwritten_or_left_half_written(reviewed_session, slide_path, tmp_path, monkeypatch):
    (directory := tmp_path / "out").mkdir()
    (directory / "a.csv").write_text("earlier")
    for format_name, output_path in (("csv", directory / "a.csv"), ("coco", directory)):
        with pytest.raises(LabelError, match="already exists"):
            export_labels([slide_path], format_name, output_path)

    def raise_disk_full(*_, **__):
        raise OSError(28, "No space left on device")

    (directory / ".0123abcd.partial/left by a killed export").mkdir(parents=True)
    monkeypatch.setattr("pathlib.Path.write_text", raise_disk_full)
    with pytest.raises(LabelError, match="No space"):
        export_labels([slide_path], "coco", directory / "b")
    assert [(file.name, file.read_text()) for file in directory.iterdir()] == [("a.csv", "earlier")]


def test_unjudged_detections_are_nothing_to_train_on(session, slide_path, tmp_path):
    with pytest.raises(LabelError, match="nothing to train on"):
        export_labels([slide_path], "yolo", tmp_path / "a")
    assert not (tmp_path / "a").exists()
