"""A tiny trained cascade with the structure of the bundled model: blue discs are glandular, red ones HSIL."""

import numpy as np
import torch
from PIL import Image
from torch import nn
from torch.nn import functional as F

from napari_polargc.model_card import FEATURE_EXTRACTOR, RescorerConfig
from napari_polargc.model_registry import Model, load_model
from napari_polargc.nets.backbones import normalize_pixels
from napari_polargc.nets.registry import build_network
from napari_polargc.nets.weights import save_weights
from napari_polargc.training.copy_paste import CopyPasteSampler
from napari_polargc.training.cutouts import create_cutout
from napari_polargc.training.export import compile_feature_extractor
from napari_polargc.training.feature_cache import sample_features
from napari_polargc.training.loop import train_network
from napari_polargc.training.recipe import Schedule
from tests.support import invoke_cli
from tests.training.support import draw_disc

RECIPE = """
stain = 0.2
spacing_um = 40
[classes]
blue = "glandular"
red = "HSIL"
[card]
limits = ["It knows only discs."]
sweep = { tile_px = 256, halo_px = 32, polar = false, floor = 0.15, counts_cells = true }
look = { backbone = "tiny", side_px = 32, polar = false, rounds = [] }
[sweep]
steps = 100
batch = 4
patch_px = 64
rate = 5e-3
[look]
steps = 70
batch = 16
rate = 3e-3
"""
RESCORER = RescorerConfig(pooling="center", side_px=32, min_window_um=40, feature_count=192, score_threshold=0.02)


class ThumbnailExtractor(nn.Module):
    def forward(self, pixels, window_um):
        return {"features": F.avg_pool2d(normalize_pixels(pixels), 4).flatten(1) + 0 * window_um}


def train_disc_model(directory):
    """Train the model in `directory` / "discs", and return that path."""
    rng, cutouts = np.random.default_rng(0), []
    for label, kind in enumerate(("pale", "red", "blue"), -1):
        (directory / "crops" / kind).mkdir(parents=True)
        for index in range(10):
            pixels = np.full((52, 52, 3), 245, np.uint8)
            draw_disc(pixels, (26, 26), kind, rng)
            Image.fromarray(pixels).save(directory / "crops" / kind / f"{index}.png")
            cutouts.append(create_cutout(pixels, 0.5, label))
    (directory / "recipe.toml").write_text(RECIPE)
    options = ("--mpp", 0.5, "--recipe", directory / "recipe.toml", "--out", directory / "discs")
    invoke_cli("train", directory / "crops", *options)
    model = Model(directory / "discs", load_model(directory / "discs").card.copy_with(rescorer=RESCORER))
    assert model.card.classes == ("HSIL", "glandular")
    example_inputs = torch.zeros(1, 32, 32, 3, dtype=torch.uint8), torch.ones(1, 1)
    compile_feature_extractor(ThumbnailExtractor(), example_inputs, model.get_graph_path(FEATURE_EXTRACTOR))
    chunks = sample_features(model, CopyPasteSampler(cutouts, [], stain_strength=0.2), 200, seed=0)
    samples, network = [sample for chunk in chunks for sample in chunk], build_network(model.card, "rescorer")
    list(train_network(network, lambda rng: samples[rng.integers(200)], Schedule(steps=60, learning_rate=3e-3)))
    save_weights(network, model.get_weights_path("rescorer"))
    compile_feature_extractor(network, (torch.zeros(1, 192),), model.get_graph_path("rescorer"))
    model.card.save(model.directory)
    return model.directory
