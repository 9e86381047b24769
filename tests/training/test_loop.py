from itertools import islice

import torch

from napari_polargc.model_card import ModelCard
from napari_polargc.nets.registry import build_network
from napari_polargc.training.copy_paste import CopyPasteSampler
from napari_polargc.training.loop import train_network
from napari_polargc.training.recipe import Schedule
from tests.training.support import make_tinted_cutouts


def test_resumed_run_equals_an_uninterrupted_run(tmp_path, monkeypatch):
    monkeypatch.setattr("napari_polargc.training.loop.CHECKPOINT_INTERVAL_S", -1)
    sampler = CopyPasteSampler(make_tinted_cutouts([0]), [], spacing_um=40)

    def run_steps(checkpoint_path, max_step_count=None):
        torch.manual_seed(0)
        network, schedule = build_network(ModelCard(name="a"), "detector"), Schedule(steps=6, batch_size=2)
        steps = train_network(
            network, lambda rng: sampler.sample_patch(rng, 64, 1), schedule, checkpoint_path=checkpoint_path
        )
        return [step.completed for step in islice(steps, max_step_count)], network.output_layer.weight

    run_steps(tmp_path / "checkpoint", max_step_count=4)
    resumed_steps, resumed_weight = run_steps(tmp_path / "checkpoint")
    assert resumed_steps == [5, 6]
    assert torch.allclose(resumed_weight, run_steps(None)[1], atol=1e-6)
