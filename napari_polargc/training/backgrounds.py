"""Background images for copy-paste augmentation."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from napari_polargc.geometry import Array, Box, Pixels
from napari_polargc.training.augment import Rng
from napari_polargc.training.transforms import build_affine_matrix

LEVEL_DOWNSAMPLES = (1.5, 2, 3, 5)


class BackgroundImage:
    """A transmittance image with no positive in it, held at several resolutions."""

    def __init__(self, transmittance: Pixels, mpp: float) -> None:
        self.transmittance, self.mpp = transmittance, mpp
        self._levels = {mpp: transmittance} | {
            mpp * factor: cv2.resize(transmittance, None, fx=1 / factor, fy=1 / factor, interpolation=cv2.INTER_AREA)
            for factor in LEVEL_DOWNSAMPLES
        }

    def sample_point_um(self, rng: Rng) -> Array:
        """Return a uniformly distributed position `(x, y)`."""
        return rng.random(2) * self.transmittance.shape[1::-1] * self.mpp

    def read_patch(self, center_um: Array, rotation: Array, side_px: int, mpp: float) -> Pixels:
        """Return the square around `center_um` under the 2×2 `rotation`, at `mpp`. Borders are reflected."""
        level_mpp = min(self._levels, key=lambda level: abs(np.log(level / mpp)))
        matrix = build_affine_matrix(rotation * level_mpp / mpp, center_um / level_mpp, np.full(2, side_px / 2))
        return cv2.warpAffine(self._levels[level_mpp], matrix, (side_px, side_px), borderMode=cv2.BORDER_REFLECT)


@dataclass(frozen=True)
class HardNegative:
    """A false positive of the detector on a background image."""

    background: BackgroundImage
    box_um: Box
