"""Confirmed frames as a data set. The frames that are held back from training are its `val`."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from oresort.improving.files import Entry, stem_of
from oresort.store.history import Row
from oresort_models.pictures import SIMULATED, is_simulated


@dataclass(frozen=True)
class _Sample:
    row: Row
    picture: Path

    @property
    def stem(self) -> str:
        return stem_of(self.row["frame_id"])

    @property
    def part(self) -> str:
        return "val" if self.row["is_held_back"] else "train"


_Parts = dict[str, list[_Sample]]


def _lines(lines: Sequence[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def _json(content: object) -> str:
    return json.dumps(content, ensure_ascii=False)


def _yolo(parts: _Parts, classes: list[str]) -> Iterator[Entry]:
    folders = [f"{part}: images/{part}" for part in parts]
    yield "data.yaml", _lines([f"names: {_json(classes)}", *folders])  # JSON is YAML too
    for part, samples in parts.items():
        for sample in samples:
            width, height, lines = sample.row["width"], sample.row["height"], []
            for each in sample.row["boxes"]:
                x0, y0, x1, y1 = each["box"]
                middle = ((x0 + x1) / 2 / width, (y0 + y1) / 2 / height)
                shares = (f"{n:.6f}" for n in (*middle, (x1 - x0) / width, (y1 - y0) / height))
                lines.append(" ".join([str(classes.index(each["label"])), *shares]))
            yield f"labels/{part}/{sample.stem}.txt", _lines(lines)
            yield f"images/{part}/{sample.stem}.jpg", sample.picture


def _element(tag: str, content: Any) -> ElementTree.Element:
    """`content` is text, a number, or pairs of a tag and its content."""
    element = ElementTree.Element(tag)
    if isinstance(content, list):
        element.extend([_element(*pair) for pair in content])
    else:
        element.text = str(content)
    return element


def _voc(parts: _Parts, classes: list[str]) -> Iterator[Entry]:
    for part, samples in parts.items():
        yield f"ImageSets/Main/{part}.txt", _lines([sample.stem for sample in samples])
        for sample in samples:
            size = [("width", sample.row["width"]), ("height", sample.row["height"]), ("depth", 3)]
            content: list[Any] = [("filename", f"{sample.stem}.jpg"), ("size", size)]
            for each in sample.row["boxes"]:
                box = list(zip(("xmin", "ymin", "xmax", "ymax"), each["box"], strict=True))
                about = [("name", each["label"]), ("difficult", 0), ("drawn_by", each["source"])]
                content.append(("object", [*about, ("bndbox", box)]))
            ElementTree.indent(root := _element("annotation", content))
            yield f"Annotations/{sample.stem}.xml", ElementTree.tostring(root, "utf-8")
            yield f"JPEGImages/{sample.stem}.jpg", sample.picture


def _coco(parts: _Parts, classes: list[str]) -> Iterator[Entry]:
    categories = [{"id": number, "name": name} for number, name in enumerate(classes, 1)]
    for part, samples in parts.items():
        images: list[Row] = []
        annotations: list[Row] = []
        for number, sample in enumerate(samples, 1):
            size = {side: sample.row[side] for side in ("width", "height")}
            images.append({"id": number, "file_name": f"{sample.stem}.jpg", **size})
            for each in sample.row["boxes"]:
                x0, y0, x1, y1 = each["box"]
                width, height = round(x1 - x0, 1), round(y1 - y0, 1)
                annotations.append(
                    {
                        "id": len(annotations) + 1,
                        "image_id": number,
                        "category_id": classes.index(each["label"]) + 1,
                        "bbox": [x0, y0, width, height],
                        "area": round(width * height, 2),
                        "iscrowd": 0,
                        "drawn_by": each["source"],
                    }
                )
            yield f"{part}/{sample.stem}.jpg", sample.picture
        content = {"images": images, "annotations": annotations, "categories": categories}
        yield f"annotations/instances_{part}.json", _json(content).encode()


LAYOUTS: dict[str, Callable[[_Parts, list[str]], Iterator[Entry]]] = {
    "voc": _voc,
    "yolo": _yolo,
    "coco": _coco,
}


def on_disk(data_dir: Path, rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if (data_dir / row["picture"]).is_file()]


def data_set(data_dir: Path, rows: Sequence[Row], layout: str) -> Iterator[Entry]:
    """`rows` are those of `labels.confirmed` that are on the disk."""
    samples = [_Sample(row, data_dir / row["picture"]) for row in reversed(rows)]
    parts = {p: own for p in ("train", "val") if (own := [s for s in samples if s.part == p])}
    # YOLO needs a name even for a set of clean belt.
    classes = sorted({each["label"] for row in rows for each in row["boxes"]}) or ["mud"]
    yield from LAYOUTS[layout](parts, classes)
    if all(is_simulated(sample.picture) for sample in samples):
        yield SIMULATED, b""
    yield "rare-classes.txt", _lines(classes)  # they were chosen from a list, so none is a slip
    yield "sources.jsonl", _lines([_json(_sources(sample)) for sample in samples])


def _sources(sample: _Sample) -> Row:
    row = sample.row
    return {
        "picture": f"{sample.stem}.jpg",
        "camera": row["camera"],
        "proposed_by": row["model"],
        "confirmed_by": row["who"],
        "confirmed_at": f"{row['confirmed_at']:%Y-%m-%dT%H:%M:%SZ}",
        "drawn_by": [each["source"] for each in row["boxes"]],
    }
