"""Tells a table's assays from its notes and summaries, and from rows that are broken."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import pairwise

from oresort_models.grade.sheet_cells import Column, Row, TableError, Uncalculated, plain
from oresort_models.grade.sheet_headings import GRADES, Layout, numeric, words
from oresort_models.grade.sheet_times import read_times, split_time

# Days from 1900, or from 1904 in some workbooks: the bare number does not say which.
_SERIAL = re.compile(r"[45]\d{4}(?:[.,]\d+)?")
_SUMMARY = words(
    "averages?|avg|mean|median|(?:sub)?totals?|sum|min|max|minimum|maximum|std|stdev|count"
    "|mittelwert|durchschnitt|summe|promedio|media|среднее|итого",
    "平均|均值|合计|总计|累计|小计|最大|最小|最高|最低",
)


def refuse_shifted(layout: Layout, source: str) -> None:
    """An unquoted 21,5 is two cells, which pushes the rest of its row to the right."""
    headed = max(column.index for column in layout.columns if column.heading) + 1
    width = len(layout.heading_row[1])
    if all(not cells[-1] and len(cells) > width for _, cells in layout.body):
        width += 1  # a trailing separator that the headings lack
    for number, cells in layout.body:
        if len(cells) > width or any(cells[headed:]):
            for left, right in pairwise(map(plain, cells)):
                if left.isdigit() and right.rstrip("% ").isdigit():
                    raise TableError(
                        f"{source}, row {number} has more cells than headings, as if a decimal "
                        f'comma split "{left},{right}": use decimal points, or head every column'
                    )


def timed_rows(
    body: Sequence[Row], found: Mapping[str, Sequence[Column]]
) -> tuple[list[Row], list[datetime]]:
    """Units, notes and summaries are left out. Any other row without a time is refused."""
    when = found["time"]
    grades = [column for role in GRADES for column in found.get(role, ())]
    rows: list[Row] = []
    times: list[datetime] = []
    for row, time in zip(body, read_times(when, body), strict=True):
        if time is not None:
            if times and (time.tzinfo is None) != (times[0].tzinfo is None):
                raise when[-1].error(
                    row,
                    f"and the time in row {rows[0][0]} do not both have an offset from UTC: "
                    "give one in every row or in none",
                )
            rows.append(row)
            times.append(time)
            continue
        labels = [next(filter(None, row[1])), *(column.cell(row) for column in when)]
        if any(_SUMMARY.search(plain(label)) for label in labels):
            continue
        cells = [column.cell(row) for column in grades]
        clip = "".join(plain(column.cell(row)) for column in found.get("clip", ()))
        if any(numeric(c) or isinstance(c, Uncalculated) for c in cells) or any(
            map(str.isdigit, clip)
        ):
            column = when[-1] if split_time(when[0].cell(row))[0] else when[0]
            remedy = "write it as 2026-01-15 08:00, or delete the row"
            if _SERIAL.fullmatch(plain(column.cell(row))):
                remedy = "give the column a date format and save the table again"
            raise column.error(row, f"is not a date and time: {remedy}")
    return rows, times
