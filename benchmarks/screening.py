"""Ways to run a scan and to compare its ranked lists, shared by the accuracy and speed benchmarks."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass

import cv2
import psutil

import napari_polargc as polargc
from napari_polargc.geometry import compute_iou
from napari_polargc.model_registry import Model, load_model

TOP_K = 20
SAME_CELL_IOU = 0.5
OVERVIEW_MPP = 16
OVERVIEW_BLUR_UM = 64
MAX_SPECIMEN_BRIGHTNESS = 220
MEMORY_POLL_INTERVAL_S = 0.2


@dataclass(frozen=True)
class CommandResult:
    seconds: float
    cpu_seconds: float
    peak_gb: float
    records: list


def build_screen_command(slide_path, *options):
    return [sys.executable, "-m", "napari_polargc.cli", "screen", str(slide_path), "--json", *map(str, options)]


def run_screen_command(slide_path, *options, core_count=None):
    """Run `polargc screen`, on `core_count` cores if given (Linux only). Memory is summed over its processes."""

    def restrict_cores():
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:core_count])

    start_time, start_cpu_s, peak_bytes = time.perf_counter(), _get_child_cpu_seconds(), 0
    command = build_screen_command(slide_path, *options)
    process = psutil.Popen(command, stdout=subprocess.PIPE, preexec_fn=restrict_cores if core_count else None)
    while process.returncode is None:
        peak_bytes = max(peak_bytes, sum(each.memory_info().rss for each in (process, *process.children(True))))
        try:
            stdout, _ = process.communicate(timeout=MEMORY_POLL_INTERVAL_S)
        except subprocess.TimeoutExpired:
            continue
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    seconds, cpu_seconds = time.perf_counter() - start_time, _get_child_cpu_seconds() - start_cpu_s
    return CommandResult(seconds, cpu_seconds, peak_bytes / 2**30, list(map(json.loads, stdout.splitlines())))


def _get_child_cpu_seconds():
    times = os.times()
    return times.children_user + times.children_system


def screen_all_categories(slide_path, model, **options):
    """Return a `Screening` for each category of `model`. Only the first call scans."""
    names = load_model(model).card.category_names
    return {name: polargc.screen(slide_path, model=model, category=name, **options) for name in names}


def count_shared_top_cells(screenings, reference_screenings):
    """Return, by category, how many of the reference's top 20 are in the other top 20. Absent ranks count as shared."""
    counts = {}
    for name, reference in reference_screenings.items():
        reference_boxes, boxes = reference.detections.box_px[:TOP_K], screenings[name].detections.box_px[:TOP_K]
        is_shared = (compute_iou(reference_boxes[:, None], boxes) > SAME_CELL_IOU).any(1)
        counts[name] = TOP_K - max(len(reference_boxes), len(boxes)) + int(is_shared.sum())
    return counts


def copy_model_without_thresholds(model_id, output_directory, min_proposal_score=0.0):
    """Write a copy of a model in which every proposal from `min_proposal_score` on passes through all stages."""
    model = load_model(model_id)
    card = model.card
    changes = {"detector": card.detector.copy_with(score_threshold=min_proposal_score)}
    if card.refiner:
        changes["refiner"] = card.refiner.copy_with(rounds=tuple((0.0, count) for _, count in card.refiner.rounds))
    if card.rescorer:
        changes["rescorer"] = card.rescorer.copy_with(score_thresholds={}, score_threshold=0.0)
    output_directory.mkdir()
    copy = Model(output_directory, card.copy_with(**changes))
    for name in card.file_stems:
        model.copy_network(name, copy)
    copy.card.save(output_directory)
    return str(output_directory)


def measure_specimen_area_mm2(slide_path, region=None):
    """Return the area in `region` that a dense cell deposit covers, from a blurred overview."""
    with polargc.open_slide(slide_path) as slide:
        region = region or slide.bounds
        size_px = tuple(round(side * slide.mpp / OVERVIEW_MPP) for side in (region.width, region.height))
        overview = cv2.GaussianBlur(slide.read(region, size_px).min(2), (0, 0), OVERVIEW_BLUR_UM / OVERVIEW_MPP)
        return (overview < MAX_SPECIMEN_BRIGHTNESS).mean() * region.area * slide.mpp**2 / 1e6
