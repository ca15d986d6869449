"""One draw from a site: its lamps, mud, rock types and the belt's state."""

from dataclasses import dataclass

import numpy as np

from oresort_sim.render.noise import Field
from oresort_sim.sites import Site


@dataclass(frozen=True, kw_only=True)
class Scene:
    site: Site
    lamp: tuple[float, float, float]  # unit vector to the main lamp: image x, image y, up
    ambient: float  # the share of light that comes from all round
    light_colour: Field  # brightness and white balance together
    mud_colour: Field
    rock_shares: Field  # of each of the site's rocks
    rubber_colour: Field
    dirt: float  # 0..1, how stained the belt is and how strewn with crumbs
    sensor_noise: float  # deviation, in grey levels

    @classmethod
    def draw(cls, site: Site, rng: np.random.Generator) -> "Scene":
        bearing = rng.uniform(0, 2 * np.pi)
        elevation = np.radians(rng.uniform(*site.lamp_elevation_deg))
        warmth = rng.uniform(*site.warmth)
        return cls(
            site=site,
            lamp=(
                float(np.cos(bearing) * np.cos(elevation)),
                float(np.sin(bearing) * np.cos(elevation)),
                float(np.sin(elevation)),
            ),
            ambient=rng.uniform(0.25, 0.4),
            light_colour=_colour(
                rng.uniform(*site.light_level) * np.array([1 + warmth, 1, 1 - warmth])
            ),
            mud_colour=_mix_mud(site, rng),
            rock_shares=rng.dirichlet(np.full(len(site.rocks), 4.0)),
            rubber_colour=_colour(rng.uniform(*site.rubber_level) * np.array(site.rubber_tint)),
            dirt=rng.uniform(*site.dirt),
            sensor_noise=rng.uniform(*site.sensor_noise),
        )

    def lump_mud(self, rng: np.random.Generator) -> Field:
        """One lump's mud: the plant's own, mixed with that of another seam."""
        return varied(rng, self.mud_colour + (_mix_mud(self.site, rng) - self.mud_colour) * 0.6)


def varied(rng: np.random.Generator, colour: Field | tuple[float, float, float]) -> Field:
    """No two lumps of one material have quite the same colour."""
    warmth = rng.normal(0, 0.018)
    return _colour(np.array(colour) * rng.uniform(0.85, 1.12) * [1 + warmth, 1, 1 - warmth])


def _mix_mud(site: Site, rng: np.random.Generator) -> Field:
    return _colour(rng.dirichlet(np.full(len(site.muds), 0.25)) @ np.array(site.muds))


def _colour(values: Field) -> Field:
    return values.astype(np.float32)
