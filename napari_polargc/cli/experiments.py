"""Commands that evaluate models and raters, and repeat the two papers' experiments."""

from __future__ import annotations

import json
from dataclasses import asdict, astuple
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from napari_polargc.cli.models import (
    ClassesOption,
    DataArgument,
    SplitOption,
    StepsOption,
    report_progress,
)
from napari_polargc.cli.options import (
    DEFAULT_MODEL_NAME,
    AlphaOption,
    DeviceOption,
    JsonOption,
    ModelOption,
    MppOption,
    parse_class_mapping,
)
from napari_polargc.cli.output import print_json, print_message, print_table, show_progress

if TYPE_CHECKING:
    from napari_polargc.annotations import Annotation
    from napari_polargc.evaluation.results import DetectionMetrics

app = typer.Typer(help="Repeat the papers' experiments on your data.", no_args_is_help=True)
TestOption = Annotated[list[Path], typer.Option("--test", help="Labelled data to evaluate on; may be repeated.")]
RecipeOption = Annotated[str, typer.Option("--recipe", help="A recipe's name or TOML file.")]

DEFAULT_STRIDES_PX = (4, 8, 16)


def evaluate_model(
    data: DataArgument = None,
    model: ModelOption = DEFAULT_MODEL_NAME,
    category: Annotated[
        str | None, typer.Option(help="The category to evaluate. Default: each one that the data has cells of.")
    ] = None,
    output_directory: Annotated[
        Path | None, typer.Option("--out", help="A new directory for figures.json and the plots.")
    ] = None,
    alpha: AlphaOption = 0.5,
    classes: ClassesOption = None,
    mpp: MppOption = None,
    split: SplitOption = None,
    device: DeviceOption = "auto",
    as_json: JsonOption = False,
) -> None:
    """Evaluate each category of a model on labelled data, with the PolarNet paper's metrics and plots."""
    from napari_polargc.evaluation.categories import evaluate_categories
    from napari_polargc.formats.dataset_reader import read_dataset
    from napari_polargc.model_registry import load_model
    from napari_polargc.workspace import check_output_path, write_atomically

    if output_directory:
        check_output_path(output_directory)
    loaded_model = load_model(model)
    dataset = read_dataset(data or (), mpp=mpp, split=split).map_classes(parse_class_mapping(classes))
    with show_progress() as update:
        result = evaluate_categories(loaded_model, dataset, category, alpha, device, partial(update, "Screening"))
    for warning in result.warnings:
        print_message(warning)
    if output_directory:
        from napari_polargc.evaluation.plots import write_plots

        with write_atomically(output_directory) as staging_directory:
            staging_directory.mkdir()
            (staging_directory / "figures.json").write_text(json.dumps(result.to_dict(), indent=1), encoding="utf-8")
            write_plots(result.metrics[0], staging_directory)
    if as_json:
        print_json(result.to_dict())
    else:
        for metrics in result.metrics:
            _print_metrics(metrics)


def compare_raters(
    sources: Annotated[list[Path], typer.Argument(help="Slides with merged cases, or CSV tables with a rater column.")],
    truth_path: Annotated[Path | None, typer.Option("--truth", help="A CSV table of the ground-truth boxes.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Print the agreement between raters (Fleiss' kappa), within each, and with the ground truth."""
    from napari_polargc.evaluation.agreement import compute_rater_agreement
    from napari_polargc.formats.annotation_csv import read_annotations_by_image

    annotations_by_image: dict[str, list[Annotation]] = {}
    for source in sources:
        for name, image_annotations in _read_annotations(source).items():
            annotations_by_image.setdefault(name, []).extend(image_annotations)
    ground_truth = read_annotations_by_image(truth_path) if truth_path else None
    agreement = compute_rater_agreement(annotations_by_image, ground_truth)
    if as_json:
        print_json(agreement.to_dict())
        return
    print(f"Fleiss' kappa on {agreement.shared_cell_count} shared cells: {agreement.fleiss_kappa}")
    if rows := [{"rater": name} | metrics.to_dict() for name, metrics in agreement.raters.items()]:
        print_table(list(rows[0]), [list(row.values()) for row in rows])


@app.command("polarnet")
def compare_frameworks(
    data: DataArgument,
    test_paths: TestOption,
    output_directory: Annotated[
        Path, typer.Option("--out", help="The directory for the models and tables. Run again to resume.")
    ],
    recipe_name: RecipeOption = "polarnet-small",
    extra_models: Annotated[
        list[str] | None, typer.Option("--model", help="A trained model to add as a row; may be repeated.")
    ] = None,
    strides_px: Annotated[
        list[int] | None, typer.Option("--stride", help="Feature scales to compare. Default: 4, 8 and 16.")
    ] = None,
    seed_count: Annotated[int, typer.Option("--seeds", min=1, help="How many times each detector is trained.")] = 1,
    yolox_backbone: Annotated[
        str | None, typer.Option(help="Adds YOLOX on this timm backbone, such as the CSPDarknet cs3darknet_focus_m.")
    ] = None,
    classes: ClassesOption = None,
    mpp: MppOption = None,
    split: SplitOption = None,
    steps: StepsOption = None,
) -> None:
    """Train four frameworks with and without PolarNet for equal steps, and write the tables and the α curve."""
    from napari_polargc.experiments.polarnet import create_sections, run_polarnet_experiment
    from napari_polargc.formats.dataset_reader import read_dataset
    from napari_polargc.training.recipe_registry import load_recipe
    from napari_polargc.training.requests import TrainingRequest

    recipe = load_recipe(recipe_name).apply_overrides(classes=parse_class_mapping(classes), steps=steps)
    request = TrainingRequest(output_directory, recipe, tuple(data or ()), mpp, split)
    dataset = read_dataset(request.data_paths, mpp=mpp, split=split)
    test_dataset = read_dataset(test_paths, mpp=mpp).map_classes(recipe.classes)
    sections = create_sections(recipe, strides_px or DEFAULT_STRIDES_PX, yolox_backbone)
    report_progress(
        run_polarnet_experiment(
            request, dataset, test_dataset, sections, extra_model_ids=extra_models or (), seed_count=seed_count
        )
    )
    print((output_directory / "tables.md").read_text(encoding="utf-8"))


@app.command("cells")
def grade_cells(
    data: DataArgument,
    test_paths: Annotated[
        list[Path] | None, typer.Option("--test", help="Crops to evaluate on. Default: the table's `val` split.")
    ] = None,
    backbone: str = "resnet18.a1_in1k",
    steps: Annotated[int, typer.Option(min=1)] = 300,
) -> None:
    """Grade single-cell crops by classification and by regression; prints JSON."""
    from napari_polargc.experiments.grading import compare_cell_graders
    from napari_polargc.formats.dataset_reader import read_dataset

    train_crops = read_dataset(data or (), split="train").crops
    test_crops = read_dataset(test_paths or data or (), split="val").crops
    with show_progress() as update:
        results = compare_cell_graders(train_crops, test_crops, backbone, steps, update)
    cell_count = len({crop.path for crop in test_crops})
    print_json({method: {"cells": cell_count, **asdict(result)} for method, result in results.items()})


@app.command("patches")
def score_patches(
    data: DataArgument,
    test_paths: TestOption,
    recipe_name: RecipeOption = "hemosiderin-small",
    mpp: MppOption = None,
    steps: StepsOption = None,
) -> None:
    """Score slides without detecting cells, by a histogram SVM and by the patch head alone; prints JSON."""
    from napari_polargc.experiments.grading import compare_patch_scorers
    from napari_polargc.formats.dataset_reader import read_dataset
    from napari_polargc.training.recipe_registry import load_recipe

    dataset, test_images = read_dataset(data or (), mpp=mpp), read_dataset(test_paths, mpp=mpp).images
    with show_progress() as update:
        errors = compare_patch_scorers(
            dataset, test_images, load_recipe(recipe_name).apply_overrides(steps=steps), update
        )
    print_json({method: {"score_error": error} for method, error in errors.items()})


def _read_annotations(source: Path) -> dict[str, list[Annotation]]:
    """Return the annotations of a CSV table or of a slide's case, by image name."""
    from napari_polargc.formats.annotation_csv import read_annotations_by_image
    from napari_polargc.review.session import Session

    if source.suffix.lower() in (".csv", ".tsv"):
        return read_annotations_by_image(source)
    with Session(source, writable=False) as session:
        return {source.name: session.annotations}


def _print_metrics(metrics: DetectionMetrics) -> None:
    print(f"{metrics.category}: cells: {metrics.cell_count}, slides: {metrics.slide_count}")
    print_table(
        ["setting", "class", "AP50", "AP60", "AP70", "AP50, 95% interval"],
        (
            [setting, label, *astuple(ap)]
            for setting, ap_by_class in metrics.ap_by_setting.items()
            for label, ap in ap_by_class.items()
        ),
    )
    print_table(
        ["top", "mean", "SD", "95% interval"],
        ([k, precision.mean, precision.sd, precision.interval] for k, precision in metrics.top_k.items()),
    )
    if metrics.grading:
        print_table(["grading", ""], asdict(metrics.grading).items())
