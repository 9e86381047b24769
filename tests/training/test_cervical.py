import csv
from copy import deepcopy
from itertools import takewhile

import numpy as np
import pytest
import torch

from napari_polargc.box_coding import decode_crop_boxes
from napari_polargc.errors import TrainingError
from napari_polargc.geometry import Box, get_centers
from napari_polargc.model_registry import load_model
from napari_polargc.nets.heatmap_detector import HeatmapDetector
from napari_polargc.training.cervical import labels, sources
from napari_polargc.training.cervical.crops import sample_crop
from napari_polargc.training.cervical.density_calibration import calibrate_density
from napari_polargc.training.cervical.losses import compute_crop_losses, compute_peak_loss
from napari_polargc.training.cervical.object_sampler import ObjectSampler
from napari_polargc.training.cervical.patches import compute_peak_targets
from napari_polargc.training.cervical.rendering import Viewport
from napari_polargc.training.cervical.stages import SCHEDULES, CascadeTrainer
from napari_polargc.training.cutouts import create_cutout
from napari_polargc.training.transforms import sample_rotation

SPOT_BOXES = np.array([[90, 190, 130, 230], [290, 90, 330, 130]])


@pytest.fixture
def corpus():
    """One field with two dark spots, of which the first is HSIL, and one glandular cutout."""
    pixels = np.full((320, 420, 3), 245, np.uint8)
    for x0, y0, x1, y1 in SPOT_BOXES:
        pixels[y0 + 10 : y1 - 10, x0 + 10 : x1 - 10] = 40
    image = sources.SourceImage("smear", pixels, 0.5)
    image.add_labels(SPOT_BOXES, ["HSIL", "negative"])
    return sources.Corpus({"smear": [image]}, {"agc": [create_cutout(pixels[190:230, 90:130], 0.5, 0)]})


def test_label_classes_are_the_bundled_cards():
    assert labels.CLASSES[1:] == load_model("cervical").card.classes


@pytest.mark.parametrize("table_name", ["slide_labels.csv", "squamous_counts.csv"])
def test_table_rows_lie_in_their_split(table_name):
    rows = list(csv.DictReader((sources.RESOURCE_DIRECTORY / table_name).read_text().splitlines()))
    assert {row["split"] for row in rows} == {"train", "val"}
    for row in rows:
        is_val = (int(row["y0"]) + int(row["y1"])) / 2 >= sources.TRAIN_HEIGHTS_PX[row["slide"]]
        assert is_val == (row["split"] == "val")
        assert row.get("label", "negative") in labels.LABEL_LIKELIHOODS


def test_missing_table_is_named(tmp_path):
    with pytest.raises(TrainingError, match=r"nuclei\.csv: not found"):
        sources.load_corpus(tmp_path)


@pytest.mark.parametrize("mpp", [0.4, 1.0, 2.2])
def test_viewport_maps_a_box_onto_its_pixels(corpus, mpp):
    rotation = sample_rotation(np.random.default_rng(1))
    viewport = Viewport(corpus.all_images[0], np.array([120.0, 200.0]), rotation, 64, mpp)
    dark_center = np.argwhere(viewport.render()[..., 0] < 140).mean(0)[::-1] + 0.5
    assert get_centers(viewport.map_boxes(SPOT_BOXES[:1]))[0] == pytest.approx(dark_center, abs=0.7)


def test_crop_box_is_centered_on_the_object(corpus):
    config, sampler, rng = load_model("cervical").card.refiner, ObjectSampler(corpus), np.random.default_rng(0)
    for _ in range(30):
        crop = sample_crop(sampler, config, 0.1, rng)
        box = decode_crop_boxes(crop["box"][None], np.array(Box(0, 0, config.side_px, config.side_px)))
        x, y = get_centers(box)[0].astype(int)
        assert crop["pixels"][y, x].mean() < np.median(crop["pixels"]) - 20


def test_hard_negatives_are_sampled_more_often(corpus):
    image = corpus.all_images[0]
    image.add_proposals(SPOT_BOXES + 50)
    image.probabilities = np.eye(len(labels.CLASSES))[[0, 0, 0, labels.CLASSES.index("HSIL")]]
    sampler, rng = ObjectSampler(corpus), np.random.default_rng(0)
    counts = np.bincount([sampler.sample_object(rng)[1] for _ in range(1000)])
    assert counts[3] > 5 * counts[2]


def test_tolerated_class_costs_less_than_an_excluded_one():
    def compute_class_loss(class_name):
        outputs = {
            "classes": 0.88 * torch.eye(12)[[labels.CLASSES.index(class_name)]] + 0.01,
            "polarity": torch.zeros(1, 5, 6, 6),
        }
        batch = {
            "likelihoods": torch.from_numpy(labels.UNLABELLED_LIKELIHOODS["cervical-left"][None]),
            "probabilities": torch.zeros(1, 12),
            "box": torch.zeros(1, 4),
            "direction": torch.zeros(1, 2),
            "is_directed": torch.zeros(1),
        }
        return compute_crop_losses(outputs, batch)["class"]

    assert compute_class_loss("background") < compute_class_loss("Candida") < compute_class_loss("HSIL") - 2


def test_detector_target_ignores_a_class_that_the_label_excludes():
    probabilities = np.eye(len(labels.CLASSES))[[labels.CLASSES.index(name) for name in ("HSIL", "Candida")]]
    likelihoods = np.tile(labels.UNLABELLED_LIKELIHOODS["cervical-left"], (2, 1))
    assert compute_peak_targets(likelihoods, probabilities)[:, 0].tolist() == [0, 1]


def test_peak_may_lie_anywhere_in_its_region():
    region = torch.zeros(1, 4, 4)
    region[0, 1, :3] = 1
    batch = {"region": region, "heat": region, "gaussian": region, "miss_cost": region}

    def compute_loss(row, column):
        heat = torch.full((1, 4, 4), 0.01)
        heat[0, row, column] = 0.99
        return compute_peak_loss(heat, batch).item()

    assert compute_loss(1, 0) == pytest.approx(compute_loss(1, 2))
    assert compute_loss(1, 0) < 0.1 < 5 < compute_loss(3, 0)


def test_calibrated_density_sums_to_the_count(corpus):
    card = load_model("cervical").card
    detector, image = HeatmapDetector(card).eval(), corpus.all_images[0]
    torch.nn.init.constant_(detector.density_head.bias, 5)  # Random weights can give a density of 0 everywhere.
    image.counted_fields = [(Box(50, 0, 370, 320), 7)]
    calibrate_density(detector, corpus, card.detector)
    pixels = Viewport(image, np.array([210, 160]), np.eye(2), 448, 1.0).render()
    assert detector(torch.from_numpy(pixels[None]))["density"][0, 18:38, 18:38].sum().item() == pytest.approx(7, 1e-3)


def test_resumed_training_updates_every_stage_and_no_frozen_layer(corpus, tmp_path):
    schedules = {name: schedule.copy_with(steps=1, batch_size=2) for name, schedule in SCHEDULES.items()}

    def create_trainer():
        return CascadeTrainer(load_model("cervical").card, deepcopy(corpus), tmp_path, schedules, pretrained=False)

    def flatten_state(module):
        return torch.cat([value.flatten().float() for value in module.state_dict().values()])

    assert any(
        "refiner, step" in text
        for text in takewhile(lambda text: "transformer" not in text, create_trainer().train_all())
    )
    trainer = create_trainer()
    extractor = trainer.rescorer.extractor
    trained = [trainer.detector.head, trainer.refiner.class_head, extractor.polarnet, trainer.rescorer.classifier]
    modules = [*trained, trainer.refiner.backbone.body.bn1, extractor.backbone.blocks[0]]
    initial_states = [flatten_state(module) for module in modules]
    assert [text.split(",")[0] for text in trainer.train_all() if "loss" in text] == [
        "transformer",
        "detector",
        "final refiner",
    ]
    is_changed = [not flatten_state(module).equal(state) for module, state in zip(modules, initial_states, strict=True)]
    assert is_changed == [True] * 4 + [False] * 2
