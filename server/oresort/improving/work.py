"""What each kind of job does. One that was cut short starts again."""

import io
import json
import logging
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from PIL import Image

from oresort.config import Config
from oresort.improving import exports, jobs_folder
from oresort.improving.command import Commands
from oresort.improving.comparison import compare
from oresort.improving.files import write_folder
from oresort.improving.lesson import CLASSES, PASSES, Lesson
from oresort.improving.material import OUT, Material
from oresort.improving.shelf import Shelf, name_of
from oresort.improving.switching import check_suits
from oresort.settings import Settings
from oresort.store import jobs, labels
from oresort.store.database import Database, StoreError
from oresort.store.history import Row
from oresort.store.jobs import State
from oresort.store.snapshots import load_snapshot
from oresort.wording import say
from oresort_models.bundle import Bundle
from oresort_models.errors import InputError

MOST_START_COUNT = 3
MOST_COMPARED_COUNT = 500  # of the frames that are held back, and of the others
LOAD_S = 600.0
log = logging.getLogger(__name__)


class Work:
    def __init__(self, config: Config, database: Database, job: Row) -> None:
        self._database, self._job, self._camera = database, job, job["camera"]
        self._folder = jobs_folder.of(config.data_dir, job["number"])
        self._shelf = Shelf(config.data_dir)
        # A GPU knows no priorities, so it is left to the detectors if they may be using it.
        self._commands = Commands(
            self._folder,
            lambda share, lines: self._note(share=share, log=lines),
            may_use_gpu=config.detector.device == "cpu",
        )

    def do(self) -> None:
        steps: dict[str, Callable[..., Row]] = {
            "cut": self._cut,
            "train": self._train,
            "upload": self._upload,
            "compare": self._compare,
        }
        ending: Row = {"state": State.FAILED}
        try:
            if self._job["start_count"] > MOST_START_COUNT:
                raise InputError(say("it was cut short again and again: see the server's log"))
            self._folder.mkdir(parents=True, exist_ok=True)
            ending = steps[self._job["kind"]](**self._job["arguments"]) | {"state": State.DONE}
        except (InputError, OSError) as error:
            ending["problem"] = str(error)
        except Exception:
            log.exception("The job failed")
            ending["problem"] = say("Something failed in the server: its log says what")
        jobs.change(self._database, self._job["number"], log=self._commands.log, **ending)

    def _note(self, **values: object) -> None:
        with suppress(StoreError):  # the work matters more than the news of it
            jobs.change(self._database, self._job["number"], sync=False, **values)

    def _settings(self) -> Settings:
        settings = load_snapshot(self._database).settings
        if self._camera not in settings.cameras:
            raise InputError(say("There is no {name} here any more", name=self._camera))
        return settings

    def _fresh(self, name: str) -> Path:
        shutil.rmtree(self._folder / name, ignore_errors=True)
        return self._folder / name

    def _cut(self) -> Row:
        self._note(stage=say("Finding the lumps"))
        lesson, cuts = Lesson(self._database.folder.resolve(), self._camera), self._fresh("cuts")
        passes = [f"--{kind}={lesson.folder / kind}" for kind in PASSES]
        self._commands.run(["teach", *passes, "--cuts", cuts.name])
        lesson.take_cuts(cuts)
        return {"result": {kind: len(lesson.cut_outs(kind)) for kind in CLASSES}}

    def _train(self, name: str, minutes: float) -> Row:
        # It learns from links, so that people can go on striking out and confirming.
        if not (plan := self._folder / "command.json").exists():
            material = Material.of(self._database, self._settings(), self._camera)
            write_folder(material.entries(), self._fresh(""), may_link=True)
            plan.write_text(json.dumps(material.command(minutes)))
        self._note(stage=say("Training"))
        self._commands.run(json.loads(plan.read_text()))
        return self._shelve(name)

    def _upload(self, name: str) -> Row:
        self._note(stage=say("Unpacking the model"))
        self._commands.run(["unpack", jobs_folder.UPLOAD_FILE, "--out", self._fresh(OUT).name])
        return self._shelve(name)

    def _shelve(self, name: str) -> Row:
        """Only a model that has loaded and answered, in a process of its own, is offered."""
        self._note(stage=say("Checking the model"), share=None)
        bundle, name = Bundle.open(self._folder / OUT), f"{name}-{self._job['number']}"
        check_suits(bundle.manifest, self._settings(), self._camera)
        Image.effect_noise((640, 360), 20).save(noise := io.BytesIO(), "JPEG")
        write_folder([("noise.jpg", noise.getvalue())], probe := self._fresh("probe"))
        self._predict(OUT, None, probe, most_s=LOAD_S)
        self._shelf.put(bundle, name)
        if labels.count(self._database, self._camera).frames:
            model = {"model": str(self._shelf.folder / name)}
            jobs.add(self._database, "compare", self._camera, self._job["who"], model)
        return {"model": name}

    def _compare(self, model: str) -> Row:
        self._note(stage=say("Comparing"), share=0)
        settings, data_dir = self._settings(), self._database.folder
        camera = settings.cameras[self._camera]
        frames = [
            row
            for part in (True, False)
            for row in labels.confirmed(
                self._database, self._camera, is_held_back=part, most_count=MOST_COMPARED_COUNT
            )
        ]
        if not (frames := exports.on_disk(data_dir, frames)):
            raise InputError(say("there are no confirmed pictures to compare on: review some"))
        entries = [
            (f"{n:06}-{row['frame_id']}.jpg", data_dir / row["picture"])
            for n, row in enumerate(frames)
        ]
        write_folder(entries, pictures := self._fresh("pictures"), may_link=True)
        running = self._predict(camera.model, camera.min_score, pictures)
        self._note(share=0.5)
        min_score = camera.standby_min_score if model == camera.standby_model else None
        sides = (running, self._predict(model, min_score, pictures))
        result = compare(frames, sides, settings.eject_of(self._camera), camera.mask)
        return {"model": name_of(model), "result": result | {"against": name_of(camera.model)}}

    def _predict(
        self, model: str, min_score: float | None, pictures: Path, most_s: float | None = None
    ) -> Sequence[list[Row]]:
        options = [f"--model={model}", *[f"--min-score={min_score}"] * bool(min_score)]
        command = ["predict", pictures.name, *options, "--device", "cpu", "--json"]
        lines = self._commands.run(command, most_s=most_s).splitlines()
        return [json.loads(line)["detections"] for line in lines]
