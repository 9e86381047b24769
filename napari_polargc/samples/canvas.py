"""A canvas for synthetic cells. Stains add in optical density, following the Beer-Lambert law."""

from __future__ import annotations

import cv2
import numpy as np

from napari_polargc.geometry import Array, Box, Pixels

SAMPLE_MPP = 0.5
SAMPLE_SIZE_UM = (1536, 1152)
BACKGROUND_VALUE = 246
NOISE_SIDE_PX = 1024
BLUR_MARGIN_PX = 5
SUBPIXEL_BITS = 4
CAPTION = "SYNTHETIC SAMPLE: drawn, not from a patient"
CAPTION_RGB = (200, 120, 120)

Color = tuple[int, int, int]


class Canvas:
    """An image under construction. Positions and sizes are in µm, and angles in radians."""

    def __init__(self, width_um: int, height_um: int, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self.size_um = np.array([width_um, height_um])
        self.area_mm2 = width_um * height_um / 1e6
        self._density = np.zeros((round(height_um / SAMPLE_MPP), round(width_um / SAMPLE_MPP), 3), np.float32)
        noise = self.rng.standard_normal((NOISE_SIDE_PX, NOISE_SIDE_PX), np.float32)
        self._textures = [(blurred := cv2.GaussianBlur(noise, (0, 0), sigma)) / blurred.std() for sigma in (0.8, 4)]

    def get_count(self, count_per_mm2: float) -> int:
        """Return the number of objects that gives the canvas a density of `count_per_mm2`."""
        return round(count_per_mm2 * self.area_mm2)

    def sample_position(self, margin_um: float = 0) -> Array:
        """Return a uniformly random `x, y` at least `margin_um` from the edges."""
        return np.asarray(self.rng.uniform(margin_um, self.size_um - margin_um))

    def sample_angle(self) -> float:
        return self.rng.uniform(0, 7)

    def make_ellipse(
        self,
        center: Array,
        radii: tuple[float, float],
        angle: float = 0,
        *,
        vertex_count: int = 24,
        roughness: float = 0.03,
    ) -> Array:
        """Return the `(2 * vertex_count, 2)` outline of an ellipse with a relative radial noise of `roughness`."""
        angles = (np.arange(vertex_count) + self.rng.uniform(-0.3, 0.3, vertex_count)) * 2 * np.pi / vertex_count
        noise = self.rng.normal(1, roughness, (vertex_count, 1))
        return transform_points(
            smooth_polygon(np.stack([np.cos(angles), np.sin(angles)], 1) * radii * noise), center, angle
        )

    def fill_polygon(
        self,
        outline: Array,
        color: Color,
        *,
        density: float = 1,
        granularity: float = 0.05,
        edge_gain: float = 0.2,
        blur_px: float = 0.7,
    ) -> Box:
        """Add a stain inside `outline`, and return its bounding box in pixels.

        `color` is the transmitted RGB at a `density` of 1; a negative one removes stain. `granularity` is the relative
        amplitude of the fine texture, and `edge_gain` the relative extra density along the outline.
        """
        points = outline / SAMPLE_MPP
        x0, y0 = (points.min(0) - BLUR_MARGIN_PX).clip(0).astype(int)
        x1, y1 = (points.max(0) + BLUR_MARGIN_PX).clip(0).astype(int)
        region = self._density[y0:y1, x0:x1]
        if region.size:
            height, width = region.shape[:2]
            mask = np.zeros((height, width), np.uint8)
            vertices = np.round((points - (x0, y0)) * 2**SUBPIXEL_BITS).astype(np.int32)
            cv2.fillPoly(mask, [vertices], 255, cv2.LINE_AA, SUBPIXEL_BITS)
            alpha = cv2.GaussianBlur(mask.astype(np.float32) / 255, (0, 0), blur_px)
            top, left = self.rng.integers(0, (NOISE_SIDE_PX - height, NOISE_SIDE_PX - width))
            fine, coarse = (texture[top : top + height, left : left + width] for texture in self._textures)
            gain = 1 + granularity * fine + 0.09 * coarse + 2 * edge_gain * (1 - cv2.blur(alpha, (5, 5)))
            absorbance = (-density * np.log(np.array(color) / 255)).astype(np.float32)
            region += (alpha * gain.clip(0))[..., None] * absorbance
        return Box.from_values([*points.min(0), *points.max(0)])

    def make_rod(self, start: Array, end: Array, width_um: float) -> Array:
        """Return the outline of a rod with rounded ends from `start` to `end`."""
        (dx, dy), radius = end - start, width_um / 2
        length, taper = np.hypot(dx, dy), 0.6 * radius
        side = np.array([[0, 0.4 * radius], [taper, radius], [length - taper, radius], [length, 0.4 * radius]])
        return transform_points(np.concatenate([side, side[::-1] * (1, -1)]), start, np.arctan2(dy, dx))

    def render(self) -> Pixels:
        """Return the transmitted image, with `CAPTION` along its bottom edge."""
        pixels = cv2.convertScaleAbs(cv2.exp(-self._density.clip(0)), alpha=BACKGROUND_VALUE)
        footer = pixels[-pixels.shape[0] // 30 :]
        footer[:] = BACKGROUND_VALUE
        font_scale, origin = len(footer) / 45, (20, int(0.75 * len(footer)))
        thickness = max(1, int(2 * font_scale))
        cv2.putText(footer, CAPTION, origin, cv2.FONT_HERSHEY_SIMPLEX, font_scale, CAPTION_RGB, thickness, cv2.LINE_AA)
        return pixels


def transform_points(points: Array, offset: Array, angle: float) -> Array:
    """Rotate `points` of shape `(..., 2)` about the origin by `angle`, then translate them by `offset`."""
    cos, sin = np.cos(angle), np.sin(angle)
    return np.asarray(points @ np.array([[cos, sin], [-sin, cos]]) + offset)


def make_vector(length: float, angle: float) -> Array:
    return np.array([length * np.cos(angle), length * np.sin(angle)])


def get_bounding_box(boxes: list[Box]) -> Box:
    return Box.from_values([*np.min(boxes, 0)[:2], *np.max(boxes, 0)[2:]])


def smooth_polygon(points: Array) -> Array:
    """Apply one step of corner cutting, which doubles the number of vertices."""
    next_points = np.roll(points, -1, 0)
    return np.stack([0.8 * points + 0.2 * next_points, 0.2 * points + 0.8 * next_points], 1).reshape(-1, 2)
