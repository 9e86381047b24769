"""A synthetic Papanicolaou-stained cervical preparation."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from napari_polargc.geometry import Array, Box, Pixels
from napari_polargc.samples.canvas import (
    SAMPLE_SIZE_UM,
    Canvas,
    Color,
    get_bounding_box,
    smooth_polygon,
    transform_points,
)

NUCLEUS_RGB: Color = (105, 95, 165)
CYANOPHILIC_RGBS: tuple[Color, ...] = ((170, 218, 224), (185, 215, 235), (160, 208, 208))
EOSINOPHILIC_RGBS: tuple[Color, ...] = ((248, 190, 205), (250, 200, 185))
SQUAMOUS_RGBS = CYANOPHILIC_RGBS + EOSINOPHILIC_RGBS
GLANDULAR_OBJECTS_PER_MM2 = 14
SQUAMOUS_CLUSTERS_PER_MM2 = 110
LEUCOCYTE_CLUSTERS_PER_MM2 = 120
DEBRIS_PER_MM2 = 300
CLEARANCE_UM = 45
"""No squamous cell is centered this close to a glandular object."""
COLUMNAR_OUTLINE = np.array([[-1.1, 0], [-0.8, 3.6], [-0.3, 4.2], [1, 4.8], [1, -4.8], [-0.3, -4.2], [-0.8, -3.6]])
"""x is in half cell lengths, and y in µm."""


def draw_cervical_sample(seed: int, size_um: tuple[int, int] = SAMPLE_SIZE_UM) -> tuple[Pixels, list[Box]]:
    """Return a preparation of `size_um` (width, height) at `SAMPLE_MPP`, and its glandular objects' boxes in pixels."""
    canvas = Canvas(*size_um, seed)
    positions = [canvas.sample_position(70) for _ in range(canvas.get_count(GLANDULAR_OBJECTS_PER_MM2))]
    boxes = draw_normal_cells(canvas, positions)
    return canvas.render(), boxes


def draw_normal_cells(
    canvas: Canvas, positions: Sequence[Array], reserved_positions: Sequence[Array] = ()
) -> list[Box]:
    """Draw a glandular object at each of `positions` and return their boxes. `reserved_positions` stay uncovered."""
    rng = canvas.rng
    boxes = [
        _draw_columnar_strip(canvas, position, 1 if index % 3 else int(rng.integers(4, 10)))
        for index, position in enumerate(positions)
    ]
    for _ in range(canvas.get_count(SQUAMOUS_CLUSTERS_PER_MM2)):
        for center in canvas.sample_position() + rng.normal(0, 24, (rng.geometric(0.45), 2)):
            if all(np.hypot(*(center - position)) > CLEARANCE_UM for position in (*positions, *reserved_positions)):
                draw_squamous_cell(canvas, center)
    for _ in range(canvas.get_count(LEUCOCYTE_CLUSTERS_PER_MM2)):
        for center in canvas.sample_position() + rng.normal(0, 20, (rng.geometric(0.35), 2)):
            draw_leucocyte(canvas, center)
    for _ in range(canvas.get_count(DEBRIS_PER_MM2)):
        _draw_debris(canvas, canvas.sample_position())
    return boxes


def _draw_debris(canvas: Canvas, center: Array) -> None:
    radii = tuple(canvas.rng.uniform(0.5, 3.5, 2))
    outline = canvas.make_ellipse(center, radii, canvas.sample_angle(), vertex_count=7, roughness=0.3)
    canvas.fill_polygon(outline, (175, 185, 200), density=canvas.rng.uniform(0.2, 1.2), granularity=0.3, blur_px=1.2)


def draw_leucocyte(canvas: Canvas, center: Array) -> None:
    canvas.fill_polygon(canvas.make_ellipse(center, (5, 4.6)), (200, 222, 230), granularity=0.15)
    lobe_centers = canvas.make_ellipse(center, (2.2, 2), canvas.sample_angle(), vertex_count=4)[::2]
    for lobe_center in lobe_centers[: canvas.rng.integers(2, 5)]:
        lobe = canvas.make_ellipse(lobe_center, (1.7, 1.3), canvas.sample_angle())
        canvas.fill_polygon(lobe, (85, 80, 150), granularity=0.1)


def draw_squamous_cell(canvas: Canvas, center: Array) -> Array:
    """Draw a normal intermediate or superficial cell, and return its outline."""
    rng = canvas.rng
    color, radius = SQUAMOUS_RGBS[rng.integers(len(SQUAMOUS_RGBS))], rng.uniform(22, 33)
    radii = (radius, radius * rng.uniform(0.7, 1))
    body = smooth_polygon(canvas.make_ellipse(center, radii, canvas.sample_angle(), vertex_count=7, roughness=0.12))
    density = rng.uniform(0.5, 1.1)
    canvas.fill_polygon(body, color, density=density)
    for _ in range(rng.integers(3)):
        fold = np.roll(body, rng.integers(len(body)), 0)[: rng.integers(7, 12)]
        canvas.fill_polygon(fold, color, density=0.7 * density, edge_gain=0.5)
    is_superficial = color in EOSINOPHILIC_RGBS
    radius = rng.uniform(2, 2.7) if is_superficial else rng.uniform(3.4, 4.4)
    nucleus = canvas.make_ellipse(center + rng.normal(0, 2, 2), (radius, 0.85 * radius), canvas.sample_angle())
    canvas.fill_polygon(nucleus, NUCLEUS_RGB, density=1.5 if is_superficial else 0.7, granularity=0.15)
    return body


def _draw_columnar_strip(canvas: Canvas, center: Array, cell_count: int) -> Box:
    """Draw `cell_count` adjacent columnar cells with basal nuclei, and return their bounding box in pixels."""
    rng = canvas.rng
    strip_angle, length, cell_boxes = rng.uniform(0, 2 * np.pi), rng.uniform(24, 32), []
    for offset in np.arange(cell_count) - (cell_count - 1) / 2:
        angle, half_length = strip_angle + 0.06 * offset + rng.normal(0, 0.03), length / 2 * rng.uniform(0.93, 1.07)
        position = transform_points(np.array([-0.15 * offset**2, 7 * offset]), center, strip_angle)
        body = COLUMNAR_OUTLINE * (half_length, 1) + rng.normal(0, 0.3, COLUMNAR_OUTLINE.shape)
        outline = transform_points(smooth_polygon(smooth_polygon(body)), position, angle)
        cell_boxes.append(
            canvas.fill_polygon(outline, (135, 175, 195), density=rng.uniform(0.9, 1.2), granularity=0.12)
        )
        nucleus_center = transform_points(np.array([-0.42 * half_length, 0]), position, angle)
        nucleus = canvas.make_ellipse(nucleus_center, (5.2, 3.3), angle)
        canvas.fill_polygon(nucleus, NUCLEUS_RGB, density=0.85, granularity=0.2, edge_gain=0.3)
    return get_bounding_box(cell_boxes)
