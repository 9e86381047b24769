"""Operates the dock with mouse and key events, as a user does."""

import numpy as np
from qtpy.QtCore import QEvent, QPoint, Qt
from qtpy.QtGui import QKeySequence
from qtpy.QtTest import QTest
from qtpy.QtWidgets import QApplication

from napari_polargc.model_registry import Model, load_model
from napari_polargc.review.session import Session
from napari_polargc.ui.app import add_dock

NO_MODIFIER = Qt.KeyboardModifier.NoModifier
LEFT_BUTTON = Qt.MouseButton.LeftButton


def write_detector_model(directory, **card_changes):
    """Write a model that has only the default model's detector."""
    model = load_model()
    card = model.card.copy_with(name=directory.name, categories=(), refiner=None, rescorer=None, **card_changes)
    directory.mkdir(parents=True)
    model.copy_network("detector", Model(directory, card))
    card.save(directory)


def remove_dock(viewer, dock):
    viewer.window.remove_dock_widget(dock)
    dock.deleteLater()
    for _ in range(2):  # The dock's destruction schedules that of its widgets on the canvas.
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class Driver:
    def __init__(self, qtbot, viewer):
        self.qtbot, self.viewer = qtbot, viewer
        self.open_dock()

    def open_dock(self):
        self.dock = add_dock(self.viewer)
        self.controller, self.state = self.dock.controller, self.dock.controller.state
        self.review_panel, self.gallery = self.dock.review_panel, self.dock.review_panel.gallery
        self.cell_panel, self.order_panel = self.review_panel.cell_panel, self.review_panel.order_panel
        self.activate()

    def activate(self):
        """Without a window manager, nothing returns the keyboard to the window after a dialog or another test."""
        self.dock.window().activateWindow()
        self.wait_until(self.dock.window().isActiveWindow)

    def close(self):
        remove_dock(self.viewer, self.dock)
        self.viewer.layers.clear()

    def restart(self):
        self.close()
        self.open_dock()

    @property
    def message(self):
        return self.dock.message_bar.message_label.text()

    @property
    def status(self):
        return self.dock.screen_panel.status_label.text()

    @property
    def view(self):
        return self.dock.canvas_view.camera.visible_box

    def wait_until(self, condition, timeout_s=90):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=1000 * timeout_s)

    def open_slide(self, path):
        self.viewer.open(path, plugin="napari-polargc")
        self.wait_until(lambda: self.state.slide and self.state.slide.path == path)

    def show_tab(self, panel):
        tab_bar = self.dock.tabs.tabBar()
        self.click(tab_bar, tab_bar.tabRect(list(self.dock.panels.values()).index(panel)).center())

    def click(self, widget, position=None, modifier=NO_MODIFIER):
        widget = getattr(widget, "native", widget)
        QApplication.processEvents()
        assert widget.isVisible()
        QTest.mouseClick(widget, LEFT_BUTTON, modifier, position or QPoint(8, widget.height() // 2))

    def click_item(self, view, row, modifier=NO_MODIFIER):
        QApplication.processEvents()
        self.click(view.viewport(), view.visualRect(view.model().index(row, 0)).center(), modifier)

    def choose(self, combo_box, text):
        index = combo_box.findText(text, Qt.MatchFlag.MatchStartsWith | Qt.MatchFlag.MatchCaseSensitive)
        assert index >= 0
        combo_box.setCurrentIndex(index)

    def press(self, *keys):
        for key in keys:
            target = QApplication.activePopupWidget() or QApplication.focusWidget() or self.dock.window()
            QTest.keySequence(target, QKeySequence(key))

    def type_text(self, text):
        QTest.keyClicks(QApplication.activePopupWidget() or QApplication.focusWidget(), text)

    def drag(self, start, end, widget=None):
        """Drag between two offsets from the center of `widget`; by default, of the canvas."""
        widget = widget or self.dock.canvas_view.drag_overlay
        QApplication.processEvents()
        assert widget.isVisible()
        points = [widget.rect().center() + QPoint(*xy) for xy in np.linspace(start, end, 3).astype(int).tolist()]
        QTest.mousePress(widget, LEFT_BUTTON, pos=points[0])
        for point in points[1:]:
            QTest.mouseMove(widget, point)
        QTest.mouseRelease(widget, LEFT_BUTTON, pos=points[-1])

    def screen(self, button=None):
        self.click(button or self.dock.screen_panel.screen_slide_button)
        self.wait_until(lambda: not self.state.scan)

    def get_layer(self, name):
        self.wait_until(lambda: name in self.viewer.layers)
        return self.viewer.layers[name]

    def get_badges(self):
        return [thumbnail.badge and thumbnail.badge.text for thumbnail in self.gallery.thumbnails]

    def read_annotations(self):
        """Return what is on the disk."""
        with Session(self.state.slide.path, writable=False) as session:
            return session.annotations
