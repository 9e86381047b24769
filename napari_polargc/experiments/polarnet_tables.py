"""The output files of the PolarNet experiment."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from napari_polargc.evaluation.plots import write_alpha_plot
from napari_polargc.evaluation.results import ANY_CLASS, DetectionMetrics

TABLE_SETTINGS = ("GC", "GC+NC", "GC+FP")
TABLE_HEADER = ("model", "AP50 (95% interval)", "by seed", "at α = 0", *TABLE_SETTINGS, "top 20", "s a slide")


@dataclass(frozen=True)
class RunResult:
    """The evaluation of one trained model. `metrics` is indexed by category."""

    metrics: dict[str, DetectionMetrics]
    seconds_per_slide: float

    @property
    def first_metrics(self) -> DetectionMetrics:
        return next(iter(self.metrics.values()))


def write_results(
    results: Mapping[str, Sequence[RunResult]], names_by_title: Mapping[str, Sequence[str]], output_directory: Path
) -> None:
    """Write `results.json`, `tables.md` and `alpha.png`. `results` holds each model's runs, one for each seed."""
    records = {name: _create_record(runs) for name, runs in results.items()}
    (output_directory / "results.json").write_text(json.dumps(records, indent=1), encoding="utf-8")
    categories = dict.fromkeys(category for runs in results.values() for category in runs[0].metrics)
    tables = [
        f"## {title}: {category}\n\n{_format_table({name: results[name] for name in names}, category)}\n"
        for title, names in names_by_title.items()
        for category in categories
    ]
    (output_directory / "tables.md").write_text("\n".join(tables), encoding="utf-8")
    plotted_names = next(iter(names_by_title.values()))
    write_alpha_plot(
        {name: [run.first_metrics for run in results[name]] for name in plotted_names}, output_directory / "alpha.png"
    )


def _create_record(runs: Sequence[RunResult]) -> dict[str, Any]:
    """Return the keys of the first seed's first category, with all seeds and categories under `seeds`."""
    return runs[0].first_metrics.to_dict() | {
        "seconds_per_slide": round(runs[0].seconds_per_slide, 1),
        "seeds": [{category: metrics.to_dict() for category, metrics in run.metrics.items()} for run in runs],
    }


def _format_table(results: Mapping[str, Sequence[RunResult]], category: str) -> str:
    rows = [TABLE_HEADER, ("---",) * len(TABLE_HEADER)]
    rows += [(name, *_format_row(runs, category)) for name, runs in results.items() if category in runs[0].metrics]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _format_row(runs: Sequence[RunResult], category: str) -> list[str]:
    """Return the columns after `model`. All but `by seed` are means over the seeds."""
    values = np.array([_get_row_values(run.metrics[category]) for run in runs])
    ap50, low, high, *other_means = (f"{mean:.2f}" for mean in values.mean(0))
    by_seed = ", ".join(f"{value:.2f}" for value in values[:, 0])
    return [f"{ap50} ({low}–{high})", by_seed, *other_means, f"{np.mean([run.seconds_per_slide for run in runs]):.1f}"]


def _get_row_values(metrics: DetectionMetrics) -> list[float]:
    ap50 = metrics.overall_ap.ap50
    return [
        ap50,
        *metrics.overall_ap.ap50_interval,
        metrics.ap50_by_alpha.get(0.0, ap50),
        *(metrics.ap_by_setting[setting][ANY_CLASS].ap50 for setting in TABLE_SETTINGS),
        metrics.top_k[20].mean,
    ]
