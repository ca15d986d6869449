"""SSD512 from training to a plant without torch."""

import json
import os
import subprocess
import sys

import pytest
from safetensors.torch import load_file

from oresort.cli.training import export, train
from oresort_models.bundle import WEIGHTS_FILE, Bundle
from oresort_models.detect import Detector
from tests.models.agreement import assert_agree
from tests.server.service.support import belt_frame
from tests.training.discs import run, write_discs


def predict_without_torch(picture, model):
    code = "import sys; sys.modules['torch'] = None; from oresort.cli import main; main()"
    command = [sys.executable, "-c", code, "predict", picture, "--model", model, "--json"]
    offline = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HOME": str(picture.parent / "empty")}
    return subprocess.run(command, env=offline, capture_output=True, text=True)


@pytest.fixture
def picture(tmp_path):
    (tmp_path / "frame.jpg").write_bytes(belt_frame()[0])
    return tmp_path / "frame.jpg"


def test_without_torch_the_shipped_bundle_says_so_in_one_line(picture):
    done = predict_without_torch(picture, "mud-ssd512")
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert "oresort export" in line and "needs torch" in line


def test_once_exported_it_needs_neither_torch_nor_the_hub(picture, tmp_path):
    run(export, "mud-ssd512", "--out", tmp_path / "plant")
    exported = Bundle.open(tmp_path / "plant")
    assert any(name.startswith("trunk.") for name in load_file(exported.folder / WEIGHTS_FILE))
    graph = Detector.load(exported, device="cpu").inspect(picture.read_bytes())
    served = json.loads(predict_without_torch(picture, exported.folder).stdout)
    assert graph.to_json().items() <= served.items()
    shipped = Detector.load(Bundle.open("mud-ssd512"), device="cpu")
    assert_agree(graph, shipped.inspect(picture.read_bytes()), px=0.2, score=0.001)


def test_a_frozen_trunk_stays_out_of_the_bundle_and_the_rest_learns(tmp_path):
    data = write_discs(tmp_path / "data", train=3)
    (tmp_path / "recipe.toml").write_text("batch_size = 1\nsteps = 20\nscore_every_epochs = 100")
    options = ["--from", "mud-ssd512", "--recipe", tmp_path / "recipe.toml", "--device", "cpu"]
    run(train, data, "--out", tmp_path / "out", *options)
    bundle = Bundle.open(tmp_path / "out")
    assert not bundle.manifest.holds_trunk
    assert (bundle.folder / WEIGHTS_FILE).stat().st_size < 10_000_000
    losses = json.loads((bundle.folder / "report/history.json").read_text())["losses"]
    assert losses[-1]["values"]["class"] < 0.8 * losses[0]["values"]["class"]
