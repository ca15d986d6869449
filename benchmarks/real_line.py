"""The real processes against the simulated plant, in real time.

python -m benchmarks.real_line true-boxes   # a shift at each speed, in the plant and the cloud
python -m benchmarks.real_line model        # `oresort demo`, pooled over ten seeds of 30 s
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from benchmarks import true_box_detector
from benchmarks.scenarios import HEADING, SPEEDS_MM_S, Scenario, row
from oresort.cli import reference
from oresort.processes.supervisor import COMMANDS
from oresort_sim.belt import Belt
from oresort_sim.motion import Motion
from oresort_sim.plant import Link, Plant
from oresort_sim.score import Score


@contextmanager
def true_box_site(
    folder: Path, scenario: Scenario, motion: Motion, seed: int, link: Link
) -> Iterator[tuple[Plant, reference.RunningSite]]:
    """A running, armed line. Run it from the checkout's root, where its detector finds us."""
    with Plant(
        seed,
        motion=motion,
        rig=scenario.rig,
        lumps_per_m=scenario.lumps_per_m,
        link=link,
        round_trip_s=scenario.round_trip_s,
    ) as plant:
        line = scenario.line(plant.address, "ascii" if link == "ascii" else "rtu")
        commands = COMMANDS | {"detector": ("-m", true_box_detector.__name__)}
        with reference.running_site(folder, line, scenario.camera(), commands=commands) as site:
            belt = Belt(seed, lumps_per_m=scenario.lumps_per_m)
            plant.feed(
                site.url,
                site.credentials.tokens[reference.CAMERA],
                frames_per_s=scenario.frames_per_s,
                jitter_s=scenario.jitter_s,
                picture=partial(true_box_detector.picture, belt, scenario.optics),
            )
            plant.start()
            yield plant, site


def true_boxes(seed: int) -> None:
    print(HEADING)
    for is_cloud in (False, True):
        for speed_mm_s in SPEEDS_MM_S:
            scenario = Scenario.cloud(speed_mm_s) if is_cloud else Scenario(speed_mm_s=speed_mm_s)
            motion, end_s = scenario.shift(30)
            link: Link = "rtu-over-tcp" if is_cloud else "rtu"
            with (
                tempfile.TemporaryDirectory() as folder,
                true_box_site(Path(folder), scenario, motion, seed, link) as (plant, site),
            ):
                time.sleep(end_s)
                score: Score = replace(plant.score(), late=round(site.total("clods.late")))
            print(
                row(f"{'Cloud' if is_cloud else 'Plant'}, {speed_mm_s / 1000} m/s", score),
                flush=True,
            )


def model(first_seed: int) -> None:
    pooled: Counter[str] = Counter()
    for seed in range(first_seed, first_seed + 10):
        demo = ["demo", "--seconds", "30", "--seed", str(seed), "--port", "0", "--json"]
        output = subprocess.check_output([sys.executable, "-m", "oresort", *demo], text=True)
        score = json.loads(output.splitlines()[-1])
        print(f"seed {seed}: {json.dumps(score)}", flush=True)
        pooled.update({name: count for name, count in score.items() if isinstance(count, int)})
    print(
        f"{pooled['clods_ejected']} of {pooled['clods']} clods ejected "
        f"({pooled['clods_ejected'] / pooled['clods']:.1%}), {pooled['ore_ejected']} of "
        f"{pooled['ore']} ore lumps lost ({pooled['ore_ejected'] / pooled['ore']:.2%}), "
        f"{pooled['late']} late, {pooled['shot_twice']} shot twice"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["true-boxes", "model"])
    parser.add_argument("--seed", type=int, default=0, help="the first")
    options = parser.parse_args()
    (model if options.what == "model" else true_boxes)(options.seed)
