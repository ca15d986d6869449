"""Fits a picture to a network's input, and maps boxes both ways. Training and serving share it."""

from dataclasses import dataclass

import cv2
import numpy as np

from oresort_models.boxes import Floats, clip, transpose
from oresort_models.bundle import Preprocessing
from oresort_models.pictures import Picture, Pixels, Size, decode


@dataclass(frozen=True)
class Fitted:
    """A picture stretched over the input, or scaled to lie in its top left corner.

    A portrait picture is transposed for a landscape input, and the reverse: letterboxing alone
    would show the network its lumps at about half the size that it learnt.
    """

    picture: Picture
    pixels: Pixels
    transposed: bool

    def to_input(self, boxes: Floats) -> Floats:
        return (transpose(boxes) if self.transposed else boxes) * self._scale()

    def to_picture(self, boxes: Floats) -> Floats:
        boxes = boxes / self._scale()
        boxes = transpose(boxes) if self.transposed else boxes
        return clip(boxes, self.picture.width, self.picture.height)

    def _scale(self) -> Floats:
        width, height = self.picture.width, self.picture.height
        if self.transposed:
            width, height = height, width
        return np.array([self.pixels.shape[1] / width, self.pixels.shape[0] / height] * 2, "f4")


def fit(data: bytes, to: Preprocessing) -> Fitted:
    """Decode a picture at the least cost and scale it for the input."""
    picture = decode(data, lambda size: _fitted_size(size, to))
    size = _fitted_size((picture.width, picture.height), to)
    pixels = picture.pixels
    if pixels.shape[1::-1] != size:
        # Bilinear sampling aliases once it skips pixels, but is several times faster until then.
        skips = pixels.shape[1] > 1.5 * size[0] or pixels.shape[0] > 1.5 * size[1]
        method = cv2.INTER_AREA if skips else cv2.INTER_LINEAR
        pixels = np.asarray(cv2.resize(pixels, size, interpolation=method), np.uint8)
    transposed = _is_crosswise((picture.width, picture.height), to)
    return Fitted(picture, pixels.swapaxes(0, 1) if transposed else pixels, transposed)


def pad(pixels: Pixels, to: Preprocessing) -> Pixels:
    """Fitted pixels as a batch of one: 1 x height x width x RGB."""
    batch = np.full((1, to.height, to.width, 3), to.pad_value, np.uint8)
    batch[0, : pixels.shape[0], : pixels.shape[1]] = pixels
    return batch


def _is_crosswise(size: Size, to: Preprocessing) -> bool:
    return to.may_transpose and (size[0] - size[1]) * (to.width - to.height) < 0


def _fitted_size(size: Size, to: Preprocessing) -> Size:
    """In the picture's own orientation."""
    room = (to.height, to.width) if _is_crosswise(size, to) else (to.width, to.height)
    if to.fit == "stretch":
        return room
    scale = min(room[0] / size[0], room[1] / size[1])
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))
