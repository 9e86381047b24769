"""Delimited tables as spreadsheets save them: any common separator, title rows, empty rows and totals."""

from __future__ import annotations

import csv
import io
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from napari_polargc.errors import LabelError
from napari_polargc.formats.file_io import MAX_LABEL_COUNT, check_label_count, read_text

SEPARATORS = ",;\t|"
MAX_LINE_LENGTH = 1_000_000
MAX_LINE_COUNT = 2_000_000
"""Includes empty lines, of which Excel may save a million."""
MAX_COLUMN_COUNT = 10_000
MAX_CELL_COUNT = 8_000_000
MAX_TITLE_ROW_COUNT = 50
MAX_QUOTED_VALUE_LENGTH = 40

_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_INVISIBLE = re.compile("[\0-\x08\x0e-\x1b\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_NUMBER = re.compile(r"\s*-?\d+([.,]\d+)?\s*")
_GROUPED_NUMBER = re.compile(r"-?\d{1,3}(?:(,)\d{3}(?:,\d{3})*\.\d+|(\.)\d{3}(?:\.\d{3})*,\d+|([\s'’])\d{3}.*)")
_SUMMARY_TITLE = re.compile(r"((grand |sub-? ?)?totals?|sum|summe|gesamt|mean|average)( ?\(.*\))? ?:?", re.IGNORECASE)
_END_OF_FILE = "\uffff"
"""Appended as a last line. It ends up inside a cell only if a quote is never closed."""


def escape_formula(value: str) -> str:
    """Prefix `value` so that a spreadsheet does not evaluate it. `Row.get_text` removes the prefix."""
    return f"'{value}" if _FORMULA.match(value) else value


def normalize_text(text: str) -> str:
    """Return `text` in NFC, without invisible characters, and with each run of white space as one space."""
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", text)).split())


def normalize_keyword(text: str) -> str:
    """Like `normalize_text`, but also fold letter case and the width of East Asian letters and digits."""
    return normalize_text(unicodedata.normalize("NFKC", text)).casefold()


@dataclass(frozen=True)
class Row:
    """Accessors take alternative column names, and use the first that the table has."""

    path: Path
    line_number: int
    separator: str
    cells: dict[str, str]
    is_data: bool = True
    """False for a total or a repeated header."""

    def has_column(self, *columns: str) -> bool:
        return any(column in self.cells for column in columns)

    def get_text(self, *columns: str) -> str:
        value = next((self.cells[column] for column in columns if column in self.cells), "")
        return value[1:] if value.startswith("'") and _FORMULA.match(value) else value

    def get_name(self, *columns: str) -> str:
        """Return a value that is compared with others, such as a class or a reviewer, after `normalize_text`."""
        return normalize_text(self.get_text(*columns))

    def get_keyword(self, *columns: str) -> str:
        """Return a value from a fixed vocabulary, after `normalize_keyword`."""
        return normalize_keyword(self.get_text(*columns))

    def get_number(self, *columns: str) -> float:
        """Return a finite number with a decimal point or comma. An ambiguous separator is an error."""
        value = self.get_keyword(*columns).replace("−", "-")
        ambiguous_pattern = r"[1-9]\d{0,2}[.,]\d{3}" if self.separator == ";" else r"[1-9]\d{0,2},\d{3}"
        if re.fullmatch(ambiguous_pattern, value):
            raise self.create_error(
                f"{value} may be a decimal or have a thousands separator. Save numbers without the latter"
            )
        if match := _GROUPED_NUMBER.fullmatch(value):
            value = value.replace(match[match.lastindex or 0], "")
        try:
            if math.isfinite(number := float(value.replace(",", "."))):
                return number
        except ValueError:
            pass
        column = next((column for column in columns if column in self.cells), columns[0])
        raise self.create_error(f"{column} must be a number, got {value[:MAX_QUOTED_VALUE_LENGTH]!r}. Correct it")

    def create_error(self, problem: str) -> LabelError:
        return _create_line_error(self.path, self.line_number, problem)


def read_table(path: Path, is_header: Callable[[Set[str]], bool], required_columns: str) -> list[Row]:
    """Return the non-empty rows below the first line whose column names `is_header` accepts.

    Column names are case-folded, with `_` for spaces and hyphens. `required_columns` describes `is_header` to the user.
    """
    text = read_text(path)
    if max(map(text.count, "\r\n")) > MAX_LINE_COUNT:
        raise LabelError(
            f"{path}: the table exceeds the limit of {MAX_LINE_COUNT:,} lines or {MAX_LABEL_COUNT:,} labels. Split it."
        )
    for separator in SEPARATORS:
        records = _read_records(path, text, separator)
        for _, cells in islice(records, MAX_TITLE_ROW_COUNT):
            if len(cells) > MAX_COLUMN_COUNT:
                raise LabelError(f"{path}: the table exceeds the limit of {MAX_COLUMN_COUNT:,} columns. Remove some.")
            header = [_normalize_column_name(cell) for cell in cells]
            if is_header(set(header)):
                return list(_create_rows(path, separator, header, records))
    raise LabelError(f"{path}: no header row was found. The table needs {required_columns}.")


def _normalize_column_name(text: str) -> str:
    return re.sub(r"[ -]+", "_", normalize_keyword(text).lstrip("# "))


def _read_records(path: Path, text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Yield each non-empty record with the number of its first line."""
    reader, line_number = csv.reader(_read_lines(path, text), delimiter=separator, skipinitialspace=True), 1
    try:
        for cells in reader:
            if "".join(cells).strip() not in ("", _END_OF_FILE):
                yield line_number, cells
            line_number = reader.line_num + 1
    except csv.Error as error:
        raise _create_line_error(
            path, line_number, f"not a valid table ({error}). Check the row's quotes, or save it again as CSV"
        ) from error


def _read_lines(path: Path, text: str) -> Iterator[str]:
    for line in io.StringIO(text, newline=None):
        if len(line) > MAX_LINE_LENGTH:
            raise LabelError(
                f"{path}: a line exceeds the limit of {MAX_LINE_LENGTH:,} characters. Remove some columns."
            )
        yield line
    yield _END_OF_FILE


def _create_rows(
    path: Path, separator: str, header: list[str], records: Iterator[tuple[int, list[str]]]
) -> Iterator[Row]:
    if duplicates := [column for column, count in Counter(header).items() if column and count > 1]:
        raise LabelError(f"{path}: two columns are named {duplicates[0]}. Rename or remove one.")
    for row_count, (line_number, cells) in enumerate(records, 1):
        check_label_count(path, row_count)
        if row_count * len(header) > MAX_CELL_COUNT:
            raise LabelError(f"{path}: the table exceeds the limit of {MAX_CELL_COUNT:,} cells. Remove some columns.")
        if cells[-1].endswith(_END_OF_FILE) or any(
            _contains_rows(cell, separator, len(header)) for cell in cells if "\n" in cell
        ):
            raise _create_line_error(path, line_number, 'a quote (") is not closed. Close or remove it')
        values = [cell.strip() for cell in cells] + [""] * (len(header) - len(cells))
        if any(values[len(header) :]):
            raise _create_line_error(
                path, line_number, f"the row has more cells than the header. Quote text that contains {separator!r}"
            )
        first_index, first_value = next((index, value) for index, value in enumerate(values) if value)
        is_repeated_header = _normalize_column_name(first_value) == header[first_index] and all(
            _normalize_column_name(value) == column for value, column in zip(values, header, strict=False)
        )
        is_data = not is_repeated_header and not _SUMMARY_TITLE.fullmatch(normalize_text(first_value))
        yield Row(path, line_number, separator, dict(zip(header, values, strict=False)), is_data)


def _contains_rows(cell: str, separator: str, column_count: int) -> bool:
    """Detect a multi-line cell that runs from one stray quote over whole rows to the next."""
    if cell.count(separator) < column_count - 1:
        return False
    return sum(bool(_NUMBER.fullmatch(part)) for part in cell.replace("\n", separator).split(separator)) >= 2


def _create_line_error(path: Path, line_number: int, problem: str) -> LabelError:
    return LabelError(f"{path}, line {line_number}: {problem}.")
