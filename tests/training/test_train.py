"""Whole training runs. They are in one file so that one worker trains the disc model once."""

import json
import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
import timm
import torch
from PIL import Image
from safetensors.torch import save_file

from napari_polargc import Box, Session, screen
from napari_polargc.errors import TrainingError
from napari_polargc.geometry import as_boxes, compute_iou
from napari_polargc.inference.backends import load_session
from napari_polargc.jobs.training import read_and_train, retrain
from napari_polargc.model_registry import find_model_directories, load_model
from napari_polargc.storage.class_file import add_class
from napari_polargc.tasks import GRADES, CellClass
from napari_polargc.training.recipe_registry import load_finetuning_recipe
from napari_polargc.training.requests import TrainingRequest, get_model_directory, has_checkpoints
from tests.support import invoke_cli, make_texture
from tests.training.disc_model import train_disc_model
from tests.training.support import review_disc_slide, write_disc_slide

GLANDULAR, REJECTED = ("accepted", "glandular"), ("rejected",)


@pytest.fixture(scope="module", autouse=True)
def shorten_training():
    with pytest.MonkeyPatch.context() as monkeypatch:
        counts = {"detector": 4, "refiner": 8, "rescorer": 16, "grader": 1}
        monkeypatch.setattr("napari_polargc.training.stages.CALIBRATION_BATCH_COUNTS", counts)
        monkeypatch.setattr("napari_polargc.training.stain_adaptation.STEP_COUNT", 2)
        monkeypatch.setattr("napari_polargc.training.hard_negatives.MINING_PATCH_COUNT", 2)
        monkeypatch.setattr("napari_polargc.training.refit.features.MAX_VIEW_COUNT", 3)
        monkeypatch.setattr("napari_polargc.training.paired_bootstrap.RESAMPLE_COUNT", 200)
        yield


@pytest.fixture(scope="module")
def disc_model(tmp_path_factory, shorten_training):
    return train_disc_model(tmp_path_factory.mktemp("model"))


def score_discs(directory, model, category, kinds):
    """Screen a new slide, and return by kind the score and the class of each disc in the list of `category`."""
    discs = write_disc_slide(directory / "next.tif", dict.fromkeys(kinds, 6), seed=99)
    rows = screen(directory / "next.tif", model=model, category=category).to_dict(None)["detections"]
    results = {kind: [] for kind in kinds}
    for kind, box in discs:
        is_match = compute_iou(np.array(box), as_boxes([row["box"] for row in rows])) > 0.3
        row = rows[is_match.argmax()] if is_match.any() else {"score": 0, "label": None}
        results[kind].append((row["score"], row["label"]))
    return {kind: tuple(map(np.array, zip(*values, strict=True))) for kind, values in results.items()}


def test_quick_retraining_is_compared_on_the_named_slide_without_torch(disc_model, tmp_path, workspace_directory):
    verdicts = {"dotted": GLANDULAR, "blue": REJECTED}
    paths = [review_disc_slide(tmp_path / f"patient-{seed}.tif", verdicts, seed=seed) for seed in (1, 2)]
    script = "import sys; from napari_polargc.cli import app; app(standalone_mode=False); exit('torch' in sys.modules)"
    arguments = ["train", "--quick", "--name", "lab 1", "--model", disc_model, "--test", paths[1], "--json"]
    output = subprocess.run(
        [sys.executable, "-c", script, *arguments],
        capture_output=True,
        text=True,
        env=os.environ | {"CUDA_VISIBLE_DEVICES": ""},
    )
    assert output.returncode == 0, output.stderr
    comparison = json.loads(output.stdout)["comparison"]
    assert comparison["text"].startswith(
        "The new model is better than the old one on patient-2.tif (16 accepted and 16"
    )
    assert all(
        (row["verdict"] == "glandular") == (row["new_rank"] < row["old_rank"]) for row in comparison["rank_changes"]
    )
    assert len(comparison["rank_changes"]) == 8
    card = load_model("lab 1").card
    assert card.notice.startswith("Retrained from discs on 16 accepted cells, from 1 slide.")
    assert card.limits == (
        "Of the existing lists, these were refitted: glandular.",
        "Before retraining: It knows only discs.",
    )
    assert "better than the old one on 1 held-out slide (" in card.measured_on
    assert not any(b"patient" in path.read_bytes() for path in (workspace_directory / "models/lab 1").iterdir())
    assert score_discs(tmp_path, "lab 1", "high-grade", ["red"])["red"][0].min() > 0.5
    again = retrain(model="lab 1", test=paths[0]).comparison
    assert "The old model was trained on patient-1.tif" in again.text


def test_laboratory_class_gets_its_own_list(disc_model, tmp_path):
    add_class("cervical", CellClass("ring", ""))
    verdicts = {"ringed": ("accepted", "ring"), "blue": GLANDULAR, "pale": REJECTED}
    review_disc_slide(tmp_path / "a.tif", verdicts, count=20)
    result = retrain(model=disc_model, test=review_disc_slide(tmp_path / "b.tif", verdicts, count=10, seed=1))
    assert "ring 1.00 in its new list, against" in result.comparison.text
    assert "ring" not in {change.category for change in result.comparison.rank_changes}
    assert (result.classes, result.needs_fine_tuning) == (("HSIL", "glandular", "ring"), False)
    scores = score_discs(tmp_path, "retrained-1", "ring", ["ringed", "blue", "red"])
    assert scores["ringed"][0].min() > 0.5 > max(scores["blue"][0].max(), scores["red"][0].max())
    model, features = load_model("retrained-1"), np.random.default_rng(0).normal(size=(1, 192)).astype(np.float32)
    crop_inputs = make_texture(32, 32)[None], np.full((1, 1), 40, np.float32)
    for stage, inputs in (("rescorer", [features]), ("refiner", crop_inputs)):
        compiled, reference = (load_session(model, stage, device)(*inputs)["classes"] for device in ("cpu", "float"))
        assert np.log(compiled) == pytest.approx(np.log(reference), abs=0.5, rel=0.1)


@pytest.mark.parametrize(
    ("kinds", "count", "expected_classes", "expected_note"),
    [
        (("blue", "dotted"), 16, ("HSIL", "AGC", "nGEC"), "AGC is predicted: its cross-validated AUC is"),
        (("blue", "dotted"), 10, ("HSIL", "glandular"), "AGC is not predicted yet: judge 5 more cells as AGC."),
        (("blue", "unmarked"), 16, ("HSIL", "glandular"), "AGC is not predicted yet: its cross-validated AUC of"),
    ],
)
def test_subclasses_are_predicted_only_once_learned(
    disc_model, tmp_path, kinds, count, expected_classes, expected_note
):
    verdicts = {kinds[0]: ("accepted", "nGEC"), kinds[1]: ("accepted", "AGC"), "pale": REJECTED}
    review_disc_slide(tmp_path / "a.tif", verdicts, count)
    result = retrain(model=disc_model)
    assert result.classes == expected_classes
    assert any(note.startswith(expected_note) for note in load_model(result.directory).card.limits)
    if "AGC" in expected_classes:
        scores = score_discs(tmp_path, result.directory, "glandular", kinds)
        assert [set(scores[kind][1]) for kind in kinds] == [{"nGEC"}, {"AGC"}]


def test_unproposed_class_needs_fine_tuning_which_resumes_and_keeps_the_other_lists(disc_model, tmp_path):
    review_disc_slide(tmp_path / "a.tif", {"pale": ("accepted", "Candida"), "blue": GLANDULAR, "red": REJECTED})
    quick = retrain(model=disc_model)
    assert quick.needs_fine_tuning
    assert any("cells judged as Candida. Quick retraining cannot find such cells" in note for note in quick.notes)
    recipe = load_finetuning_recipe(load_model(disc_model)).apply_overrides(steps=5)
    detector = recipe.detector.copy_with(steps=40, batch_size=2, patch_px=96, learning_rate=2e-3)
    request = TrainingRequest(get_model_directory("tuned"), recipe.copy_with(detector=detector, stain_strength=0.2))
    next(update for update in read_and_train(request) if update.message.startswith("Compiling"))
    assert has_checkpoints(request.output_directory)
    assert "Training the detector" not in {update.message for update in read_and_train(request)}
    assert not has_checkpoints(request.output_directory)
    assert np.median(score_discs(tmp_path, "tuned", "organisms", ["pale", "blue"])["pale"][0]) > 0.5
    assert score_discs(tmp_path, "tuned", "high-grade", ["red"])["red"][0].min() > 0.5
    with pytest.raises(TrainingError, match="never overwritten"):
        list(read_and_train(request))


def test_new_last_stage_is_trained_on_a_local_timm_model(disc_model, tmp_path):
    torch.manual_seed(0)
    (tmp_path / "own").mkdir()
    save_file(timm.create_model("test_resnet").state_dict(), tmp_path / "own/model.safetensors")
    config = {"architecture": "test_resnet", "pretrained_cfg": {"input_size": [3, 32, 32], "classifier": "fc"}}
    (tmp_path / "own/config.json").write_text(json.dumps(config))
    review_disc_slide(tmp_path / "a.tif", {"dotted": GLANDULAR, "blue": REJECTED}, count=10)
    invoke_cli("train", "--model", disc_model, "--feature-extractor", tmp_path / "own", "--steps", 40)
    card = load_model("retrained-1").card
    assert (card.category_names, card.rescorer.backbone, card.rescorer.side_px) == (("glandular",), "own", 32)
    scores = score_discs(tmp_path, "retrained-1", "glandular", ["dotted", "blue"])
    assert scores["dotted"][0].min() > scores["blue"][0].max()


def test_unknown_names_and_other_tasks_are_left_out_by_name(disc_model, tmp_path):
    review_disc_slide(tmp_path / "a.tif", {"blue": GLANDULAR, "pale": REJECTED}, count=4)
    (tmp_path / "labels.csv").write_text(
        "x0,y0,x1,y1,label\n" + "".join(f"{x},200,{x + 20},220,Debris\n" for x in (0, 50))
    )
    invoke_cli("labels", "import", tmp_path / "a.tif", tmp_path / "labels.csv")
    write_disc_slide(tmp_path / "lavage.tif", {"blue": 1}, seed=1)
    with Session(tmp_path / "lavage.tif") as session:
        session.use_model("hemosiderin")
        session.draw(Box(0, 0, 40, 40), "accepted", "2")
    result = invoke_cli("train", "--quick", "--model", disc_model, check=False)
    assert result.returncode
    assert "Left out: 2 labels named 'Debris'" in result.stderr
    assert "Left out: lavage.tif: its labels are for the task hemosiderin" in result.stderr
    assert (
        "4 accepted and 4 rejected cells. Training needs 10 of each: judge 6 more accepted and 6 more" in result.stderr
    )
    assert "retrained-1" not in find_model_directories()


def test_grading_model_keeps_all_grades(tmp_path, monkeypatch):
    monkeypatch.setattr("napari_polargc.training.stages.compile_network", lambda *_: None)
    for grade, kind in (("1", "pale"), ("3", "blue")):
        (tmp_path / "crops" / grade).mkdir(parents=True)
        for index in range(5):
            Image.fromarray(make_texture(50, 50, index + len(kind))).save(tmp_path / "crops" / grade / f"{index}.png")
    (tmp_path / "recipe.toml").write_text(
        "[card.sweep]\ntile_px = 64\n[card.grader]\n[sweep]\nsteps = 1\nbatch = 2\npatch_px = 64\n[grader]\nsteps = 1"
    )
    invoke_cli("train", tmp_path / "crops", "--mpp", 0.5, "--recipe", tmp_path / "recipe.toml", "--name", "new")
    invoke_cli("train", tmp_path / "crops", "--mpp", 0.5, "--model", "new", "--steps", 1, "--name", "tuned")
    for card in (load_model(name).card for name in ("new", "tuned")):
        assert (card.task, card.classes, bool(card.stain)) == ("hemosiderin", GRADES, True)
        assert card.stage_names == ("detector", "grader")
    assert "needs a base model with a refiner" in invoke_cli("train", "--quick", "--model", "new", check=False).stderr


def test_hicervix_table_trains_its_mapped_classes(disc_model, data_directory, tmp_path):
    table_path = shutil.copy(data_directory / "annotations/hicervix/train_sample.csv", tmp_path / "train.csv")
    rows = table_path.read_text().splitlines()
    rows += [f"{name}{index}.jpg,{name},0,,," for name in ("ECC", "AGC-FN") for index in range(5)]
    table_path.write_text("\n".join(rows))
    (tmp_path / "train").mkdir()
    for seed, row in enumerate(rows[1:]):
        Image.fromarray(make_texture(90, 120, seed)).save(tmp_path / "train" / row.split(",")[0])
    result = invoke_cli("train", table_path, "--mpp", 0.25, "--recipe", "hicervix", "--model", disc_model, "--quick")
    assert load_model("retrained-1").card.classes == ("HSIL", "AGC", "nGEC")
    assert "AGC is predicted because it was mapped explicitly" in result.stderr


@pytest.mark.parametrize(
    ("name", "message"), [("../up", "not a valid model name"), ("Hemosiderin", "never overwritten")]
)
def test_unusable_model_name_is_refused(name, message):
    with pytest.raises(TrainingError, match=message):
        retrain(name)
