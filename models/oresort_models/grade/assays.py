"""Reads a flotation plant's table of assays, as a laboratory saves it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from oresort_models.grade.sheet import HEAD_ROWS, Sheet, read_sheets
from oresort_models.grade.sheet_cells import (
    Column,
    Row,
    TableError,
    Uncalculated,
    plain,
    quoted,
    shown,
)
from oresort_models.grade.sheet_grades import NO_ASSAY, read_grades
from oresort_models.grade.sheet_headings import GRADES, ROLES, assign, find_layout, fit
from oresort_models.grade.sheet_rows import refuse_shifted, timed_rows
from oresort_models.grade.sheet_times import split_time

__all__ = ["ROLES", "Assay", "Table", "TableError", "read_assays"]


@dataclass(frozen=True, kw_only=True)
class Assay:
    row: int  # as the spreadsheet numbers it
    taken_at: datetime  # naive unless the table gives an offset
    clip: str | None  # the name of its video or folder of frames
    feed: float | None  # None where there is no assay
    tailings: float | None
    concentrate: float | None


@dataclass(frozen=True)
class Table:
    assays: tuple[Assay, ...]  # in order of time
    columns: dict[str, str]  # role -> heading; "Date + Time" where two were joined


def read_assays(
    data: bytes,
    name: str,
    columns: Mapping[str, str] = {},
    *,
    needed: Collection[str] = ("time", *GRADES),
) -> Table:
    """Read a CSV or xlsx file, or raise TableError.

    `columns` gives the heading for any role that the user chose. A role that is not `needed` is
    left empty unless one column fits it. The time is always needed.
    """
    if unknown := {*columns, *needed} - {*ROLES}:
        raise TableError(f"No column has the role {min(unknown)}: use one of {', '.join(ROLES)}")
    chosen = {role: heading for role, heading in columns.items() if heading.strip()}
    needed = {"time", *needed}
    sheet = _the_sheet(read_sheets(data, name, lambda row: fit(row, chosen)), name, chosen)
    source = f"{name}, sheet {quoted(sheet.title)}" if sheet.title else name
    layout = find_layout(sheet.rows, source, chosen)
    found = assign(layout, chosen, needed)
    if sheet.separator == ",":
        refuse_shifted(layout, source)
    rows, times = timed_rows(layout.body, found)
    if not rows:
        raise TableError(f"{source} has no row with a time: add the assays under the headings")
    values: dict[str, list[float | None]] = dict.fromkeys(GRADES, [None] * len(rows))
    for role in GRADES:
        for column in found.get(role, ()):
            percent = "%" in plain(column.heading + layout.units[column.index])
            values[role] = read_grades(column, rows, percent=percent)
    clips = [_clip(found["clip"][0], row) if "clip" in found else None for row in rows]
    assays = [
        Assay(row=row[0], taken_at=time, clip=clip, feed=feed, tailings=tail, concentrate=conc)
        for row, time, clip, feed, tail, conc in zip(
            rows, times, clips, *values.values(), strict=True
        )
    ]
    return Table(
        tuple(sorted(_once_each(assays, rows, found), key=lambda assay: assay.taken_at)),
        {role: " + ".join(column.heading for column in used) for role, used in found.items()},
    )


def _the_sheet(sheets: Sequence[Sheet], name: str, chosen: Mapping[str, str]) -> Sheet:
    def rank(sheet: Sheet) -> tuple[int, bool]:
        head = [cells for _, cells in sheet.rows[:HEAD_ROWS]]
        dated = any(split_time(cell)[0] for cells in head for cell in cells)
        return max((fit(cells, chosen) for cells in head), default=0), dated

    ranks = [rank(sheet) for sheet in sheets]
    best = [sheet for sheet, its in zip(sheets, ranks, strict=True) if its == max(ranks)]
    if not best or not max(ranks)[0]:
        raise TableError(
            f"{name} has no headings that we know in its first {HEAD_ROWS} rows: "
            "head the columns Time, Feed, Tailings and Concentrate"
        )
    if len(best) > 1:
        titles = ", ".join(quoted(sheet.title) for sheet in best[:6])
        raise TableError(f"{name} has assays on several sheets ({titles}): put them on one")
    return best[0]


def _clip(column: Column, row: Row) -> str | None:
    cell = column.cell(row)
    if isinstance(cell, Uncalculated):
        raise column.error(row, "is a formula")
    # A file's name keeps its case and its full-width characters.
    return None if plain(cell) in NO_ASSAY else shown(cell).replace("\N{NO-BREAK SPACE}", " ")


def _once_each(
    assays: Sequence[Assay], rows: Sequence[Row], found: Mapping[str, Sequence[Column]]
) -> list[Assay]:
    def values(assay: Assay) -> tuple[object, ...]:
        return assay.taken_at, assay.clip, assay.feed, assay.tailings, assay.concentrate

    firsts: dict[datetime | str, Assay] = {}
    for assay, row in zip(assays, rows, strict=True):
        for role, key in (("time", assay.taken_at), ("clip", assay.clip)):
            first = assay if key is None else firsts.setdefault(key, assay)
            if first is not assay and values(first) != values(assay):
                raise found[role][-1].error(
                    row, f"is also the {role} of row {first.row}, whose values differ: keep one"
                )
    return [assay for assay in assays if firsts[assay.taken_at] is assay]
