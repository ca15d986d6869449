import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from oresort_models.bundle import Bundle
from oresort_models.detect import Detector
from oresort_models.fitting import fit
from tests.models.support import encode, scene
from tests.server.service.support import belt_frame


@pytest.fixture
def detector(bundle):
    return Detector.load(bundle, device="cpu", threads=1)


def found(result):
    return sorted((one.label, one.box) for one in result.detections)


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
@pytest.mark.parametrize("orientation", [1, 3, 6])
@pytest.mark.parametrize(
    ("size", "cell_px"),
    [((1920, 1080), 32), ((1080, 1920), 32), ((1152, 1152), 32), ((240, 144), 4)],
    ids=["landscape", "portrait", "square", "tiny"],
)
def test_boxes_are_in_pixels_of_the_upright_picture(detector, size, cell_px, orientation, kind):
    red, blue = (tuple(n * cell_px for n in cell) for cell in ((1, 5, 2, 6), (20, 2, 21, 3)))
    picture = encode(scene(size, [red], [blue]), kind, orientation, subsampling=0)
    result = detector.inspect(picture)
    assert (result.width, result.height) == size
    assert found(result) == [("blue", blue), ("red", red)]


def test_boxes_end_at_the_edge_of_the_picture(detector):
    # The last row of cells covers 1056 to 1088.
    picture = encode(scene((1920, 1080), [(0, 1056, 32, 1080)]))
    assert found(detector.inspect(picture)) == [("red", (0, 1056, 32, 1080))]
    assert max(one.box[3] for one in detector.inspect(picture, 0).detections) == 1080


def test_min_score_replaces_the_threshold(detector):
    picture = encode(scene((480, 288), [(0, 0, 8, 8), (80, 0, 84, 8)]), "PNG")
    assert [one.score for one in detector.inspect(picture).detections] == [1]
    assert [one.score for one in detector.inspect(picture, 0.4).detections] == [1, 0.5]


def test_a_crowded_belt_is_reported_in_full(detector):
    lumps = [(x, y, x + 32, y + 32) for x in range(0, 1920, 64) for y in range(0, 1024, 64)]
    result = detector.inspect(encode(scene((1920, 1080), lumps)))
    assert len(lumps) == 480
    assert sorted(one.box for one in result.detections) == lumps


def test_the_result_is_plain_json(detector):
    result = detector.inspect(encode(scene((480, 288), [(8, 16, 16, 24)]), "PNG"))
    assert json.loads(json.dumps(result.to_json())) == {
        "task": "detect",
        "width": 480,
        "height": 288,
        "detections": [{"label": "red", "score": 1.0, "box": [8, 16, 16, 24]}],
    }


def test_threads_get_their_own_answers(detector):
    boxes = [(x, 0, x + 8, 8) for x in range(0, 480, 8)] * 3
    pictures = [encode(scene((480, 288), [box]), "BMP") for box in boxes]
    with ThreadPoolExecutor(6) as pool:
        results = list(pool.map(detector.inspect, pictures))
    assert [found(result) for result in results] == [[("red", box)] for box in boxes]


def test_a_lump_is_listed_for_each_class_that_reaches_the_score(detector):
    image = scene((480, 288))
    image.paste((255, 0, 102), (0, 0, 8, 8))
    picture = encode(image, "PNG")
    assert found(detector.inspect(picture)) == [("red", (0, 0, 8, 8))]
    both = detector.inspect(picture, 0.3).detections
    assert [(one.label, one.score) for one in both] == [("red", 1), ("blue", 0.4)]


def test_a_lone_frame_and_one_of_a_crowd_get_the_same_boxes():
    detector = Detector.load(Bundle.open("mud"), device="cpu")
    pixels = fit(belt_frame()[0], detector.manifest.input).pixels
    lone, crowded = (detector.backend.find(pixels, 0.05, is_lone=one) for one in (True, False))
    assert len(lone.boxes)
    assert [each.tolist() for each in lone] == [each.tolist() for each in crowded]
