from hypothesis import given
from hypothesis import strategies as st

from oresort.line.geometry import Patch
from oresort.line.shots import Shot, bridge, lanes_under, plan
from tests.server.line.support import LINE, line_with

PADDLES = line_with(
    actuators={
        "count": 8,
        "pitch_mm": 125,
        "open_lag_ms": 60,
        "close_lag_ms": 20,
        "recovery_ms": 80,
    }
)


def shot(first, last, open_count, close_count):
    return Shot(first_lane=first, last_lane=last, open_count=open_count, close_count=close_count)


def test_a_valve_opens_and_closes_early_by_its_lags():
    line = line_with(belt={"encoder_counts_per_mm": 4})
    # At 2 m/s, 8 ms are 16 mm and 6 ms are 12 mm.
    planned = plan(Patch(1000, 100, 1100, 200), line, speed_mm_s=2000, margin_mm=0)
    assert planned == shot(5, 8, 4 * 984, 4 * 1088)


def test_a_paddle_is_in_place_by_its_margin():
    planned = plan(Patch(1000, 100, 1100, 200), PADDLES, speed_mm_s=1000, margin_mm=10)
    assert planned == shot(1, 2, 930, 1090)


def test_a_short_shot_grows_at_both_ends_to_the_shortest_on_time():
    line = line_with(actuators={"min_on_ms": 50, "open_lag_ms": 0, "close_lag_ms": 0})
    assert plan(Patch(1000, 0, 1030, 20), line, speed_mm_s=1000, margin_mm=0) == shot(
        1, 1, 990, 1040
    )


def test_a_clod_beside_the_lanes_gets_no_shot():
    assert plan(Patch(0, 1010, 50, 1060), LINE, speed_mm_s=1000, margin_mm=0) is None


@given(st.floats(0, 970), st.floats(30, 150))
def test_the_lanes_hold_the_middle_of_the_clod_and_none_misses_it(left_mm, width_mm):
    right_mm = min(left_mm + width_mm, 1000)
    first, last = lanes_under(Patch(0, left_mm, 50, right_mm), LINE.actuators)
    inset_mm = (right_mm - left_mm) * 0.151
    assert (first - 1) * 25 <= left_mm + inset_mm and last * 25 >= right_mm - inset_mm
    assert first * 25 > left_mm and (last - 1) * 25 < right_mm


def test_a_paddle_with_no_time_to_recover_stays_out():
    sent = [shot(2, 3, 800, 950), shot(3, 3, 1150, 1200)]
    joined = bridge(shot(3, 4, 1000, 1100), sent, PADDLES, speed_mm_s=1000)
    assert joined == shot(3, 4, 950, 1150)


def test_shots_with_enough_rest_or_on_other_lanes_are_left_apart():
    alone = shot(3, 4, 1000, 1100)
    sent = [shot(3, 4, 800, 920), shot(5, 6, 900, 990)]
    assert bridge(alone, sent, PADDLES, speed_mm_s=1000) == alone
