# ruff: noqa: RUF001

import csv
import io
import zipfile
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, time, timedelta
from typing import Any

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oresort_models.grade import sheet, sheet_xlsx
from oresort_models.grade.assays import Assay, Table, TableError, read_assays

HEAD = "Time,Feed,Tails,Conc\n"
AT_8 = datetime(2026, 1, 15, 8)
ROWS: list[list[Any]] = [["Time", "Feed", "Tails", "Conc"], [AT_8, 1.2, 0.15, 21.5]]
CLEAN = [(AT_8, 1.2, 0.15, 21.5)]


def read(table: str | bytes, **columns: str) -> Table:
    return read_assays(table.encode() if isinstance(table, str) else table, "lab", columns)


def values(table: str | bytes, **columns: str) -> list[tuple[Any, ...]]:
    return [(a.taken_at, a.feed, a.tailings, a.concentrate) for a in read(table, **columns).assays]


def refusal(table: str | bytes, **columns: str) -> str:
    with pytest.raises(TableError) as caught:
        read(table, **columns)
    assert str(caught.value).startswith("lab") and "\n" not in str(caught.value)
    return str(caught.value)


def with_feeds(*feeds: str) -> str:
    rows = (f'2026-01-15 {hour}:00,"{feed}",1,2\n' for hour, feed in enumerate(feeds))
    return HEAD + "".join(rows)


def with_times(*times: str) -> str:
    return HEAD + "".join(f'"{text}",1.2,0.15,21.5\n' for text in times)


def xlsx(*sheets: Sequence[list[Any]], **formats: str) -> bytes:
    book = openpyxl.Workbook()
    for rows in sheets:
        page = book.create_sheet()
        for row in rows:
            page.append(row)
        for cell, number_format in formats.items():
            page[cell].number_format = number_format
    book.save(data := io.BytesIO())
    return data.getvalue()


def edited(workbook: bytes, edit: Callable[[bytes], bytes]) -> bytes:
    with (
        zipfile.ZipFile(io.BytesIO(workbook)) as old,
        zipfile.ZipFile(data := io.BytesIO(), "w") as new,
    ):
        for part in old.namelist():
            new.writestr(part, edit(old.read(part)) if "worksheets/" in part else old.read(part))
    return data.getvalue()


def test_assays_come_in_order_of_time_with_their_rows_and_repeats_count_once() -> None:
    late = "2026-01-15,10:00,b\xa0（2）.mp4,1.3,-,0\n"
    table = read(f"Plant 2\n\nDate,Time,Video,Head,Tail,Conc\n{late}2026-01-15,8:00,,1,2,3\n{late}")
    ten = AT_8.replace(hour=10)
    assert table.assays == (
        Assay(row=5, taken_at=AT_8, clip=None, feed=1, tailings=2, concentrate=3),
        Assay(row=4, taken_at=ten, clip="b （2）.mp4", feed=1.3, tailings=None, concentrate=None),
    )
    assert list(table.columns.values()) == ["Date + Time", "Video", "Head", "Tail", "Conc"]


@pytest.mark.parametrize(
    "table",
    [
        "采样时间，原矿品位（％），尾矿品位，精矿品位，精矿产率\n"
        "２０２６年１月１５日 ８：００，１．２，0.15，21.5％，4",
        "日期,原矿,尾矿,精矿\n2026/1/15 8:00,1.2,0.15,21.5\n1月平均,1.2,0.15,21.5\n化验员：,,王,",
        "时间,品位,,\n,原矿,尾矿,精矿\n2026/1/15 8:00,1.2,0.15,21.5",
        "Datum;Uhrzeit;Aufgabe;Berge;Konzentrat\n15.01.2026;08:00;1,2;0,15;21,5\xa0%",
        "Дата;Питание;Хвосты;Концентрат\n15.01.2026 08:00;1,2;0,15;21,5",
        "SampleTime,feed_rate,FeedGrade,tails_cu,conc_cu\n2026-01-15T08:00,500,1.2,0.15,21.5",
        HEAD + "2026-01-15 08:00,1.2,0.15,21.5,\n",
        HEAD + "2026-01-15 08:00,1.2,0.15,21.5,resampled\n" + HEAD,
        xlsx([["Notes on the feed"]], ROWS, ROWS[:1]),
        xlsx([ROWS[0], [AT_8, 1.2, 0.15, 0.215]], D2="0.0%", B2='0.0"%"'),
        xlsx([["Date", *ROWS[0]], [AT_8.date(), time(8), "1,2", 0.15, 21.5]]),
        xlsx([["Date", *ROWS[0]], [AT_8.date(), timedelta(hours=8), 1.2, 0.15, 21.5]]),
        edited(xlsx(ROWS), lambda xml: xml.replace(b"<v>1.2", b"<f>6/5</f><v>1.2")),
        edited(xlsx(ROWS), lambda xml: xml.replace(b"A1:D2", b"A1:A1")),
    ],
    ids=lambda table: "xlsx" if isinstance(table, bytes) else "csv",
)
def test_a_laboratorys_table_reads_like_a_clean_one(table: str | bytes) -> None:
    assert values(table) == CLEAN


@pytest.mark.parametrize(
    ("texts", "first"),
    [
        (["1/15/26 12:30 AM"], datetime(2026, 1, 15, 0, 30)),
        (["2026/1/15 下午 2:00"], datetime(2026, 1, 15, 14)),
        (["2026年1月15日8时"], AT_8),
        (["15-Jan-26 8:00"], AT_8),
        (["Jan 15, 2026 8 am"], AT_8),
        (["2026-01-14 24:00"], datetime(2026, 1, 15)),
        (["01.02.2026"], datetime(2026, 2, 1)),
        (["01/02/2026", "13/02/2026"], datetime(2026, 2, 1)),
        (["01/02/2026", "01/13/2026"], datetime(2026, 1, 2)),
        (["2026-01-15T09:00Z", "2026-01-15T16:00:00+08:00"], AT_8.replace(tzinfo=UTC)),
        (["2026-01-15T03:00-05:00"], AT_8.replace(tzinfo=UTC)),
    ],
)
def test_times(texts: list[str], first: datetime) -> None:
    assert values(with_times(*texts))[0][0] == first


@pytest.mark.parametrize(
    ("texts", "first"),
    [
        *(([mark], None) for mark in ("", "-", "n/a", "NaN", "0", "0,00 %")),
        (["1,234", "1,5"], 1.234),
        (["1,234", "987.5"], 1234),
        (["1,234 %"], 1.234),
        (["1.234"], 1.234),
        (["1.234,5"], 1234.5),
        (["1\xa0234,5"], 1234.5),
        (["1.5E-02"], 0.015),
    ],
)
def test_grades(texts: list[str], first: float | None) -> None:
    assert values(with_feeds(*texts))[0][1] == first


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (with_feeds("1", "<0.01"), 'row 3, column "Feed": "<0.01" is a limit'),
        (with_feeds("-0.2"), "negative"),
        (with_feeds("101 %"), "over 100"),
        ("Time,Feed,Tails,Conc\n,%,%,%\n2026-01-15,1,1,215", 'column "Conc": "215" is over 100'),
        (with_feeds("pending"), "not a number"),
        (with_feeds("1e999"), "correct it"),
        (with_feeds("1,234", "987"), "could be 1234 or 1.234"),
        (with_feeds("1,234", "1.25"), "could be 1234 or 1.234"),
        (with_times("01/02/2026", "02/02/2026"), "2 January 2026 or 1 February 2026"),
        (with_times("26/1/15"), "could be"),
        (with_times("13/01/2026", "01/14/2026"), 'another order than "13/01/2026" in row 2'),
        *(
            (with_times("2026-01-15", text), f'row 3, column "Time": "{text}" is not a date')
            for text in ("", "2026-02-30", "08:00", "2026-01-16 08:00-10:00")
        ),
        (with_times("46037.5"), "give the column a date format"),
        ("Date," + HEAD + "2026-01-15,0800,1,2,3", 'column "Time": "0800" is not'),
        (with_times("2026-01-15 08:00", "2026-01-15T09:00Z"), "offset"),
        (HEAD + "2026-01-15,1,2,3\n2026-01-15,1,2,4", "also the time of row 2"),
        ("Clip," + HEAD + "a,2026-01-15,1,2,3\na,2026-01-16,1,2,3", "also the clip of row 2"),
        (HEAD + "2026-01-15,1,2,0,15,21,5", "decimal comma"),
        ("Time,Feed,Tails,Conc,Note\n2026-01-15,1,2,3,\n2026-01-16,1,2,2,3,", "row 3 has more"),
        ("Time,Feed,,Tails,Conc\n,Cu,Zn,Cu,Cu\n2026-01-15,1,2,3,4", '"Feed Cu", "Feed Zn"'),
        ("Time,Feed,Tails\n2026-01-15,1,2", "choose one as the concentrate column"),
        (HEAD + '2026-01-15,"1,2,3\n2026-01-16,1,2,3', "row 2: a quotation mark"),
        (HEAD, "no row with a time"),
        ("", "no headings"),
        ("时间,原矿".encode("gbk"), "CSV UTF-8"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old .xls"),
        (xlsx(ROWS)[:-200], "damaged"),
        (edited(xlsx(ROWS), lambda xml: xml[:-150]), "damaged"),
        (xlsx(ROWS, ROWS), "several sheets"),
        (xlsx([ROWS[0], [AT_8, "=6/5", 1, 2]]), '"=6/5" is a formula with no saved result'),
        (xlsx([ROWS[0], [AT_8, 1, 1, 21.5]], D2="0%"), '"2150" is over 100'),
    ],
    ids=lambda value: "bytes" if isinstance(value, bytes) else value[-24:],
)
def test_refusals(table: str | bytes, message: str) -> None:
    assert message in refusal(table)


def test_the_user_chooses_among_headings() -> None:
    table = "Date,Time,Feed Zn,Feed Cu,Tails,K1\n2026-01-15,8:00,5,1.2,0.15,21.5"
    assert '("Feed Zn", "Feed Cu"): choose one as the feed column' in refusal(table)
    for when in ("Date", "Time", "Date + Time"):
        assert values(table, time=when, feed=" feed cu ", concentrate="K1") == CLEAN
    assert 'no column is headed "Pb"' in refusal(table, feed="Pb")
    assert "both the feed and the concentrate" in refusal(table, feed="K1", concentrate="K1")
    assert read_assays(table.encode(), "lab", needed=["tailings"]).assays[0].feed is None


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_ROWS", "MAX_CELLS", "MAX_UNPACKED_BYTES"])
def test_limits(limit: str, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(sheet if hasattr(sheet, limit) else sheet_xlsx, limit, 1)
    assert "over the limit" in refusal(xlsx(ROWS))


GRADE = st.none() | st.integers(1, 100_000).map(lambda number: number / 1000)
TIME = st.integers(0, 10**6).map(lambda minutes: AT_8 + timedelta(minutes=minutes))
SPELLINGS = ["%Y-%m-%dT%H:%M:%S", "%d.%m.%Y %H:%M", "%d/%m/%Y %H:%M", "%m/%d/%Y %I:%M %p"]


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(st.dictionaries(TIME, st.tuples(GRADE, GRADE, GRADE), max_size=6), st.data())
def test_any_style_reads_back_the_same(
    assays: dict[datetime, tuple[float | None, ...]], data: st.DataObject
) -> None:
    def pick(*options: Any) -> Any:
        return data.draw(st.sampled_from(options))

    assays[AT_8] = (1.2, 0.15, 21.5)  # the 15th settles the order of day and month
    separator, mark, unit = pick(",", ";", "\t", None), pick(".", ","), pick("", "%", "\xa0%")
    spelling, missing = pick(*SPELLINGS, "%Y年%m月%d日 %H:%M"), pick("", "-", "n/a", "0")
    rows: list[list[Any]] = [
        *pick([], [["Feed, tailings; concentrate"], [], ["Printed", "2026-02-01"]]),
        pick(["Sampled", "Head Cu", "Tail Cu", "Conc. Cu"], ["时间", "原矿", "尾矿", "精矿"]),
        *pick([], [["", "%", "%", "%"]]),
    ]
    for when, grades in assays.items():
        cells = [f"{grade}{unit}".replace(".", mark) if grade else missing for grade in grades]
        texts = [when.strftime(spelling), *cells]
        rows += [texts if separator else pick(texts, [when, *grades]), *pick([], [[]])]
    rows += pick([], [["Average", "1", "2", "3"]], [["平均", "1", "2", "3"]])
    before, after = pick([], [""]), pick([], ["", ""])
    rows = [before + row + after for row in rows]
    if separator:
        text = io.StringIO()
        text.write(pick("", "\ufeff") + pick("", f"sep={separator}\r\n"))
        csv.writer(text, delimiter=separator, lineterminator=pick("\n", "\r\n")).writerows(rows)
    table = text.getvalue() if separator else xlsx(rows)
    assert values(table) == [(when, *assays[when]) for when in sorted(assays)]
