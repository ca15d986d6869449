"""A froth camera's grade over time, with the laboratory's assays on it."""

import itertools
import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from flask import Blueprint, abort, render_template, request
from flask_login import current_user

from oresort.reports.periods import Period, parts_of, to_utc
from oresort.store import grades
from oresort.store.accounts import Role
from oresort.store.database import utc_now
from oresort.web import forms
from oresort.web.access import needs, record
from oresort.web.language import local
from oresort.web.service import current_service
from oresort.web.uploads import MAX_BYTES
from oresort.wording import say
from oresort_models.errors import InputError

MOST_POINTS = 400
MOST_LISTED = 100
blueprint = Blueprint("trend", __name__, url_prefix="/trend")


@dataclass(frozen=True)
class Plot:
    """Places are percentages of the chart, from its top left."""

    period: Period
    levels: list[float]  # the round grades that have a line, lowest first

    def x(self, at: datetime) -> float:
        return round(100 * ((at - self.period.start) / (self.period.end - self.period.start)), 2)

    def y(self, grade: float) -> float:
        return round(100 * (self.levels[-1] - grade) / (self.levels[-1] - self.levels[0]), 2)


def _levels(values: Sequence[float]) -> list[float]:
    low, high = min(values, default=0), max(values, default=1)
    rough = max(high - low, high / 100, 1e-6) / 4
    unit = 10 ** math.floor(math.log10(rough))
    step = next(n * unit for n in (1, 2, 5, 10) if n * unit >= rough)
    return [n * step for n in range(math.floor(low / step), math.floor(high / step) + 2)]


def _runs(points: list[grades.Point]) -> list[list[grades.Point]]:
    """No line is drawn across a time when the camera gave nothing."""
    gaps = [later.at - earlier.at for earlier, later in itertools.pairwise(points)]
    most = 4 * sorted(gaps)[(len(gaps) - 1) // 2] if gaps else timedelta()
    starts = [0, *(index for index, gap in enumerate(gaps, start=1) if gap > most), len(points)]
    return [points[start:end] for start, end in itertools.pairwise(starts) if start < end]


def _mean_errors(assays: list[grades.Assay]) -> dict[str, float | None]:
    """On the same assays: the model's, and that of taking the assay before for the answer."""
    pairs = [
        (abs(assay.grade - assay.concentrate), abs(last.concentrate - assay.concentrate))
        for last, assay in itertools.pairwise(assays)
        if assay.grade is not None
    ]
    means = [statistics.mean(each) for each in zip(*pairs, strict=True)] or [None, None]
    return dict(zip(("model", "last_assay"), means, strict=True))


@blueprint.app_template_global()
def froth_cameras() -> list[str]:
    service = current_service()
    cameras = service.watcher.snapshot.settings.cameras
    return [name for name, camera in cameras.items() if service.task_of(camera.model) == "grade"]


def _camera() -> str:
    names = froth_cameras()
    if (name := forms.text("camera") or next(iter(names), "")) not in names:
        abort(404, say("There is no such camera with a model of froth"))
    return name


@blueprint.get("")
@needs(Role.viewer)
def page() -> str:
    service, name = current_service(), _camera()
    period = forms.period("day")
    with service.database.read() as connection:
        points = grades.trend(connection, name, period.start, period.end, MOST_POINTS)
        assays = grades.assays_between(connection, name, period.start, period.end)
    edges = [edge for point in points for edge in (point.low, point.high)]
    return render_template(
        "trend.html",
        name=name,
        plot=Plot(period, _levels([*edges, *(assay.concentrate for assay in assays)])),
        ticks=[part.start for part in parts_of(period, service.site)],
        runs=_runs(points),
        assays=assays,
        listed=assays[::-1][:MOST_LISTED],
        errors=_mean_errors(assays),
        before=period.start - timedelta(minutes=1),
        now=utc_now(),
    )


def _save(name: str, concentrates: dict[datetime, float]) -> forms.Answer:
    if not concentrates or forms.is_to_come(max(concentrates)):
        raise InputError(say("an assay needs a concentrate grade, and a time that has passed"))
    grades.save_assays(current_service().database, name, concentrates, current_user.name)
    saved = say(
        "Assays saved: {count}, up to {time}.",
        count=len(concentrates),
        time=local(max(concentrates)),
    )
    record(say("entered assays for {name}", name=name), str(len(concentrates)))
    return forms.done(saved)


@blueprint.post("/assays")
@needs(Role.operator)
def add_assay() -> forms.Answer:
    taken_at = (forms.moment("taken_at") or utc_now()).replace(microsecond=0)
    return _save(_camera(), {taken_at: forms.number("concentrate", 1e-9)})


@blueprint.post("/table")
@needs(Role.operator, most_bytes=MAX_BYTES)
def add_table() -> forms.Answer:
    from oresort_models.grade.assays import read_assays  # openpyxl is slow to load

    name, zone = _camera(), current_service().site.zone
    if not (file := request.files.get("table")):
        raise forms.invalid("table")
    columns = {role: forms.text(role) for role in ("time", "concentrate")}
    table = read_assays(file.read(), file.filename or "", columns, needed=["concentrate"])
    rows = ((assay.taken_at, assay.concentrate) for assay in table.assays)
    return _save(name, {to_utc(at, at.tzinfo or zone): grade for at, grade in rows if grade})


@blueprint.post("/assays/remove")
@needs(Role.operator)
def remove_assay() -> forms.Answer:
    name, taken_at = _camera(), forms.moment("taken_at") or utc_now()
    if grade := grades.remove_assay(current_service().database, name, taken_at):
        record(say("removed the assay of {time}", time=local(taken_at)), f"{name}: {grade:g}")
    return forms.done(say("Removed."))
