import json

import pytest
from click.testing import CliRunner
from PIL import Image

from oresort.cli.predict import predict
from tests.models.support import encode, scene

PICTURE = encode(scene((1920, 1080), [(320, 640, 352, 672)]), orientation=6)


@pytest.fixture
def run(bundle):
    return lambda *arguments: CliRunner().invoke(
        predict, ["--model", str(bundle.folder), *map(str, arguments)]
    )


@pytest.fixture
def folder(tmp_path):
    for name in ("in/a.jpg", "in/more/a.jpg"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(PICTURE)
    return tmp_path / "in"


def test_a_folder_gives_a_json_line_for_each_picture(run, folder):
    result = run(folder, "--json")
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.exit_code == 0
    assert [line["picture"] for line in lines] == [f"{folder}/a.jpg", f"{folder}/more/a.jpg"]
    assert (lines[0]["width"], lines[0]["height"]) == (1920, 1080)
    assert [one["box"] for one in lines[0]["detections"]] == [[320, 640, 352, 672]]


def test_bad_pictures_are_named_and_the_rest_go_on(run, folder):
    (folder / "half.jpg").write_bytes(PICTURE[:5000])
    result = run(folder / "half.jpg", folder / "absent.jpg", folder / "a.jpg")
    half, absent = result.stderr.splitlines()
    assert "half.jpg: The picture is cut short" in half
    assert "absent.jpg: No such file" in absent
    assert "at 320, 640, 352, 672" in result.stdout
    assert result.exit_code == 1


def test_drawings_are_upright_and_replace_no_picture(run, folder):
    assert run(folder, "--draw", folder).exit_code == 0
    assert (folder / "a.jpg").read_bytes() == PICTURE
    for name in ("a-2.jpg", "a-3.jpg"):
        with Image.open(folder / name) as drawn:
            assert drawn.size == (1920, 1080)
            assert drawn.getpixel((336, 671))[1] > 120  # a yellow line on the red box


@pytest.mark.parametrize("score", ["nan", "1.5"])
def test_an_impossible_min_score_is_refused(run, folder, score):
    assert "Invalid value for '--min-score'" in run(folder, "--min-score", score).stderr
