"""`init`, `check` and `settings`, and the files as people type them."""

import json
import re
from pathlib import Path

import pytest

from oresort import budget, tomlfile
from oresort.config import Config
from oresort.settings import Settings
from oresort_models.errors import InputError
from oresort_sim.plant import Plant
from tests.server.service.support import oresort

ROOT = Path(__file__).parents[2]
TEMPLATE = (ROOT / "server/oresort/templates/oresort.toml").read_text()


def load(tmp_path, content):
    (tmp_path / "typed.toml").write_bytes(
        content if isinstance(content, bytes) else content.encode()
    )
    return tomlfile.load(tmp_path / "typed.toml", Config)


def test_a_site_is_commissioned_as_its_files_say(tmp_path):
    config, settings = tmp_path / "oresort.toml", tmp_path / "settings.toml"
    with Plant(0, link="tcp") as plant:
        oresort("init", tmp_path, "--plc", plant.address)
        assert "cannot work" in oresort("check", "-c", config, ok=False)

        calibrated = re.sub(r"(?m)^# (\[cam|\w+ = |  \{|\])", r"\1", settings.read_text())
        settings.write_text(calibrated.replace("frames_per_s = 10", "frames_per_s = 3"))
        oresort("settings", "import", settings, "-c", config)
        config.write_text(config.read_text().replace("model = false", "model = true"))
        report = oresort("check", "-c", config)
    for figure in ("PLC: answers", "Arming: allowed", "Lanes covered: 40 of 40", "days at 65 GB"):
        assert figure in report
    (tmp_path / "exported.toml").write_text(oresort("settings", "export", "-c", config))
    assert tomlfile.load(tmp_path / "exported.toml", Settings) == tomlfile.load(settings, Settings)


def test_each_site_has_its_own_secrets_and_is_never_overwritten(tmp_path):
    first, second = (json.loads(oresort("init", tmp_path / name, "--json")) for name in "ab")
    assert first["password"] != second["password"]
    assert first["camera_token"] != second["camera_token"]
    assert "already there" in oresort("init", tmp_path / "a", ok=False)
    assert (tmp_path / "a/nginx.conf").read_text() == (ROOT / "nginx.conf").read_text()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('[cameras.a]\nline = "mian"', "the line mian, but the config has main"),
        ('[cameras.a]\nmodel = "nowhere"', "camera a cannot be used: 'nowhere' is not a model"),
        ("", "has no camera"),
    ],
)
def test_settings_that_cannot_work_change_nothing(tmp_path, content, cause):
    oresort("init", tmp_path)
    (tmp_path / "new.toml").write_text(content)
    config = ["-c", tmp_path / "oresort.toml"]
    assert cause in oresort("settings", "import", tmp_path / "new.toml", *config, ok=False)
    assert "camera1" in oresort("settings", "export", *config)


@pytest.mark.parametrize(
    "command",
    ["serve -c missing.toml", "init unmade --plc tcp://plc", "demo --seconds nan", "sort"],
)
def test_a_command_that_fails_says_so_in_one_line(command):
    assert re.fullmatch(r"Error: .*\n", oresort(*command.split(), ok=False))


def test_a_byte_order_mark_and_crlf_change_nothing(tmp_path):
    windows = TEMPLATE.replace("\n", "\r\n").encode("utf-8-sig")
    assert load(tmp_path, windows) == load(tmp_path, TEMPLATE)
    assert load(tmp_path, TEMPLATE).data_dir == tmp_path / "data"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (
            "left_mm =",
            "left =",
            r"lines.main.actuators.left is not a setting \(did you mean left_mm",
        ),
        ("left_mm =", "baud =", "baud belongs in another table"),
        ("pitch_mm = 25", "", "pitch_mm is missing"),
        ("pitch_mm = 25", "pitch_mm = 0.025", "pitch_mm = 0.025.*number of millimetres"),
        ("pitch_mm = 25", 'pitch_mm = "25 mm"', "pitch_mm = '25 mm'.*plain number of millimetres"),
        ("pitch_mm = 25", "pitch_mm = 25 mm", "at pitch_mm.*no unit"),
        ("min_speed_mm_s = 100", "min_speed_mm_s = 0.1", "1 m/s is 1000"),
        ("\nspeed_mm_s = 1000", "\nspeed_m_s = 1", "did you mean speed_mm_s"),
        ("open_lag_ms = 8", "open_lag_ms = 8000", "open_lag_ms = 8000.*milliseconds"),
        ("# max_days = 30", "max_days = true", "max_days: this is no switch"),
        ('device = "auto"', 'device = "gpu"', "gpu is not auto, cpu, cuda"),
        ("open_lag_ms = 8", "open_lag_ms = 0.008", "open_lag_ms.*milliseconds, not seconds"),
        ("pitch_mm = 25", "pitch_mm = 2,5", "not valid TOML at pitch_mm.*with a point"),
        ("\nspeed_mm_s = 1000", "\nspeed_mm_s = 2000", "must lie between"),
        ("encoder_counts_per_mm = 1.0", "", "either encoder_counts_per_mm or encoder = false"),
        ("open_lag_ms = 8", "open_lag_ms = nan", "open_lag_ms"),
    ],
)
def test_a_mistake_is_named_by_its_key(tmp_path, old, new, cause):
    with pytest.raises(InputError, match=cause):
        load(tmp_path, TEMPLATE.replace(old, new))


def test_text_in_another_encoding_is_named_as_such(tmp_path):
    with pytest.raises(InputError, match="not UTF-8"):
        load(tmp_path, f"# 泥团\n{TEMPLATE}".encode("gbk"))


@pytest.mark.parametrize("folder", sorted(ROOT.glob("configs/*/")), ids=lambda path: path.name)
def test_the_example_sites_are_within_their_budgets(folder):
    config = tomlfile.load(folder / "oresort.toml", Config)
    settings = tomlfile.load(folder / "settings.toml", Settings)
    for name, line in config.lines.items():
        findings = list(
            budget.line_findings(line, settings.cameras_of(name), {"mud": 0.02, "mud-ssd512": 0.05})
        )
        assert len(findings) >= 4
        assert [finding for finding in findings if finding.level != "ok"] == []


def test_a_pitch_in_centimetres_fails_the_check(tmp_path):
    line = load(tmp_path, TEMPLATE.replace("pitch_mm = 25", "pitch_mm = 2.5")).lines["main"]
    cameras = tomlfile.load(ROOT / "configs/reference/settings.toml", Settings).cameras
    failed = [each for each in budget.line_findings(line, cameras, {}) if each.level == "fail"]
    assert [each.remedy for each in failed] == ["give pitch_mm in millimetres"]
