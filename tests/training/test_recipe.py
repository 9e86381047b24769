import tomllib

import pytest

from napari_polargc.errors import TrainingError
from napari_polargc.training.recipe_registry import find_recipe_paths, load_recipe, save_recipe

STORED_RECIPE = """
start_from = "glandular"
stain = 0.5
keep = 0.25
match_colours = true
[sweep]
steps = 3
batch = 4
rate = 0.5
drops = [0.5]
backbone_rate = 0.1
head_only = 0.2
stain = 0.3
[look]
steps = 5
[arbiter]
steps = 6
"""


def test_stored_keys_round_trip(tmp_path):
    (tmp_path / "stored.toml").write_text(STORED_RECIPE)
    recipe = load_recipe(tmp_path / "stored.toml")
    assert (recipe.base_weight_fraction, recipe.detector.learning_rate, recipe.rescorer.steps) == (0.25, 0.5, 6)
    save_recipe(recipe, tmp_path)
    assert tomllib.loads((tmp_path / "recipe.toml").read_text()) == tomllib.loads(STORED_RECIPE)


def test_named_recipes_load():
    recipes = {name: load_recipe(name) for name in find_recipe_paths()}
    assert {"finetune-glandular", "glandular", "hemosiderin", "hicervix", "polarnet-small"} <= recipes.keys()
    schedule = recipes["polarnet-paper"].detector
    factors = [schedule.get_lr_factor(int(schedule.steps * fraction)) for fraction in (0.2, 0.3, 0.6, 0.9)]
    assert [schedule.learning_rate * factor for factor in factors] == pytest.approx([5e-3, 5e-4, 5e-5, 5e-6])


def test_detector_settings_replace_the_cascade():
    settings = {"architecture": "fcos", "has_polarnet": False, "backbone": None}
    recipe = load_recipe("hicervix").apply_overrides(steps=7, detector_settings=settings)
    assert (recipe.base_model, recipe.refiner, recipe.detector.steps) == (None, None, 7)
    assert recipe.card == {"sweep": {"architecture": "fcos", "polar": False}}


def test_invalid_recipe_names_the_file_and_the_key(tmp_path):
    (tmp_path / "bad.toml").write_text("[sweep]\nsteps = 1\nrate = -1")
    with pytest.raises(TrainingError, match=r"bad.toml: not a valid recipe \(sweep.rate"):
        load_recipe(tmp_path / "bad.toml")


def test_detector_without_the_recipes_grader_gets_a_final_threshold():
    recipe = load_recipe("hemosiderin").apply_overrides(detector_settings={"architecture": "retinanet"})
    assert ("grader" in recipe.card, recipe.grader, recipe.card["sweep"]["floor"]) == (False, None, 0.3)
