"""The Sign out tab: the reviewer's interpretation, beside the findings and the model's counts."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import zip_longest

from qtpy.QtWidgets import QCheckBox, QComboBox, QFormLayout, QGridLayout, QPlainTextEdit, QWidget

from napari_polargc.review.queue import ReviewQueue
from napari_polargc.sign_out import ADEQUACY_VALUES, ENDOCERVICAL_VALUES, INTERPRETATIONS, ORGANISM_CATEGORY
from napari_polargc.ui.controller import ViewerController
from napari_polargc.ui.controllers.sign_out import SignOutForm
from napari_polargc.ui.gallery.thumbnail_loader import ThumbnailLoader
from napari_polargc.ui.panels.case_summary_panel import CaseSummaryPanel
from napari_polargc.ui.state import Tab
from napari_polargc.ui.widgets import (
    PRIMARY_BUTTON_STYLE,
    WARNING_STYLE,
    clear_layout,
    create_button,
    create_check_box,
    create_column,
    create_combo_box,
    create_label,
    create_row,
    set_choices,
    wrap_layout,
)

NO_ANSWER = "—"
COMMENT_HEIGHT_PX = 110


class SignOutPanel(QWidget):
    """Nothing is preselected, except that an amendment starts from the previous sign-out."""

    def __init__(
        self, controller: ViewerController, loader: ThumbnailLoader, save_report: Callable[[], object]
    ) -> None:
        super().__init__()
        self._controller, self._state = controller, controller.state
        self._case_key: object = None
        self.adequacy_combo, self.endocervical_combo = create_combo_box(self._render), create_combo_box()
        self.interpretation_combos = [create_combo_box(self._render), create_combo_box(self._render)]
        self.organism_boxes: dict[str, QCheckBox] = {}
        self._organism_grid = QGridLayout()
        self.comment_edit = QPlainTextEdit()
        self.comment_edit.setTabChangesFocus(True)
        self.comment_edit.setStyleSheet("QPlainTextEdit { background: rgba(128, 140, 160, 70); }")
        self.comment_edit.setFixedHeight(COMMENT_HEIGHT_PX)
        self._form_layout = form = QFormLayout()
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow("Adequacy", self.adequacy_combo)
        form.addRow("Interpretation", self.interpretation_combos[0])
        form.addRow("and", self.interpretation_combos[1])
        form.addRow("Endocervical\ncomponent", self.endocervical_combo)
        form.addRow("Organisms", self._organism_grid)
        self._bethesda_form = wrap_layout(form)
        self.warnings_label = create_label(style=WARNING_STYLE)
        self.sign_out_button = create_button(
            "Sign out", controller.bind(lambda: controller.sign_out.sign_out(self._read_form()))
        )
        self.next_button = create_button("", controller.bind(self.sign_out_and_open_next))
        self.next_button.setStyleSheet(PRIMARY_BUTTON_STYLE)
        self.report_button = create_button("Save the report… (Ctrl+P)", controller.bind(save_report))
        self.summary_panel = CaseSummaryPanel(controller, loader)
        self._signer_label = create_label()
        entry_column = create_column(
            self._bethesda_form,
            create_label("Comment"),
            self.comment_edit,
            self.warnings_label,
            self._signer_label,
            self.next_button,
            create_row(self.sign_out_button, self.report_button),
            None,
        )
        layout = create_row(entry_column, self.summary_panel)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        layout.setSpacing(16)
        self.setLayout(layout)
        self._state.changed.connect(self._render)

    def focus_first_field(self) -> None:
        (self.adequacy_combo if self._bethesda_form.isVisible() else self.comment_edit).setFocus()

    def sign_out_and_open_next(self) -> None:
        """On another tab this only displays the form, so that nothing is signed unseen."""
        if self._state.tab is Tab.SIGN_OUT and not self._state.is_overview_shown:
            self._controller.sign_out.sign_out_and_open_next(self._read_form())
        else:
            self._controller.display.show_tab(Tab.SIGN_OUT)

    def _read_form(self) -> SignOutForm:
        interpretations = (combo.currentData() for combo in self.interpretation_combos)
        return SignOutForm(
            tuple(dict.fromkeys(filter(None, interpretations))),
            self.adequacy_combo.currentData(),
            tuple(name for name, box in self.organism_boxes.items() if box.isChecked()),
            self.endocervical_combo.currentData(),
            self.comment_edit.toPlainText().strip(),
        )

    def _fill_form(self, queue: ReviewQueue, form: SignOutForm) -> None:
        task = queue.session.task
        self._bethesda_form.setVisible(not task.is_graded)
        _fill_combo(self.adequacy_combo, ADEQUACY_VALUES, form.adequacy)
        _fill_combo(self.endocervical_combo, ENDOCERVICAL_VALUES, form.endocervical_component)
        for _ in form.interpretations[len(self.interpretation_combos) :]:  # The command line takes any number.
            self.interpretation_combos.append(combo := create_combo_box(self._render))
            self._form_layout.insertRow(len(self.interpretation_combos), "and", combo)
        for combo, interpretation in zip_longest(self.interpretation_combos, form.interpretations):
            _fill_combo(combo, INTERPRETATIONS, interpretation)
        clear_layout(self._organism_grid)
        organisms = () if task.is_graded else task.get_classes(ORGANISM_CATEGORY)
        self.organism_boxes = {organism.name: create_check_box(organism.name) for organism in organisms}
        previous: QWidget = self.endocervical_combo
        for index, (name, box) in enumerate(self.organism_boxes.items()):
            box.setChecked(name in form.organisms)
            self._organism_grid.addWidget(box, *divmod(index, 2))
            self.setTabOrder(previous, previous := box)
        self.comment_edit.setPlainText(form.comment)

    def _render(self) -> None:
        state, queue = self._state, self._state.queue
        self.setEnabled(bool(queue))
        self.summary_panel.setVisible(bool(queue))
        if not queue:
            self.warnings_label.hide()
        if not queue or state.tab is not Tab.SIGN_OUT:
            return
        session = queue.session
        signed_form = self._controller.sign_out.get_signed_form()
        if (case_key := (session, session.task, signed_form)) != self._case_key:
            self._case_key = case_key
            self._fill_form(queue, signed_form or SignOutForm())
        warnings = self._controller.sign_out.get_warnings(self._read_form())
        self.warnings_label.setText("\n".join(f"• {warning}" for warning in warnings))
        self.warnings_label.setVisible(bool(warnings))
        verb = "Amend" if session.sign_outs else "Sign out"
        self.sign_out_button.setText(verb)
        self.sign_out_button.setVisible(bool(state.worklist))
        self.next_button.setText(f"{verb}{' and open the next slide' if state.worklist else ''} (Ctrl+Enter)")
        self._signer_label.setText(f"Signing as {state.reviewer}.")
        self.summary_panel.render_state(queue)


def _fill_combo(combo: QComboBox, values: Sequence[str], value: str | None) -> None:
    set_choices(combo, [(NO_ANSWER, None), *((each, each) for each in values)], value or None)
