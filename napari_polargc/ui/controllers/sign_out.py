"""Signs out the open case."""

from __future__ import annotations

from itertools import zip_longest
from typing import NamedTuple

from napari_polargc.review.cells import Cell
from napari_polargc.review.formatting import format_sign_out
from napari_polargc.review.sign_out_checks import get_sign_out_warnings
from napari_polargc.sign_out import SignOut
from napari_polargc.ui.controllers.case import CaseController
from napari_polargc.ui.controllers.worklist import WorklistController
from napari_polargc.ui.state import ViewerState


class SignOutForm(NamedTuple):
    """What the reviewer has entered. An unanswered field is `None` or empty."""

    interpretations: tuple[str, ...] = ()
    adequacy: str | None = None
    organisms: tuple[str, ...] = ()
    endocervical_component: str | None = None
    comment: str = ""


class SignOutController:
    def __init__(self, state: ViewerState, case: CaseController, worklist: WorklistController) -> None:
        self._state, self._case, self._worklist = state, case, worklist

    def get_warnings(self, form: SignOutForm) -> list[str]:
        if not (queue := self._state.queue):
            return []
        seen_categories = self._state.seen_categories | set(queue.seen_categories)
        return get_sign_out_warnings(queue.session, form.interpretations, seen_categories, form.adequacy)

    def get_findings(self, max_count: int) -> list[Cell]:
        """Return accepted cells: one of each class in turn, the abnormal classes and the severe categories first."""
        queue = self._case.require_queue()
        task, index, cell_ids = queue.session.task, queue.verdict_index, queue.session.cells.get_annotated_ids()
        classes = sorted(
            task.classes, key=lambda each: (not each.is_abnormal, -task.get_category(each.category).severity)
        )
        ids_by_class = [cell_ids[index.has_label(cell_ids, each.name)][:max_count].tolist() for each in classes]
        interleaved = [cell_id for row in zip_longest(*ids_by_class) for cell_id in row if cell_id is not None]
        shown_ids = set(interleaved[:max_count])
        return [queue.session.cells[cell_id] for ids in ids_by_class for cell_id in ids if cell_id in shown_ids]

    def get_history(self) -> list[SignOut]:
        """Return the sign-outs, oldest first. The blind mode omits those of other reviewers."""
        if not (queue := self._state.queue):
            return []
        return [each for each in queue.session.sign_outs if not queue.is_blind or each.reviewer == self._state.reviewer]

    def get_signed_form(self) -> SignOutForm | None:
        """Return the latest sign-out, as the starting point of an amendment."""
        if not (history := self.get_history()):
            return None
        latest = history[-1]
        return SignOutForm(
            latest.interpretations, latest.adequacy, latest.organisms, latest.endocervical_component, latest.comment
        )

    def sign_out(self, form: SignOutForm) -> str:
        """Journal the sign-out, and return its confirmation. Repeating an unchanged one adds no amendment."""
        session = self._case.require_session()
        if form != self.get_signed_form() or session.has_changes_since_sign_out:
            session.sign_out(
                form.interpretations,
                form.adequacy,
                organisms=form.organisms,
                endocervical_component=form.endocervical_component,
                comment=form.comment,
            )
        confirmation = f"{session.slide.path.name}: {format_sign_out(session.sign_outs[-1])}"
        self._state.post_message(confirmation)
        return confirmation

    def sign_out_and_open_next(self, form: SignOutForm) -> None:
        confirmation = self.sign_out(form)
        if self._state.worklist:
            is_opened = self._worklist.open_next_slide()
            self._state.post_message(confirmation if is_opened else f"{confirmation} No slide is left in the worklist.")
