"""Reads a mask's values, whether it was saved as numbers or as colours, and a depth map."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from oresort_models.boxes import Floats
from oresort_models.pictures import MAX_PIXELS
from oresort_training.dataset import DataError

VOID = 255  # unlabelled, as in Pascal VOC

Palette = tuple[tuple[int, int, int], ...]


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


def usual_palette(paths: Iterable[Path]) -> Palette:
    """That of most of the masks that have one. Some tools cut a palette after the last in use."""
    counts: Counter[Palette] = Counter()
    for path in paths:
        with suppress(OSError, SyntaxError), Image.open(path) as image:  # named when it is read
            counts[_palette(image)] += 1
    own = [each for each in counts if each]
    return max(own, key=lambda long: sum(counts[n] for n in own if long[: len(n)] == n), default=())


def _palette(image: Image.Image) -> Palette:
    levels = (image.getpalette() or []) if image.mode == "P" else []
    return tuple(zip(levels[::3], levels[1::3], levels[2::3], strict=True))


def read_mask(path: Path, palette: Palette = ()) -> NDArray[np.uint8]:
    """A colour stands for its place in the data set's `palette`, or else in Pascal VOC's."""
    image = _opened(path)
    if image.mode not in ("P", "RGB", "RGBA"):
        values = np.asarray(image.convert("L") if image.mode in ("1", "LA") else image)
        if values.ndim > 2 or values.max() > VOID or values.min() < 0:
            raise DataError(f"its values are not 0 to {VOID}: save it with one 8-bit channel")
        return values.astype(np.uint8)
    if (own := _palette(image)) and own == palette[: len(own)]:
        return np.asarray(image)
    # An editor has turned it into colours, or has renumbered its palette.
    rgb = image.convert("RGBA")
    rgb.paste((0, 0, 0, 0), mask=rgb.getchannel("A").point(lambda alpha: 255 * (alpha == 0)))
    if not (counted := rgb.convert("RGB").getcolors(256)):
        raise DataError("it has over 256 colours: save it without smoothing or scaling")
    colours: list[Any] = [colour for _, colour in counted]
    usual = {colour: value for value, colour in reversed(list(enumerate(palette)))}
    greys = {(level,) * 3: level for level in range(256)}
    tables: list[Mapping[Any, int]] = [usual, _VOC_VALUES, greys]
    if not (table := next((each for each in tables if each.keys() >= set(colours)), None)):
        strange = next(colour for colour in colours if colour not in (usual or _VOC_VALUES))
        raise DataError(
            f"its colour {strange} is not in the other masks' palette or Pascal VOC's: save it as "
            "class numbers, or in that palette without smoothing"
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
