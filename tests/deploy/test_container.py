"""What can be known of the Dockerfile without Docker."""

import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import requests

from benchmarks.nginx import free_port

ROOT = Path(__file__).parents[2]


def is_alive(port):
    dockerfile = (ROOT / "deploy/Dockerfile").read_text()
    _, *arguments = json.loads(re.search(r"HEALTHCHECK .*\\\n +CMD (.*)", dockerfile)[1])
    command = [sys.executable, *(each.replace("8000", str(port)) for each in arguments)]
    return subprocess.run(command, capture_output=True).returncode == 0


def test_a_missing_plc_is_not_a_dead_container(site):
    assert requests.get(f"{site.url}/healthz").status_code == 503
    assert is_alive(site.url.rpartition(":")[2])
    assert not is_alive(free_port())


def test_the_build_is_sent_all_that_the_wheel_is_made_of():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    linked = [path.resolve() for path in (ROOT / "server/oresort/templates").iterdir()]
    needed = [*packages, project["project"]["readme"], *(each.relative_to(ROOT) for each in linked)]
    sent = re.findall(r"(?m)^!(.*)", (ROOT / ".dockerignore").read_text())
    assert {Path(each).parts[0] for each in needed} <= set(sent)
