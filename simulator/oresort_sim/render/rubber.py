"""The belt's own surface: worn rubber, puddles, mud stains and crumbs, without end."""

import math
from dataclasses import replace
from functools import lru_cache

import cv2
import numpy as np

from oresort_sim.belt import Belt, new_lump
from oresort_sim.optics import Optics, Projection
from oresort_sim.render.noise import Field, Picture, clouds, grain, ramp
from oresort_sim.render.scene import Scene
from oresort_sim.render.sprites import Sprite, body_sprite, shadow_sprite

_STRIP_ROWS = 240  # painted a strip at a time, as the belt comes into view
_COARSE = 3  # stains are worked out on every third pixel
_GRAIN_ROWS = 4 * _STRIP_ROWS
_CRUMB_KINDS = 40
_CRUMB_MM = (3.0, 15.0)  # well under the smallest lump
_MOST_CRUMBS_PER_M2 = 130


class Rubber:
    def __init__(self, belt: Belt, optics: Optics, scene: Scene, rng: np.random.Generator) -> None:
        self._belt, self._optics, self._scene = belt, optics, scene
        self._seed = int(rng.integers(2**63))
        self._origin_px = rng.uniform(0, 1e5, 2)
        self._left_mm = (belt.width_mm - optics.view_width_mm) / 2
        self._grain = self._make_grain(rng)
        self._crumbs = [self._make_crumb(rng) for _ in range(_CRUMB_KINDS)]
        self._strip = lru_cache(maxsize=16)(self._paint_strip)

    def picture(self, surface: Projection) -> Picture:
        """A new picture of the bare belt, each row from where the belt was as it was read."""
        optics = self._optics
        along_mm = surface.top_mm + (np.arange(optics.height_px) + 0.5) / surface.y_px_per_mm
        strips, rows = np.divmod(np.floor(along_mm * optics.px_per_mm).astype(int), _STRIP_ROWS)
        picture: Picture = np.empty((optics.height_px, optics.width_px, 3), np.uint8)
        for index, start, count in zip(
            *np.unique(strips, return_index=True, return_counts=True), strict=True
        ):
            span = slice(start, start + count)
            self._strip(int(index)).take(rows[span], axis=0, out=picture[span], mode="clip")
        return picture

    def _make_grain(self, rng: np.random.Generator) -> Picture:
        """Fine texture to multiply by, where 128 changes nothing: scoring, pits and sand."""
        shape, mm = (_GRAIN_ROWS, self._optics.width_px), self._optics.px_per_mm
        specks = grain().band(shape, (0, 0), (1.5, 1.5 * _GRAIN_ROWS / 1024))
        scores = grain().band(shape, (rng.uniform(0, 512), 0), (1.3 * mm, 1.5 * _GRAIN_ROWS / 512))
        scores = cv2.blur(np.vstack([scores[-20:], scores, scores[:20]]), (1, 41))[20:-20]
        values = 128 + specks * 4 + scores * rng.uniform(5, 11) + ramp(specks, 2.6, 3.6) * 60
        grey: Picture = cv2.convertScaleAbs(values)
        return cv2.cvtColor(grey, cv2.COLOR_GRAY2RGB)

    def _make_crumb(self, rng: np.random.Generator) -> tuple[Sprite, Sprite]:
        smallest_mm, largest_mm = _CRUMB_MM
        size_mm = smallest_mm * (largest_mm / smallest_mm) ** (rng.random() ** 1.7)
        crumb = new_lump(rng, lump_id=0, is_clod=rng.random() < 0.45, size_mm=size_mm)
        scene = self._scene
        return shadow_sprite(crumb, scene), body_sprite(crumb, scene, self._optics.px_per_mm)

    def _paint_strip(self, index: int) -> Picture:
        optics = self._optics
        coarse = self._stains(index)
        fine = cv2.resize(coarse, None, fx=_COARSE, fy=_COARSE, interpolation=cv2.INTER_LINEAR)
        grain_row = index * _STRIP_ROWS % _GRAIN_ROWS
        strip: Picture = cv2.multiply(
            fine[_COARSE:-_COARSE, : optics.width_px],
            self._grain[grain_row : grain_row + _STRIP_ROWS],
            scale=1 / 128,
        )
        self._strew_crumbs(strip, index)
        beside_px = max(round(-self._left_mm * optics.px_per_mm), 0)
        strip[:, :beside_px] = strip[:, optics.width_px - beside_px :] = 12
        return strip

    def _stains(self, index: int) -> Picture:
        """The strip's broad colours, with a spare row at each end so that strips join up."""
        scene, mm = self._scene, self._optics.px_per_mm / _COARSE
        shape = (_STRIP_ROWS // _COARSE + 2, math.ceil(self._optics.width_px / _COARSE))
        x, y = self._origin_px
        corner_px = (x, y + index * _STRIP_ROWS // _COARSE)

        def noise(falloff: float, across_mm: float, along_mm: float) -> Field:
            return clouds(falloff).band(shape, corner_px, (across_mm * mm, along_mm * mm))

        # Unrelated scales, so that the tiles never line up in the same way twice.
        tracks = noise(1.35, 101, 2300)
        blotches = noise(1.45, 113, 149)
        water = noise(2.1, 127, 233) - 0.3 * tracks
        film = ramp(0.6 * tracks + 0.5 * blotches, -1.0, 3.0) * (0.12 + 0.3 * scene.dirt)
        smear = ramp(blotches + 0.3 * tracks, 2.0 - 0.8 * scene.dirt, 3.0 - 0.8 * scene.dirt)
        mud = film + (0.72 - film) * smear
        shade = (1 + 0.04 * tracks) * (1 - 0.24 * ramp(water, 0.5, 0.8))
        sheen = ramp(water, 0.7, 2.5) * ramp(-blotches, -0.3, 2.0) * 0.12
        planes: list[Picture] = [
            cv2.convertScaleAbs((rubber + (stain - rubber) * mud) * shade + sheen, alpha=255)
            for rubber, stain in zip(scene.rubber_colour, scene.mud_colour * 0.85, strict=True)
        ]
        return cv2.merge(planes)

    def _strew_crumbs(self, strip: Picture, index: int) -> None:
        scale = self._optics.px_per_mm
        length_mm, width_mm = _STRIP_ROWS / scale, self._belt.width_mm
        mean_count = _MOST_CRUMBS_PER_M2 * self._scene.dirt * length_mm * width_mm / 1e6
        plane = Projection(scale, scale, self._left_mm, index * length_mm)
        for source in (index - 1, index, index + 1):  # crumbs overhang their own strip
            rng = np.random.default_rng([self._seed, source % 2**64])
            count = rng.poisson(mean_count * rng.uniform(0.4, 1.6))
            kinds = rng.integers(_CRUMB_KINDS, size=count)
            for kind, (across, along) in zip(kinds, rng.random((count, 2)).tolist(), strict=True):
                top_mm = (index - source - along) * length_mm
                if -length_mm - _CRUMB_MM[1] < top_mm < _CRUMB_MM[1]:
                    shifted = replace(
                        plane, left_mm=plane.left_mm - across * width_mm, top_mm=top_mm
                    )
                    for sprite in self._crumbs[kind]:
                        sprite.paste(strip, shifted)
