import shutil

import pytest
from PIL import Image

from napari_polargc import Box, Session
from napari_polargc.errors import LabelError, MissingScaleError
from napari_polargc.formats.dataset_reader import read_dataset
from napari_polargc.samples import get_samples_directory
from tests.formats.support import import_content, write_file, write_image
from tests.support import make_texture, write_tiff

CELL_BOX = Box(10, 10, 60, 60)


def write_yolo_image(image_path, label_path):
    write_image(image_path)
    write_file(label_path, "0 0.5 0.5 0.2 0.2\n")


def get_image_names(dataset):
    return [image.path.name for image in dataset.images]


def test_the_polarnet_authors_table(data_directory, tmp_path):
    header, *rows = (data_directory / "annotations/polarnet/test.csv").read_text().splitlines()
    path = write_file(tmp_path / "test.csv", f"{header}\n{rows[0]}")
    with pytest.raises(LabelError, match="is missing"):
        read_dataset([path])
    Image.new("RGB", (1536, 1536)).save(tmp_path / rows[0].split(",")[0].rpartition("\\")[2])
    (image,) = read_dataset([path]).images
    assert (image.name, image.mpp_xy) == ("slide 00.mrxs", (0.25, 0.25))
    assert (image.ground_truth[0].box, image.ground_truth[0].label) == ((655, 676, 882, 860), "nGEC")


def test_real_yolo_files(data_directory):
    image, _ = read_dataset([data_directory / "annotations/yolo/txl/data.yaml"], mpp=0.3).images
    assert len(image.filter_by_verdict("accepted")) == 25
    assert image.ground_truth[0].box == pytest.approx((232, 134, 475, 354), abs=0.01)


@pytest.mark.parametrize(
    ("yaml_path", "keys"),
    [
        ("set/data.yaml", "train: train/images\nval: valid/images"),
        ("set/data.yaml", "train: ../train/images\nval: ../valid/images"),
        ("set/data.yaml", "path: /another/computer\ntrain: [train]\nval: val.txt"),
        ("config/cells.yaml", "path: ../set\ntrain: train\\images\nval: valid/images"),
    ],
)
def test_yolo_reads_only_the_images_that_its_keys_list(tmp_path, yaml_path, keys):
    root = tmp_path / "set"
    for split, stem in (("train", "a"), ("valid", "b")):
        write_yolo_image(root / split / f"images/{stem}.jpg", root / split / f"labels/{stem}.txt")
    write_image(root / "train/images/background.jpg")
    write_image(root / "runs/detect/train/train_batch0.jpg")
    write_file(root / "val.txt", "./valid/images/b.jpg\n")
    path = write_file(tmp_path / yaml_path, f"{keys}\nnames: [AGC]\n")
    assert get_image_names(read_dataset([path])) == ["a.jpg", "background.jpg", "b.jpg"]
    (image,) = read_dataset([path], split="validation").images
    assert image.ground_truth[0].box == pytest.approx((80, 40, 120, 60))
    with pytest.raises(LabelError, match="no split 'test'"):
        read_dataset([path], split="test")


def test_a_directory_without_label_files_is_not_background(tmp_path):
    write_yolo_image(tmp_path / "set/obj/a.jpg", tmp_path / "set/obj/a.txt")
    write_image(tmp_path / "set/plots/chart.png")
    dataset = read_dataset([path := write_file(tmp_path / "set/obj.names", "AGC\n")])
    assert get_image_names(dataset) == ["a.jpg"]
    assert "plots: none of its 1 images has a label file" in dataset.skip_reasons[0]
    write_file(tmp_path / "set/obj/a.txt", "\n-1 0.5 0.5 0.2 0.2")
    with pytest.raises(LabelError, match=r"a\.txt, line 2: class -1"):
        read_dataset([path])


def test_splits_are_matched_by_meaning_and_never_dropped_silently(tmp_path):
    def read_split(*splits):
        rows = [f"{write_image(tmp_path / f'{index}.png').name},AGC,{split}" for index, split in enumerate(splits)]
        return read_dataset([write_file(tmp_path / "a.csv", "\n".join(["file,label,split", *rows]))], split="train")

    dataset = read_split("Train", "training\xa0", "valid", "external")
    assert [crop.path.name for crop in dataset.crops] == ["0.png", "1.png"]
    assert "1 rows of the split 'external'" in dataset.skip_reasons[0]
    for splits, message in (
        (("train", "trian"), "line 3.*'trian'"),
        (("train", ""), "line 3.*empty"),
        (("val",), "no row"),
    ):
        with pytest.raises(LabelError, match=message):
            read_split(*splits)


def test_a_table_of_boxes_gives_annotated_images_instead_of_crops(tmp_path):
    write_image(tmp_path / "a.png")
    table = "file,class,class_name,x,y,w,h\na.png,0,AGC,1,2,9,9\na.png,1,HSIL,50,2,9,9"
    dataset = read_dataset([write_file(tmp_path / "a.csv", table)])
    assert (dataset.crops, dataset.labels) == ([], ["AGC", "HSIL"])
    assert dataset.images[0].ground_truth[0].box == (1, 2, 10, 11)


def test_a_datasets_scale_is_a_number_in_range(tmp_path):
    write_yolo_image(tmp_path / "a.png", tmp_path / "a.txt")
    yaml_path = write_file(tmp_path / "data.yaml", "names: [AGC]\nmpp: {a: '0.5'}")
    assert read_dataset([yaml_path]).images[0].mpp_xy == (0.5, 0.5)
    table_path = write_file(tmp_path / "a.csv", "file,label,mpp\na.png,AGC,250")
    for mpp, expected_source in ((None, "a.csv, line 2"), (250, "--mpp")):
        with pytest.raises(MissingScaleError, match=f"{expected_source}: mpp must be between"):
            read_dataset([table_path], mpp=mpp)


def test_subdirectories_name_the_classes_of_crops(tmp_path):
    for name in ("ECC/a.PNG", "HSIL/a.png", "HSIL/._a.png", ".thumbnails/a.png"):
        write_image(tmp_path / "crops" / name)
    assert read_dataset([tmp_path / "crops"], mpp=0.5).labels == ["ECC", "HSIL"]


def test_a_case_gives_one_image_for_each_task(session, tmp_path):
    session.judge(session.cells[0], "accepted", "AGC")
    import_content(session, tmp_path / "a.csv", "x0,y0,x1,y1,label,task\n15,15,45,45,3,hemosiderin")
    images = read_dataset([]).images
    assert {image.task: [each.label for each in image.ground_truth] for image in images} == {
        "cervical": ["AGC"],
        "hemosiderin": ["3"],
    }


def test_the_workspace_names_each_case_whose_slide_is_gone_or_replaced(slide_path, tmp_path):
    with Session(slide_path) as session:
        session.draw(CELL_BOX, "accepted", "AGC")
    slide_path.rename(tmp_path / "archived.tif")
    assert "slide.tif: no such file" in read_dataset([]).skip_reasons[0]
    write_tiff(slide_path, make_texture())
    dataset = read_dataset([])
    assert not dataset.images
    assert "slide.tif: this path now holds another slide" in dataset.skip_reasons[0]


def test_a_directory_scale_applies_only_to_slides_that_state_none(slide_path, tmp_path):
    (directory := tmp_path / "slides").mkdir()
    for path in (shutil.copy(slide_path, directory), write_image(directory / "photo.png")):
        with Session(path) as session:
            session.draw(CELL_BOX, "accepted", "AGC")
    write_image(directory / "screenshots/a.png")
    images = read_dataset([directory], mpp=0.25).images
    assert {image.name: image.mpp_xy for image in images} == {"photo.png": (0.25, 0.25), "slide.tif": (0.5, 0.5)}


def test_verdicts_on_a_sample_count_only_until_a_real_slide_has_some(slide_path):
    get_samples_directory().mkdir(parents=True, exist_ok=True)
    for path in (write_tiff(get_samples_directory() / "sample.tif", make_texture()), slide_path):
        with Session(path) as session:
            session.draw(CELL_BOX, "accepted", "AGC")
        assert get_image_names(read_dataset([])) == [path.name]
    assert "sample.tif: it is a synthetic sample" in read_dataset([]).skip_reasons[0]
