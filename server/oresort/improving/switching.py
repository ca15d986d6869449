"""Changing a camera's model under a running feed.

The supervisor keeps the standby's detector running, so a switch only swaps two names in the
settings. Each frame goes to one model or the other, and the same swap goes back.
"""

import time
from collections.abc import Sequence
from contextlib import suppress

from oresort.config import Config
from oresort.inspection import Uninspected
from oresort.peers import Peers
from oresort.processes.turns import PEOPLE
from oresort.settings import Settings
from oresort.site import read_setup
from oresort.wording import say
from oresort_models.bundle import Bundle, Manifest
from oresort_models.errors import BundleError, InputError

_TRY_COUNT = 3
_SLOWER_FACTOR = 1.5  # under this, two timings on a busy machine cannot be told apart


def with_camera(settings: Settings, name: str, **changes: object) -> Settings:
    camera = settings.cameras[name].model_copy(update=changes)
    return settings.model_copy(update={"cameras": settings.cameras | {name: camera}})


def swapped(settings: Settings, name: str) -> Settings:
    """Each model takes its own sensitivity with it."""
    camera = settings.cameras[name]
    return with_camera(
        settings,
        name,
        model=camera.standby_model,
        min_score=camera.standby_min_score,
        standby_model=camera.model,
        standby_min_score=camera.min_score,
    )


def check_suits(manifest: Manifest, settings: Settings, name: str) -> None:
    if manifest.task != "detect":
        raise InputError(say("this model is no detector, so it cannot sort a belt"))
    if not all(label.strip() and label.isprintable() for label in manifest.classes):
        raise InputError(say("a class of this model has no readable name: train it again"))
    if (eject := settings.eject_of(name)) and not set(eject) & set(manifest.classes):
        raise _lacking(eject, manifest)


def _lacking(eject: Sequence[str], manifest: Manifest) -> InputError:
    return InputError(
        say(
            "the line ejects {eject}, but this model knows only {known}",
            eject=", ".join(eject),
            known=", ".join(manifest.classes),
        )
    )


def check_can_take_over(config: Config, settings: Settings, name: str, model: str) -> None:
    """Refuse a model with which the camera's line would disarm itself."""
    check_suits(manifest := Bundle.open(model).manifest, settings, name)
    with suppress(BundleError):  # a model that cannot be read finds nothing
        found = set(Bundle.open(settings.cameras[name].model).manifest.classes)
        if lost := found.intersection(settings.eject_of(name) or ()).difference(manifest.classes):
            raise _lacking(sorted(lost), manifest)
    if line := settings.cameras[name].line:
        before, after = (
            read_setup(line, config.lines[line], each).refusal
            for each in (settings, with_camera(settings, name, model=model))
        )
        if after and not before:
            raise InputError(say("the line would disarm, because {reason}", reason=after))


def check_answers(peers: Peers, settings: Settings, name: str, jpeg: bytes | None) -> None:
    """The standby must be up, and keep pace on `jpeg`, which is the camera's latest."""
    camera = settings.cameras[name]
    assert camera.standby_model
    if not peers.is_detecting(camera.standby_model):
        raise InputError(
            say("the standby model does not answer yet: wait, or see the server's log")
        )
    if jpeg is None:
        return
    if (took_s := _frame_s(peers, camera.standby_model, jpeg)) is None:
        raise InputError(say("the standby model gave no answer to the camera's last picture"))
    sharers = [each for each in settings.cameras.values() if each.model == camera.standby_model]
    if took_s * sum(each.frames_per_s for each in (camera, *sharers)) > 1:
        running_s = _frame_s(peers, camera.model, jpeg)
        if running_s and took_s > _SLOWER_FACTOR * running_s:
            raise InputError(
                say(
                    "the standby model takes {time} ms a picture, so belt would pass uninspected: "
                    "lower the camera's frames a second first",
                    time=round(1000 * took_s),
                )
            )


def _frame_s(peers: Peers, model: str, jpeg: bytes) -> float | None:
    times_s = []
    for _ in range(_TRY_COUNT):
        started_s = time.monotonic()
        if isinstance(peers.inspect(model, jpeg, camera=PEOPLE, min_score=None), Uninspected):
            return None
        times_s.append(time.monotonic() - started_s)
    return min(times_s)
