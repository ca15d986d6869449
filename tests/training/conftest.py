import pytest

from tests.training.discs import write_discs


@pytest.fixture(scope="session")
def data(tmp_path_factory):
    return write_discs(tmp_path_factory.mktemp("discs"), train=100, val=20)
