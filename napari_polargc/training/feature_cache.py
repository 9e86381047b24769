"""Training samples for the rescorer. Its feature extractor is slow and frozen, so features are computed once."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np

from napari_polargc.geometry import Box, get_sizes, make_boxes
from napari_polargc.inference.cpu import get_core_count
from napari_polargc.inference.openvino_backend import OpenVinoSession
from napari_polargc.inference.rescorer import extract_features
from napari_polargc.model_card import FEATURE_EXTRACTOR, RescorerConfig
from napari_polargc.model_registry import Model
from napari_polargc.nets.targets import TrainingSample
from napari_polargc.training.augment import Rng
from napari_polargc.training.recipe import Schedule
from napari_polargc.training.sampling import LOG_SCALE_SIGMA, Sampler

MEAN_REUSE_COUNT = 6
MAX_CACHE_SIZE = 30_000
CHUNK_SIZE = 64


def compute_cache_size(schedule: Schedule) -> int:
    """Return the number of crops whose features are extracted for `schedule`."""
    return min(MAX_CACHE_SIZE, max(schedule.batch_size, schedule.steps * schedule.batch_size // MEAN_REUSE_COUNT))


def sample_features(model: Model, sampler: Sampler, count: int, seed: int) -> Iterator[list[TrainingSample]]:
    """Yield `count` crops in chunks, with the `features` of `model`'s feature extractor and no pixels."""
    config = model.card.rescorer
    assert config
    session, rng = OpenVinoSession(model, FEATURE_EXTRACTOR), np.random.default_rng(seed)

    def add_features(sample: TrainingSample, box_px: Box) -> TrainingSample:
        features = extract_features(session, sample.pixels, box_px, sample.mpp * config.side_px, config).astype(
            np.float16
        )
        return replace(sample, pixels=np.empty((0, 0, 3), np.uint8), features=features)

    with ThreadPoolExecutor(get_core_count()) as executor:
        for start in range(0, count, CHUNK_SIZE):
            samples = [sampler.sample_crop(rng, config) for _ in range(min(CHUNK_SIZE, count - start))]
            yield list(executor.map(add_features, samples, [_sample_proposal(rng, s, config) for s in samples]))


def _sample_proposal(rng: Rng, sample: TrainingSample, config: RescorerConfig) -> Box:
    """Return a proposal that is consistent with the crop's window: inference does not know the ground-truth box."""
    size = get_sizes(np.array(sample.targets[0].box)) * rng.lognormal(0, LOG_SCALE_SIGMA, 2)
    if not np.isclose(sample.mpp * config.side_px, config.min_window_um):
        size *= config.side_px / config.margin / size.max()
    return Box.from_values(make_boxes(np.full(2, config.side_px / 2), size))
