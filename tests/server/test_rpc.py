import os
import queue
import tempfile
import threading
from concurrent.futures import Future
from contextlib import closing
from pathlib import Path

import pytest

from oresort import rpc
from oresort_models.errors import InputError


@pytest.fixture
def client_of():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "socket")
        with closing(rpc.Client(path)) as client:
            yield lambda handler: rpc.serve(path, handler) or client


@pytest.mark.parametrize("size", [0, 1, 300_000, 20_000_000])
def test_a_payload_of_any_size_arrives_whole(client_of, size):
    payload = os.urandom(size)
    client = client_of(lambda _, received: received == payload)
    assert [client.call({}, payload, timeout_s=30) for _ in range(2)] == [True, True]


def test_telling_waits_for_nothing_and_no_later_call_gets_its_answer(client_of):
    may_go, heard = threading.Event(), []

    def handle(message, _):
        may_go.wait()
        heard.append(message["number"])
        return message["number"]

    client = client_of(handle)
    client.tell({"number": 1}, timeout_s=30)
    may_go.set()
    assert client.call({"number": 2}, timeout_s=30) == 2
    assert heard == [1, 2]


def test_an_answer_that_comes_later_reaches_only_its_own_call(client_of):
    futures = queue.SimpleQueue()

    def handle(message, _):
        futures.put(future := Future())
        if message:
            threading.Timer(0.01, future.set_exception, [InputError("no")]).start()
        return future

    client = client_of(handle)
    with pytest.raises(rpc.UnavailableError):
        client.call({}, timeout_s=0.05)
    futures.get().set_result("too late")
    with pytest.raises(InputError, match="no"):
        client.call({"refuse": True}, timeout_s=30)
