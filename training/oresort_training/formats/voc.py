"""Reads a data set in the Pascal VOC layout."""

from collections import Counter, defaultdict
from pathlib import Path

from oresort_models.names import in_order
from oresort_training.dataset import DataError, Dataset, Sample
from oresort_training.formats import voc_xml
from oresort_training.formats.collector import Collector
from oresort_training.formats.parts import Parts, part_among
from oresort_training.formats.problems import Problems
from oresort_training.formats.text import name_key, read_lines
from oresort_training.formats.tree import Tree

_LISTS = ("train", "trainval", "val", "test")


def read_voc(tree: Tree, *, val_is_enough: bool) -> Dataset[Sample]:
    collector = Collector(tree.folder)
    problems = collector.problems
    listed = _read_lists(tree, problems)
    parts = _parts(tree, listed)
    train, val = parts.choose(val_is_enough=val_is_enough)
    wanted = train | val
    for path in tree.files(".xml"):
        try:
            # By the file's own name: <filename> and <path> go stale when files are renamed.
            picture = tree.find_picture(path.stem, path)
        except DataError as error:
            # Lists say what belongs, and other programs keep XML of their own.
            root = None if listed else voc_xml.parse(path, problems)
            if root is not None and voc_xml.is_annotation(root):
                problems.add(path, str(error))
        else:
            if picture in wanted:
                collector.add(picture, voc_xml.read_marks(path, picture, problems), path)
    return collector.finish(_class_names(tree, collector), train, val)


def _read_lists(tree: Tree, problems: Problems) -> dict[str, set[Path]]:
    """The pictures in each list of ImageSets/Main that is not empty."""
    listed = defaultdict(set)
    for path in tree.files(".txt"):
        folders = [name.casefold() for name in tree.folders_of(path)]
        if folders[-2:] == ["imagesets", "main"] and (name := path.stem.casefold()) in _LISTS:
            for where, line in read_lines(path, problems):
                with problems.at(where):
                    listed[name].add(tree.find_picture(line, path))
    return dict(listed)


def _parts(tree: Tree, listed: dict[str, set[Path]]) -> Parts:
    if listed:
        val, test = listed.get("val", set()), listed.get("test", set())
        return Parts(
            listed.get("train") or listed.get("trainval") or tree.pictures - test, val, test
        )
    parts = Parts()
    for picture in tree.pictures:
        parts.add(part_among(tree.folders_of(picture)), picture)
    return parts


def _class_names(tree: Tree, collector: Collector) -> list[str]:
    """The names in use, each in its commonest spelling. A classes.txt only puts them in order."""
    counts = Counter(mark.name for mark in collector.marks())
    spellings = {name_key(name): name for name, _ in reversed(counts.most_common())}
    listed = [
        name_key(line)
        for path in tree.files(".txt")
        if path.name == "classes.txt"
        for _, line in read_lines(path, Problems())  # a stray file must not stop the run
    ]
    return [spellings[key] for key in [*listed, *in_order(spellings)] if key in spellings]
