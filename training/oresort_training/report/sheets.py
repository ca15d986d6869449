"""The worst mistakes on one sheet, and all of them in a file."""

import json
import math
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, ImageOps

from oresort_training.dataset import Labelled

MOST_TILES = 16
TILE_PX = 320
_COLUMNS = 4
_LINE_PX = 18


def write_sheet(
    path: Path, heading: str, tiles: Sequence[tuple[Image.Image, str, Labelled]]
) -> None:
    """Each tile is a picture, its caption and the sample that it shows."""
    row_px = TILE_PX + 2 * _LINE_PX
    height_px = _LINE_PX + math.ceil(len(tiles) / _COLUMNS) * row_px
    sheet = Image.new("RGB", (_COLUMNS * TILE_PX, height_px))
    _write(sheet, (2, 0), heading)
    for index, (picture, caption, sample) in enumerate(tiles):
        row, column = divmod(index, _COLUMNS)
        tile = Image.new("RGB", (TILE_PX - 4, row_px))
        tile.paste(ImageOps.pad(picture, (TILE_PX, TILE_PX)))
        _write(tile, (2, TILE_PX), f"{caption}\n{sample.picture.name}")
        sheet.paste(tile, (column * TILE_PX, _LINE_PX + row * row_px))
    sheet.save(path, quality=88)


def write_mistakes(folder: Path, mistakes: object) -> None:
    (folder / "mistakes.json").write_text(json.dumps(mistakes, indent=1), "utf-8")


def _write(image: Image.Image, corner: tuple[int, int], text: str) -> None:
    ImageDraw.Draw(image).text(corner, text, font=ImageFont.load_default(13))
