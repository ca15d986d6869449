"""Dates and times of day, as tables spell them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone
from functools import lru_cache

from oresort_models.grade.sheet_cells import Cell, Column, Row, plain, quoted

Days = dict[str, datetime]  # a date's midnight, for each order of its numbers that is possible
Clock = tuple[timedelta, timezone | None]

_ORDERS = ("ymd", "dmy", "mdy")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DATE = re.compile(
    r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
    r"(?P<date>\d{8}|(?:\d{1,4}|[a-z]{3,9})[-/.年 ]+(?:\d\d?|[a-z]{3,9})[-/.月, ]+\d{1,4})"
    r"(?: ?日|(?![\d:]))[t, ]*"
)
_CLOCK = re.compile(
    r"(上午|下午)? ?(\d\d?)(?:[:时点](?:([0-5]\d)(?:[:分](?:([0-5]\d(?:[.,]\d+)?)秒?)?)?)?"
    r"|(?= ?[ap])) ?(?:([ap])\.? ?m\.?)? ?(z|utc|gmt)?(?:([-+])(0?\d|1[0-4]):?([0-5]\d)?)?"
)


def split_time(cell: Cell) -> tuple[Days, Clock | None]:
    """Either part may be missing. Both are, if any of the cell is unreadable."""
    text = plain(cell)
    if len(text) > 60:
        return {}, None
    date = _DATE.match(text)
    if date is None:
        return {}, _clock(text)
    days, rest = _days(date["date"]), text[date.end() :]
    clock = _clock(rest, date[0].endswith("t"))
    return (days, clock) if days and (clock or not rest) else ({}, None)


def read_times(columns: Sequence[Column], rows: Sequence[Row]) -> list[datetime | None]:
    """From one column, or from one of dates and one of times. None where a row has no time."""
    first = columns[0]
    parts = [split_time(first.cell(row)) for row in rows]
    for second in columns[1:]:
        for at, row in enumerate(rows):
            day, clock = split_time(second.cell(row))
            days, own = parts[at]
            agree = not day and (own is None or not own[0] or own == clock)
            parts[at] = (days, clock) if clock and agree else ({}, None)
    order = _order(first, [(row, days) for row, (days, _) in zip(rows, parts, strict=True) if days])
    times: list[datetime | None] = []
    for days, clock in parts:
        since, zone = clock or (timedelta(), None)
        time = days[order] + since if days else None
        times.append(time.replace(tzinfo=zone) if time and zone else time)
    return times


def _order(column: Column, dates: Sequence[tuple[Row, Days]]) -> str:
    """The order of day, month and year that the whole column allows."""
    orders, witness = set(_ORDERS), ""
    for row, days in dates:
        if orders.isdisjoint(days):
            raise column.error(
                row, f"has day and month in another order than {witness}: write dates as 2026-01-15"
            )
        if not days.keys() >= orders:
            orders, witness = orders & days.keys(), f"{quoted(column.cell(row))} in row {row[0]}"
    if len(orders) > 1:
        for row, days in dates:
            if len(readings := {days[order] for order in orders}) > 1:
                both = " or ".join(f"{day.day} {day:%B %Y}" for day in sorted(readings))
                raise column.error(row, f"could be {both}: write dates as 2026-01-15")
    return min(orders)


@lru_cache(4096)
def _days(text: str) -> Days:
    fields = [text[:4], text[4:6], text[6:]] if text.isdigit() else re.findall(r"\d+|[a-z]+", text)
    named = not all(map(str.isdigit, fields))
    days = {}
    for order in _ORDERS:
        year, month, day = (fields[order.index(letter)] for letter in "ymd")
        if named and month[:3] in _MONTHS and (order != "ymd" or len(year) == 4):
            month = str(_MONTHS.index(month[:3]) + 1)
        elif named or (order == "mdy" and "." in text) or (order != "ymd" and "年" in text):
            continue  # dotted dates are never month-first
        with suppress(ValueError):
            found = datetime(int(year) + 2000 * (len(year) == 2), int(month), int(day))
            if 1970 <= found.year < 2200 and len(day) <= 2:
                days[order] = found
    if days and (named or "年" in text or len(fields[0]) == 4):  # says nothing about other rows
        return dict.fromkeys(_ORDERS, next(iter(days.values())))
    return days


@lru_cache(4096)
def _clock(text: str, iso: bool = False) -> Clock | None:
    if not (match := _CLOCK.fullmatch(text)):
        return None
    before, hour, minute, second, after, utc, sign, zone_hour, zone_minute = match.groups("")
    hours = int(hour)
    if before or after:
        afternoon = before == "下午" or after == "p"
        if hours > 12 and not afternoon:
            return None
        hours = hours if hours > 12 else hours % 12 + 12 * afternoon
    seconds = float(second.replace(",", ".") or 0)
    since = timedelta(hours=hours, minutes=int(minute or 0), seconds=seconds)
    zone = UTC if utc else None
    if sign:
        if sign == "-" and not (iso or second or utc):
            return None  # 08:00-10:00 is a period, not an offset
        offset = timedelta(hours=int(zone_hour), minutes=int(zone_minute or 0))
        zone = timezone(offset if sign == "+" else -offset)
    return (since, zone) if since <= timedelta(days=1) else None
