import pytest
import requests

from tests.server.service.support import Site


class Unplugged(Site):
    def is_healthy(self):
        """As far as it can be without its PLC: the detector answers."""
        return "A line cannot sort" in requests.get(f"{self.url}/healthz").text


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    site = Unplugged(folder, {"main": str(folder / "no-such-port")})
    with (folder / "service.log").open("ab") as site.log, site:
        yield site
