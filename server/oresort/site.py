"""A site: a config file, and the data folder that it names."""

from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

import tomli_w

from oresort import tomlfile
from oresort.config import Config, Line, Plc
from oresort.line.arming import Setup, setup_of
from oresort.settings import Camera, Settings
from oresort.store import accounts
from oresort.store.database import FILE, Database
from oresort.store.snapshots import issue_token, save_settings
from oresort.wording import say
from oresort_models.bundle import Bundle, Manifest
from oresort_models.errors import BundleError, InputError

CONFIG_FILE = "oresort.toml"
SETTINGS_FILE = "settings.toml"
TEMPLATES = (CONFIG_FILE, SETTINGS_FILE, "nginx.conf")
_PLC_START = "# [lines.main.plc]\n"


@dataclass(frozen=True, kw_only=True)
class Credentials:
    username: str
    password: str
    tokens: Mapping[str, str]  # by camera


def check_references(config: Config, settings: Settings) -> None:
    """Refuse settings that name a line or a model that is not there."""
    named = [camera.line for camera in settings.cameras.values() if camera.line]
    slots = [camera.plc_slot for camera in settings.cameras.values() if camera.plc_slot]
    for line in (*named, *settings.lines, *(slot.line for slot in slots)):
        if line not in config.lines:
            raise InputError(
                f"the settings name the line {line}, but the config has "
                f"{', '.join(config.lines) or 'none'}: make them agree"
            )
    for name, camera in settings.cameras.items():
        try:
            _check_use(config, camera, Bundle.open(camera.model).manifest)
        except InputError as error:
            raise InputError(
                say("the model of camera {name} cannot be used: {reason}", name=name, reason=error)
            ) from error


def _check_use(config: Config, camera: Camera, manifest: Manifest) -> None:
    slot, is_detector = camera.plc_slot, manifest.task == "detect"
    if camera.line and not is_detector:
        raise InputError(say("only a detector fires valves, so give the camera no line"))
    if slot and is_detector:
        raise InputError(say("a detector has no value for a PLC slot, so give the camera none"))
    if slot and not config.lines[slot.line].plc:
        raise InputError(say("its slot is on line {line}, which has no PLC", line=slot.line))
    if slot and slot.share_of and not (manifest.scene and slot.share_of in manifest.classes):
        raise InputError(say("it measures no share of {label}", label=slot.share_of))
    is_numbered = slot and not slot.share_of and not manifest.grade
    if slot and is_numbered and not (slot.classes and set(slot.classes) <= set(manifest.classes)):
        known = ", ".join(manifest.classes)
        raise InputError(
            say("list its slot's classes in the PLC's order, from {known}", known=known)
        )


def read_setup(name: str, line: Line, settings: Settings) -> Setup:
    models = {}
    for camera in settings.cameras_of(name).values():
        with suppress(BundleError):
            models[camera.model] = Bundle.open(camera.model).manifest
    return setup_of(name, line, settings, models)


def create_data(config: Config, settings: Settings) -> Credentials:
    with closing(Database.create(config.data_dir)) as database:
        accounts.create_cookie_key(database)
        save_settings(database, settings)
        return issue_credentials(database, settings)


def issue_credentials(database: Database, settings: Settings) -> Credentials:
    name = accounts.FIRST_ACCOUNT
    if name in accounts.load_accounts(database):
        password = accounts.issue_password(database, name)
    else:
        password = accounts.add_account(database, name, accounts.Role.admin)
    return Credentials(
        username=name,
        password=password,
        tokens={name: issue_token(database, name) for name in settings.cameras},
    )


def create_site(folder: Path, plc_port: str | None) -> Credentials:
    for name in (*TEMPLATES, Config().data_dir / FILE):
        if (folder / name).exists():
            raise InputError(f"{folder / name} is already there: give a new folder")
    texts = {name: (files("oresort") / "templates" / name).read_text("utf-8") for name in TEMPLATES}
    if plc_port:
        tomlfile.validate({"port": plc_port}, Plc, "--plc")
        # The template ends with the PLC's table, commented out, and its port comes first.
        head, table = texts[CONFIG_FILE].split(_PLC_START)
        _, *rest = (line.removeprefix("# ") for line in table.splitlines(keepends=True))
        texts[CONFIG_FILE] = "".join(
            [head, _PLC_START[2:], tomli_w.dumps({"port": plc_port}), *rest]
        )
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (folder / name).write_text(text, "utf-8")
    config = tomlfile.load(folder / CONFIG_FILE, Config)
    return create_data(config, tomlfile.load(folder / SETTINGS_FILE, Settings))


def as_toml(table: Config | Settings) -> str:
    return tomli_w.dumps(table.model_dump(mode="json", exclude_none=True))
