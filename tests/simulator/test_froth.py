import csv
from datetime import datetime, timedelta

import cv2
import numpy as np
import pytest

from oresort_sim.flotation import hourly_samples
from oresort_sim.froth import write_froth
from oresort_sim.render.bubbles import Bubbles

CLIPS, FRAMES, WIDTH, HEIGHT = 60, 12, 160, 120


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def assays(folder):
    with (folder / "assays.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def frames(path):
    """Blue, green, red."""
    video, pictures = cv2.VideoCapture(str(path)), []
    while (picture := video.read()[1]) is not None:
        pictures.append(picture)
    assert video.get(cv2.CAP_PROP_FPS) == 25
    return np.array(pictures)


def r_squared(target, *columns):
    inputs = np.column_stack([np.ones(len(target)), *columns])
    return 1 - np.var(target - inputs @ np.linalg.lstsq(inputs, target)[0]) / np.var(target)


def cues(clip):
    """Colour, and the logarithms of coarseness and of downward speed, from the pixels."""
    froth = clip[:, clip.shape[1] * 3 // 10 :]
    blue, _, red = froth.mean(axis=(0, 1, 2))
    grey = np.ascontiguousarray(froth[..., 1])
    smooth = cv2.GaussianBlur(grey[0].astype(np.float32), (0, 0), grey.shape[2] / 160)
    crowns = smooth == cv2.dilate(smooth, np.ones((3, 3)))
    flow = cv2.calcOpticalFlowFarneback(grey[0], grey[4], None, 0.5, 3, 15, 3, 5, 1.1, 0)
    return np.log([red / blue, 1 / crowns.sum(), np.median(flow[..., 1])])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("froth") / "new"
    write_froth(folder, CLIPS, 1, frame_count=FRAMES, size_px=(WIDTH, HEIGHT))
    return folder


def test_the_folder_holds_hourly_clips_their_assays_and_the_marker(folder):
    rows = assays(folder)
    assert list(rows[0]) == ["time", "clip", "feed", "tailings", "concentrate"]
    assert (rows[0]["time"], rows[0]["clip"]) == ("2026-01-01T08:00:00", "2026-01-01_0800.mp4")
    assert set(np.diff([datetime.fromisoformat(r["time"]) for r in rows])) == {timedelta(hours=1)}
    assert [row["clip"] for row in rows] == sorted(p.name for p in (folder / "clips").iterdir())
    assert len(rows) == CLIPS
    assert frames(folder / "clips" / rows[-1]["clip"]).shape == (FRAMES, HEIGHT, WIDTH, 3)
    assert (folder / "SIMULATED").read_bytes() == b""


def test_the_seed_decides_every_byte(tmp_path):
    for name, seed in (("a", 1), ("b", 1), ("c", 2)):
        write_froth(tmp_path / name, 2, seed, frame_count=3, size_px=(32, 32))
    a, b, c = (contents(tmp_path / name) for name in "abc")
    assert a == b
    assert [path.name for path in a if a[path] == c[path]] == ["SIMULATED"]


def test_colour_size_and_speed_each_follow_grade_and_do_better_together(folder):
    rows = assays(folder)
    grade = np.array([float(row["concentrate"]) for row in rows])
    colour, size, speed = np.transpose([cues(frames(folder / "clips" / r["clip"])) for r in rows])
    for cue in colour, size, -speed:
        assert 0.65 < np.corrcoef(grade, cue)[0, 1] < 0.93
    best_alone = max(r_squared(grade, cue) for cue in (colour, size, speed))
    assert r_squared(grade, colour, size, speed) > best_alone + 0.08


def test_the_top_fifth_stands_still(folder):
    clip = frames(folder / "clips/2026-01-01_0800.mp4").astype(int)
    change = np.abs(clip[-1] - clip[0])
    assert change[: HEIGHT // 5].mean() < 5 < 10 < change[HEIGHT // 5 :].mean()


def test_a_burst_changes_one_patch():
    rng = np.random.default_rng(0)
    bubbles = Bubbles(rng, (100, 100), 6, np.full(3, 120), (0, 0))
    before = bubbles.picture.copy()
    bubbles.burst(rng)
    assert 0 < (bubbles.picture != before).mean() < 0.1


def test_no_one_input_explains_the_grade():
    samples = hourly_samples(20_000, 0)
    feed, tailings, grade = np.transpose(
        [(s.feed_percent, s.tailings_percent, s.concentrate_percent) for s in samples]
    )
    looks = np.transpose(
        [
            (f.brassiness, np.log(f.bubble_radius_widths), np.log(f.speed_widths_s))
            for f in (sample.froth for sample in samples)
        ]
    )
    typical = feed.mean(), tailings.mean(), grade.mean(), grade.std()
    assert typical == pytest.approx((0.4, 0.06, 24, 2.5), rel=0.05)
    assert 0.35 < r_squared(grade, feed, tailings) < 0.5
    assert 0.3 < r_squared(grade[1:], grade[:-1]) < 0.5
    assert all(0.65 < r_squared(grade, look) < 0.8 for look in looks)
    assert 0.95 < r_squared(grade, feed, tailings, *looks) < 0.97
    assert hourly_samples(5, 0) == samples[:5]


@pytest.mark.parametrize(
    "change", [{"clip_count": 0}, {"frame_count": 0}, {"size_px": (65, 48)}, {"size_px": (64, 8)}]
)
def test_an_impossible_request_writes_nothing(tmp_path, change):
    with pytest.raises(ValueError, match="or more"):
        write_froth(tmp_path, **{"clip_count": 1, "seed": 0, **change})
    assert not any(tmp_path.iterdir())


def test_a_clip_that_cannot_be_written_is_an_error(tmp_path):
    (tmp_path / "clips/2026-01-01_0800.mp4").mkdir(parents=True)
    with pytest.raises(OSError, match="cannot write"):
        write_froth(tmp_path, 1, 0)
    assert not (tmp_path / "assays.csv").exists()
