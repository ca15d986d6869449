"""Bytes to upright RGB pixels, decoded no larger than they are needed."""

import io
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePath

import numpy as np
import simplejpeg
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageOps, JpegImagePlugin, UnidentifiedImageError

from oresort_models.errors import PictureError, PictureTooLargeError

Pixels = NDArray[np.uint8]  # height x width x RGB
Size = tuple[int, int]  # width, height

SIMULATED = "SIMULATED"  # the comment of a rendered JPEG, and a file that marks a data set
MAX_PIXELS = 200_000_000
Image.MAX_IMAGE_PIXELS = None  # Pillow's own limit is lower; `decode` enforces ours
_FORMATS = ("JPEG", "PNG", "BMP", "WEBP", "TIFF")
_SUFFIXES = {".jpg", ".jpeg", ".png", ".bmp", ".webp", ".tif", ".tiff"}

# USB cameras pad their restart intervals. Spare bytes before the end marker (0xd9) are another
# matter: they are how a damaged or zero-filled scan shows.
_STRAY_BYTES = re.compile(r"data: (\d+) extraneous bytes before marker 0x(?!d9)")
_MOST_STRAY_BYTES = 16
_UNDECODED_GREY = 128  # what libjpeg paints where the data had run out


@dataclass(frozen=True)
class Picture:
    """An upright picture of `width` x `height`, whose `pixels` may be a reduced copy."""

    pixels: Pixels
    width: int
    height: int

    def brightness(self) -> float:
        """The 99th percentile of luma, 0-255, over a grid of samples."""
        step = max(1, max(self.pixels.shape) // 120)
        luma = self.pixels[::step, ::step] @ np.array([0.299, 0.587, 0.114], np.float32)
        rank = luma.size * 99 // 100
        return round(float(np.partition(luma, rank, axis=None)[rank]), 1)


def find_pictures(folder: Path) -> list[Path]:
    """The picture files in and under a folder, in order of name, hidden ones left out."""
    return sorted(
        path
        for path in folder.rglob("*")
        if is_picture_name(path)
        and path.is_file()
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


def is_simulated(path: Path) -> bool:
    with suppress(OSError), Image.open(path, formats=("JPEG",)) as image:
        return image.info.get("comment") == SIMULATED.encode()
    return False


def is_picture_name(path: PurePath) -> bool:
    return path.suffix.lower() in _SUFFIXES and not path.name.startswith(".")


def decode(data: bytes, needed: Callable[[Size], Size] = lambda size: size) -> Picture:
    """Decode a whole picture or raise PictureError.

    `needed` maps the picture's size to the least size wanted, and must treat both orientations
    alike. A JPEG is then scaled in the DCT domain, which skips most of the decoder's work.
    """
    try:
        image = Image.open(io.BytesIO(data), formats=_FORMATS)
        if image.width * image.height > MAX_PIXELS:
            raise PictureTooLargeError(
                f"The picture is {image.width}x{image.height}, over the limit of "
                f"{MAX_PIXELS // 10**6} megapixels: use a smaller one"
            )
        if isinstance(image, JpegImagePlugin.JpegImageFile):
            return _upright_jpeg(image, _jpeg_pixels(image, data, needed(image.size)))
        return _other_picture(image)
    except PictureError:
        raise
    except UnidentifiedImageError as error:
        raise PictureError(
            f"This is not a picture, or its header is damaged: use one of {', '.join(_FORMATS)}"
        ) from error
    except (OSError, ValueError, SyntaxError) as error:  # Pillow reports a bad PNG as the last
        raise PictureError(
            f"The picture is cut short or damaged ({error}): send or copy it again, whole"
        ) from error


def decode_reduced(data: bytes, long_side_px: int) -> Picture:
    """No larger than it takes to keep that many pixels along the longer side."""
    return decode(data, lambda size: (min(size[0], size[0] * long_side_px // max(size)), 1))


def _jpeg_pixels(header: Image.Image, data: bytes, least: Size) -> Pixels:
    def run(*, strict: bool) -> Pixels:
        pixels: Pixels = simplejpeg.decode_jpeg(
            data, min_width=least[0], min_height=least[1], strict=strict
        )
        return pixels

    try:
        return run(strict=True)
    except ValueError as warning:
        stray = _STRAY_BYTES.search(str(warning))
        if not stray or int(stray[1]) > _MOST_STRAY_BYTES or "progressive" in header.info:
            raise
    # libjpeg reports only its first warning, so a harmless one may be hiding a missing end.
    pixels = run(strict=False)
    if (pixels[-1, -1] == _UNDECODED_GREY).all():
        raise ValueError("the scan ends early")
    return pixels


def _upright_jpeg(header: Image.Image, pixels: Pixels) -> Picture:
    orientation = header.getexif().get(ExifTags.Base.Orientation)
    width, height = header.size
    if orientation in (5, 6, 7, 8):
        pixels, width, height = pixels.swapaxes(0, 1), height, width
    if orientation in (2, 3, 6, 7):
        pixels = pixels[:, ::-1]
    if orientation in (3, 4, 7, 8):
        pixels = pixels[::-1]
    return Picture(np.ascontiguousarray(pixels), width, height)


def _other_picture(image: Image.Image) -> Picture:
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I;16"):  # `convert` would clip these, not scale them
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    return Picture(np.array(image.convert("RGB")), image.width, image.height)
