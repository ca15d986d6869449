from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import func, select

from oresort.config import Storage
from oresort.line.records import ClodRecord, Fate, Records
from oresort.store import history, lines, retention, tables
from oresort.store.database import utc_now
from oresort.store.frames import id_at
from oresort.store.retention import Retention, used_bytes
from oresort.store.tables import Stay
from oresort.store.writer import FrameWriter
from oresort.web import keeping
from oresort_models.results import Detection, DetectResult
from tests.server.store.test_database import database, record

__all__ = ["database"]
NOW = utc_now()
DAY = timedelta(days=1)
FOUND = {"task": "detect", "detections": [{"label": "mud", "score": 0.9, "box": [0, 0, 1, 1]}]}


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(retention, "BATCH_COUNT", 4)


def store(database, stays, ages=None):
    """Frames of 1 kB, whose sequence numbers count from 0."""
    writer, ids = FrameWriter(database, min_free_gb=0), []
    for number, (stay, age) in enumerate(zip(stays, ages or [DAY] * len(stays), strict=True)):
        ids.append(f"{id_at(NOW - age)}{number:012x}")
        frame = replace(
            record(ids[-1]), sequence=number, stay=stay, received_at=NOW - age, result=FOUND
        )
        assert writer.store(frame, bytes(1000))
    return ids


def left(database, now=NOW, ran_s=1, **limits):
    """After tidying, with the files, the rows and the sum checked against each other."""
    while Retention(database, Storage(min_free_gb=0, **limits)).tidy(now, ran_s):
        ran_s = 0
    with database.read() as connection:
        rows = connection.execute(select(tables.frames).order_by("number")).all()
        assert set(connection.scalars(select(tables.findings.c.frame_id))) <= {
            row.id for row in rows
        }
    assert set(database.folder.glob("pictures/*/*/*")) == {
        database.folder / row.picture for row in rows
    }
    assert used_bytes(database) == 1000 * len(rows)
    return [row.sequence for row in rows]


def test_while_there_is_room_all_stay_and_then_empty_old_frames_go_first(database):
    store(database, [Stay.KEPT, *[Stay.USUAL, Stay.SPARE] * 10])
    assert left(database) == list(range(21))
    assert left(database, max_gb=18e-6) == [0, 1, 3, 5, *range(7, 21)]
    assert left(database, max_gb=9e-6) == [0, 7, 9, 11, 13, 15, 17, 19, 20]
    assert left(database, max_gb=1e-9) == [0]


def test_an_old_kept_frame_does_not_stop_the_thinning(database):
    store(database, [Stay.KEPT, *[Stay.USUAL, Stay.SPARE] * 10])
    with database.write() as connection:
        connection.exec_driver_sql("UPDATE frames SET number = -1000000 WHERE sequence = 0")
    assert left(database, max_gb=18e-6) == [0, 1, 3, 5, *range(7, 21)]


def test_neither_a_file_that_will_not_go_nor_an_impossible_limit_empties_or_blocks_it(database):
    store(database, [Stay.USUAL] * 6)
    assert not Retention(database, Storage(min_free_gb=1e9)).tidy(NOW, 1)
    (stuck := min(database.folder.glob("pictures/*/*/*"))).unlink()
    stuck.mkdir()
    Retention(database, Storage(min_free_gb=0, max_gb=3e-6)).tidy(NOW, 1)
    stuck.rmdir()
    assert left(database) == [3, 4, 5]


def test_age_takes_all_but_the_kept_and_their_empty_folders(database):
    stays = [Stay.USUAL, Stay.KEPT, *[Stay.SPARE] * 6, Stay.USUAL, Stay.USUAL]
    store(database, stays, [40 * DAY, 35 * DAY, *[31 * DAY] * 6, 29 * DAY, 0 * DAY])
    assert left(database, max_days=30) == [1, 8, 9]
    assert len(list(database.folder.glob("pictures/*"))) == 3


@pytest.mark.parametrize("step", [timedelta(hours=1), timedelta(hours=-1), 365 * DAY])
def test_a_clock_that_steps_deletes_nothing(database, step):
    store(database, [Stay.USUAL] * 3, [DAY - timedelta(minutes=5), DAY / 2, 0 * DAY])
    assert left(database, max_days=1) == [0, 1, 2]
    assert left(database, NOW + step, max_days=1) == [0, 1, 2]
    assert left(database, NOW + DAY / 4, ran_s=86_400 / 4, max_days=1) == [1, 2]


def test_frames_that_a_wrong_clock_dated_neither_go_early_nor_hold_others_up(database):
    store(database, [Stay.USUAL] * 5, [-365 * DAY, 5 * DAY, DAY, 9000 * DAY, 0 * DAY])
    assert left(database, max_days=2) == [0, 2, 3, 4]


def test_passing_frames_are_in_no_search_and_only_the_last_lingers(database):
    store(database, [Stay.PASSING, Stay.USUAL, *[Stay.PASSING] * 9])
    for search in (history.Search(), history.Search(label="mud")):
        assert [row["sequence"] for row in history.find_frames(database, search, 9).frames] == [1]
    assert left(database) == [1, 10]


def test_clods_go_with_their_frames_and_the_totals_stay(database):
    kept, usual = store(database, [Stay.KEPT, Stay.USUAL])
    records = Records()
    records.totals["clods.fired"] = 12
    for frame_id in (kept, usual, *(f"{id_at(NOW)}unstored{n}" for n in range(10))):
        sizes = dict.fromkeys(("score", "across_mm", "width_mm", "length_mm"), 1)
        records.clods.append(
            ClodRecord(
                frame_id=frame_id, label="mud", fate=Fate.FIRED, sightings={frame_id: 0}, **sizes
            )
        )
    lines.save_records(database, "main", records)

    def counts():
        with database.read() as connection:
            return [
                connection.scalar(select(func.count()).select_from(t))
                for t in (tables.clods, tables.sightings)
            ]

    left(database)
    assert counts() == [12, 12]
    for _ in range(2):
        left(database, NOW + DAY, max_gb=1e-9)
    assert counts() == [1, 1] and history.clods_in(database, kept)
    assert lines.load_totals(database, "main") == {"clods.fired": 12}


@pytest.mark.parametrize(
    ("settings", "is_standing", "stays"),
    [
        ({}, False, (Stay.USUAL, Stay.SPARE)),
        ({}, True, (Stay.PASSING, None)),
        ({"keep_while_standing": True}, True, (Stay.USUAL, Stay.SPARE)),
        ({"keep": "found"}, False, (Stay.USUAL, Stay.PASSING)),
        ({"keep": "none"}, False, (Stay.PASSING, None)),
    ],
)
def test_which_frames_are_kept(monkeypatch, settings, is_standing, stays):
    monkeypatch.setattr(keeping, "_shown_s", {})
    monkeypatch.setattr(keeping, "UNTHINNED_CHANCE", 0)
    monkeypatch.setattr(keeping, "SHOWN_EVERY_S", 1000)
    results = (
        DetectResult(9, 9, found, 99) for found in ((Detection("mud", 1, (0, 0, 1, 1)),), ())
    )
    assert (
        tuple(
            keeping.stay_of(Storage(**settings), "one", r, is_standing=is_standing) for r in results
        )
        == stays
    )
