"""Checks a box, and turns pixels into shares of the upright picture."""

from pathlib import Path

from PIL import ExifTags, Image

from oresort_models.pictures import Size
from oresort_training.dataset import DataError

Box = tuple[float, float, float, float]  # x0, y0, x1, y1

_OVERHANG_SHARE = 0.05  # labelling tools let a box stray a little outside the picture
_QUARTER_TURNS = (5, 6, 7, 8)  # EXIF orientations that swap width and height


def from_shares(box: Box) -> Box:
    return _fit(box, (1, 1), "0 to 1: redraw it, and give shares of the picture, not pixels")


def from_pixels(box_px: Box, size_px: Size) -> Box:
    box = _fit(box_px, size_px, f"the {_show(size_px)} upright picture: redraw it")
    if max(box_px) <= 1:
        raise DataError("the box lies within the first pixel: give pixels, not shares")
    return box


def _fit(box: Box, size: Size, bounds: str) -> Box:
    if box[2] < box[0] or box[3] < box[1]:
        raise DataError(f"{_describe(box)} is reversed: its width and height must be above 0")
    shares = [edge / side for edge, side in zip(box, size * 2, strict=True)]
    if min(shares) < -_OVERHANG_SHARE or max(shares) > 1 + _OVERHANG_SHARE:
        raise DataError(f"{_describe(box)} is far outside {bounds}")
    x0, y0, x1, y1 = (min(max(share, 0.0), 1.0) for share in shares)
    if x1 <= x0 or y1 <= y0:
        raise DataError(f"{_describe(box)} has no area inside the picture: redraw or delete it")
    return x0, y0, x1, y1


def upright_size(picture: Path, declared_px: tuple[float, float]) -> Size:
    """The picture's size, if the size that its label declares (0 for none) leaves no doubt."""
    size_px, turned = _read_header(picture)
    declared = all(declared_px)
    if declared_px == size_px or not (declared or turned):
        return size_px
    remedy = f"if the boxes fit the picture as a viewer shows it, set the size to {_show(size_px)}"
    if turned and (not declared or declared_px == size_px[::-1]):
        raise DataError(
            f"EXIF turns {picture.name} upright to {_show(size_px)} but the label's size is "
            f"{_show(declared_px)}, so the boxes may have been drawn on its side: {remedy}; if "
            "not, remove the picture's EXIF orientation"
        )
    raise DataError(
        f"{picture.name} is {_show(size_px)} but the label's size is {_show(declared_px)}, so it "
        f"may have been resized or turned since: {remedy}; if not, restore the original picture"
    )


def _read_header(picture: Path) -> tuple[Size, bool]:
    """The upright size, and whether EXIF gives the picture a quarter turn."""
    try:
        with Image.open(picture) as image:
            # The base method, because PNG's own decodes all the pixels to look behind them.
            turned = Image.Image.getexif(image).get(ExifTags.Base.Orientation) in _QUARTER_TURNS
            swap = turned and image.format != "TIFF"  # Pillow gives a TIFF's size upright
            return (image.size[::-1] if swap else image.size), turned
    except (OSError, ValueError, SyntaxError) as error:
        raise DataError(f"{picture} cannot be read as a picture: copy it again") from error


def _describe(box: Box) -> str:
    return "the box from ({:g}, {:g}) to ({:g}, {:g})".format(*box)


def _show(size: tuple[float, float]) -> str:
    return "{:g}x{:g}".format(*size)
