import shutil
from dataclasses import replace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, insert, select

from oresort.line.records import Records
from oresort.store import lines, tables
from oresort.store.database import FILE, Database, StoreError, utc_now
from oresort.store.frames import FrameRecord, newest_frame
from oresort.store.writer import FrameWriter
from oresort_models.errors import InputError
from tests.formats.write import KEPT
from tests.server.service.support import eventually


@pytest.fixture
def database(tmp_path):
    database = Database.create(tmp_path / "100% data?")
    yield database
    database.close()


def record(frame_id):
    return FrameRecord(
        id=frame_id,
        camera="one",
        received_at=utc_now(),
        boot_id=None,
        sequence=None,
        settings_version=1,
        bundle_sha256="",
        task="detect",
        result={"task": "detect", "detections": []},
        blind=None,
        report={},
    )


def test_the_migrations_build_the_tables_that_the_code_uses(database):
    with database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


def test_a_newer_format_is_refused_untouched(database):
    with database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    database.close()
    before = (database.folder / FILE).read_bytes()
    with pytest.raises(InputError, match="newer Oresort"):
        database.upgrade()
    database.close()
    assert (database.folder / FILE).read_bytes() == before


def test_a_migration_that_fails_half_way_changes_nothing(tmp_path, monkeypatch):
    shutil.copy(KEPT / "site/data" / FILE, tmp_path)
    database = Database(tmp_path)

    def upgrade(config, revision):
        connection = config.attributes["connection"]
        for sql in (
            "DROP TABLE findings",
            "UPDATE alembic_version SET version_num = 'x'",
            "NO SQL",
        ):
            connection.exec_driver_sql(sql)

    with database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '0004'")
    monkeypatch.setattr("alembic.command.upgrade", upgrade)
    with pytest.raises(StoreError):
        database.upgrade()
    with database.read() as connection:
        assert MigrationContext.configure(connection).get_current_revision() == "0004"
        assert connection.scalar(select(func.count()).select_from(tables.findings))


def test_a_write_is_all_or_nothing(database):
    with pytest.raises(StoreError), database.write() as connection:
        for _ in range(2):
            connection.execute(insert(tables.secrets).values(name="same", value=""))
    with database.read() as connection:
        assert connection.scalar(select(func.count()).select_from(tables.secrets)) == 0


def test_totals_add_up(database):
    for length_mm in (100, 250):
        records = Records(odometer_count=length_mm)
        records.add_belt(None, length_mm)
        lines.save_records(database, "main", records)
    assert lines.load_totals(database, "main") == {"belt_mm.inspected": 350}
    assert lines.load_odometer(database, "main") == 250


def test_a_failed_store_says_so_and_recovers_by_itself(database):
    writer = FrameWriter(database, min_free_gb=0)
    (database.folder / "pictures").write_text("in the way")
    assert not writer.store(record("lost"), b"jpeg")
    assert writer.problem
    (database.folder / "pictures").unlink()
    ids = (str(number) for number in range(10_000))
    eventually(lambda: writer.store(record(next(ids)), b"jpeg"))
    assert writer.problem is None
    assert (database.folder / newest_frame(database, "one")["picture"]).read_bytes() == b"jpeg"


def test_a_draft_stays_only_if_its_frame_is_stored(database):
    writer, kept, dropped = FrameWriter(database, min_free_gb=0), record("kept"), record("dropped")
    with writer.drafting(dropped.id, dropped.received_at, b"damaged"):
        eventually(lambda: any(database.folder.rglob("dropped.jpg")))
    with writer.drafting(kept.id, kept.received_at, b"jpeg"):
        assert writer.store(kept, b"jpeg")
    assert writer.store(record("plain"), b"jpeg")
    files = {path.stem: path.read_bytes() for path in database.folder.rglob("*.jpg")}
    assert files == {"kept": b"jpeg", "plain": b"jpeg"}


def test_a_frame_reads_back_as_it_was_given(database):
    given = replace(record("one"), report={"reset_cause": "掉电"}, sequence=2**40)
    assert FrameWriter(database, min_free_gb=0).store(given, b"jpeg")
    assert newest_frame(database, "one").items() >= vars(given).items()
