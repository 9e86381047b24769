"""The frozen features, and the old probabilities, of the judged cells at each stage that has a class head."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Generator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from napari_polargc.annotations import Annotation
from napari_polargc.datasets.dataset import Dataset
from napari_polargc.geometry import Array, Box
from napari_polargc.inference.backends import InferenceSession
from napari_polargc.inference.cpu import get_core_count
from napari_polargc.inference.rescorer import extract_features
from napari_polargc.model_card import FEATURE_EXTRACTOR, CropConfig, ModelCard, RefinerConfig, RescorerConfig, StageName
from napari_polargc.nets.targets import TrainingSample
from napari_polargc.training.augment import Rng
from napari_polargc.training.backgrounds import BackgroundImage
from napari_polargc.training.copy_paste import CopyPasteSampler
from napari_polargc.training.cutouts import to_transmittance
from napari_polargc.training.label_space import annotate_crop
from napari_polargc.training.progress import TrainingProgress
from napari_polargc.training.refit.head import Whitener
from napari_polargc.training.slide_sampler import SlideSampler
from napari_polargc.training.training_data import read_crop_file, read_cutout

STAIN_STRENGTH = 0.3
MAX_EXAMPLES_PER_VERDICT = 300
MAX_BACKGROUND_IMAGE_COUNT = 20
MAX_VIEW_COUNT, CROP_BUDGET = 4, 900
MIN_REFERENCE_COUNT, MAX_REFERENCE_COUNT = 50, 250
CHUNK_SIZE = 64


@dataclass(frozen=True)
class Example:
    annotation: Annotation
    sample_crop: Callable[[Rng, CropConfig], TrainingSample]


@dataclass(frozen=True)
class StageFeatures:
    whitener: Whitener
    probabilities: Array
    """`(cells, views, 1 + old classes)`."""
    whitened: Array
    """`(cells, views, features + 1)`."""


def create_slide_examples(sampler: SlideSampler, cells: Sequence[tuple[int, Annotation]]) -> list[Example]:
    """Return an example for each (image index, annotation) of `cells`."""
    sampler.stain_strength = STAIN_STRENGTH
    return [
        Example(cell, partial(sampler.sample_crop_of, image_index, replace(cell, verdict="unreviewed")))
        for image_index, cell in cells
    ]


def create_crop_examples(dataset: Dataset, negative_categories: Sequence[str]) -> list[Example]:
    """Return an example for each crop of `dataset`. Its file is read only when it is sampled."""
    images = map(read_crop_file, dataset.background_images[:MAX_BACKGROUND_IMAGE_COUNT] if dataset.crops else [])
    backgrounds = [BackgroundImage(to_transmittance(pixels[..., :3]), mpp) for pixels, _, mpp in images]
    sampler = CopyPasteSampler([], backgrounds, stain_strength=STAIN_STRENGTH)

    def sample_crop(index: int, rng: Rng, config: CropConfig) -> TrainingSample:
        return sampler.sample_crop_of(read_cutout(dataset.crops[index]), rng, config)

    return [
        Example(annotate_crop(crop.label, negative_categories), partial(sample_crop, index))
        for index, crop in enumerate(dataset.crops)
    ]


def subsample_examples(examples: Sequence[Example], max_count: int = MAX_EXAMPLES_PER_VERDICT) -> list[Example]:
    """Return at most `max_count` random examples of each class and each kind of rejection, in their order."""
    rows_by_verdict = defaultdict(list)
    for row in np.random.default_rng(0).permutation(len(examples)):
        annotation = examples[row].annotation
        rows_by_verdict[annotation.label, annotation.categories].append(row)
    return [examples[row] for row in sorted(row for rows in rows_by_verdict.values() for row in rows[:max_count])]


def compute_view_count(example_count: int) -> int:
    """Return the number of augmented crops of each cell: as many as `CROP_BUDGET` allows, and at least one."""
    return int(np.clip(CROP_BUDGET // example_count, 1, MAX_VIEW_COUNT))


def collect_features(
    card: ModelCard,
    sessions: Mapping[str, InferenceSession],
    examples: Sequence[Example],
    references: Sequence[Example],
    view_count: int,
) -> Generator[TrainingProgress, None, dict[StageName, StageFeatures]]:
    """Return the features of `examples` by stage. `references` are unlabelled and only set the whitening."""
    views = [example for example in examples for _ in range(view_count)]
    references = subsample_examples(references, MAX_REFERENCE_COUNT)
    crops, features_by_stage, rng = [*views, *references], {}, np.random.default_rng(0)
    for config, run_stage in _create_stage_functions(card, sessions):
        outputs: list[tuple[Array, Array]] = []
        with ThreadPoolExecutor(get_core_count()) as executor:
            for start in range(0, len(crops), CHUNK_SIZE):
                samples = [example.sample_crop(rng, config) for example in crops[start : start + CHUNK_SIZE]]
                outputs += executor.map(run_stage, samples)
                yield TrainingProgress(f"Extracting the {config.name}'s features", len(outputs), len(crops))
        probabilities, features = map(np.stack, zip(*outputs, strict=True))
        whitener = Whitener.from_features(
            features[len(views) :] if len(references) >= MIN_REFERENCE_COUNT else features
        )
        features_by_stage[config.name] = StageFeatures(
            whitener,
            probabilities[: len(views)].reshape(len(examples), view_count, -1),
            whitener.transform(features[: len(views)]).reshape(len(examples), view_count, -1),
        )
    return features_by_stage


def _create_stage_functions(
    card: ModelCard, sessions: Mapping[str, InferenceSession]
) -> list[tuple[RefinerConfig | RescorerConfig, Callable[[TrainingSample], tuple[Array, Array]]]]:
    """Return each stage that has a class head, and a function from a crop to its probabilities and features."""
    refiner, rescorer = card.refiner, card.rescorer
    assert refiner
    refiner_session = sessions[refiner.name]

    def run_refiner(sample: TrainingSample) -> tuple[Array, Array]:
        outputs = refiner_session(sample.pixels[None], np.full((1, 1), sample.mpp * refiner.side_px, np.float32))
        return outputs["classes"][0], outputs["embedding"][0]

    if not rescorer or rescorer.pooling != "center":
        return [(refiner, run_refiner)]
    extractor, classifier = sessions[FEATURE_EXTRACTOR], sessions[rescorer.name]

    def run_rescorer(sample: TrainingSample) -> tuple[Array, Array]:
        crop_box, window_um = Box(0, 0, rescorer.side_px, rescorer.side_px), sample.mpp * rescorer.side_px
        features = extract_features(extractor, sample.pixels, crop_box, window_um, rescorer)
        return classifier(features[None])["classes"][0], features

    return [(refiner, run_refiner), (rescorer, run_rescorer)]
