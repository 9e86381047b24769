"""A synthetic iron-stained bronchoalveolar lavage."""

from __future__ import annotations

from napari_polargc.geometry import Array, Box, Pixels
from napari_polargc.samples.canvas import SAMPLE_SIZE_UM, Canvas, Color

IRON_RGB: Color = (110, 170, 208)
MACROPHAGES_PER_MM2 = 260
SMALL_CELLS_PER_MM2 = 700
GRADE_PROBABILITIES = (0.33, 0.32, 0.22, 0.1, 0.03)
IRON_DENSITY_BY_GRADE = (0, 0.3, 0.8, 1.6, 3.5)
GRANULE_COUNT_BY_GRADE = (0, 1, 5, 12, 18)


def draw_lavage_sample(seed: int, size_um: tuple[int, int] = SAMPLE_SIZE_UM) -> tuple[Pixels, list[Box]]:
    """Return a lavage of `size_um` (width, height) at `SAMPLE_MPP`, and its macrophages' boxes in pixels."""
    canvas = Canvas(*size_um, seed)
    rng = canvas.rng
    grades = rng.choice(len(GRADE_PROBABILITIES), canvas.get_count(MACROPHAGES_PER_MM2), p=GRADE_PROBABILITIES)
    boxes = [_draw_macrophage(canvas, canvas.sample_position(15), int(grade)) for grade in grades]
    for _ in range(canvas.get_count(SMALL_CELLS_PER_MM2)):
        color, radius = ((238, 165, 200), 3.8) if rng.random() < 0.75 else ((235, 220, 210), 3)
        outline = canvas.make_ellipse(canvas.sample_position(), (radius, 0.9 * radius))
        canvas.fill_polygon(outline, color, density=rng.uniform(0.6, 1.2), granularity=0.15)
    return canvas.render(), boxes


def _draw_macrophage(canvas: Canvas, center: Array, grade: int) -> Box:
    rng = canvas.rng
    radius = rng.uniform(8.5, 12) + grade
    body = canvas.make_ellipse(center, (radius, radius * rng.uniform(0.85, 1)), canvas.sample_angle(), roughness=0.05)
    box = canvas.fill_polygon(body, (246, 225, 238), granularity=0.3, edge_gain=0.4)
    nucleus = canvas.make_ellipse(center + rng.normal(0, 2, 2), (4.4, 3.6), canvas.sample_angle())
    canvas.fill_polygon(nucleus, (244, 190, 215), granularity=0.15)
    iron_density = IRON_DENSITY_BY_GRADE[grade] * rng.uniform(0.8, 1.2)
    canvas.fill_polygon(body, IRON_RGB, density=iron_density, granularity=0.2, edge_gain=0)
    for position in center + rng.normal(0, radius / 2.8, (GRANULE_COUNT_BY_GRADE[grade], 2)):
        granule = canvas.make_ellipse(position, (rng.uniform(0.6, 0.8 + 0.7 * grade),) * 2)
        canvas.fill_polygon(granule, IRON_RGB, density=0.4 + 0.7 * grade)
    return box
