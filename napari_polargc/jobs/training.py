"""Training as a job and as a function. The labels, which may be in case files, are read here."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from os import PathLike
from pathlib import Path

from napari_polargc.errors import TrainingError
from napari_polargc.extras import INSTALL_MESSAGE, can_install_on_demand, has_extra, install_extra
from napari_polargc.formats.dataset_reader import read_dataset
from napari_polargc.model_registry import DEFAULT_MODEL, load_model
from napari_polargc.training.progress import TrainingProgress
from napari_polargc.training.recipe_registry import load_finetuning_recipe
from napari_polargc.training.requests import ImportRequest, TrainingRequest, can_refit_heads, get_model_directory
from napari_polargc.training.results import TrainingResult
from napari_polargc.training.train import run_training


def retrain(
    name: str | None = None,
    *,
    slides: Iterable[str | PathLike[str]] = (),
    test: Iterable[str | PathLike[str]] = (),
    model: str | Path = DEFAULT_MODEL,
    quick: bool | None = None,
    progress: Callable[[TrainingProgress], object] = lambda _update: None,
) -> TrainingResult:
    """Retrain `model` on the verdicts of `slides`, and save the result in the workspace as the model `name`.

    `slides` defaults to every reviewed case. The slides in `test` are held out to compare the old and the new model;
    by default a quarter are. `quick` refits only the heads and needs no torch; it is the default if `model` has one
    to refit, and otherwise every network is fine-tuned.
    """
    base_model = load_model(model)
    request = TrainingRequest(
        get_model_directory(name),
        load_finetuning_recipe(base_model),
        _convert_paths(slides),
        held_out_paths=_convert_paths(test),
        heads_only=can_refit_heads(base_model.card) if quick is None else quick,
    )
    for update in read_and_train(request):
        progress(update)
    assert update.result
    return update.result


def _convert_paths(paths: Iterable[str | PathLike[str]]) -> tuple[Path, ...]:
    return (Path(paths),) if isinstance(paths, str | PathLike) else tuple(map(Path, paths))


def read_and_train(request: TrainingRequest) -> Iterator[TrainingProgress]:
    """Train the model of `request` and yield the progress."""
    if not request.heads_only:
        yield from _require_torch()
    yield TrainingProgress("Reading the labels")
    dataset, held_out_images = read_dataset(request.data_paths, mpp=request.mpp, split=request.split), []
    dataset.images = [image for image in dataset.images if image.path not in request.excluded_paths]
    for path in request.held_out_paths:
        if not (images := read_dataset([path], mpp=request.mpp).images):
            raise TrainingError(f"{path}: has no verdict or box to test on. Review it, or hold out another slide.")
        held_out_images += images
    yield from run_training(request, dataset, held_out_images)


def import_model(request: ImportRequest) -> Iterator[TrainingProgress]:
    """Convert the checkpoint of `request` and yield the progress."""
    yield from _require_torch()
    from napari_polargc.training.checkpoint_import import import_checkpoint

    yield from import_checkpoint(request)


def build_bundled_model(
    data_directory: Path, output_directory: Path, step_count: int | None
) -> Iterator[TrainingProgress]:
    """Train the bundled cervical model from the public data sets in `data_directory`."""
    yield from _require_torch()
    from napari_polargc.training.cervical.build import build_model

    yield from map(TrainingProgress, build_model(data_directory, output_directory, step_count=step_count))
    yield TrainingProgress(f"Saved {output_directory}.")


def _require_torch() -> Iterator[TrainingProgress]:
    if not has_extra("train"):
        if can_install_on_demand():
            yield TrainingProgress(INSTALL_MESSAGE)
        install_extra("train")
