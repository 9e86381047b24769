"""Test-time transforms: the eight symmetries of a square, and their inverses on the refiner's outputs."""

from __future__ import annotations

from typing import NamedTuple

import cv2

from napari_polargc.geometry import Array, Pixels


class Symmetry(NamedTuple):
    """A flip by the signs of x and y, then an optional transposition."""

    is_transposed: bool
    x_sign: int
    y_sign: int

    def transform_image(self, pixels: Pixels) -> Pixels:
        """Return the transformed `(h, w, 3)` image."""
        if -1 in (self.x_sign, self.y_sign):
            pixels = cv2.flip(pixels, -1 if self.x_sign == self.y_sign else int(self.x_sign < 0))
        return cv2.transpose(pixels) if self.is_transposed else pixels

    def invert_boxes(self, encoded: Array) -> Array:
        """Map `(n, 4)` encoded boxes from the transformed image back to the original."""
        return (encoded[:, [1, 0, 3, 2]] if self.is_transposed else encoded) * [self.x_sign, self.y_sign, 1, 1]

    def invert_polarity(self, pooled: Array) -> Array:
        """Map `(n, 5)` pooled polarity fields from the transformed image back to the original."""
        signs = [1, self.x_sign, self.y_sign, -1 if self.is_transposed else 1, self.x_sign * self.y_sign]
        return (pooled[:, [0, 2, 1, 3, 4]] if self.is_transposed else pooled) * signs


SYMMETRIES = [
    Symmetry(is_transposed, x_sign, y_sign)
    for is_transposed in (False, True)
    for x_sign, y_sign in ((1, 1), (-1, -1), (-1, 1), (1, -1))
]
"""The identity is first and the half turn second."""
