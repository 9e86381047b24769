"""Everything that a user waits for after a scan, at a usual size and at ten times that.

python benchmarks/scaling.py [--data DATA] [--verdicts COUNT]
"""

import resource
import sys
from functools import partial

from common import create_parser, measure_seconds, report_metric, use_temporary_workspace
from slide_cache import SlideCache
from synthetic_case import fill_case

from napari_polargc import Session, export_labels, import_labels, write_report
from napari_polargc.evaluation.metrics import compute_detection_metrics
from napari_polargc.evaluation.predictions import ImagePredictions, get_evaluation_mask
from napari_polargc.formats.cases import read_snapshot
from napari_polargc.review.queue import ReviewQueue
from napari_polargc.review.thumbnails import get_thumbnail_window

DETECTIONS_PER_VERDICT = 10
THUMBNAIL_SIZE_PX = (160, 160)


def measure_review(session):
    def fill_gallery():
        for cell in ReviewQueue(session).page:
            window = get_thumbnail_window(session.slide, cell.box, session.task.thumbnail_side_um)
            session.slide.read_for_display(window, THUMBNAIL_SIZE_PX)

    def evaluate_case():
        image, detections = read_snapshot(session.case).images[0], session.cells.detections
        predictions = [ImagePredictions(image, detections[get_evaluation_mask(detections.box_px, image)])]
        compute_detection_metrics(predictions, session.card)

    return {
        "fill the gallery": measure_seconds(fill_gallery),
        "rerank from verdicts": measure_seconds(partial(ReviewQueue(session).set_reranking, True)),
        "evaluation metrics": measure_seconds(evaluate_case),
    }


def measure_operations(slide_path, verdict_count):
    """Return the seconds of each operation on a case with `verdict_count` verdicts."""
    with use_temporary_workspace() as directory:
        with Session(slide_path) as session:
            fill_case(session, DETECTIONS_PER_VERDICT * verdict_count, verdict_count)
        seconds = {"open the case": measure_seconds(lambda: Session(slide_path).close(), 3)}
        with Session(slide_path) as session:
            seconds |= measure_review(session)
            seconds["report"] = measure_seconds(partial(write_report, session, directory / "report.html"))
        for name in ("csv", "geojson", "coco", "yolo"):
            output_path = directory / f"labels.{name}"
            seconds[f"export {name}"] = measure_seconds(partial(export_labels, [slide_path], name, output_path))
        for name in ("labels.csv", "labels.geojson", "labels.coco/annotations.json"):
            with use_temporary_workspace(), Session(slide_path) as session:
                seconds[f"import {name}"] = measure_seconds(partial(import_labels, session, directory / name))
    return seconds


def main():
    parser = create_parser(__doc__)
    parser.add_argument("--verdicts", type=int, default=1000, help="The usual size; a case has 10 detections for each.")
    parser.add_argument("--diameter-mm", type=float, default=20, help="The size of the slide.")
    arguments = parser.parse_args()
    slide_path = SlideCache(arguments.data, arguments.cache).get_speed_slide(arguments.diameter_mm)
    measure_operations(slide_path, 100)  # Pays for imports, which would lower the ratios.
    usual, large = (measure_operations(slide_path, factor * arguments.verdicts) for factor in (1, 10))
    for name, seconds in usual.items():
        note = f"{seconds:.2f} to {large[name]:.2f} s"
        report_metric(f"{name}: ten times the size", large[name] / seconds, at_most=11, note=note)
    peak_bytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    report_metric("peak GB", peak_bytes / 2**30, at_most=2)


if __name__ == "__main__":
    main()
