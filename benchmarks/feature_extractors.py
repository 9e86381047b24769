"""Accuracy and time of feature extractors for `polargc train --feature-extractor`, beside the bundled one.

python benchmarks/feature_extractors.py --data DATA [--extractors NAME...]

The last stage's classifier is trained on `train` crops and tested on `val` crops of one source's eleven classes, so
the stain does not reveal a class. The extractors are downloaded.
"""

import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from common import create_parser, report_metric
from sklearn.metrics import average_precision_score
from slide_cache import SlideCache

from napari_polargc import open_slide
from napari_polargc.geometry import as_boxes
from napari_polargc.inference.backends import load_session
from napari_polargc.inference.crops import compute_crop_windows, read_crops
from napari_polargc.model_card import FEATURE_EXTRACTOR, RescorerConfig
from napari_polargc.model_registry import Model, load_model
from napari_polargc.nets.feature_classifier import FeatureClassifier
from napari_polargc.nets.polar_transformer import POLARNET_CHANNELS
from napari_polargc.nets.targets import Target, TrainingSample
from napari_polargc.training.cervical.labels import LABEL_LIKELIHOODS
from napari_polargc.training.custom_extractor import write_custom_extractor
from napari_polargc.training.label_space import EMPTY_BOX
from napari_polargc.training.labels import MIN_CELL_COUNT
from napari_polargc.training.loop import train_network
from napari_polargc.training.recipe_registry import load_recipe

BUNDLED = "bundled"
EXTRACTORS = (BUNDLED, "facebook/dinov2-small", "facebook/dinov2-base", "microsoft/resnet-50")
SOURCE = "cdetector"
CELL_COUNTS = {"train": 20, "val": 15}
"""Of each class."""


def get_output_index(cell):
    """Return the output of the bundled model that is correct for a `PastedCell`; 0 is background."""
    return int(LABEL_LIKELIHOODS[cell.label].argmax())


def drop_trained_features(features):
    """Return the bundled extractor's `features` without those of its PolarNet, which was trained on labels."""
    return features[..., :-POLARNET_CHANNELS]


def train_classifier(features, output_indices, class_count, seed=0):
    """Return the session of a last stage that is trained from scratch, as `--feature-extractor` trains it."""
    samples = [
        TrainingSample(None, 0, [Target(EMPTY_BOX, index - 1)], features=values)
        for values, index in zip(features, output_indices, strict=True)
    ]
    torch.manual_seed(seed)
    network = FeatureClassifier(RescorerConfig(feature_count=features.shape[1]), class_count)
    schedule = load_recipe("feature-extractor").rescorer
    list(train_network(network, lambda rng: samples[rng.integers(len(samples))], schedule, seed=seed))
    return lambda values: {"classes": network(torch.as_tensor(values))["classes"].detach().numpy()}


def sample_cells(slide, count, source=None):
    """Return `slide` with `count` random cells of each label, from `source` if it is given."""
    cells = [cell for cell in slide.ground_truth if source in (None, cell.source)]
    cells = [cells[index] for index in np.random.default_rng(0).permutation(len(cells))]
    labels = sorted({cell.label for cell in cells})
    groups = ([cell for cell in cells if cell.label == label][:count] for label in labels)
    return replace(slide, ground_truth=[cell for group in groups for cell in group])


def read_extractor_inputs(slide_path, boxes, config):
    with open_slide(slide_path) as slide:
        windows, windows_um = compute_crop_windows(slide, as_boxes(boxes), config)
        return np.stack(read_crops(slide, windows, config)), windows_um[:, None]


def extract_cell_features(name, model, slides):
    """Return the features of the cells of each of `slides`, and report the extractor's time."""
    session, config = load_session(model, FEATURE_EXTRACTOR), model.card.rescorer
    inputs = [read_extractor_inputs(slide.path, [cell.box for cell in slide.ground_truth], config) for slide in slides]
    start_s = time.process_time()
    features = [session(*values)["features"] for values in inputs]
    duration_ms = 1000 * (time.process_time() - start_s) / sum(map(len, features))
    size_mb = model.get_graph_path(FEATURE_EXTRACTOR).with_suffix(".bin").stat().st_size / 1e6
    report_metric(f"{name}: CPU ms per crop", duration_ms, note=f"{config.side_px} px, {size_mb:.0f} MB")
    return features


def report_accuracy(name, classifiers, features, output_indices):
    """Report the means over `classifiers`. Every cell has a class, so the background output is left out."""
    rows, is_expected = [], np.eye(max(output_indices) + 1)[output_indices, 1:]
    for classify in classifiers:
        scores = classify(features)["classes"][:, 1:]
        accuracy = np.mean(scores.argmax(1) == is_expected.argmax(1))
        rows.append([accuracy, average_precision_score(is_expected, scores / scores.sum(1, keepdims=True))])
    for metric_name, values in zip(("accuracy", "mean AP"), np.transpose(rows), strict=True):
        report_metric(f"{name}: {metric_name}", values.mean(), note=f"{values.min():.2f} to {values.max():.2f}")


def main():
    parser = create_parser(__doc__, requires_data=True)
    parser.add_argument("--model", default="cervical")
    parser.add_argument("--extractors", nargs="+", default=EXTRACTORS)
    parser.add_argument("--seeds", type=int, nargs="+", default=range(5))
    arguments = parser.parse_args()
    cache, bundled = SlideCache(arguments.data, arguments.cache), load_model(arguments.model)
    slides = [sample_cells(cache.get_accuracy_slide(0, split), count, SOURCE) for split, count in CELL_COUNTS.items()]
    training_indices, test_indices = (list(map(get_output_index, slide.ground_truth)) for slide in slides)

    def report_new_classifiers(name, training_features, test_features):
        class_count = len(bundled.card.classes)
        classifiers = (train_classifier(training_features, training_indices, class_count, s) for s in arguments.seeds)
        report_accuracy(name, classifiers, test_features, test_indices)

    for source in arguments.extractors:
        if source == BUNDLED:
            features = extract_cell_features(source, bundled, slides)
            report_new_classifiers(source, *map(drop_trained_features, features))
            classifier = load_session(bundled, RescorerConfig.name, "cpu")
            report_accuracy(f"{source}, with its own classifier", [classifier], features[1], test_indices)
            continue
        with tempfile.TemporaryDirectory() as directory:
            categories = bundled.card.category_names * MIN_CELL_COUNT
            model = write_custom_extractor(Model(Path(directory), bundled.card), source, categories)
            report_new_classifiers(source, *extract_cell_features(source, model, slides))


if __name__ == "__main__":
    main()
