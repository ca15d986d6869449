import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oresort_sim.motion import Motion


def test_a_ramp_a_hold_and_a_reversal():
    motion = Motion([(0, 0), (2, 1000), (3, 1000), (5, -1000)])
    times_s = [1, 2, 3, 4, 5, 7]
    assert [motion.speed_mm_s(t_s) for t_s in times_s] == [500, 1000, 1000, 0, -1000, -1000]
    assert [motion.travel_mm(t_s) for t_s in times_s] == [250, 1000, 2000, 2500, 2000, 0]


def test_the_first_speed_holds_before_the_first_point_and_equal_times_make_a_step():
    motion = Motion([(2, 100), (2, 300)])
    assert [motion.travel_mm(t_s) for t_s in (-1, 0, 2, 3)] == [-100, 0, 200, 500]


def test_from_rest_ramps_up_only_a_motion_that_begins_at_speed():
    ramped = Motion.steady(1000).from_rest(3.0, ramp_s=0.5)
    assert [ramped.travel_mm(t_s) for t_s in (0, 3, 3.5, 4.5)] == [0, 0, 250, 1250]
    assert Motion([(0, 0), (1, 200)]).from_rest(3.0, ramp_s=0.5).travel_mm(4) == 100


@pytest.mark.parametrize("points", [[], [(1, 5), (0, 5)], [(-1, 5)], [(0, math.nan)]])
def test_bad_points_are_refused(points):
    with pytest.raises(ValueError, match="motion"):
        Motion(points)


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.dictionaries(st.integers(0, 10), st.integers(-3000, 3000), min_size=1))
def test_travel_is_the_integral_of_speed(speeds):
    motion = Motion(sorted(speeds.items()))
    times_s = np.arange(0, 11.6, 0.5)
    integral_mm = np.trapezoid([motion.speed_mm_s(t_s) for t_s in times_s], times_s)
    assert motion.travel_mm(11.5) == pytest.approx(integral_mm, abs=1e-6)
