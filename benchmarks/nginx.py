"""The shipped nginx.conf in a real nginx, with only its addresses and paths changed."""

import itertools
import os
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

SHIPPED = Path(__file__).parents[1] / "nginx.conf"
_TRIES = itertools.count(os.getpid() * 997)  # so processes that run together start far apart


@dataclass(frozen=True, kw_only=True)
class Front:
    cameras: str
    people: str
    certificate: str
    log: Path


def free_port() -> int:
    """Never the same twice, and below those that the kernel may give to anyone meanwhile."""
    while True:
        port = 10_000 + next(_TRIES) % 20_000
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx_before(
    url: str, folder: Path, program: str = "nginx", edits: Mapping[str, str] | None = None
) -> Iterator[Front]:
    """`edits` replaces text in the file, for a limit that is too high to reach."""
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", folder / "key.pem", "-out", folder / "certificate.pem"]
    subprocess.run(["openssl", *request.split(), *files], check=True, capture_output=True)
    plain, secure = free_port(), free_port()
    site = (
        SHIPPED.read_text()
        .replace("127.0.0.1:8000", url.removeprefix("http://"))
        .replace("listen 8080", f"listen 127.0.0.1:{plain}")
        .replace("listen 443", f"listen 127.0.0.1:{secure}")
        .replace("/etc/oresort", str(folder))
    )
    for old, new in (edits or {}).items():
        assert old in site, f"nginx.conf has no {old}"
        site = site.replace(old, new)
    spools = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    http = f"access_log off; types {{ image/jpeg jpg; }} {spools}\n{site}"
    logs = "error_log stderr; error_log error.log info;"
    main = f"daemon off; pid pid; {logs} events {{}} http {{ {http} }}"
    (folder / "nginx.conf").write_text(main)
    command = [program, "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as nginx:
        try:
            while not is_listening(plain):
                assert nginx.poll() is None, "nginx did not start"
                time.sleep(0.02)
            yield Front(
                cameras=f"http://127.0.0.1:{plain}",
                people=f"https://127.0.0.1:{secure}",
                certificate=str(folder / "certificate.pem"),
                log=folder / "error.log",
            )
        finally:
            nginx.terminate()
