"""Read-only napari layers that are created on demand and updated only when their data changes."""

from __future__ import annotations

from contextlib import nullcontext
from typing import Any

import numpy as np

from napari_polargc.geometry import Array
from napari_polargc.ui.reader import get_layer_scale
from napari_polargc.ui.state import ViewerState

OVERLAY_KEY = "polargc_overlay"


def remove_stale_layers(viewer: Any) -> None:
    """Remove the layers of a closed dock, which would otherwise stay on top of the next slide."""
    for layer in list(viewer.layers):
        if OVERLAY_KEY in layer.metadata:
            viewer.layers.remove(layer)


class LayerGroup:
    """All layers are removed when their case closes, and follow `ViewerState.are_overlays_hidden`."""

    def __init__(self, viewer: Any, state: ViewerState) -> None:
        self._viewer, self._state = viewer, state
        self._layers: dict[str, Any] = {}
        self._data: dict[str, Array] = {}
        self._is_hidden = False
        state.case_closing.connect(self.clear)
        state.changed.connect(self._render_visibility)

    def get_layer(self, name: str) -> Any:
        """Return the layer, or `None` if it was never created or the user has deleted it."""
        layer = self._layers.get(name)
        return layer if layer is not None and layer in self._viewer.layers else None

    def set_data(self, name: str, layer_type: str, data: Array, **options: Any) -> Any:
        """Display `data` and return the layer. Empty `data` creates none. `options` apply when it is created."""
        layer = self.get_layer(name)
        if layer is None and len(data) and self._state.slide:
            selection = list(self._viewer.layers.selection)
            options = get_layer_scale(self._state.slide) | options | {"visible": not self._is_hidden}
            layer = self._layers[name] = getattr(self._viewer, f"add_{layer_type}")(data, name=name, **options)
            layer.metadata[OVERLAY_KEY] = True
            self._viewer.layers.selection = selection
        elif layer is not None and not np.array_equal(data, self._data[name]):
            if layer_type == "shapes":
                _update_rectangles(layer, self._data[name], data, options["edge_width"])
            else:
                layer.data = data
        self._data[name] = data
        if layer is not None and layer.editable:
            layer.editable = False
        return layer

    def remove_layer(self, name: str) -> None:
        if (layer := self.get_layer(name)) is not None:
            self._viewer.layers.remove(layer)
        self._layers.pop(name, None)

    def clear(self) -> None:
        for name in list(self._layers):
            self.remove_layer(name)

    def _render_visibility(self) -> None:
        if self._is_hidden != self._state.are_overlays_hidden:
            self._is_hidden = self._state.are_overlays_hidden
            for layer in self._layers.values():
                layer.visible = not self._is_hidden


def _update_rectangles(layer: Any, old_corners: Array, new_corners: Array, edge_width: float) -> None:
    """Keep the old rectangles with which `new_corners` starts, because napari takes 0.5 ms to triangulate each."""
    kept_count, removed_indices = 0, []
    for index, corners in enumerate(old_corners):
        if kept_count < len(new_corners) and np.array_equal(corners, new_corners[kept_count]):
            kept_count += 1
        else:
            removed_indices.append(index)
    added_corners = list(new_corners[kept_count:])
    with layer.block_thumbnail_update():
        # The viewer recomputes its extent on every data event, and the addition emits its own.
        with layer.events.data.blocker() if added_corners else nullcontext():
            layer.remove(removed_indices)
        if added_corners:
            layer.add_rectangles(added_corners, edge_width=edge_width, face_color="transparent")
