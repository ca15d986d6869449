import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oresort_models.boxes import iou, merge_overlaps
from oresort_models.fitting import fit, pad
from tests.models.support import INPUT, encode, scene


def floats(values):
    return np.array(values, np.float32)


def test_iou_of_half_shifted_touching_and_far_boxes():
    others = floats([[5, 0, 15, 10], [10, 0, 20, 10], [50, 50, 60, 60]])
    assert iou(floats([0, 0, 10, 10]), others) == pytest.approx([50 / 150, 0, 0])


def test_strong_boxes_vote_and_weak_ones_are_only_suppressed():
    boxes = floats([[0, 0, 100, 100], [10, 0, 110, 100], [0, 20, 100, 120], [200, 0, 300, 100]])
    winners, merged = merge_overlaps(boxes, floats([0.8, 0.8, 0.3, 0.9]), 0.2)
    assert winners == [3, 0]
    assert merged == pytest.approx(floats([[200, 0, 300, 100], [5, 0, 105, 100]]))


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.integers(0, 10**6), st.floats(0, 1))
def test_a_higher_min_score_only_shortens_the_list(seed, min_score):
    rng = np.random.default_rng(seed)
    corners = rng.uniform(0, 60, (80, 2))
    boxes = floats(np.hstack([corners, corners + rng.uniform(20, 30, (80, 2))]))
    scores = floats(rng.random(80))
    everything, all_boxes = merge_overlaps(boxes, scores, 0)
    winners, merged = merge_overlaps(boxes, scores, min_score)
    assert winners == [n for n in everything if scores[n] >= min_score]
    assert (merged == all_boxes[: len(winners)]).all()
    for one, other in itertools.combinations(everything, 2):
        assert iou(boxes[one], boxes[[other]]) <= 0.5


def test_a_full_hd_frame_needs_no_resize():
    fitted = fit(encode(scene((1920, 1080))), INPUT)
    assert fitted.pixels is fitted.picture.pixels
    batch = pad(fitted.pixels, INPUT)
    assert (batch[0, :270] == 0).all() and (batch[0, 270:] == 114).all()


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.integers(1, 1200), st.integers(1, 1200), st.integers(1, 8))
def test_any_picture_fills_the_input_one_way_and_its_boxes_map_back(width, height, orientation):
    fitted = fit(encode(scene((width, height)), orientation=orientation), INPUT)
    rows, columns = fitted.pixels.shape[:2]
    assert max(columns - INPUT.width, rows - INPUT.height) == 0
    whole = floats([[0, 0, width, height]])
    assert fitted.to_input(whole) == pytest.approx(floats([[0, 0, columns, rows]]), abs=0.01)
    part = floats([[0.1 * width, 0.3 * height, 0.2 * width, 0.9 * height]])
    assert fitted.to_picture(fitted.to_input(part)) == pytest.approx(part, abs=0.01)


def test_a_crowd_of_objects_keeps_each_ones_votes():
    corners = floats([[50 * column, 50 * row] for column in range(20) for row in range(15)])
    left = np.hstack([corners, corners + 40])
    winners, merged = merge_overlaps(np.vstack([left, left + 4]), np.full(600, 0.9, "f4"), 0.5)
    assert winners == list(range(300))
    assert merged == pytest.approx(left + 2)
