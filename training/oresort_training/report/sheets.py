"""The worst mistakes, each among its surroundings, on one sheet."""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from oresort_models.pictures import decode
from oresort_training.dataset import picture_bytes
from oresort_training.evaluation import Judged

_COLUMNS = 4
_MOST_TILES = 16
_TILE_PX = 320
_LINE_PX = 18
_MARGIN = 1.0  # on each side, in sizes of the box
_LABELLED, _FOUND, _MISTAKE = "lime", "yellow", "red"


def contact_sheet(mistakes: Sequence[Judged], threshold: float) -> Image.Image:
    shown = mistakes[:_MOST_TILES]
    row_px = _TILE_PX + 2 * _LINE_PX
    height_px = _LINE_PX + math.ceil(len(shown) / _COLUMNS) * row_px
    sheet = Image.new("RGB", (_COLUMNS * _TILE_PX, height_px))
    heading = (
        f"The worst {len(shown)} of {len(mistakes)} at threshold {threshold:g}, in {_MISTAKE}. "
        f"Other labels are {_LABELLED}, and other detections {_FOUND}."
    )
    _write(sheet, (2, 0), heading)
    for index, mistake in enumerate(shown):
        row, column = divmod(index, _COLUMNS)
        tile = Image.new("RGB", (_TILE_PX - 4, row_px))
        tile.paste(_surroundings(mistake, threshold))
        caption = f"{mistake.label}, score {mistake.score:.2f}\n{mistake.sample.picture.name}"
        _write(tile, (2, _TILE_PX), caption)
        sheet.paste(tile, (column * _TILE_PX, _LINE_PX + row * row_px))
    return sheet


def _surroundings(mistake: Judged, threshold: float) -> Image.Image:
    with picture_bytes(mistake.sample) as data:
        image = Image.fromarray(decode(data).pixels)
    low, high = np.reshape(mistake.box, (2, 2))
    side_px = min(max(image.size), max(32, (1 + 2 * _MARGIN) * max(high - low)))
    spare = np.maximum(np.subtract(image.size, side_px), 0)
    x, y = np.clip((low + high - side_px) / 2, 0, spare)
    tile = image.crop((x, y, x + side_px, y + side_px)).resize((_TILE_PX, _TILE_PX))
    boxes = [(np.multiply(label.box, image.size * 2), _LABELLED) for label in mistake.sample.labels]
    boxes += [(np.array(d.box), _FOUND) for d in mistake.result.detections if d.score >= threshold]
    pen = ImageDraw.Draw(tile)
    for box, colour in [*boxes, (np.array(mistake.box), _MISTAKE)]:
        pen.rectangle(((box - (x, y, x, y)) * _TILE_PX / side_px).tolist(), outline=colour, width=2)
    return tile


def _write(image: Image.Image, corner: tuple[int, int], text: str) -> None:
    ImageDraw.Draw(image).text(corner, text, font=ImageFont.load_default(13))
