"""Prometheus metrics. Workers count in shared memory, and the rest is read when it is asked for."""

import shutil
from collections.abc import Iterator
from functools import cache

from flask import Blueprint, Response
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Histogram,
    Metric,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from oresort.line.frames import Blind
from oresort.line.records import Fate
from oresort.store import accounts, lines
from oresort.store.retention import used_bytes
from oresort.web.access import bearer_token, needs, unauthorised
from oresort.web.service import Service, current_service

_BUCKETS_S = (0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5)
blueprint = Blueprint("metrics", __name__)


@cache
def _counters() -> tuple[Counter, Counter, Histogram]:
    return (
        Counter("oresort_uploads", "Uploads by their answer.", ["camera", "status"], registry=None),
        Counter("oresort_frames_lost", "Frames that the store failed.", ["camera"], registry=None),
        Histogram(
            "oresort_upload_seconds",
            "From a request's head to its answer, for those answered with 200.",
            ["camera"],
            buckets=_BUCKETS_S,
            registry=None,
        ),
    )


def count_upload(camera: str, status: int, took_s: float) -> None:
    uploads, _, times = _counters()
    uploads.labels(camera, status).inc()
    if status == 200:
        times.labels(camera).observe(took_s)


def count_lost(camera: str) -> None:
    _counters()[1].labels(camera).inc()


class _Site(Collector):
    def __init__(self, service: Service) -> None:
        self._service = service

    def collect(self) -> Iterator[Metric]:
        service = self._service
        yield from self._lines()
        models = service.watcher.snapshot.settings.models_in_use
        detectors = GaugeMetricFamily("oresort_detector_up", "It answers.", labels=["model"])
        for model in sorted(models):
            detectors.add_metric([model], service.peers.is_detecting(model))
        alarms = GaugeMetricFamily("oresort_alarm", "It stands.", labels=["kind", "subject"])
        standing = service.peers.standing_alarms()
        for key in standing or ():
            alarms.add_metric(key, 1)
        yield from (detectors, alarms)
        yield GaugeMetricFamily(
            "oresort_alarms_up", "They are being checked.", standing is not None
        )
        free_bytes, own_bytes = (
            shutil.disk_usage(service.database.folder).free,
            used_bytes(service.database),
        )
        yield GaugeMetricFamily("oresort_disk_free_bytes", "Under the data folder.", free_bytes)
        yield GaugeMetricFamily("oresort_pictures_bytes", "Pictures and clips.", own_bytes)

    def _lines(self) -> Iterator[Metric]:
        armed, able, speed = (
            GaugeMetricFamily(f"oresort_{name}", text, labels=["line"])
            for name, text in (
                ("line_armed", "It may fire."),
                ("line_able", "Nothing is wrong with it."),
                ("belt_speed_metres_per_second", "By the encoder."),
            )
        )
        clods = CounterMetricFamily("oresort_clods", "By their fate.", labels=["line", "fate"])
        belt = CounterMetricFamily(
            "oresort_belt_metres", "Inspected, or why not.", labels=["line", "state"]
        )
        for name in self._service.config.lines:
            state = self._service.line_state(name)
            armed.add_metric([name], bool(state.armed))
            able.add_metric([name], not (state.problem or state.refusal or state.warning))
            if state.speed_mm_s is not None:
                speed.add_metric([name], state.speed_mm_s / 1000)
            # The saved ones: a killed line forgets its last moment, and a counter must not fall.
            totals = lines.load_totals(self._service.database, name)
            for fate in Fate:
                clods.add_metric([name, fate], totals.get(f"clods.{fate}", 0))
            for part in ("inspected", *Blind):
                belt.add_metric([name, part], round(totals.get(f"belt_mm.{part}", 0)) / 1000)
        yield from (armed, able, speed, clods, belt)


@blueprint.get("/metrics")
@needs(None)
def metrics() -> Response:
    service = current_service()
    if not accounts.is_metrics_token(service.database, bearer_token()):
        raise unauthorised("the metrics token", "oresort metrics-token")
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    registry.register(_Site(service))
    return Response(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)
