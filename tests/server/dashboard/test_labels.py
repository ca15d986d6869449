"""Confirmed frames, the queue that leads to them, and what is made of them. No service runs."""

import io
import json
import shutil
import zipfile
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import numpy as np
import pytest
from PIL import Image

from oresort.backup import restore
from oresort.config import Config
from oresort.improving import exports, files
from oresort.improving.comparison import compare
from oresort.improving.lesson import Lesson
from oresort.improving.scout import Scout
from oresort.improving.shelf import Shelf, entries_of
from oresort.improving.switching import with_camera
from oresort.improving.work import Work
from oresort.line.records import ClodRecord, Fate, Records
from oresort.settings import Camera
from oresort.site import CONFIG_FILE, create_site
from oresort.store import jobs, labels, lines, recordings, reviews
from oresort.store.database import Database
from oresort.store.frames import id_at
from oresort.store.history import load_frame
from oresort.store.reviews import Offer, Reason
from oresort.store.snapshots import change_settings, load_snapshot
from oresort.store.tables import Stay
from oresort.store.writer import FrameWriter
from oresort_models.bundle import Bundle
from oresort_models.errors import InputError
from oresort_training.formats import read_dataset
from tests.server.service.support import belt_frame, oresort
from tests.server.store.test_database import record
from tests.server.store.test_retention import NOW, left
from tests.server.test_backup import backed_up

CAMERA = "camera1"
ODD_CLASS = '泥 & <b>"no": #1'
BOX = [100.0, 200.0, 300.5, 400.0]


@pytest.fixture
def database(tmp_path):
    create_site(tmp_path / "site", None)
    with closing(Database(tmp_path / "site/data")) as database:
        database.writer = FrameWriter(database, min_free_gb=0)
        yield database


def found(*scores, box=BOX):
    return [{"label": "mud", "score": score, "box": box} for score in scores]


def stored(database, at_s, detections=(), jpeg=None, stay=Stay.USUAL):
    at = NOW - timedelta(hours=1) + timedelta(seconds=at_s)
    result = {"task": "detect", "width": 1920, "height": 1080, "detections": list(detections)}
    frame = replace(record(f"{id_at(at)}{0:012x}"), camera=CAMERA, result=result, stay=stay)
    assert database.writer.store(replace(frame, received_at=at), jpeg or belt_frame()[0])
    return load_frame(database, frame.id)


def confirm(database, frame, *boxes, version=""):
    drawn = [{"label": label, "box": box, "source": source} for label, box, source in boxes]
    labels.confirm(database, frame, drawn, who="王师傅", model="mud", version=version)


@pytest.mark.parametrize("layout", exports.LAYOUTS)
def test_our_reader_reads_each_export_back_the_same(database, tmp_path, layout):
    given = [
        [("mud", BOX, "model"), (ODD_CLASS, [0, 0, 1920, 1080], "person")],
        [("mud", [1900.1, 3, 1920, 9.9], "person")],
        [],
        *[[("mud", BOX, "model")]] * 4,
        [("mud2", BOX, "person"), ("mdu", [5, 5, 50, 50], "person")],
    ]
    for number, boxes in enumerate(given):
        confirm(database, stored(database, 10 * number), *boxes)
    config, out = tmp_path / "site" / CONFIG_FILE, tmp_path / "out"
    if layout == "yolo":
        oresort("labels", "export", out, "-c", config)
        assert "already there" in oresort("labels", "export", out, "-c", config, ok=False)
    else:
        oresort("labels", "export", tmp_path / "out.zip", "--format", layout, "-c", config)
        zipfile.ZipFile(tmp_path / "out.zip").extractall(out)

    data = read_dataset(out)
    samples = sorted((*data.train, *data.val), key=lambda sample: sample.picture.name)
    assert [samples.index(each) for each in data.val] == [1, 4, 7]
    for sample, boxes in zip(samples, given, strict=True):
        assert sample.picture.read_bytes() == belt_frame()[0]
        read = {data.classes[each.class_index]: each.box for each in sample.labels}
        assert read.keys() == {label for label, *_ in boxes}
        for label, box, _ in boxes:
            assert np.multiply(read[label], [1920, 1080] * 2) == pytest.approx(box, abs=0.01)
    assert data.rendered
    first = json.loads((out / "sources.jsonl").read_text().splitlines()[0])
    assert (first["drawn_by"], first["confirmed_by"]) == (["model", "person"], "王师傅")


def test_a_zip_is_sent_as_it_is_made(tmp_path):
    (large := tmp_path / "large").write_bytes(bytes(3_000_000))
    chunks = list(files.zipped([("a", large), ("b", large)]))
    assert max(map(len, chunks)) < 2 * files.CHUNK_BYTES
    assert zipfile.ZipFile(io.BytesIO(b"".join(chunks))).read("b") == large.read_bytes()


def test_a_confirmed_frame_outlasts_every_cap_and_a_second_person_overwrites_nothing(database):
    kept, gone = (stored(database, at_s, jpeg=bytes(1000), stay=Stay.SPARE) for at_s in (0, 9))
    confirm(database, kept, ("mud", BOX, "person"))
    assert len(left(database, max_gb=1e-9)) == 1
    with pytest.raises(InputError, match="removed from the disk"):
        confirm(database, gone)
    with pytest.raises(InputError, match="王师傅 has confirmed this picture meanwhile"):
        confirm(database, kept)
    confirm(database, kept, version=labels.version_of(labels.load(database, kept["id"])))
    assert [row["boxes"] for row in labels.confirmed(database, None)] == [[]]


def test_frames_of_the_same_lumps_are_held_back_together(database):
    for at_s in (0, 1, 20, 21, 22, 40):
        confirm(database, stored(database, at_s))
    held = [row["is_held_back"] for row in reversed(labels.confirmed(database, CAMERA))]
    assert held == [False, False, True, True, True, False]


def test_no_frame_near_a_held_back_one_is_learnt(database):
    ids = {at_s: stored(database, at_s) for at_s in (0, 4, 2, 3.5)}
    for frame in ids.values():
        confirm(database, frame)
    assert [row["frame_id"] for row in labels.to_learn_from(database, CAMERA)] == [ids[0]["id"]]


def test_a_frame_of_a_pass_is_not_queued(database):
    frame = stored(database, 0, found(0.5))
    Lesson(database.folder, CAMERA).add_frame("eject", frame["id"], belt_frame()[0])
    Scout(database, CAMERA).look(Camera())
    assert not reviews.queue(database, CAMERA)


def test_a_backup_that_has_lost_a_model_in_use_is_not_restored(database, tmp_path):
    files.write_folder(entries_of("mud"), own := tmp_path / "own")
    change_settings(database, "me", lambda old: with_camera(old, CAMERA, model=str(own)))
    backed_up(tmp_path / "site", tmp_path / "backup", kept_only=True)
    shutil.rmtree(tmp_path / "backup/models")
    with pytest.raises(FileNotFoundError):
        restore(tmp_path / "backup", tmp_path / "new", "me")


def test_a_standby_that_is_gone_stops_no_backup(database, tmp_path):
    gone = str(tmp_path / "gone")
    change_settings(database, "me", lambda old: with_camera(old, CAMERA, standby_model=gone))
    backed_up(tmp_path / "site", tmp_path / "backup", kept_only=True)
    restore(tmp_path / "backup", tmp_path / "new", "me")
    with closing(Database(tmp_path / "new/data")) as restored:
        assert load_snapshot(restored).settings.models == {"mud"}


def queued(database, reason):
    return [row["id"] for row in reviews.queue(database, CAMERA) if row["reason"] == reason]


def test_the_queue_takes_the_unsure_frame_but_not_one_with_a_lump_cut_by_the_edge(database):
    stored(database, 0, found(0.95))
    unsure = stored(database, 10, found(0.95, 0.5))
    stored(database, 20, found(0.48, box=[100, 0, 300, 20]))
    stored(database, 30, found(0.48), stay=Stay.PASSING)
    Scout(database, CAMERA).look(Camera())
    assert queued(database, Reason.UNSURE) == [unsure["id"]]
    assert len(reviews.queue(database, CAMERA)) > 1


@pytest.mark.parametrize(
    ("seen", "fate", "odd"),
    [((0, 1, 3), "fired", 2), ((1,), "doubtful", 1), ((1, 2), "late", None)],
)
def test_the_queue_takes_the_frame_that_disagrees_with_its_neighbours(database, seen, fate, odd):
    ids = [
        stored(database, n / 10, found(0.9) * (n in seen), stay=Stay.SPARE)["id"] for n in range(4)
    ]
    sizes = dict.fromkeys(("across_mm", "width_mm", "length_mm"), 50)
    sightings = {ids[n]: 0 for n in seen}
    (records := Records()).clods.append(
        ClodRecord(
            frame_id=ids[1], label="mud", score=0.9, fate=Fate(fate), sightings=sightings, **sizes
        )
    )
    lines.save_records(database, "main", records)
    Scout(database, CAMERA).look(Camera(line="main"))
    assert queued(database, Reason.DISAGREEING) == ([ids[odd]] if odd else [])
    assert not odd or load_frame(database, ids[odd])["stay"] == Stay.USUAL


def test_the_queue_takes_one_frame_of_a_new_light_and_none_of_what_was_taught(database):
    def dimmed(number):
        image = Image.open(io.BytesIO(belt_frame(number)[0])).point(lambda level: 0.6 * level)
        image.save(jpeg := io.BytesIO(), "JPEG")
        return jpeg.getvalue()

    for number in range(2, 6):
        frame_id = f"{id_at(NOW)}{number:012x}"
        Lesson(database.folder, CAMERA).add_frame("keep", frame_id, belt_frame(number)[0])
    scout, ids = Scout(database, CAMERA), []
    for number, jpeg in enumerate((belt_frame(0)[0], belt_frame(1)[0], dimmed(0), dimmed(0))):
        ids.append(stored(database, 10 * number, jpeg=jpeg)["id"])
        scout.look(Camera())
    assert queued(database, Reason.UNLIKE) == [ids[2]]


def test_the_queue_is_bounded_and_holds_no_neighbours_and_nothing_confirmed(database, monkeypatch):
    monkeypatch.setitem(reviews.MOST_COUNTS, Reason.UNSURE, 2)
    frames = {at_s: stored(database, at_s) for at_s in (0, 10, 20, 21, 30)}
    for frame, worth in zip(frames.values(), (2, 1, 3, 9, 0.5), strict=True):
        reviews.offer(database, CAMERA, Offer(frame["id"], Reason.UNSURE, worth))
    assert queued(database, Reason.UNSURE) == [frames[20]["id"], frames[0]["id"]]
    confirm(database, frames[20])
    reviews.offer(database, CAMERA, Offer(frames[21]["id"], Reason.UNSURE, 9))
    assert queued(database, Reason.UNSURE) == [frames[0]["id"]]
    reviews.drop_stale(database, NOW + timedelta(days=8))
    assert not reviews.queue(database, CAMERA)


def test_a_comparison_counts_what_the_line_would_act_on():
    def mud(x, label="mud"):
        return {"label": label, "box": [x, 0, x + 10, 10]}

    size = {"width": 100, "height": 100}
    frames = [
        size | {"frame_id": "same", "is_held_back": False, "boxes": [mud(0), mud(20)]},
        size | {"frame_id": "differs", "is_held_back": True, "boxes": [mud(0), mud(20), mud(90)]},
    ]
    # On the first, both miss the same clod. The right fifth is masked, and wood is not ejected.
    running = [[mud(1)], [mud(0), mud(1), mud(40, "wood")]]
    candidate = [[mud(2)], [mud(0), mud(21), mud(85)]]
    result = compare(frames, (running, candidate), ["mud"], [((0.8, 0), (1, 0), (1, 1), (0.8, 1))])
    assert result["held_back"]["running"] == {"found": 1, "missed": 1, "false": 1}
    assert result["held_back"]["candidate"] == {"found": 2, "missed": 0, "false": 0}
    assert result["all"]["candidate"] == {"found": 3, "missed": 1, "false": 0}
    assert [each["frame_id"] for each in result["disagreements"]] == ["differs"]


def test_a_stray_stays_struck_out_when_the_lumps_are_found_again(tmp_path):
    lesson = Lesson(tmp_path, CAMERA)
    for number, contents in enumerate(([b"ore", b"stray"], [b"stray", b"ore", b"more"])):
        new = [(f"keep/{n}.png", data) for n, data in enumerate(contents)]
        files.write_folder(new, tmp_path / "new")
        lesson.take_cuts(tmp_path / "new")
        if not number:
            lesson.strike("keep", lesson.cut_out("keep", "1.png"), is_struck=True)
    assert lesson.cut_outs("keep") == {"0.png": True, "1.png": False, "2.png": False}
    assert not lesson.cut_out("eject", "../keep/1.png")


def test_a_job_is_asked_for_once_and_gives_up_if_it_keeps_being_cut_short(database):
    number = jobs.add(database, "cut", CAMERA, "me", {})
    with pytest.raises(InputError, match="already under way"):
        jobs.add(database, "cut", CAMERA, "you", {})
    *_, job = (jobs.begin(database, number) for _ in range(4))
    Work(Config(data_dir=database.folder), database, job).do()
    assert "again and again" in jobs.load(database, number)["problem"]
    assert not jobs.begin(database, number) and not load_snapshot(database).job_number


def test_a_restored_site_has_its_labels_cut_outs_and_models_but_no_job(database, tmp_path):
    confirm(database, stored(database, 0), ("mud", BOX, "person"))
    shelf, cuts = Shelf(database.folder), Lesson(database.folder, CAMERA).cuts
    for name in ("old-1", "new-2", "spare-3"):
        files.write_folder(entries_of("mud"), shelf.folder / name)
    files.write_folder([("keep/1.png", b"ore"), ("keep/2.png", b"stray")], cuts)
    pair = {"model": str(shelf.folder / "new-2"), "standby_model": str(shelf.folder / "old-1")}
    change_settings(database, "me", lambda old: with_camera(old, CAMERA, **pair))
    jobs.add(database, "cut", CAMERA, "me", {})
    recordings.start(database, CAMERA, "keep")
    backed_up(tmp_path / "site", tmp_path / "backup", kept_only=True)
    Lesson(database.folder, CAMERA).strike("keep", cuts / "keep/2.png", is_struck=True)
    backed_up(tmp_path / "site", tmp_path / "backup", kept_only=True)

    restore(tmp_path / "backup", tmp_path / "new", "me")
    with closing(Database(data := tmp_path / "new/data")) as restored:
        (row,), snapshot = labels.confirmed(restored, CAMERA), load_snapshot(restored)
    assert row["boxes"][0]["box"] == BOX and (data / row["picture"]).is_file()
    assert Lesson(data, CAMERA).cut_outs("keep") == {"1.png": False, "2.png": True}
    assert snapshot.settings.models == {str(data / "models" / n) for n in ("old-1", "new-2")}
    assert [Bundle.open(each).sha256 for each in Shelf(data).models()] == [
        Bundle.open("mud").sha256
    ] * 3
    assert not snapshot.job_number and not snapshot.recordings
