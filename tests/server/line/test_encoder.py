import pytest
from hypothesis import given
from hypothesis import strategies as st

from oresort.line.clocks import ClockOffset, wrapped_step
from oresort.line.encoder import Encoder, Reading


def reading(time_s, count, clock_ms=0):
    """Taken at our 100 s plus `time_s`, and known to within 5 ms either way."""
    return Reading(
        earliest_s=100 + time_s - 0.005,
        latest_s=100 + time_s + 0.005,
        clock_ms=round(clock_ms + time_s * 1000) % 2**32,
        position_count=round(count) % 2**32,
    )


def encoder_of(times_s, count_at, clock_ms=0):
    first, *rest = (reading(time_s, count_at(time_s), clock_ms) for time_s in times_s)
    encoder = Encoder(2.0, first)
    for each in rest:
        encoder.add(each)
    return encoder


def at(encoder, time_s):
    found = encoder.positions_mm(100 + time_s, 100 + time_s)
    return None if found is None else found[0]


@given(st.integers(0, 2**40), st.integers(-(2**15), 2**15 - 1), st.sampled_from([16, 32]))
def test_a_step_is_recovered_across_any_wrap(start, step, bits):
    assert wrapped_step((start + step) % 2**bits, start % 2**bits, bits) == step


@given(st.integers(2**32 - 2000, 2**32 - 1), st.integers(2**32 - 1000, 2**32 - 1))
def test_position_and_speed_run_on_through_the_wrap_of_count_and_clock(count, clock_ms):
    encoder = encoder_of([n / 10 for n in range(20)], lambda t: count + 2000 * t, clock_ms)
    assert at(encoder, 1.25) == pytest.approx(count / 2 + 1250, abs=0.01)
    assert encoder.speed_mm_s == pytest.approx(1000)


def test_a_ramp_is_followed_between_sparse_readings():
    encoder = encoder_of([0, 0.25, 0.5, 0.75], lambda t: 640 * t**2)
    assert at(encoder, 0.625) == pytest.approx(125)  # a straight line would give 130


def test_the_future_and_long_gaps_are_unknown():
    encoder = encoder_of([0, 0.1, 1.5, 1.6], lambda t: 2000 * t)
    assert [at(encoder, time_s) for time_s in (-0.1, 0.8, 1.7)] == [None] * 3
    assert at(encoder, 1.55) == pytest.approx(1550)


def test_a_gap_in_which_the_speed_changed_is_unknown():
    times_s = [0, 0.4, 0.8, 1.5]
    assert at(encoder_of(times_s, lambda t: 2000 * t), 1.15) == pytest.approx(1150)
    assert at(encoder_of(times_s, lambda t: 2000 * min(t, 1.0)), 1.15) is None


def test_a_count_that_jumps_is_not_believed():
    encoder = encoder_of([0, 0.1], lambda t: 90_000 + 2000 * t)
    assert encoder.is_plausible(reading(0.2, 90_400), 1500)
    assert not encoder.is_plausible(reading(0.2, 0), 1500)


def test_the_offset_takes_the_quickest_way_out_and_the_quickest_way_back():
    clock = ClockOffset()
    clock.add(1.0, 50.999, 51.04)
    clock.add(2.0, 51.96, 52.001)
    assert clock.offset_s == pytest.approx(50)


def test_a_clock_that_steps_is_noticed():
    clock = ClockOffset()
    assert clock.add(1.0, 50.99, 51.01)
    assert not clock.add(1.0, 51.99, 52.01)
    assert clock.offset_s == pytest.approx(51)
