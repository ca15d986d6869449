import json
import shutil

import cv2
import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from oresort.cli.predict import predict
from oresort.cli.training import evaluate, train
from oresort_models.bundle import Bundle, Preprocessing
from oresort_models.errors import InputError
from oresort_models.scene.fusion import Boxes, fuse
from oresort_models.tasks import load_model
from oresort_training.scene.evaluation import depth_order, ious
from oresort_training.scene.examples import Example, random_view
from oresort_training.scene.losses import depth_loss, mask_loss
from oresort_training.scene.masks import VOID, read_mask, usual_palette
from oresort_training.task import Reading
from oresort_training.tasks import read_task
from tests.models.support import encode
from tests.tasks.made import lumps, write_scenes
from tests.training.discs import run

TWO_LUMPS = [(32, 70, 0), (96, 26, 0.7)]
CLASSES = ["belt", "coal", "gangue"]


def test_it_learns_masks_and_depth_and_reports_their_rivals(scene_reader, tmp_path):
    said = run(evaluate, scene_reader.folder, scene_reader.data, "--json", "--report", tmp_path)
    scores = json.loads(said.stdout)
    assert min(scores["miou_with_crf"], scores["miou_without_crf"]) > 0.8
    assert scores["depth_order"] > 0.85 > scores["lower_is_nearer"]
    assert list(scores["iou_by_class"]) == CLASSES
    assert scores.items() >= scene_reader.manifest.scores["val"].items()
    assert {path.name for path in tmp_path.iterdir()} >= {"iou.png", "mistakes.jpg"}


@pytest.mark.parametrize("device", ["cpu", "torch-cpu"])
def test_each_lump_has_its_class_outline_area_and_order(scene_reader, device):
    model = load_model(Bundle.open(scene_reader.folder), device=device)
    large = lumps(TWO_LUMPS)[0].resize((640, 480), Image.Resampling.NEAREST)
    near, far = model.inspect(encode(large, orientation=8)).objects
    assert [(each.label, each.order) for each in (near, far)] == [("gangue", 1), ("coal", 2)]
    assert near.depth < far.depth
    assert near.shares == pytest.approx({"gangue": 0.7, "coal": 0.3}, abs=0.12)
    assert near.box == pytest.approx((380, 50, 580, 210), abs=20)
    assert near.area_px == pytest.approx(200 * 160, rel=0.15)
    assert cv2.contourArea(np.array(near.outline)) == pytest.approx(near.area_px, rel=0.1)


def test_predict_draws_one_picture(scene_reader, tmp_path):
    (picture := lumps(TWO_LUMPS)[0]).save(tmp_path / "lumps.png")
    said = run(predict, tmp_path / "lumps.png", "--model", scene_reader.folder, "--draw", tmp_path)
    assert "2 found" in said.stdout and "% gangue" in said.stdout
    change = np.abs(np.asarray(Image.open(tmp_path / "lumps.jpg"), int) - np.asarray(picture))
    assert change[65:75, 25:40].mean() > 15 > change[88:, 80:].mean()


def test_the_published_network_trains_without_depth(tmp_path):
    shutil.rmtree(write_scenes(data := tmp_path / "data", train=6) / "depth")
    (recipe := tmp_path / "recipe.toml").write_text(
        'arch = "dsc-deeplab"\nsteps = 40\nexport = false'
    )
    run(train, data, "--out", tmp_path / "out", "--recipe", recipe)
    bundle = Bundle.open(tmp_path / "out")
    assert "depth_order" not in bundle.manifest.scores["val"]
    objects = load_model(bundle).inspect(encode(lumps(TWO_LUMPS)[0])).objects
    assert objects and all(each.depth is None for each in objects)


def fused(labels, boxes=(), depth=None, has_background=True):
    return fuse(
        np.eye(3, dtype=np.float32)[labels],
        Boxes(np.array(boxes, np.float32).reshape(-1, 4), np.ones(len(boxes), int)),
        depth,
        size=(2 * labels.shape[1], 2 * labels.shape[0]),
        classes=CLASSES,
        has_background=has_background,
        min_score=0.3,
    )


@pytest.mark.parametrize(
    ("boxes", "lefts"),
    [
        ([], [20]),
        ([(10, 10, 30, 30), (30, 10, 50, 30)], [20, 60]),
        ([(10, 10, 50, 30), (30, 10, 50, 30)], [20]),  # a part of the whole
        ([(10, 10, 20, 20), (40, 20, 50, 30)], [20]),  # they leave most of it out
    ],
)
def test_boxes_part_lumps_that_touch(boxes, lefts):
    labels = np.zeros((40, 60), int)
    labels[10:30, 10:50] = 1
    objects = fused(labels, boxes).objects
    assert sorted(each.box[0] for each in objects) == lefts
    assert sum(each.area_px for each in objects) == 4 * 20 * 40


def test_depth_gives_the_order_and_without_it_the_lower_is_nearer():
    labels = np.zeros((40, 60), int)
    labels[2:10, 5:20], labels[25:35, 5:20] = 1, 2
    farther_down = np.indices(labels.shape, np.float32)[0]
    assert [each.label for each in fused(labels).objects] == ["gangue", "coal"]
    assert [each.label for each in fused(labels, depth=farther_down).objects] == ["coal", "gangue"]


@given(st.integers(0, 1000), st.booleans())
def test_objects_share_out_the_pixels_and_stay_in_the_picture(seed, has_background):
    rng = np.random.default_rng(seed)
    labels = rng.integers(3, size=rng.integers(1, 8, 2)).repeat(3, 0).repeat(3, 1)
    boxes = np.sort(rng.uniform(0, 20, (4, 2, 2)), axis=1).reshape(4, 4)
    result = fused(labels, boxes, has_background=has_background)
    assert sum(each.area_px for each in result.objects) == 4 * (labels >= has_background).sum()
    assert [each.order for each in result.objects] == list(range(1, len(result.objects) + 1))
    for each in result.objects:
        assert sum(each.shares.values()) == pytest.approx(1, abs=1e-3)
        assert np.all(
            (each.box[:2] <= np.array(each.outline)) & (np.array(each.outline) <= each.box[2:])
        )


def test_scores_worked_by_hand():
    counts = np.array([[6, 2, 0, 0], [1, 3, 1, 1], [0, 0, 0, 0]])
    assert ious(counts) == pytest.approx([6 / 9, 3 / 8, np.nan], nan_ok=True)
    rows = np.indices((30, 40), np.float32)[0]
    assert depth_order(-rows, 50 - rows) == (1, 1)
    assert depth_order(0 * rows, 1 + rows) == (0.5, 0)
    assert depth_order(rows, 0 * rows) is None


@given(st.integers(0, 1000))
def test_a_view_keeps_mask_and_picture_together(seed):
    image, mask, depth = (np.asarray(one) for one in lumps(TWO_LUMPS))
    example = Example(image, mask, depth.astype(np.float32))
    view = random_view(example, Preprocessing(width=128, height=96), np.random.default_rng(seed))
    red, _, blue = view.pixels[2::4, 2::4].astype(int).transpose(2, 0, 1)
    seen = (red > 1.7 * blue + 20) + 2 * (blue > 1.7 * red + 20)
    assert (seen == view.labels)[view.labels != VOID].mean() > 0.94


def test_unlabelled_pixels_and_missing_depth_teach_nothing():
    guess = torch.randn(2, 3, 4, 4, requires_grad=True)
    unknown = mask_loss(guess, torch.full((2, 8, 8), VOID)) + depth_loss(
        guess[:, :1], torch.zeros(2, 8, 8)
    )
    assert unknown == 0 and not torch.autograd.grad(unknown, guess)[0].any()
    depth = torch.rand(2, 8, 8) + 1
    assert depth_loss(guess[:, :1], depth).item() == pytest.approx(
        depth_loss(guess[:, :1], 50 * depth + 9).item(), rel=1e-4
    )


SAVED_AS = {
    "numbers": lambda mask: Image.fromarray(np.asarray(mask)),
    "16 bits": lambda mask: Image.fromarray(np.asarray(mask).astype(np.uint16)),
    "numbers in three channels": lambda mask: Image.fromarray(np.asarray(mask)).convert("RGB"),
    "colours": lambda mask: mask.convert("RGB"),
    "colours with alpha": lambda mask: mask.convert("RGBA"),
    "a renumbered palette": lambda mask: mask.remap_palette([2, 0, 1]),
}


@pytest.mark.parametrize("kind", SAVED_AS)
def test_a_mask_reads_the_same_however_it_was_saved(kind, tmp_path):
    mask = lumps(TWO_LUMPS)[1]
    SAVED_AS[kind](mask).save(tmp_path / "mask.png")
    assert np.array_equal(read_mask(tmp_path / "mask.png"), np.asarray(mask))


@pytest.mark.parametrize("third", [(128, 0, 0), (255, 255, 255), (128, 128, 128), (9, 99, 199)])
def test_a_palette_of_the_data_sets_own_means_the_same_in_every_mask(tmp_path, third):
    mask = lumps([(32, 70, 1)])[1]
    mask.putpalette([0, 0, 0, 0, 128, 0, *third])
    saved = [mask, mask, mask.convert("RGB"), mask.remap_palette([2, 0, 1])]
    for path, image in zip(paths := [tmp_path / f"{n}.png" for n in range(4)], saved, strict=True):
        image.save(path)
    assert all(np.array_equal(read_mask(path, usual_palette(paths)), mask) for path in paths)


def test_fine_tuning_reads_the_masks_as_its_model_did_and_white_may_be_named(
    scene_reader, tmp_path
):
    (write_scenes(tmp_path, train=6) / "classes.txt").unlink()
    assert read(tmp_path, model=scene_reader.manifest).dataset.classes == tuple(CLASSES)
    for path in tmp_path.glob("masks/train/*"):
        Image.fromarray(np.uint8([0, 128, 255])[np.asarray(Image.open(path))]).save(path)
    assert read(tmp_path, classes=tuple(CLASSES)).dataset.classes == tuple(CLASSES)


def read(folder, **reading):
    name, task = read_task(folder, None, Reading(**reading))
    assert name == "scene"
    return task


def test_values_are_named_and_one_may_be_no_class(tmp_path):
    data = write_scenes(tmp_path, train=6)
    assert read(data).dataset.classes == tuple(CLASSES)
    assert read(data, classes=("Void", "a", "b")).dataset.classes == ("a", "b")
    with pytest.raises(InputError, match="holds the value 2, which has no name"):
        read(data, classes=("belt", "coal"))
    (data / "classes.txt").unlink()
    assert read(data, unlabelled_value=0).dataset.classes == ("class 1", "class 2")
    for path in data.glob("masks/train/*"):
        Image.fromarray(np.asarray(Image.open(path)) > 0).save(path)
    assert read(data).dataset.classes == ("background", "class 255")


@pytest.mark.parametrize(
    ("name", "edit", "message"),
    [
        ("masks/train/1.png", lambda one: one.convert("RGB").resize((120, 90)), "smoothing"),
        ("masks/train/1.png", lambda one: one.rotate(90, expand=True), "96x128 and its upright"),
        ("depth/train/1.png", lambda one: lumps(TWO_LUMPS)[0], "false colours"),
        ("masks/train/9.png", lambda one: one, "no picture has its name"),
    ],
)
def test_a_faulty_file_is_named(tmp_path, name, edit, message):
    data = write_scenes(tmp_path / "data", train=6)
    edit(lumps(TWO_LUMPS)[1]).save(data / name)
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        run(train, data, "--out", tmp_path / "out", "--arch", "dsc-deeplab")
