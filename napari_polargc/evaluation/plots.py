"""The PolarNet paper's plots."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from napari_polargc.evaluation.matching import RECALL_LEVELS
from napari_polargc.evaluation.results import DetectionMetrics


def write_plots(metrics: DetectionMetrics, output_directory: Path) -> None:
    """Write `precision-recall.png`, `top-n.png` and, for a model with PolarNet, `alpha.png`."""
    axes = _create_axes("recall", "precision at IoU 0.5")
    for label, precision in metrics.precision_at_recall.items():
        axes.plot(RECALL_LEVELS, precision, label=_escape_mathtext(label))
    axes.legend()
    axes.figure.savefig(output_directory / "precision-recall.png")

    axes = _create_axes("", "fraction of true positives, per slide")
    axes.boxplot(
        [list(precision.per_slide.values()) for precision in metrics.top_k.values()],
        tick_labels=[f"top {k}" for k in metrics.top_k],
    )
    axes.figure.savefig(output_directory / "top-n.png")

    if metrics.ap50_by_alpha:
        write_alpha_plot({metrics.model_name: [metrics]}, output_directory / "alpha.png")


def write_alpha_plot(metrics_by_model: Mapping[str, Sequence[DetectionMetrics]], output_path: Path) -> None:
    """Plot AP50 against α for each model with PolarNet, as the mean over its runs."""
    axes = _create_axes("α", "AP50")
    for name, runs in metrics_by_model.items():
        if alphas := list(runs[0].ap50_by_alpha):
            means = [np.mean([metrics.ap50_by_alpha[alpha] for metrics in runs]) for alpha in alphas]
            axes.plot(alphas, means, marker="o", label=_escape_mathtext(name))
    axes.legend()
    axes.figure.savefig(output_path)


def _create_axes(x_label: str, y_label: str) -> Any:
    figure = Figure(figsize=(5, 4), dpi=150, layout="constrained")
    return figure.add_subplot(ylim=(-0.02, 1.02), xlabel=x_label, ylabel=y_label)


def _escape_mathtext(text: str) -> str:
    return text.replace("$", r"\$")
