"""The OpenAPI description and the metrics, against a service with two workers."""

import re
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.resources import files

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, given, settings
from prometheus_client.parser import text_string_to_metric_families
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from oresort.config import Config
from oresort.web.app import create_app
from oresort.web.service import Service
from tests.server.service.support import Site, eventually

CHECKS = (
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
)


@cache
def described():
    return schemathesis.openapi.from_path(files("oresort") / "web/static/openapi.yaml")


def assert_as_described(upload):
    described()["/api/v1/frames"]["POST"].validate_response(upload)


@pytest.fixture(scope="module")
def site(tmp_path_factory, plant):
    web = {"port": 0, "workers": 2}
    with Site(tmp_path_factory.mktemp("site"), {"main": plant.address}, web=web) as site:
        site.scraper = {"Authorization": f"Bearer {site.run('metrics-token').strip()}"}
        site.person = site.log_in()
        yield site


def test_every_route_that_is_not_a_page_is_described(site):
    app = create_app(Service.start(Config(data_dir=site.folder / "data"), "clock"))
    routes = {
        re.sub(r"<(?:[^<>]*:)?(\w+)>", r"{\1}", rule.rule) for rule in app.url_map.iter_rules()
    }
    assert {each for each in routes if each.startswith(("/api/", "/health", "/metrics"))} == set(
        described().raw_schema["paths"]
    )
    assert_as_described(site.upload())


@pytest.mark.parametrize(
    ("path", "mode"),
    [
        *((path, GenerationMode.POSITIVE) for path in described().raw_schema["paths"]),
        *(
            (path, GenerationMode.NEGATIVE)
            for path in ("/api/v1/frames", "/api/v1/lines/{line}/{action}")
        ),
    ],
)
def test_schemathesis_finds_no_answer_that_is_not_described(site, path, mode):
    (method,) = described().raw_schema["paths"][path]
    token = site.scraper if path == "/metrics" else site.auth()
    headers = token | {"X-CSRFToken": site.person.headers["X-CSRFToken"]}

    @given(described()[path][method].as_strategy(generation_mode=mode))
    @settings(max_examples=25, suppress_health_check=list(HealthCheck))
    def check(case):
        cookies = site.person.cookies.get_dict()
        case.call_and_validate(
            base_url=site.url, headers=headers, cookies=cookies, checks=list(CHECKS)
        )

    check()


def scraped(site):
    text = requests.get(f"{site.url}/metrics", headers=site.scraper).text
    samples = (each for family in text_string_to_metric_families(text) for each in family.samples)
    return {
        (each.name, *(each.labels[key] for key in sorted(each.labels))): each.value
        for each in samples
    }


def test_metrics_add_up_across_workers_and_outlive_them(site):
    site.cameras["counted"] = {}
    site.import_settings()
    eventually(
        lambda: all(
            requests.get(f"{site.url}/api/v1/clock", headers=site.auth("counted")).ok
            for _ in range(30)
        )
    )
    with ThreadPoolExecutor(4) as pool:
        for victim in site.children("web")[1:]:
            list(
                pool.map(lambda data: site.upload(data, "counted"), [None, None, b"no picture"] * 5)
            )
            victim.kill()
            victim.wait(10)
    for _ in range(4):
        found = scraped(site)
        assert [found["oresort_uploads_total", "counted", status] for status in ("200", "400")] == [
            20,
            10,
        ]
    assert found["oresort_upload_seconds_count", "counted"] == 20
    assert found["oresort_detector_up", "mud"] == 1
    assert (
        found["oresort_pictures_bytes",] == site.query("SELECT sum(size_bytes) FROM frames")[0][0]
    )
    assert eventually(lambda: scraped(site)["oresort_belt_metres_total", "main", "no_frame"]) > 0


def test_only_the_newest_metrics_token_reads_them(site):
    old = site.scraper
    site.scraper = {"Authorization": f"Bearer {site.run('metrics-token').strip()}"}
    for headers, status in ((old, 401), (site.auth(), 401), ({}, 401), (site.scraper, 200)):
        assert requests.get(f"{site.url}/metrics", headers=headers).status_code == status
