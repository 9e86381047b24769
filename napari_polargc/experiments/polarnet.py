"""The PolarNet paper's experiments: its detectors with and without the module, the feature scale, and α."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from napari_polargc.datasets.dataset import Dataset
from napari_polargc.evaluation.categories import evaluate_categories
from napari_polargc.experiments.polarnet_tables import RunResult, write_results
from napari_polargc.inference.torch_backend import measure_seconds_per_tile
from napari_polargc.model_card import DetectorConfig
from napari_polargc.model_registry import Model, load_model
from napari_polargc.training import labels
from napari_polargc.training.card_builder import build_card, describe_card
from napari_polargc.training.progress import TrainingProgress
from napari_polargc.training.recipe import Recipe
from napari_polargc.training.requests import TrainingRequest
from napari_polargc.training.stages import train_stages
from napari_polargc.training.staging import prepare_staging_directory, publish_model
from napari_polargc.training.training_data import TrainingData

FRAMEWORKS = ("faster_rcnn", "cascade_rcnn", "fcos", "yolox")
"""The feature scales are compared on the first."""
BASELINES = ("attn_faster_rcnn",)
"""Detectors with attention of their own, which are trained without PolarNet."""


@dataclass(frozen=True)
class Variant:
    """One row of the tables. `polar_stride_px` is `None` without PolarNet, and `backbone` for the recipe's."""

    architecture: str
    polar_stride_px: int | None = None
    backbone: str | None = None

    @property
    def name(self) -> str:
        name = f"{self.architecture}-{self.backbone.partition('.')[0]}" if self.backbone else self.architecture
        return f"{name}-polar-{self.polar_stride_px}" if self.polar_stride_px else name

    def create_recipe(self, recipe: Recipe, seed: int) -> Recipe:
        settings = {
            "architecture": self.architecture,
            "backbone": self.backbone,
            "polar": bool(self.polar_stride_px),
            "stride_px": self.polar_stride_px,
        }
        return recipe.apply_overrides(detector_settings=settings).copy_with(seed=seed)


def create_sections(recipe: Recipe, strides_px: Sequence[int], yolox_backbone: str | None) -> dict[str, list[Variant]]:
    """Return the variants of each table, by its title. `yolox_backbone` adds a second YOLOX with that backbone."""
    stride_px = DetectorConfig.from_dict(recipe.card.get(DetectorConfig.file_stem, {})).stride_px
    frameworks = [Variant(name, polar_stride) for name in FRAMEWORKS for polar_stride in (None, stride_px)]
    if yolox_backbone:
        frameworks += [Variant("yolox", polar_stride, yolox_backbone) for polar_stride in (None, stride_px)]
    return {
        "Frameworks": frameworks + [Variant(name) for name in BASELINES],
        "Feature scales": [Variant(FRAMEWORKS[0], px) for px in (None, *sorted({*strides_px, stride_px}))],
    }


def run_polarnet_experiment(
    request: TrainingRequest,
    dataset: Dataset,
    test_dataset: Dataset,
    sections: dict[str, list[Variant]],
    *,
    extra_model_ids: Sequence[str] = (),
    seed_count: int = 1,
) -> Iterator[TrainingProgress]:
    """Train each variant on `dataset` with `seed_count` seeds, and evaluate it and `extra_model_ids` on `test_dataset`.

    Writes the models, `results.json`, `tables.md` and `alpha.png` to `request.output_directory`. A model that is
    already there is not trained again. With one seed, all variants see the same samples in the same order.
    """
    recipe, extra_models = request.recipe, {model_id: load_model(model_id) for model_id in extra_model_ids}
    task = labels.select_task(dataset, recipe, None)
    dataset = labels.resolve_labels(dataset, recipe, task)
    yield from (TrainingProgress(f"Left out: {reason}", is_note=True) for reason in dataset.skip_reasons)
    labels.check_label_counts(dataset, task)
    variants = dict.fromkeys(variant for section in sections.values() for variant in section)
    results: dict[str, list[RunResult]] = defaultdict(list)
    with TrainingData(dataset, build_card(recipe, task, dataset.labels, None), recipe, task) as training_data:
        for seed_index, variant in product(range(seed_count), variants):
            name = f"{variant.name}-seed-{seed_index}" if seed_index else variant.name
            variant_request = replace(
                request,
                output_directory=request.output_directory.absolute() / name,
                recipe=variant.create_recipe(recipe, recipe.seed + seed_index),
            )
            if not variant_request.output_directory.exists():
                for progress in _train_variant(variant_request, dataset, training_data):
                    yield replace(progress, message=f"{name}: {progress.message}")
            yield TrainingProgress(f"{name}: evaluating")
            results[variant.name].append(_evaluate_model(load_model(variant_request.output_directory), test_dataset))
    names_by_title = {title: [variant.name for variant in section] for title, section in sections.items()}
    for model_id, model in extra_models.items():
        name = model_id if model.card.name in results else model.card.name
        yield TrainingProgress(f"{name}: evaluating")
        results[name].append(_evaluate_model(model, test_dataset))
        next(iter(names_by_title.values())).append(name)
    write_results(results, names_by_title, request.output_directory)


def _train_variant(request: TrainingRequest, dataset: Dataset, data: TrainingData) -> Iterator[TrainingProgress]:
    recipe, directory = request.recipe, prepare_staging_directory(request.output_directory, request, dataset, None)
    card = build_card(recipe, data.label_space.task, dataset.labels, None).copy_with(name=request.output_directory.name)
    model = Model(directory, describe_card(card, recipe, dataset, None, None, ()))
    yield from train_stages(model, None, recipe, data)
    card = model.card.copy_with(seconds_per_tile=measure_seconds_per_tile(model))
    publish_model(Model(directory, card), recipe, request.output_directory)


def _evaluate_model(model: Model, test_dataset: Dataset) -> RunResult:
    start_time = time.perf_counter()
    metrics = evaluate_categories(model, test_dataset).metrics
    seconds_per_slide = (time.perf_counter() - start_time) / len({image.name for image in test_dataset.images})
    return RunResult({category_metrics.category: category_metrics for category_metrics in metrics}, seconds_per_slide)
