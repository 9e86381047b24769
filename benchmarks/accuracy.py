"""Accuracy of a cervical model on the `val` split.

    python benchmarks/accuracy.py --data DATA [--model MODEL] [--only PART...]

The composed slide is semi-synthetic, and the real slides are model-labelled. The parts `thresholds` and `repeated`
take the longest, several minutes each.
"""

import csv
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path

import category_counts
import invariance
import numpy as np
import real_slides
import subtypes
from common import create_parser, report_metric, use_temporary_workspace
from slide_cache import SlideCache

import napari_polargc as polargc
from napari_polargc.evaluation.slide_scoring import (
    HIGH_GRADE_LABELS,
    find_contained_points,
    score_nuclei,
    score_pasted_cells,
)
from napari_polargc.geometry import Box, get_centers
from napari_polargc.model_registry import DEFAULT_MODEL, load_model

COMPOSED_LIST_LENGTH = 1000
SMEAR_LIST_LENGTH = 5000
ORGANISM_CLASSES = {
    "candida": "Candida",
    "trichomonas": "Trichomonas",
    "actinomyces": "Actinomyces",
    "herpes": "herpes",
    "flora": "shift in flora",
}
"""Maps the labels of `cells.csv` to the task's classes."""
COLUMNAR_LABELS = ("normal_columnar",)
ROUND_GROUP_LABELS = ("hsil", "scc")


@dataclass
class Benchmark:
    """The options of a run. Its parts share one workspace, so a slide is scanned once."""

    slides: SlideCache
    model: str
    seeds: tuple = (0,)
    region: Box | None = None
    min_proposal_score: float = 0.0
    copies_per_side: int = 7
    unlabelled_rows: list = field(default_factory=list)

    def get_records(self, slide, category, count, alpha=0.5):
        """Return the `detections` that `polargc screen --json --top count` prints."""
        screening = polargc.screen(slide.path, model=self.model, category=category, alpha=alpha)
        assert screening.coverage == 1, screening.coverage_note
        return screening.to_dict(count)["detections"]

    def has_category(self, category):
        return category in load_model(self.model).card.category_names

    @cached_property
    def high_grade_metrics(self):
        slide = self.slides.get_smear_slide()
        records = self.get_records(slide, "high-grade", SMEAR_LIST_LENGTH)
        return score_nuclei(records, slide.ground_truth, HIGH_GRADE_LABELS)


def measure_smear_slide(benchmark):
    if not (benchmark.has_category("high-grade") and benchmark.has_category("low-grade")):
        print("smear slide: not measured; the model scores no squamous lesions")
        return
    slide = benchmark.slides.get_smear_slide()
    high_grade, low_grade = (
        benchmark.get_records(slide, name, SMEAR_LIST_LENGTH) for name in ("high-grade", "low-grade")
    )
    metrics = score_nuclei(high_grade + low_grade, slide.ground_truth)
    report_metric("smear slide: top20", metrics.ranking.top20, at_least=0.9)
    report_metric("smear slide: ap", metrics.ranking.ap, at_least=0.7)
    report_metric("smear slide: recall", metrics.ranking.recall)
    report_metric("smear slide: ap_high_grade", benchmark.high_grade_metrics.ranking.ap, at_least=0.7)
    report_metric("smear slide: box_um", metrics.box_um, at_most=80)
    report_metric("smear slide: high_grade_threshold", benchmark.high_grade_metrics.threshold)


def measure_composed_slide(benchmark):
    targets = {
        "top20": 0.8,
        "ap": 0.6,
        "ap at α = 0.5 minus ap at α = 0": 0,
        "p_polar, columnar minus round groups": 0.2,
    }
    targets |= {f"ap of {name}": 0.6 for name in ORGANISM_CLASSES.values()}
    results = [
        compute_composed_metrics(benchmark, benchmark.slides.get_accuracy_slide(seed)) for seed in benchmark.seeds
    ]
    for name in results[0]:
        values = [result[name] for result in results]
        note = f"by seed: {np.round(values, 3).tolist()}" if len(values) > 1 else ""
        report_metric(f"composed slide: {name}", np.mean(values), at_least=targets.get(name), note=note)


def compute_composed_metrics(benchmark, slide):
    by_alpha = {
        alpha: score_pasted_cells(
            benchmark.get_records(slide, "glandular", COMPOSED_LIST_LENGTH, alpha), slide.ground_truth
        )
        for alpha in (0, 0.5, 1)
    }
    metrics = by_alpha[0.5]
    values = asdict(metrics.ranking) | {f"ap at α = {alpha}": by_alpha[alpha].ranking.ap for alpha in (0, 1)}
    values |= {
        "ap at α = 0.5 minus ap at α = 0": metrics.ranking.ap - by_alpha[0].ranking.ap,
        "top 50 on no pasted cell": metrics.unmatched_count,
        "median iou": metrics.median_iou,
        "axis error in degrees": metrics.axis_error_deg,
        **{f"auc within {source}": auc for source, auc in metrics.auc_by_source.items()},
    }
    with polargc.Session(slide.path, writable=False) as session:
        session.use_model(benchmark.model)
        detections = session.cells.detections[session.cells.keep_mask]
    columnar, round_groups = (
        compute_median_polarity(detections, slide, labels) for labels in (COLUMNAR_LABELS, ROUND_GROUP_LABELS)
    )
    values |= {"p_polar of columnar cells": columnar, "p_polar, columnar minus round groups": columnar - round_groups}
    if benchmark.has_category("organisms"):
        records = benchmark.get_records(slide, "organisms", None)
        values["ap of all organisms"] = score_pasted_cells(records, slide.ground_truth, ORGANISM_CLASSES).ranking.ap
        for label, class_name in ORGANISM_CLASSES.items():
            class_records = [record for record in records if record["label"] == class_name]
            values[f"ap of {class_name}"] = score_pasted_cells(class_records, slide.ground_truth, [label]).ranking.ap
    return values


def compute_median_polarity(detections, slide, labels):
    """Return the median `p_polar` of the best detection, in any category, on the detected cells with `labels`."""
    detections = detections[np.argsort(-detections.p_obj)]
    centers = get_centers(detections.box_px)
    masks = (find_contained_points(cell.box, centers) for cell in slide.ground_truth if cell.label in labels)
    return float(np.median([detections.p_polar[mask.argmax()] for mask in masks if mask.any()] or [np.nan]))


PARTS = {
    "smear": measure_smear_slide,
    "composed": measure_composed_slide,
    "real": real_slides.measure_real_slide,
    "debris": real_slides.measure_debris_slide,
    "count": real_slides.measure_squamous_count,
    "category-counts": category_counts.measure_category_counts,
    "subtypes": subtypes.measure_subtype_transfer,
    "order": invariance.measure_order_agreement,
    "scale": invariance.measure_scale_invariance,
    "rotation": invariance.measure_rotation_invariance,
    "thresholds": invariance.measure_threshold_agreement,
    "repeated": invariance.measure_repeated_slide,
}


def main():
    parser = create_parser(__doc__, part_names=list(PARTS), requires_data=True)
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0], help="The layouts of the composed slide.")
    parser.add_argument(
        "--region", type=float, nargs=4, metavar="PX", help="For `order` and `thresholds`. Default: the `val` rows."
    )
    parser.add_argument("--min-proposal-score", type=float, default=0, help="The detector's threshold in `thresholds`.")
    parser.add_argument("--copies-per-side", type=int, default=7, help="The size of the grid in `repeated`.")
    parser.add_argument("--unlabelled", type=Path, help="A CSV file for the top detections that have no label.")
    arguments = parser.parse_args()
    benchmark = Benchmark(
        SlideCache(arguments.data, arguments.cache),
        load_model(arguments.model).model_id,
        tuple(arguments.seeds),
        Box(*arguments.region) if arguments.region else None,
        arguments.min_proposal_score,
        arguments.copies_per_side,
    )
    with use_temporary_workspace():
        for name in arguments.only:
            PARTS[name](benchmark)
    if arguments.unlabelled:
        with arguments.unlabelled.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("slide", "split", *Box._fields), *dict.fromkeys(benchmark.unlabelled_rows)])


if __name__ == "__main__":
    main()
