"""Finds a sheet's headings, and the column that plays each role."""
# ruff: noqa: RUF001

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from oresort_models.grade.sheet import HEAD_ROWS
from oresort_models.grade.sheet_cells import Cell, Column, Row, TableError, plain, quoted, shown
from oresort_models.grade.sheet_times import split_time

GRADES = ("feed", "tailings", "concentrate")
ROLES = ("time", "clip", *GRADES)


def words(spaced: str, chinese: str) -> re.Pattern[str]:
    """Whole words, where digits and underscores also end one. Chinese has no spaces."""
    return re.compile(rf"(?<![a-zà-ÿа-я])(?:{spaced})(?![a-zà-ÿа-я])|{chinese}")


_WORDS = {
    "time": words(
        "date|time|datetime|timestamp|sampled|taken|datum|zeit|uhrzeit|zeitpunkt|fecha|hora"
        "|дата|время",
        "时间|日期|时刻",
    ),
    "clip": words("clips?|v[ií]deos?|видео", "视频|录像"),
    "feed": words(
        "feed|heads?|aufgabe|cabeza|alimentaci[oó]n|alimento|питани[ея]|руда", "原矿|给矿|入选"
    ),
    "tailings": words("tails?|tailings?|berge|abgänge|relaves?|colas?|хвост(?:ы|ах|ов)", "尾矿"),
    "concentrate": words("con[cs]?|concentrates?|konzentrat|concentrado|концентрат[ае]?", "精矿"),
}
# Other things that a plant measures on the same streams.
_NOT_A_GRADE = words(
    "rate|flow|size|mass|weight|tons|tonnes|tonnage|t/h|tph|recovery|yield|solids|density|moisture"
    "|ph|id",
    "矿量|重量|流量|金属量|回收率|产率|浓度|细度|粒度|水分|编号",
)
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_NUMERIC = re.compile(r"[-+<>≤≥ ]*[.,]?\d")


@dataclass(frozen=True)
class Layout:
    columns: list[Column]
    units: list[str]  # for each column
    heading_row: Row
    body: Sequence[Row]


def numeric(cell: Cell) -> bool:
    return bool(_NUMERIC.match(plain(cell)))


def fit(cells: Sequence[Cell], chosen: Mapping[str, str]) -> int:
    """For how many roles the row has a heading. One cell, such as a title, counts once."""
    found = [roles for cell in set(cells) if (roles := _roles(cell, chosen))]
    return min(len(found), len({role for roles in found for role in roles}))


def find_layout(rows: Sequence[Row], source: str, chosen: Mapping[str, str]) -> Layout:
    at = max(range(min(len(rows), HEAD_ROWS)), key=lambda at: fit(rows[at][1], chosen))
    above = rows[at - 1][1] if at else []
    below = rows[at + 1][1] if at + 1 < len(rows) else []
    triples = [
        list(map(shown, cells))
        for cells in zip_longest(above, rows[at][1], [] if _is_data(below) else below, fillvalue="")
    ]
    headings = [heading for _, heading, _ in triples]
    group = None
    for index, (over, heading, under) in enumerate(triples):
        if heading:
            group = index
        elif under and group is not None:  # "Feed" merged over "Cu" and "Zn" is two columns
            headings[group] = f"{triples[group][1]} {triples[group][2]}".strip()
            headings[index] = f"{triples[group][1]} {under}"
        elif len(over) <= 20 and set(_roles(over, chosen)) & {"time", "clip"}:  # merged downwards
            headings[index] = over
    columns = [Column(source, heading, index) for index, heading in enumerate(headings)]
    return Layout(columns, [under for *_, under in triples], rows[at], rows[at + 1 :])


def assign(
    layout: Layout, chosen: Mapping[str, str], needed: Collection[str]
) -> dict[str, list[Column]]:
    """One column a role, or for the time a column of dates and one of times of day."""
    source = layout.columns[0].source
    found: dict[str, list[Column]] = {}
    for role in ROLES:
        fitting = [column for column in layout.columns if role in _roles(column.heading, chosen)]
        if role in chosen and not fitting:
            raise TableError(
                f"{source}: no column is headed {quoted(chosen[role])} (there are "
                f"{_listed(layout.columns)}): choose one as the {role} column"
            )
        if role == "time" and (pair := _time_columns(layout, fitting, role in chosen)):
            found[role] = pair
        elif len(fitting) == 1:
            found[role] = fitting
        elif role in needed or role in chosen:
            if len(fitting) > 1 and len({plain(column.heading) for column in fitting}) == 1:
                raise TableError(
                    f"{source}: {len(fitting)} columns are headed {quoted(fitting[0].heading)}: "
                    f"rename them apart, and choose one as the {role} column"
                )
            cause = f"{len(fitting)} headings fit" if fitting else "no heading names"
            raise TableError(
                f"{source}: {cause} the {role} ({'' if fitting else 'there are '}"
                f"{_listed(fitting or layout.columns)}): choose one as the {role} column"
            )
    owners: dict[Column, str] = {}
    for role, (column, *_) in found.items():
        if (owner := owners.setdefault(column, role)) != role:
            raise TableError(
                f"{source}: {quoted(column.heading)} would be both the {owner} and the {role}: "
                f"choose another one as the {role} column"
            )
    return found


def _is_data(cells: Sequence[Cell]) -> bool:
    return any(numeric(cell) or split_time(cell)[0] for cell in cells)


def _roles(cell: Cell, chosen: Mapping[str, str]) -> list[str]:
    if not isinstance(cell, str) or not 0 < len(cell) <= 200:
        return []
    text = plain(cell)
    picked = [
        role
        for role, heading in chosen.items()
        if text == plain(heading) or (role == "time" and text in plain(heading).split(" + "))
    ]
    if picked:
        return picked
    text = plain(_CAMEL.sub(" ", cell))
    roles = [role for role in ROLES if _WORDS[role].search(text)]
    if roles and roles[0] not in GRADES:
        roles = roles[:1]  # "Feed sample time" is no grade
    elif _NOT_A_GRADE.search(text):
        return []
    return [role for role in roles if role not in chosen]


def _time_columns(layout: Layout, fitting: list[Column], chosen: bool) -> list[Column]:
    """Headings do not say what is under them: "Time" may hold dates too, or minutes."""

    def holding(kind: str, columns: list[Column]) -> list[Column]:
        return [column for column in columns if _kind(column, layout.body) == kind]

    dates, clocks, whole = (holding(kind, fitting) for kind in ("dates", "clocks", "both"))
    if chosen and not whole:  # the user named one half
        others = [column for column in layout.columns if _roles(column.heading, {}) == ["time"]]
        dates, clocks = dates or holding("dates", others), clocks or holding("clocks", others)
        if not set(fitting) <= {*dates, *clocks}:
            return []
    if dates and not clocks:  # times that we cannot read are to be refused, not taken as midnight
        clocks = holding("other", fitting)
    if len(whole) == 1 and not clocks and not dates:
        return whole
    return dates + clocks if len(dates) == 1 and len(clocks) <= 1 and not whole else []


def _kind(column: Column, rows: Sequence[Row]) -> str:
    parts = [split_time(column.cell(row)) for row in rows[:HEAD_ROWS]]
    if any(days for days, _ in parts):
        return "both" if any(days and clock and clock[0] for days, clock in parts) else "dates"
    if any(clock for _, clock in parts):
        return "clocks"
    return "other" if any(numeric(column.cell(row)) for row in rows[:HEAD_ROWS]) else ""


def _listed(columns: Sequence[Column]) -> str:
    names = [quoted(column.heading) for column in columns if column.heading]
    return ", ".join(names[:6]) + (f" and {len(names) - 6} more" if len(names) > 6 else "")
