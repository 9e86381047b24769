"""Building the `cervical` model's directory: training, then export for the CPU."""

from __future__ import annotations

import hashlib
import shutil
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch

from napari_polargc.errors import TrainingError
from napari_polargc.model_card import FEATURE_EXTRACTOR, CropConfig, ModelCard
from napari_polargc.model_registry import Model, load_model
from napari_polargc.nets.targets import TrainingSample
from napari_polargc.nets.weights import save_weights
from napari_polargc.training.cervical.batches import Sample
from napari_polargc.training.cervical.crops import sample_crop
from napari_polargc.training.cervical.object_sampler import ObjectSampler
from napari_polargc.training.cervical.sources import load_corpus
from napari_polargc.training.cervical.stages import REFINER_JITTER, SCHEDULES, CascadeTrainer
from napari_polargc.training.export import compile_feature_extractor, compile_network, compile_transformer
from napari_polargc.training.requests import get_staging_directory
from napari_polargc.workspace import write_atomically

DETECTOR_CALIBRATION_COUNT, REFINER_CALIBRATION_COUNT, TRANSFORMER_CALIBRATION_COUNT = 16, 64, 128
REFINER_BATCH_SIZE = 4


def build_model(data_directory: Path, output_directory: Path, *, step_count: int | None = None) -> Iterator[str]:
    """Train the bundled card's networks on the `train` split of `data_directory`, and yield progress messages.

    `step_count` replaces the step count of every stage. A stopped run resumes if its arguments are the same.
    """
    schedules = {name: schedule.copy_with(steps=step_count or schedule.steps) for name, schedule in SCHEDULES.items()}
    # The bundled card's figures were measured on the bundled weights.
    card = load_model("cervical").card.copy_with(name=output_directory.name, metrics={}, measured_on="")
    digest = hashlib.sha256(repr((card, schedules, data_directory.resolve())).encode()).hexdigest()
    checkpoint_directory = get_staging_directory(output_directory) / digest[:16]
    with write_atomically(output_directory, error_type=TrainingError) as model_directory:
        yield "reading the data"
        corpus = load_corpus(data_directory)
        checkpoint_directory.mkdir(parents=True, exist_ok=True)
        trainer = CascadeTrainer(card, corpus, checkpoint_directory, schedules)
        yield from trainer.train_all()
        yield "compiling the networks"
        model_directory.mkdir()
        export_networks(trainer, card, model_directory)
    shutil.rmtree(checkpoint_directory.parent)


def export_networks(trainer: CascadeTrainer, card: ModelCard, directory: Path) -> None:
    """Write `card`, and the weights and int8 graphs of `trainer`'s networks, into `directory`."""
    model, sampler, rng = Model(directory, card), ObjectSampler(trainer.corpus), np.random.default_rng(0)
    detector, refiner, rescorer = trainer.detector.cpu(), trainer.refiner.cpu(), trainer.rescorer.cpu()
    card.save(directory)
    for name, network in (("detector", detector), ("refiner", refiner), ("rescorer", rescorer.classifier)):
        save_weights(network, model.get_weights_path(name))

    def sample_tile() -> TrainingSample:
        viewport = sampler.sample_viewport(rng, card.detector.window_px, card.detector.mpp)
        return TrainingSample(viewport.render(), viewport.mpp)

    def sample_crops(config: CropConfig, count: int) -> list[Sample]:
        return [sample_crop(sampler, config, REFINER_JITTER, rng) for _ in range(count)]

    def sample_refiner_batch() -> list[TrainingSample]:
        crops = sample_crops(trainer.refiner_config, REFINER_BATCH_SIZE)
        return [TrainingSample(crop["pixels"], float(crop["window_um"][0]) / refiner.side_px) for crop in crops]

    tiles = [[sample_tile()] for _ in range(DETECTOR_CALIBRATION_COUNT)]
    compile_network(detector, tiles, model.get_graph_path("detector"))
    refiner_batches = [sample_refiner_batch() for _ in range(REFINER_CALIBRATION_COUNT)]
    compile_network(refiner, refiner_batches, model.get_graph_path("refiner"))
    transformer_inputs = [
        (torch.from_numpy(crop["pixels"][None]), torch.from_numpy(crop["window_um"][None]))
        for crop in sample_crops(trainer.rescorer_config, TRANSFORMER_CALIBRATION_COUNT)
    ]
    compile_transformer(rescorer.extractor, transformer_inputs, model.get_graph_path(FEATURE_EXTRACTOR))
    features = torch.zeros(1, trainer.rescorer_config.feature_count or 0)
    compile_feature_extractor(rescorer.classifier, (features,), model.get_graph_path("rescorer"))
