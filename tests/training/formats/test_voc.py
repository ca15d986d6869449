import pytest

from oresort_models.pictures import decode
from oresort_training.dataset import Label
from oresort_training.formats import read_dataset
from tests.training.formats.files import BOX, picture, problems, stems, voc, voc_object, write

ONE = voc(voc_object())
MUD = (Label(0, BOX),)


def pair(pictures, labels, name):
    return {f"{pictures}/{name}.jpg": picture(), f"{labels}/{name}.xml": ONE}


def devkit(root=".", **lists):
    files = {f"{root}/ImageSets/Main/{name}.txt": text for name, text in lists.items()}
    for name in "abc":
        files |= pair(f"{root}/JPEGImages", f"{root}/Annotations", name)
    return files | {f"{root}/SegmentationClass/a.png": "", f"{root}/SegmentationObject/z.png": ""}


def read_one(folder, xml, data=None):
    return read_dataset(write(folder, {"a.jpg": data or picture(), "a.xml": xml}))


@pytest.mark.parametrize(
    ("files", "train", "val"),
    [
        (devkit(train="a", val="b", trainval="a\nb", test="c"), "a", "b"),
        (devkit("VOCdevkit/VOC2007", trainval="\ufeffa\r\nb \r\n\r\n", val="b"), "a", "b"),
        (devkit(trainval="a\nb", train="", val="", test="c"), "ab", "c"),
        (devkit(train="D:\\old\\JPEGImages\\a.jpg\nb", val="b.jpg"), "a", "b"),
        (devkit(val="b"), "ac", "b"),
        (devkit("VOC2007", train="a", val="b") | devkit("VOC2012", train="b"), "ab", "b"),
        (devkit(), "abc", ""),
        (pair(".", ".", "a") | {"classes.txt": "dog\ncat", "graph.xml": "<net/>"}, "a", ""),
        (pair("photos", "xml", "a") | {"xml/._a.xml": b"\0"}, "a", ""),
        (
            pair("images/train", "labels/train", "a") | pair("images/val", "labels/val", "a"),
            "a",
            "a",
        ),
        (
            pair("train", "train", "a") | pair("valid", "valid", "b") | pair("test", "test", "c"),
            "a",
            "b",
        ),
        ({"A.JPG": picture(), "a.XML": ONE, "b.jpg": picture(), "b.jpg.xml": ONE}, "Ab", ""),
    ],
)
def test_layouts(tmp_path, files, train, val):
    dataset = read_dataset(write(tmp_path, files))
    assert (stems(dataset.train), stems(dataset.val)) == (list(train), list(val))
    assert {sample.labels for sample in dataset.train + dataset.val} == {MUD}
    assert (dataset.classes, dataset.unlabelled) == (("mud",), ())


def test_a_linked_picture_folder_is_followed(tmp_path):
    write(tmp_path, pair("elsewhere", "set/Annotations", "a"))
    (tmp_path / "set/JPEGImages").symlink_to(tmp_path / "elsewhere")
    assert stems(read_dataset(tmp_path / "set").train) == ["a"]


def test_scoring_does_not_read_train(tmp_path):
    write(tmp_path, devkit(train="a", val="b") | {"Annotations/a.xml": "broken"})
    dataset = read_dataset(tmp_path, val_is_enough=True)
    assert (stems(dataset.train), stems(dataset.val)) == ([], ["b"])


@pytest.mark.parametrize(
    "xml",
    [
        voc(voc_object(box_px=("16.0", " 4 ", "4.8e1", "12.000"))),
        voc(voc_object(extra="<difficult>1</difficult>")),
        voc(voc_object(extra=voc_object("corner", (1, 1, 9, 9)).replace("object", "part"))),
        voc(voc_object(), size_px=(0, 0)),
        f"<annotation>{voc_object()}</annotation>",
        ONE.replace("<annotation>", '<annotation xmlns="urn:tool" verified="yes">'),
    ],
    ids=["decimal", "difficult", "part", "size 0", "no size", "namespace"],
)
def test_files_as_tools_write_them(tmp_path, xml):
    dataset = read_one(tmp_path, xml)
    assert (dataset.classes, dataset.train[0].labels) == (("mud",), MUD)


@pytest.mark.parametrize("encoding", ["UTF-8", "GBK", "GB2312", "UTF-16"])
def test_the_declared_encoding_is_honoured(tmp_path, encoding):
    xml = f'<?xml version="1.0" encoding="{encoding}"?>' + voc(voc_object("泥团"))
    assert read_one(tmp_path, xml.encode(encoding)).classes == ("泥团",)


def test_an_entity_does_not_read_another_file(tmp_path):
    head = f'<!DOCTYPE annotation [<!ENTITY e SYSTEM "{tmp_path}/name">]>'
    files = {"a.jpg": picture(), "a.xml": head + voc(voc_object("&e;")), "name": "mud"}
    assert "has no <name>" in problems(tmp_path, files)[0]


@pytest.mark.parametrize(
    ("files", "start", "cause"),
    [
        ({"a.xml": voc(voc_object("泥团")).encode("gbk")}, "a.xml, line 3", "save it as UTF-8"),
        ({"a.xml": ""}, "a.xml", "not valid XML"),
        ({"a.xml": "<doc/>"}, "a.xml, line 1", "no <annotation>"),
        ({"a.xml": voc("<object><name>mud</name></object>")}, "a.xml, line 3", "no <bndbox>"),
        ({"a.xml": voc(voc_object(box_px=("1,5", 1, 9, 9)))}, "a.xml, line 3", "<xmin> is '1,5'"),
        ({"a.xml": voc(voc_object(box_px=(1, 1, 9, "nan")))}, "a.xml, line 3", "<ymax> is 'nan'"),
        ({"a.xml": voc(voc_object(box_px=BOX))}, "a.xml, line 3", "give pixels"),
        ({"a.jpg": picture((128, 64))}, "a.xml, line 2", "128x64 but the label's size is 64x32"),
        ({"a.jpg": picture(orientation=6)}, "a.xml, line 2", "EXIF turns a.jpg upright to 32x64"),
        (
            {"a.jpg": picture(orientation=8), "a.xml": voc(voc_object(), size_px=(0, 0))},
            "a.xml, line 2",
            "EXIF",
        ),
        ({"a.jpg": "text"}, "a.xml, line 2", "a.jpg cannot be read as a picture"),
        ({"a.png": picture()}, "a.xml", "could be a.jpg or a.png"),
        ({"c.xml": ONE, "b.jpg": picture()}, "c.xml", "is not there"),
        ({"copy/a.xml": voc()}, "copy/a.xml", "other labels in a.xml"),
        ({"d1/e.jpg": picture(), "d2/f.jpg": picture(), "d2/e.xml": ONE}, "d2/e.xml", "not there"),
        ({"ImageSets/Main/train.txt": "a\n\nz"}, "ImageSets/Main/train.txt, line 3", "not there"),
    ],
)
def test_a_problem_is_named_with_its_place(tmp_path, files, start, cause):
    (line,) = problems(tmp_path, pair(".", ".", "a") | files)
    assert line.startswith(start) and cause in line


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize("orientation", [1, 3, 5, 6, 8])
def test_boxes_are_in_the_picture_as_training_decodes_it(tmp_path, kind, orientation):
    data = picture(orientation=orientation, kind=kind)
    upright = decode(data)
    box_px = (0, 0, upright.width / 4, upright.height / 2)
    xml = voc(voc_object(box_px=box_px), size_px=(upright.width, upright.height))
    assert read_one(tmp_path, xml, data).train[0].labels == (Label(0, (0, 0, 0.25, 0.5)),)
