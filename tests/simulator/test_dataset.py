import numpy as np
import pytest
import simplejpeg
import yaml
from click.testing import CliRunner

from oresort.cli.render import render
from oresort_sim.belt import Belt, Lump
from oresort_sim.dataset import plan_shoots, write_dataset, yolo_labels
from oresort_sim.optics import Exposure, Optics


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("frames") / "new"
    result = CliRunner().invoke(render, [str(folder), "--frames", "4", "--seed", "1"])
    assert result.exit_code == 0, result.output
    return folder


def test_the_folder_is_a_yolo_data_set_marked_as_rendered(folder):
    description = yaml.safe_load((folder / "data.yaml").read_text())
    assert (description["names"], description["rendered"]) == (["mud"], True)
    for split, count in (("train", 3), ("val", 1)):
        pictures = sorted((folder / description[split]).iterdir())
        labels = sorted((folder / "labels" / split).iterdir())
        assert len(pictures) == count
        assert [path.stem for path in pictures] == [path.stem for path in labels]


def test_labels_lie_on_something_browner_than_the_belt(folder):
    in_boxes, overall = [], []
    for path in (folder / "labels/train").iterdir():
        rgb = simplejpeg.decode_jpeg((folder / f"images/train/{path.stem}.jpg").read_bytes())
        brownness = rgb[..., 0].astype(int) - rgb[..., 2]
        overall.append(brownness.mean())
        for line in path.read_text().splitlines():
            x, y = (np.array(line.split()[1:3], float) * (1920, 1080)).astype(int)
            in_boxes.append(brownness[y, x])
    assert np.median(in_boxes) > np.mean(overall) + 10


def test_a_seed_gives_the_same_files(folder, tmp_path):
    write_dataset(tmp_path, 4, 1)
    assert contents(tmp_path) == contents(folder)


@pytest.mark.parametrize("frame_count", [2, 9, 1001])
def test_no_belt_is_used_twice_or_is_one_that_scores_the_line(frame_count):
    plans = [plan_shoots(frame_count, seed) for seed in range(5)]
    belt_seeds = [shoot.belt_seed for plan in plans for shoot in plan]
    assert len(set(belt_seeds)) == len(belt_seeds)
    assert min(belt_seeds) >= 1000
    for plan in plans:
        assert sum(shoot.frame_count for shoot in plan) == frame_count
        assert {shoot.split for shoot in plan} == {"train", "val"}


def test_cut_clods_are_labelled_but_slivers_and_ore_are_not():
    def square(left_mm, lead_mm, is_clod):
        outline = np.array([(0, 0), (100, 0), (100, 100), (0, 100)], float) + np.array(
            [left_mm, lead_mm]
        )
        return Lump(id=left_mm, is_clod=is_clod, size_mm=141, height_mm=0, outline_mm=outline)

    belt = Belt(0)  # in view: -250 to 250 mm
    belt.lumps = lambda *_: [square(100, 200, True), square(300, 248, True), square(500, 0, False)]
    labels = yolo_labels(belt, Optics(width_px=2000, height_px=1000), Exposure(0, 0))
    assert labels == "0 0.150000 0.950000 0.100000 0.100000\n"


def test_a_folder_with_files_is_refused_and_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    result = CliRunner().invoke(render, [str(tmp_path), "--frames", "2"])
    assert result.exit_code == 1
    assert "is not empty" in result.output
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_a_folder_that_cannot_be_made_is_one_clear_line(tmp_path):
    (tmp_path / "file").touch()
    result = CliRunner().invoke(render, [str(tmp_path / "file/frames"), "--frames", "2"])
    assert result.exit_code == 1
    assert result.output.startswith("Error: Cannot write to")


def test_one_frame_is_too_few(tmp_path):
    with pytest.raises(ValueError, match="2 or more"):
        write_dataset(tmp_path, 1, 0)
