"""The value types that describe a task: its categories, its classes, and the verdict that each key gives."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from napari_polargc.annotations import Verdict

DEFAULT_CLASS_COLOR = "#17becf"
WORD_SEPARATOR = re.compile(r"(?<=[^\s_-])[\s_-]+(?=[^\s_-])")


@dataclass(frozen=True)
class Category:
    """One ranked list of the gallery."""

    name: str
    title: str
    rejection_text: str
    uses_polarity: bool = False
    """Whether α and the orientation arrows apply."""
    severity: int = 0
    """The worklist compares slides by the category with the highest value first."""


@dataclass(frozen=True)
class CellClass:
    name: str
    category: str
    key: str = ""
    color: str = DEFAULT_CLASS_COLOR
    symbol: str = "●"
    """Identifies the class without color."""
    aliases: tuple[str, ...] = ()
    is_abnormal: bool = False
    """Whether an accepted cell of this class contradicts a negative interpretation."""
    title: str = ""
    """The text of its button, if that is not `name`."""


@dataclass(frozen=True)
class VerdictOption:
    """A verdict as a button or a badge shows it. `key` is empty if no key gives it."""

    key: str
    text: str
    verdict: Verdict
    label: str
    symbol: str
    color: str
    categories: tuple[str, ...] = ()

    @classmethod
    def from_class(cls, cell_class: CellClass) -> VerdictOption:
        text = cell_class.title or cell_class.name
        return cls(cell_class.key, text, "accepted", cell_class.name, cell_class.symbol, cell_class.color)


@lru_cache(maxsize=1024)
def normalize_name(name: str) -> str:
    """Return the form in which names are compared: without letter case or the separators between words."""
    return WORD_SEPARATOR.sub("", unicodedata.normalize("NFKC", name).strip().casefold())
