"""The folder of cut-outs: all that teaching needs, and where a person strikes strays out."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from PIL import Image

from oresort_models.names import in_order
from oresort_models.pictures import SIMULATED, decode, find_pictures
from oresort_training.dataset import DataError, naming
from oresort_training.teach.passes import Grid
from oresort_training.teach.sightings import BODY

LEAST_LUMPS = 30  # of each kind: fewer leave too few to hold out


@dataclass(frozen=True, kw_only=True)
class Cuts:
    """Lumps are RGBA, in order of passing, and at the scale of the belt's pictures."""

    belt: Sequence[Grid]
    keep: Sequence[Grid]
    eject: Sequence[Grid]
    rendered: bool

    @classmethod
    def read(cls, folder: Path) -> Self:
        if not (belt := [_belt(path) for path in in_order(find_pictures(folder / "belt"))]):
            raise DataError(
                f"{folder} has no pictures in belt/: give --cuts the whole folder that `oresort "
                "teach` wrote, or add --empty, --keep and --eject to write it"
            )
        keep, eject = (_lumps(folder / kind) for kind in ("keep", "eject"))
        return cls(belt=belt, keep=keep, eject=eject, rendered=(folder / SIMULATED).exists())

    def write(self, folder: Path) -> None:
        """The folder appears whole or not at all."""
        check_is_free(folder)
        with tempfile.TemporaryDirectory(dir=folder, prefix=".") as scratch:
            if self.rendered:
                Path(scratch, SIMULATED).touch()
            for kind, pictures in (("keep", self.keep), ("eject", self.eject), ("belt", self.belt)):
                Path(scratch, kind).mkdir()
                for number, picture in enumerate(pictures, start=1):
                    path = Path(scratch, kind, f"{number:04}.{'jpg' if kind == 'belt' else 'png'}")
                    Image.fromarray(picture).save(path, quality=95, subsampling=0)
            # The belt goes last, as nothing is read without it.
            for path in sorted(Path(scratch).iterdir(), key=lambda path: path.name == "belt"):
                path.rename(folder / path.name)


def check_is_free(folder: Path) -> None:
    """Cutting again must not bring back the strays that someone struck out."""
    folder.mkdir(parents=True, exist_ok=True)
    if any(not path.name.startswith(".") for path in folder.iterdir()):
        raise DataError(
            f"{folder} is not empty: give --cuts a new folder, or leave the passes out to train "
            "from this one"
        )


def check_count(count: int, folder: Path, remedy: str) -> None:
    if count < LEAST_LUMPS:
        raise DataError(
            f"Too few lumps: {folder} has {count}, and teaching needs {LEAST_LUMPS} or more of "
            f"each kind, at best a few hundred: {remedy}"
        )


def _belt(path: Path) -> Grid:
    with naming(path):
        return decode(path.read_bytes()).pixels


def _lumps(folder: Path) -> list[Grid]:
    paths = in_order(find_pictures(folder))
    check_count(len(paths), folder, "strike fewer out, or record more")
    return [_lump(path) for path in paths]


def _lump(path: Path) -> Grid:
    try:
        with Image.open(path, formats=["PNG"]) as image:
            cut = np.array(image.convert("RGBA"))
    except (OSError, SyntaxError) as error:
        raise DataError(f"{path} is damaged, or is no PNG: delete it") from error
    if (is_body := cut[..., 3] == BODY).all() or not is_body.any():
        raise DataError(f"{path} is not a lump on a clear ground: delete it")
    return cut
