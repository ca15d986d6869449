"""One tiny real run, and what the commands refuse."""

import json
import re
import shutil
import sys

import numpy as np
import openvino as ov
import pytest
from PIL import Image

from oresort.cli.predict import predict
from oresort.cli.training import evaluate, export, train
from oresort_models.bundle import CARD_FILE, GRAPH_FILE, Bundle
from oresort_models.detect import Detector
from oresort_models.errors import InputError
from oresort_training import graphs
from tests.models.agreement import assert_agree
from tests.models.support import write_colour_bundle
from tests.training.discs import run, write_discs
from tests.training.test_recipe import PAPER


@pytest.fixture(scope="module")
def trained(data, tmp_path_factory):
    """Trained into a folder that already holds another bundle."""
    out = write_colour_bundle(tmp_path_factory.mktemp("bundle")).folder
    assert run(train, data, "--out", out, "--steps", 150).exit_code == 0
    return Bundle.open(out)


def test_the_served_bundle_has_learnt_and_eval_agrees_with_its_manifest(trained, data, tmp_path):
    result = run(
        evaluate, trained.folder, data, "--json", "--report", tmp_path / "new", "--device", "cpu"
    )
    scores = json.loads(result.stdout)
    assert min(scores["ap50_by_class"].values()) > 0.85
    assert scores.items() >= trained.manifest.scores["val"].items()
    assert (scores["pictures"], scores["boxes"], scores["simulated"]) == (20, 16, True)
    with Image.open(tmp_path / "new/precision-recall.png") as plot:
        assert plot.format == "PNG"


def test_int8_is_kept_and_is_close_to_float(trained):
    scores = trained.manifest.scores
    assert trained.manifest.number_format == "int8"
    assert scores["held-out, int8"]["ap50"] > scores["held-out, float"]["ap50"] - 0.01


def test_int8_weights_leave_the_spare_bit_that_avx2_needs(trained):
    nodes = ov.Core().read_model(trained.folder / GRAPH_FILE).get_ops()
    constants = [node.get_data() for node in nodes if node.get_type_name() == "Constant"]
    # Depthwise kernels have five axes, and are summed in 32 bits.
    kernels = [data for data in constants if data.dtype == np.int8 and data.ndim == 4]
    assert max(np.abs(kernel.astype(int)).max() for kernel in kernels) * 255 * 2 < 2**15


def test_int8_that_loses_accuracy_gives_way_to_float(trained, data, tmp_path, monkeypatch):
    quantise = graphs.quantise
    monkeypatch.setattr(graphs, "quantise", lambda graph, real: quantise(graph, [real[0] * 0]))
    result = run(export, trained.folder, "--out", tmp_path, "--data", data)
    assert "keeping float" in result.stderr
    manifest = Bundle.open(tmp_path).manifest
    assert manifest.number_format == "float"
    assert manifest.scores["val"]["ap50"] > 0.85


def test_the_safetensors_are_the_network_that_the_graph_serves(trained, data):
    path = data / "images/val/1.jpg"
    graph, net = (
        Detector.load(trained, device=device).inspect(path.read_bytes())
        for device in ("cpu", "torch-cpu")
    )
    assert_agree(graph, net, px=3, score=0.2, clear_score=0.4)
    served = run(predict, path, "--model", trained.folder, "--json", "--device", "cpu").stdout
    assert graph.to_json().items() <= json.loads(served).items()
    assert graph.detections[0].label == "ice"


def test_a_run_leaves_its_report_and_no_checkpoint(trained):
    report = trained.folder / "report"
    for name in (
        "losses.png",
        "scores.png",
        "precision-recall.png",
        "misses.jpg",
        "false-alarms.jpg",
    ):
        with Image.open(report / name) as picture:
            assert picture.getcolors(2) is None, f"{name} is blank"
    history = json.loads((report / "history.json").read_text())
    assert [point["step"] for point in history["losses"]] == [1, *range(10, 151, 10)]
    assert history["scores"][-1]["values"]["AP50"] > history["scores"][0]["values"]["AP50"]
    assert not (trained.folder / "oresort-unfinished").exists()


def test_fine_tuning_keeps_what_is_known_of_each_class_by_name(trained, data, tmp_path):
    copy = shutil.copytree(data, tmp_path / "data")
    (copy / "data.yaml").write_text("names: [slag, Ice, mud]")
    for path in copy.glob("labels/*/*.txt"):
        path.write_text(re.sub("^0", "2", path.read_text()))
    (tmp_path / "recipe.toml").write_text("steps = 1\nexport = false")
    options = ["--from", trained.folder, "--recipe", tmp_path / "recipe.toml"]
    run(train, copy, "--out", tmp_path / "out", *options)
    manifest = Bundle.open(tmp_path / "out").manifest
    assert manifest.scores["val"]["ap50"] > 0.85
    assert manifest.trained_on.started_from == trained.folder.name
    assert not manifest.rendered_only


def test_a_bundle_cannot_be_fine_tuned_into_another_architecture(data, tmp_path):
    with pytest.raises(InputError, match="is a dsc-ssd and cannot become a ssd512"):
        run(train, data, "--out", tmp_path, "--from", "mud", "--recipe", PAPER)


def test_eval_scores_the_split_that_the_run_made_and_all_of_other_data(data, tmp_path):
    copy = shutil.copytree(data, tmp_path / "data", ignore=shutil.ignore_patterns("val"))
    (tmp_path / "recipe.toml").write_text("steps = 1\nexport = false")
    run(train, copy, "--out", tmp_path / "out", "--recipe", tmp_path / "recipe.toml")

    def scored_count():
        return json.loads(run(evaluate, tmp_path / "out", copy, "--json").stdout)["pictures"]

    assert scored_count() == Bundle.open(tmp_path / "out").manifest.scores["val"]["pictures"] == 20
    for path in copy.glob("*/train/*"):
        path.write_bytes(path.read_bytes() + b"\n")  # other files of the same names
    assert scored_count() == 100


def test_a_fine_tuning_that_goes_wrong_keeps_the_weights_it_began_with(trained, data, tmp_path):
    recipe = "steps = 10\nexport = false\noptimiser = 'sgd'\nlearning_rate = 5.0"
    (tmp_path / "recipe.toml").write_text(recipe)
    options = ["--from", trained.folder, "--recipe", tmp_path / "recipe.toml"]
    run(train, data, "--out", tmp_path / "out", *options)
    manifest = Bundle.open(tmp_path / "out").manifest
    assert manifest.trained_on.steps == 0
    assert manifest.scores["val"]["ap50"] > 0.85


def test_export_uses_all_of_other_data_and_names_it(trained, tmp_path):
    other = write_discs(tmp_path / "other", train=6)
    run(export, trained.folder, "--out", tmp_path / "out", "--data", other)
    scores = Bundle.open(tmp_path / "out").manifest.scores
    assert scores["all of other (simulated), float"]["pictures"] == 6


def test_a_bundle_from_rendered_frames_says_so(trained):
    assert trained.manifest.rendered_only
    assert "never seen real mud" in (trained.folder / CARD_FILE).read_text()


def test_train_leaves_a_folder_that_is_no_bundle_alone(data, tmp_path):
    (tmp_path / "README.md").write_text("Mine")
    (tmp_path / "unfinished").mkdir()
    with pytest.raises(InputError, match="not empty and is not a bundle"):
        run(train, data, "--out", tmp_path, "--steps", 1)
    assert (tmp_path / "README.md").read_text() == "Mine"
    assert len(list(tmp_path.iterdir())) == 2


def test_train_needs_boxes(data, tmp_path):
    copy = shutil.copytree(data, tmp_path / "data")
    for path in (copy / "labels/train").iterdir():
        path.write_text("")
    with pytest.raises(InputError, match="too few labelled pictures"):
        run(train, copy, "--out", tmp_path / "out", "--steps", 1)


def test_eval_refuses_a_model_of_other_classes(data, tmp_path):
    with pytest.raises(InputError, match="finds red, blue but the data labels mud, ice"):
        run(evaluate, write_colour_bundle(tmp_path).folder, data, "--device", "cpu")


def test_without_the_extra_the_remedy_is_named(data, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    for command, arguments in ((train, (data, "--out", tmp_path)), (evaluate, ("mud", data))):
        with pytest.raises(InputError, match=r"needs torch.*\.\[train\]"):
            run(command, *arguments)
