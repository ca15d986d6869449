import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
import torchvision
from safetensors.torch import save_file

from oresort.cli.predict import predict
from oresort.cli.training import evaluate, train
from oresort_models.bundle import CARD_FILE, Bundle
from oresort_models.errors import InputError
from oresort_models.nets.classifiers import AlexNet, CoalCnn
from oresort_models.nets.weights import NETS
from oresort_models.tasks import load_model
from oresort_training.classify.evaluation import Outcome
from oresort_training.classify.folders import Sorted
from oresort_training.task import Reading
from oresort_training.tasks import read_task
from tests.models.support import encode
from tests.tasks.made import disc, write_classes
from tests.training.discs import run


def test_it_learns_and_eval_agrees_with_its_manifest(classifier, tmp_path):
    said = run(evaluate, classifier.folder, classifier.data, "--json", "--report", tmp_path)
    scores = json.loads(said.stdout)
    assert (scores["task"], scores["pictures"], scores["top1"]) == ("classify", 10, 1)
    assert scores.items() >= classifier.manifest.scores["val"].items()
    assert {path.name for path in tmp_path.iterdir()} >= {"confusion.png", "mistakes.jpg"}
    assert "A classifier of coal, gangue" in (classifier.folder / CARD_FILE).read_text()


@pytest.mark.parametrize("device", ["cpu", "torch-cpu"])
def test_it_marks_what_it_recognised_in_the_upright_picture(classifier, device):
    model = load_model(Bundle.open(classifier.folder), device=device)
    for x, y in ((30, 30), (98, 66)):
        result = model.inspect(encode(disc("gangue", (x, y)), orientation=6))
        x0, y0, x1, y1 = result.box
        assert (result.label, result.width, result.height) == ("gangue", 128, 96)
        assert x0 < x < x1 and y0 < y < y1
        assert not (x0 < 128 - x < x1 and y0 < 96 - y < y1)


def test_below_its_threshold_it_is_unsure(classifier, tmp_path):
    picture = classifier.data / "val/coal/0.jpg"
    options = ["--model", classifier.folder, "--json", "--draw", tmp_path]
    sure, unsure = (
        json.loads(run(predict, picture, *options, *more).stdout)
        for more in ([], ["--min-score", 1])
    )
    assert (sure["label"], unsure["label"]) == ("coal", "unsure")
    assert sure["score"] == unsure["scores"]["coal"] >= classifier.manifest.threshold > 0.5
    assert (tmp_path / "0.jpg").exists()


def test_the_threshold_lies_between_the_wrong_answers_and_the_right(classifier):
    outcome = Outcome(
        classes=["coal", "gangue"],
        samples=[Sorted(Path(), 0)] * 4,
        labels=[],
        guesses=np.array([1, 0, 0, 0]),
        certainty=np.array([0.7, 0.6, 0.9, 0.95]),
    )
    manifest = outcome.chosen(classifier.manifest)
    assert manifest.threshold == pytest.approx(0.8, abs=0.011)
    assert outcome.scores(manifest) == {
        "pictures": 4,
        "errors": 1,
        "top1": 0.75,
        "unsure_share": 0.5,
        "right_when_sure": 1,
    }


def test_the_coal_network_has_the_published_maps():
    maps, shapes = torch.zeros(1, 1, 500, 500), []
    for layer in CoalCnn(2).trunk["maps"]:
        shapes.append(tuple((maps := layer(maps)).shape[1:3]))
    assert list(dict.fromkeys(shapes)) == [(6, 496), (6, 124), (12, 120), (12, 30)]


@pytest.mark.parametrize("arch", ["coal-cnn", "parcel-cnn", "alexnet"])
def test_the_evidence_is_the_maps_times_the_gradient(arch):
    torch.manual_seed(0)
    net = NETS[arch](3).eval()
    pixels = torch.randint(256, (1, net.input_px, net.input_px, 3), dtype=torch.uint8)
    logits, maps, _ = net(pixels)
    (slope,) = torch.autograd.grad(logits.max() - logits.mean(), maps)
    expected = (maps * slope).sum(dim=1)
    assert (net.serve(pixels)[1] - expected).abs().max() <= 1e-3 * expected.abs().max()


def test_the_parcel_methods_filters_are_stored_and_served(classifier, tmp_path):
    run(train, classifier.data, "--out", tmp_path, "--arch", "parcel-cnn", "--steps", 20)
    bundle = Bundle.open(tmp_path)
    assert bundle.manifest.input.filters == ("denoise", "smooth", "grey", "median", "sharpen")
    assert "No pretrained weights" in (tmp_path / CARD_FILE).read_text()
    colour = disc("coal", (64, 48))
    scores = [
        load_model(bundle).inspect(encode(one, "PNG")).scores
        for one in (colour, colour.convert("L"))
    ]
    assert scores[0] == pytest.approx(scores[1], abs=0.02)


def test_alexnet_takes_torchvisions_weights_from_a_file_or_its_cache(tmp_path, monkeypatch):
    weights, net = torchvision.models.alexnet().half().state_dict(), AlexNet(2)
    (cache := tmp_path / "hub/checkpoints").mkdir(parents=True)
    monkeypatch.setenv("TORCH_HOME", str(tmp_path))
    torch.save(weights, pth := cache / "alexnet-owt-7be5be79.pth")
    save_file(weights, safe := tmp_path / "alexnet.safetensors")
    for load in (
        net.load_trunk,
        lambda: net.load_trunk_from(pth),
        lambda: net.load_trunk_from(safe),
    ):
        torch.nn.init.zeros_(net.hidden_layers[1].weight)
        load()
        assert torch.equal(net.hidden_layers[1].weight.half(), weights["classifier.4.weight"])
    torch.save({"features.0.weight": tmp_path}, pth)  # an object, which only a full pickle restores
    with pytest.raises(InputError, match="does not hold AlexNet's weights"):
        net.load_trunk_from(pth)


def read(folder):
    name, task = read_task(folder, None, Reading())
    assert name == "classify"
    return task


def test_folders_read_the_same_as_people_leave_them(classifier, tmp_path):
    copy = shutil.copytree(classifier.data, tmp_path / "data")
    (copy / "val/coal").rename(copy / "val/Coal ")
    (copy / "val").rename(copy / "Validation")
    (copy / "train/coal/._0.jpg").write_text("macOS")
    (copy / "train/coal/Thumbs.db").write_text("Windows")
    (copy / "train/empty").mkdir()
    shutil.copy(copy / "train/coal/0.jpg", copy / "train/stray.jpg")
    dataset = read(copy).dataset
    assert (dataset.classes, len(dataset.train)) == (("coal", "gangue"), 24)
    assert [sample.class_index for sample in dataset.val] == [0] * 5 + [1] * 5
    assert "stray.jpg" in dataset.notes[0]


@pytest.mark.parametrize("layout", ["seg_{part}/{name}", "{name}/{part}"])
def test_other_usual_layouts_keep_their_split(classifier, tmp_path, layout):
    for folder in classifier.data.glob("*/*"):
        shutil.copytree(folder, tmp_path / layout.format(part=folder.parent.name, name=folder.name))
    (tmp_path / "labels.csv").write_text("file,label\n0.jpg,coal\n")
    (tmp_path / "classes.txt").write_text("coal\ngangue\n")
    dataset = read(tmp_path).dataset
    assert (dataset.classes, len(dataset.train), len(dataset.val)) == (("coal", "gangue"), 24, 10)


def test_a_made_split_takes_from_each_class_and_leaves_each_to_learn(tmp_path):
    (folder := write_classes(tmp_path, all=20) / "all").joinpath("rare").mkdir()
    shutil.copy(folder / "coal/0.jpg", folder / "rare")
    parts = read(folder).split(0.2)
    counts = [
        np.bincount([s.class_index for s in part]).tolist()
        for part in (parts.learn, parts.held_out, parts.val)
    ]
    assert counts == [[14, 14, 1], [2, 2], [4, 4]]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("val/coal", "val/cole", "cole.*class that train lacks"),
        ("train/coal", "train/Unsure", "cannot be a class"),
        ("train/gangue", "train/COAL", "two classes or more"),
    ],
)
def test_what_cannot_be_meant_is_refused(classifier, tmp_path, old, new, message):
    copy = shutil.copytree(classifier.data, tmp_path / "data")
    (copy / old).rename(copy / new)
    with pytest.raises(InputError, match=message):
        read(copy)


def test_a_damaged_picture_is_named_before_training(classifier, tmp_path):
    copy = shutil.copytree(classifier.data, tmp_path / "data")
    (copy / "val/coal/3.jpg").write_bytes((copy / "val/coal/3.jpg").read_bytes()[:900])
    with pytest.raises(InputError, match=r"coal/3\.jpg.*cut short"):
        run(train, copy, "--out", tmp_path / "out", "--arch", "parcel-cnn")
