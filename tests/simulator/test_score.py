"""Hand-worked cases. At 1 m/s a shot's air begins 8 mm after START and ends 6 mm after its end."""

import json
import math

import numpy as np
import pytest

from oresort_sim.belt import Belt, Lump
from oresort_sim.motion import Motion
from oresort_sim.score import Score, Scorer
from tests.simulator.master import POSITION, Master


class LaidBelt(Belt):
    def __init__(self, *lumps):
        self.laid = lumps

    def lumps(self, from_mm, to_mm):
        return [x for x in self.laid if x.tail_mm >= from_mm and x.lead_mm <= to_mm]


def lump(*corners_mm, is_clod=True):
    outline_mm = np.array(corners_mm, dtype=float)
    return Lump(
        id=hash(corners_mm), is_clod=is_clod, size_mm=100, height_mm=50, outline_mm=outline_mm
    )


def block(left, right, lead, tail, is_clod=True):
    return lump((left, lead), (right, lead), (right, tail), (left, tail), is_clod=is_clod)


def shot(first_lane, last_lane, lead, tail):
    """Blows on exactly this part of the belt."""
    return first_lane, last_lane, 1500 + lead - 8, tail - lead + 2


def score(lumps, shots, from_mm=0, to_mm=math.inf, step_s=3.0):
    master = Master().opened()
    scorer = Scorer(LaidBelt(*lumps), master.plc, from_mm)
    master.send(*[(slot, *rest) for slot, rest in enumerate(shots)])
    while master.plc.t_s < 3:
        master.run_to(master.plc.t_s + step_s)
        scorer.update(to_mm)
    return scorer.score()


CLOD = block(50, 100, 200, 300)  # lanes 3 and 4


def test_a_perfect_shot():
    result = score([CLOD, block(500, 550, 200, 300, is_clod=False)], [shot(3, 4, 200, 300)])
    assert json.loads(json.dumps(result.to_json())) == {
        "clods": 1,
        "clods_ejected": 1,
        "ore": 1,
        "ore_ejected": 0,
        "late": 0,
        "shots": 1,
        "stray": 0,
        "shot_twice": 0,
        "aim_p99_mm": 0,
    }


@pytest.mark.parametrize(
    ("air", "ejected", "aim_mm"),
    [
        (shot(3, 4, 250, 350), 1, 50),
        (shot(3, 4, 252, 352), 0, 52),
        (shot(3, 4, 148, 248), 0, 52),
        (shot(4, 9, 200, 300), 1, 0),
        (shot(4, 9, 202, 300), 0, 1),
    ],
)
def test_half_the_area_ejects(air, ejected, aim_mm):
    result = score([CLOD], [air])
    assert (result.clods_ejected, result.stray) == (ejected, 0)
    assert result.aim_mm == pytest.approx([aim_mm])


@pytest.mark.parametrize(("tail", "ejected"), [(270, 0), (272, 1)])
def test_area_is_that_inside_the_outline(tail, ejected):
    # Half of this triangle lies within 100 / sqrt(2) = 70.7 mm of its tip.
    wedge = lump((50, 200), (100, 300), (50, 300))
    assert score([wedge], [shot(3, 4, 200, tail)]).clods_ejected == ejected


def test_a_neighbour_in_the_air_is_lost():
    neighbour = block(101, 131, 220, 250, is_clod=False)
    assert score([CLOD, neighbour], [shot(3, 5, 200, 300)]).ore_ejected == 1


def test_air_beside_a_clod_or_in_the_empty_corner_of_its_bounds_is_stray():
    wedge = lump((50, 200), (100, 300), (50, 300))
    result = score([wedge], [shot(4, 4, 200, 240), shot(5, 6, 200, 300), shot(3, 4, 600, 700)])
    assert (result.shots, result.stray, len(result.aim_mm)) == (3, 3, 1)


def test_three_shots_at_one_clod_are_one_clod_shot_twice():
    result = score([CLOD], [shot(3, 4, 200, 230), shot(3, 4, 220, 260), shot(3, 4, 280, 900)])
    assert (result.shots, result.shot_twice, result.clods_ejected) == (3, 1, 1)


def test_a_shot_belongs_to_the_clod_that_it_fits_not_the_one_it_overlaps_most():
    large = lump((0, 100), (150, 100), (0, 250))
    small = block(104, 134, 204, 234)
    result = score([large, small], [shot(1, 6, 100, 250), shot(5, 6, 200, 240)])
    assert result.shot_twice == 0
    assert sorted(result.aim_mm) == pytest.approx([0, 1])


def test_a_late_shot_is_counted_and_is_no_shot():
    result = score([CLOD], [(3, 4, 1, 100)])
    assert (result.late, result.shots, result.clods, result.clods_ejected) == (1, 0, 1, 0)
    assert math.isnan(result.aim_p99_mm)
    assert result.to_json()["aim_p99_mm"] is None


@pytest.mark.parametrize(("from_mm", "to_mm", "count"), [(200, 300, 1), (201, 999, 0), (0, 299, 0)])
def test_only_what_lies_wholly_in_range_counts(from_mm, to_mm, count):
    result = score([CLOD], [shot(3, 4, 200, 300)], from_mm, to_mm)
    assert (result.clods, result.shots, result.stray) == (count, count, 0)


def test_a_lump_that_has_not_passed_the_valves_is_not_scored():
    assert score([block(50, 100, 1450, 1550)], [], to_mm=5000).clods == 0


def test_scoring_often_changes_nothing():
    lumps = [CLOD, block(50, 100, 320, 360, is_clod=False), block(300, 350, 500, 600)]
    shots = [shot(3, 4, 190, 500), shot(3, 3, 200, 300), shot(20, 20, 400, 420)]
    once = score(lumps, shots)
    assert (once.clods_ejected, once.ore_ejected, once.stray, once.shot_twice) == (1, 1, 1, 1)
    assert score(lumps, shots, step_s=0.006) == once


def test_belt_blown_on_twice_by_a_reversal_counts_once():
    there_and_back = [(1.8, 1000), (1.8, -1000), (1.95, -1000), (1.95, 1000)]
    master = Master(Motion(there_and_back)).opened()
    scorer = Scorer(LaidBelt(CLOD), master.plc, 0)
    for t_s in (1.0, 1.95):
        master.run_to(t_s)
        master.send((0, *shot(3, 4, 200, 240)))
    master.run_to(3)
    scorer.update()
    assert (scorer.score().shots, scorer.score().clods_ejected) == (2, 0)


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("start_count", [0, 2**16 - 700, 2**32 - 700])
@pytest.mark.parametrize(("has_encoder", "counts_per_mm"), [(True, 4), (False, 0.5)])
def test_aim_survives_wraps_ticks_and_restarts(has_encoder, counts_per_mm, start_count, restart):
    master = Master(
        Motion.steady(2000), has_encoder=has_encoder, counts_per_mm=4, start_count=start_count
    )
    scorer = Scorer(LaidBelt(CLOD), master.plc, 0)
    master.run_to(0.094)
    if restart:
        master.plc.restart()
    master.scan()
    master.opened()
    # The travel is 200 mm now. Lags of 16 and 12 mm put this air on 206 to 306 mm.
    start = master.long(POSITION) + int((1690 - 200) * counts_per_mm)
    master.send((0, 3, 4, start, int(104 * counts_per_mm)))
    master.run_to(1)
    scorer.update()
    assert scorer.score().aim_mm == pytest.approx([6])
    assert scorer.score().clods_ejected == 1


def test_a_long_run_on_a_seeded_belt_hits_every_clod_and_keeps_little():
    belt = Belt(3)
    master = Master(Motion.steady(2800), start_count=2**32 - 50_000).opened()
    scorer = Scorer(belt, master.plc, 0)
    clods = sorted((x for x in belt.lumps(0, 100_000) if x.is_clod), key=lambda x: x.lead_mm)
    clods = [clod for clod in clods if clod.lead_mm >= 0 and clod.tail_mm <= 100_000]
    for number, clod in enumerate(clods):
        master.run_to(clod.lead_mm / 2800)
        lanes = int(clod.left_mm // 25) + 1, int(clod.right_mm // 25) + 1
        start = round(clod.lead_mm + 1500 - 22.4) - 50_000
        master.send((number % 64, *lanes, start, round(clod.tail_mm - clod.lead_mm + 5.6)))
        scorer.update(100_000)
    master.run_to(37)
    scorer.update(100_000)
    result = scorer.score()
    assert result.clods == result.clods_ejected == result.shots == len(clods) > 250
    assert (result.stray, result.shot_twice, result.late) == (0, 0, 0)
    assert max(result.aim_mm) <= 0.75
    assert len(scorer._shots_at) < len(clods) / 2
    assert min(blasts[0].to_mm for blasts in scorer._blasts.values() if blasts) > 60_000


def test_scores_pool():
    pooled = Score(clods=1, late=2, aim_mm=(0.0,)) + Score(clods=3, stray=1, aim_mm=(100.0,))
    assert pooled == Score(clods=4, late=2, stray=1, aim_mm=(0.0, 100.0))
    assert pooled.aim_p99_mm == pytest.approx(99)
