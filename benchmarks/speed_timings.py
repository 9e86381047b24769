"""The options of `speed.py`, and the timings that several of its parts use."""

import math
from dataclasses import dataclass, field
from functools import cached_property

import baselines
from common import report_metric, use_temporary_workspace
from screening import run_screen_command
from slide_cache import SlideCache

import napari_polargc as polargc
from napari_polargc.inference.backends import load_sessions
from napari_polargc.inference.cpu import get_core_count
from napari_polargc.model_registry import load_model

SYNTHETIC_HEADLINE_DIAMETER_MM = 8.8
"""The disc with the area of the real slide."""
MAX_REPEATED_SECONDS = 25
"""A command is not repeated once its runs have taken this long."""


def compute_disc_area_mm2(diameter_mm):
    return math.pi * diameter_mm**2 / 4


@dataclass
class SpeedBenchmark:
    slides: SlideCache
    model: str
    repeat_count: int
    diameter_mm: float
    min_proposal_score: float
    region: polargc.Box | None
    results: dict = field(default_factory=dict)

    @cached_property
    def headline_path(self):
        if self.slides.data_directory:
            return self.slides.get_real_slide()
        return self.slides.get_speed_slide(min(self.diameter_mm, SYNTHETIC_HEADLINE_DIAMETER_MM), 0.5)

    @property
    def headline_name(self):
        return "real slide" if self.slides.data_directory else "synthetic slide"

    @property
    def headline_result(self):
        return self.time_command(self.headline_path)

    @property
    def small_diameter_mm(self):
        """That of the composed slide with a tenth of the area."""
        return round(self.diameter_mm / math.sqrt(10), 1)

    @cached_property
    def bare_timings(self):
        return baselines.measure_bare_seconds([self.headline_path], load_model(self.model))

    @cached_property
    def paper_tile_seconds(self):
        return baselines.measure_tile_seconds(baselines.build_faster_rcnn(), self.headline_path)

    def time_command(self, path, model=None, core_count=None):
        """Return the run with the median time, each in an empty workspace. Later parts reuse the result."""
        key = (path, model or self.model, core_count or get_core_count())
        if not (results := self.results.setdefault(key, [])):
            load_sessions(load_model(model or self.model), "cpu")  # Fills the cache of compiled graphs.
            while len(results) < self.repeat_count and sum(result.seconds for result in results) < MAX_REPEATED_SECONDS:
                with use_temporary_workspace():
                    results.append(run_screen_command(path, "--model", model or self.model, core_count=core_count))
        return sorted(results, key=lambda result: result.seconds)[len(results) // 2]

    def report_speedup(self, name, result, area_mm2, min_speedup):
        tile_count = round(area_mm2 / baselines.PAPER_TILE_MM2)
        note = f"{area_mm2:.0f} mm², {get_core_count()} cores, {result.peak_gb:.2f} GB"
        report_metric(f"{name}: seconds", result.seconds, note=note)
        speedup = self.paper_tile_seconds * tile_count / result.seconds
        note = f"{tile_count} tiles of {self.paper_tile_seconds:.2f} s"
        report_metric(f"{name}: the paper's pipeline / ours", speedup, at_least=min_speedup, note=note)
