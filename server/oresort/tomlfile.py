"""Reading TOML that people typed into strict models, with errors that name the key."""

import difflib
import re
import tomllib
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    StringConstraints,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_core import ErrorDetails

from oresort.wording import say
from oresort_models.errors import InputError

Name = Annotated[str, StringConstraints(pattern=r"^\w[\w .-]*$", max_length=64)]
_NAME_RULE = say("a name has up to 64 letters, digits, spaces, dots, hyphens and underscores")
_UNITS = (
    ("_mm_s", "millimetres a second (1 m/s is 1000)"),
    ("_per_mm", "counts a millimetre"),
    ("_mm", "millimetres"),
    ("_ms", "milliseconds"),
    ("_gb", "gigabytes"),
    ("_days", "days"),
    ("_kpa", "kilopascals (1 bar is 100)"),
)


def check_name(name: str) -> None:
    try:
        TypeAdapter(Name).validate_python(name)
    except ValidationError:
        raise InputError(_NAME_RULE) from None


class Table(BaseModel):
    """One TOML table: immutable, and closed to unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @field_validator("*", mode="before")
    @classmethod
    def _no_truth_for_a_number(cls, value: object, info: ValidationInfo) -> object:
        if (
            isinstance(value, bool)
            and cls.model_fields[info.field_name or ""].annotation is not bool
        ):
            raise ValueError("this is no switch: give its value, or leave it out")
        return value


TableT = TypeVar("TableT", bound=Table)


def load(path: Path, model: type[TableT]) -> TableT:
    try:
        content = tomllib.loads(text := path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text: save it as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"line (\d+)", str(error))
        typed = text.split("\n")[int(place[1]) - 1] if place else ""
        key = "".join(re.findall(r"^\s*(\w+)\s*=", typed))  # never its value, which may be secret
        raise InputError(
            f"{path} is not valid TOML{f' at {key}' * bool(key)}: {error}. Write a number with a "
            'point and no unit, and text in plain "quotes"'
        ) from None
    return validate(content, model, str(path), path.absolute().parent)


def validate(
    content: object, model: type[TableT], source: str, folder: Path | None = None
) -> TableT:
    """Validators find `folder` in their context, and take relative paths from there."""
    try:
        return model.model_validate(content, context=folder)
    except ValidationError as error:
        problems = "; ".join(_describe(detail) for detail in error.errors())
        raise InputError(f"{source}: {problems}") from None


def _keys(table: type[Table]) -> set[str]:
    return set(table.model_fields).union(*map(_keys, table.__subclasses__()))


def _describe(detail: ErrorDetails) -> str:
    key = ".".join(str(part) for part in detail["loc"])
    match detail["type"]:
        case "extra_forbidden":
            known = _keys(Table)
            typed = str(detail["loc"][-1])
            if typed in known:
                return f"{key} belongs in another table"
            near = difflib.get_close_matches(typed, known, n=1)
            return f"{key} is not a setting" + (f" (did you mean {near[0]}?)" if near else "")
        case "string_pattern_mismatch":
            return f"{key}: {_NAME_RULE}"
        case "missing":
            return f"{key} is missing"
        case "value_error":
            return f"{key}: {detail['ctx']['error']}".removeprefix(": ")
    remedy = next((f": give a plain number of {u}" for end, u in _UNITS if key.endswith(end)), "")
    return f"{key} = {detail['input']!r}: {detail['msg']}{remedy}"
