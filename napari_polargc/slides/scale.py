"""The physical size of a pixel, as a file states it."""

from __future__ import annotations

import unicodedata
from typing import NamedTuple

from napari_polargc.errors import MissingScaleError

MIN_MPP, MAX_MPP = 0.05, 5.0
MPP_TOLERANCE = 0.01
"""Two scales within this relative difference count as the same."""

_MICROMETERS_PER_UNIT = {
    unicodedata.normalize("NFKC", unit): micrometers
    for micrometers, units in {
        1e-3: ("nm", "nanometer", "nanometre"),
        1.0: ("µm", "um", "\\u00b5m", "micron", "micrometer", "micrometre"),
        1e3: ("mm", "millimeter", "millimetre"),
        1e4: ("cm", "centimeter", "centimetre"),
        25400.0: ("in", "inch"),
        1e6: ("m", "meter", "metre"),
    }.items()
    for unit in units
}


class StatedScale(NamedTuple):
    """µm per level-0 pixel, which may be out of range, and the metadata that it was read from."""

    mpp_x: float
    mpp_y: float
    source: str

    @property
    def is_valid(self) -> bool:
        return MIN_MPP <= self.mpp_x <= MAX_MPP and MIN_MPP <= self.mpp_y <= MAX_MPP


def check_mpp(mpp: float, source: object) -> None:
    """Raise a `MissingScaleError` that names `source` unless `mpp` is from `MIN_MPP` to `MAX_MPP`."""
    if not MIN_MPP <= mpp <= MAX_MPP:
        raise MissingScaleError(f"{source}: mpp must be between {MIN_MPP} and {MAX_MPP} µm/px, got {mpp:g}.")


def make_scale(mpp_x: float | None, mpp_y: float | None, source: str) -> StatedScale | None:
    """Return `None` if either value is missing or zero."""
    return StatedScale(float(mpp_x), float(mpp_y), source) if mpp_x and mpp_y else None


def convert_to_micrometers(length: str | float | None, unit: str | None) -> float | None:
    """Return `length` in µm, or `None` if `length` is missing or `unit` is unknown. `unit` may be a plural."""
    factor = _MICROMETERS_PER_UNIT.get(unicodedata.normalize("NFKC", unit or "").strip().lower().removesuffix("s"))
    return float(length) * factor if length and factor else None


def is_same_scale(mpp_xy: tuple[float, float], reference_mpp_xy: tuple[float, float]) -> bool:
    return all(abs(a - b) <= MPP_TOLERANCE * b for a, b in zip(mpp_xy, reference_mpp_xy, strict=True))


def format_mpp(mpp_xy: tuple[float, float]) -> str:
    """Return text such as "0.5 µm/px", or "0.25 × 0.5 µm/px" for pixels that are not square."""
    return " × ".join(dict.fromkeys(f"{mpp:.4g}" for mpp in mpp_xy)) + " µm/px"


def describe_scale(stated: StatedScale | None, user_mpp_xy: tuple[float, float] | None) -> str:
    """See `Slide.describe_scale`."""
    if user_mpp_xy:
        if stated and stated.is_valid and not is_same_scale(user_mpp_xy, stated[:2]):
            return f"{format_mpp(user_mpp_xy)}, set by the user; the file states {format_mpp(stated[:2])}."
        return f"{format_mpp(user_mpp_xy)}, set by the user."
    if not stated:
        return "Unknown scale; the file states none."
    if not stated.is_valid:
        return f"Unknown scale; the file states {format_mpp(stated[:2])}, which is out of range."
    return f"{format_mpp(stated[:2])}, from {stated.source}."
