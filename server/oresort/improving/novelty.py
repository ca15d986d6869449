"""How much of a picture has colours that some other pictures lack: new light, belt or ore."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from oresort_models.pictures import decode_reduced

SIDE_PX = 240
LEVEL_COUNT = 16  # of each channel
LEEWAY = 3  # a colour may be this many times as common as it ever was, as under a heavier feed
Colours = NDArray[np.float32]  # the share of the picture in each cell of the colour cube


def colours_of(jpeg: bytes) -> Colours:
    levels = decode_reduced(jpeg, SIDE_PX).pixels.reshape(-1, 3) // (256 // LEVEL_COUNT)
    cells = levels @ np.array([LEVEL_COUNT**2, LEVEL_COUNT, 1])
    shares = np.bincount(cells, minlength=LEVEL_COUNT**3) / len(cells)
    return shares.astype(np.float32)


def novel_share(colours: Colours, known: Sequence[Colours]) -> float:
    if not known:
        return 1.0
    return float(np.maximum(colours - LEEWAY * np.max(known, axis=0), 0).sum())
