"""The detector's seam: a frame gets a result, or the reason that it has none."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from oresort_models.errors import InputError, PictureError, PictureTooLargeError
from oresort_models.results import Result

DETECT_S = 10.0  # the longest that anyone waits for a detector


@dataclass(frozen=True, kw_only=True)
class Inspected:
    result: Annotated[Result, Field(discriminator="task")]
    bundle_sha256: str


@dataclass(frozen=True, kw_only=True)
class Uninspected:
    cause: Literal["picture", "too_large", "busy"]
    text: str


Inspection = Inspected | Uninspected
INSPECTION: TypeAdapter[Inspection] = TypeAdapter(Inspection)


class CannotLookError(InputError):
    """The picture may be good, but its model is out of reach."""


def uninspected(error: PictureError | CannotLookError) -> Uninspected:
    if isinstance(error, CannotLookError):
        return Uninspected(cause="busy", text=str(error))
    too_large = isinstance(error, PictureTooLargeError)
    return Uninspected(cause="too_large" if too_large else "picture", text=str(error))
