"""The rules that every layout shares."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oresort_training.formats import read_dataset
from oresort_training.formats.typos import find_typos
from tests.training.formats.files import (
    BOX_PX,
    SIZE_PX,
    coco,
    coco_box,
    coco_image,
    picture,
    problems,
    stems,
    voc,
    voc_object,
    write,
)

# A frame is (its path without a suffix, its size, its (name, box) pairs or None if unlabelled).


def pictures(frames):
    return {f"{path}.jpg": picture(size_px) for path, size_px, _ in frames}


def labelled(frames):
    return [frame for frame in frames if frame[2] is not None]


def names_in(frames):
    return sorted({name for *_, boxes in labelled(frames) for name, _ in boxes})


def as_yolo(frames):
    names = names_in(frames)
    files = pictures(frames) | {"classes.txt": "\n".join(names)}
    for path, (width, height), boxes in labelled(frames):
        files[f"{path}.txt"] = "".join(
            f"{names.index(name)} {(x0 + x1) / 2 / width} {(y0 + y1) / 2 / height} "
            f"{(x1 - x0) / width} {(y1 - y0) / height}\n"
            for name, (x0, y0, x1, y1) in boxes
        )
    return files


def as_voc(frames):
    return pictures(frames) | {
        f"{path}.xml": voc(*(voc_object(*box) for box in boxes), size_px=size_px)
        for path, size_px, boxes in labelled(frames)
    }


def as_coco(frames):
    ids = {name: 3 + 5 * index for index, name in enumerate(names_in(frames))}
    files = pictures(frames)
    for part in {path.split("/")[0] for path, *_ in frames}:
        own = [frame for frame in labelled(frames) if frame[0].startswith(part)]
        files[f"{part}.json"] = coco(
            categories=[{"id": number, "name": name} for name, number in ids.items()],
            images=[coco_image(path, f"{path}.jpg", size_px) for path, size_px, _ in own],
            annotations=[
                coco_box(number, image_id=path, category_id=ids[name], bbox=[x, y, x1 - x, y1 - y])
                for path, _, boxes in own
                for number, (name, (x, y, x1, y1)) in enumerate(boxes)
            ],
        )
    return files


def one_frame(*boxes):
    return [("train/a", SIZE_PX, boxes)]


LAYOUTS = (as_yolo, as_voc, as_coco)
every_layout = pytest.mark.parametrize("layout", LAYOUTS)

# Sides are powers of two and edges are quarter pixels, so that shares are exact in every layout.
edges = st.lists(st.integers(8, 128), min_size=2, max_size=2, unique=True).map(sorted)
boxes_px = st.builds(lambda x, y: (x[0] / 4, y[0] / 4, x[1] / 4, y[1] / 4), edges, edges)
marks = st.tuples(st.sampled_from(["mud", "ice", "soft plastic", "泥团"]), boxes_px)
contents = st.tuples(
    st.sampled_from([(64, 32), (32, 128)]), st.none() | st.lists(marks, max_size=3)
)


@settings(max_examples=25)
@given(st.lists(contents, max_size=4), st.lists(contents, max_size=2), st.booleans())
def test_the_same_data_reads_alike_in_every_layout(tmp_path_factory, train, val, has_val):
    frames = []
    for part, rest in [("train", train), ("val", val)][: 1 + has_val]:
        own = [(SIZE_PX, [("mud", BOX_PX)]), *rest]
        frames += [(f"{part}/f{8 + number}", *each) for number, each in enumerate(own)]
    read = set()
    for layout in LAYOUTS:
        folder = write(tmp_path_factory.mktemp("set"), layout(frames))
        dataset = read_dataset(folder)
        read.add(repr(dataset).replace(str(folder), ""))
    assert len(read) == 1
    assert len(dataset.train + dataset.val) == len(labelled(frames))


@every_layout
def test_clean_unlabelled_and_natural_order(tmp_path, layout):
    boxes = {"f10": [("mud", BOX_PX)] * 2, "f9": [], "f11": None}
    frames = [(f"train/{name}", SIZE_PX, each) for name, each in boxes.items()]
    dataset = read_dataset(write(tmp_path, layout(frames)))
    assert stems(dataset.train) == ["f9", "f10"]
    assert [len(sample.labels) for sample in dataset.train] == [0, 1]
    assert (dataset.val, dataset.unlabelled) == ((), (tmp_path / "train/f11.jpg",))


@every_layout
def test_test_stands_in_for_a_missing_val(tmp_path, layout):
    frames = [*one_frame(("mud", BOX_PX)), ("test/b", SIZE_PX, [])]
    assert stems(read_dataset(write(tmp_path, layout(frames))).val) == ["b"]


@every_layout
def test_every_bad_box_is_named(tmp_path, layout):
    boxes = [(48, 4, 16, 12), (16, 4, 16, 12), (40, 4, 80, 12), (-1, -1, 65, 33)]
    _, *lines = problems(tmp_path, layout(one_frame(*(("mud", box) for box in boxes))))
    for line, cause in zip(lines, ["is reversed", "has no area", "far outside"], strict=True):
        assert cause in line
    assert len({line.split(":")[0] for line in lines}) == 3


@every_layout
def test_a_long_list_is_cut(tmp_path, layout):
    frames = [(f"train/{n}", SIZE_PX, [("mud", (5, 5, 5, 5))]) for n in range(34)]
    lines = problems(tmp_path, layout(frames))
    assert (lines[0], len(lines), lines[-1]) == ("The data set has 34 problems:", 32, "and 4 more")


@every_layout
def test_spellings_merge_and_a_slip_is_reported_unless_meant(tmp_path, layout):
    files = layout(one_frame(*((name, BOX_PX) for name in ("Mud", "mud", "mud ", "mdu"))))
    (line,) = problems(tmp_path, files)
    assert line.startswith("train") and "'mdu' looks like a slip for 'mud'" in line
    dataset = read_dataset(write(tmp_path, {"rare-classes.txt": "MDU\n"}))
    assert sorted(map(str.lower, dataset.classes)) == ["mdu", "mud"]


@every_layout
def test_spaces_that_cannot_be_seen_make_no_class(tmp_path, layout):
    frames = one_frame(("mud\xa0clod", BOX_PX), ("mud  clod", BOX_PX))
    assert read_dataset(write(tmp_path, layout(frames))).classes == ("mud clod",)


@pytest.mark.parametrize("slip", ["mdu", "umd", "md", "mudd", "nud"])
def test_slips(slip):
    assert find_typos({"mud": 1000, slip: 20}) == {slip: "mud"}


@pytest.mark.parametrize(
    "counts",
    [
        {"class1": 900, "class2": 1},
        {"rigid_plastic": 900, "soft_plastic": 1},
        {"grade_a": 900, "grade_b": 1},
        {"大泥团": 900, "小泥团": 1},
        {"pp": 900, "ps": 1},
        {"hdpe": 900, "ldpe": 30},
        {"rock": 4, "rack": 2},
    ],
)
def test_near_twins_that_are_meant(counts):
    assert find_typos(counts) == {}


def test_a_classes_txt_orders_voc_classes(tmp_path):
    files = as_voc(one_frame(("ice", BOX_PX), ("mud", BOX_PX), ("bolt", BOX_PX)))
    write(tmp_path, files | {"classes.txt": "dog\nMUD\nice"})
    assert read_dataset(tmp_path).classes == ("mud", "ice", "bolt")


@pytest.mark.parametrize(
    ("extra", "name"),
    [
        ({"classes.txt": "yolo"}, "voc"),
        ({"data.yaml": "names: [yolo]"}, "yolo"),
        ({"classes.txt": "yolo", "train/b.txt": ""}, "yolo"),
    ],
)
def test_which_of_two_kinds_of_label_is_read(tmp_path, extra, name):
    frames = [*one_frame(("voc", BOX_PX)), ("train/b", SIZE_PX, [])]
    write(tmp_path, as_voc(frames) | {"train/a.txt": ""} | extra)
    assert read_dataset(tmp_path).classes == (name,)
