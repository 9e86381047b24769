from dataclasses import replace
from pathlib import Path

import pytest

from napari_polargc.annotations import Annotation
from napari_polargc.datasets.annotated_image import AnnotatedImage, compute_loss_mask
from napari_polargc.datasets.dataset import Crop, Dataset
from napari_polargc.errors import LabelError
from napari_polargc.geometry import Box
from napari_polargc.tasks import get_task

TASK = get_task("cervical")


def make_image(labels, **fields):
    """Return an exhaustively annotated image with one cell of 10 px for each label."""
    cells = [
        Annotation(Box(10 * index, 0, 10 * index + 10, 10), "accepted", label) for index, label in enumerate(labels)
    ]
    return AnnotatedImage(Path("a.png"), "a", (1, 1), [*cells, Annotation(Box(0, 0, 100, 10), "region")], **fields)


def make_crops(*labels):
    return [Crop(Path(label), 0.5, label, label) for label in labels]


def get_targets(image, category):
    return [TASK.get_target(annotation, category) for annotation in image.ground_truth]


def test_unmapped_classes_become_negatives_except_in_a_case():
    images = [make_image(["ecc", "HSIL", "blurred"]), make_image(["ecc", "AGC", "Tumor"], fingerprint="v1-0")]
    dataset = Dataset(images, make_crops("ECC", "HSIL", "blurred"))
    mapped = dataset.map_classes({"ecc": "nGEC", "blurred": "ignore"}).resolve_classes(TASK)
    assert {crop.subclass: crop.label for crop in mapped.crops} == {"ECC": "nGEC", "HSIL": None}
    assert get_targets(mapped.images[0], "glandular") == [True, False, None, False]
    assert get_targets(mapped.images[0], "high-grade") == [False, None, None, None]
    assert get_targets(mapped.images[1], "glandular") == [True, True, None, False]
    with pytest.raises(LabelError, match="Its classes are: AGC, ECC"):
        dataset.map_classes({"lsil": "LSIL"})


def test_unknown_names_train_nothing_and_are_reported():
    dataset = Dataset(
        [make_image(["agc", "Negative", "not glandular"])], make_crops("hsil", "Negative", "rejected", "unsure")
    )
    resolved = dataset.resolve_classes(TASK)
    assert resolved.labels == ["AGC", "HSIL"]
    assert [crop.label for crop in resolved.crops] == ["HSIL", None]
    assert get_targets(resolved.images[0], "glandular") == [True, None, False, False]
    assert resolved.unknown_labels == {"Negative": 2}
    assert "--class 'Negative=CLASS'" in resolved.skip_reasons[0]


@pytest.mark.parametrize(
    ("class_names", "expected_categories"),
    [(["AGC"], ["glandular"]), (["HSIL", "ascus"], ["high-grade", "low-grade"]), (["platelet"], [])],
)
def test_background_applies_to_the_categories_that_the_dataset_annotates(class_names, expected_categories):
    (image,) = Dataset([make_image([], class_names=class_names)]).resolve_classes(TASK).images
    assert [name for region in image.ground_truth for name in region.categories] == expected_categories


def test_a_case_of_another_task_is_left_out_and_named():
    resolved = Dataset([make_image(["3"], task="hemosiderin", fingerprint="v1-0")]).resolve_classes(TASK)
    assert (resolved.images, resolved.skip_reasons) == ([], ["a: its labels are for the task hemosiderin."])


def test_the_loss_mask_of_a_category_covers_only_what_was_decided_for_it():
    image = make_image(["AGC", "HSIL", "", "", "Tumor"])
    ground_truth = list(image.ground_truth)
    ground_truth[2:4] = replace(ground_truth[2], verdict="rejected"), replace(ground_truth[3], verdict="disputed")
    image, window = replace(image, ground_truth=ground_truth), Box(0, 0, 60, 10)
    masks = {
        category: compute_loss_mask(image.select_category(TASK, category).ground_truth, window, (6, 1))[0].tolist()
        for category in ("glandular", "high-grade")
    }
    assert masks == {
        "glandular": [True, True, True, False, False, True],
        "high-grade": [True, True, False, False, False, False],
    }
