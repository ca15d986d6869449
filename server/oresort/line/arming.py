"""When a line may be armed, and what an arming holds for."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from oresort.config import Line
from oresort.settings import Camera, Settings, Sorting
from oresort.wording import say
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
    slot_owners: Mapping[int, object] = field(default_factory=dict)  # what each value slot means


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
        slot_owners={
            slot.number: (key, camera.model, slot)
            for key, camera in settings.cameras.items()
            if (slot := camera.plc_slot) and slot.line == name
        },
    )


def _refusal(
    line: Line, cameras: Mapping[str, Camera], sorting: Sorting, models: Mapping[str, Manifest]
) -> str | None:
    if not cameras:
        return say("it has no camera: add one")
    classes: set[str] = set()
    for name, camera in cameras.items():
        if not camera.calibration:
            return say("camera {name} is not calibrated: calibrate it", name=name)
        if not (manifest := models.get(camera.model)):
            return say(
                "the model of camera {name} cannot be opened: check {model}",
                name=name,
                model=camera.model,
            )
        if manifest.rendered_only and not line.allow_rendered_model:
            return say(
                "the model of camera {name} has only seen rendered frames: train one on your "
                "ore, or set allow_rendered_model = true for this line",
                name=name,
            )
        if not set(sorting.eject) & set(manifest.classes):
            return say(
                "the model of camera {name} knows no class to eject: set eject to some of {known}",
                name=name,
                known=", ".join(manifest.classes),
            )
        classes.update(manifest.classes)
    if unknown := sorted(set(sorting.eject) - classes):
        return say(
            "no model of it knows the class {label}: set eject to some of {known}",
            label=unknown[0],
            known=", ".join(sorted(classes)),
        )
    return None
