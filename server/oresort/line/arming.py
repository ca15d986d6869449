"""When a line may be armed, and what an arming holds for."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass

from oresort.config import Line
from oresort.settings import Camera, Settings, Sorting
from oresort_models.bundle import Manifest


@dataclass(frozen=True, kw_only=True)
class Arming:
    """It holds while the PLC stays in this session and the geometry stays the same."""

    session: int
    geometry_hash: str


@dataclass(frozen=True, kw_only=True)
class Setup:
    """One line's immutable share of the settings."""

    cameras: Mapping[str, Camera]
    sorting: Sorting
    geometry_hash: str
    refusal: str | None  # why it may not be armed


def setup_of(name: str, line: Line, settings: Settings, models: Mapping[str, Manifest]) -> Setup:
    """`models` has the manifest of each model that could be opened."""
    cameras, sorting = settings.cameras_of(name), settings.sorting_of(name)
    timing = {"calibration", "readout_ms", "readout_from", "fixed_delay_ms"}
    geometry = {
        "counts_per_mm": line.belt.counts_per_mm,
        "actuators": line.actuators.model_dump(),
        "cameras": {key: camera.model_dump(include=timing) for key, camera in cameras.items()},
    }
    return Setup(
        cameras=cameras,
        sorting=sorting,
        geometry_hash=hashlib.sha256(json.dumps(geometry, sort_keys=True).encode()).hexdigest(),
        refusal=_refusal(line, cameras, sorting, models),
    )


def _refusal(
    line: Line, cameras: Mapping[str, Camera], sorting: Sorting, models: Mapping[str, Manifest]
) -> str | None:
    if not cameras:
        return "it has no camera: give one this line in the settings"
    classes: set[str] = set()
    for name, camera in cameras.items():
        if not camera.calibration:
            return f"camera {name} is not calibrated: add its calibration to the settings"
        if not (manifest := models.get(camera.model)):
            return f"the model of camera {name} cannot be opened: check {camera.model}"
        if manifest.rendered_only and not line.allow_rendered_model:
            return (
                f"the model of camera {name} has only seen rendered frames: train one on your "
                "ore, or set allow_rendered_model = true for this line"
            )
        if not set(sorting.eject) & set(manifest.classes):
            return (
                f"the model of camera {name} knows no class to eject: "
                f"set eject to some of {', '.join(manifest.classes)}"
            )
        classes.update(manifest.classes)
    if unknown := sorted(set(sorting.eject) - classes):
        return (
            f"no model of it knows the class {unknown[0]}: "
            f"set eject to some of {', '.join(sorted(classes))}"
        )
    return None
