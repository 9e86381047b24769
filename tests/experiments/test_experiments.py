import json
from itertools import product

import numpy as np
import pytest
from PIL import Image

from napari_polargc.experiments import grading, polarnet
from napari_polargc.nets.registry import ARCHITECTURES
from napari_polargc.training.recipe_registry import load_recipe
from tests.support import invoke_cli, make_texture


def write_coco_dataset(directory, labels):
    """Write one 256 px image for each label, with a grid of cells that darken with the label's numeric value."""
    directory.mkdir()
    annotations = []
    for index, label in enumerate(labels):
        pixels = np.full((256, 256, 3), 243, np.uint8)
        for x, y in product(range(16, 256, 64), repeat=2):
            pixels[y : y + 36, x : x + 36] = 200 - 40 * int(label)
            annotations.append({"image_id": index, "category_id": index, "bbox": [x, y, 36, 36]})
        Image.fromarray(pixels).save(directory / f"{index}.png")
    coco = {
        "images": [{"id": index, "file_name": f"{index}.png"} for index in range(len(labels))],
        "categories": [{"id": index, "name": label} for index, label in enumerate(labels)],
        "annotations": annotations,
    }
    (directory / "coco.json").write_text(json.dumps(coco))
    return directory / "coco.json"


def test_polarnet_experiment_writes_both_tables(tmp_path, monkeypatch):
    monkeypatch.setattr(polarnet, "FRAMEWORKS", ("yolox",))
    monkeypatch.setattr(polarnet, "BASELINES", ())
    data_path, recipe_path = write_coco_dataset(tmp_path / "data", "2"), tmp_path / "small.toml"
    recipe_path.write_text("[card.sweep]\ntile_px = 160\n[sweep]\nsteps = 1\nbatch = 2\npatch_px = 64\n")
    options = ["--mpp", 0.5, "--class", "2=glandular", "--recipe", recipe_path, "--model", "glandular", "--stride", 16]
    options += ["--seeds", 2]
    result = invoke_cli("experiments", "polarnet", data_path, "--test", data_path, *options, "--out", tmp_path / "out")
    row_names = [line.split(" | ")[0][2:] for line in result.stdout.splitlines() if "–" in line]
    assert row_names == ["yolox", "yolox-polar-8", "glandular", "yolox", "yolox-polar-8", "yolox-polar-16"]
    results = json.loads((tmp_path / "out/results.json").read_text())
    assert [(record["cells"], len(record["ap50_by_alpha"])) for record in results.values()][:2] == [(16, 0), (16, 11)]
    assert [len(record["seeds"]) for record in results.values()] == [2, 2, 2, 1]
    assert [load_recipe(tmp_path / "out" / name / "recipe.toml").seed for name in ("yolox", "yolox-seed-1")] == [0, 1]


def test_yolox_backbone_adds_a_pair_that_does_not_start_from_the_recipes_model():
    recipe = load_recipe("polarnet-transfer")
    variants = polarnet.create_sections(recipe, [8], "cs3darknet_focus_s")["Frameworks"]
    backbone_models = {variant.name: variant.create_recipe(recipe, 0).backbone_model for variant in variants}
    assert [name for name, model in backbone_models.items() if model != "cervical"] == [
        "yolox-cs3darknet_focus_s",
        "yolox-cs3darknet_focus_s-polar-8",
    ]


def test_compared_architectures_exist():
    assert {*polarnet.FRAMEWORKS, *polarnet.BASELINES} <= ARCHITECTURES.keys()


def test_patch_scorers_separate_grades(tmp_path, monkeypatch):
    monkeypatch.setattr(grading, "SVM_PATCH_COUNT", 300)
    data_path, recipe_path = write_coco_dataset(tmp_path / "data", "04"), tmp_path / "small.toml"
    recipe_path.write_text(
        '[card]\ntask = "hemosiderin"\nclasses = ["0", "1", "2", "3", "4"]\n[sweep]\nsteps = 60\npatch_px = 64\n'
    )
    result = invoke_cli("experiments", "patches", data_path, "--test", data_path, "--mpp", 0.5, "--recipe", recipe_path)
    # The true scores are 0 and 400, so any constant prediction has an error of at least 200.
    errors = {method: record["score_error"] for method, record in json.loads(result.stdout).items()}
    assert errors == pytest.approx({"svm": 0, "patch head": 0}, abs=60)


@pytest.fixture
def crop_directories(tmp_path):
    for split, grade, seed in product(("train", "test"), (0, 2, 4), (0, 1)):
        (directory := tmp_path / split / str(grade)).mkdir(parents=True, exist_ok=True)
        Image.fromarray(make_texture(64, 64, seed) // (1 + grade)).save(directory / f"{seed}.png")
    return tmp_path / "train", tmp_path / "test"


def test_cell_graders_learn_grades(crop_directories):
    train_directory, test_directory = crop_directories
    options = ["--test", test_directory, "--backbone", "tiny", "--steps", 50]
    results = json.loads(invoke_cli("experiments", "cells", train_directory, *options).stdout)
    assert [(record["cells"], record["concordance"]) for record in results.values()] == [(6, 1), (6, 1)]


def test_cell_graders_refuse_overlapping_splits(crop_directories):
    result = invoke_cli("experiments", "cells", crop_directories[0], check=False)
    assert (result.returncode, "contain the same crops" in result.stderr) == (1, True)
