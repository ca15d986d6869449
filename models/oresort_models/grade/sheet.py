"""The bytes of a CSV or xlsx file to rows of cells."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from oresort_models.grade.sheet_cells import Cell, Row, TableError

MAX_BYTES = 20_000_000
MAX_ROWS = 200_000  # blank ones do not count
MAX_CELLS = 5_000_000
HEAD_ROWS = 50  # the headings are among this many

_SEPARATORS = "\t;,\N{FULLWIDTH COMMA}"
_DECLARED = re.compile(r'"?sep=([^\r\n])"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
_SAVE = 'save it as "CSV UTF-8" or xlsx'


@dataclass(frozen=True)
class Sheet:
    title: str  # empty for CSV
    rows: list[Row]  # blank ones left out
    separator: str = ""  # empty for xlsx


def read_sheets(data: bytes, name: str, fit: Callable[[list[Cell]], int]) -> list[Sheet]:
    """`fit` says how much a row looks like the headings.

    It picks the separator, which counting cannot do among decimal commas and titles.
    """
    if len(data) > MAX_BYTES:
        raise TableError(f"{name} is over the limit of {MAX_BYTES // 10**6} MB: split the table")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise TableError(f"{name} is an old .xls workbook, or has a password: {_SAVE}, with none")
    if data.startswith(b"PK\x03\x04"):
        # openpyxl is slow to import, and most tables are CSV.
        from oresort_models.grade.sheet_xlsx import worksheets

        return [Sheet(title, _kept(rows, name)) for title, rows in worksheets(data, name)]
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise TableError(f"{name} is neither UTF-8 text nor a workbook: {_SAVE}") from error

    def best_fit(separator: str) -> int:
        best = 0
        with suppress(TableError):  # quotes look broken under the wrong separator
            for _, cells in islice(_filled(_split(text, separator, name), name), HEAD_ROWS):
                best = max(best, fit(cells))
        return best

    if declared := _DECLARED.match(text):  # Excel neither shows nor numbers this line
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(filter(text.__contains__, _SEPARATORS), key=best_fit, default=",")
    return [Sheet("", _kept(_split(text, separator, name), name), separator)]


def _split(text: str, separator: str, name: str) -> Iterator[list[Cell]]:
    lines = io.StringIO(text, newline="")
    row = 1
    try:
        for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
            yield list(cells)
            row += 1
    except csv.Error as error:
        raise TableError(
            f"{name}, row {row}: a quotation mark is out of place, or the file is damaged "
            f"({error}): {_SAVE} again"
        ) from error


def _filled(rows: Iterable[list[Cell]], name: str) -> Iterator[Row]:
    count = 0
    for number, cells in enumerate(rows, 1):
        count += len(cells) or 1
        if count > MAX_CELLS:
            raise TableError(
                f"{name} is over the limit of {MAX_CELLS:,} cells: delete unused rows and columns"
            )
        if any(cells):
            yield number, cells


def _kept(rows: Iterable[list[Cell]], name: str) -> list[Row]:
    kept = list(islice(_filled(rows, name), MAX_ROWS + 1))
    if len(kept) > MAX_ROWS:
        raise TableError(f"{name} is over the limit of {MAX_ROWS:,} rows: split the table")
    return kept
