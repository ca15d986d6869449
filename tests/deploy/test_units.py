"""The systemd units, as systemd reads them. Nothing here starts one."""

import subprocess
import sys
from pathlib import Path

import pytest

DEPLOY = Path(__file__).parents[2] / "deploy"


def values(key):
    lines = (DEPLOY / "oresort.service").read_text().splitlines()
    return [line.partition("=")[2] for line in lines if line.startswith(f"{key}=")]


def test_systemd_finds_no_fault(program, tmp_path):
    units = [*DEPLOY.glob("*.service"), *DEPLOY.glob("*.timer")]
    for unit in units:  # it wants the command to exist
        (tmp_path / unit.name).write_text(unit.read_text().replace("/opt/oresort", sys.prefix))
    command = [program("systemd-analyze"), "verify", *(tmp_path / unit.name for unit in units)]
    done = subprocess.run(command, capture_output=True, text=True)
    # A misspelt key is only a warning.
    assert (done.returncode, "oresort" in done.stderr) == (0, False), done.stderr


@pytest.mark.parametrize("unit", ["oresort.service", "oresort-backup.service"])
def test_its_exposure_is_at_most_2_of_10(program, unit):
    command = [program("systemd-analyze"), "security", "--offline=true", "--threshold=20"]
    done = subprocess.run([*command, DEPLOY / unit], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_sandbox_leaves_what_the_service_needs():
    (folder,) = values("RuntimeDirectory")
    assert f"TMPDIR=/run/{folder}" in values("Environment")
    assert values("KillMode") == ["mixed"]
    assert values("SystemCallFilter") == ["@system-service"]
    for key in ("MemoryDenyWriteExecute", "PrivateDevices", "PrivateNetwork", "ProcSubset"):
        assert not values(key)
