"""The order of names."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

_Name = TypeVar("_Name", str, Path)
_DIGITS = re.compile(r"\d+")


def in_order(names: Iterable[_Name]) -> list[_Name]:
    """With frame_9 before frame_10."""
    return sorted(names, key=lambda name: (_DIGITS.sub(lambda n: n[0].zfill(20), str(name)), name))
