from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oresort.line.coverage import Coverage, Look
from oresort.line.frames import Blind
from oresort.line.geometry import Patch


def covering(*views):
    coverage = Coverage([250, 750], 0)
    for view in views:
        coverage.add(Look(frame_id="f", camera="c", view=Patch(*view)))
    return coverage


def counted(coverage, *positions_mm):
    totals = Counter()
    for position_mm in positions_mm:
        for reason, length_mm in coverage.advance(position_mm, Blind.NO_FRAME):
            totals[reason] += length_mm
    return totals


def test_each_gap_has_its_reason():
    coverage = covering((0, 0, 300, 1000), (600, 0, 800, 1000))
    coverage.excuse(200, 500, Blind.DARK)
    assert counted(coverage, 1000) == {None: 500, Blind.DARK: 200, Blind.NO_FRAME: 300}


def test_belt_is_inspected_only_where_every_lane_was_seen():
    coverage = covering((0, 0, 600, 500), (400, 500, 1000, 1000))
    assert counted(coverage, 1000) == {None: 200, Blind.NO_FRAME: 800}


def test_belt_that_runs_back_and_forth_is_counted_once():
    assert counted(covering((0, 0, 1000, 1000)), 600, 100, 600, 1000) == {None: 1000}


@given(
    st.lists(st.tuples(st.floats(0, 5000), st.floats(1, 600)), max_size=20),
    st.lists(st.floats(0, 5000), max_size=20),
)
def test_the_count_is_the_same_in_any_steps_and_adds_up_to_the_belt(views, positions_mm):
    views = [(lead_mm, 0, lead_mm + length_mm, 1000) for lead_mm, length_mm in views]
    in_steps = counted(covering(*views), *positions_mm, 6000)
    assert in_steps.total() == pytest.approx(6000)
    assert in_steps[None] == pytest.approx(counted(covering(*views), 6000)[None])


def test_a_look_is_known_by_its_camera_until_it_has_passed_the_valves():
    coverage = covering((700, 0, 1200, 1000), (100, 0, 600, 1000))
    known = [lead_mm for lead_mm in (95, 96, 104, 105, 700) if coverage.has_look("c", lead_mm, 5)]
    assert known == [96, 104, 700]
    assert not coverage.has_look("other", 100, 5)
    counted(coverage, 650)
    assert [coverage.has_look("c", lead_mm, 5) for lead_mm in (100, 700)] == [False, True]
