"""Replacing a model's last stage by one on a laboratory's own feature extractor."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from napari_polargc.errors import TrainingError
from napari_polargc.model_card import FEATURE_EXTRACTOR, RescorerConfig
from napari_polargc.model_registry import Model
from napari_polargc.nets.extractor_loading import load_extractor
from napari_polargc.training.export import compile_feature_extractor
from napari_polargc.training.labels import MIN_CELL_COUNT


def write_custom_extractor(model: Model, source: str, cell_categories: Iterable[str | None]) -> Model:
    """Compile the extractor `source` into `model.directory`, and return the model with a rescorer for it.

    The new classifier knows only this run's labels, so the card lists only the categories that `cell_categories`,
    one for each accepted cell, names at least `MIN_CELL_COUNT` times.
    """
    card, counts = model.card, Counter(cell_categories)
    if not card.refiner:
        raise TrainingError("A feature extractor rescores the cells of a refiner. Choose a base model that has one.")
    if not (categories := tuple(name for name in card.category_names if counts[name] >= MIN_CELL_COUNT)):
        raise TrainingError(f"A new last stage needs {MIN_CELL_COUNT} accepted cells of one category. Judge more.")
    extractor = load_extractor(source)
    rescorer = (card.rescorer or RescorerConfig()).copy_with(
        backbone=Path(source).resolve().name,
        pooling="center",
        side_px=extractor.side_px,
        feature_count=extractor.count_features(),
        min_window_um=card.refiner.min_window_um,
        margin=card.refiner.margin,
        skipped_categories=(),
    )
    terms = f"{card.terms} The license of {rescorer.backbone} also applies.".strip()
    model = Model(model.directory, card.copy_with(rescorer=rescorer, categories=categories, terms=terms))
    compile_feature_extractor(extractor, extractor.create_example_inputs(), model.get_graph_path(FEATURE_EXTRACTOR))
    return model
