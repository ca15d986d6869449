"""All that the views need, made once in each web worker."""

import time
from dataclasses import dataclass
from functools import cache
from typing import Self

from flask import current_app

from oresort.config import Config
from oresort.line.records import LineState
from oresort.peers import Peers
from oresort.settings import Site
from oresort.store.database import Database
from oresort.store.snapshots import Watcher
from oresort.store.writer import FrameWriter
from oresort.wording import say
from oresort_models.archs import Task
from oresort_models.bundle import Bundle, Manifest
from oresort_models.errors import BundleError


@dataclass(frozen=True, kw_only=True)
class Service:
    config: Config
    clock_id: str
    database: Database
    watcher: Watcher
    writer: FrameWriter
    peers: Peers
    started_s: float

    @classmethod
    def start(cls, config: Config, clock_id: str) -> Self:
        database = Database(config.data_dir)
        watcher = Watcher(database)
        watcher.start()
        return cls(
            config=config,
            clock_id=clock_id,
            database=database,
            watcher=watcher,
            writer=FrameWriter(database, config.storage.min_free_gb),
            peers=Peers(config.data_dir),
            started_s=time.monotonic(),
        )

    @property
    def site(self) -> Site:
        return self.watcher.snapshot.settings.site

    @staticmethod
    @cache
    def manifest_of(model: str) -> Manifest:
        """As it was when first asked for, like the detector's."""
        return Bundle.open(model).manifest

    def task_of(self, model: str) -> Task:
        """A belt's frames must get through even while the bundle's folder cannot be read."""
        try:
            return self.manifest_of(model).task
        except BundleError:
            return "detect"

    def line_state(self, name: str) -> LineState:
        if not self.config.lines[name].plc:
            problem = say(
                "no PLC is set, so nothing fires: add [lines.{name}.plc] to the config", name=name
            )
            return LineState(armed=None, problem=problem)
        return self.peers.line_state(name)


def current_service() -> Service:
    service: Service = current_app.extensions["oresort"]
    return service
