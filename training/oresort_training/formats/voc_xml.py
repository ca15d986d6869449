"""Reads one Pascal VOC annotation file."""

import math
from pathlib import Path

from lxml import etree
from lxml.etree import _Element as Element

from oresort_models.pictures import Size
from oresort_training.dataset import DataError
from oresort_training.formats.boxes import from_pixels, upright_size
from oresort_training.formats.collector import Mark
from oresort_training.formats.problems import Problems, at_line

_PARSER = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True)


def parse(path: Path, problems: Problems) -> Element | None:
    with problems.at(path):
        try:
            return etree.fromstring(path.read_bytes(), _PARSER)
        except etree.XMLSyntaxError as error:
            problems.add(
                at_line(path, error.lineno),
                f"this is not valid XML ({error.msg}): correct it, and save it as UTF-8 or "
                "declare its encoding in the first line",
            )
    return None


def is_annotation(root: Element) -> bool:
    return etree.QName(root).localname == "annotation"


def read_marks(path: Path, picture: Path, problems: Problems) -> list[Mark]:
    if (root := parse(path, problems)) is None:
        return []
    if not is_annotation(root):
        problems.add(at_line(path, root.sourceline), "there is no <annotation>: export Pascal VOC")
        return []
    objects = list(root.iter("{*}object"))
    size_px = _picture_size(root, path, picture, problems) if objects else None
    marks = []
    for element in objects:
        where = at_line(path, element.sourceline)
        with problems.at(where):
            # Only the object's own children: a <part> has a name and a box too.
            if not (name := _text(element, "name")):
                raise DataError("the object has no <name>: give it its class")
            if (bndbox := _child(element, "bndbox")) is None:
                raise DataError("the object has no <bndbox>: draw it as a rectangle")
            x0, y0, x1, y1 = (_number(bndbox, tag) for tag in ("xmin", "ymin", "xmax", "ymax"))
            if size_px:
                # Edges as written, as LabelImg means them. The devkit counts pixels from 1, but
                # no file says which it follows, and the difference is a pixel.
                marks.append(Mark(name, from_pixels((x0, y0, x1, y1), size_px), where))
    return marks


def _picture_size(root: Element, path: Path, picture: Path, problems: Problems) -> Size | None:
    size = _child(root, "size")
    size = root if size is None else size
    with problems.at(at_line(path, size.sourceline)):
        width, height = (_number(size, tag, missing="0") for tag in ("width", "height"))
        return upright_size(picture, (width, height))
    return None


def _child(parent: Element, tag: str) -> Element | None:
    return next(parent.iterchildren("{*}" + tag), None)


def _text(parent: Element, tag: str) -> str:
    child = _child(parent, tag)
    return "" if child is None else (child.text or "").strip()


def _number(parent: Element, tag: str, missing: str = "") -> float:
    text = _text(parent, tag) or missing
    try:
        if math.isfinite(number := float(text)):
            return number
    except ValueError:
        pass
    raise DataError(f"<{tag}> is {text[:40]!r}: give a number of pixels, such as 45 or 45.7")
