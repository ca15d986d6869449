import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from oresort.line.geometry import CameraGeometry
from oresort.line.homography import Homography
from oresort.settings import Calibration

CORNERS_MM = [(0, 250), (1000, 250), (1000, -250), (0, -250)]
UPRIGHT_PX = [(0, 0), (2000, 0), (2000, 1000), (0, 1000)]  # 2 px a mm, moving to the top


def calibration(points_px=UPRIGHT_PX, points_mm=CORNERS_MM, **changes):
    points = [
        {"x_px": x, "y_px": y, "across_mm": across, "downstream_mm": downstream}
        for (x, y), (across, downstream) in zip(points_px, points_mm, strict=True)
    ]
    usual = {"picture_px": (2000, 1000), "height_mm": 1000, "to_valves_mm": 1500}
    return Calibration(points=points, **usual | changes)


def patch(box, belt_mm=(0, 0, 0), ratio=0.0, readout_from="top", **changes):
    geometry = CameraGeometry(calibration(**changes), readout_from)
    return geometry.patches(np.array([box], float), belt_mm, ratio)[0].tolist()


def test_a_box_is_named_by_where_the_encoder_will_be_when_it_reaches_the_valves():
    # Rows 300 and 500 are 100 mm and 0 mm downstream: 1400 and 1500 mm from the valves.
    assert patch((200, 300, 400, 500), [7000] * 3) == pytest.approx([8400, 100, 8500, 200])


@pytest.mark.parametrize(
    ("readout_from", "lead_mm", "tail_mm"), [("top", 1430, 1550), ("bottom", 1470, 1550)]
)
def test_each_row_has_its_own_moment(readout_from, lead_mm, tail_mm):
    found = patch((200, 300, 400, 500), (0, 50, 100), readout_from=readout_from)
    assert (found[0], found[2]) == pytest.approx((lead_mm, tail_mm))


def test_a_tall_lump_is_nearer_the_lens_foot_than_it_looks():
    # 100 mm across and as high, so its outline is 50 mm up: 5 % of the way to the lens.
    assert patch((1700, 100, 1900, 300), ratio=1.0) == pytest.approx([1310, 832.5, 1405, 927.5])


def test_a_camera_turned_a_quarter_sees_the_same_patch():
    turned_px = [(1000, 0), (1000, 2000), (0, 2000), (0, 0)]  # the belt moves to the right
    found = patch(
        (500, 200, 700, 400),
        (0, 50, 100),
        0.0,
        "right",
        points_px=turned_px,
        picture_px=(1000, 2000),
    )
    assert found == pytest.approx(patch((200, 300, 400, 500), (0, 50, 100)))


def test_a_shutter_against_the_belt_sees_more_of_it():
    view = CameraGeometry(calibration(), "top").view((0, 150, 300))
    assert view == pytest.approx((1250, 0, 2050, 1000))


def test_the_pictures_edges_cut_the_matching_edges_of_the_patch():
    boxes = np.array([(500, 0, 600, 50), (0, 900, 50, 1000), (500, 500, 600, 600)], float)
    assert CameraGeometry(calibration(), "top").cut_edges(boxes).tolist() == [
        [True, False, False, False],
        [False, True, True, False],
        [False] * 4,
    ]


@given(st.lists(st.floats(-150, 150), min_size=8, max_size=8))
def test_any_tilted_view_maps_its_diagonals_crossing_to_the_middle(shifts):
    a, b, c, d = np.array(UPRIGHT_PX) + np.reshape(shifts, (4, 2))
    share = np.linalg.solve(np.column_stack([c - a, b - d]), b - a)[0]
    homography = Homography([a, b, c, d], CORNERS_MM)
    assert homography(a + share * (c - a)) == pytest.approx([500, 0], abs=1e-6)
    assert not homography.is_mirrored


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"points_px": [(0, 0), (10, 10), (20, 20), (30, 30)]}, "one line"),
        ({"points_px": [(0, 0), (1000, 0), (2000, 0), (0, 1000)]}, "one line"),
        ({"points_mm": [(0, 250), (1000, 250), (0, -250), (1000, -250)]}, "swapped"),
        ({"points_mm": [(1000, 250), (0, 250), (0, -250), (1000, -250)]}, "mirror"),
        (
            {"points_px": [*UPRIGHT_PX, (1000, 500)], "points_mm": [*CORNERS_MM, (560, 0)]},
            "disagree",
        ),
        ({"points_mm": np.divide(CORNERS_MM, 1000).tolist()}, "millimetres"),
        ({"to_valves_mm": 200}, "past the valves"),
        ({"height_mm": 1.2}, "greater than or equal to 200"),
    ],
)
def test_an_impossible_calibration_is_refused_with_its_cause(changes, cause):
    with pytest.raises(ValidationError, match=cause):
        calibration(**changes)
