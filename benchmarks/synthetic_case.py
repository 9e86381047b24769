"""Large cases with random contents, for timing everything that follows a scan."""

import math

import numpy as np

from napari_polargc.annotations import Annotation
from napari_polargc.detections import Detections, TileState, TileUpdate
from napari_polargc.geometry import Box, is_centered_in, make_boxes

CELL_UM = 16
EMBEDDING_SIZE = 112
MARGIN_FRACTION = 0.15
"""Keeps the square grid of detections inside a slide's disc."""


def fill_case(session, detection_count, verdict_count):
    """Store a grid of random detections as a finished scan, and one journal step for each of `verdict_count`."""
    session.prepare_scan()
    rng, column_count = np.random.default_rng(0), math.ceil(math.sqrt(detection_count))
    positions = (np.stack(np.divmod(np.arange(detection_count), column_count), 1) + 0.5) / column_count
    centers = (MARGIN_FRACTION + positions * (1 - 2 * MARGIN_FRACTION)) * session.slide.extent[2:]
    if session.card.is_graded:
        grades = rng.uniform(0, 4, detection_count)
        columns = {"grade": grades, "label": grades.round()}
    else:
        columns = {
            "p_polar": rng.random(detection_count),
            "angle_deg": 360 * rng.random(detection_count),
            "strength": 0.5,
            "label": rng.integers(len(session.card.classes), size=detection_count),
        }
    detections = Detections.from_columns(
        make_boxes(centers, np.full((detection_count, 2), CELL_UM / session.slide.mpp)),
        p_obj=rng.random(detection_count),
        embedding=rng.standard_normal((detection_count, EMBEDDING_SIZE), np.float32),
        **columns,
    )
    grid, options = session.results.grid, session.task.get_verdict_options()
    session.add_tile_updates(
        [
            TileUpdate(
                index, TileState(), detections[is_centered_in(detections.box_px, grid.get_valid_region(index))], 1
            )
            for index in grid.get_tile_indices()
        ]
    )
    session.case.file._connection.execute("PRAGMA synchronous = OFF")  # Skips one fsync for each verdict.
    for row in rng.choice(detection_count, verdict_count, replace=False):
        option, box = options[row % len(options)], Box.from_values(detections.box_px[row])
        session.add_annotations(
            [Annotation(box, option.verdict, option.label, session.reviewer, categories=option.categories)]
        )
