"""Fills the review queue from what was stored since its last look, so it never searches."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from sqlalchemy import select

from oresort.improving.lesson import PASSES, Lesson
from oresort.improving.novelty import Colours, colours_of, novel_share
from oresort.line.records import Fate
from oresort.settings import Camera, Settings
from oresort.store import labels, reviews, tables
from oresort.store.database import Database, utc_now
from oresort.store.frames import id_at, time_of
from oresort.store.history import Row
from oresort.store.labels import SAME_LUMPS_SPAN
from oresort.store.reviews import Offer, Reason
from oresort.store.tables import Stay
from oresort_models.bundle import Bundle, Manifest
from oresort_models.errors import BundleError, PictureError

MOST_FRAME_COUNT, MOST_CLOD_COUNT = 100, 30  # the newest, at each look
UNSURE_BAND = 0.15  # above the least score that counts
EDGE_SHARE = 0.005  # a lump that the picture's edge cuts is rightly doubted
LEAST_NOVEL_SHARE = 0.01
RANDOM_EVERY_COUNT = 12  # looks
KNOWN_PASS_COUNT, KNOWN_CONFIRMED_COUNT = 12, 100
MOST_DECODED_COUNT = 10  # at a look, of the pictures that are known
_FRAMES, _CLODS, _SIGHTINGS = tables.frames.c, tables.clods.c, tables.sightings.c


@lru_cache(maxsize=32)
def _manifest_of(model: str) -> Manifest:
    return Bundle.open(model).manifest


def _is_whole(box: Sequence[float], result: Row) -> bool:
    shares = (edge / result[side] for edge, side in zip(box, ("width", "height") * 2, strict=True))
    return all(EDGE_SHARE < share < 1 - EDGE_SHARE for share in shares)


def unsure(frames: Sequence[Row], min_score: float) -> Iterator[Offer]:
    for frame in frames:
        result = frame["result"]
        scores = [each["score"] for each in result["detections"] if _is_whole(each["box"], result)]
        if worth := sum(max(1 - (score - min_score) / UNSURE_BAND, 0) for score in scores):
            yield Offer(frame["id"], Reason.UNSURE, worth)


class Scout:
    """Of one camera."""

    def __init__(self, database: Database, name: str) -> None:
        self._database, self._name = database, name
        self._last_frame = self._last_clod = self._look_count = 0
        self._known: dict[Path, Colours | None] = {}

    def look(self, camera: Camera) -> None:
        frames = self._new_frames()
        kinds = [list(self._disagreeing(camera.line))] if camera.line else []
        if frames:
            min_score = camera.min_score or _manifest_of(camera.model).threshold
            kinds.append(list(unsure(frames, min_score)))
            kinds.append(list(self._unlike(random.choice(frames))))
            if self._look_count % RANDOM_EVERY_COUNT == 0:
                kinds.append([Offer(random.choice(frames)["id"], Reason.RANDOM, random.random())])
            self._look_count += 1
        for offers in filter(None, kinds):
            best = max(offers, key=lambda each: each.worth)
            if not Lesson(self._database.folder, self._name).has_frame(best.frame_id):
                reviews.offer(self._database, self._name, best)

    def _new_frames(self) -> list[Row]:
        names = ("number", "id", "picture", "task", "result", "stay", "blind")
        query = select(*(_FRAMES[name] for name in names)).order_by(_FRAMES.number.desc())
        query = query.where(_FRAMES.camera == self._name, _FRAMES.number > self._last_frame)
        with self._database.read() as connection:
            rows = connection.execute(query.limit(MOST_FRAME_COUNT)).mappings().all()
        self._last_frame = rows[0]["number"] if rows else self._last_frame
        return [
            dict(row)
            for row in rows
            if row["task"] == "detect" and row["stay"] != Stay.PASSING and row["blind"] != "dark"
        ]

    def _disagreeing(self, line: str) -> Iterator[Offer]:
        """A frame that alone saw a clod, or that lost one between two others that saw it."""
        newest = select(tables.clods).where(_CLODS.number > self._last_clod)
        with self._database.read() as connection:
            rows = connection.execute(newest.order_by(_CLODS.number.desc()).limit(MOST_CLOD_COUNT))
            if not (clods := rows.all()):
                return
            self._last_clod = clods[0].number
            end = max(time_of(clod.frame_id) for clod in clods) + SAME_LUMPS_SPAN
            # Bounded by time too, for the frames of a long stop lie between two clods.
            span = (id_at(end - 4 * SAME_LUMPS_SPAN), id_at(end))
            sound = select(_FRAMES.id, _FRAMES.result).order_by(_FRAMES.id.desc())
            sound = sound.where(_FRAMES.camera == self._name, _FRAMES.id.between(*span))
            sound = sound.where(_FRAMES.blind.is_(None), _FRAMES.stay != Stay.PASSING)
            frames = connection.execute(sound.limit(2 * MOST_FRAME_COUNT)).all()
            sightings = select(tables.sightings).where(_SIGHTINGS.frame_id.between(*span))
            seen_in = defaultdict(set)
            for sighting in connection.execute(sightings):
                seen_in[sighting.clod].add(sighting.frame_id)
        followed = set().union(*seen_in.values())
        ids = {frame.id for frame in frames}
        # The line passes over a frame of belt that has not moved, whatever was found in it.
        judged = [f.id for f in frames if f.id in followed or not f.result["detections"]]
        for clod in (clod for clod in clods if clod.line == line):
            own = seen_in[clod.number] & ids
            if clod.fate == Fate.DOUBTFUL and clod.frame_id in ids:
                yield Offer(clod.frame_id, Reason.DISAGREEING, clod.score)
            elif own:
                for each in judged:
                    if min(own) < each < max(own) and each not in own:
                        yield Offer(each, Reason.DISAGREEING, clod.score)

    def _unlike(self, frame: Row) -> Iterator[Offer]:
        """Unlike the site's training data, and unlike the frames that are queued for that."""
        folder, paths = self._database.folder, self._known_paths()
        self._known = {path: known for path, known in self._known.items() if path in paths}
        for path in list(paths - self._known.keys())[:MOST_DECODED_COUNT]:
            self._known[path] = _colours(path)
        if (
            len(self._known) == len(paths)
            and (own := _colours(folder / frame["picture"])) is not None
        ):
            share = novel_share(own, [each for each in self._known.values() if each is not None])
            if share >= LEAST_NOVEL_SHARE:
                yield Offer(frame["id"], Reason.UNLIKE, share)

    def _known_paths(self) -> set[Path]:
        database = self._database
        rows = labels.confirmed(database, self._name, most_count=KNOWN_CONFIRMED_COUNT)
        rows += [row for row in reviews.queue(database, self._name) if row["reason"] == "unlike"]
        paths = {database.folder / row["picture"] for row in rows}
        for kind in PASSES:
            paths.update(Lesson(database.folder, self._name).sample(kind, KNOWN_PASS_COUNT))
        return paths


def _colours(path: Path) -> Colours | None:
    with suppress(OSError, PictureError):
        return colours_of(path.read_bytes())
    return None


class Scouts:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._scouts: dict[str, Scout] = {}

    def look(self, settings: Settings) -> None:
        reviews.drop_stale(self._database, utc_now())
        for name, camera in settings.cameras.items():
            with suppress(BundleError):
                if _manifest_of(camera.model).task == "detect":
                    self._scouts.setdefault(name, Scout(self._database, name)).look(camera)
