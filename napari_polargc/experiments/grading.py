"""The hemosiderophage paper's methods without detection: grading single cells, and scoring whole patches."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

import cv2
import numpy as np
import torch
from sklearn.svm import SVR

from napari_polargc.datasets.annotated_image import AnnotatedImage
from napari_polargc.datasets.dataset import Crop, Dataset
from napari_polargc.errors import TrainingError
from napari_polargc.evaluation.grading import compute_concordance, compute_slide_score, parse_grades
from napari_polargc.evaluation.results import GradeConcordance
from napari_polargc.geometry import Array, Box, Pixels
from napari_polargc.model_card import ModelCard
from napari_polargc.nets.grading import GradingNet, compute_mean_grade
from napari_polargc.nets.targets import Target, TrainingSample
from napari_polargc.tasks import GRADES
from napari_polargc.training.augment import Rng, apply_random_symmetry
from napari_polargc.training.cutouts import read_image
from napari_polargc.training.loop import train_network
from napari_polargc.training.recipe import Recipe, Schedule
from napari_polargc.training.training_data import TrainingData

CELL_SIDE_PX = 64
CELL_LEARNING_RATE = 1e-2
CELL_BACKBONE_LR_FACTOR = 0.1
CELL_HEAD_ONLY_FRACTION = 3 / 23
PATCHES_PER_SLIDE = 100
SVM_PATCH_COUNT = 600
SVM_REGULARIZATION = 0.1
HISTOGRAM_BIN_COUNT = 8
PREDICTION_BATCH_SIZE = 16

ProgressCallback = Callable[[str, float], object]
"""Receives the method in training and the completed fraction."""


def compare_cell_graders(
    train_crops: Sequence[Crop], test_crops: Sequence[Crop], backbone: str, step_count: int, progress: ProgressCallback
) -> dict[str, GradeConcordance]:
    """Train a classifier and a regressor on `train_crops`, and return their concordance on `test_crops`."""
    if {crop.path for crop in train_crops} & {crop.path for crop in test_crops}:
        raise TrainingError(
            "The training and test sets contain the same crops. Pass --test, or add a split column with train and val."
        )
    train_samples, test_samples = _load_cell_samples(train_crops), _load_cell_samples(test_crops)
    schedule = Schedule(
        steps=step_count,
        learning_rate=CELL_LEARNING_RATE,
        backbone_lr_factor=CELL_BACKBONE_LR_FACTOR,
        head_only_fraction=CELL_HEAD_ONLY_FRACTION,
        weight_decay=0,
    )

    def sample_cell(rng: Rng) -> TrainingSample:
        return apply_random_symmetry(train_samples[rng.integers(len(train_samples))], rng)

    results = {}
    for method in ("classification", "regression"):
        network = _train_grading_network(backbone, method, sample_cell, schedule, progress)
        grades = _predict_grades(network, [sample.pixels for sample in test_samples])
        results[method] = compute_concordance(
            [sample.targets[0].label for sample in test_samples], grades.round().clip(0, len(GRADES) - 1).tolist()
        )
    return results


def compare_patch_scorers(
    dataset: Dataset, test_images: Sequence[AnnotatedImage], recipe: Recipe, progress: ProgressCallback
) -> dict[str, float]:
    """Train the histogram SVM and the patch head, and return their mean absolute errors of the 0 to 400 slide score."""
    card = ModelCard.from_dict(recipe.card | {"name": "baselines"})
    if not (card.is_graded and recipe.detector):
        raise TrainingError("--recipe must train a detector for a graded task, as the recipe `hemosiderin` does.")
    if not (test_images := [image for image in test_images if image.filter_by_verdict("accepted")]):
        raise TrainingError("--test has no graded box. Pass COCO, YOLO or reviewed slides.")
    side_px, mpp, rng = recipe.detector.patch_px, card.detector.mpp, np.random.default_rng(recipe.seed)
    with TrainingData(dataset, card, recipe) as training_data:
        sample_patch = partial(training_data.sample_patch, side_px=side_px, mpp=mpp)
        samples = [sample_patch(rng) for _ in range(SVM_PATCH_COUNT)]
        samples = [sample for sample in samples if not np.isnan(compute_mean_grade(sample))]
        svm = SVR(kernel="rbf", C=SVM_REGULARIZATION).fit(
            [_compute_histogram(sample.pixels) for sample in samples], list(map(compute_mean_grade, samples))
        )
        network = _train_grading_network(card.detector.backbone, "patch head", sample_patch, recipe.detector, progress)
    score_errors = defaultdict(list)
    for image in test_images:
        patches = _read_random_patches(image, rng, side_px, mpp)
        true_score = compute_slide_score(parse_grades(image.filter_by_verdict("accepted")))
        svm_grades = svm.predict(list(map(_compute_histogram, patches)))
        for method, grades in (("svm", svm_grades), ("patch head", _predict_grades(network, patches))):
            score_errors[method].append(abs(100 * grades.mean() - true_score))
    return {method: round(float(np.mean(errors)), 1) for method, errors in score_errors.items()}


def _load_cell_samples(crops: Sequence[Crop]) -> list[TrainingSample]:
    label_by_path = {crop.path: crop.label for crop in crops}
    if not label_by_path or not set(label_by_path.values()) <= set(GRADES):
        raise TrainingError("Both the training and the test set need crops labelled 0 to 4, in a table or directories.")
    box = Box(0, 0, CELL_SIDE_PX, CELL_SIDE_PX)
    samples = []
    for path, label in label_by_path.items():
        pixels = cv2.resize(read_image(path)[..., :3], (CELL_SIDE_PX, CELL_SIDE_PX), interpolation=cv2.INTER_AREA)
        samples.append(TrainingSample(pixels, 1, [Target(box, GRADES.index(label))]))
    return samples


def _train_grading_network(
    backbone: str,
    method: str,
    sample_function: Callable[[Rng], TrainingSample],
    schedule: Schedule,
    progress: ProgressCallback,
) -> GradingNet:
    torch.manual_seed(0)
    network = GradingNet(backbone, is_regression=method != "classification", pretrained=True)
    for step in train_network(network, sample_function, schedule):
        progress(method, step.completed / step.total)
    return network


@torch.no_grad()
def _predict_grades(network: GradingNet, images: list[Pixels]) -> Array:
    batches = torch.from_numpy(np.stack(images)).split(PREDICTION_BATCH_SIZE)
    return torch.cat([network(batch)["grade"] for batch in batches]).numpy()


def _compute_histogram(pixels: Pixels) -> Array:
    """Return the square root of the RGB histogram, so that background pixels do not dominate the distance."""
    counts = cv2.calcHist([np.ascontiguousarray(pixels)], [0, 1, 2], None, [HISTOGRAM_BIN_COUNT] * 3, [0, 256] * 3)
    return np.sqrt(counts.ravel() / pixels[..., 0].size)


def _read_random_patches(image: AnnotatedImage, rng: Rng, side_px: int, mpp: float) -> list[Pixels]:
    with image.open_slide() as slide:
        window = slide.get_square_box((0, 0), side_px * mpp)
        low, high = np.subtract(slide.bounds[:2], window[:2]), np.subtract(slide.bounds[2:], window[2:])
        centers = rng.uniform(low, np.maximum(low, high), (PATCHES_PER_SLIDE, 2))
        return [slide.read(window.translate_by(*center), (side_px, side_px)) for center in centers]
