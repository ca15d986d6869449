"""The shipped nginx.conf in a real nginx, with only its addresses and paths changed."""

import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from tests.server.service.support import eventually

SHIPPED = Path(__file__).parents[3] / "nginx.conf"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx_before(url, folder, program):
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", folder / "key.pem", "-out", folder / "certificate.pem"]
    subprocess.run([program("openssl"), *request.split(), *files], check=True, capture_output=True)
    plain, secure = free_port(), free_port()
    site = (
        SHIPPED.read_text()
        .replace("127.0.0.1:8000", url.removeprefix("http://"))
        .replace("listen 8080", f"listen 127.0.0.1:{plain}")
        .replace("listen 443", f"listen 127.0.0.1:{secure}")
        .replace("/etc/oresort", str(folder))
    )
    spools = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    main = f"daemon off; pid pid; events {{}} http {{ access_log off; {spools}\n{site} }}"
    (folder / "nginx.conf").write_text(main)
    command = [program("nginx"), "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as nginx:
        try:
            eventually(lambda: is_listening(plain))
            yield SimpleNamespace(
                cameras=f"http://127.0.0.1:{plain}",
                people=f"https://127.0.0.1:{secure}",
                certificate=str(folder / "certificate.pem"),
            )
        finally:
            nginx.terminate()
