import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest
import requests

from oresort.config import Config
from oresort.store import accounts
from oresort.store.database import Database, utc_now
from oresort.web.app import create_app
from oresort.web.service import Service
from tests.server.service.support import Listener, Site, csrf_token, eventually

# The least role for each view. One that is not listed here fails the test.
VIEWS = {
    "anyone": "static login.log_in health.healthz",
    "camera": "cameras.clock cameras.upload metrics.metrics",
    "viewer": """live.page live.part alarms.page alarms.history history.page history.frame
        history.picture history.thumbnail reports.page reports.sheet login.account
        login.change_password login.log_out trend.page""",
    "operator": """live.command alarms.acknowledge trials.page trials.try_picture trials.preview
        trials.sensitivity trials.set_sensitivity reports.add_sample reports.remove_sample
        setup.page setup.line setup.test_valve
        history.keep trend.add_assay trend.add_table trend.remove_assay
        improve.page improve.part improve.cancel teaching.page teaching.start teaching.stop
        teaching.clear teaching.cut teaching.cuts teaching.cut_out teaching.strike teaching.train
        teaching.kit review.page review.confirmed review.export review.editor review.confirm
        review.skip review.withdraw models.page models.zipped models.compare models.comparison""",
    "admin": """setup.site setup.change_site setup.test_webhook setup.new_camera setup.add_camera
        setup.camera setup.change_camera setup.camera_access setup.change_line calibration.sheet
        calibration.page calibration.fit calibration.save calibration.save_mask calibration.trim
        people.page people.add people.change people.audit
        models.upload models.stand_by models.switch models.remove""",
}
ROLES = ["viewer", "operator", "admin"]
MARKUP = "<img src=x>\"'"


@pytest.fixture(scope="module")
def site(tmp_path_factory, plant):
    with Site(
        tmp_path_factory.mktemp("site"), {"main": plant.address}, web={"port": 0, "workers": 2}
    ) as site:
        yield site


@pytest.fixture(scope="module")
def routes(site):
    """Logging out comes last."""
    app = create_app(Service.start(Config(data_dir=site.folder / "data"), "clock"))
    least = {view: role for role, views in VIEWS.items() for view in views.split()}
    assert least.keys() == app.view_functions.keys()
    rules = sorted(app.url_map.iter_rules(), key=lambda rule: rule.endpoint == "login.log_out")
    return [
        ("POST" if "POST" in rule.methods else "GET", site.url + path, least[rule.endpoint])
        for rule in rules
        if least[rule.endpoint] != "anyone"
        for path in [re.sub("<.*?>", "nothing", re.sub(r"<any\((\w+).*?>", r"\1", rule.rule))]
    ]


def test_no_route_is_open_by_accident_and_a_cameras_token_opens_no_page(site, routes):
    stranger = requests.Session()
    token = {"X-CSRFToken": csrf_token(stranger.get(f"{site.url}/login"))}
    for method, url, role in routes:
        auth = {} if role == "camera" else site.auth()
        assert stranger.request(method, url, headers=auth | token).status_code == 401, url
        plain = stranger.request(method, url, headers=auth, allow_redirects=False)
        assert plain.status_code == 401 or plain.headers["Location"] == "/login", url


@pytest.mark.parametrize("role", ROLES)
def test_each_role_is_held_and_an_empty_request_breaks_nothing(site, routes, role):
    person = site.add_person(f"a {role}", role)
    for method, url, least in routes:
        status = person.request(method, url).status_code
        if least == "camera":
            assert status == 401, url
        else:
            may = ROLES.index(role) >= ROLES.index(least)
            assert status in ((200, 400, 404) if may else (403,)), url


def test_another_site_cannot_act_through_a_logged_in_browser(site, routes):
    person = site.log_in()
    del person.headers["X-CSRFToken"]
    for method, url, least in routes:
        if method == "POST" and least != "camera":
            assert "This page has expired" in person.post(url).text, url
    policy = person.page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy


def is_in(site, person):
    return person.get(f"{site.url}/parts/banner").status_code == 200


def test_wrong_passwords_are_throttled_across_workers_until_a_reset(site):
    password = site.run("user", "add", "guessed", "--role", "viewer").strip()
    with ThreadPoolExecutor(4) as pool:
        tries = list(pool.map(lambda _: site.log_in("wrong", name="guessed"), range(12)))
    assert 3 <= [each.page.status_code for each in tries].count(401) <= 5
    assert not any(is_in(site, each) for each in tries)
    for _ in range(2):
        site.log_in("wrong", name="guessed")
    assert "Wait half a minute" in site.log_in(password, name="guessed").page.text
    assert is_in(site, site.log_in())
    assert is_in(site, site.log_in(site.run("user", "reset", "guessed").strip(), name="guessed"))


def test_a_throttled_name_gets_a_try_each_half_minute_whatever_the_clock_does(
    tmp_path, monkeypatch
):
    start = utc_now()
    with closing(Database.create(tmp_path)) as database:

        def may_try(after_s):
            monkeypatch.setattr(accounts, "utc_now", lambda: start + timedelta(seconds=after_s))
            return accounts.take_try(database, "nobody")

        seconds = (0, 0, 0, 0, 0, 0, 29, 31, 32, -3600)
        assert [may_try(s) for s in seconds] == [True] * 5 + [False, False, True, False, True]


def test_logout_a_new_password_and_removal_end_other_logins(site):
    password = site.run("user", "add", "王师傅", "--role", "operator").strip()
    here, there = (site.log_in(password, name="王师傅") for _ in range(2))
    change = {"password": "wrong", "new": "长一点的新密码 10+", "again": "长一点的新密码 10+"}
    assert not here.post(f"{site.url}/account", change).ok
    assert here.post(f"{site.url}/account", change | {"password": password}).ok
    assert (is_in(site, here), is_in(site, there)) == (True, False)
    assert change["new"].encode() not in b"".join(
        p.read_bytes() for p in site.folder.glob("data/*.sql*")
    )

    there, copied = site.log_in(change["new"], name="王师傅"), requests.Session()
    copied.cookies.update(here.cookies)
    here.post(f"{site.url}/logout")
    assert not is_in(site, there) and copied.get(site.url).url.endswith("/login")

    here, admin = site.log_in(change["new"], name="王师傅"), site.log_in()
    admin.post(f"{site.url}/setup/people/王师傅/role", {"role": "viewer"})
    assert here.post(f"{site.url}/api/v1/lines/main/disarm").status_code == 403
    admin.post(f"{site.url}/setup/people/王师傅/remove")
    assert not is_in(site, here)
    assert "another admin" in admin.post(f"{site.url}/setup/people/admin/remove").text


def test_the_shell_is_audited_too_and_an_import_keeps_the_site(site):
    admin = site.log_in()
    limits = {"min_air_kpa": 1, "high_mud_factor": 2, "low_disk_gb": 0, "webhook_format": "json"}
    form = limits | {
        "name": MARKUP,
        "language": "en",
        "shift_starts": "6\N{FULLWIDTH COLON}00、18:30",
    }
    with Listener() as listener:
        assert admin.post(f"{site.url}/setup/site", form | {"webhook_url": listener.url}).ok
        assert admin.post(f"{site.url}/setup/site/webhook").ok and len(listener.bodies) == 1
    site.import_settings()
    site.run("line", "disarm")
    assert '"06:00",\n    "18:30"' in site.run("settings", "export")
    assert re.search(r"shell:\w+<td>disarmed main", admin.get(f"{site.url}/setup/audit").text)
    for wrong, problem in (("shift_starts", "quarter hour"), ("webhook_url", "starts with http")):
        assert problem in admin.post(f"{site.url}/setup/site", form | {wrong: "6:10"}).text
    assert admin.post(f"{site.url}/setup/site", form).ok


def test_users_text_stays_text(site):
    admin = site.log_in()
    masses = {
        f"{place}_{kind}_kg": 1 for place in ("reject", "product") for kind in ("clods", "ore")
    }
    assert admin.post(f"{site.url}/reports/main/samples", masses | {"note": MARKUP}).ok
    assert "a name has" in admin.post(f"{site.url}/setup/new-camera", {"name": MARKUP}).text
    query = dict.fromkeys(("camera", "label", "before", "_external", "_anchor"), MARKUP)
    pages = [admin.get(f"{site.url}/{path}", params=query) for path in ("history", "reports")]
    pages += [site.log_in("x", name=MARKUP).page, admin.get(f"{site.url}/setup/audit")]
    assert [page.status_code for page in pages] == [200, 200, 401, 200]
    assert not any("<img src=x" in page.text for page in pages)
    assert "&lt;img src=x" in pages[1].text


def test_a_revoked_token_uploads_nothing(site):
    admin = site.log_in()
    assert site.upload().ok
    admin.post(f"{site.url}/setup/cameras/main camera/revoke")
    eventually(lambda: site.upload().status_code == 401)
