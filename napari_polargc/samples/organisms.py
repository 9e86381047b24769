"""Synthetic infections. Each function draws one object at `center` (µm) and returns its box in pixels."""

from __future__ import annotations

import numpy as np

from napari_polargc.geometry import Array, Box
from napari_polargc.samples.canvas import Canvas, Color, get_bounding_box, make_vector, smooth_polygon
from napari_polargc.samples.cervical import draw_leucocyte, draw_squamous_cell
from napari_polargc.samples.lesions import CHROMATIN_RGB, DENSE_CYTOPLASM_RGB

FUNGUS_RGB: Color = (178, 128, 178)
BACTERIA_RGB: Color = (120, 125, 175)
TRICHOMONAD_RGB: Color = (165, 198, 205)
HYPHA_WIDTH_UM = 2.2


def draw_candida(canvas: Canvas, center: Array) -> Box:
    """A branched pseudohypha of about 100 µm that spears squamous cells, with yeasts budding at its constrictions."""
    rng, angle = canvas.rng, canvas.sample_angle()
    for offset in (-22, 20):
        draw_squamous_cell(canvas, center + make_vector(offset, angle) + rng.normal(0, 5, 2))
    return get_bounding_box(_draw_pseudohypha(canvas, center - make_vector(52, angle), angle, 7))


def _draw_pseudohypha(canvas: Canvas, start: Array, angle: float, segment_count: int) -> list[Box]:
    rng, boxes = canvas.rng, []
    for index in range(segment_count):
        angle += rng.normal(0, 0.14)
        end = start + make_vector(rng.uniform(12, 18), angle)
        rod = canvas.make_rod(start, end, HYPHA_WIDTH_UM)
        boxes.append(
            canvas.fill_polygon(rod, FUNGUS_RGB, density=rng.uniform(0.6, 0.9), granularity=0.15, edge_gain=0.4)
        )
        for bud_angle in rng.uniform(0, 2 * np.pi, rng.integers(0, 4)):
            yeast = canvas.make_ellipse(end + make_vector(rng.uniform(2.6, 5), bud_angle), (2.2, 1.4), bud_angle)
            boxes.append(canvas.fill_polygon(yeast, FUNGUS_RGB, density=rng.uniform(0.9, 1.4), edge_gain=0.4))
        if index in (2, 4):
            boxes += _draw_pseudohypha(canvas, end, angle + rng.choice([-0.8, 0.8]), 2)
        start = end
    return boxes


def draw_trichomonad(canvas: Canvas, center: Array) -> Box:
    """A hazy, pear-shaped body about 15 µm long, with a pale eccentric nucleus and red granules."""
    rng, angle = canvas.rng, canvas.sample_angle()
    length = rng.uniform(6.5, 8.5)
    body = canvas.make_ellipse(center, (length, 0.72 * length), angle, vertex_count=10, roughness=0.07)
    body[np.argmax(body @ make_vector(1, angle))] += make_vector(0.3 * length, angle)
    box = canvas.fill_polygon(smooth_polygon(body), TRICHOMONAD_RGB, granularity=0.16, edge_gain=0, blur_px=1.4)
    nucleus = canvas.make_ellipse(center + make_vector(0.35 * length, angle), (2.4, 1.1), angle + rng.normal(0, 0.5))
    canvas.fill_polygon(nucleus, CHROMATIN_RGB, density=0.5, blur_px=1.1)
    for position in center + rng.normal(0, length / 4, (6, 2)):
        canvas.fill_polygon(canvas.make_ellipse(position, (0.4, 0.4), vertex_count=5), (215, 140, 160), density=0.5)
    return box


def draw_actinomyces(canvas: Canvas, center: Array) -> Box:
    """A dark, woolly colony with radiating filaments, ringed by neutrophils."""
    rng = canvas.rng
    radius, boxes = rng.uniform(17, 23), []
    for fraction in (1, 0.85, 0.7, 0.5):
        core = canvas.make_ellipse(
            center, (fraction * radius, 0.8 * fraction * radius), vertex_count=14, roughness=0.12
        )
        canvas.fill_polygon(core, (135, 140, 170), density=0.65, granularity=0.15, edge_gain=0, blur_px=2.5)
    for angle in rng.uniform(0, 2 * np.pi, 130):
        start = center + make_vector(radius * rng.uniform(0.5, 0.95), angle) * (1, 0.8)
        filament = canvas.make_rod(start, start + make_vector(rng.uniform(4, 13), angle + rng.normal(0, 0.55)), 0.5)
        boxes.append(canvas.fill_polygon(filament, BACTERIA_RGB, density=0.3, granularity=0.3, edge_gain=0))
    for angle in rng.uniform(0, 2 * np.pi, 6):
        draw_leucocyte(canvas, center + make_vector(radius + rng.uniform(8, 16), angle))
    return get_bounding_box(boxes)


def draw_herpes_cell(canvas: Canvas, center: Array) -> Box:
    """A multinucleated cell with molded, ground-glass nuclei whose chromatin lies at the margin."""
    rng, angle = canvas.rng, canvas.sample_angle()
    body = canvas.make_ellipse(center, (21, 17.5), angle, vertex_count=11, roughness=0.05)
    box = canvas.fill_polygon(smooth_polygon(body), DENSE_CYTOPLASM_RGB, density=1.35, blur_px=1)
    offsets = [make_vector(10.2, angle + step * np.pi / 3 + rng.normal(0, 0.08)) for step in range(6)]
    for offset in (np.zeros(2), *offsets):
        radii = (rng.uniform(5.4, 6.2), rng.uniform(4.8, 5.4))
        nucleus = canvas.make_ellipse(center + offset, radii, canvas.sample_angle(), vertex_count=7, roughness=0.05)
        canvas.fill_polygon(smooth_polygon(nucleus), CHROMATIN_RGB, density=0.4, granularity=0.03, edge_gain=2.2)
    return box


def draw_clue_cell(canvas: Canvas, center: Array) -> Box:
    """A squamous cell coated with coccobacilli, which blur its edge."""
    rng = canvas.rng
    body = draw_squamous_cell(canvas, center)
    box = canvas.fill_polygon(body, BACTERIA_RGB, density=0.65, granularity=0.22, edge_gain=0.3, blur_px=1.2)
    for position in body[rng.integers(len(body), size=70)] + rng.normal(0, 1.6, (70, 2)):
        rod = canvas.make_rod(position, position + make_vector(1.1, canvas.sample_angle()), 0.5)
        canvas.fill_polygon(rod, BACTERIA_RGB, density=0.4, edge_gain=0)
    return box
