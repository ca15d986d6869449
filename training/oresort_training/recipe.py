"""How a network is trained: the defaults, and the TOML file that changes them."""

import math
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    model_validator,
)

from oresort_models.archs import TASK_OF, Filter
from oresort_models.errors import InputError, first_problem

FROM_SCRATCH = "none"
_WARM_UP_SHARE = 0.03
_FINAL_RATE_SHARE = 0.02
_RATE_DROPS_AT = (2 / 3, 5 / 6)

_CLASSIFY = {"minutes": 8.0, "batch_size": 16, "trunk_rate_share": 1.0, "learning_rate": 1e-3}
_PARCELS = _CLASSIFY | {"filters": ["denoise", "smooth", "grey", "median", "sharpen"]}
# As published, but for the batch of 96, which would give a CPU some tens of steps.
_FROTH_STACK = {"batch_size": 8, "most_epochs": 150.0, "learning_rate": 1e-4}
_FROTH_STACK |= {"trunk_rate_share": 1.0, "weight_decay": 0.0}
_SCENE = {"minutes": 10.0, "batch_size": 8, "most_epochs": 300.0}
_DEFAULTS: dict[str, dict[str, Any]] = {
    "efficientnet": _CLASSIFY
    | {"most_epochs": 60.0, "learning_rate": 3e-3, "trunk_rate_share": 0.33},
    "coal-cnn": _CLASSIFY | {"most_epochs": 200.0},
    "parcel-cnn": _PARCELS | {"most_epochs": 300.0},
    "alexnet": _PARCELS | {"most_epochs": 100.0, "trunk_rate_share": 0.1},
    "froth-cues": {"batch_size": 32, "most_epochs": 300.0, "learning_rate": 5e-3},
    **dict.fromkeys(("froth-vgg16", "froth-resnet50", "froth-mobilenetv2"), _FROTH_STACK),
    "dino-deeplab": _SCENE | {"frozen_trunk": True, "uses_per_view": 8},
    "dsc-deeplab": _SCENE,
}


class Recipe(BaseModel):
    """The defaults here are `dsc-ssd`'s."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, allow_inf_nan=False)

    arch: str = "dsc-ssd"
    minutes: PositiveFloat = 30.0
    steps: PositiveInt | None = None  # in place of the minutes
    most_epochs: PositiveFloat | None = None  # ends a run on little data before its minutes
    batch_size: PositiveInt | None = None  # over all ranks; by default it suits the views' size
    val_share: Annotated[float, Field(ge=0, le=0.5)] = 0.2  # if the data gives no split
    optimiser: Literal["adamw", "sgd"] = "adamw"
    learning_rate: PositiveFloat = 2e-3
    trunk_rate_share: PositiveFloat = 0.15  # at the full rate, the trunk forgets ImageNet
    weight_decay: NonNegativeFloat = 0.05
    largest_gradient: PositiveFloat = 5.0
    schedule: Literal["cosine", "steps"] = "cosine"
    average_weights: bool = True
    frozen_trunk: bool = False
    trains_stem: bool = False  # dsc-ssd: also the first filters, which otherwise stay ImageNet's
    uses_per_view: PositiveInt = 1  # of a frozen trunk's cached features
    score_every_epochs: PositiveFloat | None = None  # by default, about ten times in a run
    export: bool = True
    prune: Annotated[float, Field(ge=0, le=0.2)] = 0.0  # dsc-ssd: what each layer may lose
    filters: list[Filter] = []  # classify: what each picture goes through
    trunk_weights: str | None = None  # alexnet: a file, or "none"
    masked_top_share: Annotated[float, Field(ge=0, le=0.8)] | None = (
        None  # grade: what stands still
    )

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if not (task := TASK_OF.get(self.arch)):
            raise ValueError(f"arch is one of {', '.join(TASK_OF)}")
        if self.arch != "ssd512" and self.frozen_trunk != (self.arch == "dino-deeplab"):
            raise ValueError("only ssd512 has the choice of a frozen trunk")
        if self.prune and self.arch != "dsc-ssd":
            raise ValueError("only dsc-ssd can be pruned")
        if self.trunk_weights and self.arch != "alexnet":
            raise ValueError("only alexnet takes trunk weights")
        if self.filters and task != "classify":
            raise ValueError("only a classifier takes filters")
        if self.masked_top_share is not None and task != "grade":
            raise ValueError("only a model of froth takes a masked top")
        return self

    def rate_at(self, progress: float) -> float:
        """A short ramp, then a cosine or two tenfold drops."""
        ramp = min(1.0, 0.05 + progress / _WARM_UP_SHARE)
        if self.schedule == "steps":
            return self.learning_rate * ramp * 0.1 ** sum(progress >= at for at in _RATE_DROPS_AT)
        cosine = (1 + math.cos(math.pi * progress)) / 2
        return self.learning_rate * ramp * (_FINAL_RATE_SHARE + (1 - _FINAL_RATE_SHARE) * cosine)


def given_settings(path: Path | None, options: dict[str, Any]) -> dict[str, Any]:
    """The command's options come first, then the file."""
    try:
        given = tomllib.loads(path.read_text("utf-8-sig")) if path else {}
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise InputError(f"{path} is not TOML in UTF-8 ({error}): correct it") from error
    if "minutes" in options:
        given.pop("steps", None)
    return given | options


def make_recipe(
    path: Path | None, options: dict[str, Any], *, on_gpu: bool, usual_arch: str = "dsc-ssd"
) -> Recipe:
    """What is not given has the network's default for this machine."""
    given = {"arch": usual_arch} | given_settings(path, options)
    defaults = _DEFAULTS.get(str(given["arch"]), {})
    if given["arch"] == "ssd512":
        # On a CPU, half an hour would show the whole network a few hundred pictures.
        frozen = given.get("frozen_trunk", not on_gpu)
        defaults = {
            "frozen_trunk": frozen,
            "batch_size": 16,
            "learning_rate": 1e-3,
            "trunk_rate_share": 1.0,
            "export": False,
        }
        if not frozen:
            defaults |= {"optimiser": "sgd", "weight_decay": 5e-4, "largest_gradient": 35.0}
        elif not on_gpu:
            defaults |= {"batch_size": 8, "uses_per_view": 24}
    try:
        return Recipe.model_validate(defaults | given)
    except ValidationError as error:
        raise InputError(f"{path or 'The options'}: {first_problem(error)}") from error
