"""Takes the boxes that a reader finds, and makes the data set of them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from oresort_models.names import in_order
from oresort_training.dataset import Dataset, Label, NoBoxesError, Sample, left_out
from oresort_training.formats.boxes import Box
from oresort_training.formats.problems import Problems
from oresort_training.formats.text import name_key, read_lines, tidy_name
from oresort_training.formats.typos import find_typos

_MEANT_NAMES_FILE = "rare-classes.txt"


@dataclass(frozen=True)
class Mark:
    """A box whose class has a name but no index yet."""

    name: str
    box: Box
    where: str = field(compare=False)


class Collector:
    def __init__(self, folder: Path) -> None:
        self.problems = Problems()
        self._folder = folder
        self._marks: dict[Path, Sequence[Mark]] = {}
        self._sources: dict[Path, Path | str] = {}

    def add(self, picture: Path, marks: Sequence[Mark], where: Path | str) -> None:
        """All the boxes of one picture. With no boxes it is a clean belt."""
        first = self._sources.setdefault(picture, where)
        if set(self._marks.setdefault(picture, marks)) != set(marks):
            self.problems.add(where, f"{picture} has other labels in {first}: keep one of the two")

    def marks(self) -> list[Mark]:
        return [mark for marks in self._marks.values() for mark in marks]

    def finish(
        self, names: Iterable[str], train: set[Path], val: set[Path], *, rendered: bool = False
    ) -> Dataset[Sample]:
        """`names` gives the classes their order, and each its spelling where it first appears."""
        if train:  # val alone is too small a sample to say which names are rare
            self._report_typos()
        self.problems.raise_any()
        classes: dict[str, str] = {}
        for name in names:
            classes.setdefault(name_key(name), tidy_name(name))
        indices = {key: index for index, key in enumerate(classes)}
        pictures = in_order(train | val)
        samples = [
            Sample(picture, _labels(self._marks[picture], indices))
            for picture in pictures
            if picture in self._marks
        ]
        if not samples:
            raise NoBoxesError(
                f"{self._folder} has no labelled pictures: lay out pictures and labels as in "
                "docs/data.md"
            )
        unlabelled = tuple(picture for picture in pictures if picture not in self._marks)
        reason = "as unlabelled (labels with no box mark a clean belt), or as holding a crowd"
        return Dataset(
            folder=self._folder,
            classes=tuple(classes.values()),
            train=tuple(sample for sample in samples if sample.picture in train),
            val=tuple(sample for sample in samples if sample.picture in val),
            unlabelled=unlabelled,
            rendered=rendered,
            notes=left_out(unlabelled, reason),
        )

    def _report_typos(self) -> None:
        marks = self.marks()
        counts = Counter(name_key(mark.name) for mark in marks)
        typos = find_typos(counts)
        meant = self._folder / _MEANT_NAMES_FILE
        for _, name in read_lines(meant, self.problems) if meant.is_file() else ():
            typos.pop(name_key(name), None)
        for mark in marks:
            if common := typos.get(key := name_key(mark.name)):
                self.problems.add(
                    mark.where,
                    f"class {key!r} looks like a slip for {common!r} (boxes: {counts[key]} against "
                    f"{counts[common]}): correct it or, if it is meant, list it in {meant}",
                )


def _labels(marks: Iterable[Mark], indices: dict[str, int]) -> tuple[Label, ...]:
    """A repeated box counts once."""
    return tuple(dict.fromkeys(Label(indices[name_key(mark.name)], mark.box) for mark in marks))
