"""Synthetic squamous lesions. Each function draws one object at `center` (µm) and returns its box in pixels.

Sizes are radii in µm. A normal intermediate cell's nucleus has a radius of about 3.5 µm.
"""

from __future__ import annotations

import numpy as np

from napari_polargc.geometry import Array, Box
from napari_polargc.samples.canvas import Canvas, Color, get_bounding_box, make_vector, smooth_polygon

CHROMATIN_RGB: Color = (128, 112, 160)
DENSE_CYTOPLASM_RGB: Color = (135, 190, 208)
MATURE_CYTOPLASM_RGB: Color = (150, 208, 216)
GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))


def draw_hsil_cell(canvas: Canvas, center: Array) -> Box:
    """An immature cell whose dark, irregular nucleus spans about two thirds of its diameter."""
    rng, angle = canvas.rng, canvas.sample_angle()
    radius = rng.uniform(5.8, 7.4)
    radii = (radius * rng.uniform(1.4, 1.7), radius * rng.uniform(1.15, 1.35))
    body = smooth_polygon(canvas.make_ellipse(center, radii, angle, vertex_count=9, roughness=0.08))
    box = canvas.fill_polygon(body, DENSE_CYTOPLASM_RGB, density=rng.uniform(0.85, 1.1), granularity=0.04, blur_px=1)
    _draw_atypical_nucleus(canvas, center + rng.normal(0, 0.7, 2), radius, angle, rng.uniform(0.95, 1.25))
    return box


def draw_hsil_group(canvas: Canvas, center: Array) -> Box:
    """A crowded syncytial group."""
    offsets = [make_vector(7.6 * np.sqrt(index), index * GOLDEN_ANGLE) for index in range(canvas.rng.integers(5, 9))]
    return get_bounding_box(
        [draw_hsil_cell(canvas, center + offset + canvas.rng.normal(0, 1, 2)) for offset in offsets]
    )


def draw_koilocyte(canvas: Canvas, center: Array) -> Box:
    """A mature cell with one or two enlarged nuclei in a sharp halo that has a dense rim."""
    rng, angle = canvas.rng, canvas.sample_angle()
    radius, density = rng.uniform(22, 27), rng.uniform(1, 1.3)
    box = _draw_mature_cytoplasm(canvas, center, radius, angle, density)
    halo = smooth_polygon(
        canvas.make_ellipse(center, (0.62 * radius, 0.47 * radius), angle, vertex_count=9, roughness=0.09)
    )
    canvas.fill_polygon(center + 1.2 * (halo - center), MATURE_CYTOPLASM_RGB, density=0.6, edge_gain=0, blur_px=2.2)
    canvas.fill_polygon(halo, MATURE_CYTOPLASM_RGB, density=-0.72 * (density + 0.6), edge_gain=0, blur_px=1)
    is_binucleate = rng.random() < 0.4
    for offset in (-4.8, 4.8) if is_binucleate else (rng.uniform(-2, 2),):
        nucleus_radius = rng.uniform(5.4, 6.2) if is_binucleate else rng.uniform(6.8, 8)
        nucleus_angle = angle + (np.pi / 2 if is_binucleate else 0) + rng.normal(0, 0.3)
        _draw_atypical_nucleus(canvas, center + make_vector(offset, angle), nucleus_radius, nucleus_angle, 1.3)
    return box


def draw_ascus_cell(canvas: Canvas, center: Array) -> Box:
    """A mature cell whose nucleus has about three times the normal area and is only slightly darker."""
    rng, angle = canvas.rng, canvas.sample_angle()
    box = _draw_mature_cytoplasm(canvas, center, rng.uniform(21, 26), angle, rng.uniform(0.7, 0.95))
    _draw_atypical_nucleus(canvas, center + rng.normal(0, 1.5, 2), rng.uniform(6.2, 7), angle, 0.6)
    return box


def _draw_mature_cytoplasm(canvas: Canvas, center: Array, radius: float, angle: float, density: float) -> Box:
    body = canvas.make_ellipse(center, (radius, 0.82 * radius), angle, vertex_count=7, roughness=0.09)
    return canvas.fill_polygon(smooth_polygon(body), MATURE_CYTOPLASM_RGB, density=density, granularity=0.04, blur_px=1)


def _draw_atypical_nucleus(canvas: Canvas, center: Array, radius: float, angle: float, density: float) -> None:
    """Draw a nucleus with a notched, thickened membrane and coarse clumps of chromatin."""
    rng = canvas.rng
    radii = (radius, radius * rng.uniform(0.72, 0.88))
    outline = smooth_polygon(canvas.make_ellipse(center, radii, angle, vertex_count=12, roughness=0.07))
    canvas.fill_polygon(outline, CHROMATIN_RGB, density=0.8 * density, granularity=0.14, edge_gain=0.75)
    for vertex in outline[rng.integers(len(outline), size=12)]:
        clump_center = center + (vertex - center) * 0.85 * np.sqrt(rng.random())
        clump = canvas.make_ellipse(
            clump_center, tuple(rng.uniform(0.4, 0.9, 2)), canvas.sample_angle(), vertex_count=5
        )
        canvas.fill_polygon(clump, CHROMATIN_RGB, density=0.4 * density, edge_gain=0, blur_px=0.9)
