"""A real pool of two Ray nodes on loopback, started as its users start it."""

import os
import shutil
import subprocess
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from benchmarks.nginx import free_port
from oresort_models.bundle import Bundle
from tests.server.service.support import ORESORT, _command, oresort


class Pool:
    """Each node offers one core, so two replicas are one on each."""

    def __init__(self):
        self._scratch = Path(tempfile.mkdtemp())  # Ray's sockets need a short path
        self.folder, self.port, self.ray_port = self._scratch / "pool", free_port(), free_port()
        self.url, self.address = f"http://127.0.0.1:{self.port}", f"127.0.0.1:{self.ray_port}"
        self.table = {"url": self.url, "token_file": str(self.folder / "site.token")}
        self._nodes = []

    def __enter__(self):
        try:
            self.start_head()
            self._start("join", self.address, "--token-file", self.folder / "node.token")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.kill()
        shutil.rmtree(self._scratch)

    def start_head(self):
        self._start("head", self.folder, "--port", self.port, "--ray-port", self.ray_port)

    def _start(self, *arguments):
        node = subprocess.Popen(
            [*ORESORT, "cluster", *map(str, arguments), "--cpus", "1"],
            stdout=subprocess.PIPE,
            env=os.environ | {"RAY_TMPDIR": str(self._scratch)},
        )
        self._nodes.append(node)
        assert node.stdout.readline(), "the node did not start"

    def run(self, command, *arguments, ok=True):
        return oresort("cluster", command, self.folder, *arguments, ok=ok)

    def address_of(self, model):
        return f"{self.url}/{Bundle.open(model).sha256}"

    def processes(self, first_node=0):
        nodes = [psutil.Process(node.pid) for node in self._nodes[first_node:]]
        return [each for node in nodes for each in (node, *node.children(recursive=True))]

    def replicas(self):
        return [each for each in self.processes() if "ray::ServeReplica" in _command(each)]

    def kill(self, first_node=0):
        """As a power cut would. The head is node 0."""
        for process in self.processes(first_node):
            with suppress(psutil.NoSuchProcess):
                process.kill()
        while self._nodes[first_node:]:
            self._nodes.pop().communicate()


@contextmanager
def under_load(site, clients, gap_s=0.0):
    """Gives a list that grows by each upload's status and seconds."""
    answers, stopping = [], threading.Event()

    def send():
        while not stopping.wait(gap_s):
            sent_s = time.monotonic()
            answers.append((site.upload().status_code, time.monotonic() - sent_s))

    with ThreadPoolExecutor(clients) as threads:
        senders = [threads.submit(send) for _ in range(clients)]
        try:
            yield answers
        finally:
            stopping.set()
        for sender in senders:
            sender.result()
