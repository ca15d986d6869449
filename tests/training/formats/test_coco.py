from pathlib import Path

import pytest

from oresort_training.dataset import Label
from oresort_training.formats import read_dataset
from tests.training.formats.files import (
    BOX,
    coco,
    coco_box,
    coco_image,
    picture,
    problems,
    stems,
    write,
)

ROBOFLOW = [
    {"id": 0, "name": "belt-things", "supercategory": "none"},
    {"id": 7, "name": "mud", "supercategory": "belt-things"},
]


def pictures(*names):
    return dict.fromkeys(names, picture())


OFFICIAL = pictures("train2017/a.jpg", "val2017/a.jpg", "val2017/b.jpg") | {
    "annotations/instances_train2017.json": coco("a.jpg"),
    "annotations/instances_val2017.json": coco("a.jpg", "b.jpg"),
    "annotations/captions_val2017.json": '{"images": []}',
}


@pytest.mark.parametrize(
    ("files", "train", "val"),
    [
        (OFFICIAL, "a", "ab"),
        (
            pictures("train/a.jpg", "valid/b.jpg", "test/c.jpg")
            | {
                f"{part}/_annotations.coco.json": coco(name, categories=ROBOFLOW)
                for part, name in (("train", "a.jpg"), ("valid", "b.jpg"), ("test", "c.jpg"))
            },
            "a",
            "b",
        ),
        (
            pictures("images/default/a.jpg")
            | {"annotations/instances_default.json": coco("a.jpg")},
            "a",
            "",
        ),
        (
            pictures("images/a.jpg", "images/day/b.jpg")
            | {"result.json": coco("C:\\upload\\3\\a.jpg", "day\\b.jpg"), "notes.json": "{}"},
            "ab",
            "",
        ),
        (
            pictures("images/a.jpg", "images/b.jpg")
            | {"train.json": coco("a.jpg", "b.jpg"), "val.json": coco("b.jpg"), "classes.txt": "x"},
            "a",
            "b",
        ),
    ],
    ids=["official", "roboflow", "cvat", "label studio", "overlap"],
)
def test_layouts(tmp_path, files, train, val):
    dataset = read_dataset(write(tmp_path, files))
    assert (stems(dataset.train), stems(dataset.val)) == (list(train), list(val))
    assert {sample.labels for sample in dataset.train + dataset.val} == {(Label(0, BOX),)}
    assert (dataset.classes, dataset.unlabelled) == (("mud",), ())


def test_a_file_given_alone_is_all_that_is_read(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, OFFICIAL) / "annotations")
    dataset = read_dataset(Path("instances_val2017.json"))
    assert [sample.picture.parent.name for sample in dataset.train] == ["val2017"] * 2
    assert dataset.val == dataset.unlabelled == ()


def test_scoring_does_not_read_train(tmp_path):
    write(tmp_path, OFFICIAL | {"annotations/instances_train2017.json": "{"})
    assert stems(read_dataset(tmp_path, val_is_enough=True).val) == ["a", "b"]


def test_categories_are_matched_by_name_across_files(tmp_path):
    val = coco("b.jpg", categories=[{"id": 90, "name": "Mud"}, {"id": "7", "name": "ice"}])
    files = pictures("a.jpg", "b.jpg") | {"train.json": coco("a.jpg"), "val.json": val}
    dataset = read_dataset(write(tmp_path, files))
    assert (dataset.classes, dataset.val[0].labels) == (("mud", "ice"), (Label(1, BOX),))


def test_a_picture_with_a_crowd_is_unlabelled(tmp_path):
    boxes = [coco_box(1), coco_box(2, iscrowd=1), coco_box(3, image_id=1, iscrowd=0)]
    files = pictures("a.jpg", "b.jpg") | {"x.json": coco("a.jpg", "b.jpg", annotations=boxes)}
    dataset = read_dataset(write(tmp_path, files))
    assert (stems(dataset.train), dataset.unlabelled) == (["b"], (tmp_path / "a.jpg",))


def with_box(**keys):
    return coco("a.jpg", annotations=[coco_box(5, **keys)])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n"images": [\n}', ", line 3, column 1: this is not valid JSON"),
        ("", ", line 1, column 1: this is not valid JSON"),
        (coco("a.jpg", categories=[{"id": 7, "name": " "}]), ", category id 7: name"),
        ('{"images": []}', ": this is not COCO"),
        (coco("泥团.jpg").encode("gbk"), ": this is not UTF-8"),
        (with_box(bbox=[]), ", annotation id 5: bbox"),
        (with_box(bbox=[1, 1, float("nan"), 5]), ", annotation id 5: bbox.2"),
        (with_box(image_id=9), ", annotation id 5: no image has the id 9"),
        (with_box(category_id=9), ", annotation id 5: no category has the id 9"),
        (coco("a.jpg", annotations=[None]), ", annotation number 1: image_id"),
        (coco("z.jpg"), ", image id 0: its picture, z.jpg, is not there"),
        (coco(images=[coco_image(0, "a.jpg"), coco_image(0, "b.jpg")]), ", image id 0: an earlier"),
        (coco("a.jpg", images=[coco_image(0, "a.jpg", (32, 64))]), ", image id 0: a.jpg is 64x32"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_problem_is_named_with_its_place(tmp_path, text, message):
    (line,) = problems(tmp_path, pictures("a.jpg") | {"x.json": text})
    assert line.startswith("x.json" + message)
