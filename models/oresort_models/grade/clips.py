"""A clip: a video, or its frames in a zip file. Only its first three seconds or so are read."""

import io
import itertools
import os
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

import cv2
import numpy as np

from oresort_models.errors import PictureError, PictureTooLargeError
from oresort_models.names import in_order
from oresort_models.pictures import Picture, Pixels, Size, decode, find_pictures, is_picture_name

LEAST_FRAMES, MOST_FRAMES = 2, 75
MAX_VIDEO_PIXELS = 36_000_000  # 8K
MAX_UNZIPPED_BYTES = 500_000_000
VIDEO_SUFFIXES = {".mp4", ".mov", ".m4v", ".avi", ".mkv", ".webm"}
_JPEG_QUALITY = 90

# FFmpeg narrates each flaw of a file that we go on to refuse in one line.
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")


@dataclass(frozen=True)
class Clip:
    frames: Pixels  # frames x height x width x RGB, stretched
    width: int  # as it was filmed
    height: int


def suffix_of(data: bytes) -> str:
    """FFmpeg gets these containers alone: some others, such as playlists, open further files."""
    if data[:2] == b"PK":
        return ".zip"
    if data[4:8] in (b"ftyp", b"moov", b"mdat", b"wide"):
        return ".mp4"
    if data[:4] == b"RIFF" and data[8:12] == b"AVI ":
        return ".avi"
    if data[:4] == b"\x1a\x45\xdf\xa3":
        return ".mkv"
    raise PictureError(
        "This is not a clip: give an MP4, AVI or Matroska video, or several frames together"
    )


def pack(frames: Sequence[bytes]) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for number, frame in enumerate(frames):
            archive.writestr(f"{number}.jpg", frame)
    return packed.getvalue()


def clip_bytes(path: Path) -> bytes:
    """Of a video, a zip file or a folder of frames."""
    if not path.is_dir():
        return path.read_bytes()
    return pack([frame.read_bytes() for frame in in_order(find_pictures(path))[:MOST_FRAMES]])


def find_clips(folder: Path) -> list[Path]:
    """The videos, zip files and folders of frames in and under a folder, in order of name."""
    found: list[Path] = []
    for name, folders, files in os.walk(folder, followlinks=True):
        folders[:] = [each for each in folders if not each.startswith((".", "__MACOSX"))]
        paths = [Path(name, each) for each in files if not each.startswith(".")]
        found += [path for path in paths if path.suffix.lower() in {*VIDEO_SUFFIXES, ".zip"}]
        if sum(map(is_picture_name, paths)) >= LEAST_FRAMES:
            found.append(Path(name))
    return in_order(found)


def read_clip(data: bytes, size: Size) -> Clip:
    frames, sizes = [], set()
    for picture in itertools.islice(_pictures(data, max(size)), MOST_FRAMES):
        frames.append(_stretched(picture.pixels, size))
        sizes.add((picture.width, picture.height))
    if len(frames) < LEAST_FRAMES:
        raise PictureError(f"The clip has under {LEAST_FRAMES} frames: give about {MOST_FRAMES}")
    if len(sizes) > 1:
        raise PictureError("The clip's frames differ in size: give those of one camera")
    return Clip(np.stack(frames), *sizes.pop())


def poster(data: bytes) -> bytes:
    """The clip's first frame, as a JPEG."""
    bgr = next(_pictures(data, None)).pixels[..., ::-1]
    return cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY])[1].tobytes()


def _stretched(pixels: Pixels, size: Size) -> Pixels:
    # Halving is the one case that OpenCV averages quickly, and bilinear sampling does the rest.
    while pixels.shape[1] >= 2 * size[0] and pixels.shape[0] >= 2 * size[1]:
        pixels = np.asarray(cv2.resize(pixels, None, fx=0.5, fy=0.5), np.uint8)
    return np.asarray(cv2.resize(pixels, size), np.uint8)


def _pictures(data: bytes, least_px: int | None) -> Iterator[Picture]:
    return _unzipped(data, least_px) if suffix_of(data) == ".zip" else _played(data)


def _unzipped(data: bytes, least_px: int | None) -> Iterator[Picture]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(entry.file_size for entry in archive.infolist()) > MAX_UNZIPPED_BYTES:
            raise PictureTooLargeError(
                f"The clip unpacks to over {MAX_UNZIPPED_BYTES // 10**6} MB: give fewer frames"
            )
        for name in in_order(n for n in archive.namelist() if is_picture_name(PurePosixPath(n))):
            yield decode(archive.read(name), lambda size: (least_px, 1) if least_px else size)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
        raise PictureError(f"The zip file cannot be read ({error}): pack it again") from error


def _played(data: bytes) -> Iterator[Picture]:
    file = io.BytesIO(data)
    video = cv2.VideoCapture(file, cv2.CAP_FFMPEG, [cv2.CAP_PROP_N_THREADS, 1])  # type: ignore[call-overload]
    try:
        pixel_count = video.get(cv2.CAP_PROP_FRAME_WIDTH) * video.get(cv2.CAP_PROP_FRAME_HEIGHT)
        if pixel_count > MAX_VIDEO_PIXELS:
            raise PictureTooLargeError("The video is larger than 8K: use a smaller one")
        declared_count, count = video.get(cv2.CAP_PROP_FRAME_COUNT), 0
        while (read := video.read())[0]:
            pixels = np.asarray(cv2.cvtColor(read[1], cv2.COLOR_BGR2RGB), np.uint8)
            yield Picture(pixels, pixels.shape[1], pixels.shape[0])
            count += 1
    finally:
        video.release()
    # Some containers only estimate their length.
    if not count or count < 0.9 * min(declared_count, MOST_FRAMES) - 1:
        raise PictureError("The video is cut short or damaged: send or copy it again, whole")
