"""Reads a labelled data set in the YOLO, Pascal VOC or COCO layout."""

from dataclasses import replace
from pathlib import Path

from oresort_models.pictures import SIMULATED
from oresort_training.dataset import Dataset, NoBoxesError, Sample
from oresort_training.formats import coco, voc, yolo
from oresort_training.formats.tree import Tree

__all__ = ["read_dataset"]


def read_dataset(source: Path, *, val_is_enough: bool = False) -> Dataset[Sample]:
    """Read and check every label, or raise one DataError that lists the problems, one a line.

    `source` is the data set's folder, its data.yaml or a COCO file. Without a split, all is in
    `train`. With `val_is_enough`, `train` is read, and need exist, only if there is no `val`.
    """
    dataset = _read(source, val_is_enough=val_is_enough)
    return replace(dataset, rendered=dataset.rendered or (dataset.folder / SIMULATED).exists())


def _read(source: Path, *, val_is_enough: bool) -> Dataset[Sample]:
    if source.is_file() and source.suffix.lower() == ".json":
        return coco.read_coco_file(source)
    index = yolo.find_index(source)
    if source.is_dir():
        tree = Tree(source)
        # Converted sets keep their old labels, and LabelImg leaves a classes.txt among its XML.
        text_count = tree.count_paired(".txt") if index else 0
        xml_count = tree.count_paired(".xml")
        described = index is not None and index.suffix != ".txt"
        if xml_count > text_count and not (described and text_count):
            return voc.read_voc(tree, val_is_enough=val_is_enough)
        if not text_count and (files := coco.find_files(tree)):
            return coco.read_coco(tree, files, val_is_enough=val_is_enough)
    if index:
        folder = source if source.is_dir() else source.parent
        return yolo.read_yolo(folder, index, val_is_enough=val_is_enough)
    raise NoBoxesError(
        f"{source} is not a data set: give the folder that holds both the pictures and their "
        "labels, as YOLO (with a data.yaml or classes.txt), Pascal VOC (an XML named after each "
        "picture) or COCO (JSON)"
    )
