"""Photographed lumps of coal and gangue, laid on the simulated belt in place of rendered ones."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image

from oresort_sim.belt import Belt, Lump
from oresort_sim.render import Renderer
from oresort_sim.render.sprites import Sprite, shadow_sprite
from oresort_training.scene.masks import read_mask

GANGUE = 2
LEAST_PURITY = 0.8  # a lump that is more mixed belongs to neither pass
LEAST_AREA_PX = 2000


@dataclass(frozen=True)
class Photo:
    pixels: np.ndarray  # RGBA, multiplied by its opacity, with the lump in its middle
    outline_px: np.ndarray  # from that middle
    span_px: float


def read_photos(folder: Path, split: str) -> dict[bool, list[Photo]]:
    """The gangue under True, and the coal under False."""
    photos: dict[bool, list[Photo]] = {True: [], False: []}
    for path in sorted((folder / "masks" / split).iterdir()):
        mask = read_mask(path)
        pixels = np.array(
            Image.open(folder / "images" / split / f"{path.stem}.jpg").convert("RGBA")
        )
        outlines = cv2.findContours(np.sign(mask), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        for outline in outlines:
            inside = cv2.drawContours(np.zeros_like(mask), [outline], 0, 1, -1)
            share = float((mask[inside > 0] == GANGUE).mean())
            if inside.sum() >= LEAST_AREA_PX and max(share, 1 - share) >= LEAST_PURITY:
                x, y, width, height = cv2.boundingRect(outline)
                points = cv2.approxPolyDP(outline, 1, True)[:, 0] - (x + width / 2, y + height / 2)
                span_px = np.linalg.norm(points[:, None] - points, axis=2).max()
                cut = (pixels * inside[..., None])[y : y + height, x : x + width]
                photos[share > 0.5].append(Photo(cut, points + 0.5, span_px))
    return photos


class PhotoBelt(Belt):
    """Each lump is one of the photographs, at a random size and turn."""

    def __init__(self, photos: dict[bool, list[Photo]], seed: int, **settings: Any) -> None:
        super().__init__(seed, **settings)
        self._photos = photos

    def look(self, is_clod: bool, look_seed: int) -> tuple[Photo, np.ndarray]:
        rng = np.random.default_rng(look_seed)
        photo = self._photos[is_clod][rng.integers(len(self._photos[is_clod]))]
        return photo, cv2.getRotationMatrix2D((0, 0), rng.uniform(0, 360), 1)[:, :2]

    def _new_lump(
        self, rng: np.random.Generator, *, lump_id: int, is_clod: bool, size_mm: float
    ) -> Lump:
        look_seed = int(rng.integers(2**63))
        photo, rotation = self.look(is_clod, look_seed)
        return Lump(
            id=lump_id,
            is_clod=is_clod,
            size_mm=size_mm,
            height_mm=size_mm * rng.uniform(0.35, 0.6),
            outline_mm=photo.outline_px @ rotation.T * (size_mm / photo.span_px),
            look_seed=look_seed,
        )


class PhotoRenderer(Renderer):
    """The shadow, the lamps' unevenness and the camera are the simulator's."""

    _belt: PhotoBelt

    def _make_sprites(self, lump: Lump) -> tuple[Sprite, Sprite]:
        photo, rotation = self._belt.look(lump.is_clod, lump.look_seed)
        px_per_mm, mm_per_photo_px = self._optics.px_per_mm, lump.size_mm / photo.span_px
        scale = mm_per_photo_px * px_per_mm
        small = cv2.resize(photo.pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        side_px = int(np.hypot(*small.shape[:2])) + 2
        shift = (side_px - 1) / 2 - rotation @ (np.array(small.shape[1::-1]) - 1) / 2
        turned = cv2.warpAffine(small, np.column_stack([rotation, shift]), (side_px, side_px))
        middle_mm = lump.outline_mm[0] - rotation @ photo.outline_px[0] * mm_per_photo_px
        body = Sprite(
            colour=turned[..., :3].copy(),
            opacity=turned[..., 3].copy(),
            corner_mm=tuple(middle_mm - side_px / 2 / px_per_mm),
            px_per_mm=px_per_mm,
        )
        return shadow_sprite(lump, self._scene), body
