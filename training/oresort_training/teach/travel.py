"""How far the belt moved between frames, from the pictures alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from oresort_models.pictures import Size
from oresort_training.split import thinned
from oresort_training.teach.ground import log_grey
from oresort_training.teach.passes import Grid, Pass

_SHRINK = 4  # of the working size
_STEP_SHARE = 0.2  # of the view: a lump is then whole in two or three of the frames used
_LEAST_PEAK = 7.0  # in deviations of the correlation; unrelated frames stay below it
_STILL_FRAMES = 24
_MOST_NOISE = 0.08  # in the logarithm of brightness

Shift = tuple[float, float] | None


@dataclass(frozen=True)
class Stop:
    """A frame worth looking at."""

    path: Path
    shift_px: Shift  # of the belt since the last stop; None if all is new


def stops(recording: Pass) -> Iterator[Stop]:
    """Skips the frames that show little new belt, however long it stood."""
    width, height = recording.working_size
    size = (max(8, width // _SHRINK), max(8, height // _SHRINK))
    to_working = np.divide((width, height), size)

    views = dict(_changing(recording, size))
    # What stands still would otherwise match best.
    still = np.median(thinned(list(views.values()), _STILL_FRAMES), axis=0).astype(np.float32)
    before = None
    for path, view in views.items():
        now = view - still
        shift = None if before is None else shift_between(before, now)
        if shift is None or (np.abs(shift) >= _STEP_SHARE * np.array(size)).any():
            before = now
            yield Stop(path, None if shift is None else tuple((shift * to_working).tolist()))


def _changing(recording: Pass, size: Size) -> Iterator[tuple[Path, Grid]]:
    """Small, grey copies, without those that differ from the last only by noise."""
    before = None
    for path in recording.paths:
        now = log_grey(recording.frame(path, size))
        if before is None or np.ptp(cv2.blur(now - before, (5, 5))) > _MOST_NOISE:
            before = now
            yield path, now.astype(np.float16)


def shift_between(before: Grid, after: Grid) -> Grid | None:
    """x and y of the move that makes `before` into `after`, or None if they share nothing."""
    rows, columns = before.shape
    # Padded, so that a move of over half the view is not taken for one backwards.
    padded = (cv2.getOptimalDFTSize(2 * rows), cv2.getOptimalDFTSize(2 * columns))

    def spectrum(picture: Grid) -> Grid:
        detail = picture - cv2.GaussianBlur(picture, (0, 0), 2)
        # Clipped, so that the belt's own marks outvote two lumps that happen to be alike.
        limit = 2 * np.median(np.abs(detail)) + 1e-6
        return np.fft.rfft2(np.clip(detail, -limit, limit), padded)

    match = np.fft.irfft2(spectrum(after) * spectrum(before).conj(), padded)
    if match.max() <= _LEAST_PEAK * 2 * match.std():  # the overlap thins out towards the edges
        return None
    peak = np.array(np.unravel_index(match.argmax(), padded))
    signed: Grid = np.where(peak > np.array(padded) // 2, peak - padded, peak)
    return signed[::-1]
