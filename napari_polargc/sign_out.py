"""A pathologist's conclusion on a case, in the terms of the Bethesda system."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from napari_polargc.cell_classes import normalize_name
from napari_polargc.errors import PolarError
from napari_polargc.tasks import Task

NEGATIVE_INTERPRETATION = "NILM"
INTERPRETATIONS = (NEGATIVE_INTERPRETATION, "ASC-US", "LSIL", "ASC-H", "HSIL", "SCC", "AGC", "AIS", "adenocarcinoma")
SATISFACTORY = "satisfactory"
ADEQUACY_VALUES = (SATISFACTORY, "unsatisfactory")
ENDOCERVICAL_VALUES = ("present", "absent")
ORGANISM_CATEGORY = "organisms"
MIN_SQUAMOUS_CELL_COUNT = 5000
"""Bethesda's minimum for a satisfactory liquid-based preparation."""


@dataclass(frozen=True)
class SignOut:
    task: str
    interpretations: tuple[str, ...] = ()
    """A squamous and a glandular interpretation can be given together."""
    adequacy: str | None = None
    organisms: tuple[str, ...] = ()
    endocervical_component: str | None = None
    comment: str = ""
    score: int | None = None
    """The hemosiderin score of a graded task, 0 to 400."""
    reviewer: str = ""
    timestamp: str = ""
    """ISO 8601 in UTC."""
    is_amendment: bool = False
    verdict_digest: str = ""
    """Identifies the verdicts that the case held, so that a later change is visible."""

    @property
    def interpretation(self) -> str | None:
        return ", ".join(self.interpretations) or None


def parse_interpretations(interpretation: str | Sequence[str] | None) -> tuple[str, ...]:
    """Return the `INTERPRETATIONS` that are named in a sequence or a comma-separated string, in any letter case."""
    texts = [interpretation] if isinstance(interpretation, str) else interpretation or ()
    names = (name for text in texts for name in text.split(",") if name.strip())
    return tuple(dict.fromkeys(_parse_choice("interpretation", name, INTERPRETATIONS) for name in names))


def create_sign_out(
    task: Task,
    interpretation: str | Sequence[str] | None,
    adequacy: str | None,
    organisms: Sequence[str],
    endocervical_component: str | None,
    comment: str,
) -> SignOut:
    """Validate the fields of a sign-out of `task`. Raises `PolarError` if one is missing, unknown or contradictory."""
    interpretations = parse_interpretations(interpretation)
    adequacy = _parse_choice("adequacy", adequacy, ADEQUACY_VALUES) if adequacy else None
    if task.is_graded:
        if interpretations or organisms or endocervical_component:
            raise PolarError(f"a {task.name} case is signed out with its score. Give only the adequacy or a comment.")
        return SignOut(task.name, adequacy=adequacy, comment=comment)
    if not adequacy:
        raise PolarError(f"the adequacy is missing. Give one of: {', '.join(ADEQUACY_VALUES)}.")
    if adequacy == SATISFACTORY and not interpretations:
        raise PolarError(f"the interpretation is missing. Give one of: {', '.join(INTERPRETATIONS)}.")
    if NEGATIVE_INTERPRETATION in interpretations and len(interpretations) > 1:
        raise PolarError(f"{NEGATIVE_INTERPRETATION} excludes every other interpretation. Give one or the other.")
    organism_names = [cell_class.name for cell_class in task.get_classes(ORGANISM_CATEGORY)]
    organisms = [organisms] if isinstance(organisms, str) else organisms
    if endocervical_component:
        endocervical_component = _parse_choice("endocervical component", endocervical_component, ENDOCERVICAL_VALUES)
    return SignOut(
        task.name,
        interpretations,
        adequacy,
        tuple(dict.fromkeys(_parse_choice("organism", name, organism_names) for name in organisms)),
        endocervical_component or None,
        comment,
    )


def _parse_choice(field_name: str, value: str, choices: Sequence[str]) -> str:
    for choice in choices:
        if normalize_name(choice) == normalize_name(value):
            return choice
    raise PolarError(f"the {field_name} {value!r} is unknown. Use one of: {', '.join(choices)}.")
