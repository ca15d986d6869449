"""Gathers what is wrong with a data set, so that one run names all of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from oresort_training.dataset import DataError

_MOST_SHOWN = 30


def at_line(path: Path, number: object) -> str:
    return f"{path}, line {number}"


class Problems:
    def __init__(self) -> None:
        self._lines: list[str] = []

    def add(self, where: Path | str, problem: str) -> None:
        self._lines.append(" ".join(f"{where}: {problem}".splitlines()))

    @contextmanager
    def at(self, where: Path | str) -> Iterator[None]:
        """Note a failure in the block as a problem at `where`, and go on after the block."""
        try:
            yield
        except DataError as error:
            self.add(where, str(error))
        except OSError as error:
            self.add(where, f"cannot be read ({error.strerror}): restore it or allow reading")

    def raise_any(self) -> None:
        lines = self._lines[:_MOST_SHOWN]
        if more_count := len(self._lines) - len(lines):
            lines.append(f"and {more_count} more")
        if len(lines) > 1:
            lines.insert(0, f"The data set has {len(self._lines)} problems:")
        if lines:
            raise DataError("\n".join(lines))
