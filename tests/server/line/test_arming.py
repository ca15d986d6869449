import pytest

from oresort.line.arming import setup_of
from oresort.settings import Settings, Sorting
from oresort_models.bundle import Bundle
from tests.server.line.support import CAMERA, LINE, line_with

MODELS = {"mud": Bundle.open("mud").manifest}


def setup(line=LINE, eject=("mud",), **camera):
    cameras = {"one": CAMERA.model_copy(update=camera)}
    return setup_of(
        "main", line, Settings(cameras=cameras, lines={"main": Sorting(eject=eject)}), MODELS
    )


def test_the_reference_line_may_be_armed():
    assert setup().refusal is None


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"calibration": None}, "not calibrated"),
        ({"model": "gone"}, "cannot be opened"),
        ({"eject": ("mud", "wood")}, "class wood"),
        ({"line": LINE.model_copy(update={"allow_rendered_model": False})}, "rendered frames"),
    ],
)
def test_a_refusal_names_its_cause(changes, cause):
    assert cause in setup(**changes).refusal


def test_each_cameras_model_must_know_something_to_eject():
    cameras = {"left": CAMERA, "right": CAMERA.model_copy(update={"model": "stones"})}
    models = MODELS | {"stones": MODELS["mud"].model_copy(update={"classes": ["stone"]})}
    assert "camera right" in setup_of("main", LINE, Settings(cameras=cameras), models).refusal


def test_geometry_is_all_that_moves_a_shot_and_not_the_threshold():
    moved = CAMERA.calibration.model_copy(update={"to_valves_mm": 1501})
    others = [
        setup(calibration=moved),
        setup(readout_ms=50),
        setup(line_with(actuators={"left_mm": 5})),
        setup(line_with(belt={"encoder_counts_per_mm": 2})),
    ]
    assert len({each.geometry_hash for each in (setup(), *others)}) == 5
    assert setup(min_score=0.9).geometry_hash == setup().geometry_hash
