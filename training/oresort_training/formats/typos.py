"""Finds class names that look like slips of the keyboard."""

import re
from collections.abc import Mapping

_LEAST_RATIO = 3  # the right spelling has at least this many times the boxes
_FEW_BOXES = 10
_FEW_SHARE = 0.02
_SHORTEST_NAME = 3  # `pp` and `ps` are both plastics
# Where one character is a whole word, changing it is meant: class1, grade_a, 大泥团.
_ONE_CHARACTER_WORDS = re.compile(r"\d|(?<![^\W\d_])[^\W\d_](?![^\W\d_])|[\u3040-\ud7af]")


def find_typos(box_counts: Mapping[str, int]) -> dict[str, str]:
    """Each rare name that is one slip away from a common one, with that common name."""
    return {
        rare: common
        for rare, count in box_counts.items()
        for common, common_count in box_counts.items()
        if count <= min(common_count / _LEAST_RATIO, max(_FEW_BOXES, common_count * _FEW_SHARE))
        and _is_slip(rare, common)
    }


def _is_slip(typed: str, meant: str) -> bool:
    """One character added, dropped or changed, or two neighbours swapped."""
    if len(meant) < _SHORTEST_NAME:
        return False
    if _ONE_CHARACTER_WORDS.findall(typed) != _ONE_CHARACTER_WORDS.findall(meant):
        return False
    while typed and meant and typed[0] == meant[0]:
        typed, meant = typed[1:], meant[1:]
    while typed and meant and typed[-1] == meant[-1]:
        typed, meant = typed[:-1], meant[:-1]
    return max(len(typed), len(meant)) == 1 or (len(typed) == 2 and typed == meant[::-1])
