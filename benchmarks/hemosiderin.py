"""The grading model's accuracy, leaving one of the experts' two fields out, and its gain from fine-tuning.

python benchmarks/hemosiderin.py OUTPUT_DIRECTORY --data DATA [--recipe NAME]

A model that is already in OUTPUT_DIRECTORY is not trained again.
"""

import subprocess
import sys
from collections import deque
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from common import REPOSITORY_DIRECTORY, create_parser, report_metric

from napari_polargc.datasets.dataset import Dataset
from napari_polargc.evaluation.grading import compute_grading_metrics
from napari_polargc.evaluation.predictions import predict_images
from napari_polargc.formats.dataset_reader import read_dataset
from napari_polargc.model_registry import load_model
from napari_polargc.tasks import GRADES, HEMOSIDERIN_TASK
from napari_polargc.training.recipe_registry import load_finetuning_recipe, load_recipe
from napari_polargc.training.requests import TrainingRequest
from napari_polargc.training.train import run_training

FIELD_FILE_NAMES = ("field-1.json", "field-2.json")
"""The experts' fields, with 15 and 65 cells."""
COMMON_FILE_NAMES = ("cells.csv", "fields.csv", "model-labelled.json")
DENSITY_FACTORS = (1.0, 0.6, 1.6)
"""Another laboratory's stain is simulated by multiplying the optical density."""
BACKGROUND_LEVEL = 243


def train_model(directory, recipe, dataset):
    if not directory.exists():
        deque(run_training(TrainingRequest(directory, recipe, hold_out=False), dataset), maxlen=0)
    return load_model(directory)


def restain_images(images, density_factor, directory):
    """Write `images` into `directory` with their optical density multiplied by `density_factor`, and yield them."""
    directory.mkdir(exist_ok=True)
    lookup_table = (BACKGROUND_LEVEL * (np.arange(256) / BACKGROUND_LEVEL) ** density_factor).round().clip(0, 255)
    for image in images:
        path = directory / f"{image.path.stem}.png"
        cv2.imwrite(str(path), cv2.LUT(cv2.imread(str(image.path)), lookup_table.astype(np.uint8)))
        yield replace(image, path=path)


def report_held_out_fields(predictions):
    metrics = compute_grading_metrics(predictions, 0)
    report_metric("F1 at IoU 0.4", metrics.f1, at_least=0.88)
    report_metric("grade concordance", metrics.concordance, at_least=0.75, note=f"confusion {metrics.confusion}")
    for name, prediction in zip(FIELD_FILE_NAMES, predictions, strict=True):
        report_metric(f"score error, {name}", compute_grading_metrics([prediction], 0).score_error, at_most=10)
    true_grades, predicted_grades = np.indices((len(GRADES),) * 2).reshape(2, -1)
    slope = np.polyfit(true_grades, predicted_grades, 1, w=np.sqrt(metrics.confusion).ravel())[0]
    report_metric("slope of the predicted grade on the true grade", slope, note="below 1, grades drift to the mean")


def report_fine_tuning(model, training_images, test_images, output_directory):
    """Fine-tune `model` on the cells of `training_images` as a reviewer regrades them, with no reviewed background."""
    images = [replace(image, ground_truth=image.filter_by_verdict("accepted")) for image in training_images]
    for factor in DENSITY_FACTORS:
        image_directory = output_directory / f"images-{factor}"
        dataset = Dataset(list(restain_images(images, factor, image_directory)))
        tuned_model = train_model(output_directory / f"tuned-{factor}", load_finetuning_recipe(model), dataset)
        restained_images = list(restain_images(test_images, factor, image_directory))
        before, after = (
            compute_grading_metrics(predict_images(each, restained_images), 0) for each in (model, tuned_model)
        )
        for name in ("f1", "concordance", "score_error"):
            report_metric(
                f"density × {factor}, fine-tuned: {name}", getattr(after, name), note=f"from {getattr(before, name)}"
            )


def main():
    parser = create_parser(__doc__, part_names=("fields", "fine-tuning"), requires_data=True)
    parser.add_argument("output_directory", type=Path)
    parser.add_argument("--recipe", default="hemosiderin")
    arguments = parser.parse_args()
    output_directory = arguments.output_directory.absolute()
    script_path, table_directory = REPOSITORY_DIRECTORY / "scripts/prepare_lavage.py", output_directory / "data"
    subprocess.run([sys.executable, script_path, arguments.data / "hemosiderophages", table_directory], check=True)

    def train_without(test_name):
        paths = [table_directory / name for name in (*COMMON_FILE_NAMES, *FIELD_FILE_NAMES) if name != test_name]
        dataset, directory = read_dataset(paths, split="train"), output_directory / f"without-{Path(test_name).stem}"
        model = train_model(directory, load_recipe(arguments.recipe), dataset)
        return (
            model,
            dataset.resolve_classes(HEMOSIDERIN_TASK).images,
            read_dataset([table_directory / test_name]).images,
        )

    folds = [train_without(name) for name in FIELD_FILE_NAMES]
    if "fields" in arguments.only:
        report_held_out_fields([predict_images(model, test_images)[0] for model, _, test_images in folds])
    if "fine-tuning" in arguments.only:
        report_fine_tuning(*folds[-1], output_directory)


if __name__ == "__main__":
    main()
