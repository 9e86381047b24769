"""Training crops for the refiner and the rescorer."""

from __future__ import annotations

import cv2
import numpy as np

from napari_polargc.box_coding import encode_crop_boxes
from napari_polargc.geometry import Array, Pixels, get_centers, get_sizes
from napari_polargc.model_card import CropConfig
from napari_polargc.training.augment import Rng
from napari_polargc.training.cervical.labels import GLANDULAR_INDEX
from napari_polargc.training.cervical.object_sampler import ObjectSampler
from napari_polargc.training.cervical.rendering import Viewport, perturb_appearance
from napari_polargc.training.cervical.sources import SourceImage
from napari_polargc.training.cutouts import estimate_edge_direction
from napari_polargc.training.transforms import get_extent_um, paste_cutout, sample_rotation

PASTED_PROBABILITY = 0.42
CLEAR_BACKGROUND_PROBABILITY = 0.2
BACKGROUND_ABSORPTION_LIMITS = (20, 80)
"""A background is lightened to a mean absorption in this range, of 255, so that a pasted cell stays visible."""
SCALE_SIGMA = 0.08
PROPOSAL_BOX_WEIGHT = 0.2
MAX_JITTER_SIDE_UM = 120


def sample_crop(sampler: ObjectSampler, config: CropConfig, jitter: float, rng: Rng) -> dict[str, Array]:
    """Return one crop with its targets. `jitter` is the relative error of the box that frames it."""
    sample = _sample_pasted_crop if rng.random() < PASTED_PROBABILITY else _sample_native_crop
    pixels, window_um, box, targets = sample(sampler, config, jitter, rng)
    read_px = len(pixels)
    pixels = perturb_appearance(pixels, sampler.sample_stain_reference, rng, window_um / read_px)
    targets |= {"window_um": [window_um], "box": encode_crop_boxes(box[None], read_px)[0]}
    arrays = {name: np.asarray(value, np.float32) for name, value in targets.items()}
    return arrays | {"pixels": _resize_crop(pixels, config)}


def render_object(image: SourceImage, index: int, config: CropConfig) -> dict[str, Array]:
    """Return the crop that a scan would read for an object."""
    box = image.boxes[index]
    window_um = config.compute_window_um(get_sizes(box).max() * image.mpp)
    read_px = config.compute_read_px(window_um)
    pixels = Viewport(image, get_centers(box), np.eye(2), read_px, window_um / read_px).render()
    return {"pixels": _resize_crop(pixels, config), "window_um": np.array([window_um], np.float32)}


def _resize_crop(pixels: Pixels, config: CropConfig) -> Pixels:
    return cv2.resize(pixels, (config.side_px, config.side_px), interpolation=cv2.INTER_CUBIC)


def _sample_window(long_side_um: float, config: CropConfig, jitter: float, rng: Rng) -> tuple[float, Array]:
    """Return a window's side and the offset of the object from its center, in µm."""
    window_um = config.compute_window_um(long_side_um * rng.lognormal(0, 2.5 * jitter))
    return window_um, rng.normal(0, jitter * min(long_side_um, MAX_JITTER_SIDE_UM), 2)


def _sample_native_crop(
    sampler: ObjectSampler, config: CropConfig, jitter: float, rng: Rng
) -> tuple[Pixels, float, Array, dict[str, object]]:
    image, index = sampler.sample_object(rng)
    box, likelihoods = image.boxes[index], image.likelihoods[index]
    window_um, offset_um = _sample_window(get_sizes(box).max() * image.mpp, config, jitter, rng)
    read_px = config.compute_read_px(window_um)
    mpp = window_um / read_px * rng.lognormal(0, SCALE_SIGMA)
    viewport = Viewport(image, get_centers(box) + offset_um / image.mpp, sample_rotation(rng), read_px, mpp)
    pixels, crop_box = viewport.render(), viewport.map_boxes(box[None])[0]
    x0, y0, x1, y1 = crop_box.clip(0).astype(int)
    is_glandular = likelihoods[GLANDULAR_INDEX] == 1 and min(pixels[y0:y1, x0:x1].shape[:2]) > 2
    targets = {
        **image.get_target(index)._asdict(),
        "box_weight": 1 if index < image.labelled_count else PROPOSAL_BOX_WEIGHT,
        "direction": estimate_edge_direction(pixels[y0:y1, x0:x1]) if is_glandular else (0, 0),
        "is_directed": False,
    }
    return pixels, window_um, crop_box, targets


def _sample_pasted_crop(
    sampler: ObjectSampler, config: CropConfig, jitter: float, rng: Rng
) -> tuple[Pixels, float, Array, dict[str, object]]:
    cutout, object_target = sampler.sample_cutout(rng)
    extent_um = np.array(get_extent_um(cutout))
    window_um, offset_um = _sample_window(get_sizes(extent_um).max(), config, jitter, rng)
    read_px = config.compute_read_px(window_um)
    mpp = window_um / read_px
    pixels: Pixels
    if rng.random() < CLEAR_BACKGROUND_PROBABILITY:
        pixels = np.full((read_px, read_px, 3), rng.integers(235, 256), np.uint8)
    else:
        pixels = sampler.sample_viewport(rng, read_px, mpp).render()
        absorption = 255 - pixels[read_px // 4 : -read_px // 4 : 2, read_px // 4 : -read_px // 4 : 2].mean()
        factor = min(1.0, rng.uniform(*BACKGROUND_ABSORPTION_LIMITS) / max(absorption, 1))
        pixels = cv2.convertScaleAbs(pixels, alpha=factor, beta=255 * (1 - factor))
    target = paste_cutout(pixels, mpp, cutout, read_px / 2 + (offset_um - get_centers(extent_um)) / mpp)
    is_glandular = object_target.likelihoods[GLANDULAR_INDEX] == 1
    targets = {
        **object_target._asdict(),
        "box_weight": 1,
        "direction": np.multiply(target.direction, is_glandular or target.is_directed),
        "is_directed": target.is_directed,
    }
    return pixels, window_um, np.array(target.box), targets
