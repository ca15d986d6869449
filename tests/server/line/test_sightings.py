import pytest
from hypothesis import given
from hypothesis import strategies as st

from oresort.line.geometry import Patch
from oresort.line.sightings import Sighting, Tracker


def seen(lead, left, tail, right, *cuts):
    cut = tuple(edge in cuts for edge in ("lead", "left", "tail", "right"))
    return Sighting(
        frame_id="f", label="mud", score=0.9, patch=Patch(lead, left, tail, right), cut=cut
    )


def clods_of(*frames):
    tracker = Tracker()
    for sightings in frames:
        tracker.add(sightings)
    return tracker.clods


def patches_of(*frames):
    return [clod.patch for clod in clods_of(*frames)]


def test_whole_sightings_are_averaged():
    assert patches_of([seen(100, 0, 150, 50)], [seen(110, 4, 160, 54)]) == [(105, 2, 155, 52)]


def test_pieces_give_way_to_a_whole_sighting():
    entering, leaving = seen(100, 60, 105, 90, "tail"), seen(240, 50, 250, 95, "lead")
    assert patches_of([entering], [seen(100, 0, 250, 150)], [leaving]) == [(100, 0, 250, 150)]


@given(st.floats(30, 150), st.floats(0.05, 0.95), st.floats(-20, 20))
def test_a_clod_cut_in_two_is_one_though_the_frames_overlap_or_leave_a_gap(size, share, gap):
    cut = size * share
    first = seen(0, 0, min(max(cut - gap / 2, 1), size), size, "tail")
    second = seen(max(min(cut + gap / 2, size - 1), 0), 0, size, size, "lead")
    assert patches_of([first], [second]) == [pytest.approx((0, 0, size, size))]


def test_a_clod_under_the_seam_of_two_cameras_is_one():
    left, right = seen(0, 450, 100, 500, "right"), seen(3, 502, 98, 560, "left")
    assert patches_of([left], [right]) == [(0, 450, 100, 560)]


def test_touching_clods_stay_two_though_one_lies_in_the_others_box():
    frame = [seen(0, 0, 150, 150), seen(115, 115, 150, 150)]
    assert patches_of(frame, frame[::-1], frame) == [(0, 0, 150, 150), (115, 115, 150, 150)]


def test_a_clod_right_behind_a_piece_is_another():
    assert len(patches_of([seen(0, 0, 58, 60, "tail")], [seen(62, 0, 100, 40)])) == 2


def test_a_lone_piece_is_taken_to_be_round():
    (clod,) = clods_of([seen(100, 0, 120, 80, "tail")])
    assert clod.likely_patch == (100, 0, 180, 80)
