"""Whole `polargc screen` runs, start-up included, against baselines that are timed in the same run.

    python benchmarks/speed.py [--data DATA] [--quick | --only PART...]

Needs idle cores and torch. The part `gil` needs py-spy, `sahi` needs SAHI, `price` needs --data, and `cores` Linux.
"""

import importlib.util
import math
import os
import shutil
import subprocess
import time
from unittest import mock

import baselines
import invariance
import numpy as np
from accuracy import Benchmark
from common import create_parser, report_metric, use_temporary_workspace
from screening import TOP_K, build_screen_command, run_screen_command
from slide_cache import LAVAGE_DIAMETER_MM, SlideCache
from speed_timings import SYNTHETIC_HEADLINE_DIAMETER_MM, SpeedBenchmark, compute_disc_area_mm2

import napari_polargc as polargc
from napari_polargc.inference.backends import load_sessions
from napari_polargc.inference.cpu import get_core_count
from napari_polargc.jobs.background_scan import BackgroundScan
from napari_polargc.model_registry import DEFAULT_MODEL, load_model
from napari_polargc.samples import write_pyramid

REAL_SLIDE_AREA_MM2 = 61.35
"""Half of a 12.5 mm disc of cells. The paper's pipeline is not charged for the background around it."""
FIELD_COUNT = 50
FIELD_SIZE_PX = (1376, 1020)
GIL_SAMPLE_RATE_HZ = 100
SCAN_POLL_INTERVAL_S = 0.05


def measure_headline(benchmark):
    if benchmark.slides.data_directory:
        area_mm2 = REAL_SLIDE_AREA_MM2
    else:
        area_mm2 = compute_disc_area_mm2(min(benchmark.diameter_mm, SYNTHETIC_HEADLINE_DIAMETER_MM))
    benchmark.report_speedup(benchmark.headline_name, benchmark.headline_result, area_mm2, 450)
    with use_temporary_workspace() as directory, mock.patch.dict(os.environ, POLARGC_CACHE=str(directory)):
        result = run_screen_command(benchmark.headline_path, "--model", benchmark.model)
    report_metric(f"{benchmark.headline_name}: seconds of a first run, which compiles the graphs", result.seconds)


def measure_composed_slide(benchmark):
    diameter_mm = benchmark.diameter_mm
    result = benchmark.time_command(benchmark.slides.get_speed_slide(diameter_mm))
    benchmark.report_speedup(f"{diameter_mm:g} mm slide", result, compute_disc_area_mm2(diameter_mm), 1000)


def measure_magnification(benchmark):
    diameter_mm = benchmark.small_diameter_mm
    at_40x, at_20x = (benchmark.time_command(benchmark.slides.get_speed_slide(diameter_mm, mpp)) for mpp in (0.25, 0.5))
    report_metric(f"{diameter_mm:g} mm slide: 20× / 40×", at_20x.seconds / at_40x.seconds, at_most=1.3)


def measure_overhead(benchmark):
    bare = benchmark.bare_timings
    for name, seconds in bare.seconds.items():
        report_metric(f"bare seconds: {name}", seconds, note=f"{bare.input_counts[name]} inputs")
    ratio = benchmark.headline_result.seconds / bare.seconds.total()
    report_metric("a run / its bare networks and decoding", ratio, at_most=1.15)
    report_metric("the same without start-up and storing", bare.scan_seconds / bare.seconds.total())


def measure_first_page(benchmark):
    load_sessions(load_model(benchmark.model), "cpu")  # Fills the cache of compiled graphs.
    with use_temporary_workspace(), polargc.Session(benchmark.headline_path) as session:
        session.use_model(benchmark.model)
        start_time, scan = time.perf_counter(), BackgroundScan(session)
        first_page_s = first_page_progress = math.nan
        while not scan.is_finished:
            time.sleep(SCAN_POLL_INTERVAL_S)
            is_waiting = scan.poll() and math.isnan(first_page_s)
            if is_waiting and len(session.create_verdict_index().get_top_ids(0.5, TOP_K)) == TOP_K:
                first_page_s, first_page_progress = time.perf_counter() - start_time, scan.progress
        total_s = time.perf_counter() - start_time
    note = f"{first_page_s:.1f} of {total_s:.1f} s, start-up included"
    report_metric("full first page: fraction of the time", first_page_s / total_s, at_most=0.1, note=note)
    report_metric("full first page: fraction of the tiles", first_page_progress, at_most=0.1)


def measure_core_scaling(benchmark):
    core_counts = [count for count in (1, 2, 4, 8, 16) if count <= get_core_count()]
    one_core_s, *other_s = (benchmark.time_command(benchmark.headline_path, core_count=n).seconds for n in core_counts)
    for core_count, seconds in zip(core_counts[1:], other_s, strict=True):
        min_speedup, note = 1.85 if core_count == 2 else 0.75 * core_count, f"{one_core_s:.1f} to {seconds:.1f} s"
        report_metric(f"{core_count} cores against one", one_core_s / seconds, at_least=min_speedup, note=note)


def measure_gil_fraction(benchmark):
    """Divide the time in which py-spy finds the GIL held by the CPU time of a run without it."""
    if not shutil.which("py-spy"):
        print("GIL: not measured; `pip install py-spy`")
        return
    cpu_s = benchmark.headline_result.cpu_seconds
    with use_temporary_workspace() as directory:
        profiler = ["py-spy", "record", "--gil", "--nonblocking", "--format=raw", f"--rate={GIL_SAMPLE_RATE_HZ}"]
        command = build_screen_command(benchmark.headline_path, "--model", benchmark.model)
        subprocess.run([*profiler, "-o", directory / "stacks.txt", "--", *command], capture_output=True)
        stacks = (directory / "stacks.txt").read_text().splitlines()
    for name, function_name in (("the whole run", ""), ("processing tiles", "process_tile")):
        gil_s = sum(int(stack.split()[-1]) for stack in stacks if function_name in stack) / GIL_SAMPLE_RATE_HZ
        note = f"{gil_s:.1f} of {cpu_s:.1f} s"
        report_metric(f"fraction of the CPU time that holds the GIL: {name}", gil_s / cpu_s, at_most=0.05, note=note)


def measure_field_directory(benchmark):
    """Screen fields that are cut from the headline slide, against their network time plus one start-up."""
    with use_temporary_workspace() as directory, polargc.open_slide(benchmark.headline_path) as slide:
        (directory / "fields").mkdir()
        center, half_size = np.array(slide.bounds.center), np.divide(FIELD_SIZE_PX, 2)
        offsets = np.random.default_rng(0).uniform(-0.25, 0.25, (FIELD_COUNT, 2)) * min(slide.width, slide.height)
        paths = [directory / "fields" / f"{index}.tif" for index in range(FIELD_COUNT)]
        for path, offset in zip(paths, offsets, strict=True):
            box = polargc.Box(*(center + offset - half_size), *(center + offset + half_size))
            write_pyramid(path, slide.read(box, FIELD_SIZE_PX), slide.mpp)
        total_s, single_s = (benchmark.time_command(path).seconds for path in (directory / "fields", paths[0]))
        seconds = baselines.measure_bare_seconds(paths, load_model(benchmark.model)).seconds
    # A run on one field is one start-up and one field's work.
    network_s = (seconds.total() - seconds["decoding"]) * (1 - 1 / FIELD_COUNT)
    note = f"{total_s:.1f} s; one field {single_s:.1f} s, the others' networks {network_s:.1f} s"
    name = f"{FIELD_COUNT} fields / their bare networks and one start-up"
    report_metric(name, total_s / (single_s + network_s), at_most=1.3, note=note)


def measure_area_scaling(benchmark):
    small_mm, large_mm = benchmark.small_diameter_mm, benchmark.diameter_mm
    small, large = (benchmark.time_command(benchmark.slides.get_speed_slide(mm)) for mm in (small_mm, large_mm))
    name, note = f"ten times the area, {small_mm:g} to {large_mm:g} mm", f"{small.seconds:.1f} to {large.seconds:.1f} s"
    report_metric(f"{name}: time", large.seconds / small.seconds, at_most=11, note=note)
    report_metric(f"{name}: peak GB", large.peak_gb, at_most=2, note=f"from {small.peak_gb:.2f}")


def measure_lavage_slide(benchmark):
    diameter_mm = min(benchmark.diameter_mm, LAVAGE_DIAMETER_MM)
    result = benchmark.time_command(path := benchmark.slides.get_lavage_slide(diameter_mm), "hemosiderin")
    report_metric(
        "lavage slide: seconds", result.seconds, note=f"{result.records[0]['cells']} cells, {result.peak_gb:.2f} GB"
    )
    tile_s = baselines.measure_tile_seconds(baselines.build_retinanet(), path)
    speedup = tile_s * compute_disc_area_mm2(diameter_mm) / baselines.PAPER_TILE_MM2 / result.seconds
    report_metric("lavage slide: RetinaNet-R18 / ours", speedup, at_least=30, note=f"{tile_s:.2f} s a tile")


def measure_sahi(benchmark):
    if not importlib.util.find_spec("sahi"):
        print("SAHI: not measured; see docs/performance.md")
        return
    model, tile_count = load_model(benchmark.model), benchmark.bare_timings.input_counts["detector"]
    sahi_s = baselines.measure_sahi_tile_seconds(benchmark.headline_path, model) * tile_count
    note = f"{sahi_s:.1f} s for {tile_count} tiles, with no decoding, refiner or rescorer"
    report_metric("SAHI / ours", sahi_s / benchmark.headline_result.seconds, note=note)


def measure_price_of_speed(benchmark):
    if not benchmark.slides.data_directory:
        print("price of speed: not measured; it needs --data")
        return
    with use_temporary_workspace():
        options = Benchmark(
            benchmark.slides, benchmark.model, region=benchmark.region, min_proposal_score=benchmark.min_proposal_score
        )
        invariance.measure_threshold_agreement(options, device="float")


PARTS = {
    "headline": measure_headline,
    "overhead": measure_overhead,
    "first-page": measure_first_page,
    "cores": measure_core_scaling,
    "gil": measure_gil_fraction,
    "fields": measure_field_directory,
    "composed": measure_composed_slide,
    "magnification": measure_magnification,
    "area": measure_area_scaling,
    "lavage": measure_lavage_slide,
    "sahi": measure_sahi,
    "price": measure_price_of_speed,
}


def main():
    parser = create_parser(__doc__, part_names=list(PARTS))
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--quick", action="store_true", help="The same as --only headline --repeats 1.")
    parser.add_argument("--repeats", type=int, default=3, help="How often each command runs; the median is reported.")
    parser.add_argument("--diameter-mm", type=float, default=20, help="The size of the composed slide.")
    parser.add_argument("--min-proposal-score", type=float, default=0, help="The detector's threshold in `price`.")
    parser.add_argument("--region", type=float, nargs=4, help="X0 Y0 X1 Y1 for `price`; by default the `val` rows.")
    arguments = parser.parse_args()
    benchmark = SpeedBenchmark(
        SlideCache(arguments.data, arguments.cache),
        load_model(arguments.model).model_id,
        1 if arguments.quick else arguments.repeats,
        arguments.diameter_mm,
        arguments.min_proposal_score,
        arguments.region and polargc.Box(*arguments.region),
    )
    for name in ["headline"] if arguments.quick else arguments.only:
        PARTS[name](benchmark)


if __name__ == "__main__":
    main()
