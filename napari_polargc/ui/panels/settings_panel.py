"""The Settings tab: the reviewer, the device, the slide's scale and the laboratory's classes."""

from __future__ import annotations

from collections.abc import Callable

from qtpy.QtGui import QColor, QIcon, QPixmap
from qtpy.QtWidgets import QLineEdit, QWidget

from napari_polargc.inference.backends import DEVICES
from napari_polargc.ui.controller import ViewerController
from napari_polargc.ui.state import Tab
from napari_polargc.ui.widgets import (
    create_button,
    create_column,
    create_combo_box,
    create_label,
    create_row,
    create_section,
    set_choices,
)

CLASS_COLORS = {"teal": "#1b8a8a", "navy": "#332288", "green": "#117733", "wine": "#882255", "olive": "#807a1f"}
SWATCH_PX = 12
DEVICE_HINT = "“auto” uses a graphics card only if it agrees with the processor. A change applies to the next scan."


class SettingsPanel(QWidget):
    def __init__(self, controller: ViewerController, ask_for_mpp: Callable[[], object]) -> None:
        super().__init__()
        self._controller, self._state, bind = controller, controller.state, controller.bind
        self.reviewer_edit = QLineEdit(self._state.reviewer)
        self.reviewer_edit.editingFinished.connect(self._save_reviewer)
        self.device_combo = create_combo_box(bind(lambda: controller.case.set_device(self.device_combo.currentData())))
        self.scale_label, self.classes_label = create_label(), create_label()
        self.scale_button = create_button("Correct the slide’s µm/px…", bind(ask_for_mpp))
        self.name_edit, self.key_edit = QLineEdit(), QLineEdit()
        self.name_edit.setPlaceholderText("Name")
        self.key_edit.setPlaceholderText("Key")
        self.key_edit.setMaxLength(1)
        self.key_edit.setFixedWidth(44)
        self.category_combo, self.color_combo = create_combo_box(tooltip="Category"), create_combo_box(tooltip="Color")
        self.category_combo.setMinimumContentsLength(12)
        for name, color in CLASS_COLORS.items():
            swatch = QPixmap(SWATCH_PX, SWATCH_PX)
            swatch.fill(QColor(color))
            self.color_combo.addItem(QIcon(swatch), name, color)
        self.add_button = create_button("Add the class", bind(self._add_class))
        class_fields = (self.name_edit, self.key_edit, self.category_combo, self.color_combo, self.add_button)
        self.setLayout(
            create_column(
                create_section("Reviewer", create_row(self.reviewer_edit, None)),
                create_section("Device for screening", create_row(self.device_combo, None), create_label(DEVICE_HINT)),
                create_section("Scale", self.scale_label, create_row(self.scale_button, None)),
                create_section("Classes", self.classes_label, create_row(*class_fields)),
                None,
            )
        )
        self._state.changed.connect(self._render)

    def _save_reviewer(self) -> None:
        with self._controller.report_errors():
            self._controller.case.set_reviewer(self.reviewer_edit.text())
        self.reviewer_edit.setText(self._state.reviewer)

    def _add_class(self) -> None:
        name, key, color = self.name_edit.text(), self.key_edit.text(), self.color_combo.currentData()
        self._controller.review.add_class(name, self.category_combo.currentData(), key, color)
        self.name_edit.clear()
        self.key_edit.clear()

    def _render(self) -> None:
        state, session = self._state, self._state.session
        if state.tab is not Tab.SETTINGS:
            return
        set_choices(self.device_combo, [(device, device) for device in DEVICES], state.settings.device)
        self.scale_label.setText(session.slide.describe_scale() if session else "No slide is open.")
        categories = session.task.categories if session else ()
        lines = []
        for category in categories:
            classes = session.task.get_classes(category.name) if session else ()
            names = [f"{each.name} ({each.key})" if each.key else each.name for each in classes]
            lines.append(f"{category.title}: {', '.join(names)}")
        self.classes_label.setText("\n".join(lines) or "Open a slide to see and add the classes of its task.")
        choices = [*((category.title, category.name) for category in categories), ("a category of its own", "")]
        set_choices(self.category_combo, choices, self.category_combo.currentData())
        self.category_combo.setCurrentIndex(max(0, self.category_combo.currentIndex()))
