from contextlib import closing
from datetime import datetime, timedelta

import pytest
from alembic import command
from alembic.config import Config

from oresort.store import accounts, history, lines
from oresort.store.database import FILE, Database
from oresort.store.frames import FrameRecord, id_at
from oresort.store.history import Search, find_frames
from oresort.store.writer import FrameWriter

START = datetime(2026, 5, 1)


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    """Frame n is n minutes in, from camera a or b in turn. Each third has mud of score n/100."""
    with closing(Database.create(tmp_path_factory.mktemp("data"))) as database:
        writer = FrameWriter(database, min_free_gb=0)
        for n in range(60):
            at = START + timedelta(minutes=n)
            found = [("mud", n / 100), ("wood", 0.1), ("mud", 0)] * (n % 3 == 0)
            result = {
                "task": "detect",
                "detections": [{"label": name, "score": score, "box": []} for name, score in found],
            }
            fixed = {"boot_id": None, "blind": None, "report": {}, "bundle_sha256": "", "task": ""}
            given = {"id": id_at(at) + "0" * 12, "camera": "ab"[n % 2], "received_at": at}
            record = FrameRecord(**fixed, **given, sequence=n, settings_version=1, result=result)
            assert writer.store(record, b"")
        yield database


def all_pages(database, **search):
    numbers, before_id = [], None
    while True:
        page = find_frames(database, Search(**search, before_id=before_id), 4)
        numbers += [frame["sequence"] for frame in page.frames]
        if not (before_id := page.before_id):
            return numbers[::-1]


@pytest.mark.parametrize("most_searched", [3, 1000])
def test_each_filter_finds_its_frames_once_across_pages(database, monkeypatch, most_searched):
    monkeypatch.setattr(history, "MOST_SEARCHED", most_searched)
    assert all_pages(database) == list(range(60))
    assert all_pages(database, camera="b") == list(range(1, 60, 2))
    assert all_pages(database, min_score=0.05) == list(range(0, 60, 3))
    assert all_pages(database, label="mud", min_score=0.3, camera="a") == [30, 36, 42, 48, 54]
    assert all_pages(database, label="wood", min_score=0.3) == []
    span = {"start": START + timedelta(minutes=9), "end": START + timedelta(minutes=15)}
    assert all_pages(database, **span) == list(range(9, 15))
    assert all_pages(database, label="mud", **span) == [9, 12]


def test_the_first_format_keeps_its_account_frames_and_totals(tmp_path):
    (tmp_path / FILE).touch()
    with closing(Database(tmp_path)) as database:
        with database.write() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", "oresort.store:migrations")
            command.upgrade(config, "0001")
            at, found = (
                "2026-05-01 10:15:00.000000",
                '{"detections": [{"label": "mud", "score": 0.8}]}',
            )
            for row in (
                "accounts VALUES ('admin', 'hash')",
                f"totals VALUES ('main', '{at}', 'clods.fired', 7)",
                f"frames VALUES (1, 'ab', 'a', '{at}', 'b', 5, 'p', 0, 1, '', '', '{found}', NULL)",
            ):
                connection.exec_driver_sql(f"INSERT INTO {row}")
        database.upgrade()
        assert accounts.load_accounts(database)["admin"].role is accounts.Role.admin
        assert lines.load_totals(database, "main") == {"clods.fired": 7}
        assert all_pages(database, label="mud", min_score=0.8) == [5]
