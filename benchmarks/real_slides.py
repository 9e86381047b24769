"""The parts of `accuracy.py` that use the held-out rows of the two real slides and their model-labelled tables."""

from collections import Counter

import numpy as np
from common import report_metric
from screening import TOP_K, measure_specimen_area_mm2, screen_all_categories

import napari_polargc as polargc
from napari_polargc.evaluation.slide_scoring import find_contained_points
from napari_polargc.geometry import Box, as_boxes, get_centers
from napari_polargc.inference.backends import load_session
from napari_polargc.inference.tile_grid import TileGrid
from napari_polargc.model_registry import load_model
from napari_polargc.training.cervical.sources import RESOURCE_DIRECTORY, TRAIN_HEIGHTS_PX, read_split_rows

CERVICAL_SLIDE = "cervical-left"
DEBRIS_SLIDE = "csf-debris"
UNLABELLED = "unlabelled"
MIN_DEBRIS_SCORE = 0.5
BOX_COLUMNS = ("x0", "y0", "x1", "y1")


def get_val_region(slide_path):
    with polargc.open_slide(slide_path) as slide:
        return slide.bounds._replace(y0=TRAIN_HEIGHTS_PX[slide_path.stem])


def read_val_rows(table_name, slide_name):
    """Return the `val` rows of one of the bundled model's tables, and their boxes."""
    rows = [row for row in read_split_rows(RESOURCE_DIRECTORY / table_name, "val") if row["slide"] == slide_name]
    return rows, as_boxes([[row[column] for column in BOX_COLUMNS] for row in rows])


def look_up_labels(boxes, slide_name):
    """Return, for each box, the label of the nearest row that contains its center or whose center it contains."""
    rows, row_boxes = read_val_rows("slide_labels.csv", slide_name)
    centers, row_centers = get_centers(boxes)[:, None], get_centers(row_boxes)
    is_match = find_contained_points(row_boxes, centers) | find_contained_points(boxes[:, None], row_centers)
    distances = np.where(is_match, np.linalg.norm(centers - row_centers, axis=2), np.inf)
    return np.array([rows[row.argmin()]["label"] if np.isfinite(row).any() else UNLABELLED for row in distances], str)


def label_detections(benchmark, boxes, slide_name):
    """Return `look_up_labels`, and record the boxes that have no label for `--unlabelled`."""
    labels = look_up_labels(boxes, slide_name)
    benchmark.unlabelled_rows += [
        (slide_name, "val", *box) for box in boxes[labels == UNLABELLED].round().astype(int).tolist()
    ]
    return labels


def format_counts(labels):
    return ", ".join(f"{count} {label}" for label, count in Counter(labels.tolist()).most_common())


def measure_real_slide(benchmark):
    path = benchmark.slides.get_real_slide(CERVICAL_SLIDE)
    region = get_val_region(path)
    screenings = screen_all_categories(path, benchmark.model, region=region)
    for category, target_label, min_count in (("glandular", "glandular", 18), ("organisms", "Candida", 16)):
        if category in screenings:
            labels = label_detections(benchmark, screenings[category].detections.box_px[:TOP_K], CERVICAL_SLIDE)
            name = f"real slide: {target_label} in the top 20"
            report_metric(name, np.sum(labels == target_label), at_least=min_count, note=format_counts(labels))

    # The target for a slide with fewer than 20 glandular cells. Unlabelled detections count as false positives.
    boxes = screenings["glandular"].detections.box_px
    is_false_positive = ~np.isin(look_up_labels(boxes, CERVICAL_SLIDE), ("glandular", "unsure"))
    leading_boxes = boxes[is_false_positive.cumsum() < 3]
    rows, row_boxes = read_val_rows("slide_labels.csv", CERVICAL_SLIDE)
    target_boxes = row_boxes[[row["label"] == "glandular" for row in rows]]
    is_match = find_contained_points(target_boxes[:, None], get_centers(leading_boxes))
    is_match |= find_contained_points(leading_boxes, get_centers(target_boxes)[:, None])
    name = "real slide: glandular cells above the third false positive"
    report_metric(name, is_match.any(1).sum(), note=f"of {len(target_boxes)} labelled")

    if "high-grade" in screenings:
        threshold, area_mm2 = benchmark.high_grade_metrics.threshold, measure_specimen_area_mm2(path, region)
        count = np.sum(screenings["high-grade"].detections.score() >= threshold)
        note = f"{count} from a score of {threshold:.3f} on, in {area_mm2:.1f} mm²"
        report_metric("real slide: high-grade detections per mm²", count / area_mm2, at_most=1, note=note)


def measure_debris_slide(benchmark):
    path = benchmark.slides.get_real_slide(DEBRIS_SLIDE)
    screenings = screen_all_categories(path, benchmark.model, region=get_val_region(path))
    for category, screening in screenings.items():
        boxes = screening.detections.box_px[screening.detections.score(screening.alpha) >= MIN_DEBRIS_SCORE]
        labels = label_detections(benchmark, boxes, DEBRIS_SLIDE)
        name = f"debris slide, {category}: debris or unlabelled scoring ≥ {MIN_DEBRIS_SCORE}"
        report_metric(name, np.isin(labels, ("debris", UNLABELLED)).sum(), at_most=0, note=format_counts(labels))
    if "high-grade" in screenings:
        labels = label_detections(benchmark, screenings["high-grade"].detections.box_px[:TOP_K], DEBRIS_SLIDE)
        report_metric(
            "debris slide: tumor in the high-grade top 20", np.sum(labels == "tumor"), note=format_counts(labels)
        )


def measure_squamous_count(benchmark):
    rows, boxes = read_val_rows("squamous_counts.csv", CERVICAL_SLIDE)
    model = load_model(benchmark.model)
    if not (rows and model.card.detector.counts_cells):
        print("squamous count: not measured; the model counts no cells, or the table has no `val` row")
        return
    with polargc.open_slide(benchmark.slides.get_real_slide(CERVICAL_SLIDE)) as slide:
        predicted_count = sum(sum_density(slide, model, Box.from_values(box)) for box in boxes)
    true_count = sum(int(row["count"]) for row in rows)
    note = f"{predicted_count:.0f} against {true_count} in {len(rows)} fields"
    report_metric("squamous count: relative error", abs(predicted_count / true_count - 1), at_most=0.15, note=note)


def sum_density(slide, model, box):
    """Return the detector's squamous cell density, integrated over `box` on the tiles of an ordinary scan."""
    config, session = model.card.detector, load_session(model, "detector")
    grid, total = TileGrid.from_slide(slide, config), 0.0
    for tile_index in grid.get_tile_indices(box):
        pixels = slide.read(grid.get_window(tile_index), (config.window_px, config.window_px))
        density = session(pixels[None])["density"][0]
        window_box = grid.to_window_coordinates(tile_index, box.clip_to(grid.get_valid_region(tile_index)))
        x0, y0, x1, y1 = np.divide(window_box, config.stride_px)
        edges = np.arange(len(density))
        row_weights, column_weights = (
            (np.minimum(stop, edges + 1) - np.maximum(start, edges)).clip(0) for start, stop in ((y0, y1), (x0, x1))
        )
        total += float(row_weights @ density @ column_weights)
    return total
