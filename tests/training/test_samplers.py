import numpy as np
import pytest

from napari_polargc.annotations import Annotation
from napari_polargc.geometry import Box, as_boxes, compute_containment, is_centered_in
from napari_polargc.model_card import CropConfig
from napari_polargc.nets.targets import Target, TrainingSample, get_boxes
from napari_polargc.training.augment import apply_random_symmetry
from napari_polargc.training.copy_paste import CopyPasteSampler
from napari_polargc.training.cutouts import create_cutout
from napari_polargc.training.patch_centers import CENTER_SAMPLER_FACTORIES


def test_cluster_and_quadtree_samplers_favor_rare_grades():
    rng, bounds = np.random.default_rng(0), Box(0, 0, 36_000, 34_000)
    common = [Annotation(Box.from_center(xy, 80), "accepted", "0", id="") for xy in rng.uniform(0, 34_000, (20_000, 2))]
    rare = [Annotation(Box.from_center(xy, 80), "accepted", "4") for xy in rng.normal(7000, 900, (12, 2))]
    rare_boxes, hit_fractions = as_boxes([cell.box for cell in rare]), {}
    for name, create_sampler in CENTER_SAMPLER_FACTORIES.items():
        sample_center = create_sampler(common + rare, [bounds], 1024)
        windows = [Box.from_center(sample_center(rng), 1024) for _ in range(3000)]
        hit_fractions[name] = np.mean([is_centered_in(rare_boxes, window).any() for window in windows])
    assert hit_fractions["cluster"] > 0.45
    assert hit_fractions["quadtree"] > 10 * hit_fractions["uniform"] > 0


def test_pasted_cell_has_a_tight_box_and_a_direction_away_from_the_nucleus():
    image = np.full((30, 70, 4), 150, np.uint8)
    image[..., 3] = 0
    image[7:23, 5:65, 3], image[7:23, 5:25, :3] = 255, 30
    sampler = CopyPasteSampler([create_cutout(image, 0.5, 0, nucleus_px=(15, 15))], [], stain_strength=0)
    rng = np.random.default_rng(0)
    for _ in range(20):
        sample = sampler.sample_crop(rng, CropConfig())
        (target,), gray = sample.targets, sample.pixels.mean(2)
        cell, nucleus = (np.argwhere(gray < threshold)[:, ::-1] + 0.5 for threshold in (200, 70))
        assert [*cell.min(0), *cell.max(0)] == pytest.approx(np.clip(target.box, 0, 96), abs=5)
        assert (cell.mean(0) - nucleus.mean(0)) @ target.direction > 0


def test_symmetries_move_pixels_box_and_mask_together():
    mask = np.zeros((16, 16), bool)
    mask[1:3, 4:7] = True
    sample = TrainingSample(np.dstack([mask] * 3).astype(np.uint8), 1, [Target(Box(4, 1, 7, 3))], mask)
    rng, boxes = np.random.default_rng(0), set()
    for result in (apply_random_symmetry(sample, rng) for _ in range(60)):
        points = np.argwhere(result.pixels[..., 0])[:, ::-1]
        assert result.targets[0].box == (*points.min(0), *points.max(0) + 1)
        assert (result.loss_mask == result.pixels[..., 0]).all()
        boxes.add(result.targets[0].box)
    assert len(boxes) == 8


@pytest.mark.parametrize(("max_overlap", "min_expected_overlap"), [(0, 0), (0.35, 0.25)])
def test_pasted_boxes_overlap_up_to_max_overlap(max_overlap, min_expected_overlap):
    cutout = create_cutout(np.full((20, 20, 3), 100, np.uint8), 1, 0)
    sampler = CopyPasteSampler([cutout], [], stain_strength=0, spacing_um=15, max_overlap=max_overlap)
    boxes = get_boxes(sampler.sample_patch(np.random.default_rng(0), 160, 1).targets)
    overlap = np.triu(compute_containment(boxes[:, None], boxes), 1).max()
    assert min_expected_overlap <= overlap <= max_overlap + 0.05
