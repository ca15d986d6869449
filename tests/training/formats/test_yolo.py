import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oresort_training.dataset import DataError, Label
from oresort_training.formats import read_dataset
from tests.training.formats.files import stems, write

LINE = "1 0.5 0.25 0.5 0.25\n"
LABEL = Label(1, (0.25, 0.125, 0.75, 0.375))
YAML = "train: images/train\nval: images/val\nnames: [ore, mud]\n"


def read_labels(folder, text):
    files = {"classes.txt": "ore\nmud", "a.jpg": "", "a.txt": text}
    return read_dataset(write(folder, files)).train[0].labels


def pair(pattern, name):
    """A picture and its label file; `{}` in the pattern is `images` or `labels`."""
    return {
        f"{pattern.format('images')}/{name}.jpg": "",
        f"{pattern.format('labels')}/{name}.txt": LINE,
    }


USUAL = pair("{}/train", "a") | pair("{}/val", "b")


@pytest.mark.parametrize(
    "files",
    [
        USUAL | {"data.yaml": YAML},
        USUAL | {"data.yaml": "\ufeff" + YAML.replace("\n", "\r\n")},
        USUAL | {"data.yaml": YAML.replace("/", "\\")},
        USUAL | {"data.yaml": "path: /another/pc\n" + YAML},
        USUAL | {"data.yaml": "nc: 2\nnames:\n  1: mud\n  0: ore\n"},
        USUAL | {"classes.txt": "\ufeffore\r\nmud \r\n\r\n"},
        USUAL
        | {"data.yaml": "train: train.txt\nval: [images/val]\nnames: [ore, mud]"}
        | {"train.txt": "./images/train/a.jpg\n\n"},
        pair("train/{}", "a")
        | pair("valid/{}", "b")
        | {"data.yaml": "train: ../train/images\nval: ../valid/images\nnames: [ore, mud]"},
    ],
    ids=["plain", "bom", "backslash", "path", "numbered", "classes.txt", "lists", "roboflow"],
)
def test_layouts_read_alike(tmp_path, files):
    dataset = read_dataset(write(tmp_path, files))
    assert dataset.classes == ("ore", "mud")
    assert (stems(dataset.train), stems(dataset.val)) == (["a"], ["b"])
    assert dataset.train[0].labels == dataset.val[0].labels == (LABEL,)
    assert not dataset.rendered


def test_names_stay_text_and_rendered_is_read(tmp_path):
    write(tmp_path, USUAL | {"data.yaml": "names: [no, 泥团]\nrendered: true"})
    dataset = read_dataset(tmp_path / "data.yaml")
    assert dataset.classes == ("no", "泥团")
    assert dataset.rendered


@pytest.mark.parametrize(
    ("paths", "train", "val"),
    [("train: images\nval: images/val", ["a"], ["b"]), ("train: .\nval: .", ["a", "b"], [])],
)
def test_no_picture_is_in_both_parts(tmp_path, paths, train, val):
    dataset = read_dataset(write(tmp_path, USUAL | {"data.yaml": f"names: [ore, mud]\n{paths}"}))
    assert (stems(dataset.train), stems(dataset.val)) == (train, val)


def test_scoring_needs_no_train_folder(tmp_path):
    write(tmp_path, pair("{}/val", "b") | {"data.yaml": YAML})
    assert stems(read_dataset(tmp_path, val_is_enough=True).val) == ["b"]
    with pytest.raises(DataError, match="yaml: images/train is not there"):
        read_dataset(tmp_path)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (USUAL, "is not a data set"),
        ({"classes.txt": "mud", "a.jpg": ""}, "no labelled pictures"),
        (USUAL | {"data.yaml": ""}, "data.yaml: there are no keys"),
        (USUAL | {"data.yaml": "train: images/train"}, "data.yaml: names"),
        (USUAL | {"data.yaml": "names: [ore\nval: x"}, "data.yaml: this is not valid YAML.*line 2"),
        (USUAL | {"data.yaml": "names: {0: ore, 2: mud}"}, "no gaps"),
        (USUAL | {"classes.txt": "ore\n\nmud"}, "no gaps"),
        (USUAL | {"classes.txt": "泥团".encode("gbk")}, "classes.txt: this is not UTF-8"),
    ],
)
def test_a_wrong_description_is_refused_in_one_line(tmp_path, files, message):
    with pytest.raises(DataError, match=message) as refusal:
        read_dataset(write(tmp_path, files))
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + LINE.replace("\n", "\r\n"),
        "\n 1.0\t.5  2.5e-1 0.5 0.25 \n\n",
        LINE + LINE,
        "1 0.25 0.125 0.75 0.2 0.5 0.375",  # an outline
    ],
)
def test_label_files_as_people_save_them(tmp_path, text):
    assert read_labels(tmp_path, text) == (LABEL,)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("1,0.5,0.5,0.2,0.2", "cannot read"),
        ("1 0,5 0,5 0,2 0,2", "cannot read"),
        ("1 0.5 0.5 0.2", "cannot read"),
        ("1 0.5 0.5 0.2 0.2 0.9", "cannot read"),
        ("1 nan 0.5 0.2 0.2", "cannot read"),
        ("2 0.5 0.5 0.2 0.2", "class 2 has no name"),
        ("0.5 0.5 0.5 0.2 0.2", "class 0.5 has no name"),
        ("1 320 240 50 50", ".*not pixels"),
        ("1 0.5 0.5 0 0.2", ".*has no area"),
        ("1 0.5 0.5 -0.02 0.2", ".*is reversed"),
    ],
)
def test_a_bad_label_is_named_by_file_and_line(tmp_path, line, message):
    with pytest.raises(DataError, match=f"a.txt, line 3: {message}"):
        read_labels(tmp_path, f"{LINE}\n{line}")


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.floats(-0.1, 1.1) | st.floats(), min_size=3, max_size=8))
def test_whatever_is_accepted_is_a_box_inside_the_picture(tmp_path_factory, numbers):
    folder = tmp_path_factory.getbasetemp() / "random-label"
    try:
        (label,) = read_labels(folder, " ".join(map(str, [0, *numbers])))
    except DataError as error:
        assert "line 1" in str(error)
    else:
        x0, y0, x1, y1 = label.box
        assert 0 <= x0 < x1 <= 1 and 0 <= y0 < y1 <= 1
