"""The order in which the three stages are trained, and their schedules."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import torch
from torch import nn

from napari_polargc.model_card import CropConfig, ModelCard
from napari_polargc.training.cervical.batches import Batch, sample_batches
from napari_polargc.training.cervical.checkpoints import compute_once, update_objects_once
from napari_polargc.training.cervical.crops import sample_crop
from napari_polargc.training.cervical.density_calibration import calibrate_density
from napari_polargc.training.cervical.initialization import (
    INITIAL_REFINER_CONFIG,
    load_initial_networks,
    resize_refiner,
)
from napari_polargc.training.cervical.losses import compute_detector_losses, compute_refiner_losses
from napari_polargc.training.cervical.mining import add_proposals, rescore_objects, score_objects
from napari_polargc.training.cervical.object_sampler import PATCH_OBJECT_WEIGHTS, ObjectSampler
from napari_polargc.training.cervical.patches import sample_patch
from napari_polargc.training.cervical.rescorer import RescorerNet
from napari_polargc.training.cervical.sources import Corpus
from napari_polargc.training.loop import fit_network
from napari_polargc.training.recipe import Schedule
from napari_polargc.training.requests import CHECKPOINT_SUFFIX

SCHEDULES = {
    "first detector": Schedule(steps=5000, batch_size=12, learning_rate=2e-3),
    "features": Schedule(steps=24, batch_size=2048),
    "rescorer": Schedule(steps=2500, batch_size=128, learning_rate=1e-3, weight_decay=1.0),
    "refiner": Schedule(steps=3600, batch_size=32, learning_rate=1.2e-3),
    "transformer": Schedule(steps=600, batch_size=24, learning_rate=3e-4, backbone_lr_factor=0.15, freeze_norms=True),
    "detector": Schedule(steps=3600, batch_size=12, learning_rate=1.5e-3),
    "final refiner": Schedule(steps=800, batch_size=32, learning_rate=3e-4),
}
"""A step of `features` runs one batch of crops through the pretrained transformer, and caches the result."""
PROPOSALS_PER_MM2 = (350, 150, 150)
"""In each round of mining."""
RESCORER_JITTER, REFINER_JITTER = 0.07, 0.1
FINAL_DEBRIS_PROBABILITY = 0.25
"""The fraction of pasted objects that are stretched debris, in the last round."""
FROZEN_BLOCK_COUNT = 2
"""The first blocks have the largest maps, and would take up to 40% of a step."""
REPORT_COUNT = 20


class CascadeTrainer:
    """Trains the networks of `card` on `corpus`, to which it adds proposals and scores.

    Each step of the procedure has a checkpoint in `directory`, from which another trainer resumes.
    """

    def __init__(
        self,
        card: ModelCard,
        corpus: Corpus,
        directory: Path,
        schedules: Mapping[str, Schedule] = SCHEDULES,
        *,
        pretrained: bool = True,
    ) -> None:
        assert card.refiner
        assert card.rescorer
        torch.manual_seed(0)
        self.card, self.corpus, self.directory, self.schedules = card, corpus, directory, schedules
        self.refiner_config, self.rescorer_config = card.refiner, card.rescorer
        self.detector, self.initial_refiner = load_initial_networks(card)
        self.refiner = resize_refiner(self.initial_refiner, card.refiner, len(card.classes))
        self.rescorer = RescorerNet(card.rescorer, len(card.classes), pretrained=pretrained).eval()
        backbone: Any = self.refiner.backbone.body
        detector_backbone: Any = self.detector.backbone.body
        early_blocks = (backbone.blocks[:FROZEN_BLOCK_COUNT], detector_backbone.shallow_layers[:FROZEN_BLOCK_COUNT])
        transformer = self.rescorer.extractor.backbone
        transformer.requires_grad_(False).blocks[FROZEN_BLOCK_COUNT:].requires_grad_(True)
        for module in (backbone.conv_stem, backbone.bn1, *early_blocks):
            module.requires_grad_(False)

    def train_all(self) -> Iterator[str]:
        """Yield progress messages. Each stage learns from the hard objects, and the scores, of the other two."""
        yield from self._mine_objects(0, self.initial_refiner, INITIAL_REFINER_CONFIG)
        yield from self._train_detector("first detector")
        yield from self._mine_objects(1, self.initial_refiner, INITIAL_REFINER_CONFIG)
        yield from self._train_rescorer()
        yield "rescoring objects"
        rescore = partial(rescore_objects, self.corpus, self.rescorer, self.rescorer_config)
        update_objects_once(self.corpus, self._get_path("rescored objects"), rescore)
        yield from self._train_refiner("refiner")
        yield from self._train_transformer("transformer")
        yield from self._mine_objects(2, self.refiner, self.refiner_config)
        yield from self._train_detector("detector")
        calibrate_density(self.detector, self.corpus, self.card.detector)
        yield from self._train_refiner("final refiner", FINAL_DEBRIS_PROBABILITY)

    def _mine_objects(self, round_index: int, refiner: nn.Module, config: CropConfig) -> Iterator[str]:
        def add_scored_proposals() -> None:
            add_proposals(self.corpus, self.detector, self.card, PROPOSALS_PER_MM2[round_index])
            score_objects(self.corpus, refiner, config)

        yield f"mining objects, round {round_index + 1}/{len(PROPOSALS_PER_MM2)}"
        update_objects_once(self.corpus, self._get_path(f"objects {round_index}"), add_scored_proposals)

    def _train_detector(self, name: str) -> Iterator[str]:
        sample = partial(sample_patch, ObjectSampler(self.corpus, PATCH_OBJECT_WEIGHTS), self.card.detector)
        get_batches = partial(sample_batches, sample, self.schedules[name].batch_size, self._get_seed(name))
        return self._fit(name, self.detector, get_batches, partial(compute_detector_losses, self.detector))

    def _train_refiner(self, name: str, debris_probability: float = 0.0) -> Iterator[str]:
        get_batches = self._sample_crops(name, self.refiner_config, REFINER_JITTER, debris_probability)
        return self._fit(name, self.refiner, get_batches, partial(compute_refiner_losses, self.refiner))

    def _train_transformer(self, name: str) -> Iterator[str]:
        get_batches = self._sample_crops(name, self.rescorer_config, RESCORER_JITTER)
        return self._fit(name, self.rescorer, get_batches, self.rescorer.compute_losses)

    def _sample_crops(
        self, name: str, config: CropConfig, jitter: float, debris_probability: float = 0.0
    ) -> Callable[[range], Iterator[Batch]]:
        sample = partial(sample_crop, ObjectSampler(self.corpus, debris_probability=debris_probability), config, jitter)
        return partial(sample_batches, sample, self.schedules[name].batch_size, self._get_seed(name))

    def _train_rescorer(self) -> Iterator[str]:
        """Train the heads. Each crop goes through the slow transformer once, and is then used several times."""
        get_crops = self._sample_crops("features", self.rescorer_config, RESCORER_JITTER)
        schedule, parts = self.schedules["features"], []
        for step in range(schedule.steps):
            yield f"features, step {step + 1}/{schedule.steps}"
            batches = get_crops(range(step, step + 1))
            parts.append(compute_once(self._get_path(f"features {step}"), partial(self.rescorer.extract, batches)))
        cache = {name: torch.cat([part.pop(name) for part in parts]) for name in list(parts[0])}

        def get_batches(steps: range) -> Iterator[Batch]:
            for step in steps:
                torch.manual_seed(step)
                rows = torch.randint(len(cache["tokens"]), (self.schedules["rescorer"].batch_size,))
                yield {name: values[rows].float() for name, values in cache.items()}

        yield from self._fit("rescorer", self.rescorer.heads, get_batches, self.rescorer.compute_head_losses)

    def _fit(
        self,
        name: str,
        network: nn.Module,
        get_batches: Callable[[range], Iterable[Batch]],
        compute_losses: Callable[[Batch], Batch],
    ) -> Iterator[str]:
        total_losses = []
        for step in fit_network(network, get_batches, compute_losses, self.schedules[name], self._get_path(name)):
            total_losses.append(sum(step.losses.values()))
            if step.completed % math.ceil(step.total / REPORT_COUNT) == 0 or step.completed == step.total:
                yield f"{name}, step {step.completed}/{step.total}, loss {sum(total_losses) / len(total_losses):.3f}"
                total_losses.clear()

    def _get_seed(self, name: str) -> int:
        return list(self.schedules).index(name)

    def _get_path(self, name: str) -> Path:
        return self.directory / f"{name.replace(' ', '-')}{CHECKPOINT_SUFFIX}"
