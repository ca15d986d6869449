"""Lays cut-outs on the empty belt. Nothing here knows a lump's class, so both are pasted alike."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import cv2
import numpy as np

from oresort_training.teach.passes import Grid
from oresort_training.teach.sightings import BODY

_NUDGED_SHARE = 0.25  # lumps that are pushed up against another
_MOST_HIDDEN_SHARE = 0.03
_TRIES = 12

T = TypeVar("T")
Box = tuple[int, int, int, int]  # x0, y0, x1, y1 in pixels


@dataclass(frozen=True)
class Scene:
    pixels: Grid
    cover: Grid  # 255 on every lump
    boxes: dict[int, Box]  # of what shows of each cut-out that found room, by its place in the list


@dataclass(frozen=True)
class _Sprite:
    colour: Grid
    body: Grid  # uint8, the opacity
    shadow: Grid  # likewise
    box: Box  # of the body


def compose(belt: Grid, cuts: Sequence[Grid], variety: float, rng: np.random.Generator) -> Scene:
    """Lumps in one layer, some touching and some cut by the edge.

    At a `variety` of 0 each is as it was seen. Towards 1, more are turned, sized and relit.
    """
    pixels, cover = belt.copy(), np.zeros(belt.shape[:2], np.uint8)
    boxes: dict[int, Box] = {}
    bodies = []
    for index, cut in enumerate(cuts):
        sprite = _varied(cut, variety, rng)
        if not (place := _place(sprite, cover, list(boxes.values()), rng)):
            continue
        there, here, boxes[index] = place
        np.maximum(cover[there], sprite.body[here], out=cover[there])
        _darken(pixels[there], sprite.shadow[here])
        bodies.append((there, sprite.colour[here], sprite.body[here]))
    for there, colour, body in bodies:  # after all the shadows, which fall only on the belt
        _darken(pixels[there], body)
        pixels[there] = cv2.add(pixels[there], colour)
    return Scene(pixels, cover, boxes)


def any_of(choices: Sequence[T], rng: np.random.Generator) -> T:
    return choices[int(rng.integers(len(choices)))]


def _darken(pixels: Grid, opacity: Grid) -> None:
    pixels[:] = cv2.multiply(pixels, cv2.cvtColor(~opacity, cv2.COLOR_GRAY2RGB), scale=1 / 255)


def _varied(cut: Grid, variety: float, rng: np.random.Generator) -> _Sprite:
    is_body = cut[..., 3] == BODY
    # The shadow goes on under the body, or a bright seam would show where the two blend.
    shadow = np.where(is_body, 0, cut[..., 3])
    shadow = np.where(is_body, cv2.dilate(shadow, np.ones((3, 3), np.uint8)), shadow)
    solid = cut * is_body[..., None]
    if rng.random() < variety:
        matrix, size = _random_warp(cut.shape[1::-1], rng)
        solid, shadow = cv2.warpAffine(solid, matrix, size), cv2.warpAffine(shadow, matrix, size)
    gain = np.exp(variety * (rng.uniform(-0.25, 0.25) + rng.uniform(-0.03, 0.03, 3)))
    body = solid[..., 3]
    x, y, width, height = cv2.boundingRect((body > 127).astype(np.uint8))
    colour = cv2.transform(solid[..., :3], np.diag(gain))
    return _Sprite(colour, body, shadow, (x, y, x + width, y + height))


def _random_warp(size: tuple[int, ...], rng: np.random.Generator) -> tuple[Grid, tuple[int, int]]:
    turn = rng.uniform(0, 2 * np.pi)
    rotation = np.array([[math.cos(turn), -math.sin(turn)], [math.sin(turn), math.cos(turn)]])
    scales = np.exp(rng.uniform(-0.35, 0.2) + rng.uniform(-0.1, 0.1, 2)) * (rng.choice((-1, 1)), 1)
    linear = scales[:, None] * rotation
    width, height = np.ceil(np.abs(linear) @ size).astype(int).tolist()
    shift = np.array([width, height]) / 2 - linear @ size / 2
    return np.column_stack([linear, shift]), (width, height)


def _place(
    sprite: _Sprite, cover: Grid, others: Sequence[Box], rng: np.random.Generator
) -> tuple[tuple[slice, slice], tuple[slice, slice], Box] | None:
    """The windows of the scene and of the sprite that coincide, and the box of what shows."""
    rows, columns = cover.shape
    x0, y0, x1, y1 = sprite.box
    middle, extent = np.array([x0 + x1, y0 + y1]) / 2, np.array([x1 - x0, y1 - y0])
    spots = rng.uniform(-0.35 * extent, (columns, rows) + 0.35 * extent, (_TRIES, 2))
    if others and rng.random() < _NUDGED_SHARE:
        low, high = np.reshape(any_of(others, rng), (2, 2))
        turn = rng.uniform(0, 2 * np.pi)
        ray = (high - low + extent) / 2 * (math.cos(turn), math.sin(turn))
        spots = (low + high) / 2 + np.linspace(0.7, 1.25, _TRIES)[:, None] * ray
    for x, y in (spots - middle).round().astype(int).tolist():
        left, top = max(x, 0), max(y, 0)
        right, bottom = min(x + sprite.body.shape[1], columns), min(y + sprite.body.shape[0], rows)
        if left >= right or top >= bottom:
            continue
        there = np.s_[top:bottom, left:right]
        here = np.s_[top - y : bottom - y, left - x : right - x]
        shown = (sprite.body[here] > 127).astype(np.uint8)
        hidden_count = cv2.countNonZero(shown & cover[there])
        if hidden_count < _MOST_HIDDEN_SHARE * cv2.countNonZero(shown):
            dx, dy, width, height = cv2.boundingRect(shown)
            return there, here, (left + dx, top + dy, left + dx + width, top + dy + height)
    return None
