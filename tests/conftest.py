import os
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def program():
    """Finds a system program. Without it, a user's test skips and CI's fails."""

    folders = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"], "/usr/sbin"])

    def find(name):
        if path := shutil.which(name, path=folders):
            return path
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"{name} is not installed")

    return find


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file's tests share their fixtures, so they go to one worker. So do all of the tasks'."""
    for item in items:
        home = item.path.parent if item.path.parent.name == "tasks" else item.path
        item.add_marker(pytest.mark.xdist_group(f"{home.parent.name}-{home.stem}"))
