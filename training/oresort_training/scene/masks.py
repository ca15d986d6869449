"""Reads a mask's values, whether it was saved as numbers or as colours, and a depth map."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from oresort_models.boxes import Floats
from oresort_models.pictures import MAX_PIXELS
from oresort_training.dataset import DataError

VOID = 255  # unlabelled, as in Pascal VOC


def _voc_colour(value: int) -> tuple[int, int, int]:
    """A value's bits are dealt to red, green and blue in turn, from their top bits down."""
    red, green, blue = (
        sum((value >> (3 * turn + channel) & 1) << (7 - turn) for turn in range(3))
        for channel in range(3)
    )
    return red, green, blue


VOC_COLOURS = [_voc_colour(value) for value in range(256)]
_VOC_VALUES = {colour: value for value, colour in enumerate(VOC_COLOURS)}


def _opened(path: Path) -> Image.Image:
    try:
        with Image.open(path) as image:
            if image.format == "JPEG":
                raise DataError("JPEG blurs its values: save it as PNG from the labelling tool")
            if image.width * image.height > MAX_PIXELS:
                raise DataError(f"it is over {MAX_PIXELS // 10**6} megapixels: use a smaller one")
            return ImageOps.exif_transpose(image)
    except (OSError, SyntaxError) as error:
        raise DataError(f"it cannot be read as a picture ({error}): save it again") from error


def read_mask(path: Path) -> NDArray[np.uint8]:
    image = _opened(path)
    if image.mode not in ("P", "RGB", "RGBA"):
        values = np.asarray(image.convert("L") if image.mode in ("1", "LA") else image)
        if values.ndim > 2 or values.max() > VOID or values.min() < 0:
            raise DataError(f"its values are not 0 to {VOID}: save it with one 8-bit channel")
        return values.astype(np.uint8)
    # Editors renumber a palette as they save, so colours count for more than indices.
    rgb = image.convert("RGBA")
    rgb.paste((0, 0, 0, 0), mask=rgb.getchannel("A").point(lambda alpha: 255 * (alpha == 0)))
    if not (counted := rgb.convert("RGB").getcolors(256)):
        raise DataError("it has over 256 colours: save it without smoothing or scaling")
    colours: list[Any] = [colour for _, colour in counted]
    if all(colour in _VOC_VALUES for colour in colours):
        table = _VOC_VALUES
    elif all(red == green == blue for red, green, blue in colours):
        table = {colour: colour[0] for colour in colours}
    elif image.mode == "P":
        return np.asarray(image)
    else:
        strange = next(colour for colour in colours if colour not in _VOC_VALUES)
        raise DataError(
            f"its colour {strange} is not in Pascal VOC's palette: save it as class numbers, or in "
            "that palette without smoothing"
        )
    codes = np.asarray(rgb).view("<u4")[..., 0] & 0xFFFFFF
    known = sorted(
        (red | green << 8 | blue << 16, table[red, green, blue]) for red, green, blue in colours
    )
    keys, values = np.array(known).T
    return np.asarray(values.astype(np.uint8)[np.searchsorted(keys, codes)], np.uint8)


def read_depth(path: Path) -> Floats:
    """Larger is farther, on any scale. 0 means no reading."""
    image = _opened(path)
    if (
        image.mode in ("P", "RGB", "RGBA")
        and np.ptp(np.asarray(image.convert("RGB")), axis=2).any()
    ):
        raise DataError("it is in false colours: save the depth as grey, in 8 or 16 bits")
    values = np.asarray(image.convert("F"), np.float32)
    return np.where(np.isfinite(values), values, np.float32(0))
