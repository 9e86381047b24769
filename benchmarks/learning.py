"""The verdicts that reranking saves a simulated reviewer, on the composed `val` slide and restained copies.

python benchmarks/learning.py --data DATA [--model MODEL]

The reviewer judges the glandular list page by page. Each seed removes a random fifth of the slide's objects.
"""

import cv2
import numpy as np
from cached_model import CachedModel
from common import create_parser, report_metric
from slide_cache import SlideCache

from napari_polargc.evaluation.slide_scoring import find_contained_points
from napari_polargc.geometry import as_boxes, get_centers
from napari_polargc.model_registry import load_model
from napari_polargc.review.pager import PAGE_SIZE
from napari_polargc.review.reranking import compute_reranked_logits

CATEGORY = "glandular"
TARGET_RECALL = 0.8
KEPT_FRACTION = 0.8
NO_TARGET = -1
BACKGROUND_LEVEL = 245
HUE_SHIFT_DEG = 40


def apply_gamma(pixels, gamma_rgb):
    table = BACKGROUND_LEVEL * (np.arange(256)[:, None, None] / BACKGROUND_LEVEL) ** np.array(gamma_rgb)
    return cv2.LUT(pixels, table.clip(0, 255).astype(np.uint8))


def shift_stain(pixels):
    """Return a paler image with a rotated hue."""
    hsv = cv2.cvtColor(pixels, cv2.COLOR_RGB2HSV)
    hsv[..., 0] = (hsv[..., 0] + HUE_SHIFT_DEG // 2) % 180
    return apply_gamma(cv2.cvtColor(hsv, cv2.COLOR_HSV2RGB), (0.65, 0.65, 0.65))


def darken_stain(pixels):
    """Return an image with more eosin."""
    return apply_gamma(pixels, (1.3, 2.2, 1))


ORIGINAL_STAIN = "original"
STAIN_TRANSFORMS = {"pale": shift_stain, "dark": darken_stain}


def get_stained_slide(slides, split, stain):
    slide = slides.get_accuracy_slide(0, split)
    return slide if stain == ORIGINAL_STAIN else slides.get_variant(slide, stain, STAIN_TRANSFORMS[stain])


def find_target_indices(detections, slide):
    """Return, for each detection, the index of the glandular cell that contains its center, or `NO_TARGET`."""
    boxes = as_boxes([cell.box for cell in slide.ground_truth if cell.glandular])
    is_inside = find_contained_points(boxes[:, None], get_centers(detections.box_px))
    return np.where(is_inside.any(0), is_inside.argmax(0), NO_TARGET)


def count_verdicts(detections, target_indices, required_count, *, is_reranking=False):
    """Return the number of verdicts that find `required_count` targets, or NaN if the list ends first.

    Reranking is repeated after each page, as `ReviewQueue` does.
    """
    scores, is_judged, found_indices = detections.score(), np.zeros(len(detections), bool), {NO_TARGET}
    values, is_target = scores, target_indices != NO_TARGET
    while not is_judged.all():
        order = np.argsort(-values, kind="stable")
        for row in order[~is_judged[order]][:PAGE_SIZE]:
            is_judged[row] = True
            found_indices.add(target_indices[row])
            if len(found_indices) > required_count:
                return int(is_judged.sum())
        if is_reranking:
            judged_rows = (np.flatnonzero(is_judged & mask) for mask in (is_target, ~is_target))
            values = compute_reranked_logits(detections, scores, *judged_rows)
    return np.nan


def simulate_reviews(detections, slide, seeds):
    """Return, each for every seed: the targets to find, and the verdicts in the model's order and with reranking."""
    target_indices, rows = find_target_indices(detections, slide), []
    for rng in map(np.random.default_rng, seeds):
        is_target_kept = rng.random(sum(cell.glandular for cell in slide.ground_truth)) < KEPT_FRACTION
        is_other_kept = rng.random(len(detections)) < KEPT_FRACTION
        is_kept = np.where(target_indices == NO_TARGET, is_other_kept, is_target_kept[target_indices])
        arguments = detections[is_kept], target_indices[is_kept], int(np.ceil(TARGET_RECALL * is_target_kept.sum()))
        rows.append([arguments[-1], count_verdicts(*arguments), count_verdicts(*arguments, is_reranking=True)])
    return np.transpose(rows)


def main():
    parser = create_parser(__doc__, requires_data=True)
    parser.add_argument("--model", default="cervical")
    parser.add_argument("--seeds", type=int, nargs="+", default=range(5))
    parser.add_argument("--stains", nargs="+", choices=STAIN_TRANSFORMS, default=STAIN_TRANSFORMS)
    arguments = parser.parse_args()
    model = CachedModel.from_model(load_model(arguments.model), arguments.cache)
    for stain in (ORIGINAL_STAIN, *arguments.stains):
        slide = get_stained_slide(SlideCache(arguments.data, arguments.cache), "val", stain)
        detections = model.screen_category(slide.path, CATEGORY)
        required, fixed, reranked = simulate_reviews(detections, slide, arguments.seeds)
        name = f"{stain} stain: verdicts for {TARGET_RECALL:.0%} recall, reranked / fixed order"
        note = f"{fixed.tolist()} to {reranked.tolist()}, for {required.mean():.0f} targets"
        report_metric(name, reranked.sum() / fixed.sum(), at_most=0.5, note=note)


if __name__ == "__main__":
    main()
