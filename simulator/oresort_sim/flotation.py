"""A copper flotation cell, hour by hour: its assays, and what its froth looks like."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

_Series = NDArray[np.float64]  # one value an hour

_DRIFT_HOURS = 16.0
_SWING_HOURS = 0.7
_FEED_ERROR, _TAILINGS_ERROR, _CONCENTRATE_ERROR = 0.015, 0.025, 0.006  # shares of the grade


@dataclass(frozen=True, kw_only=True)
class Froth:
    """Lengths are shares of the picture's width."""

    brassiness: float  # 0 is grey gangue and 1 is clean chalcopyrite
    bubble_radius_widths: float
    speed_widths_s: float


@dataclass(frozen=True, kw_only=True)
class Sample:
    """Copper grades as the lab reports them, and the froth when they were taken."""

    feed_percent: float
    tailings_percent: float
    concentrate_percent: float
    froth: Froth


def hourly_samples(count: int, seed: int) -> list[Sample]:
    """A longer run of the same seed begins with the shorter one."""
    streams = iter(np.random.default_rng(seed).spawn(11))

    def wander(drift_share: float) -> _Series:
        return _wander(next(streams), count, drift_share)

    def assay(true_percent: _Series, error: float) -> _Series:
        return true_percent * (1 + error * next(streams).standard_normal(count))

    # Up to the assays, every series has a mean near 0 and a deviation near 1.
    feed, hidden, air = wander(0.65), wander(0.55), wander(0.4)
    tailings = 0.4 * feed + 0.92 * wander(0.5)
    # Rich feed helps less and less, and pulling less froth trades recovery for grade.
    explained = 0.76 * np.tanh(0.9 * feed) + 0.3 * tailings + 0.13 * (feed * tailings - 0.4)
    grade = explained + 0.74 * hidden

    # Slow froth drains and coarsens as it gets richer. More air makes it both coarser and
    # faster, so size and speed together say much more than either.
    colour = grade + 0.55 * wander(0.3)
    size = grade + 0.5 * air + 0.28 * wander(0.2)
    speed = -grade + 0.5 * air + 0.28 * wander(0.2)

    feed_percent = assay(0.4 * np.exp(0.15 * feed), _FEED_ERROR)
    tailings_percent = assay(0.06 * np.exp(0.18 * tailings), _TAILINGS_ERROR)
    concentrate_percent = assay(24 + 2.5 * grade, _CONCENTRATE_ERROR)
    return [
        Sample(
            feed_percent=float(feed_percent[hour]),
            tailings_percent=float(tailings_percent[hour]),
            concentrate_percent=float(concentrate_percent[hour]),
            froth=Froth(
                brassiness=float(np.clip(0.5 + 0.14 * colour[hour], 0, 1)),
                bubble_radius_widths=0.036 * math.exp(0.2 * size[hour]),
                speed_widths_s=0.14 * math.exp(0.24 * speed[hour]),
            ),
        )
        for hour in range(count)
    ]


def _wander(rng: np.random.Generator, count: int, drift_share: float) -> _Series:
    """Slow drift, with this share of a variance of 1, plus hour-to-hour swings."""
    memory = np.exp(-1 / np.array([_DRIFT_HOURS, _SWING_HOURS]))
    parts = rng.standard_normal((count, 2))
    for hour in range(1, count):
        parts[hour] = memory * parts[hour - 1] + np.sqrt(1 - memory**2) * parts[hour]
    series: _Series = parts @ np.sqrt([drift_share, 1 - drift_share])
    return series
