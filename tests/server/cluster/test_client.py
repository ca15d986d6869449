"""A site's side, against servers that misbehave as no real pool will on demand. Needs no Ray."""

import socket
from contextlib import closing

import pytest

from benchmarks.nginx import free_port
from oresort import tomlfile
from oresort.cluster.client import PoolModel
from oresort.config import Config, Pool
from oresort.inspection import INSPECTION, CannotLookError, Inspected
from oresort_models.bundle import Bundle
from oresort_models.errors import InputError
from oresort_models.results import DetectResult
from tests.server.service.support import Listener, Site

BARE_BELT = DetectResult(1920, 1080, (), 128)


@pytest.fixture
def token_file(tmp_path):
    (tmp_path / "site.token").write_text("0" * 64 + "\n")
    return tmp_path / "site.token"


def inspect(port, token_file, **table):
    pool = Pool(url=f"http://127.0.0.1:{port}", token_file=token_file, **table)
    with closing(PoolModel(Bundle.open("mud"), pool)) as model:
        return model.inspect(b"a frame")


def answer_of(sha256):
    return 200, INSPECTION.dump_json(Inspected(result=BARE_BELT, bundle_sha256=sha256))


@pytest.mark.parametrize(
    ("answers", "remedy"),
    [
        ([answer_of("another bundle")], "give that very bundle"),
        ([(200, b"<html>")], "check the url"),
        ([(401, b"")], "copy the pool's site.token"),
        ([(500, b"")] * 3, "oresort cluster status"),
    ],
)
def test_a_wrong_answer_is_never_a_bare_belt(token_file, answers, remedy):
    with Listener() as server, pytest.raises(CannotLookError, match=remedy):
        server.answers += answers
        inspect(server.server_port, token_file)


def test_a_frame_whose_replica_died_is_sent_again(token_file):
    with Listener() as server:
        server.answers += [(500, b""), answer_of(Bundle.open("mud").sha256)]
        assert inspect(server.server_port, token_file) == BARE_BELT


def test_a_silent_pool_is_given_up(token_file):
    with (
        socket.create_server(("127.0.0.1", 0)) as silent,
        pytest.raises(CannotLookError, match="timed out"),
    ):
        inspect(silent.getsockname()[1], token_file, timeout_ms=20)


def test_an_empty_token_is_no_token(token_file):
    token_file.write_text("\n")
    with pytest.raises(InputError, match="holds no token"):
        inspect(free_port(), token_file)


@pytest.mark.parametrize("url", ["pool:8800", "ray://pool:1", "http://pool:99999", "http://a:1/b"])
def test_a_bad_address_is_refused_with_its_key(url):
    content = {"detector": {"pool": {"url": url, "token_file": "site.token"}}}
    with pytest.raises(InputError, match=r"detector\.pool\.url"):
        tomlfile.validate(content, Config, "oresort.toml")


def test_check_fails_without_the_pool(tmp_path, token_file):
    pool = {"url": f"http://127.0.0.1:{free_port()}", "token_file": "../site.token"}
    site = Site(tmp_path / "site", {"main": "/dev/null"}, detector={"pool": pool})
    assert "see the 1 marked `fail`" in site.run("check", ok=False)
