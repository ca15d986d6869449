import pytest

from oresort_sim.motion import Motion
from oresort_sim.plant import Plant
from tests.server.service.support import Site

SLOW_BELT = Motion.steady(300)  # four seconds to the valves, so a busy machine is in time too


@pytest.fixture(scope="module")
def plant():
    with Plant(1, motion=SLOW_BELT) as plant:
        plant.start()
        yield plant


@pytest.fixture(scope="module")
def site(plant, tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site"), {"main": plant.address}) as site:
        yield site
