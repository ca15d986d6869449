"""A result, as it travels and is stored, turned into what is drawn and said of it."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

Json = Mapping[str, Any]
# Told apart with any common colour blindness, as far as twelve colours can be.
_COLOURS = (
    *("#e69f00", "#56b4e9", "#009e73", "#f0e442", "#0072b2", "#d55e00"),
    *("#cc79a7", "#99dd55", "#aa4499", "#44ddcc", "#ff9da7", "#8877ee"),
)


@dataclass(frozen=True)
class Mark:
    label: str
    score: float
    box: Sequence[float]


@dataclass(frozen=True)
class Region:
    colour: str
    outline: Sequence[Sequence[int]]


@dataclass(frozen=True)
class Marks:
    boxes: list[Mark] = field(default_factory=list)
    regions: list[Region] = field(default_factory=list)  # to be painted in this order


def marks_of(result: Json) -> Marks:
    found = {
        "detect": result.get("detections"),
        "classify": [result],
        "scene": result.get("objects"),
    }.get(result["task"])
    marks = Marks([Mark(each["label"], each["score"], each["box"]) for each in found or ()])
    colours = class_colours(result)
    # An outline has no holes, so what lies within another object is painted after it.
    for each in sorted(result.get("objects", ()), key=lambda each: -_area(each["box"])):
        parts = (each, *each["patches"])
        marks.regions.extend(Region(colours[part["label"]], part["outline"]) for part in parts)
    return marks


def class_colours(result: Json) -> dict[str, str]:
    """Of a scene's classes. All are listed, so each keeps its colour from picture to picture."""
    return dict(zip(result.get("shares", ()), itertools.cycle(_COLOURS), strict=False))


def headline(result: Json) -> str:
    match result["task"]:
        case "classify":
            return f"{result['label']} {result['score']:.2f}"
        case "grade":
            low, high = result["interval"]
            doubt = "" if result["familiar"] else ", but unlike anything that the model learnt"
            return f"grade {result['grade']:g} ({low:g} to {high:g}){doubt}"
    return f"{len(marks_of(result).boxes)} found"


def _area(box: Sequence[float]) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])
