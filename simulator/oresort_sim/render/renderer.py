"""Puts one frame together: belt, shadows, lumps, sensor."""

from functools import lru_cache

import cv2
import numpy as np
import simplejpeg

from oresort_sim.belt import LARGEST_MM, Belt, Lump
from oresort_sim.optics import Exposure, Optics, Projection
from oresort_sim.render.noise import Picture
from oresort_sim.render.rubber import Rubber
from oresort_sim.render.scene import Scene
from oresort_sim.render.sensor import Sensor
from oresort_sim.render.sprites import Sprite, body_sprite, shadow_sprite

_JPEG_QUALITY = 85
_JFIF_BYTES = 20  # the start marker and the JFIF segment, which must come first
_COMMENT = b"\xff\xfe\x00\x0bSIMULATED"
_SHADOW_REACH_MM = LARGEST_MM / 2


class Renderer:
    """Photographs a belt. Its seed also chooses the lamps and the mud, unless its site's does."""

    def __init__(self, belt: Belt, optics: Optics) -> None:
        # Process-wide. OpenCV's pool gains little here, and its spinning takes the server's core.
        cv2.setNumThreads(1)
        self._belt, self._optics = belt, optics
        rng = np.random.default_rng(np.random.SeedSequence(belt.seed).spawn(1)[0])
        site_rng = rng if belt.site.seed is None else np.random.default_rng(belt.site.seed)
        self._scene = Scene.draw(belt.site, site_rng)
        self._rubber = Rubber(belt, optics, self._scene, rng)
        self._sensor = Sensor(optics, self._scene, site_rng)
        self._sprites = lru_cache(maxsize=256)(self._make_sprites)

    def picture(self, exposure: Exposure) -> Picture:
        """The frame as RGB. Its noise is fresh each time, so a stopped belt never looks frozen."""
        belt, optics = self._belt, self._optics
        surface = Projection.of(belt, optics, exposure)
        picture = self._rubber.picture(surface)
        lumps = belt.lumps(
            surface.top_mm - _SHADOW_REACH_MM, surface.along_mm(optics.height_px) + _SHADOW_REACH_MM
        )
        lumps.sort(key=lambda lump: lump.height_mm)
        sprites = [self._sprites(lump) for lump in lumps]
        for shadow, _ in sprites:
            shadow.paste(picture, surface)
        for lump, (_, body) in zip(lumps, sprites, strict=True):
            body.paste(picture, Projection.of(belt, optics, exposure, lump.girth_height_mm))

        speed_mm_s = abs(exposure.sweep_mm) / optics.readout_s if optics.readout_s else 0.0
        blur_px = speed_mm_s * optics.exposure_s * surface.y_px_per_mm
        return self._sensor.record(picture, blur_px)

    def jpeg(self, exposure: Exposure, *, marked: bool = True) -> bytes:
        """A `marked` frame says in a comment that it is rendered, wherever it is copied to."""
        picture = self.picture(exposure)
        # 4:2:2 is what the OV5640 sends.
        data = bytes(simplejpeg.encode_jpeg(picture, _JPEG_QUALITY, "RGB", "422", fastdct=True))
        return data[:_JFIF_BYTES] + _COMMENT + data[_JFIF_BYTES:] if marked else data

    def _make_sprites(self, lump: Lump) -> tuple[Sprite, Sprite]:
        scene = self._scene
        return shadow_sprite(lump, scene), body_sprite(lump, scene, self._optics.px_per_mm)
