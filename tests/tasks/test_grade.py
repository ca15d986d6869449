import io
import json
import shutil
import zipfile
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch
from PIL import Image

from oresort.cli.predict import predict
from oresort.cli.training import evaluate, train
from oresort_models.bundle import Bundle, Preprocessing
from oresort_models.errors import InputError, PictureError
from oresort_models.grade import clips
from oresort_models.grade.cues import cues_of
from oresort_models.grade.model import network_input
from oresort_models.nets.weights import NETS
from oresort_models.results import Grades
from oresort_models.tasks import load_model
from oresort_sim.froth import write_froth
from oresort_training.grade.evaluation import Outcome, figures, fit_baseline
from oresort_training.grade.pairing import Assayed
from oresort_training.task import Reading
from oresort_training.tasks import read_task
from tests.models.support import encode, noise
from tests.training.discs import run

GRADES = Grades(0.4, 0.06)


def first_clip(grader):
    return sorted((grader.data / "clips").iterdir())[0]


def frames_of(path):
    return [Image.fromarray(one) for one in clips.read_clip(path.read_bytes(), (320, 240)).frames]


def test_the_camera_beats_both_baselines_on_the_latest_clips(grader, tmp_path):
    said = run(evaluate, grader.folder, grader.data, "--json", "--report", tmp_path)
    scores = json.loads(said.stdout)
    assert (scores["clips"], scores["simulated"], scores["unfamiliar_share"]) == (24, True, 0)
    assert scores["mae"] < 0.7 * min(scores["grades_only_mae"], scores["last_assay_mae"])
    assert scores["within_interval"] >= 0.6  # from 20 clips, on 24
    assert scores.items() >= grader.manifest.scores["val"].items()
    assert {path.name for path in tmp_path.iterdir()} == {"trend.png", "errors.png", "fit.png"}
    assert grader.manifest.input.masked_top_share == pytest.approx(0.2, abs=0.02)


def test_the_split_is_by_time(grader):
    parts = read_task(grader.data, None, Reading())[1].split(0.2)
    times = [one.taken_at for one in (*parts.learn, *parts.held_out, *parts.val)]
    assert times == sorted(times) and len(times) == 120


def test_a_video_and_its_frames_give_one_grade(grader, tmp_path):
    video = first_clip(grader)
    (folder := tmp_path / "frames").mkdir()
    for number, frame in enumerate(frames_of(video), start=8):  # 10 comes after 9
        frame.save(folder / f"frame{number}.png")
    zipped = shutil.make_archive(tmp_path / "zipped", "zip", folder)
    options = ["--model", grader.folder, "--feed", 0.4, "--tailings", 0.06, "--json"]
    said = run(predict, video, folder, zipped, *options, "--draw", tmp_path / "drawn").stdout
    results = [json.loads(line) | {"picture": ""} for line in said.splitlines()]
    assert results == [results[0]] * 3
    assert results[0]["interval"][0] < results[0]["grade"] < results[0]["interval"][1]
    assert results[0]["familiar"] and len(list((tmp_path / "drawn").iterdir())) == 3
    with pytest.raises(InputError, match="--feed and --tailings"):
        run(predict, video, "--model", grader.folder)


def test_what_is_unlike_the_training_data_is_flagged(grader):
    model, clip = load_model(Bundle.open(grader.folder)), first_clip(grader).read_bytes()
    assert not model.inspect(clip, grades=Grades(40, 6)).familiar
    for frame in (Image.new("RGB", (320, 240)), frames_of(first_clip(grader))[0]):  # dark; frozen
        result = model.inspect(clips.pack([encode(frame)] * 4), grades=GRADES)
        assert not result.familiar and np.isfinite(result.grade)


def test_the_cues_measure_the_drift():
    texture = cv2.GaussianBlur(np.asarray(noise((360, 280))), (0, 0), 2)
    frames = np.stack([np.roll(texture, (3 * n, n), (0, 1))[20:-20, 20:-20] for n in range(4)])
    assert cues_of(frames)[-6:-4] == pytest.approx((1, 3), abs=0.2)


def test_what_is_no_whole_clip_is_refused(tmp_path):
    write_froth(tmp_path, 1, 0, frame_count=30, size_px=(64, 48))
    (mp4,) = (tmp_path / "clips").iterdir()
    writer = cv2.VideoWriter(
        avi := tmp_path / "a.avi", cv2.VideoWriter.fourcc(*"MJPG"), 25, (320, 240)
    )
    for _ in range(30):
        writer.write(np.asarray(noise()))
    writer.release()
    jpeg = encode(noise())
    for data, message in (
        (jpeg, "not a clip"),
        (b"#EXTM3U\n" + bytes(mp4), "not a clip"),
        (mp4.read_bytes()[:3000], "cut short"),
        (avi.read_bytes()[: avi.stat().st_size // 2], "cut short"),
        (clips.pack([jpeg]), "under 2 frames"),
        (clips.pack([jpeg, jpeg[:2000]]), "cut short"),
        (clips.pack([jpeg, encode(noise((64, 48)))]), "differ in size"),
        (clips.pack([jpeg, jpeg])[:-30], "zip file cannot be read"),
    ):
        with pytest.raises(PictureError, match=message):
            clips.read_clip(data, (32, 32))
    assert len(clips.read_clip(avi.read_bytes(), (32, 32)).frames) == 30


def test_a_zip_past_the_limit_is_refused_unread(monkeypatch):
    monkeypatch.setattr(clips, "MAX_UNZIPPED_BYTES", 10**6)
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("0.jpg", bytes(10**6 + 1))
    with pytest.raises(PictureError, match="unpacks to over 1 MB"):
        clips.read_clip(packed.getvalue(), (32, 32))


@pytest.mark.parametrize("arch", ["froth-vgg16", "froth-resnet50", "froth-mobilenetv2"])
def test_the_published_model_sees_75_channels_with_the_top_masked(grader, arch):
    to = Preprocessing(width=64, height=64, masked_top_share=0.25)
    frames = np.random.default_rng(0).integers(0, 256, (75, 64, 64, 3), np.uint8)
    stack = network_input(frames, grader.manifest.model_copy(update={"arch": arch, "input": to}))
    assert np.ptp(stack[:, :16], axis=(1, 2)).max() == 0
    assert np.array_equal(stack[[0, -1], 16:], frames[[0, -1], 16:])
    net, seen = NETS[arch](0).eval(), []
    net.trunk.register_forward_pre_hook(lambda _, inputs: seen.extend(inputs))
    net.serve(torch.from_numpy(stack[None]), torch.tensor([GRADES]))
    assert seen[0].shape == (1, 75, 64, 64)
    assert (seen[0][0, :3].mean().item(), seen[0][0, :3].std().item()) == pytest.approx(
        (0, 1), abs=0.01
    )


def test_the_published_model_trains_and_its_graph_is_its_network(tmp_path):
    write_froth(data := tmp_path / "data", 26, 0, frame_count=3, size_px=(64, 48))
    run(train, data, "--out", tmp_path / "out", "--arch", "froth-mobilenetv2", "--steps", 2)
    clip, bundle = next((data / "clips").iterdir()).read_bytes(), Bundle.open(tmp_path / "out")
    graph, net = (
        load_model(bundle, device=d).inspect(clip, grades=GRADES) for d in ("cpu", "torch-cpu")
    )
    assert graph.grade == pytest.approx(net.grade, abs=0.02)


def assayed(feed, tailings, concentrate, last=None):
    return Assayed(
        picture=Path(),
        taken_at=datetime(2026, 1, 1),
        grades=Grades(feed, tailings),
        concentrate=concentrate,
        last_concentrate=last,
    )


def test_scores_and_the_interval_worked_by_hand(grader):
    assert figures(np.array([1.0, 2, 5, np.nan]), np.array([1.0, 3, 5, 9])) == pytest.approx(
        {"r2": 1 - 1 / 8, "mae": 1 / 3, "mse": 1 / 3, "largest_error": 1}
    )
    samples = [assayed(1, 1, 20, last=18)] * 19
    outcome = Outcome(
        samples=samples, guesses=20.0 + np.arange(1, 20), is_familiar=np.ones(19, bool), spread=1
    )
    manifest = outcome.chosen(grader.manifest)
    assert manifest.grade.margin == 18  # a twentieth error has two chances in 20 to pass it
    assert outcome.scores(manifest)["last_assay_mae"] == 2


def test_the_baseline_bends_where_the_plant_does():
    pairs = np.random.default_rng(0).uniform(1, 2, (50, 2))
    weights = fit_baseline([assayed(feed, tail, 3 + feed * tail) for feed, tail in pairs])
    assert weights == pytest.approx((3, 0, 0, 0, 1, 0), abs=1e-6)


def rewritten(grader, folder, edit):
    (folder / "clips").symlink_to(grader.data / "clips")
    rows = [line.split(",") for line in (grader.data / "assays.csv").read_text().splitlines()]
    (folder / "化验.csv").write_text("\r\n".join(map(";".join, edit(rows))), "utf-8-sig")
    return folder


def samples_of(folder, **reading):
    dataset = read_task(folder, None, Reading(**reading))[1].dataset
    return [replace(one, picture=one.picture.name) for one in dataset.train], dataset.notes


def test_a_laboratorys_table_without_clip_names_pairs_by_time(grader, tmp_path):
    def edit(rows):
        body = [[t, *(f"{n.replace('.', ',')} %" for n in rest)] for t, _, *rest in rows[:0:-1]]
        return [["Shift report"], [], ["时间", "原矿品位", "尾矿品位", "精矿品位"], *body]

    assert samples_of(rewritten(grader, tmp_path, edit)) == samples_of(grader.data)


def test_a_row_without_a_grade_is_left_out_and_a_missing_clip_is_named(grader, tmp_path):
    def edit(rows):
        rows[2][2] = ""
        return rows

    samples, notes = samples_of(rewritten(grader, tmp_path, edit))
    assert len(samples) == 119 and "row 3" in notes[0]
    assert samples[1].last_concentrate == samples_of(grader.data)[0][1].concentrate
    table = tmp_path / "化验.csv"
    table.write_text(table.read_text().replace(samples[0].picture, "gone.mp4"))
    with pytest.raises(InputError, match=r"row 2: its clip, gone\.mp4, is not there"):
        samples_of(tmp_path)


def test_a_clip_a_few_minutes_from_its_row_is_its_clip(grader, tmp_path):
    def edit(rows):
        return [[time.replace(":00", ":07", 1), *rest] for time, _, *rest in rows]

    paired = samples_of(rewritten(grader, tmp_path, edit))[0]
    assert [one.picture for one in paired] == [one.picture for one in samples_of(grader.data)[0]]


def test_fine_tuning_starts_from_the_model_and_a_grown_table_is_not_scored_on_what_was_learnt(
    grader, tmp_path
):
    write_froth(grown := tmp_path / "grown", 122, 1, frame_count=4)
    task = read_task(grown, None, Reading())[1]
    assert task.unlearnt(grader.manifest) == task.dataset.train[76:]
    assert json.loads(run(evaluate, grader.folder, grown, "--json").stdout)["clips"] == 46
    (tmp_path / "recipe.toml").write_text("steps = 1\nval_share = 0.5\nexport = false")
    run(
        train,
        grown,
        "--out",
        tmp_path / "out",
        "--from",
        grader.folder,
        "--recipe",
        tmp_path / "recipe.toml",
    )
    clip = first_clip(grader).read_bytes()
    old, new = (
        load_model(Bundle.open(one)).inspect(clip, grades=GRADES)
        for one in (grader.folder, tmp_path / "out")
    )
    assert new.grade == pytest.approx(old.grade, abs=0.05)


def test_two_columns_for_one_grade_need_a_choice(grader, tmp_path):
    def edit(rows):
        return [[*rows[0], "Mo feed"], *([*row, "0.01"] for row in rows[1:])]

    with pytest.raises(InputError, match=r"Mo feed.*--column"):
        samples_of(rewritten(grader, tmp_path, edit))
    assert samples_of(tmp_path, columns={"feed": "Mo feed"})[0][0].grades.feed == 0.01
    assert samples_of(tmp_path, model=grader.manifest) == samples_of(grader.data)
