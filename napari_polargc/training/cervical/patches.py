"""Training patches for the detector, with its target maps."""

from __future__ import annotations

import numpy as np

from napari_polargc.box_coding import encode_heatmap_boxes
from napari_polargc.geometry import Array, Box, compute_intersection_area, get_centers, get_sizes, is_centered_in
from napari_polargc.model_card import DetectorConfig
from napari_polargc.training.augment import Rng
from napari_polargc.training.cervical.crops import SCALE_SIGMA
from napari_polargc.training.cervical.labels import CATEGORY_MASKS, GLANDULAR_INDEX
from napari_polargc.training.cervical.object_sampler import ObjectSampler
from napari_polargc.training.cervical.rendering import Viewport, perturb_appearance
from napari_polargc.training.transforms import get_extent_um, paste_cutout, sample_rotation

PATCH_PX = 224
COUNTED_FIELD_PROBABILITY, OBJECT_CENTERED_PROBABILITY, PASTING_PROBABILITY = 0.06, 0.7, 0.45
MEAN_PASTED_COUNT = 3
HEAT_RAMPS = {"glandular": (0.03, 0.4), "high-grade": (0.02, 0.3), "low-grade": (0.02, 0.3), "organisms": (0.1, 0.8)}
"""By category: the probabilities between which an object's target heat rises from 0 to 1."""
MISS_COST, UNLABELLED_ORGANISM_MISS_COST = 4.0, 0.8
"""Relative to a needless proposal. A slide with Candida has thousands, but may have one abnormal cell."""
MIN_TARGET_HEAT, MAX_COVERED_HEAT = 0.05, 0.25
SIGMAS_PER_SIDE, NUCLEUS_SIGMAS_PER_SIDE = 4, 6
"""Labelled nuclei have exact centers and lie close together."""
MIN_SIGMA_CELLS, MIN_REGION_GAUSSIAN = 0.65, 0.3
DENSITY_SIGMA_CELLS = 0.9


def sample_patch(sampler: ObjectSampler, config: DetectorConfig, rng: Rng) -> dict[str, Array]:
    """Return one patch with `(H, W)` target maps, `box` `(4, H, W)`, and the scalars `count` and `has_density`.

    `count` is the number of squamous cells under `count_mask`. See `_draw_objects` for the other maps.
    """
    viewport, counted_box, count = _sample_viewport(sampler, config, rng)
    image, pixels = viewport.image, viewport.render()
    distances = np.abs(get_centers(image.boxes) - viewport.center_px).max(1)
    indices = np.flatnonzero(distances * viewport.scale < PATCH_PX)
    boxes = viewport.map_boxes(image.boxes[indices])
    is_inside = is_centered_in(boxes, Box(0, 0, PATCH_PX, PATCH_PX))
    indices, boxes = indices[is_inside], boxes[is_inside]
    peaks = compute_peak_targets(image.likelihoods[indices], image.probabilities[indices])
    is_nucleus = (indices < image.labelled_count) & (image.source == "smear")
    nuclei, has_density = get_centers(boxes[is_nucleus]), image.source in ("smear", "csf-debris")
    if not counted_box.area and rng.random() < PASTING_PROBABILITY:
        has_density = False
        for _ in range(rng.poisson(MEAN_PASTED_COUNT)):
            cutout, target = sampler.sample_cutout(rng)
            positions = rng.uniform(0, PATCH_PX, (3, 2))
            center = max(positions, key=lambda position: pixels[int(position[1]), int(position[0])].sum())
            box = np.array(get_extent_um(cutout)) / config.mpp + np.tile(center, 2)
            if not compute_intersection_area(box, boxes[peaks[:, 0] > MAX_COVERED_HEAT]).any():
                boxes = np.vstack([boxes, paste_cutout(pixels, config.mpp, cutout, center).box])
                peaks = np.vstack([peaks, compute_peak_targets(*np.array(target)[:, None])])
                is_nucleus = np.append(is_nucleus, False)
    grid = np.stack(np.meshgrid(*[np.arange(PATCH_PX // config.stride_px)] * 2), -1) + 0.5
    boxes /= config.stride_px
    sigmas = get_sizes(boxes) / np.where(is_nucleus, NUCLEUS_SIGMAS_PER_SIDE, SIGMAS_PER_SIDE)[:, None]
    maps = _draw_objects(grid, *(values[peaks[:, 0] >= MIN_TARGET_HEAT] for values in (boxes, sigmas, peaks)))
    squared_distances = ((grid[..., None, :] - nuclei / config.stride_px) ** 2).sum(-1)
    kernels = np.exp(-squared_distances / (2 * DENSITY_SIGMA_CELLS**2)) / (2 * np.pi * DENSITY_SIGMA_CELLS**2)
    corners = np.array(counted_box) / config.stride_px
    coverage = (np.minimum(grid + 0.5, corners[2:]) - np.maximum(grid - 0.5, corners[:2])).clip(0).prod(-1)
    targets = maps | {"density": kernels.sum(-1), "count_mask": coverage, "count": count, "has_density": has_density}
    arrays = {name: np.asarray(value, np.float32) for name, value in targets.items()}
    return arrays | {"pixels": perturb_appearance(pixels, sampler.sample_stain_reference, rng, config.mpp)}


def compute_peak_targets(likelihoods: Array, probabilities: Array) -> Array:
    """Return the `(n, 3)` heat, miss cost and `p_polar` of objects, from their `(n, len(CLASSES))` labels and scores.

    The heat says how much the later stages need the object; a class that the label excludes adds nothing to it.
    """
    possible = probabilities * (likelihoods > 0)
    heats = {name: np.interp(possible @ CATEGORY_MASKS[name], ramp, (0, 1)) for name, ramp in HEAT_RAMPS.items()}
    is_positive, is_glandular = likelihoods[:, 0] == 0, likelihoods[:, GLANDULAR_INDEX] == 1
    heat = np.max([is_positive, *heats.values()], 0)
    costs = np.where(~is_positive & (heats["organisms"] == heat), UNLABELLED_ORGANISM_MISS_COST, MISS_COST)
    return np.column_stack([heat, costs, np.maximum(is_glandular, possible[:, GLANDULAR_INDEX])])


def _sample_viewport(sampler: ObjectSampler, config: DetectorConfig, rng: Rng) -> tuple[Viewport, Box, int]:
    """Return a viewport, and the box and cell count of the counted field in it; the box is empty if there is none."""
    mpp = config.mpp * rng.lognormal(0, SCALE_SIGMA)
    counted_images = [image for image in sampler.corpus.images.get("cervical-left", []) if image.counted_fields]
    if counted_images and rng.random() < COUNTED_FIELD_PROBABILITY:
        image = counted_images[0]
        box, count = image.counted_fields[rng.integers(len(image.counted_fields))]
        symmetry = np.eye(2)[rng.permutation(2)] * rng.choice([-1, 1], 2)
        viewport = Viewport(image, box.center + rng.uniform(-16, 16, 2), symmetry, PATCH_PX, mpp)
        return viewport, Box.from_values(viewport.map_boxes(np.array([box]))[0]), count
    if rng.random() < OBJECT_CENTERED_PROBABILITY:
        image, index = sampler.sample_object(rng)
        center = get_centers(image.boxes[index]) + rng.uniform(-0.3, 0.3, 2) * PATCH_PX * mpp / image.mpp
        return Viewport(image, center, sample_rotation(rng), PATCH_PX, mpp), Box(0, 0, 0, 0), 0
    return sampler.sample_viewport(rng, PATCH_PX, mpp), Box(0, 0, 0, 0), 0


def _draw_objects(grid: Array, boxes: Array, sigmas: Array, peaks: Array) -> dict[str, Array]:
    """Draw `(n, 4)` boxes, in map cells, on the `(H, W, 2)` positions `grid`.

    Each object has a region around its center, in which one peak is expected. `region` is the object's index plus 1
    there and 0 elsewhere, with its `heat` and `miss_cost`. Where `gaussian` is 1, a high heat is not penalized.
    """
    gaussian_map, regions, heat_map, costs, box_weights, polarity_map = np.zeros((6, *grid.shape[:2]))
    box_map = np.zeros((*grid.shape[:2], 4))
    for index, (box, (heat, cost, polarity)) in enumerate(zip(boxes, peaks, strict=True)):
        offsets = get_centers(box) - grid
        gaussian = np.exp(-0.5 * ((offsets / np.maximum(sigmas[index], MIN_SIGMA_CELLS)) ** 2).sum(-1))
        gaussian /= gaussian.max()
        is_near = gaussian > MIN_REGION_GAUSSIAN
        is_owned = is_near & (heat * gaussian > heat_map * gaussian_map)
        regions[is_owned], heat_map[is_owned], costs[is_owned] = index + 1, heat, cost
        box_map[is_owned] = encode_heatmap_boxes(box, grid[is_owned])
        box_weights[is_owned] = heat * gaussian[is_owned] / gaussian[is_near].sum()
        gaussian_map = np.maximum(gaussian_map, gaussian)
        polarity_map = np.maximum(polarity_map, polarity * (np.abs(offsets) < get_sizes(box) / 2).all(-1))
    maps = {"gaussian": gaussian_map, "region": regions, "heat": heat_map, "miss_cost": costs, "p_polar": polarity_map}
    return maps | {"box": box_map.transpose(2, 0, 1), "box_weight": box_weights}
