"""A synthetic cervical preparation with lesions and organisms of every category."""

from __future__ import annotations

from collections.abc import Callable

from napari_polargc.geometry import Array, Box, Pixels
from napari_polargc.samples import lesions, organisms
from napari_polargc.samples.canvas import SAMPLE_SIZE_UM, Canvas
from napari_polargc.samples.cervical import GLANDULAR_OBJECTS_PER_MM2, draw_normal_cells

GRID_STEP_UM = 130
MAX_JITTER_UM = 22
_FINDINGS: tuple[tuple[str, Callable[[Canvas, Array], Box], float], ...] = (
    ("HSIL", lesions.draw_hsil_cell, 3.5),
    ("HSIL", lesions.draw_hsil_group, 1.7),
    ("LSIL", lesions.draw_koilocyte, 3.5),
    ("ASC-US", lesions.draw_ascus_cell, 1.7),
    ("Candida", organisms.draw_candida, 2.3),
    ("Trichomonas", organisms.draw_trichomonad, 2.3),
    ("Actinomyces", organisms.draw_actinomyces, 1.1),
    ("herpes", organisms.draw_herpes_cell, 1.1),
    ("shift in flora", organisms.draw_clue_cell, 1.7),
)
"""The class, the function that draws one object, and the objects per mm²."""


def draw_abnormal_sample(seed: int, size_um: tuple[int, int] = SAMPLE_SIZE_UM) -> tuple[Pixels, list[tuple[str, Box]]]:
    """Return a preparation of `size_um` (width, height) at `SAMPLE_MPP`, and each finding's class and box in pixels."""
    canvas = Canvas(*size_um, seed)
    positions = _sample_separated_positions(canvas)
    glandular_count = canvas.get_count(GLANDULAR_OBJECTS_PER_MM2)
    kinds = [(label, draw) for label, draw, count_per_mm2 in _FINDINGS for _ in range(canvas.get_count(count_per_mm2))]
    finding_positions = positions[glandular_count:][: len(kinds)]
    glandular_boxes = draw_normal_cells(canvas, positions[:glandular_count], finding_positions)
    findings = [(label, draw(canvas, center)) for (label, draw), center in zip(kinds, finding_positions, strict=False)]
    return canvas.render(), [("glandular", box) for box in glandular_boxes] + findings


def _sample_separated_positions(canvas: Canvas) -> list[Array]:
    """Return the points of a jittered grid in random order, so that no two findings overlap."""
    xs, ys = (range(3 * GRID_STEP_UM // 4, side - 3 * GRID_STEP_UM // 4, GRID_STEP_UM) for side in canvas.size_um)
    points = canvas.rng.permutation([(x, y) for x in xs for y in ys])
    return list(points + canvas.rng.uniform(-MAX_JITTER_UM, MAX_JITTER_UM, points.shape))
