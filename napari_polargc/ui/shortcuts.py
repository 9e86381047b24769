"""Keyboard shortcuts that work wherever the focus is. napari's own key bindings lose to a focused layer or dock."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from qtpy.QtGui import QKeySequence, QShortcut
from qtpy.QtWidgets import QWidget

from napari_polargc.ui.widgets import find_main_window


class Shortcuts:
    """The shortcuts belong to the main window, so that they also work while the dock is floating."""

    def __init__(self, widget: QWidget) -> None:
        self._widget = widget
        self._slots: Mapping[str, Callable[[], object]] = {}
        self._shortcuts: dict[str, QShortcut] = {}

    def set_bindings(self, slots: Mapping[str, Callable[[], object]]) -> None:
        """Replace all bindings. The keys of `slots` are in `QKeySequence` notation."""
        self._slots = slots
        for key in self._shortcuts.keys() - slots.keys():
            shortcut = self._shortcuts.pop(key)
            shortcut.setEnabled(False)
            shortcut.deleteLater()
        for key in slots.keys() - self._shortcuts.keys():
            shortcut = self._shortcuts[key] = QShortcut(
                QKeySequence(key), find_main_window(self._widget) or self._widget
            )
            shortcut.setAutoRepeat(False)  # A held key must not judge cells that were never displayed.
            shortcut.activated.connect(lambda key=key: self._slots[key]())
