"""A slide of any format: its size, scale, fingerprint and pixels."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

from napari_polargc.errors import MissingScaleError, SlideError
from napari_polargc.geometry import Box, Pixels
from napari_polargc.slides.brightfield import is_dark, make_not_brightfield_error
from napari_polargc.slides.fingerprint import Identity, LegacyIdentity
from napari_polargc.slides.level import Level
from napari_polargc.slides.region_reader import CACHE_BYTES, RegionReader
from napari_polargc.slides.scale import StatedScale, check_mpp, describe_scale, is_same_scale
from napari_polargc.slides.tile_io import make_disconnected_error

MAX_SIDE_PX = 2_000_000
MAX_TILE_PX = 150_000_000
MAX_PLANES = 1000
MAX_PARTIAL_FRACTION = 0.999
THUMBNAIL_SIZE_PX = (64, 64)


class Scene(NamedTuple):
    """One of several scanned areas, and its position on the slide's canvas."""

    name: str
    box: Box


@dataclass(eq=False)
class Slide:
    """An open slide. Reading is thread-safe. Use it as a context manager."""

    path: Path
    levels: Sequence[Level]
    """From the finest to the coarsest."""
    compute_identity: Callable[[], Identity]
    stated_scale: StatedScale | None = None
    focused_plane: int | None = None
    """The index of the plane that the scanner focused on, if the file says."""
    scanned_bounds: Box | None = None
    icc_profile: bytes | None = None
    unsupported_reason: str | None = None
    """The image's type, if it is not brightfield color. It completes "the image is ..."."""
    scenes: tuple[Scene, ...] = ()
    """Empty unless several scenes are laid out on one canvas."""
    unread_parts: tuple[str, ...] = ()
    """A noun phrase for each part of the file that `read` cannot reach. It contains no name or path."""
    unread_area_px: float = 0
    """The area of `unread_parts`, where it is known, in level-0 pixels."""
    cache_bytes: int = CACHE_BYTES
    on_close: Callable[[], object] = lambda: None

    def __post_init__(self) -> None:
        self._user_mpp_xy: tuple[float, float] | None = None
        if not 0 < min(self.width, self.height) <= max(self.width, self.height) <= MAX_SIDE_PX:
            raise SlideError(
                f"{self.path}: {self.width} × {self.height} px exceeds the limit of {MAX_SIDE_PX:,} px a side."
            )
        if max(level.tile_width * level.tile_height for level in self.levels) > MAX_TILE_PX:
            raise SlideError(
                f"{self.path}: one tile or strip exceeds the limit of {MAX_TILE_PX:,} px. Save it as a tiled TIFF."
            )
        if self.planes > MAX_PLANES:
            raise SlideError(
                f"{self.path}: {self.planes:,} planes exceed the limit of {MAX_PLANES:,}. Export fewer focal planes."
            )
        self._region_reader = RegionReader(self.path, self.levels, self.cache_bytes)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.on_close()

    @property
    def width(self) -> int:
        return self.levels[0].width

    @property
    def height(self) -> int:
        return self.levels[0].height

    @property
    def extent(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def bounds(self) -> Box:
        """The scanned part of `extent`. QuPath's coordinates start at its corner."""
        return self.scanned_bounds or self.extent

    @property
    def readable_fraction(self) -> float:
        """The fraction of the scanned area that `read` reaches. It is below 1 whenever there are `unread_parts`."""
        if not self.unread_parts:
            return 1.0
        area = sum(scene.box.area for scene in self.scenes) or self.bounds.area
        return min(area / (area + self.unread_area_px), MAX_PARTIAL_FRACTION)

    @property
    def planes(self) -> int:
        """The number of focal planes."""
        return self.levels[0].planes

    @property
    def default_plane(self) -> int:
        """The index of the focal plane that is screened: the focused one if known, else the middle one."""
        return self.planes // 2 if self.focused_plane is None else self.focused_plane

    @property
    def stated_mpp_xy(self) -> tuple[float, float] | None:
        """The file's own µm per level-0 pixel; `None` if missing or outside `MIN_MPP` to `MAX_MPP`."""
        return self.stated_scale[:2] if self.stated_scale and self.stated_scale.is_valid else None

    @property
    def mpp_xy(self) -> tuple[float, float] | None:
        """µm per level-0 pixel in x and y: the value of `set_mpp`, else `stated_mpp_xy`."""
        return self._user_mpp_xy or self.stated_mpp_xy

    @mpp_xy.setter
    def mpp_xy(self, mpp_xy: tuple[float, float] | None) -> None:
        """Restore the scale that another instance of this slide had."""
        self._user_mpp_xy = None if mpp_xy == self.stated_mpp_xy else mpp_xy

    @property
    def mpp(self) -> float | None:
        """µm per level-0 pixel in x."""
        return self.mpp_xy[0] if self.mpp_xy else None

    @property
    def contradicts_stated_scale(self) -> bool:
        """Whether `set_mpp` replaced a valid value of the file by a different one."""
        return bool(self.mpp_xy and self.stated_mpp_xy and not is_same_scale(self.mpp_xy, self.stated_mpp_xy))

    def describe_scale(self) -> str:
        """Return a sentence that gives the scale and its source, and the file's value if that is not used."""
        return describe_scale(self.stated_scale, self._user_mpp_xy)

    def set_mpp(self, mpp: float) -> None:
        """Override the µm per level-0 pixel on both axes. Raises `MissingScaleError` if `mpp` is out of range."""
        check_mpp(mpp, self.path)
        self._user_mpp_xy = (mpp, mpp)

    def require_scale(self) -> tuple[float, float]:
        """Return `mpp_xy`, or raise `MissingScaleError`."""
        if not self.mpp_xy:
            raise MissingScaleError(
                f"{self.path}: the file states no valid µm/px. Pass it with --mpp (about 0.25 at 40×, 0.5 at 20×)."
            )
        return self.mpp_xy

    def require_brightfield(self) -> None:
        """Raise `SlideError` unless the image is brightfield color."""
        if self.unsupported_reason:
            raise make_not_brightfield_error(self.path, self.unsupported_reason)
        thumbnail = self.read(self.bounds, THUMBNAIL_SIZE_PX, tolerate_errors=True, allow_subsampling=True)
        if is_dark(thumbnail):
            raise make_not_brightfield_error(self.path, "dark all over, like a fluorescence image")

    @cached_property
    def identity(self) -> Identity:
        try:
            return self.compute_identity()
        except OSError as error:
            raise make_disconnected_error(self.path, error) from error

    @property
    def fingerprint(self) -> str:
        """Identifies the pixels, whatever the path. It names the case file."""
        return self.identity.fingerprint

    @property
    def legacy_identity(self) -> LegacyIdentity | None:
        """How an earlier release identified this slide, if not by `fingerprint`."""
        return self.identity.legacy

    def has_fingerprint(self, fingerprint: str | None) -> bool:
        """Return whether `fingerprint` is this slide's current or legacy fingerprint."""
        return fingerprint in (self.fingerprint, self.identity.version_1.fingerprint)

    def get_square_box(self, center: tuple[float, float], side_um: float) -> Box:
        """Return the box around the level-0 point `center` that measures `side_um` on both axes."""
        (x, y), (mpp_x, mpp_y), radius_um = center, self.require_scale(), side_um / 2
        return Box(x - radius_um / mpp_x, y - radius_um / mpp_y, x + radius_um / mpp_x, y + radius_um / mpp_y)

    def get_long_side_um(self, box: Box) -> float:
        """Return the length in µm of the longer side of a level-0 `box`."""
        return box.scale_by(*self.require_scale()).long_side

    def read(
        self,
        box: Box,
        size_px: tuple[int, int],
        *,
        plane: int | None = None,
        tolerate_errors: bool = False,
        allow_subsampling: bool = False,
    ) -> Pixels:
        """Return the level-0 `box` resampled to `size_px`, as uint8 RGB. Pixels outside the slide are white.

        Args:
            box: The region, in level-0 pixels.
            size_px: The result's `(width, height)`.
            plane: The focal plane's index, below `planes`; by default `default_plane`.
            tolerate_errors: Fill corrupt tiles with a tint instead of raising `UnreadableTileError`.
            allow_subsampling: Decode only a sample of the tiles where no level is coarse enough.
        """
        plane = self.default_plane if plane is None else plane
        if not 0 <= plane < self.planes:
            raise SlideError(f"{self.path}: plane must be between 0 and {self.planes - 1}, got {plane}.")
        return self._region_reader.read(box, size_px, plane, tolerate_errors, allow_subsampling)

    def read_for_display(self, box: Box, size_px: tuple[int, int], plane: int | None = None) -> Pixels:
        """Like `read`, tolerating errors and subsampling, and converted to sRGB if the slide has an ICC profile."""
        pixels = self.read(box, size_px, plane=plane, tolerate_errors=True, allow_subsampling=True)
        return self._convert_to_srgb(pixels) if self._convert_to_srgb else pixels

    @cached_property
    def _convert_to_srgb(self) -> Callable[[Pixels], Pixels] | None:
        if not self.icc_profile:
            return None
        from napari_polargc.slides.color_profile import create_srgb_converter  # A scan does not need Pillow.

        return create_srgb_converter(self.icc_profile, self.path)
