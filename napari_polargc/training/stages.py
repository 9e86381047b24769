"""The trainer of each stage: it initializes, trains, saves and compiles the stage's network."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import ClassVar

import numpy as np
import torch
from torch import Tensor

from napari_polargc.errors import TrainingError
from napari_polargc.inference.torch_backend import TorchSession
from napari_polargc.model_card import (
    FEATURE_EXTRACTOR,
    DetectorConfig,
    GraderConfig,
    RefinerConfig,
    RescorerConfig,
    StageName,
)
from napari_polargc.model_registry import Model, load_model
from napari_polargc.nets.feature_extractor import FeatureExtractor
from napari_polargc.nets.heatmap_detector import HeatmapDetector
from napari_polargc.nets.network import Network
from napari_polargc.nets.registry import build_network, copy_detector_backbone, load_base_network, load_network
from napari_polargc.nets.targets import TrainingSample
from napari_polargc.nets.weights import save_weights
from napari_polargc.training.augment import Rng
from napari_polargc.training.detector_distillation import SelfDistilledDetector
from napari_polargc.training.export import compile_feature_extractor, compile_network
from napari_polargc.training.feature_cache import compute_cache_size, sample_features
from napari_polargc.training.hard_negatives import mine_hard_negatives
from napari_polargc.training.loop import train_network
from napari_polargc.training.progress import TrainingProgress
from napari_polargc.training.recipe import Recipe, Schedule
from napari_polargc.training.requests import CHECKPOINT_SUFFIX
from napari_polargc.training.stain_adaptation import fit_color_map, fold_color_map
from napari_polargc.training.training_data import TrainingData

CALIBRATION_BATCH_COUNTS = {
    DetectorConfig.name: 6,
    RefinerConfig.name: 80,
    RescorerConfig.name: 80,
    GraderConfig.name: 20,
}


@dataclass
class StageTrainer:
    """Writes one network into `model.directory`, starting from `base_model`'s if that is given."""

    stage: ClassVar[StageName]
    graph_batch_size: ClassVar[int] = 1

    model: Model
    base_model: Model | None
    recipe: Recipe
    training_data: TrainingData
    misses_proposals: bool = False
    """Whether the base model's detector misses accepted cells."""

    def train_stage(self, color_map: Tensor | None) -> Iterator[TrainingProgress]:
        """Train the stage. `color_map` is folded into the network first."""
        schedule, base_model, card = self.get_schedule(), self.base_model, self.model.card
        if base_model and not schedule and color_map is None:
            base_model.copy_network(self.stage, self.model)
            return
        self.training_data.set_stain_strength(self.recipe.get_stain_strength(schedule))
        torch.manual_seed(self.recipe.seed)
        network = load_base_network(card, self.stage, base_model) if base_model else self.create_network()
        base_state = {key: value.clone() for key, value in network.state_dict().items()}
        if color_map is not None:
            fold_color_map(network, color_map)
        if schedule:
            yield from self.prepare_samples(schedule)
            yield from self._run_schedule(self.wrap_network(network), schedule)
        if base_model:
            _interpolate_weights(network, base_state, self.recipe.get_base_weight_fraction(schedule))
        save_weights(network, self.model.get_weights_path(self.stage))
        if network.is_compilable:
            yield TrainingProgress(f"Compiling the {self.stage} for the CPU")
            self._compile_graph()

    def create_network(self) -> Network:
        """Return the initial network of a stage that has no base model."""
        return build_network(self.model.card, self.stage, pretrained=self.recipe.is_pretrained)

    def get_schedule(self) -> Schedule | None:
        """Return the stage's schedule, or `None` if the base model's network is not trained further."""
        schedule = self.recipe.get_schedule(self.stage)
        if not schedule and not self.base_model:
            raise TrainingError(f"The recipe has no [{self.model.card.file_stems[self.stage]}] schedule. Add one.")
        return schedule

    def prepare_samples(self, schedule: Schedule) -> Iterator[TrainingProgress]:
        """Do the work that precedes `get_sample`."""
        if not self.training_data.has_hard_negatives:
            yield TrainingProgress("Mining hard negatives")
            mine_hard_negatives(self.training_data, TorchSession(self.model, DetectorConfig.name, "cpu"))

    def wrap_network(self, network: Network) -> Network:
        """Return the module whose losses train `network`."""
        return network

    def get_sample(self, patch_px: int, rng: Rng) -> TrainingSample:
        raise NotImplementedError

    def _run_schedule(self, network: Network, schedule: Schedule) -> Iterator[TrainingProgress]:
        checkpoint_path = self.model.get_weights_path(self.stage).with_suffix(CHECKPOINT_SUFFIX)
        get_sample, message = partial(self.get_sample, schedule.patch_px), f"Training the {self.stage}"
        for step in train_network(
            network, get_sample, schedule, seed=self.recipe.seed, checkpoint_path=checkpoint_path
        ):
            yield TrainingProgress(message, step.completed, step.total, sum(step.losses.values()))

    def _compile_graph(self) -> None:
        rng, side_px = np.random.default_rng(self.recipe.seed), self.model.card.detector.window_px
        batches = [
            [self.get_sample(side_px, rng) for _ in range(self.graph_batch_size)]
            for _ in range(CALIBRATION_BATCH_COUNTS[self.stage])
        ]
        compile_network(load_network(self.model, self.stage), batches, self.model.get_graph_path(self.stage))


class DetectorTrainer(StageTrainer):
    stage = DetectorConfig.name

    def create_network(self) -> Network:
        if not self.recipe.backbone_model:
            return super().create_network()
        network = build_network(self.model.card, self.stage)
        copy_detector_backbone(load_model(self.recipe.backbone_model), network)
        return network

    def get_schedule(self) -> Schedule | None:
        # Verdicts on its own proposals teach a detector neither a new object nor background.
        has_information = self.misses_proposals or self.training_data.has_detector_background
        if self.base_model and self.model.card.refiner and not has_information:
            return None
        return super().get_schedule()

    def wrap_network(self, network: Network) -> Network:
        card = self.model.card
        if self.base_model and (card.refiner or card.is_graded) and isinstance(network, HeatmapDetector):
            return SelfDistilledDetector(network)
        return network

    def prepare_samples(self, schedule: Schedule) -> Iterator[TrainingProgress]:
        yield from ()

    def get_sample(self, patch_px: int, rng: Rng) -> TrainingSample:
        return self.training_data.sample_patch(rng, patch_px, self.model.card.detector.mpp)


class RefinerTrainer(StageTrainer):
    stage = RefinerConfig.name
    graph_batch_size = 4  # The graph's batch size is fixed, and a tile has too few proposals to fill a larger one.

    def get_sample(self, patch_px: int, rng: Rng) -> TrainingSample:
        assert self.model.card.refiner
        return self.training_data.sample_crop(rng, self.model.card.refiner)


class GraderTrainer(StageTrainer):
    stage = GraderConfig.name
    graph_batch_size = 16

    def get_sample(self, patch_px: int, rng: Rng) -> TrainingSample:
        assert self.model.card.grader
        return self.training_data.sample_crop(rng, self.model.card.grader)


@dataclass
class RescorerTrainer(StageTrainer):
    stage = RescorerConfig.name

    cached_samples: list[TrainingSample] = field(default_factory=list)

    def train_stage(self, color_map: Tensor | None) -> Iterator[TrainingProgress]:
        if self.base_model:
            self.base_model.copy_network(FEATURE_EXTRACTOR, self.model)
        elif not self.recipe.feature_extractor:
            assert self.model.card.rescorer
            if self.model.card.rescorer.pooling == "center":
                raise TrainingError(
                    "A rescorer with `center` pooling needs a base model. Set `start_from` in the recipe."
                )
            extractor = FeatureExtractor.from_config(self.model.card.rescorer)
            graph_path = self.model.get_graph_path(FEATURE_EXTRACTOR)
            compile_feature_extractor(extractor, extractor.create_example_inputs(), graph_path)
        # The classifier's input is features, which depend little on the stain.
        yield from super().train_stage(None)

    def get_schedule(self) -> Schedule | None:
        schedule = super().get_schedule()
        # Verdicts are on a slide's top cells, whose feature statistics are not representative.
        return schedule.copy_with(freeze_norms=True) if schedule and self.base_model else schedule

    def prepare_samples(self, schedule: Schedule) -> Iterator[TrainingProgress]:
        yield from super().prepare_samples(schedule)
        count = compute_cache_size(schedule)
        for samples in sample_features(self.model, self.training_data, count, self.recipe.seed):
            self.cached_samples += samples
            yield TrainingProgress("Extracting features", len(self.cached_samples), count)

    def get_sample(self, patch_px: int, rng: Rng) -> TrainingSample:
        return self.cached_samples[rng.integers(len(self.cached_samples))]


TRAINERS = {trainer.stage: trainer for trainer in (DetectorTrainer, RefinerTrainer, RescorerTrainer, GraderTrainer)}


def train_stages(
    model: Model,
    base_model: Model | None,
    recipe: Recipe,
    training_data: TrainingData,
    *,
    misses_proposals: bool = False,
) -> Iterator[TrainingProgress]:
    """Write every network of `model.card` into `model.directory`."""
    color_map = None
    if (
        recipe.adapt_stain
        and base_model
        and base_model.card.refiner
        and base_model.card.detector.architecture == "dense"
    ):
        yield TrainingProgress("Adapting to the stain")
        training_data.set_stain_strength(0)
        sample_crop = partial(training_data.sample_crop, crop_config=base_model.card.refiner)
        color_map = fit_color_map(load_network(base_model, RefinerConfig.name), sample_crop)
    for stage in model.card.stage_names:
        is_replaced = stage == RescorerConfig.name and recipe.feature_extractor
        stage_base_model = (
            base_model if base_model and stage in base_model.card.stage_names and not is_replaced else None
        )
        trainer = TRAINERS[stage](model, stage_base_model, recipe, training_data, misses_proposals)
        yield from trainer.train_stage(color_map)


def _interpolate_weights(network: Network, base_state: dict[str, Tensor], base_fraction: float) -> None:
    for key, value in network.state_dict().items():
        if value.is_floating_point():
            value.lerp_(base_state[key], base_fraction)
