"""Reads a data set in the COCO layout."""

import re
from collections.abc import Sequence
from pathlib import Path

from oresort_models.names import in_order
from oresort_training.dataset import Dataset, Sample
from oresort_training.formats import coco_json
from oresort_training.formats.boxes import from_pixels, upright_size
from oresort_training.formats.coco_json import Category, CocoFile, Image
from oresort_training.formats.collector import Collector, Mark
from oresort_training.formats.parts import Parts, part_among
from oresort_training.formats.text import name_key
from oresort_training.formats.tree import Tree

# Known by sight and not by parsing, so that a broken file is reported and not passed over.
_USUAL_NAME = re.compile(r"(.*\.coco|annotations|train|val|valid|test)\.json", re.IGNORECASE)
_KEY_OR_EMPTY = re.compile(rb'"(images|annotations)"\s*:\s*\[|\A\Z')


def find_files(tree: Tree) -> list[Path]:
    files = tree.files(".json")
    # COCO itself keeps captions and key points beside its instances.
    return [path for path in files if path.name.startswith("instances_")] or [
        path
        for path in files
        if _USUAL_NAME.fullmatch(path.name) or _KEY_OR_EMPTY.search(path.read_bytes())
    ]


def read_coco_file(path: Path) -> Dataset[Sample]:
    if path.absolute().parent.name.casefold() in ("annotations", "labels"):
        path = path.absolute()
        return read_coco(Tree(path.parents[1]), [path], val_is_enough=False)
    return read_coco(Tree(path.parent), [path], val_is_enough=False)


def read_coco(tree: Tree, files: Sequence[Path], *, val_is_enough: bool) -> Dataset[Sample]:
    collector = Collector(tree.folder)
    file_parts = Parts()
    for path in files:
        file_parts.add(_part_of(path, tree), path)
    train_files, val_files = file_parts.choose(val_is_enough=val_is_enough)

    parts = Parts()
    categories: list[Category] = []
    for path in [*in_order(train_files), *in_order(val_files)]:
        coco, part = coco_json.parse(path, collector.problems), _part_of(path, tree)
        categories += [coco.categories[key] for key in sorted(coco.categories, key=_id_order)]
        for image in coco.images.values():
            with collector.problems.at(image.where):
                picture = tree.find_picture(image.file_name, path, part)
                parts.add("val" if path in val_files else "train", picture)
                _collect(coco, image, picture, collector)

    train, val = parts.choose(val_is_enough=val_is_enough)
    if len(train_files | val_files) == len(files):  # or else an unread file may list them
        folders = {picture.parent for picture in train | val}
        train |= {picture for picture in tree.pictures - val if picture.parent in folders}
    return collector.finish(_class_names(categories, collector), train, val)


def _part_of(path: Path, tree: Tree) -> str | None:
    return part_among([*re.split(r"[\W_]", path.stem), *tree.folders_of(path)])


def _id_order(key: int | str) -> tuple[bool, int | str]:
    return isinstance(key, str), key


def _collect(coco: CocoFile, image: Image, picture: Path, collector: Collector) -> None:
    annotations = coco.annotations[image.id]
    marks = []
    if annotations:
        size_px = upright_size(picture, (image.width or 0, image.height or 0))
        for each in annotations:
            with collector.problems.at(each.where):
                x, y, width, height = each.bbox
                box = from_pixels((x, y, x + width, y + height), size_px)
                marks.append(Mark(coco.categories[each.category_id].name, box, each.where))
    # A crowd is neither one object nor clean belt, so its picture stays unlabelled.
    if not any(each.iscrowd for each in annotations):
        collector.add(picture, marks, image.where)


def _class_names(categories: Sequence[Category], collector: Collector) -> list[str]:
    """Roboflow adds a category that has no boxes and only groups the others."""
    used = {name_key(mark.name) for mark in collector.marks()}
    groups = {each.supercategory for each in categories if each.supercategory != each.name}
    return [
        each.name for each in categories if each.name not in groups or name_key(each.name) in used
    ]
