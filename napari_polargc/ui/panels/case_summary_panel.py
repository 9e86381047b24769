"""What the reviewer weighs when signing out: the findings, the model's counts and the earlier sign-outs."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from qtpy.QtCore import Qt
from qtpy.QtWidgets import QWidget

from napari_polargc.review.agreement import compute_agreement
from napari_polargc.review.cells import Cell
from napari_polargc.review.formatting import format_coverage, format_findings, format_sign_out, format_squamous_count
from napari_polargc.review.queue import ReviewQueue
from napari_polargc.ui import cell_style
from napari_polargc.ui.controller import ViewerController
from napari_polargc.ui.gallery.thumbnail_loader import ThumbnailLoader
from napari_polargc.ui.gallery.view import GalleryView
from napari_polargc.ui.widgets import create_column, create_label, create_section

COLUMN_COUNT = 4
MAX_FINDING_COUNT = 2 * COLUMN_COUNT


class CaseSummaryPanel(QWidget):
    def __init__(self, controller: ViewerController, loader: ThumbnailLoader) -> None:
        super().__init__()
        self._controller, self._cells = controller, list[Cell]()
        self.findings_label, self.model_label, self.history_label = create_label(), create_label(), create_label()
        self.gallery = GalleryView(loader, MAX_FINDING_COUNT)
        self.gallery.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.gallery.setToolTip("Accepted cells, abnormal ones first. Click one to see it on the slide.")
        self.gallery.thumbnail_clicked.connect(self._show_cell)
        self.setLayout(
            create_column(
                create_section("Findings", self.findings_label, self.gallery),
                create_section("The model’s counts", self.model_label),
                create_section("Signed out", self.history_label),
                None,
            )
        )

    def resizeEvent(self, _event: Any) -> None:
        self.gallery.setFixedHeight(self.width() * MAX_FINDING_COUNT // COLUMN_COUNT**2)

    def render_state(self, queue: ReviewQueue) -> None:
        controller, session, task = self._controller, queue.session, queue.session.task
        agreement = None if queue.is_blind else compute_agreement(session)
        findings = [format_findings(queue.verdict_index) or "No cell is accepted."]
        self.findings_label.setText(
            "\n".join([*findings, agreement.text] if agreement and agreement.cell_count else findings)
        )
        self._cells = controller.sign_out.get_findings(MAX_FINDING_COUNT)
        thumbnails = [cell_style.create_thumbnail(controller.state, cell, "") for cell in self._cells]
        self.gallery.set_thumbnails([replace(each, is_current=False, is_selected=False) for each in thumbnails])
        self.gallery.setVisible(bool(thumbnails))
        counts = [format_coverage(session)]
        if task.is_graded:
            counts += queue.get_summary().lines
        elif category_counts := controller.review.get_category_counts():
            counts.append(format_squamous_count(session))
            counts += [f"{task.get_category(name).title}: {count:,} likely" for name, count in category_counts.items()]
        self.model_label.setText("\n".join(filter(None, counts)))
        history = [format_sign_out(sign_out) for sign_out in reversed(controller.sign_out.get_history())]
        if history and session.has_changes_since_sign_out:
            history.insert(0, "Verdicts have changed since the last sign-out.")
        self.history_label.setText("\n\n".join(history) or "Not yet.")

    def _show_cell(self, index: int, _modifiers: Any) -> None:
        self._controller.display.center_camera(self._cells[index].box)
