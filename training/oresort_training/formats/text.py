"""Text files, and the spelling and order of names."""

from pathlib import Path

from oresort_training.dataset import DataError, class_key
from oresort_training.formats.problems import Problems, at_line


def read_text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise DataError("this is not UTF-8 text: save it as UTF-8") from error


def read_lines(path: Path, problems: Problems) -> list[tuple[str, str]]:
    """Each line that is not blank, stripped, after the words that say where it is."""
    with problems.at(path):
        lines = enumerate(map(str.strip, read_text(path).split("\n")), start=1)
        return [(at_line(path, number), line) for number, line in lines if line]
    return []


def tidy_name(name: str) -> str:
    """Doubled and no-break spaces cannot be seen, so they must not make another class."""
    return " ".join(name.split())


def name_key(name: str) -> str:
    return class_key(tidy_name(name))
