"""Quick retraining with a simulated reviewer, who judges a slide composed of `train` crops. AP is on the `val` slide.

python benchmarks/retraining.py --data DATA [--model MODEL] [--only new-class stain time]

`new-class` trains a last stage that never sees the class, and removes the class from the refiner's head. The detector
and the refiner's backbone were trained with it, so the last stage's AP is also given without the refiner's score.
"""

import time
from contextlib import closing
from dataclasses import replace

import numpy as np
from cached_model import CachedModel
from common import create_parser, report_metric, use_temporary_workspace
from feature_extractors import (
    drop_trained_features,
    get_output_index,
    read_extractor_inputs,
    sample_cells,
    train_classifier,
)
from learning import CATEGORY, NO_TARGET, ORIGINAL_STAIN, STAIN_TRANSFORMS, find_target_indices, get_stained_slide
from slide_cache import SlideCache

from napari_polargc import Session, retrain
from napari_polargc.annotations import Annotation
from napari_polargc.datasets.annotated_image import AnnotatedImage
from napari_polargc.evaluation.composed_slides import COMPOSED_MPP
from napari_polargc.evaluation.slide_scoring import find_contained_points, score_pasted_cells
from napari_polargc.geometry import Box, as_boxes, get_centers
from napari_polargc.model_card import FEATURE_EXTRACTOR
from napari_polargc.model_registry import load_model
from napari_polargc.tasks import CellClass, get_task
from napari_polargc.training.label_space import LabelSpace
from napari_polargc.training.refit.class_selection import NEW_CATEGORY_THRESHOLD, select_classes
from napari_polargc.training.refit.features import collect_features, compute_view_count, create_slide_examples
from napari_polargc.training.refit.head import HeadCorrection
from napari_polargc.training.slide_sampler import SlideSampler

LABELS = ("herpes",)
NEW_CLASS = "taught"
"""The name of the laboratory's class, and of its category."""
TASK = get_task().extend_with([CellClass(NEW_CLASS, NEW_CLASS)])
POSITIVE_COUNT, NEGATIVE_COUNT, VERDICT_COUNT = 20, 40, 100
HEAD_CELLS_PER_LABEL, HEAD_BACKGROUND_COUNT = 20, 100
NEGATIVE_POOL_SIZE = 90
"""The seeds draw their negatives from this many cells, whose features are then shared."""
SEEN_FRACTION = 0.5
"""For each seed, the reviewer of another stain sees this random fraction of the training slide's objects."""


def measure_ap(model, slide, category, labels=None):
    detections = model.screen_category(slide.path, category)
    records = [{"box": box, "score": score} for box, score in zip(detections.box_px, detections.score(), strict=True)]
    return score_pasted_cells(records, slide.ground_truth, labels).ranking.ap


def annotate_box(box, is_accepted, name):
    return Annotation(box, "accepted", name) if is_accepted else Annotation(box, "rejected", categories=(name,))


def collect_box_features(model, slide, boxes, reference_boxes, view_count):
    """Return the product's features of `boxes` on `slide`, by stage."""
    image = AnnotatedImage(slide.path, slide.path.name, (COMPOSED_MPP, COMPOSED_MPP), [])
    sampler = SlideSampler([image], LabelSpace(TASK, model.card))
    examples, references = (
        create_slide_examples(sampler, [(0, Annotation(Box.from_values(box), "unreviewed")) for box in values])
        for values in (boxes, reference_boxes)
    )
    with closing(sampler.slides):
        updates = collect_features(model.card, model.sessions, examples, references, view_count)
        while True:
            try:
                next(updates)
            except StopIteration as stop:
                return stop.value


def refit_models(model, slide, reviews, boxes, reference_boxes, new_classes=()):
    """Yield `model` refitted on each of `reviews`, a list of annotations whose boxes are among `boxes`."""
    features = collect_box_features(model, slide, boxes, reference_boxes, compute_view_count(len(reviews[0])))
    for annotations in reviews:
        rows = [boxes.index(annotation.box) for annotation in annotations]
        subset = {
            stage: replace(values, probabilities=values.probabilities[rows], whitened=values.whitened[rows])
            for stage, values in features.items()
        }
        selection = select_classes(LabelSpace(TASK, model.card), list(new_classes), (), annotations, subset)
        yield model.apply_corrections(selection.card, selection.problem.fit_corrections(selection.scale))


def get_judged_boxes(reviews):
    return sorted({annotation.box for annotations in reviews for annotation in annotations})


def sample_class_review(slide, label, seed):
    """Return the verdicts on random cells of `label`, and on random cells of any other label."""
    cells, rng = np.array(slide.ground_truth), np.random.default_rng(seed)
    pool = np.random.default_rng(0).choice(cells, NEGATIVE_POOL_SIZE, replace=False)
    positives = rng.choice([cell for cell in cells if cell.label == label], POSITIVE_COUNT, replace=False)
    negatives = rng.choice([cell for cell in pool if cell.label != label], NEGATIVE_COUNT, replace=False)
    return [annotate_box(cell.box, cell.label == label, NEW_CLASS) for cell in (*positives, *negatives)]


def create_model_without_class(model, slide, label, proposal_boxes):
    """Return `model` with a last stage that is trained from scratch without `label`, and no refiner output for it."""
    removed_index = next(get_output_index(cell) for cell in slide.ground_truth if cell.label == label)
    outputs = [index for index in range(1 + len(model.card.classes)) if index != removed_index]
    cells = [cell for cell in sample_cells(slide, HEAD_CELLS_PER_LABEL).ground_truth if cell.label != label]
    cell_boxes = as_boxes([cell.box for cell in slide.ground_truth])
    is_background = ~find_contained_points(cell_boxes[:, None], get_centers(proposal_boxes)).any(0)
    background_boxes = np.random.default_rng(0).permutation(proposal_boxes[is_background])[:HEAD_BACKGROUND_COUNT]

    def extract_frozen_features(*inputs):
        return {"features": drop_trained_features(model.sessions[FEATURE_EXTRACTOR](*inputs)["features"])}

    inputs = read_extractor_inputs(slide.path, [*(cell.box for cell in cells), *background_boxes], model.card.rescorer)
    indices = [outputs.index(get_output_index(cell)) for cell in cells] + [0] * len(background_boxes)
    classifier = train_classifier(extract_frozen_features(*inputs)["features"], indices, len(outputs) - 1)
    side_px = model.card.refiner.side_px
    embedding = model.sessions["refiner"](np.zeros((1, side_px, side_px, 3), np.uint8), np.ones((1, 1)))["embedding"]
    mixing = np.eye(1 + len(outputs))[:, outputs]
    removal = HeadCorrection(mixing, np.zeros((embedding.shape[1], len(outputs))), np.zeros(len(outputs)))
    card = model.card.copy_with(classes=[model.card.classes[index - 1] for index in outputs[1:]])
    sessions = model.sessions | {FEATURE_EXTRACTOR: extract_frozen_features, "rescorer": classifier}
    return CachedModel(card, sessions).apply_corrections(card, {"refiner": removal})


def move_class_to_own_list(model, slide, label):
    index = next(get_output_index(cell) for cell in slide.ground_truth if cell.label == label)
    card = model.card.copy_with(
        class_categories=model.card.class_categories | {model.card.classes[index - 1]: NEW_CLASS}
    )
    return replace(model, card=card).copy_with_rescorer(score_thresholds={NEW_CLASS: NEW_CATEGORY_THRESHOLD})


def measure_new_classes(model, slides, labels, seeds):
    training_slide, test_slide = (slides.get_accuracy_slide(0, split) for split in ("train", "val"))
    detector = replace(model, card=model.card.copy_with(refiner=None, rescorer=None))
    proposal_boxes = detector.screen_slide(training_slide.path).box_px
    reviews = {label: [sample_class_review(training_slide, label, seed) for seed in seeds] for label in labels}
    boxes = get_judged_boxes(review for label in labels for review in reviews[label])
    for label in labels:
        full_ap = measure_ap(move_class_to_own_list(model, test_slide, label), test_slide, NEW_CLASS, [label])
        base_model, aps = create_model_without_class(model, training_slide, label, proposal_boxes), []
        for refitted in refit_models(base_model, training_slide, reviews[label], boxes, proposal_boxes, [NEW_CLASS]):
            variants = refitted, refitted.copy_with_rescorer(blend_weight=1)
            is_learned = NEW_CLASS in refitted.card.classes
            aps.append([measure_ap(each, test_slide, NEW_CLASS, [label]) if is_learned else 0 for each in variants])
        for name, values in zip(("cascade", "last stage alone"), np.transpose(aps), strict=True):
            note = f"{values.round(2).tolist()} against {full_ap:.2f}"
            report_metric(f"{label}, {name}: AP / the model's AP", values.mean() / full_ap, at_least=0.8, note=note)


def sample_list_review(detections, slide, seed):
    """Return the verdicts on the top `VERDICT_COUNT` of a random `SEEN_FRACTION` of `detections`."""
    detections = detections[np.random.default_rng(seed).random(len(detections)) < SEEN_FRACTION][:VERDICT_COUNT]
    is_target = find_target_indices(detections, slide) != NO_TARGET
    return [annotate_box(Box.from_values(b), t, CATEGORY) for b, t in zip(detections.box_px, is_target, strict=True)]


def measure_stain_recovery(model, slides, stains, seeds):
    original_ap = measure_ap(model, get_stained_slide(slides, "val", ORIGINAL_STAIN), CATEGORY)
    for stain in stains:
        slide, test_slide = (get_stained_slide(slides, split, stain) for split in ("train", "val"))
        detections, old_ap = model.screen_category(slide.path, CATEGORY), measure_ap(model, test_slide, CATEGORY)
        reviews = [sample_list_review(detections, slide, seed) for seed in seeds]
        models = refit_models(model, slide, reviews, get_judged_boxes(reviews), detections.box_px)
        new_aps = np.array([measure_ap(refitted, test_slide, CATEGORY) for refitted in models])
        note = f"{original_ap:.3f} originally, {old_ap:.3f} restained, {new_aps.round(3).tolist()} retrained"
        fraction = (new_aps.mean() - old_ap) / (original_ap - old_ap) if original_ap > old_ap else np.nan
        report_metric(f"{stain} stain: fraction of the lost AP that is recovered", fraction, at_least=0.6, note=note)
        report_metric(f"{stain} stain: largest loss of AP in a run", old_ap - new_aps.min(), at_most=0.02)


def measure_time(model_name, slides):
    """Time a whole `retrain` call, with no cache and no held-out slide."""
    slide = slides.get_accuracy_slide(0, "train")
    with use_temporary_workspace():
        with Session(slide.path) as session:
            session.use_model(model_name)
            session.add_class(NEW_CLASS)
            session.add_annotations(sample_class_review(slide, LABELS[0], seed=0))
        start_s = time.process_time()
        result = retrain(model=model_name)
        report_metric("CPU seconds to teach a class", time.process_time() - start_s, at_most=60, note=result.notes[0])


def main():
    parser = create_parser(__doc__, part_names=("new-class", "stain", "time"), requires_data=True)
    parser.add_argument("--model", default="cervical")
    parser.add_argument("--labels", nargs="+", default=LABELS, help="The labels of cells.csv to leave out in turn.")
    parser.add_argument("--stains", nargs="+", choices=STAIN_TRANSFORMS, default=STAIN_TRANSFORMS)
    parser.add_argument("--seeds", type=int, nargs="+", default=range(5))
    arguments = parser.parse_args()
    slides = SlideCache(arguments.data, arguments.cache)
    model = CachedModel.from_model(load_model(arguments.model), arguments.cache)
    if "new-class" in arguments.only:
        measure_new_classes(model, slides, arguments.labels, arguments.seeds)
    if "stain" in arguments.only:
        measure_stain_recovery(model, slides, arguments.stains, arguments.seeds)
    if "time" in arguments.only:
        measure_time(arguments.model, slides)


if __name__ == "__main__":
    main()
