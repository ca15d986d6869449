"""Decides which pictures are learnt from and which are scored."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

_PART = re.compile(r"(train)(?:ing|val)?\d*|(val)(?:id|idation)?\d*|(test)(?:ing)?\d*")


@cache
def part_named(name: str) -> str | None:
    """`train`, `val` or `test`, for names such as `Train`, `valid` and `val2017`."""
    match = _PART.fullmatch(name.casefold())
    return "".join(match.groups("")) if match else None


def part_among(names: Iterable[str]) -> str | None:
    return next(filter(None, map(part_named, names)), None)


@dataclass
class Parts:
    """The files of each part as the data set gives them, overlaps and all."""

    train: set[Path] = field(default_factory=set)
    val: set[Path] = field(default_factory=set)
    test: set[Path] = field(default_factory=set)

    def add(self, part: str | None, path: Path) -> None:
        {"val": self.val, "test": self.test}.get(part or "", self.train).add(path)

    def choose(self, *, val_is_enough: bool) -> tuple[set[Path], set[Path]]:
        """What to read as `train` and as `val`. No file is in both."""
        val = self.val or self.test
        if val and val_is_enough:
            return set(), val
        if self.train <= val:  # how people satisfy tools that insist on a val
            return val, set()
        return self.train - val, val
