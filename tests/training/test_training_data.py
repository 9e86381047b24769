import cv2
import numpy as np
import pytest
from PIL import Image

from napari_polargc.annotations import Annotation
from napari_polargc.datasets.annotated_image import AnnotatedImage
from napari_polargc.datasets.dataset import Crop, Dataset
from napari_polargc.geometry import Box
from napari_polargc.model_card import ModelCard, RefinerConfig
from napari_polargc.nets.targets import NEGATIVE_LABEL
from napari_polargc.tasks import GRADES, get_task
from napari_polargc.training.hard_negatives import mine_hard_negatives
from napari_polargc.training.label_space import LabelSpace
from napari_polargc.training.recipe import Recipe
from napari_polargc.training.training_data import TrainingData
from tests.support import write_tiff

CARD = ModelCard(
    name="a",
    classes=("glandular", "ASC-H", "HSIL"),
    class_categories={"ASC-H": "high-grade", "HSIL": "high-grade"},
    refiner=RefinerConfig(side_px=32),
)
GLANDULAR, ASC_H, HSIL = range(3)
BOX = Box(0, 0, 10, 10)


@pytest.mark.parametrize(
    ("verdict", "label", "categories", "expected_labels"),
    [
        ("accepted", "HSIL", (), (HSIL,)),
        ("accepted", "AGC", (), (GLANDULAR,)),
        ("accepted", "SCC", (), (ASC_H, HSIL)),
        ("accepted", "Candida", (), (NEGATIVE_LABEL,)),
        ("accepted", "Ignore*", (), ()),
        ("rejected", "", ("glandular",), (NEGATIVE_LABEL, ASC_H, HSIL)),
        ("region", "", ("high-grade",), (NEGATIVE_LABEL, GLANDULAR)),
        ("rejected", "", ("glandular", "high-grade"), (NEGATIVE_LABEL,)),
        ("rejected", "", ("organisms",), ()),
        ("unsure", "", (), ()),
        ("disputed", "", (), ()),
    ],
)
def test_annotation_excludes_only_what_it_speaks_for(verdict, label, categories, expected_labels):
    annotation = Annotation(BOX, verdict, label, categories=categories)
    assert LabelSpace(get_task(), CARD).get_possible_labels(annotation) == expected_labels


def test_grade_is_its_own_label():
    label_space = LabelSpace(get_task("hemosiderin"), ModelCard(name="a", task="hemosiderin", classes=GRADES))
    assert [label_space.get_possible_labels(Annotation(BOX, "accepted", grade)) for grade in "13"] == [(1,), (3,)]


def detect_dark_cells(pixels):
    """A detector session that proposes a 24 px box on each dark 8 px cell."""
    darkness = 1 - cv2.resize(pixels[0, ..., 0], None, fx=1 / 8, fy=1 / 8, interpolation=cv2.INTER_AREA) / 255
    box = np.zeros((1, 4, *darkness.shape), np.float32)
    box[:, 2:] = np.log(3)
    return {"heat": np.where(darkness > 0.2, darkness, 0).astype(np.float32)[None], "box": box}


def draw_spots(centers):
    pixels = np.full((256, 512, 3), 255, np.uint8)
    for x, y in centers:
        pixels[y - 6 : y + 6, x - 6 : x + 6] = 0
    return pixels


def make_reviewed_dataset(tmp_path, region_categories):
    """Spots at x = 60 (accepted), 140 (unsure) and 220 (no annotation) in a region, and at 400 outside it."""
    path = write_tiff(tmp_path / "a.tif", draw_spots([(x, 100) for x in (60, 140, 220, 400)]), mpp=1)
    annotations = [
        Annotation(Box.from_center((60, 100), 24), "accepted", "AGC"),
        Annotation(Box.from_center((140, 100), 24), "unsure"),
        Annotation(Box(0, 0, 300, 256), "region", categories=region_categories),
    ]
    return Dataset([AnnotatedImage(path, "a", (1, 1), annotations)])


def test_mining_takes_only_unannotated_proposals_in_reviewed_regions(tmp_path, monkeypatch):
    monkeypatch.setattr("napari_polargc.training.hard_negatives.MINING_PATCH_COUNT", 6)
    with TrainingData(make_reviewed_dataset(tmp_path, ("glandular",)), CARD, Recipe()) as data:
        mine_hard_negatives(data, detect_dark_cells)
        negatives = [annotation for _, annotation in data.slide_sampler.negatives]
    assert len(negatives) >= 4
    assert np.abs(np.array([negative.box.center for negative in negatives]) - (220, 100)).max() < 8
    assert {negative.categories for negative in negatives} == {("glandular",)}


def test_mined_background_objects_are_sampled_as_partial_negatives(tmp_path):
    Image.fromarray(draw_spots([(300, 100)])).save(tmp_path / "field.png")
    data = TrainingData(Dataset(background_images=[Crop(tmp_path / "field.png", 1)]), CARD, Recipe(stain_strength=0))
    mine_hard_negatives(data, detect_dark_cells)
    assert [negative.box_um.center for negative in data.copy_paste_sampler.hard_negatives] == [(300, 100)]
    rng = np.random.default_rng(0)
    samples = [data.sample_crop(rng, CARD.refiner) for _ in range(60)]
    assert 8 <= sum(sample.pixels[12:20, 12:20].min() < 80 for sample in samples) <= 25
    assert {sample.targets[0].possible_labels for sample in samples} == {(NEGATIVE_LABEL, ASC_H, HSIL)}


@pytest.mark.parametrize(
    ("region_categories", "listed_categories", "is_background"),
    [(("glandular",), (), False), (("glandular", "high-grade"), (), True), (("glandular",), ("glandular",), True)],
)
def test_region_is_detector_background_only_for_all_listed_categories(
    tmp_path, region_categories, listed_categories, is_background
):
    card = CARD.copy_with(categories=listed_categories)
    with TrainingData(make_reviewed_dataset(tmp_path, region_categories), card, Recipe()) as data:
        sample = data.sample_patch(np.random.default_rng(0), 96, 1)
        assert data.has_detector_background == is_background
    assert (sample.loss_mask.sum() > 26**2) == is_background
