import shutil
from contextlib import closing

import pytest

from oresort.backup import BACKUP_FILE, back_up, restore
from oresort.config import Config, Storage
from oresort.site import CONFIG_FILE, create_site
from oresort.store.database import Database
from oresort.store.tables import Stay
from oresort_models.errors import InputError
from tests.server.store.test_retention import store


@pytest.fixture
def site(tmp_path):
    """With two frames that are kept for good, and one that is not."""
    create_site(tmp_path / "site", None)
    with closing(Database(tmp_path / "site/data")) as database:
        store(database, [Stay.KEPT, Stay.KEPT, Stay.USUAL])
    return tmp_path / "site"


def backed_up(site, to, kept_only=False, **storage):
    with closing(Database(site / "data")) as database:
        config = Config(storage=Storage(**{"min_free_gb": 0} | storage))
        return back_up(site / CONFIG_FILE, config, database, to, kept_only=kept_only)


def test_kept_only_restores_those_and_the_restored_site_goes_on_backing_up(site, tmp_path):
    (backup := tmp_path / "backup").mkdir(0o755)
    assert backed_up(site, backup, kept_only=True).count == 2
    assert backup.stat().st_mode & 0o077 == 0
    assert restore(backup, tmp_path / "new", "me").count == 2
    (backup / ".unfinished-killed").mkdir()
    assert backed_up(tmp_path / "new", backup, kept_only=True).count == 2
    assert not list(backup.glob(".unfinished*"))


def test_nothing_else_is_overwritten(site, tmp_path):
    backed_up(site, backup := tmp_path / "backup")
    before = (backup / BACKUP_FILE).read_bytes()
    create_site(other := tmp_path / "other", None)
    for arguments, message in (
        ((other, backup), "another site's backup"),
        ((site, backup, True), "differs in --kept-only"),
        ((site, other), "is not a backup"),
    ):
        with pytest.raises(InputError, match=message):
            backed_up(*arguments)
    assert (backup / BACKUP_FILE).read_bytes() == before


def test_damage_at_the_site_spares_the_backups_copy_and_is_reported_where_there_is_none(
    site, tmp_path
):
    backed_up(site, backup := tmp_path / "backup")
    cut, gone, _ = sorted(site.glob("data/pictures/*/*/*"))
    cut.write_bytes(b"")
    gone.unlink()
    assert vars(backed_up(site, backup)) == {"count": 3, "lost_ids": []}
    assert {path.stat().st_size for path in backup.glob("pictures/*/*/*")} == {1000}
    assert backed_up(site, tmp_path / "second").lost_ids == [cut.stem, gone.stem]


def test_no_picture_makes_way_for_its_own_copy(site, tmp_path):
    with pytest.raises(InputError, match="own disk, which has no room"):
        backed_up(site, tmp_path / "backup", min_free_gb=shutil.disk_usage(site).free / 1e9)
