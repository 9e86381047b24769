"""The polarity map or the local score, as a layer over the slide and a legend."""

from __future__ import annotations

from typing import Any

import numpy as np
from napari.utils.colormaps import Colormap
from qtpy.QtCore import QRectF, Qt
from qtpy.QtGui import QColor, QLinearGradient, QPainter
from qtpy.QtWidgets import QWidget

from napari_polargc.ui.canvas.camera import to_layer_coordinates
from napari_polargc.ui.canvas.layer_group import LayerGroup
from napari_polargc.ui.gallery.painting import configure_painter
from napari_polargc.ui.state import ScalarMap, ViewerState

# RGBA. Low values are transparent, so that the cells under the map stay readable.
MAP_COLORS = ((1.0, 1.0, 0.6, 0.0), (1.0, 0.9, 0.1, 0.4), (1.0, 0.5, 0.0, 0.55), (0.85, 0.0, 0.1, 0.65))
LEGEND_SIZE_PX = (150, 48)


class MapLayer(QWidget):
    """The widget is the legend."""

    def __init__(self, viewer: Any, state: ViewerState) -> None:
        super().__init__()
        self._state, self._layers = state, LayerGroup(viewer, state)
        self._map: ScalarMap | None = None
        self.setFixedSize(*LEGEND_SIZE_PX)
        self.hide()
        state.changed.connect(self._render)

    def paintEvent(self, _event: Any) -> None:
        if not self._map:
            return
        with QPainter(self) as painter:
            configure_painter(painter)
            painter.fillRect(self.rect(), QColor("white"))
            area = QRectF(self.rect()).adjusted(6, 1, -6, -1)
            gradient = QLinearGradient(area.topLeft(), area.topRight())
            for position, color in zip(np.linspace(0, 1, len(MAP_COLORS)), MAP_COLORS, strict=True):
                gradient.setColorAt(position, QColor.fromRgbF(*color))
            bar = area.adjusted(0, 17, 0, -16)
            painter.fillRect(bar, gradient)
            painter.setPen(QColor("black"))
            painter.drawRect(bar)
            flags = Qt.AlignmentFlag
            painter.drawText(area, flags.AlignTop | flags.AlignHCenter, self._map.name)
            painter.drawText(area, flags.AlignBottom | flags.AlignLeft, "0")
            painter.drawText(area, flags.AlignBottom | flags.AlignRight, f"{self._map.max_value:g}")

    def _render(self) -> None:
        scalar_map, slide = self._state.scalar_map, self._state.slide
        self.setVisible(bool(scalar_map) and not self._state.are_overlays_hidden)
        if scalar_map is self._map:
            return
        if self._map and not (scalar_map and scalar_map.name == self._map.name):
            self._layers.remove_layer(self._map.name)
        self._map = scalar_map
        if not (scalar_map and slide):
            return
        box, mpp_yx = scalar_map.box, np.array(slide.require_scale())[::-1]
        step_px = np.array([box.height, box.width]) / scalar_map.values.shape
        layer = self._layers.set_data(
            scalar_map.name,
            "image",
            np.nan_to_num(scalar_map.values),
            colormap=Colormap(np.array(MAP_COLORS), name="polargc"),
            contrast_limits=(0, scalar_map.max_value),
            interpolation2d="cubic",
            blending="translucent_no_depth",
        )
        layer.scale = step_px * mpp_yx
        layer.translate = (to_layer_coordinates(np.array(box[:2])) + step_px / 2) * mpp_yx
        self.update()
