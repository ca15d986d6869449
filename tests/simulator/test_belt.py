import gc
import itertools
import weakref

import cv2
import numpy as np
import pytest

from oresort_sim.belt import Belt


@pytest.fixture(scope="module")
def lumps():
    return Belt(3).lumps(-50_000, 50_000)


def gap_mm(one, other):
    """The least distance between two outlines; negative when one reaches into the other."""
    origin = one.outline_mm[0]
    a, b = ((lump.outline_mm - origin).astype(np.float32) for lump in (one, other))
    return -max(
        cv2.pointPolygonTest(polygon, point, True)
        for polygon, points in ((a, b), (b, a))
        for point in points.tolist()
    )


def near_pairs(lumps):
    return [
        (a, b)
        for a, b in itertools.combinations(lumps, 2)
        if max(a.lead_mm, b.lead_mm) < min(a.tail_mm, b.tail_mm) + 2
        and max(a.left_mm, b.left_mm) < min(a.right_mm, b.right_mm) + 2
    ]


def test_rate_and_clod_share_hold(lumps):
    # Three standard deviations for 2,500 lumps.
    assert len(lumps) == pytest.approx(2500, abs=150)
    assert np.mean([lump.is_clod for lump in lumps]) == pytest.approx(0.125, abs=0.02)


def test_the_most_crowded_belt_keeps_its_rate():
    assert len(Belt(0, lumps_per_m=80).lumps(0, 10_000)) == pytest.approx(800, abs=85)


def test_lumps_are_in_the_size_range_and_on_the_belt(lumps):
    for lump in lumps:
        assert 30 <= lump.size_mm <= 150
        assert 0 < lump.height_mm < lump.size_mm
        assert 0 < lump.left_mm < lump.right_mm < 1000
    for lump in lumps[:50]:
        spans = np.linalg.norm(lump.outline_mm[:, None] - lump.outline_mm, axis=2)
        assert spans.max() == pytest.approx(lump.size_mm)


def test_ids_are_unique(lumps):
    assert len({lump.id for lump in lumps}) == len(lumps)


def test_lumps_are_spread_evenly_within_each_metre(lumps):
    centres_mm = [lump.outline_mm[:, 1].mean() % 1000 for lump in lumps]
    counts, _ = np.histogram(centres_mm, bins=10, range=(0, 1000))
    assert counts == pytest.approx([len(lumps) / 10] * 10, rel=0.2)


@pytest.mark.parametrize(("lumps_per_m", "from_mm"), [(25, -5000), (70, 1e9)])
def test_some_lumps_touch_and_none_overlap(lumps_per_m, from_mm):
    lumps = Belt(5, lumps_per_m=lumps_per_m).lumps(from_mm, from_mm + 8000)
    gaps_mm = [gap_mm(a, b) for a, b in near_pairs(lumps)]
    assert min(gaps_mm) > -0.01
    assert sum(gap < 2 for gap in gaps_mm) >= 3


def test_any_range_gives_exactly_its_lumps_in_any_order(lumps):
    belt, rng = Belt(3), np.random.default_rng(0)
    for from_mm, length_mm in rng.uniform((-45_000, 0), (45_000, 1500), (20, 2)):
        to_mm = from_mm + length_mm
        expected = [x for x in lumps if x.tail_mm >= from_mm and x.lead_mm <= to_mm]
        found = belt.lumps(from_mm, to_mm)
        assert found == expected
        for a, b in zip(found, expected, strict=True):
            np.testing.assert_array_equal(a.outline_mm, b.outline_mm)


def test_seeds_give_different_belts():
    assert not set(Belt(0).lumps(0, 1000)) & set(Belt(1).lumps(0, 1000))


def test_belt_that_has_passed_is_forgotten_and_can_be_laid_again():
    belt = Belt(0, lumps_per_m=3)
    lump = belt.lumps(0, 3000)[0]
    reference, size_mm = weakref.ref(lump), lump.size_mm
    del lump
    belt.lumps(10_000, 100_000)
    gc.collect()
    assert reference() is None
    assert belt.lumps(0, 3000)[0].size_mm == size_mm


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"seed": -1}, "seed is -1"),
        ({"width_mm": 100}, "100 mm wide"),
        ({"lumps_per_m": 500}, "one layer"),
        ({"clod_share": 1.5}, "share of clods"),
    ],
)
def test_impossible_belts_are_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        Belt(**{"seed": 0} | arguments)
