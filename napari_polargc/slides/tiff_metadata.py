"""The scale and the order of pages, as each dialect of TIFF states them."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np
import tifffile
from defusedxml import ElementTree

from napari_polargc.slides.scale import StatedScale, convert_to_micrometers, make_scale

NDPI_Z_OFFSET_TAG = 65424
_APERIO_MPP = re.compile(r"\|\s*MPP\s*=\s*(\d*[.,]?\d+(?:[eE][-+]?\d+)?)")
_RESOLUTION_UNITS = {2: "inch", 3: "cm", 4: "mm", 5: "µm"}


class TiffMetadata:
    def __init__(self, tiff: tifffile.TiffFile) -> None:
        self._tiff = tiff

    def read_scale(self, series_index: int) -> StatedScale | None:
        """Return the first valid scale of a series, or failing that the first that is stated at all."""
        page = self._tiff.series[series_index].keyframe
        candidates = (
            self._read_aperio_scale(page),
            self._read_ome_scale(series_index),
            self._read_scn_scale(series_index),
            self._read_resolution_tags(page),
        )
        scales = [scale for scale in candidates if scale]
        return next((scale for scale in scales if scale.is_valid), scales[0] if scales else None)

    @staticmethod
    def _read_aperio_scale(page: Any) -> StatedScale | None:
        """Motic, KFBio and other converters write Aperio's key-value pairs under their own name."""
        values = _APERIO_MPP.findall(page.description)
        mpp = float(values[-1].replace(",", ".")) if values else None
        return make_scale(mpp, mpp, "the SVS description")

    def _read_ome_scale(self, series_index: int) -> StatedScale | None:
        if series_index >= len(self._ome_pixels):
            return None
        pixels = self._ome_pixels[series_index]
        mpp_x, mpp_y = (
            convert_to_micrometers(pixels.get(f"PhysicalSize{axis}"), pixels.get(f"PhysicalSize{axis}Unit", "µm"))
            for axis in "XY"
        )
        return make_scale(mpp_x, mpp_y, "OME metadata")

    def _read_scn_scale(self, series_index: int) -> StatedScale | None:
        if not self._tiff.is_scn:
            return None
        image = ElementTree.fromstring(self._tiff.pages.first.description).findall("*/{*}image")[series_index]
        view, pixels = image.find("{*}view"), image.find("{*}pixels")
        if view is None or pixels is None:
            return None
        mpp_x, mpp_y = (
            convert_to_micrometers(float(view.attrib[size]) / float(pixels.attrib[size]), "nm")
            for size in ("sizeX", "sizeY")
        )
        return make_scale(mpp_x, mpp_y, "Leica metadata")

    def _read_resolution_tags(self, page: Any) -> StatedScale | None:
        imagej_unit = (self._tiff.imagej_metadata or {}).get("unit")
        if not imagej_unit and page.resolution == (1, 1) and page.resolutionunit != tifffile.RESUNIT.MICROMETER:
            return None  # The default for absent tags.
        unit = imagej_unit or _RESOLUTION_UNITS.get(page.resolutionunit)
        mpp_x, mpp_y = (convert_to_micrometers(1 / density if density else None, unit) for density in page.resolution)
        return make_scale(mpp_x, mpp_y, "ImageJ metadata" if imagej_unit else "TIFF resolution tags")

    @cached_property
    def _ome_pixels(self) -> list[Element]:
        xml = self._tiff.ome_metadata
        return ElementTree.fromstring(xml).findall("{*}Image/{*}Pixels") if xml else []

    def get_page_axes(self, level: tifffile.TiffPageSeries) -> dict[str, int]:
        """Return the size of each axis along which the pages of `level` are ordered, slowest first."""
        if level.kind == "svs" or self._tiff.is_ndpi:
            return {"Z": len(level.pages)}
        if level.kind == "generic" and self._ome_pixels:
            # libvips writes OME-XML without TiffData elements, and tifffile then ignores the XML.
            pixels = self._ome_pixels[0]
            axes = {axis: int(pixels.attrib[f"Size{axis}"]) for axis in pixels.attrib["DimensionOrder"][:1:-1]}
            axes["C"] //= level.keyframe.samplesperpixel
            if np.prod(list(axes.values())) == len(level.pages):
                return axes
        sizes = zip(level.axes, level.shape, strict=True)
        return {axis: size for axis, size in sizes if axis not in level.keyframe.axes}

    def group_pages(self, level: tifffile.TiffPageSeries) -> list[list[Any]]:
        """Return the pages of `level`, indexed by plane and then by channel."""
        pages, axes = list(level.pages), self.get_page_axes(level)
        if self._tiff.is_ndpi:
            pages.sort(key=get_ndpi_z_offset)
        indices = np.arange(len(pages)).reshape(tuple(axes.values()))
        if "C" in axes:
            indices = np.moveaxis(indices, list(axes).index("C"), -1)
        return [[pages[index] for index in plane] for plane in indices.reshape(-1, axes.get("C", 1))]


def get_ndpi_z_offset(page: Any) -> int:
    """Return the distance of an NDPI page from the focused plane, in nm."""
    return int(page.tags.valueof(NDPI_Z_OFFSET_TAG, 0))
