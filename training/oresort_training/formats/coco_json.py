"""Parses one COCO file, and checks its entries one by one."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, ValidationError

from oresort_models.errors import first_problem
from oresort_training.dataset import DataError
from oresort_training.formats.problems import Problems, at_line

Id = Annotated[int | str, Field(union_mode="left_to_right")]  # 7 and "7" are one id
_SECTIONS = ("images", "annotations", "categories")


class _Entry(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    where: str


class Category(_Entry):
    id: Id
    name: str = Field(min_length=1)
    supercategory: str | None = None


class Image(_Entry):
    id: Id
    file_name: str
    width: FiniteFloat | None = None
    height: FiniteFloat | None = None


class Annotation(_Entry):
    image_id: Id
    category_id: Id
    bbox: Annotated[list[FiniteFloat], Field(min_length=4, max_length=4)]  # x, y, width, height
    iscrowd: bool | None = None


_Kind = TypeVar("_Kind", bound=_Entry)
_Keyed = TypeVar("_Keyed", Category, Image)


@dataclass(frozen=True)
class CocoFile:
    """Every annotation's image and category are present."""

    categories: dict[Id, Category]
    images: dict[Id, Image]
    annotations: dict[Id, list[Annotation]]  # by image


def parse(path: Path, problems: Problems) -> CocoFile:
    sections = _load(path, problems)
    refused: set[tuple[str, str]] = set()  # named once, and not again for each box that uses them

    def entries(kind: type[_Kind], section: str) -> Iterator[_Kind]:
        for number, entry in enumerate(sections[section], start=1):
            keys = entry if isinstance(entry, dict) else {}
            which = f"id {keys['id']}" if "id" in keys else f"number {number}"
            where = f"{path}, {kind.__name__.lower()} {which}"
            try:
                yield kind.model_validate(keys | {"where": where})
            except ValidationError as error:
                problems.add(where, f"{first_problem(error)}: correct that key")
                refused.add((section, str(keys.get("id"))))

    categories = _by_id(entries(Category, "categories"), problems)
    images = _by_id(entries(Image, "images"), problems)
    annotations: dict[Id, list[Annotation]] = {image_id: [] for image_id in images}
    for each in entries(Annotation, "annotations"):
        if refused & {("images", str(each.image_id)), ("categories", str(each.category_id))}:
            continue
        if each.image_id not in images:
            problems.add(each.where, f"no image has the id {each.image_id}: correct `image_id`")
        elif each.category_id not in categories:
            problems.add(each.where, f"no category has the id {each.category_id}: add one")
        else:
            annotations[each.image_id].append(each)
    return CocoFile(categories, images, annotations)


def _load(path: Path, problems: Problems) -> dict[str, list[Any]]:
    with problems.at(path):
        try:
            keys = json.loads(path.read_bytes())
        except json.JSONDecodeError as error:
            problems.add(
                f"{at_line(path, error.lineno)}, column {error.colno}",
                f"this is not valid JSON ({error.msg}): correct it or export it again",
            )
        except UnicodeDecodeError as error:
            raise DataError("this is not UTF-8 text: save it as UTF-8") from error
        else:
            if isinstance(keys, dict) and all(isinstance(keys.get(s), list) for s in _SECTIONS):
                return keys
            raise DataError(f"this is not COCO, with lists of {', '.join(_SECTIONS)}: export COCO")
    return {section: [] for section in _SECTIONS}


def _by_id(entries: Iterator[_Keyed], problems: Problems) -> dict[Id, _Keyed]:
    found: dict[Id, _Keyed] = {}
    for entry in entries:
        if found.setdefault(entry.id, entry) != entry:
            problems.add(entry.where, "an earlier entry has this id: give each its own")
    return found
