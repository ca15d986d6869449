import numpy as np
import pytest

from oresort_sim.belt import Belt, Lump
from oresort_sim.optics import Exposure, Optics, true_boxes

# 2 px/mm, showing 500 mm of belt, so that the numbers can be checked by hand.
OPTICS = Optics(width_px=2000, height_px=1000, height_mm=1000)
SQUARE = [(600, 0), (700, 0), (700, 100), (600, 100)]


def boxes_of(outline_mm, exposure, height_mm=0.0):
    lump = Lump(
        id=0, is_clod=True, size_mm=100, height_mm=height_mm, outline_mm=np.array(outline_mm, float)
    )
    belt = Belt(0)
    belt.lumps = lambda from_mm, to_mm: [lump]
    return [box for _, box in true_boxes(belt, OPTICS, exposure)]


def test_calibration_points_are_the_corners_with_downstream_at_the_top():
    assert sorted(OPTICS.calibration_points()) == [
        (0, 0, 0, 250),
        (0, 1000, 0, -250),
        (2000, 0, 1000, 250),
        (2000, 1000, 1000, -250),
    ]


def test_a_flat_lump_moves_up_the_picture():
    assert boxes_of(SQUARE, Exposure(0, 0)) == [(1200, 500, 1400, 700)]
    assert boxes_of(SQUARE, Exposure(100, 100)) == [(1200, 300, 1400, 500)]


def test_height_moves_a_lump_outwards():
    # Its girth is 200 mm up, so 800 mm from the lens: 2.5 px/mm.
    assert boxes_of(SQUARE, Exposure(0, 0), height_mm=400) == [(1250, 500, 1500, 750)]


def test_the_rolling_shutter_squeezes_a_moving_lump():
    # The 1000 rows see 500 + 125 mm of belt, starting from -250 mm: 1.6 px/mm.
    assert boxes_of(SQUARE, Exposure(0, 125)) == [pytest.approx((1200, 400, 1400, 560))]


def test_a_cut_lump_is_boxed_by_the_part_in_view():
    # Only the last 20 mm of the point is in view, and that is 20 mm wide.
    triangle = [(600, 0), (700, 0), (650, 100)]
    assert boxes_of(triangle, Exposure(330, 330)) == [pytest.approx((1280, 0, 1320, 40))]
    assert boxes_of(triangle, Exposure(351, 351)) == []


def test_a_belt_that_overtakes_the_shutter_is_refused():
    with pytest.raises(ValueError, match="ran back 600 mm"):
        boxes_of(SQUARE, Exposure(0, -600))


@pytest.mark.parametrize("seed", range(8))
def test_boxes_match_rays_traced_row_by_row(seed):
    rng = np.random.default_rng(seed)
    belt, optics = Belt(seed), Optics()
    first_mm, sweep_mm = rng.uniform(-1e6, 1e6), rng.uniform(-100, 340)
    found = dict(true_boxes(belt, optics, Exposure(first_mm, first_mm + sweep_mm)))
    rows = np.linspace(0, 1080, 1081)
    assert found
    for lump in belt.lumps(first_mm - 1000, first_mm + 1000):
        mm_per_px = (1200 - lump.height_mm / 2) / 1200 * 1000 / 1920
        seen_along_mm = first_mm + sweep_mm * rows / 1080 + (rows - 540) * mm_per_px
        closed = np.vstack([lump.outline_mm, lump.outline_mm[:1]])
        steps = np.linspace(0, len(closed) - 1, 20_000)
        across, along = (np.interp(steps, np.arange(len(closed)), axis) for axis in closed.T)
        x = 960 + (across - 500) / mm_per_px
        y = np.interp(along, seen_along_mm, rows, left=-1, right=-1)
        seen = (y >= 0) & (x >= 0) & (x <= 1920)
        assert seen.any() == (lump in found)
        if seen.any():
            expected = (x[seen].min(), y[seen].min(), x[seen].max(), y[seen].max())
            assert found[lump] == pytest.approx(expected, abs=0.2)
