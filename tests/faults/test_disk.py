"""On a small volume of its own, which needs the right to mount one."""

import os
import shutil
import subprocess
from contextlib import suppress

import pytest

from tests.faults.support import sorting
from tests.server.service.support import eventually


@pytest.fixture(scope="module")
def line(tmp_path_factory, program):
    folder = tmp_path_factory.mktemp("volume")
    mount = [program("mount"), "-t", "tmpfs", "-o", "size=40m", "oresort", folder]
    if subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("mount needs root")
    try:
        with sorting(folder, storage={"min_free_gb": 0.005}) as line:
            yield line
            line.assert_no_wrong_shot()
    finally:
        subprocess.run([program("umount"), "--lazy", folder], check=True)


def is_raised(line):
    return ("not_recording", "") in (line.peers.standing_alarms() or ())


def is_storing(line):
    return line.site.upload(camera="other").json()["stored"]


def assert_sorts_with_an_alarm(line):
    eventually(lambda: is_raised(line))
    assert not is_storing(line)
    for victim in ("worker", "line", "detector"):
        line.kill(victim)
    line.await_frames()
    line.await_ejections()


def assert_recovers(line):
    eventually(lambda: is_storing(line) and not is_raised(line))
    assert line.site.query("PRAGMA integrity_check") == [("ok",)]


def test_the_oldest_make_way_and_a_kept_frame_and_the_totals_stay(line):
    site, person = line.site, line.site.log_in()
    kept, plain = (site.upload(camera="other").json()["id"] for _ in range(2))
    assert person.post(f"{site.url}/history/{kept}", {"keep": "yes"}).ok
    with line.loaded(gap_s=0.1):
        eventually(lambda: person.get(f"{site.url}/history/{plain}").status_code == 404)
        line.await_ejections()
    assert person.get(f"{site.url}/api/v1/frames/{kept}.jpg").ok
    assert is_storing(line)
    assert site.query("SELECT amount FROM totals WHERE name = 'clods.fired'")
    assert ("disk_low", "") in eventually(line.peers.standing_alarms)


def test_a_disk_that_others_fill_raises_an_alarm_and_recovers(line):
    hog = line.site.folder / "hog"

    def is_full():
        with suppress(OSError), hog.open("ab", buffering=0) as file:
            while True:
                file.write(os.urandom(4096))
        return line.site.query("SELECT count(*) FROM frames WHERE stay < 3")[0][
            0
        ] == 0 or is_raised(line)

    eventually(lambda: is_full() and is_raised(line))
    is_full()
    assert shutil.disk_usage(hog).free < 100_000
    assert_sorts_with_an_alarm(line)
    line.site.run("line", "disarm")
    assert not line.state.armed
    hog.unlink()
    assert_recovers(line)
    line.arm()


def test_a_read_only_disk_raises_an_alarm_and_recovers(line, program):
    """No volume can be remounted so under open files, so each of its files is made immutable."""
    data = line.site.folder / "data"

    def set_flag(flag):
        paths = [path for path in (data, *data.rglob("*")) if not path.is_symlink()]
        return subprocess.run([program("chattr"), flag, *paths], capture_output=True)

    try:
        set_flag("+i")
        if os.access(data, os.W_OK):
            pytest.skip("this kernel's tmpfs has no immutable flag")
        assert_sorts_with_an_alarm(line)
    finally:
        set_flag("-i")
    assert_recovers(line)
