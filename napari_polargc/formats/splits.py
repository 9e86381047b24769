"""Names of dataset splits, and the selection of a table's rows by split."""

from __future__ import annotations

import difflib
from collections import Counter
from collections.abc import Sequence

from napari_polargc.errors import LabelError
from napari_polargc.formats.csv_reader import Row, normalize_keyword

STANDARD_SPLITS = ("train", "val", "test")
SPLIT_ALIASES = {"training": "train", "valid": "val", "validation": "val", "testing": "test"}
MIN_TYPO_SIMILARITY = 0.65


def normalize_split(name: str) -> str:
    """Return `name` case-folded, with aliases such as `validation` replaced by the standard name."""
    folded = normalize_keyword(name)
    return SPLIT_ALIASES.get(folded, folded)


def select_split(rows: Sequence[Row], split: str | None) -> tuple[list[Row], list[str]]:
    """Return the rows of `split`, and a skip reason for each non-standard split that is left out.

    All rows are returned if `split` is `None` or the table has no such column. An empty or mistyped split is an error.
    """
    if not split or not rows or not rows[0].has_column("split"):
        return list(rows), []
    requested, names = normalize_split(split), [normalize_split(row.get_text("split")) for row in rows]
    other_counts = Counter(name for name in names if name not in (requested, *STANDARD_SPLITS))
    for name in other_counts:
        row = rows[names.index(name)]
        if not name:
            raise row.create_error("the split is empty. Fill it in or remove the row")
        similar_names = difflib.get_close_matches(name, [*STANDARD_SPLITS, *SPLIT_ALIASES], 1, MIN_TYPO_SIMILARITY)
        if similar_names and requested in STANDARD_SPLITS:
            raise row.create_error(f"the split {name!r} is unknown. Correct it, perhaps to {similar_names[0]!r}")
    if requested not in names:
        raise LabelError(
            f"{rows[0].path}: no row has the split {split!r}. Use one of: {', '.join(sorted(set(names)))}."
        )
    skip_reasons = [f"{rows[0].path}: {count} rows of the split {name!r}." for name, count in other_counts.items()]
    return [row for row, name in zip(rows, names, strict=True) if name == requested], skip_reasons
