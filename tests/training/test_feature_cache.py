import pytest

from napari_polargc.errors import ModelError
from napari_polargc.model_card import FEATURE_EXTRACTOR, ModelCard, RefinerConfig, RescorerConfig
from napari_polargc.model_registry import Model
from napari_polargc.nets.feature_extractor import FeatureExtractor
from napari_polargc.nets.registry import build_network
from napari_polargc.training.copy_paste import CopyPasteSampler
from napari_polargc.training.export import compile_feature_extractor
from napari_polargc.training.feature_cache import sample_features
from napari_polargc.training.loop import train_network
from napari_polargc.training.recipe import Schedule
from tests.training.support import make_tinted_cutouts

CONFIG = RescorerConfig(backbone="vit_tiny_patch16_224", blocks=(0, 1), side_px=64, grid_size=4)


def test_new_rescorer_classifies_unseen_cells(tmp_path, stub_timm_download):
    model = Model(tmp_path, ModelCard(name="a", refiner=RefinerConfig(), rescorer=CONFIG))
    extractor = FeatureExtractor.from_config(CONFIG)
    compile_feature_extractor(extractor, extractor.create_example_inputs(), model.get_graph_path(FEATURE_EXTRACTOR))

    def extract_samples(seeds):
        sampler = CopyPasteSampler(make_tinted_cutouts(seeds), [], stain_strength=0)
        return [sample for chunk in sample_features(model, sampler, 70, seed=0) for sample in chunk]

    training_samples, test_samples = extract_samples(range(6)), extract_samples(range(6, 12))
    network = build_network(model.card, "rescorer")
    list(train_network(network, lambda rng: training_samples[rng.integers(70)], Schedule(steps=30)))
    predictions = (network(*network.get_input_tensors(test_samples))["logit"] > 0).tolist()
    assert predictions == [sample.targets[0].label == 0 for sample in test_samples]
    assert len(test_samples) == 70 > sum(predictions) > 0


@pytest.mark.parametrize(
    ("changes", "message"), [({"backbone": "resnet18"}, "no such vision"), ({"grid_size": 5}, "grid of 5")]
)
def test_unsupported_transformer_is_named(changes, message, stub_timm_download):
    with pytest.raises(ModelError, match=message):
        FeatureExtractor.from_config(CONFIG.copy_with(**changes))
