"""Reports, and the plant's own samples."""

import io
from dataclasses import fields
from datetime import timedelta

from flask import Blueprint, Response, abort, render_template, send_file
from flask_login import current_user

from oresort.reports.report import Report, make_report
from oresort.reports.sheets import Sheet, as_csv
from oresort.store import samples
from oresort.store.accounts import Role
from oresort.store.database import utc_now
from oresort.web import forms
from oresort.web.access import needs, record
from oresort.web.language import language, local
from oresort.web.service import current_service
from oresort.wording import say
from oresort_models.errors import InputError

MOST_NOTE_LENGTH = 200
blueprint = Blueprint("reports", __name__, url_prefix="/reports")


def _report() -> Report:
    service = current_service()
    if not (name := forms.text("line") or next(iter(service.config.lines), None)):
        abort(404, say("This site has no line to report on"))
    period = forms.period("shift")
    lane_count = forms.line_named(name).actuators.count
    return make_report(service.database, name, lane_count, period, service.site)


@blueprint.get("")
@needs(Role.viewer)
def page() -> str:
    report = _report()
    before = report.period.start - timedelta(minutes=1)
    return render_template("report.html", report=report, before=before, now=utc_now())


@blueprint.get("/<any(periods, sizes, lanes, samples):sheet>.csv")
@needs(Role.viewer)
def sheet(sheet: Sheet) -> Response:
    report = _report()
    start = local(report.period.start, "%Y-%m-%d %H.%M")
    return send_file(
        io.BytesIO(as_csv(report, sheet, current_service().site, language())),
        "text/csv",
        as_attachment=True,
        download_name=f"{report.line} {report.period.span} {start} {sheet}.csv",
    )


@blueprint.post("/<line>/samples")
@needs(Role.operator)
def add_sample(line: str) -> forms.Answer:
    forms.line_named(line)
    catch = samples.Catch(*(forms.number(field.name, 0) for field in fields(samples.Catch)))
    taken_at, note = forms.moment("taken_at") or utc_now(), forms.text("note")
    if catch.is_empty or forms.is_to_come(taken_at):
        raise InputError(say("a sample needs some weight, and a time that has passed"))
    if len(note) > MOST_NOTE_LENGTH:
        raise forms.invalid("note")
    database = current_service().database
    samples.add_sample(database, line, taken_at, catch, who=current_user.name, note=note)
    return forms.done(say("The sample of {time} is saved.", time=local(taken_at, "%Y-%m-%d %H:%M")))


@blueprint.post("/samples/remove")
@needs(Role.operator)
def remove_sample() -> forms.Answer:
    if row := samples.remove_sample(current_service().database, forms.whole("number")):
        detail = ", ".join(f"{key}: {value}" for key, value in vars(samples.Catch.of(row)).items())
        record(say("removed the sample of {time}", time=local(row["taken_at"])), detail)
    return forms.done(say("Removed."))
