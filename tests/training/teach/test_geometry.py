import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oresort_training.teach.ground import Ground
from oresort_training.teach.scenes import compose
from oresort_training.teach.sightings import BODY, Sighting, sightings_in
from oresort_training.teach.tracks import lumps_of
from oresort_training.teach.travel import shift_between
from tests.training.teach.recordings import oval

SEEDS = st.integers(0, 2**32)
BELT = np.full((150, 200, 3), (0, 0, 100), np.uint8)


def texture(seed):
    noise = np.random.default_rng(seed).standard_normal((400, 700), np.float32)
    return cv2.GaussianBlur(noise, (0, 0), 0.7)


@settings(max_examples=30)
@given(SEEDS, st.sampled_from([(1, 0), (0, 1)]), st.floats(-0.65, 0.65), st.integers(-5, 5))
def test_the_belt_is_followed_in_any_direction_and_past_half_the_view(seed, axis, share, drift):
    x, y = (np.multiply(axis, (240, 135)) * share).astype(int) + drift
    belt = texture(seed)
    before, after = belt[130:265, 230:470], belt[130 - y : 265 - y, 230 - x : 470 - x]
    assert shift_between(before, after).tolist() == [x, y]


@settings(max_examples=20)
@given(SEEDS)
def test_frames_that_share_no_belt_have_no_shift(seed):
    belt = texture(seed)
    assert shift_between(belt[:135, :240], belt[200:335, :240]) is None


@settings(max_examples=50)
@given(SEEDS, st.floats(40, 200))
def test_a_lump_counts_once_despite_parallax_and_a_missed_frame(seed, step_px):
    rng = np.random.default_rng(seed)
    spots = [(x, y) for x in range(0, 900, 150) for y in range(600, 1500, 150)]
    lumps = [
        (*spot, rng.uniform(1, 1.06), rng.integers(30)) for spot in spots[:: rng.integers(1, 6)]
    ]

    def seen(frame):
        for x, along, parallax, missed in lumps:
            if abs(y := (along - frame * step_px) * parallax) < 300 and frame != missed:
                yield Sighting(
                    centre_px=(x, y),
                    radius_px=20,
                    is_whole=True,
                    is_single=True,
                    certainty=1,
                    cut=None,
                )

    assert len(lumps_of(((0, -step_px), list(seen(frame))) for frame in range(50))) == len(lumps)


@settings(max_examples=50)
@given(SEEDS, st.integers(12, 60), st.integers(12, 60), st.floats(0, 1))
def test_a_box_is_that_of_what_shows_of_its_lump(seed, width_px, height_px, variety):
    cut = oval(width_px, height_px, (200, 0, 0))
    scene = compose(BELT, [cut], variety, np.random.default_rng(seed))
    x, y, width, height = cv2.boundingRect((scene.cover > 127).astype(np.uint8))
    assert scene.boxes == {0: (x, y, x + width, y + height)}
    assert (scene.pixels[scene.cover > 127][:, 0] > 70).all()
    assert not scene.pixels[scene.cover == 0][:, 0].any()


@settings(max_examples=20)
@given(SEEDS)
def test_crowded_lumps_neither_hide_nor_shade_each_other(seed):
    cut = oval(30, 20, (200, 0, 0))
    scene = compose(BELT, [cut] * 80, 0, np.random.default_rng(seed))
    assert len(scene.boxes) > 25
    assert (scene.pixels[scene.cover > 0] == (200, 0, 0)).all()
    for x0, y0, x1, y1 in scene.boxes.values():
        for other in set(scene.boxes.values()) - {(x0, y0, x1, y1)}:
            is_whole = x1 - x0 >= 30 and y1 - y0 >= 20
            assert not is_whole or np.abs(np.subtract(other, (x0, y0, x1, y1))).max() > 10


def sighted(*discs):
    frame, certainty = np.full((270, 480, 3), 100, np.uint8), np.full((270, 480), -1, np.float32)
    for x, y, radius in discs:
        cv2.circle(frame, (x + radius // 2, y), radius, (50, 50, 50), -1)
    for x, y, radius in discs:
        cv2.circle(frame, (x, y), radius, (200, 150, 100), -1)
        cv2.circle(certainty, (x, y), radius, 1, -1)
    return sightings_in(frame, certainty)


def test_a_cut_out_holds_its_lump_and_its_shadow_but_no_belt():
    (cut,) = (one.cut for one in sighted((100, 100, 20)))
    is_body, middle = cut[..., 3] == BODY, len(cut) // 2
    assert is_body.sum() == pytest.approx(np.pi * 20**2, rel=0.02)
    assert (cut[is_body] == (200, 150, 100, BODY)).all() and not cut[~is_body][:, :3].any()
    assert cut[middle, [middle - 25, middle + 25], 3].tolist() == [0, pytest.approx(127, abs=1)]


@pytest.mark.parametrize(
    "discs",
    [
        [(100, 10, 20)],
        [(100, 100, 20), (136, 100, 20)],
        [(100, 100, 30), (140, 100, 12)],
        [(99, 99, 4)],
    ],
    ids=["at the edge", "touching", "touching a smaller", "a crumb"],
)
def test_only_a_whole_single_lump_is_cut_out(discs):
    assert all(one.cut is None for one in sighted(*discs))


def test_an_exposure_that_follows_the_load_is_undone():
    frame = np.full((160, 160, 3), 80, np.uint8)
    ground = Ground([frame])
    frame[:40, :40] = 200
    levelled = ground.levelled((frame * (0.7, 0.8, 0.9)).astype(np.uint8))
    assert np.abs(levelled.astype(int) - frame).max() <= 1
