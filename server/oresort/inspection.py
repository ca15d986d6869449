"""The detector's seam: a frame gets a result, or the reason that it has none."""

from dataclasses import dataclass
from typing import Literal

from oresort_models.results import DetectResult


@dataclass(frozen=True, kw_only=True)
class Inspected:
    result: DetectResult
    bundle_sha256: str


@dataclass(frozen=True, kw_only=True)
class Uninspected:
    cause: Literal["picture", "too_large", "busy"]
    text: str


Inspection = Inspected | Uninspected
