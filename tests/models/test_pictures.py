import contextlib
import re
import struct

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from oresort_models.errors import PictureError, PictureTooLargeError
from oresort_models.pictures import decode, find_pictures
from tests.models.support import encode, noise, scene

BASELINE = encode(noise())
PROGRESSIVE = encode(noise(), progressive=True)


def with_stray_bytes(count, **options):
    """As USB cameras write them: padding before each restart marker."""
    data = encode(noise(), restart_marker_rows=1, **options)
    scan = data.index(b"\xff\xda")
    return data[:scan] + re.sub(rb"(?=\xff[\xd0-\xd7])", b"\0" * count, data[scan:])


def with_declared_size(width, height):
    at = BASELINE.index(b"\xff\xc0") + 5
    return BASELINE[:at] + struct.pack(">HH", height, width) + BASELINE[at + 4 :]


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
@pytest.mark.parametrize("orientation", range(1, 10))
def test_every_exif_orientation_comes_out_upright(kind, orientation):
    upright = scene((96, 64), red=[(0, 0, 32, 16)])
    picture = decode(encode(upright, kind, orientation))
    assert (picture.width, picture.height) == (96, 64)
    assert np.abs(picture.pixels - np.asarray(upright, int)).mean() < 2


def test_a_jpeg_is_decoded_no_larger_than_needed():
    picture = decode(encode(scene((1920, 1080))), lambda size: (480, 270))
    assert picture.pixels.shape == (270, 480, 3)
    assert (picture.width, picture.height) == (1920, 1080)


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        ("JPEG", "L"),
        ("JPEG", "CMYK"),
        ("PNG", "P"),
        ("PNG", "RGBA"),
        ("BMP", "RGB"),
        ("WEBP", "RGB"),
        ("TIFF", "L"),
    ],
)
def test_other_formats_and_colour_modes_become_rgb(kind, mode):
    image = Image.new("RGB", (40, 30), (204, 102, 51)).convert(mode)
    pixels = decode(encode(image, kind)).pixels
    assert np.abs(pixels - np.asarray(image.convert("RGB"), int)).max() <= 3


def test_sixteen_bit_grey_is_scaled_not_clipped():
    image = Image.fromarray(np.full((8, 8), 100 * 256, np.uint16))
    assert (decode(encode(image, "PNG")).pixels == 100).all()


@pytest.mark.parametrize("padding", [b"\0", b"junk" * 24, bytes(513)], ids=len)
def test_padding_after_the_end_marker_changes_nothing(padding):
    assert (decode(BASELINE + padding).pixels == decode(BASELINE).pixels).all()


def test_a_few_stray_bytes_before_restart_markers_change_nothing():
    assert (decode(with_stray_bytes(12)).pixels == decode(BASELINE).pixels).all()


def test_many_stray_bytes_are_damage():
    with pytest.raises(PictureError, match="extraneous"):
        decode(with_stray_bytes(200))


@pytest.mark.parametrize(
    "ending", [b"", b"\xff\xd9", bytes(200_000), bytes(200_000) + b"\xff\xd9"], ids=len
)
@pytest.mark.parametrize(
    "whole",
    [
        pytest.param(BASELINE, id="baseline"),
        pytest.param(PROGRESSIVE, id="progressive"),
        pytest.param(with_stray_bytes(12), id="stray bytes"),
        pytest.param(with_stray_bytes(12, progressive=True), id="both"),
        pytest.param(encode(noise(), "PNG"), id="png"),
    ],
)
def test_half_a_picture_is_refused_however_it_is_finished_off(whole, ending):
    with pytest.raises(PictureError, match="cut short or damaged"):
        decode(whole[: len(whole) // 2] + ending)


def test_spare_bytes_at_the_end_of_a_scan_are_damage():
    with pytest.raises(PictureError, match="extraneous"):
        decode(BASELINE[:-2] + bytes(12) + b"\xff\xd9")


@pytest.mark.parametrize("data", [b"", b"\xff\xd8\xff", b"<html>"])
def test_what_is_no_picture_is_refused(data):
    with pytest.raises(PictureError, match="not a picture"):
        decode(data)


def test_the_size_limit_is_read_from_the_header():
    with pytest.raises(PictureTooLargeError, match="20000x10001"):
        decode(with_declared_size(20_000, 10_001))
    with pytest.raises(PictureError, match="cut short"):  # exactly 200 megapixels gets further
        decode(with_declared_size(20_000, 10_000), lambda size: (1, 1))


@pytest.mark.filterwarnings("ignore::UserWarning")  # Pillow's, about the EXIF that we spoil
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "BMP"])
@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.dictionaries(st.integers(0, 700), st.integers(0, 255), min_size=1, max_size=4))
def test_damage_gives_a_picture_or_a_picture_error(kind, changes):
    data = bytearray(encode(noise((32, 32)), kind, orientation=6))
    for position, value in changes.items():
        data[position] = value
    with contextlib.suppress(PictureError):
        assert decode(bytes(data), lambda size: (1, 1)).pixels.shape[2] == 3


def test_brightness_sees_lumps_on_a_black_belt_but_not_a_hot_pixel():
    image = Image.new("RGB", (480, 270), (10, 10, 10))
    image.putpixel((0, 0), (255, 255, 255))
    assert decode(encode(image, "PNG")).brightness() == 10
    image.paste((200, 200, 200), (0, 0, 80, 80))  # 5 % of the frame
    assert decode(encode(image, "PNG")).brightness() == 200


def test_pictures_are_found_in_subfolders_but_not_hidden_ones(tmp_path):
    for name in ("b.JPG", "a/c.png", "._b.JPG", ".cache/d.jpg", "notes.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert find_pictures(tmp_path) == [tmp_path / "a/c.png", tmp_path / "b.JPG"]
