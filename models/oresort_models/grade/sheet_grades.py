"""A column of grades, with decimal points or commas."""

import math
import re
from collections.abc import Sequence

from oresort_models.grade.sheet_cells import Cell, Column, Percent, Row, plain

NO_ASSAY = frozenset(
    {"", "-", "--", "---", "\N{EN DASH}", "—", "——", "/", "n/a", "n.a.", "na", "#n/a", "nan"}
    | {"null", "none", "无"}
)

_NUMBER = re.compile(r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?")
_GROUPED = re.compile(r"[1-9]\d{0,2}([ ',.])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_EITHER = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")  # thousands, or three decimals


def read_grades(column: Column, rows: Sequence[Row], *, percent: bool) -> list[float | None]:
    """`percent` is whether the heading or the unit says so."""
    cells = [column.cell(row) for row in rows]
    grades: dict[Cell, float | None] = {}  # laboratories round, so most cells are repeats
    doubtful: dict[Cell, tuple[Row, str]] = {}
    marks: set[str] = set()  # the decimal marks seen in cells that leave no doubt
    for row, cell in zip(rows, cells, strict=True):
        if cell in grades or cell in doubtful:
            continue
        if not isinstance(cell, str):
            grades[cell] = _checked(cell, column, row, percent or isinstance(cell, Percent))
            continue
        text = plain(cell).replace("\N{MINUS SIGN}", "-")
        in_percent = percent or text.endswith("%")
        text = text.removesuffix("%").rstrip()
        if text in NO_ASSAY:
            grades[cell] = None
        elif not _EITHER.fullmatch(text):
            if grouped := _GROUPED.fullmatch(text):
                text = text.replace(grouped[1], "")
            grades[cell] = _checked(_number(text, column, row), column, row, in_percent)
            marks.update(mark for mark in ".," if mark in text)
        elif in_percent:  # no percentage is in the thousands
            grades[cell] = _checked(_number(text, column, row), column, row, in_percent)
        else:
            doubtful[cell] = row, text
    large = any(grade and grade >= 100 for grade in grades.values())
    for cell, (row, text) in doubtful.items():
        mark, whole, decimal = text[-4], text[:-4] + text[-3:], text.replace(",", ".")
        if marks == {mark} or (mark == "." and not (marks == {","} or (large and "," in marks))):
            grades[cell] = float(decimal)
        elif marks and mark not in marks and large:
            grades[cell] = float(whole)
        else:
            raise column.error(
                row, f"could be {whole} or {decimal}: write it as {whole} or {text}0"
            )
    return [grades[cell] for cell in cells]


def _number(text: str, column: Column, row: Row) -> float:
    if _NUMBER.fullmatch(text := text.replace(",", ".")):
        return float(text)
    if text.startswith(("<", ">", "≤", "≥")):
        raise column.error(row, "is a limit, not a grade: write a number or leave the cell empty")
    raise column.error(row, "is not a number: write the grade alone or leave the cell empty")


def _checked(grade: float, column: Column, row: Row, percent: bool) -> float | None:
    if grade < 0:
        raise column.error(row, "is negative: correct it or leave the cell empty")
    if not math.isfinite(grade) or (percent and grade > 100):
        raise column.error(row, "is over 100 %: correct it or leave the cell empty")
    return float(grade) or None  # historians log 0 while the plant stands
