import tempfile
from contextlib import closing

from oresort import peers, rpc
from oresort.line.frames import Frame
from tests.server.service.support import eventually

FRAME = Frame(id="a", camera="one", captured_s=0, readout_s=0, checksum=0)


def test_a_belt_that_starts_is_known_at_once_and_one_that_stops_soon(tmp_path, monkeypatch):
    monkeypatch.setattr(peers, "RUNNING_S", 600)
    standing, heard = [True], []
    with tempfile.TemporaryDirectory() as sockets, closing(peers.Peers(tmp_path)) as web:
        (tmp_path / rpc.SOCKETS_LINK).symlink_to(sockets)
        path = rpc.socket_path(tmp_path, "line", "main")
        rpc.serve(path, lambda message, _: heard.append(message["frame"]) or standing[0])
        answers = []
        for standing[0] in (True, True, False, True):
            answers.append((web.notify("main", FRAME), web.is_running("main")))
        assert answers == [(True, False), (True, False), (False, True), (False, True)]
        eventually(lambda: len(heard) == 4)
        web._runs_until_s.clear()
        assert web.notify("main", FRAME)
