"""What every template may use."""

import math
from contextlib import suppress
from typing import Any

from flask import Flask, request, url_for
from flask_login import current_user
from werkzeug.local import LocalProxy

from oresort.alarms.kinds import KINDS
from oresort.line.names import BLIND_REASONS, FATES
from oresort.settings import SLOT_COUNT
from oresort.store.samples import Catch
from oresort.web.access import may
from oresort.web.language import translated
from oresort.web.service import current_service
from oresort.wording import say
from oresort_models.errors import BundleError
from oresort_models.marks import class_colours
from oresort_models.results import UNSURE

NOTHING = "\N{EN DASH}"
SPAN_NAMES = {
    "hour": say("Hour"),
    "shift": say("Shift"),
    "day": say("Day"),
    "week": say("Week"),
    "month": say("Month"),
    "year": say("Year"),
}
_OUR_LABELS = (say("mud"), say("unsure"))


def percent(share: float | None) -> str:
    return NOTHING if share is None else f"{100 * share:.1f} %"


def amount(number: float | None, decimals: int = 0) -> str:
    return NOTHING if number is None else f"{number:,.{decimals}f}"


def grade(number: float | None) -> str:
    return NOTHING if number is None else f"{number:.4g}" if number < 1000 else amount(number)


def class_name(label: str) -> str:
    return translated(label) if label in _OUR_LABELS else label


def axis_top(most: float) -> float:
    """A round number at or above it, whose half is round too."""
    unit = 10 ** math.floor(math.log10(max(most, 2) / 2))
    return float(next(n * unit for n in (2, 4, 6, 8, 10, 12, 16, 20) if n * unit >= most))


def this_url(**changes: Any) -> str:
    """This page, with some of its query changed. Only those that we use are passed on."""
    known = ("camera", "label", "min_score", "start", "end", "before", "line", "span", "at")
    query: dict[str, Any] = {key: request.args[key] for key in known if request.args.get(key)}
    return url_for(request.endpoint or "live.page", **query | (request.view_args or {}) | changes)


def known_classes(task: str | None = None) -> list[str]:
    service, classes = current_service(), set[str]()
    for camera in service.watcher.snapshot.settings.cameras.values():
        with suppress(BundleError):
            manifest = service.manifest_of(camera.model)
            if task in (None, manifest.task):
                classes.update(manifest.classes, [UNSURE] * (manifest.task == "classify"))
    return sorted(classes)


def init_app(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    filters = (percent, amount, grade, class_name)
    app.jinja_env.filters.update({each.__name__: each for each in filters})
    app.jinja_env.globals.update(
        {
            each.__name__: each
            for each in (may, axis_top, this_url, known_classes, class_colours, Catch)
        },
        user=current_user,
        service=LocalProxy(current_service),
        settings=LocalProxy(lambda: current_service().watcher.snapshot.settings),
        KINDS=KINDS,
        FATES=FATES,
        BLIND_REASONS=BLIND_REASONS,
        NOTHING=NOTHING,
        SLOT_COUNT=SLOT_COUNT,
        SPAN_NAMES=SPAN_NAMES,
    )
