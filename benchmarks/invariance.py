"""The parts of `accuracy.py` that check that a result does not depend on how, or on how large a slide, it is run."""

import contextlib

import cv2
import numpy as np
from common import report_metric, use_temporary_workspace
from real_slides import get_val_region
from screening import (
    TOP_K,
    copy_model_without_thresholds,
    count_shared_top_cells,
    run_screen_command,
    screen_all_categories,
)

import napari_polargc as polargc
from napari_polargc.evaluation.composed_slides import COMPOSED_MPP
from napari_polargc.evaluation.slide_scoring import score_pasted_cells
from napari_polargc.evaluation.svs_writer import BACKGROUND_RGB
from napari_polargc.geometry import Box, as_boxes, compute_iou, get_centers

VIEW_SIDE_PX = 3000
ROTATION_DEG = 37
MIN_ARROW_IOU = 0.3
MAX_ARROW_DISTANCE_PX = 30


class ScanStoppedError(Exception):
    pass


def report_agreement(name, screenings, reference_screenings, min_count):
    counts = count_shared_top_cells(screenings, reference_screenings)
    report_metric(f"same top 20 {name}", min(counts.values()), at_least=min_count, note=str(counts))


def measure_order_agreement(benchmark):
    path, model = benchmark.slides.get_real_slide(), benchmark.model
    region = benchmark.region or get_val_region(path)

    def screen_view():
        polargc.screen(path, model=model, region=Box.from_center(region.center, VIEW_SIDE_PX).clip_to(region))

    def stop_halfway():
        def stop_scan(fraction):
            if fraction >= 0.5:
                raise ScanStoppedError

        with contextlib.suppress(ScanStoppedError):
            polargc.screen(path, model=model, region=region, progress=stop_scan)

    def screen_on_one_core():
        run_screen_command(path, "--model", model, "--region", ",".join(map(str, region)), core_count=1)

    reference = screen_all_categories(path, model, region=region)
    for name, prepare_case in (
        ("after a view first", screen_view),
        ("after a resume", stop_halfway),
        ("on one core", screen_on_one_core),
    ):
        with use_temporary_workspace():
            prepare_case()
            report_agreement(name, screen_all_categories(path, model, region=region), reference, TOP_K)


def measure_threshold_agreement(benchmark, device="auto"):
    path = benchmark.slides.get_real_slide()
    region = benchmark.region or get_val_region(path)
    screenings = screen_all_categories(path, benchmark.model, region=region)
    with use_temporary_workspace() as directory:
        model = copy_model_without_thresholds(benchmark.model, directory / "unlimited", benchmark.min_proposal_score)
        reference = screen_all_categories(path, model, region=region, device=device)
    name = f"as with no thresholds (device {device}, proposals ≥ {benchmark.min_proposal_score:g})"
    report_agreement(name, screenings, reference, TOP_K - 1)


def score_glandular_list(slide, model):
    records = polargc.screen(slide.path, model=model, category="glandular").to_dict(None)["detections"]
    return score_pasted_cells(records, slide.ground_truth).ranking


def measure_repeated_slide(benchmark):
    slides = benchmark.slides.get_accuracy_slide(), benchmark.slides.get_repeated_slide(benchmark.copies_per_side)
    single, repeated = (score_glandular_list(slide, benchmark.model) for slide in slides)
    note = f"{single.recall:.3f} to {repeated.recall:.3f}; ap {single.ap:.3f} to {repeated.ap:.3f}"
    name = f"change of recall with {benchmark.copies_per_side**2} copies of the composed slide"
    report_metric(name, abs(repeated.recall - single.recall), at_most=0.03, note=note)


def measure_scale_invariance(benchmark):
    slide = benchmark.slides.get_accuracy_slide()
    ap = score_glandular_list(slide, benchmark.model).ap
    for mpp in (0.25, 0.35):

        def upsample(pixels, scale=COMPOSED_MPP / mpp):
            return cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)

        variant = benchmark.slides.get_variant(slide, f"mpp{100 * mpp:.0f}", upsample, mpp)
        variant_ap = score_glandular_list(variant, benchmark.model).ap
        note = f"{ap:.3f} to {variant_ap:.3f}"
        report_metric(f"change of ap at {mpp} µm/px", abs(variant_ap - ap), at_most=0.03, note=note)


def measure_rotation_invariance(benchmark):
    """Compare each glandular cell's arrow, including its sign, before and after rotating the slide."""
    slide = benchmark.slides.get_accuracy_slide()
    side_px = 2 * round(0.75 * max(max(cell.box) for cell in slide.ground_truth))
    matrix = cv2.getRotationMatrix2D((side_px / 3, side_px / 3), -ROTATION_DEG, 1) + np.array([0, 0, side_px / 6])

    def rotate(pixels):
        return cv2.warpAffine(pixels, matrix, (side_px, side_px), flags=cv2.INTER_CUBIC, borderValue=BACKGROUND_RGB)

    detections, rotated_detections = (
        polargc.screen(path, model=benchmark.model, category="glandular").detections
        for path in (slide.path, benchmark.slides.get_variant(slide, "rotated", rotate).path)
    )
    ious = compute_iou(
        as_boxes([cell.box for cell in slide.ground_truth if cell.glandular])[:, None], detections.box_px
    )
    cells = detections[ious.argmax(1)[ious.max(1) > MIN_ARROW_IOU]]
    expected_centers = get_centers(cells.box_px) @ matrix[:, :2].T + matrix[:, 2]
    distances = np.linalg.norm(expected_centers[:, None] - get_centers(rotated_detections.box_px), axis=2)
    errors_deg = (rotated_detections.angle_deg[distances.argmin(1)] - cells.angle_deg - ROTATION_DEG + 180) % 360 - 180
    median_error_deg = np.median(np.abs(errors_deg[distances.min(1) < MAX_ARROW_DISTANCE_PX]))
    report_metric(f"arrow error after a rotation by {ROTATION_DEG}°", median_error_deg, at_most=15)
