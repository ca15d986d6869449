"""Reading what a page sent, and answering it.

Forms are sent by static/page.js, which shows an error beside the form and keeps what was typed.
"""

import json
import math
from collections.abc import Callable, Collection, Mapping
from datetime import datetime, timedelta
from typing import Any, cast

from flask import abort, flash, render_template, request
from flask_login import current_user
from pydantic import ValidationError
from sqlalchemy import Table

from oresort.config import Line
from oresort.reports.periods import SPANS, Period, Span, period_at, to_utc
from oresort.settings import Camera, Settings
from oresort.store.database import newest_rows, utc_now
from oresort.store.snapshots import change_settings
from oresort.tomlfile import TableT
from oresort.web.service import current_service
from oresort.wording import say
from oresort_models.errors import InputError

PAGE_COUNT = 50
Answer = dict[str, str | None]
Content = dict[str, Any]  # settings, or a part of them, as plain data


def invalid(field: object) -> InputError:
    return InputError(say("the value of {field} is missing or impossible", field=field))


def text(name: str) -> str:
    return request.values.get(name, "").strip()


def choice(name: str, choices: Collection[str]) -> str:
    if text(name) not in choices:
        raise invalid(name)
    return text(name)


def number(name: str, least: float = -1e6, most: float = 1e6) -> float:
    value = request.values.get(name, math.nan, float)
    if not least <= value <= most:
        raise invalid(name)
    return value


def whole(name: str) -> int:
    return int(number(name, 0, 2**53))


def parsed(name: str) -> object:
    """A field that holds JSON."""
    try:
        return json.loads(text(name))
    except (ValueError, RecursionError):
        raise invalid(name) from None


def moment(name: str) -> datetime | None:
    """In UTC, from the plant's clock unless it names its offset."""
    try:
        typed = datetime.fromisoformat(text(name)) if text(name) else None
    except ValueError:
        raise invalid(name) from None
    if typed and not 2000 <= typed.year < 3000:
        raise invalid(name)
    return typed and to_utc(typed, typed.tzinfo or current_service().site.zone)


def validated(model: type[TableT], content: object) -> TableT:
    try:
        return model.model_validate(content)
    except ValidationError as error:
        first = error.errors()[0]
        if first["type"] == "value_error":
            raise InputError(str(first["ctx"]["error"])) from None
        raise invalid(".".join(map(str, first["loc"]))) from None


def fresh_settings() -> Settings:
    """Another worker may have changed them a moment ago."""
    watcher = current_service().watcher
    watcher.refresh()
    return watcher.snapshot.settings


def _named(things: Mapping[str, Any], name: str) -> Any:
    if name not in things:
        abort(404, say("There is no {name} here any more", name=name))
    return things[name]


def camera_named(name: str) -> Camera:
    camera: Camera = _named(fresh_settings().cameras, name)
    return camera


def detecting_camera(name: str) -> Camera:
    camera = camera_named(name)
    if current_service().task_of(camera.model) != "detect":
        abort(404, say("There is no such page"))
    return camera


def line_named(name: str) -> Line:
    line: Line = _named(current_service().config.lines, name)
    return line


def change(edit: Callable[[Content], object]) -> None:
    def changed(old: Settings) -> Settings:
        edit(content := old.model_dump(mode="json"))
        return validated(Settings, content)

    change_whole(changed)


def change_whole(changed: Callable[[Settings], Settings]) -> None:
    change_settings(current_service().database, current_user.name, changed)
    fresh_settings()


def change_camera(name: str, edit: Callable[[Content], object]) -> None:
    change(lambda content: edit(_named(content["cameras"], name)))


def page_of(table: Table, template: str) -> str:
    """The newest rows, or those before the number that the query names."""
    before = whole("before") if text("before") else None
    rows = newest_rows(current_service().database, table, before, PAGE_COUNT)
    return render_template(template, rows=rows, has_more=len(rows) == PAGE_COUNT)


def done(message: str | None = say("Saved."), go_to: str | None = None) -> Answer:
    """The page loads again, or goes on, and shows the message."""
    if message:
        flash(message)
    return {"go_to": go_to}


def shown(template: str, **values: object) -> Answer:
    """For what must not be kept anywhere, such as a new token, and for previews."""
    return {"html": render_template(f"parts/{template}.html", **values)}


def period(usual: Span) -> Period:
    span = cast(Span, choice("span", SPANS)) if text("span") else usual
    return period_at(span, moment("at") or utc_now(), current_service().site)


def is_to_come(utc: datetime) -> bool:
    """By more than a watch may be fast."""
    return utc > utc_now() + timedelta(minutes=5)
