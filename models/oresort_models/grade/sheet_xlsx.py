"""The cells of an xlsx workbook, as a spreadsheet shows them."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

import openpyxl

from oresort_models.grade.sheet_cells import Cell, Percent, TableError, Uncalculated

MAX_UNPACKED_BYTES = 60_000_000

_LITERALS = re.compile(r'"[^"]*"|\\.')  # a percent sign among these does not scale the number
_DAY_ONE = datetime(1900, 1, 1)  # how 24:00 comes out


def worksheets(data: bytes, name: str) -> list[tuple[str, Iterator[list[Cell]]]]:
    """The title and rows of each visible sheet."""
    with _reading(name), warnings.catch_warnings(action="ignore"):  # about styles, not values
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise TableError(
                    f"{name} unpacks to over the limit of {MAX_UNPACKED_BYTES // 10**6} MB: "
                    'save the sheet of assays alone, as "CSV UTF-8"'
                )
        # openpyxl gives either results or formulas, and a missing result looks like a blank.
        results, formulas = (
            openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=data_only)
            for data_only in (True, False)
        )
        return [
            (sheet.title, _rows(sheet, formulas[sheet.title], name))
            for sheet in results.worksheets
            if sheet.sheet_state == "visible"
        ]


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except TableError:
        raise
    except Exception as error:  # zipfile, zlib, the XML parser and openpyxl share no base class
        raise TableError(
            f"{name} is damaged, or is not an xlsx workbook: save it as xlsx again"
        ) from error


def _rows(results: Any, formulas: Any, name: str) -> Iterator[list[Cell]]:
    with _reading(name):
        results.reset_dimensions()  # some programs declare too few rows
        formulas.reset_dimensions()
        written = enumerate(formulas.iter_rows(values_only=True))  # read only as far as needed
        for number, row in enumerate(results.iter_rows()):
            cells = [_cell(cell) for cell in row]
            # A formula whose result is "" has the type "str".
            blanks = [at for at, c in enumerate(row) if c.value is None and c.data_type == "n"]
            if blanks:
                twin = next(values for at, values in written if at == number)
                for at in blanks:
                    if twin[at] is not None:
                        cells[at] = Uncalculated(getattr(twin[at], "text", twin[at]))
            yield cells


def _cell(cell: Any) -> Cell:
    value = cell.value
    if value is None:
        return ""
    if type(value) in (int, float):
        if "%" not in cell.number_format:
            return float(value)
        scale = 100 if "%" in _LITERALS.sub("", cell.number_format) else 1
        return Percent(f"{value * scale:.15g}")
    if value == _DAY_ONE:
        return "24:00"
    if isinstance(value, datetime):  # a time filled down by formula drifts by milliseconds
        return (value + timedelta(seconds=0.5)).isoformat(" ", "seconds")
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(value)
