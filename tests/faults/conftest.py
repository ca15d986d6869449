import pytest

from tests.faults.support import sorting


@pytest.fixture(scope="module")
def shared_line(tmp_path_factory):
    with sorting(tmp_path_factory.mktemp("site")) as line:
        yield line


@pytest.fixture
def line(shared_line):
    """Whatever a test does to it, it ends with no wrong shot and with every stored frame."""
    shared_line.arm()
    shared_line.await_frames()
    yield shared_line
    shared_line.assert_no_wrong_shot()
    shared_line.assert_store_is_sound()
