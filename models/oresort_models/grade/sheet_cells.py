"""A table's cells and columns, and how an error points at one."""

import unicodedata
from dataclasses import dataclass

from oresort_models.errors import InputError

Cell = str | float  # a workbook's dates come as ISO text
Row = tuple[int, list[Cell]]  # with its number in the spreadsheet


class TableError(InputError):
    """An assay table is unreadable, ambiguous or wrong."""


class Percent(float):
    """A workbook's number that shows a percent sign, at the value shown."""


class Uncalculated(str):
    """A formula that was saved without its result."""


@dataclass(frozen=True)
class Column:
    source: str  # the file, and the sheet if it has any
    heading: str
    index: int

    def cell(self, row: Row) -> Cell:
        return row[1][self.index] if self.index < len(row[1]) else ""

    def error(self, row: Row, problem: str) -> TableError:
        cell = self.cell(row)
        if isinstance(cell, Uncalculated):
            problem = "is a formula with no saved result: open the workbook and save it again"
        return TableError(
            f"{self.source}, row {row[0]}, column {quoted(self.heading)}: {quoted(cell)} {problem}"
        )


def shown(cell: Cell) -> str:
    return cell.strip() if isinstance(cell, str) else f"{cell:.15g}"


def quoted(cell: Cell) -> str:
    text = " ".join(shown(cell).split())
    return f'"{text[:60]}..."' if len(text) > 60 else f'"{text}"'


def plain(cell: Cell) -> str:
    """In lower case, with ordinary characters for full-width ones and single spaces."""
    return " ".join(unicodedata.normalize("NFKC", shown(cell)).casefold().split())
