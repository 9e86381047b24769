"""How well the reviewers of one case agree."""

from __future__ import annotations

import itertools
from collections import Counter, defaultdict
from dataclasses import dataclass
from statistics import fmean

from napari_polargc.review.session import Session


@dataclass(frozen=True)
class Agreement:
    cell_count: int
    """The number of cells that at least two reviewers have judged."""
    disputed_count: int
    """The number of disputes that are not resolved."""
    kappa: float | None
    """Cohen's κ of the verdicts before any resolution, averaged over pairs of reviewers; `None` if undefined."""

    @property
    def text(self) -> str:
        if not self.cell_count:
            return f"Disputed: {self.disputed_count}." if self.disputed_count else ""
        cells = "1 cell has" if self.cell_count == 1 else f"{self.cell_count:,} cells have"
        kappa = "" if self.kappa is None else f", κ = {self.kappa:.2f}"
        return f"{cells} a second opinion: {self.disputed_count:,} disputed{kappa}."


def compute_agreement(session: Session) -> Agreement:
    index = session.create_verdict_index()
    confusion_counts: dict[tuple[str, str], Counter[tuple[str, str]]] = defaultdict(Counter)
    cell_count = disputed_count = 0
    for state, count in index.states.count_states(session.cells.get_annotated_ids()).items():
        cell_count += count * bool(state.ratings)
        disputed_count += count * (state.verdict == "disputed")
        for (first, first_rating), (second, second_rating) in itertools.combinations(state.ratings, 2):
            confusion_counts[first, second][first_rating, second_rating] += count
    kappas = [kappa for counts in confusion_counts.values() if (kappa := _compute_cohen_kappa(counts)) is not None]
    return Agreement(cell_count, disputed_count, fmean(kappas) if kappas else None)


def _compute_cohen_kappa(confusion_counts: Counter[tuple[str, str]]) -> float | None:
    """scikit-learn's version is not used, because importing it would stall the viewer for a second."""
    first_counts: Counter[str] = Counter()
    second_counts: Counter[str] = Counter()
    for (first, second), count in confusion_counts.items():
        first_counts[first] += count
        second_counts[second] += count
    total = confusion_counts.total()
    observed = sum(count for (first, second), count in confusion_counts.items() if first == second) / total
    expected = sum(count * second_counts[rating] for rating, count in first_counts.items()) / total**2
    return (observed - expected) / (1 - expected) if expected < 1 else None
