"""One small real run of each task's default network."""

from dataclasses import dataclass
from pathlib import Path

import pytest

from oresort.cli.training import train
from oresort_models.bundle import Bundle
from oresort_sim.froth import write_froth
from tests.server.dashboard.conftest import page
from tests.tasks.made import write_classes, write_scenes
from tests.training.discs import run

__all__ = ["page"]


@dataclass(frozen=True)
class Trained:
    data: Path
    folder: Path

    @property
    def manifest(self):
        return Bundle.open(self.folder).manifest


def trained(data, *options):
    out = data.with_name(f"{data.name}-model")
    assert run(train, data, "--out", out, *options).exit_code == 0
    return Trained(data, out)


@pytest.fixture(scope="session")
def classifier(tmp_path_factory):
    return trained(
        write_classes(tmp_path_factory.mktemp("classes"), train=12, val=5), "--steps", 20
    )


@pytest.fixture(scope="session")
def grader(tmp_path_factory):
    write_froth(folder := tmp_path_factory.mktemp("froth"), 120, 1, frame_count=4)
    return trained(folder)


@pytest.fixture(scope="session")
def scene_reader(tmp_path_factory):
    return trained(write_scenes(tmp_path_factory.mktemp("scenes"), train=30, val=6), "--steps", 150)
