"""Commands that list, import and train models."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from napari_polargc.cli.options import JsonOption, MppOption, parse_class_mapping
from napari_polargc.cli.output import print_json, print_message, print_table, show_progress
from napari_polargc.errors import ModelError, PolarError

if TYPE_CHECKING:
    from napari_polargc.training.progress import TrainingProgress
    from napari_polargc.training.results import TrainingResult

LOSS_MESSAGE_COUNT = 10
BUNDLED_RECIPE_NAME = "cervical"

app = typer.Typer(help="List and import models.", no_args_is_help=True)
DataArgument = Annotated[
    list[Path] | None,
    typer.Argument(
        help="Reviewed slides, COCO, YOLO, CSV tables or directories of crops. Default: every reviewed case."
    ),
]
ClassesOption = Annotated[
    list[str] | None,
    typer.Option(
        "--class", metavar="OLD=NEW", help="Map a class; NEW may be `ignore`. Unmapped ones become negatives."
    ),
]
StepsOption = Annotated[int | None, typer.Option(min=1, help="Steps for each network, instead of the recipe's.")]
SplitOption = Annotated[str | None, typer.Option(help="Use only table rows, or YOLO directories, of this split.")]


@app.command("list")
def list_models(as_json: JsonOption = False) -> None:
    """List the bundled models and those in the workspace."""
    from napari_polargc.model_registry import find_model_directories, load_model

    rows = []
    for name, directory in find_model_directories().items():
        try:
            card = load_model(directory).card
        except ModelError as error:
            print_message(error)
            continue
        rows.append([name, card.task, ", ".join(card.classes), card.notice])
        if as_json:
            print_json(card.to_dict() | {"name": name, "folder": str(directory)})
    if not as_json:
        print_table(["name", "task", "classes", "notice"], rows)


def train_model(
    data: DataArgument = None,
    output_directory: Annotated[
        Path | None, typer.Option("--out", help="The new model's directory. Default: a new one in the workspace.")
    ] = None,
    recipe_name: Annotated[
        str | None, typer.Option("--recipe", help="A recipe's name or TOML file. Default: fine-tuning.")
    ] = None,
    model: Annotated[str | None, typer.Option(help="The model to start from, instead of the recipe's.")] = None,
    name: Annotated[str | None, typer.Option(help="The new model's name in the workspace, instead of --out.")] = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="Refit only the heads, on frozen features. Needs no torch.")
    ] = False,
    held_out: Annotated[
        list[Path] | None, typer.Option("--test", help="A reviewed slide or a dataset to hold out. Repeatable.")
    ] = None,
    data_directory: Annotated[
        Path | None, typer.Option("--data", help="The public data sets, for --recipe cervical.")
    ] = None,
    feature_extractor: Annotated[
        str | None, typer.Option(help="Train a new last stage on this timm name, Hub OWNER/NAME or directory.")
    ] = None,
    classes: ClassesOption = None,
    mpp: MppOption = None,
    split: SplitOption = None,
    sampler: Annotated[str | None, typer.Option(help="uniform, cluster or quadtree.")] = None,
    steps: StepsOption = None,
    architecture: Annotated[
        str | None,
        typer.Option(help="dense, faster_rcnn, attn_faster_rcnn, cascade_rcnn, fcos, yolox, retinanet or ssd."),
    ] = None,
    backbone: Annotated[str | None, typer.Option(help="A timm name, or tiny.")] = None,
    polar: Annotated[bool | None, typer.Option("--polar/--no-polar", help="With or without PolarNet.")] = None,
    stride: Annotated[int | None, typer.Option(help="The stride of PolarNet's feature map.")] = None,
    hold_out: Annotated[bool, typer.Option(help="Hold out a quarter of the slides if there is no --test.")] = True,
    as_json: JsonOption = False,
) -> None:
    """Train a new model. Run the same command again to resume a stopped run."""
    from napari_polargc.jobs.training import build_bundled_model, read_and_train
    from napari_polargc.model_registry import DEFAULT_MODEL, load_model
    from napari_polargc.training.recipe_registry import load_finetuning_recipe, load_recipe
    from napari_polargc.training.requests import TrainingRequest, get_model_directory

    if name is not None and output_directory:
        raise PolarError("--name and --out both name the new model. Pass only one of them.")
    output_directory = output_directory or get_model_directory(name)
    if recipe_name == BUNDLED_RECIPE_NAME or data_directory:
        if not (recipe_name == BUNDLED_RECIPE_NAME and data_directory):
            raise PolarError(f"--recipe {BUNDLED_RECIPE_NAME} and --data DIRECTORY go together. Pass both or neither.")
        report_progress(build_bundled_model(data_directory, output_directory, steps))
        print(output_directory)
        return
    settings = {"architecture": architecture, "backbone": backbone, "has_polarnet": polar, "stride_px": stride}
    if recipe_name or any(value is not None for value in settings.values()):
        recipe = load_recipe(recipe_name or "polarnet-small")
        recipe = recipe.apply_overrides(detector_settings=settings, base_model=model)
    elif feature_extractor:
        recipe = load_recipe("feature-extractor").copy_with(base_model=model or DEFAULT_MODEL)
    else:
        recipe = load_finetuning_recipe(load_model(model or DEFAULT_MODEL))
    recipe = recipe.apply_overrides(
        classes=parse_class_mapping(classes), sampler=sampler, steps=steps, feature_extractor=feature_extractor
    )
    request = TrainingRequest(
        output_directory, recipe, tuple(data or ()), mpp, split, hold_out, tuple(held_out or ()), heads_only=quick
    )
    result = report_progress(read_and_train(request)).result
    assert result
    if as_json:
        print_json(result.to_dict())
    else:
        print(output_directory)
        _print_comparison(result)


def _print_comparison(result: TrainingResult) -> None:
    if not result.comparison:
        return
    print(result.comparison.text)
    rows = [
        [
            change.slide_path.name,
            *map(round, change.box.center),
            change.category,
            change.verdict,
            change.old_rank,
            change.new_rank,
        ]
        for change in result.comparison.rank_changes
    ]
    if rows:
        print_table(["slide", "x", "y", "list", "verdict", "old rank", "new rank"], rows)


@app.command("import")
def import_model(
    checkpoint: Path,
    output_directory: Annotated[Path, typer.Option("--out", help="The new model's directory.")],
    stride: Annotated[int, typer.Option(help="The stride of PolarNet's feature map; not 32 only for ablations.")] = 32,
) -> None:
    """Convert a Faster R-CNN checkpoint of the PolarNet authors into a model."""
    from napari_polargc.training.checkpoint_import import import_checkpoint
    from napari_polargc.training.requests import ImportRequest

    report_progress(import_checkpoint(ImportRequest(checkpoint, output_directory, stride)))
    print(output_directory)


def report_progress(updates: Iterable[TrainingProgress]) -> TrainingProgress:
    """Show `updates` on stderr, and return the last."""
    with show_progress() as update_bar:
        for update in updates:
            if not update.total:
                print_message(update.message)
                continue
            update_bar(update.message, update.completed / update.total)
            if update.loss is not None and update.completed % max(1, update.total // LOSS_MESSAGE_COUNT) == 0:
                print_message(f"{update.message}: step {update.completed} of {update.total}, loss {update.loss:.3f}")
    return update
