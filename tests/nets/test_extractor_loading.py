import json

import pytest
import torch
import transformers
from PIL import Image
from safetensors.torch import load_file, save_file

from napari_polargc.errors import ModelError
from napari_polargc.nets.extractor_loading import load_extractor
from tests.support import make_texture

SIDE_PX = 32
SIZES = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1, "intermediate_size": 8}


def save_model(directory, model):
    model.save_pretrained(directory)
    processor = {"image_processor_type": "ViTImageProcessor", "size": SIDE_PX, "image_mean": [0.7, 0.5, 0.6]}
    (directory / "preprocessor_config.json").write_text(json.dumps(processor | {"image_std": [0.2, 0.3, 0.1]}))
    return model.eval()


def create_transformer():
    """Return a model whose checkpoint, like that of most classifiers, has no pooler."""
    config = transformers.ViTConfig(image_size=SIDE_PX, patch_size=16, **SIZES)
    return transformers.ViTModel(config, add_pooling_layer=False)


def create_convolutional_network():
    return transformers.ResNetModel(transformers.ResNetConfig(embedding_size=4, hidden_sizes=[8], depths=[1]))


@pytest.mark.parametrize(
    ("create_model", "get_global_features"),
    [
        (create_transformer, lambda outputs: outputs.last_hidden_state[0, 0]),
        (create_convolutional_network, lambda outputs: outputs.pooler_output.flatten()),
    ],
)
@torch.no_grad()
def test_features_match_the_model_with_its_own_processor(tmp_path, create_model, get_global_features):
    torch.manual_seed(0)
    model, pixels = save_model(tmp_path, create_model()), make_texture(SIDE_PX, SIDE_PX)
    inputs = transformers.AutoImageProcessor.from_pretrained(tmp_path)(Image.fromarray(pixels), return_tensors="pt")
    extractor = load_extractor(str(tmp_path))
    features = extractor(torch.tensor(pixels[None]), torch.ones(1, 1))["features"]
    assert extractor.side_px == SIDE_PX
    # The last layer's 8 global features precede its 8 center features and the window's size.
    torch.testing.assert_close(features[0, -17:-9], get_global_features(model(**inputs)), atol=0.02, rtol=0.02)


def pickle_weights(directory):
    torch.save(load_file(directory / "model.safetensors"), directory / "pytorch_model.bin")
    (directory / "model.safetensors").unlink()


def remove_tensor(directory):
    tensors = {key: value.clone() for key, value in load_file(directory / "model.safetensors").items()}
    del tensors["embeddings.cls_token"]
    save_file(tensors, directory / "model.safetensors")


def require_custom_code(directory):
    (directory / "custom.py").write_text("raise SystemExit('custom.py was imported')")
    auto_map = {"AutoConfig": "custom.Config", "AutoModel": "custom.Model"}
    (directory / "config.json").write_text(json.dumps({"model_type": "custom", "auto_map": auto_map}))


@pytest.mark.parametrize(
    ("modify_directory", "expected_message"),
    [
        (pickle_weights, "no .safetensors weights"),
        (remove_tensor, "1 weights are missing, such as embeddings.cls_token"),
        (require_custom_code, "needs code of its own"),
        (lambda directory: (directory / "preprocessor_config.json").unlink(), "no preprocessor_config.json"),
    ],
)
def test_unusable_directory_is_refused(tmp_path, modify_directory, expected_message):
    save_model(tmp_path, create_transformer())
    modify_directory(tmp_path)
    with pytest.raises(ModelError, match=expected_message):
        load_extractor(str(tmp_path))


def test_hub_is_asked_only_for_a_repository_name(tmp_path, monkeypatch):
    requested_names = []

    def download_file(name, *_):
        requested_names.append(name)
        raise OSError("offline")

    monkeypatch.setattr("huggingface_hub.hf_hub_download", download_file)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "models").mkdir()
    for source in ("typo", "models/typo", "./a/b", "/a/b", "owner/first", "hf-hub:models/second"):
        with pytest.raises(ModelError, match=f"^{source}: "):
            load_extractor(source)
    assert requested_names == ["owner/first", "models/second"]
