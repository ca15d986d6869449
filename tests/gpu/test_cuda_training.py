import subprocess
import sys

import pytest
import torch

from oresort.cli.training import train
from oresort_models.bundle import Bundle
from tests.training.discs import run, write_discs


@pytest.fixture(scope="module")
def data(cuda, tmp_path_factory):
    return write_discs(tmp_path_factory.mktemp("discs"), train=100, val=20)


@pytest.mark.parametrize(
    "settings",
    ['arch = "dsc-ssd"', 'arch = "ssd512"', 'arch = "ssd512"\nfrozen_trunk = true'],
    ids=["dsc-ssd", "ssd512", "ssd512 frozen"],
)
def test_each_network_learns_on_the_gpu(data, tmp_path, settings):
    (tmp_path / "recipe.toml").write_text(f"{settings}\nsteps = 200\nexport = false")
    run(train, data, "--out", tmp_path / "out", "--recipe", tmp_path / "recipe.toml")
    manifest = Bundle.open(tmp_path / "out").manifest
    assert manifest.trained_on.device == torch.cuda.get_device_name()
    assert manifest.scores["val"]["ap50"] > 0.85


def test_torchrun_trains_on_every_gpu(data, tmp_path):
    launch = "-m torch.distributed.run --nproc-per-node gpu --master-addr 127.0.0.1 -m oresort"
    options = ["--recipe", "configs/ssd512-paper.toml", "--steps", "20", "--out", tmp_path]
    subprocess.run([sys.executable, *launch.split(), "train", data, *options], check=True)
    assert Bundle.open(tmp_path).manifest.trained_on.steps == 20
