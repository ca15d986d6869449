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

from oresort_models.bundle import Arch
from oresort_models.errors import InputError, first_problem

_WARM_UP_SHARE = 0.03
_FINAL_RATE_SHARE = 0.02
_RATE_DROPS_AT = (2 / 3, 5 / 6)


class Recipe(BaseModel):
    """The defaults here are `dsc-ssd`'s."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, allow_inf_nan=False)

    arch: Arch = "dsc-ssd"
    minutes: PositiveFloat = 30.0
    steps: PositiveInt | None = None  # in place of the minutes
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
    uses_per_view: PositiveInt = 1  # of a frozen trunk's cached features
    score_every_epochs: PositiveFloat | None = None  # by default, about ten times in a run
    export: bool = True

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.frozen_trunk and self.arch != "ssd512":
            raise ValueError("only ssd512 can be trained with a frozen trunk")
        return self

    def rate_at(self, progress: float) -> float:
        """A short ramp, then a cosine or two tenfold drops."""
        ramp = min(1.0, 0.05 + progress / _WARM_UP_SHARE)
        if self.schedule == "steps":
            return self.learning_rate * ramp * 0.1 ** sum(progress >= at for at in _RATE_DROPS_AT)
        cosine = (1 + math.cos(math.pi * progress)) / 2
        return self.learning_rate * ramp * (_FINAL_RATE_SHARE + (1 - _FINAL_RATE_SHARE) * cosine)


def make_recipe(
    path: Path | None, options: dict[str, Any], *, on_gpu: bool, usual_arch: Arch = "dsc-ssd"
) -> Recipe:
    """The command's options come first, then the file, then the defaults for this machine."""
    try:
        given = tomllib.loads(path.read_text("utf-8-sig")) if path else {}
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise InputError(f"{path} is not TOML in UTF-8 ({error}): correct it") from error
    if "minutes" in options:
        given.pop("steps", None)
    given = {"arch": usual_arch} | given | options
    defaults: dict[str, Any] = {}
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
