"""One tiny real run, and what the commands refuse."""

import json
import shutil
import sys

import numpy as np
import openvino as ov
import pytest
import torch
from click.testing import CliRunner
from PIL import Image, ImageDraw
from safetensors.torch import load_file

from oresort.cli.models import evaluate, predict, train
from oresort_models.bundle import CARD_FILE, GRAPH_FILE, WEIGHTS_FILE, Bundle
from oresort_models.detect import Detector
from oresort_models.errors import InputError
from oresort_models.fitting import fit, pad
from oresort_models.nets.dsc_ssd import DscSsd
from tests.models.support import write_colour_bundle

SIZE = (96, 64)
COLOURS = {"mud": (170, 100, 40), "ice": (90, 160, 230)}


def run(command, *arguments):
    return CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)


def write_discs(folder, part, count, rng):
    """One disc in each picture, but none in every fifth."""
    for kind in ("images", "labels"):
        (folder / kind / part).mkdir(parents=True)
    for number in range(count):
        image = Image.fromarray(rng.integers(30, 70, (*SIZE[::-1], 3), np.uint8))
        line = ""
        if number % 5:
            radius, kind = rng.integers(9, 15), number % 2
            x, y = (rng.integers(radius, side - radius) for side in SIZE)
            ImageDraw.Draw(image).circle((x, y), radius, list(COLOURS.values())[kind])
            shares = np.divide([x + 0.5, y + 0.5, 2 * radius + 1, 2 * radius + 1], SIZE * 2)
            line = " ".join(map(str, [kind, *shares]))
        image.save(folder / "images" / part / f"{number}.jpg", quality=90)
        (folder / "labels" / part / f"{number}.txt").write_text(line)


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder, rng = tmp_path_factory.mktemp("discs"), np.random.default_rng(0)
    write_discs(folder, "train", 100, rng)
    write_discs(folder, "val", 20, rng)
    (folder / "data.yaml").write_text(f"names: [{', '.join(COLOURS)}]\nrendered: true")
    return folder


@pytest.fixture(scope="module")
def trained(data, tmp_path_factory):
    """Trained into a folder that already holds another bundle."""
    out = write_colour_bundle(tmp_path_factory.mktemp("bundle")).folder
    threads = torch.get_num_threads()
    torch.set_num_threads(1)  # threads that wait for each other crawl on a busy machine
    assert run(train, data, "--out", out, "--steps", 150).exit_code == 0
    torch.set_num_threads(threads)
    return Bundle.open(out)


def test_the_served_bundle_has_learnt_and_eval_agrees_with_its_manifest(trained, data, tmp_path):
    result = run(evaluate, trained.folder, data, "--json", "--plot", tmp_path / "new/curves.png")
    scores = json.loads(result.stdout)
    assert min(scores["ap50_by_class"].values()) > 0.85
    assert scores.items() >= trained.manifest.scores["val"].model_dump().items()
    assert (scores["pictures"], scores["boxes"], scores["simulated"]) == (20, 16, True)
    with Image.open(tmp_path / "new/curves.png") as plot:
        assert plot.format == "PNG"


def test_int8_is_kept_and_is_close_to_float(trained):
    scores = trained.manifest.scores
    assert trained.manifest.number_format == "int8"
    assert scores["held-out, int8"].ap50 > scores["held-out, float"].ap50 - 0.01


def test_int8_weights_leave_the_spare_bit_that_avx2_needs(trained):
    nodes = ov.Core().read_model(trained.folder / GRAPH_FILE).get_ops()
    constants = [node.get_data() for node in nodes if node.get_type_name() == "Constant"]
    # Depthwise kernels have five axes, and are summed in 32 bits.
    kernels = [data for data in constants if data.dtype == np.int8 and data.ndim == 4]
    assert max(np.abs(kernel.astype(int)).max() for kernel in kernels) * 255 * 2 < 2**15


def test_the_safetensors_are_the_network_that_is_served(trained, data):
    net = DscSsd(2, pretrained=False).eval()
    net.load_state_dict(load_file(trained.folder / WEIGHTS_FILE))
    path, to = data / "images/val/1.jpg", trained.manifest.input
    with torch.no_grad():
        logits, boxes, _ = net(torch.from_numpy(pad(fit(path.read_bytes(), to).pixels, to)))
    served = json.loads(run(predict, path, "--model", trained.folder, "--json").stdout)
    best = served["detections"][0]
    assert best["label"] == "ice"
    assert best["score"] == pytest.approx(logits.sigmoid().max().item(), abs=0.2)
    assert best["box"] == pytest.approx(boxes[0, logits[0, :, 1].argmax()].tolist(), abs=3)
    assert Detector(trained).inspect(path.read_bytes()).to_json().items() <= served.items()


def test_a_bundle_from_rendered_frames_says_so(trained):
    assert trained.manifest.rendered_only
    assert "never seen real mud" in (trained.folder / CARD_FILE).read_text()


def test_train_leaves_a_folder_that_is_no_bundle_alone(data, tmp_path):
    (tmp_path / "README.md").write_text("Mine")
    with pytest.raises(InputError, match="not empty and is not a bundle"):
        run(train, data, "--out", tmp_path, "--steps", 1)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Mine"]


def test_train_needs_boxes(data, tmp_path):
    copy = shutil.copytree(data, tmp_path / "data")
    for path in (copy / "labels/train").iterdir():
        path.write_text("")
    with pytest.raises(InputError, match="too few pictures with boxes"):
        run(train, copy, "--out", tmp_path / "out", "--steps", 1)


def test_eval_refuses_a_model_of_other_classes(data, tmp_path):
    with pytest.raises(InputError, match="finds red, blue but the data labels mud, ice"):
        run(evaluate, write_colour_bundle(tmp_path).folder, data)


def test_without_the_extra_the_remedy_is_named(data, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    for command, arguments in ((train, (data, "--out", tmp_path)), (evaluate, ("mud", data))):
        with pytest.raises(InputError, match="needs the `train` extra"):
            run(command, *arguments)
