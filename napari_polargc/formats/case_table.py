"""The worklist as CSV: one row for each slide."""

from __future__ import annotations

import csv
from collections.abc import Sequence
from pathlib import Path

from napari_polargc.formats.csv_reader import escape_formula
from napari_polargc.review.case_summary import CaseSummary
from napari_polargc.workspace import write_atomically


def write_case_table(summaries: Sequence[CaseSummary], output_path: Path) -> None:
    """Write the keys of `polargc cases --json` as columns, with `NAME_count` and `NAME_top_score` for each category."""
    rows = [_flatten_summary(summary) for summary in summaries]
    columns = {name: None for row in (_flatten_summary(CaseSummary(Path())), *rows) for name in row}
    # With the byte order mark, Excel reads UTF-8.
    with (
        write_atomically(output_path) as path,
        path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file,
    ):
        writer = csv.DictWriter(file, list(columns))
        writer.writerow({name: escape_formula(name) for name in columns})
        writer.writerows(rows)


def _flatten_summary(summary: CaseSummary) -> dict[str, object]:
    row = summary.to_dict()
    row["findings"] = "; ".join(f"{name}: {count}" for name, count in summary.findings.items())
    row |= {f"{name}_{key}": value for name, values in row.pop("categories").items() for key, value in values.items()}
    return {name: escape_formula(value) if isinstance(value, str) else value for name, value in row.items()}
