"""A model as a folder: manifest, safetensors, a card and, once it is exported, a graph."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    model_validator,
)

from oresort_models.archs import ARCHS, Filter, Task
from oresort_models.errors import BundleError, first_problem

FORMAT = 1
MANIFEST_FILE = "manifest.json"
GRAPH_FILE = "graph.xml"
GRAPH_WEIGHTS_FILE = "graph.bin"
WEIGHTS_FILE = "weights.safetensors"
CARD_FILE = "README.md"
FILES = (WEIGHTS_FILE, GRAPH_FILE, GRAPH_WEIGHTS_FILE, CARD_FILE)
LEAST_GOOD_AP50 = 0.8
SHIPPED = Path(__file__).parent / "shipped"

Scores = dict[str, int | float]


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Preprocessing(_Record):
    """How a picture becomes the network's uint8 input. The network normalises it itself."""

    width: PositiveInt
    height: PositiveInt
    colour: Literal["RGB"] = "RGB"
    fit: Literal["letterbox", "stretch"] = "letterbox"
    pad_value: int = Field(default=114, ge=0, le=255)
    may_transpose: bool = True  # where up and down mean nothing
    filters: tuple[Filter, ...] = ()  # applied in this order, once it is fitted
    masked_top_share: float = Field(default=0, ge=0, le=0.8)  # of a clip: what shows no froth


class TrainedOn(_Record):
    data: str  # the data set's folder name
    data_sha256: str = ""  # of its pictures' names and sizes, to know the data set again
    val_share: float | None = None  # if the run made its own split
    rendered: bool
    pictures: int
    boxes: int | None = None
    trunk: str  # whose weights it started from, if any
    started_from: str | None = None  # the bundle that was fine-tuned
    pruned_share: float = 0  # as in the recipe
    device: str = "the CPU"
    minutes: float
    steps: int
    seed: int


class Grading(_Record):
    columns: dict[str, str]  # the assay table's heading for each role
    clip_count: int  # in the data, with those that were not learnt
    spread: PositiveFloat  # the standard deviation of the grades that were learnt
    margin: NonNegativeFloat = 0  # on each side of a grade: nine in ten assays lie within it
    baseline: tuple[float, ...] = ()  # the grade as a quadratic in feed and tailings alone


class Scenery(_Record):
    mask_values: tuple[int, ...]  # what stood for each class in the masks
    unlabelled_value: int | None = None
    has_background: bool  # then that is the first class
    has_depth: bool
    crf: bool = False


class Manifest(_Record):
    format: int = FORMAT
    task: Task = "detect"
    arch: str
    classes: list[str]
    input: Preprocessing
    threshold: float = Field(ge=0, le=1)
    number_format: Literal["int8", "float"] | None  # of the graph, if there is one
    holds_trunk: bool = True  # or else the trunk is the hub's, unchanged
    grade: Grading | None = None
    scene: Scenery | None = None
    trained_on: TrainedOn
    scores: dict[str, Scores] = {}  # by the part of the data that they were measured on

    @model_validator(mode="after")
    def _suits_its_task(self) -> Self:
        if self.arch not in ARCHS[self.task]:
            raise ValueError(f"a network for {self.task} is one of {', '.join(ARCHS[self.task])}")
        needs = {"grade": self.grade, "scene": self.scene and self.classes}
        if not needs.get(self.task, self.classes):
            raise ValueError(f"what the task {self.task} needs is missing")
        return self

    @property
    def rendered_only(self) -> bool:
        """Whether the model has never seen a real picture of its classes."""
        return self.trained_on.rendered

    @property
    def is_doubtful(self) -> bool:
        """Whether it is a detector that did badly on what it had not learnt."""
        return any(each.get("ap50", 1) < LEAST_GOOD_AP50 for each in self.scores.values())

    @property
    def is_exported(self) -> bool:
        return self.number_format is not None

    @property
    def files(self) -> tuple[str, ...]:
        """Those that decide the results, besides the manifest."""
        return (WEIGHTS_FILE, *((GRAPH_FILE, GRAPH_WEIGHTS_FILE) if self.is_exported else ()))

    def write(self, folder: Path) -> None:
        (folder / MANIFEST_FILE).write_text(self.model_dump_json(indent=2) + "\n", "utf-8")


class _Versioned(BaseModel):
    """The one field that every format, past or future, has."""

    format: int


@dataclass(frozen=True)
class Bundle:
    folder: Path
    manifest: Manifest
    sha256: str  # of what decides the results: the manifest, the weights and the graph

    @classmethod
    def open(cls, name_or_folder: str | Path) -> Self:
        """Open a shipped bundle by its name, or any bundle by its folder.

        A shipped name means the same in every working directory; `./mud` is a folder.
        """
        shipped = shipped_folders()
        folder = shipped.get(str(name_or_folder), Path(name_or_folder)).resolve()
        if not (folder / MANIFEST_FILE).is_file():
            raise BundleError(
                f"'{name_or_folder}' is not a model: give a folder written by `oresort train` "
                f"or a shipped name ({', '.join(sorted(shipped))})"
            )
        try:
            text = (folder / MANIFEST_FILE).read_bytes()
            manifest = _parse_manifest(text, folder)
            digest = hashlib.sha256(text)
            for name in manifest.files:
                with (folder / name).open("rb") as file:
                    hashlib.file_digest(file, lambda: digest)
        except OSError as error:
            raise BundleError(
                f"Cannot read {error.filename} ({error.strerror}): copy the whole bundle again"
            ) from error
        return cls(folder, manifest, digest.hexdigest())


def shipped_folders() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in SHIPPED.glob(f"*/{MANIFEST_FILE}")}


def _parse_manifest(text: bytes, folder: Path) -> Manifest:
    try:
        version = _Versioned.model_validate_json(text).format
        if version > FORMAT:
            raise BundleError(
                f"{folder} is a bundle of format {version}, and this Oresort reads up to "
                f"format {FORMAT}: upgrade Oresort"
            )
        return Manifest.model_validate_json(text)
    except ValidationError as error:
        raise BundleError(
            f"{folder / MANIFEST_FILE} is not valid ({first_problem(error)}): "
            "correct it or copy the bundle again"
        ) from error
