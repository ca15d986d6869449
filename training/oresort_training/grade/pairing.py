"""Pairs each row of an assay table with its clip."""

import itertools
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path, PureWindowsPath

from oresort_models.grade.assays import Assay, TableError, read_assays
from oresort_models.grade.clips import find_clips
from oresort_models.pictures import SIMULATED
from oresort_models.results import Grades
from oresort_training.dataset import DataError, Dataset, left_out
from oresort_training.formats.problems import Problems
from oresort_training.formats.text import name_key

_TABLE_SUFFIXES = {".csv", ".tsv", ".xlsx", ".xls"}
_TIME_IN_A_NAME = re.compile(r"(?=(20\d\d)\D?(\d\d)\D?(\d\d)\D{0,2}(\d\d)\D?(\d\d))")
_MOST_MINUTES_APART = 10


@dataclass(frozen=True, kw_only=True)
class Assayed:
    picture: Path  # a video, or a folder of frames
    taken_at: datetime
    grades: Grades
    concentrate: float
    last_concentrate: float | None  # of the assay before it


def find_tables(source: Path) -> list[Path]:
    """Excel and LibreOffice keep a lock file beside a table that is open."""
    paths = sorted(source.iterdir()) if source.is_dir() else [source]
    return [p for p in paths if p.suffix.lower() in _TABLE_SUFFIXES and p.name[0] not in ".~"]


def is_of_froth(source: Path) -> bool:
    """Whether it has a video, or a table of times and grades."""
    if any(clip.is_file() and clip.suffix != ".zip" for clip in find_clips(source)):
        return True
    for path in find_tables(source):
        with suppress(TableError):
            return bool(read_assays(path.read_bytes(), "", needed=()).columns.keys() - {"time"})
    return False


def read_clips(source: Path, columns: Mapping[str, str]) -> tuple[Dataset[Assayed], dict[str, str]]:
    """`source` is the table, or its folder. Also returns the heading of each column."""
    if len(tables := find_tables(source)) != 1:
        raise DataError(
            f"{source} holds {len(tables)} assay tables: put one, as CSV or xlsx, beside the "
            "clips, or give the table's own path"
        )
    path, folder = tables[0], tables[0].parent
    try:
        table = read_assays(path.read_bytes(), str(path), columns)
    except TableError as error:
        raise DataError(
            f"{error}{' (--column ROLE=HEADING)' * ('choose' in str(error))}"
        ) from error
    clips = find_clips(folder)
    by_key: dict[object, list[Path]] = {}
    for clip in clips:
        for key in _keys(clip, folder):
            by_key.setdefault(key, []).append(clip)
    # No clip may be in reach of two rows.
    gaps = (b.taken_at - a.taken_at for a, b in itertools.pairwise(table.assays))
    halves = ((gap // timedelta(minutes=1) - 1) // 2 for gap in gaps)
    reach_minutes = max(min([_MOST_MINUTES_APART, *halves]), 0)
    problems, samples, unusable, last = Problems(), [], [], None
    for assay in table.assays:
        where = f"{path}, row {assay.row}"
        found = next(filter(None, map(by_key.get, _wanted(assay, reach_minutes))), [])
        if len(found) > 1:
            problems.add(where, f"its clip could be {found[0]} or {found[1]}: rename one")
        elif assay.clip and not found:
            problems.add(where, f"its clip, {assay.clip}, is not there: add it, or empty the cell")
        elif found and assay.feed and assay.tailings and assay.concentrate:
            sample = Assayed(
                picture=found[0],
                taken_at=assay.taken_at,
                grades=Grades(assay.feed, assay.tailings),
                concentrate=assay.concentrate,
                last_concentrate=last,
            )
            samples.append(sample)
        else:
            unusable.append(f"row {assay.row}")
        last = assay.concentrate or last
    problems.raise_any()
    if not samples:
        raise DataError(
            f"None of the {len(table.assays)} rows of {path} has three grades and one of the "
            f"{len(clips)} clips beside it: add a column `clip` with their names, or name each "
            "clip by its row's time, as 2026-01-15_0800.mp4"
        )
    used = {sample.picture for sample in samples}
    spare = tuple(clip for clip in clips if clip not in used)
    dataset = Dataset(
        folder=folder,
        classes=(),
        train=tuple(samples),
        val=(),
        unlabelled=spare,
        rendered=(folder / SIMULATED).exists(),
        notes=left_out(unusable, "for want of a grade or a clip")
        + left_out(spare, "as having no full assay"),
    )
    return dataset, table.columns


def _keys(clip: Path, folder: Path) -> set[object]:
    """All that a row may call it."""
    path = clip.relative_to(folder)
    keys: set[object] = {name_key(name) for name in (clip.name, clip.stem)}
    keys |= {name_key("/".join(path.parts[start:])) for start in range(len(path.parts))}
    for match in _TIME_IN_A_NAME.finditer(path.as_posix()):
        with suppress(ValueError):
            keys.add(datetime(*map(int, match.groups())))  # type: ignore[arg-type]
    return keys


def _wanted(assay: Assay, reach_minutes: int) -> list[object]:
    """The likeliest first."""
    if not assay.clip:
        at = assay.taken_at.replace(second=0, microsecond=0, tzinfo=None)
        offsets = sorted(range(-reach_minutes, reach_minutes + 1), key=abs)
        return [at + timedelta(minutes=offset) for offset in offsets]
    path = PureWindowsPath(assay.clip)  # it reads both kinds of slash
    return [name_key(path.name if path.anchor else path.as_posix())]
