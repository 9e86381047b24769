import json
from types import SimpleNamespace

import pytest

from napari_polargc.errors import LabelError
from napari_polargc.formats.dataset_reader import read_dataset
from napari_polargc.formats.importing import read_labels
from napari_polargc.geometry import Box
from tests.formats.support import parse_content, write_file, write_image


def make_document(*entries, file_name="slide.jpg", size=(2600, 600)):
    images = [{"id": "1", "file_name": file_name}, {"id": "2", "file_name": "other.jpg"}]
    return {
        "images": [image | {"width": size[0], "height": size[1]} for image in images],
        "categories": [{"id": 7, "name": "AGC"}],
        "annotations": [{"image_id": 1, "category_id": "7"} | entry for entry in entries],
    }


@pytest.mark.parametrize("name", ["cvat_instances_default.json", "instances_v2.json"])
def test_real_files_give_the_image_with_the_slides_name(data_directory, tmp_path, name):
    document = json.loads((path := data_directory / "annotations/coco" / name).read_text())
    entry = document["annotations"][0]
    (image,) = (image for image in document["images"] if image["id"] == entry["image_id"])
    width, height = image["width"], image["height"]
    slide = SimpleNamespace(
        width=width, height=height, extent=Box(0, 0, width, height), has_fingerprint=lambda _: False
    )
    slide.path = tmp_path / image["file_name"]
    x, y, box_width, box_height = entry["bbox"]
    assert read_labels(path, slide).annotations[0].box == (x, y, x + box_width, y + box_height)
    slide.path = tmp_path / "other.svs"
    with pytest.raises(LabelError, match="none of its 100 images"):
        read_labels(path, slide)


@pytest.mark.parametrize(
    ("entry", "expected_box"),
    [
        ({"bbox": [300, 200, 120, 40], "attributes": {"rotation": 90}}, (340, 160, 380, 280)),
        ({"bbox": [100, 100, 100, 100], "attributes": {"rotation": 315}}, (79.29, 79.29, 220.71, 220.71)),
        ({"bbox": [], "segmentation": [[10, 20, 50, 20, 30, 60]]}, (10, 20, 50, 60)),
        ({"bbox": [40, 40, 60, 60]}, (40, 40, 100, 100)),
        ({"bbox": [300, 200, 350, 250], "area": 87500}, (300, 200, 650, 450)),
        ({"bbox": [300, 200, 350, 250], "area": 2500}, (300, 200, 350, 250)),
        ({"bbox": [300, 200, 350, 250], "segmentation": [[300, 200, 350, 200, 350, 250]]}, (300, 200, 350, 250)),
        ({"bbox": [300, 400, 350, 450], "area": 157500}, (300, 400, 350, 450)),
    ],
    ids=["rotated 90", "rotated 45", "outline only", "small", "large", "corner area", "corner outline", "overhang"],
)
def test_boxes_follow_rotation_and_the_evidence_for_corners(slide, tmp_path, entry, expected_box):
    labels, _ = parse_content(slide, tmp_path / "a.json", make_document(entry))
    assert labels == [(pytest.approx(expected_box, abs=0.01), "AGC")]


def test_boxes_that_may_be_corners_are_refused(slide, tmp_path):
    with pytest.raises(LabelError, match="may be corners"):
        parse_content(slide, tmp_path / "a.json", make_document({"bbox": [300, 200, 350, 250]}))


@pytest.mark.parametrize(
    "file_name", ["images\\3fa81c07-slide.png", "3fa81c07__slide.png", "slide_png.rf.4c1e4c1e.jpg"]
)
def test_uploaded_names_are_matched_and_other_entries_counted(slide, tmp_path, file_name):
    entries = [{"bbox": [10, 20, 9, 9]}, {"bbox": [10, 20, 9, 9], "image_id": 2}, {"bbox": []}]
    labels, skip_counts = parse_content(slide, tmp_path / "a.json", make_document(*entries, file_name=file_name))
    assert (labels, skip_counts) == ([((10, 20, 19, 29), "AGC")], {"without coordinates": 1, "on other images": 1})


def test_resized_images_are_refused_in_imports_and_datasets(slide, tmp_path):
    path = write_file(tmp_path / "a.json", make_document({"bbox": [10, 20, 9, 9]}, size=(640, 640)))
    with pytest.raises(LabelError, match="640 × 640"):
        read_labels(path, slide)
    write_image(tmp_path / "slide.jpg")
    with pytest.raises(LabelError, match="640 × 640"):
        read_dataset([path])
