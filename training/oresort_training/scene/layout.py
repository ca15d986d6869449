"""Pairs pictures with their masks and depth maps, and names the masks' values."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from oresort_models.bundle import Scenery
from oresort_models.names import in_order
from oresort_models.pictures import SIMULATED, find_pictures
from oresort_training.dataset import DataError, Dataset, left_out
from oresort_training.formats.parts import Parts, part_among, part_named
from oresort_training.formats.problems import Problems
from oresort_training.formats.text import name_key, read_lines, tidy_name
from oresort_training.scene.masks import VOID, Palette, read_mask, usual_palette
from oresort_training.task import Reading

MOST_CLASSES = 64
_ROLES = {
    **dict.fromkeys(("images", "image", "imgs", "img", "jpegimages"), "picture"),
    **dict.fromkeys(("masks", "mask", "gt", "segmentationclass"), "mask"),
    **dict.fromkeys(("depth", "depths"), "depth"),
}
_UNLABELLED_NAMES = {"unlabelled", "unlabeled", "void", "ignore"}
_NAMES_FILE = "classes.txt"


@dataclass(frozen=True)
class Masked:
    picture: Path
    mask: Path
    depth: Path | None
    palette: Palette = field(default=(), compare=False)  # the data set's


def has_masks(source: Path) -> bool:
    homes = (source, *(path for path in source.glob("*/") if part_named(path.name)))
    roles = {_ROLES.get(path.name.casefold()) for home in homes for path in home.glob("*/")}
    return roles >= {"picture", "mask"}


def read_scenes(source: Path, reading: Reading) -> tuple[Dataset[Masked], Scenery]:
    problems, parts, samples, unlabelled = Problems(), Parts(), {}, []
    groups = _grouped(source, problems)
    palette = usual_palette(files["mask"] for files in groups.values() if "mask" in files)
    for (*folders, _), files in groups.items():
        if "picture" not in files:
            problems.add(
                next(iter(files.values())), "no picture has its name: add it, or remove this"
            )
        elif "mask" not in files:
            unlabelled.append(files["picture"])
        else:
            samples[files["picture"]] = Masked(
                files["picture"], files["mask"], files.get("depth"), palette
            )
            parts.add(part_among(folders), files["picture"])
    train, val = (
        tuple(samples[path] for path in in_order(part))
        for part in parts.choose(val_is_enough=reading.val_is_enough)
    )
    found: dict[int, Path] = {}
    for sample in (*train, *val):
        with problems.at(sample.mask):
            present = np.flatnonzero(np.bincount(read_mask(sample.mask, palette).ravel()))
            found = dict.fromkeys(present.tolist(), sample.mask) | found
    names = reading.classes or _listed_names(source, problems)
    problems.raise_any()
    if not found:
        raise DataError(
            f"{source} has no picture with a mask: put pictures in images/, and a PNG of the same "
            "name for each in masks/"
        )
    classes, unlabelled_value = _classes(found, names, reading)
    dataset = Dataset(
        folder=source,
        classes=tuple(classes.values()),
        train=train,
        val=val,
        unlabelled=tuple(unlabelled),
        rendered=(source / SIMULATED).exists(),
        notes=left_out(unlabelled, "for want of a mask")
        + left_out(sorted(source.glob("**/depth*/**/*.np[yz]")), "as depth that is not a picture"),
    )
    return dataset, Scenery(
        mask_values=tuple(classes),
        unlabelled_value=unlabelled_value,
        has_background=0 in classes,
        has_depth=any(sample.depth for sample in train),
    )


def _grouped(source: Path, problems: Problems) -> dict[tuple[str, ...], dict[str, Path]]:
    """The files of each role, by what is left of their paths without the role and the suffix."""
    groups: dict[tuple[str, ...], dict[str, Path]] = {}
    # Each folder is searched by its own name, which follows one that is a link.
    for path in (path for folder in source.glob("[!.]*/") for path in find_pictures(folder)):
        folders = [name.casefold() for name in path.relative_to(source).parts[:-1]]
        if role := next(filter(None, map(_ROLES.get, folders)), None):
            rest = (part_named(name) or name for name in folders if name not in _ROLES)
            files = groups.setdefault((*rest, path.stem.casefold()), {})
            if files.setdefault(role, path) != path:
                problems.add(path, f"{files[role]} has the same name: remove one")
    return groups


def _listed_names(source: Path, problems: Problems) -> Sequence[str]:
    path = source / _NAMES_FILE
    return [name for _, name in read_lines(path, problems)] if path.is_file() else ()


def _classes(
    found: dict[int, Path], names: Sequence[str], reading: Reading
) -> tuple[dict[int, str], int | None]:
    """The name of each value that is a class, and the value that is none."""
    model, unlabelled = reading.model, reading.unlabelled_value
    if model and model.scene and not names:
        named = dict(zip(model.scene.mask_values, model.classes, strict=True))
        unlabelled = model.scene.unlabelled_value if unlabelled is None else unlabelled
    else:
        # White is unlabelled, unless all else is black, or it is the last of a few named greys.
        is_grey = len(names) == len(found) and max(found.keys() - {VOID}, default=0) >= len(names)
        values = sorted(found if is_grey or found.keys() <= {0, VOID} else found.keys() - {VOID})
        if len(values) > MOST_CLASSES:
            raise DataError(
                f"The masks hold {len(values)} values, and {MOST_CLASSES} classes is the most: "
                "save them without smoothing or scaling"
            )
        named = {value: f"class {value}" if value else "background" for value in values}
        if names:
            numbers = values if len(names) == len(values) else range(len(names))
            named = dict(zip(numbers, map(tidy_name, names), strict=True))
    if unlabelled is None:
        unlabelled = next(
            (n for n, name in named.items() if name_key(name) in _UNLABELLED_NAMES), None
        )
    for value in found.keys() - named.keys() - {VOID, unlabelled}:
        raise DataError(
            f"{found[value]} holds the value {value}, which has no name: list every class, from "
            f"the value 0 up, in {_NAMES_FILE} or --classes"
        )
    named.pop(-1 if unlabelled is None else unlabelled, None)
    if len(set(map(name_key, named.values()))) < max(len(named), 2):
        raise DataError("The masks need two values or more, each with a name of its own")
    return named, unlabelled
