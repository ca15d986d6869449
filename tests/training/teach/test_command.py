"""One small real lesson, and what the command refuses."""

import shutil
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from oresort.cli.teach import teach
from oresort_models.bundle import Bundle
from oresort_models.errors import InputError
from oresort_training.formats import read_dataset
from oresort_training.teach import finders
from oresort_training.teach.cuts import Cuts
from oresort_training.teach.passes import Pass
from oresort_training.teach.task import RECIPE, Taught, parts_of
from tests.training.discs import run
from tests.training.teach.recordings import oval, record, running

KINDS = ("empty", "keep", "eject")
# Runs the command as a plant's PC would, where the `train` extra is missing.
WITHOUT_EXTRA = """
import sys
sys.modules.update(dict.fromkeys(["torch", "yaml", "lxml", "matplotlib", "pycocotools", "scipy"]))
from oresort.cli import main
main()
"""


def options(folder, **others):
    folders = {kind: folder / kind for kind in KINDS} | others
    return [f"--{name}={path}" for name, path in folders.items()]


@pytest.fixture(scope="module")
def passes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("passes")
    record(folder / "empty", 1, running(25), lumps_per_m=0)
    # The belt stands for most of this pass.
    travels_mm = sorted(running(80) + [900] * 90)
    counts = {
        "keep": record(folder / "keep", 2, travels_mm, lumps_per_m=7),
        "eject": record(folder / "eject", 3, running(80), lumps_per_m=7, clod_share=1),
    }
    return folder, counts


@pytest.fixture(scope="module")
def cuts(passes):
    folder, _ = passes
    command = [sys.executable, "-c", WITHOUT_EXTRA, "teach", *options(folder, cuts=folder / "cuts")]
    subprocess.run(command, check=True)
    return folder / "cuts"


@pytest.fixture
def refusal(passes, tmp_path, monkeypatch):
    """With finders that learn for less long."""
    monkeypatch.setattr(finders, "_FINE_STEPS", 700)

    def refuse(**others):
        with pytest.raises(InputError) as caught:
            run(teach, *options(passes[0], **{"cuts": tmp_path / "cuts"} | others))
        assert "\n" not in str(caught.value) and not list(tmp_path.glob("cuts/*"))
        return str(caught.value)

    return refuse


def test_each_lump_is_cut_out_once_without_the_train_extra(passes, cuts):
    for kind, count in passes[1].items():
        paths = list((cuts / kind).iterdir())
        assert 0.75 * count <= len(paths) <= count
        with Image.open(paths[0]) as picture:
            assert (picture.format, picture.mode) == ("PNG", "RGBA")


def test_a_lesson_leaves_out_strays_and_stays_marked_as_rendered(cuts, tmp_path, monkeypatch):
    monkeypatch.setitem(RECIPE, "export", False)  # it is slow, and the same as any run's
    moved = shutil.copytree(cuts, tmp_path / "moved")
    keep_count, eject_count = (len(list((cuts / kind).iterdir())) for kind in KINDS[1:])
    (moved / "keep/0001.png").unlink()
    (moved / "eject/.struck").mkdir()
    (moved / "eject/0002.png").rename(moved / "eject/.struck/0002.png")
    result = run(
        teach, "--cuts", moved, "--out", tmp_path / "out", "--label", "clay", "--steps", 30
    )
    assert f"{keep_count - 1} lumps to keep and {eject_count - 1} to eject" in result.stderr
    manifest = Bundle.open(tmp_path / "out").manifest
    assert (manifest.classes, manifest.rendered_only) == (["clay"], True)
    assert manifest.scores["val"]["ap50"] > 0.3


def test_frames_without_the_simulators_mark_count_as_real(passes, tmp_path):
    for path in list((passes[0] / "empty").iterdir())[:10]:
        with Image.open(path) as picture:
            picture.save(tmp_path / path.name, comment=b"")
    assert not Pass.open(tmp_path).rendered


def plain_cuts():
    belt = [np.full((64, 96, 3), level, np.uint8) for level in range(10)]
    keep, eject = ([oval(16, 14, (n, green, 0)) for n in range(30)] for green in (0, 200))
    return Cuts(belt=belt, keep=keep, eject=eject, rendered=False)


def test_no_lump_or_stretch_of_belt_is_in_two_parts():
    whole = plain_cuts()
    for kind in ("belt", "keep", "eject"):
        parts = [[id(one) for one in getattr(part, kind)] for part in parts_of(whole)]
        assert all(parts)
        assert sorted(one for part in parts for one in part) == sorted(
            map(id, getattr(whole, kind))
        )


def test_confirmed_frames_are_learnt_with_only_the_class_to_eject(data, tmp_path):
    also = read_dataset(data)
    parts = Taught(plain_cuts(), tmp_path / "scenes", "Ice", 0, also).split(0)
    confirmed = [one for one in parts.learn if data in one.picture.parents]
    assert len(confirmed) == 100
    # 50 odd numbers, of which 10 are multiples of five.
    assert [label.class_index for one in confirmed for label in one.labels] == [0] * 40
    assert not {*confirmed} & {*parts.held_out, *parts.val}
    with pytest.raises(InputError, match="no class clay, only mud, ice"):
        Taught(plain_cuts(), tmp_path / "other", "clay", 0, also)


def test_too_few_lumps_are_refused(refusal, tmp_path):
    record(tmp_path / "few", 4, running(25), lumps_per_m=7)
    assert refusal(keep=tmp_path / "few").startswith(f"Too few lumps: {tmp_path / 'few'} has")


def test_a_pass_without_lumps_is_refused(refusal, tmp_path):
    record(tmp_path / "bare", 4, running(25), lumps_per_m=0)
    assert "Cannot tell lumps from the belt" in refusal(eject=tmp_path / "bare")


def test_lumps_that_touch_are_refused(refusal, tmp_path, monkeypatch):
    monkeypatch.setattr("oresort_sim.belt._NUDGED_SHARE", 0.9)
    record(tmp_path / "heap", 4, running(40), lumps_per_m=30)
    assert "feed them more thinly" in refusal(keep=tmp_path / "heap")


def test_an_empty_belt_that_is_not_empty_is_refused(refusal, tmp_path):
    record(tmp_path / "strewn", 4, running(40), lumps_per_m=0.8)
    assert "not empty" in refusal(empty=tmp_path / "strewn")


def test_a_standing_belt_is_refused(refusal, tmp_path):
    record(tmp_path / "still", 4, [0] * 12, lumps_per_m=0)
    assert "hardly moves" in refusal(empty=tmp_path / "still")


def test_passes_that_cannot_go_together_are_refused(refusal, passes, cuts, tmp_path):
    assert "same folder" in refusal(eject=passes[0] / "keep")
    assert "is not empty: give --cuts a new folder" in refusal(cuts=cuts)
    assert "holds 0 pictures" in refusal(keep=tmp_path)
    other = shutil.copytree(passes[0] / "empty", tmp_path / "other")
    Image.new("RGB", (320, 240)).save(other / "frame_7.jpg")
    assert "frame_7.jpg is 320x240, but" in refusal(empty=other)
    shutil.copy(other / "frame_7.jpg", other / "frame_0.jpg")
    assert "one picture size" in refusal(keep=other)


def test_a_damaged_or_emptied_folder_of_cuts_is_refused(cuts, tmp_path):
    folder = shutil.copytree(cuts, tmp_path / "cuts")
    path = folder / "eject/0003.png"
    for spoil, words in (
        (lambda: Image.new("RGB", (9, 9)).save(path), "not a lump on a clear ground"),
        (lambda: path.write_bytes(path.read_bytes()[:40]), "0003.png is damaged"),
        (lambda: shutil.rmtree(folder / "keep"), "Too few lumps"),
        (lambda: shutil.rmtree(folder / "belt"), "no pictures in belt/"),
    ):
        spoil()
        with pytest.raises(InputError, match=words):
            Cuts.read(folder)


@pytest.mark.parametrize("words", ["--out o", "--cuts c", "--keep k --cuts c --out o"])
def test_options_that_make_no_whole_job_are_refused(words):
    assert run(teach, *words.split()).exit_code == 2
