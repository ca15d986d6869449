"""Whether a frame is worth the disk, and for how long."""

import random
import time

from oresort.config import Storage
from oresort.store.tables import Stay
from oresort_models.results import DetectResult, Result

SHOWN_EVERY_S = 0.4  # about as often as the live page asks
UNTHINNED_CHANCE = 0.01  # a few empty frames outlive the thinning, to train on

_shown_s: dict[str, float] = {}


def stay_of(storage: Storage, camera: str, result: Result, *, is_standing: bool) -> Stay | None:
    """None if it is not even needed for the live page."""
    is_empty = isinstance(result, DetectResult) and not result.detections
    is_wanted = storage.keep == "all" or (storage.keep == "found" and not is_empty)
    if is_wanted and (storage.keep_while_standing or not is_standing):
        return Stay.SPARE if is_empty and random.random() > UNTHINNED_CHANCE else Stay.USUAL
    if (now_s := time.monotonic()) < _shown_s.get(camera, 0) + SHOWN_EVERY_S:
        return None
    _shown_s[camera] = now_s
    return Stay.PASSING
