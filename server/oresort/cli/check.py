"""`oresort check`: measure what can be measured here, and work out the site's budget."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from oresort.cli.shared import config_option, open_site
from oresort_models.errors import InputError

if TYPE_CHECKING:
    from oresort.budget import Finding
    from oresort.config import Config
    from oresort.settings import Settings

_COLOURS = {"ok": None, "note": "yellow", "fail": "red"}


@click.command()
@config_option
def check(config_path: Path) -> None:
    """Say whether the site can work, and what to change if not."""
    from oresort.site import check_references
    from oresort.store.retention import room_bytes
    from oresort.store.snapshots import load_snapshot

    with open_site(config_path) as (config, database):
        settings = load_snapshot(database).settings
        usable_bytes = room_bytes(database, config.storage)
    check_references(config, settings)
    failed_count = 0
    for heading, findings in _sections(config, settings, usable_bytes):
        click.echo(heading)
        for finding in findings:
            level = click.style(f"{finding.level:4}", fg=_COLOURS[finding.level])
            click.echo(f"  {level}  {finding.subject}: {finding.figure}")
            if finding.remedy:
                click.echo(f"        -> {finding.remedy}")
            failed_count += finding.level == "fail"
    if failed_count:
        raise InputError(f"the site cannot work as it is: see the {failed_count} marked `fail`")


def _sections(
    config: "Config", settings: "Settings", usable_bytes: float
) -> Iterator[tuple[str, list["Finding"]]]:
    from oresort import budget
    from oresort.config import Load
    from oresort.processes.detector import load_detector
    from oresort.site import read_setup
    from oresort_models.bundle import Bundle

    cameras, models = settings.cameras, sorted(settings.models_in_use)
    detect_s: dict[str, float] = {}
    detectors = []
    if config.detector.pool:
        probes = {model: _probe_pool(config, settings, model) for model in models}
        yield "Pool", [finding for finding, _ in probes.values()]
        detect_s = {model: took_s for model, (_, took_s) in probes.items() if took_s is not None}
        if len(detect_s) < len(models):
            return  # a line's budget needs its model's time
    else:
        for model in models:
            detector = load_detector(Bundle.open(model), config)
            detect_s[model] = detector.frame_s()
            detectors.append(budget.Finding(f"Model {model}", detector.backend.name))
        detectors.append(budget.detector_finding(cameras, detect_s))
    for name, line in config.lines.items():
        setup = read_setup(name, line, settings)
        arming = budget.Finding("Arming", "refused" if setup.refusal else "allowed").unless(
            not setup.refusal, str(setup.refusal), "fail" if line.plc else "note"
        )
        findings = budget.line_findings(line, setup.cameras, detect_s)
        yield f"Line {name}", [_probe_plc(config, name), arming, *findings]

    bytes_per_s = sum(
        camera.frames_per_s
        * 1e3
        * (config.lines[camera.line].load if camera.line else Load()).frame_kb
        for camera in cameras.values()
    )
    storage = budget.storage_finding(usable_bytes, bytes_per_s)
    yield "This machine", [*detectors, storage]


def _probe_pool(
    config: "Config", settings: "Settings", model: str
) -> tuple["Finding", float | None]:
    """With a frame's time there and back, if the pool runs the model."""
    from oresort.budget import Finding
    from oresort.cluster.client import PoolModel
    from oresort.inspection import CannotLookError
    from oresort_models.bundle import Bundle

    assert config.detector.pool
    remote, subject = PoolModel(Bundle.open(model), config.detector.pool), f"Model {model}"
    try:
        with closing(remote):
            backend, took_s = remote.greet().backend, remote.frame_s()
    except CannotLookError as error:
        return Finding(subject, "cannot look", str(error), "fail"), None
    rate = sum(each.frames_per_s for each in settings.cameras.values() if each.model == model)
    most = config.detector.frames_at_once or remote.backend.frames_at_once
    figure = f"{backend}; {1000 * took_s:.0f} ms a frame there and back, at the pool's present load"
    return Finding(subject, figure).unless(
        rate * took_s <= 0.8 * most,
        f"that needs over {most} frames on their way at once: raise detector.frames_at_once",
    ), took_s


def _probe_plc(config: "Config", name: str) -> "Finding":
    """Only reads, so nothing can fire. While the site runs, its line is asked instead."""
    from oresort.budget import Finding
    from oresort.peers import Peers
    from oresort.plc import registers
    from oresort.plc.link import ModbusLink

    line = config.lines[name]
    if not line.plc:
        return Finding("PLC", "none", f"nothing fires until [lines.{name}.plc] is set", "note")
    with closing(Peers(config.data_dir)) as peers:
        state = peers.line_state(name)
    problem = state.problem
    if state.armed is None:
        try:
            with closing(ModbusLink(line.plc)) as link:
                words = link.read(registers.STATUS_OFFSET, registers.STATUS_SIZE)
            problem = registers.Status.decode(words).mismatch(line)
        except registers.LinkError as error:
            problem = str(error)
    return Finding("PLC", "not ready" if problem else "answers").unless(not problem, str(problem))
