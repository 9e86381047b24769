"""The part of `accuracy.py` that asks whether nGEC and AGC can be told apart on normal cells from a new source."""

import cv2
import numpy as np
from common import report_metric
from real_slides import BOX_COLUMNS, CERVICAL_SLIDE
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import napari_polargc as polargc
from napari_polargc.geometry import as_boxes
from napari_polargc.inference.backends import load_session
from napari_polargc.inference.crops import compute_crop_windows, read_crops
from napari_polargc.model_card import FEATURE_EXTRACTOR
from napari_polargc.model_registry import load_model
from napari_polargc.training.cervical.sources import BACKGROUND_LEVEL, RESOURCE_DIRECTORY, read_split_rows
from napari_polargc.training.cutouts import create_cutout, read_image
from napari_polargc.training.transforms import get_extent_um, paste_cutout


def measure_subtype_transfer(benchmark):
    """Fit a probe on Herlev's normal against the Comparison Detector's atypical cells; test on the real slide's."""
    model, slide_path = load_model(benchmark.model), benchmark.slides.get_real_slide(CERVICAL_SLIDE)
    config, session, directory = model.card.rescorer, load_session(model, FEATURE_EXTRACTOR), slide_path.parents[1]

    def extract_features(crop, window_um):
        return session(crop[None], np.float32([[window_um]]))["features"][0]

    def extract_cell_features(row):
        cutout = create_cutout(read_image(directory / row["file"]), float(row["mpp"]), 0)
        window_um = config.compute_window_um(get_extent_um(cutout).long_side)
        side_px = config.compute_read_px(window_um)
        crop = np.full((side_px, side_px, 3), BACKGROUND_LEVEL, np.uint8)
        paste_cutout(crop, window_um / side_px, cutout, np.full(2, side_px / 2))
        return extract_features(cv2.resize(crop, (config.side_px,) * 2, interpolation=cv2.INTER_CUBIC), window_um)

    rows = [row for row in read_split_rows(directory / "cells.csv", "train") if row["glandular"] == "1"]
    probe = make_pipeline(StandardScaler(), LogisticRegression(C=0.01))
    probe.fit([extract_cell_features(row) for row in rows], [row["label"] == "agc" for row in rows])
    atypical = [
        extract_cell_features(row) for row in read_split_rows(directory / "cells.csv", "val") if row["label"] == "agc"
    ]
    rows = [
        row for split in ("train", "val") for row in read_split_rows(RESOURCE_DIRECTORY / "slide_labels.csv", split)
    ]
    rows = [row for row in rows if (row["slide"], row["label"]) == (CERVICAL_SLIDE, "glandular")]
    with polargc.open_slide(slide_path) as slide:
        boxes = as_boxes([[row[column] for column in BOX_COLUMNS] for row in rows])
        windows, windows_um = compute_crop_windows(slide, boxes, config)
        normal = list(map(extract_features, read_crops(slide, windows, config, tolerate_errors=False), windows_um))
    scores = probe.decision_function(normal + atypical)
    auc = roc_auc_score([0] * len(normal) + [1] * len(atypical), scores)
    note = f"{(scores[: len(normal)] > 0).sum()} of {len(normal)} normal cells are called AGC"
    report_metric("nGEC against AGC, normal cells from a new source: auc", auc, at_least=0.85, note=note)
