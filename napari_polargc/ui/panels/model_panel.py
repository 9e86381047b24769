"""The Model tab: what the model looks for, what it was measured on, and its limits."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from qtpy.QtWidgets import QWidget

from napari_polargc.model_card import ModelCard
from napari_polargc.ui.state import Tab, ViewerState
from napari_polargc.ui.widgets import clear_layout, create_column, create_label, create_section, wrap_layout


class ModelPanel(QWidget):
    def __init__(self, state: ViewerState) -> None:
        super().__init__()
        self._state, self._sections = state, create_column()
        self._card: ModelCard | None = None
        self.setLayout(create_column(self._sections, None))
        state.changed.connect(self._render)

    def _render(self) -> None:
        card = self._state.card
        if self._state.tab is not Tab.MODEL or card is self._card:
            return
        self._card = card
        clear_layout(self._sections)
        sections = {
            card.name: [card.notice, f"Classes: {', '.join(card.classes)}."],
            "Limits": list(card.limits),
            "Trained on": [card.data],
            "Measured": [card.measured_on, *_format_metrics(card.metrics)],
            "Credits and terms": [*card.credits, card.terms],
        }
        for heading, lines in sections.items():
            if text := "\n".join(filter(None, lines)):
                self._sections.addWidget(wrap_layout(create_section(heading, create_label(text))))


def _format_metrics(metrics: Mapping[str, Any]) -> Iterator[str]:
    for name, value in metrics.items():
        text = "; ".join(_format_metrics(value)) if isinstance(value, Mapping) else value
        yield f"{name.replace('_', ' ')}: {text}"
