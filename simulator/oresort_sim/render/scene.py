"""What differs from one plant to the next: lamps, mud, rock types and the belt's state."""

from dataclasses import dataclass

import numpy as np

from oresort_sim.render.noise import Field

# All colours are RGB in 0..1, as the camera shows a level, dry surface.
_MUDS = (
    (0.54, 0.44, 0.32),  # yellow clay
    (0.50, 0.36, 0.28),  # laterite
    (0.45, 0.38, 0.30),  # loam
    (0.49, 0.45, 0.38),  # grey silt
    (0.44, 0.43, 0.40),  # grey clay
    (0.35, 0.30, 0.25),  # dark loam
)


@dataclass(frozen=True, kw_only=True)
class Rock:
    colour: tuple[float, float, float] | None  # None: weathered to the colour of the local mud
    second_colour: tuple[float, float, float] | None
    speckle: float = 0.05
    banding: float = 0.0


ROCKS = (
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


@dataclass(frozen=True, kw_only=True)
class Scene:
    lamp: tuple[float, float, float]  # unit vector to the main lamp: image x, image y, up
    ambient: float  # the share of light that comes from all round
    light_colour: Field  # brightness and white balance together
    mud_colour: Field
    rock_shares: Field  # of each of ROCKS
    rubber_colour: Field
    dirt: float  # 0..1, how stained the belt is and how strewn with crumbs
    sensor_noise: float  # deviation, in grey levels

    @classmethod
    def draw(cls, rng: np.random.Generator) -> "Scene":
        bearing, elevation = rng.uniform(0, 2 * np.pi), np.radians(rng.uniform(46, 62))
        warmth = rng.uniform(-0.04, 0.04)
        return cls(
            lamp=(
                float(np.cos(bearing) * np.cos(elevation)),
                float(np.sin(bearing) * np.cos(elevation)),
                float(np.sin(elevation)),
            ),
            ambient=rng.uniform(0.25, 0.4),
            light_colour=_colour(rng.uniform(1.0, 1.35) * np.array([1 + warmth, 1, 1 - warmth])),
            mud_colour=_mix_mud(rng),
            rock_shares=rng.dirichlet(np.full(len(ROCKS), 4.0)),
            rubber_colour=_colour(rng.uniform(0.13, 0.21) * np.array([0.98, 1.0, 1.02])),
            dirt=rng.uniform(0.15, 1.0),
            sensor_noise=rng.uniform(2.0, 3.0),
        )

    def lump_mud(self, rng: np.random.Generator) -> Field:
        """One lump's mud: the plant's own, mixed with that of another seam."""
        return varied(rng, self.mud_colour + (_mix_mud(rng) - self.mud_colour) * 0.6)


def varied(rng: np.random.Generator, colour: Field | tuple[float, float, float]) -> Field:
    """No two lumps of one material have quite the same colour."""
    warmth = rng.normal(0, 0.018)
    return _colour(np.array(colour) * rng.uniform(0.85, 1.12) * [1 + warmth, 1, 1 - warmth])


def _mix_mud(rng: np.random.Generator) -> Field:
    return _colour(rng.dirichlet(np.full(len(_MUDS), 0.25)) @ np.array(_MUDS))


def _colour(values: Field) -> Field:
    return values.astype(np.float32)
