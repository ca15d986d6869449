"""Plants that differ in their ore, their mud, their belt and their light."""

from dataclasses import dataclass
from typing import Literal

Colour = tuple[float, float, float]  # RGB in 0..1, as the camera shows a level, dry surface
Span = tuple[float, float]  # a value is drawn evenly from it
OreForm = Literal["broken", "worn", "nodular"]
ClodForm = Literal["rolled", "torn"]


@dataclass(frozen=True, kw_only=True)
class Rock:
    colour: Colour | None  # None: weathered to the colour of the local mud
    second_colour: Colour | None
    speckle: float = 0.05
    banding: float = 0.0


@dataclass(frozen=True, kw_only=True)
class Site:
    """The defaults are those of the belts that the shipped models learnt from."""

    seed: int | None = None  # settles the lamps and the mud; without it, each belt draws its own
    ore_form: OreForm = "broken"
    rocks: tuple[Rock, ...] = (
        Rock(colour=(0.47, 0.48, 0.48), second_colour=(0.58, 0.57, 0.53)),  # limestone
        Rock(colour=(0.29, 0.30, 0.32), second_colour=(0.40, 0.37, 0.34)),  # magnetite
        Rock(colour=(0.56, 0.53, 0.50), second_colour=(0.52, 0.44, 0.39), speckle=0.14),  # granite
        Rock(colour=(0.37, 0.40, 0.38), second_colour=(0.50, 0.51, 0.46), banding=0.8),  # schist
        Rock(colour=(0.67, 0.65, 0.60), second_colour=(0.57, 0.47, 0.35)),  # stained quartz
        Rock(colour=(0.44, 0.32, 0.27), second_colour=(0.34, 0.32, 0.33), banding=0.6),  # hematite
        Rock(colour=None, second_colour=(0.30, 0.27, 0.25)),  # limonite
        Rock(colour=None, second_colour=None, banding=0.5),  # sandstone
        Rock(colour=None, second_colour=None),  # siltstone
    )
    clod_form: ClodForm = "rolled"
    muds: tuple[Colour, ...] = (
        (0.54, 0.44, 0.32),  # yellow clay
        (0.50, 0.36, 0.28),  # laterite
        (0.45, 0.38, 0.30),  # loam
        (0.49, 0.45, 0.38),  # grey silt
        (0.44, 0.43, 0.40),  # grey clay
        (0.35, 0.30, 0.25),  # dark loam
    )
    rubber_level: Span = (0.13, 0.21)
    rubber_tint: Colour = (0.98, 1.0, 1.02)
    dirt: Span = (0.15, 1.0)
    lamp_elevation_deg: Span = (46, 62)
    light_level: Span = (1.0, 1.35)
    warmth: Span = (-0.04, 0.04)  # what red gains and blue loses
    sensor_noise: Span = (2.0, 3.0)


WASHERY = Site()
SITES = {
    "washery": WASHERY,
    # River pebbles and blue clay on a green belt, under cold, steep lamps.
    "gravel": Site(
        seed=1,
        ore_form="worn",
        rocks=(
            Rock(colour=(0.58, 0.48, 0.36), second_colour=(0.66, 0.60, 0.50)),  # chert
            Rock(colour=(0.60, 0.50, 0.47), second_colour=(0.50, 0.47, 0.45), speckle=0.16),
            Rock(colour=(0.27, 0.27, 0.28), second_colour=(0.36, 0.35, 0.33)),  # basalt
            Rock(colour=(0.72, 0.70, 0.66), second_colour=(0.62, 0.55, 0.45)),  # quartzite
            Rock(colour=(0.50, 0.36, 0.30), second_colour=(0.58, 0.48, 0.40), banding=0.7),
            Rock(colour=None, second_colour=(0.55, 0.55, 0.52), banding=0.5),  # greywacke
        ),
        muds=((0.40, 0.45, 0.50), (0.44, 0.48, 0.46), (0.35, 0.38, 0.43)),
        rubber_level=(0.24, 0.28),
        rubber_tint=(0.55, 1.15, 0.85),
        dirt=(0.5, 0.7),
        lamp_elevation_deg=(64, 70),
        warmth=(-0.1, -0.08),
    ),
    # Red nodules and torn blocks of ochre clay on a dusty belt, under dim, low, warm lamps.
    "bauxite": Site(
        seed=2,
        ore_form="nodular",
        rocks=(
            Rock(colour=(0.55, 0.30, 0.22), second_colour=(0.62, 0.42, 0.30)),
            Rock(colour=(0.42, 0.25, 0.22), second_colour=(0.52, 0.36, 0.30), speckle=0.12),
            Rock(colour=(0.66, 0.52, 0.42), second_colour=(0.56, 0.34, 0.26)),
            Rock(colour=None, second_colour=(0.50, 0.30, 0.22)),
            Rock(colour=None, second_colour=None, speckle=0.1),
        ),
        clod_form="torn",
        muds=((0.66, 0.52, 0.32), (0.68, 0.60, 0.48), (0.60, 0.42, 0.28)),
        rubber_level=(0.3, 0.34),
        rubber_tint=(1.05, 0.98, 0.95),
        dirt=(0.7, 0.9),
        lamp_elevation_deg=(38, 42),
        light_level=(0.8, 0.9),
        warmth=(0.14, 0.18),
        sensor_noise=(3.0, 3.5),
    ),
    # Crushed green rock and torn red laterite, both angular, on a pale belt under bright lamps.
    "nickel": Site(
        seed=3,
        rocks=(
            Rock(colour=(0.36, 0.44, 0.32), second_colour=(0.52, 0.56, 0.40)),  # serpentinite
            Rock(colour=(0.24, 0.28, 0.25), second_colour=(0.36, 0.38, 0.30), speckle=0.12),
            Rock(colour=(0.55, 0.48, 0.30), second_colour=(0.42, 0.44, 0.30), banding=0.6),
            Rock(colour=(0.46, 0.34, 0.24), second_colour=(0.34, 0.36, 0.28)),  # saprolite
            Rock(colour=None, second_colour=(0.28, 0.24, 0.22), speckle=0.1),  # ironstone
        ),
        clod_form="torn",
        muds=((0.44, 0.24, 0.18), (0.50, 0.32, 0.20), (0.36, 0.22, 0.20)),
        rubber_level=(0.48, 0.52),
        rubber_tint=(0.92, 1.0, 1.1),
        dirt=(0.5, 0.7),
        lamp_elevation_deg=(50, 56),
        light_level=(1.35, 1.45),
        warmth=(0.02, 0.05),
    ),
}
