from unittest.mock import patch

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oresort_training import views
from oresort_training.dataset import DataError, Label, Sample
from oresort_training.detect import augment
from oresort_training.detect.augment import IGNORED, random_view, spliced, warp
from oresort_training.detect.batches import Batches
from oresort_training.detect.examples import Example, Examples
from tests.models.support import INPUT, encode, scene

BOX = (100, 60, 140, 90)
EXAMPLE = Example(np.array(scene((480, 270), [BOX])), np.array([BOX], np.float32), np.array([0]))


def red_box(pixels):
    red = pixels[..., 0].astype(int)
    rows, columns = np.nonzero(red > red.max() / 2)
    return [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]


def sample(path, size, orientation=None):
    box = (size[0] // 4, size[1] // 2, size[0] // 2, size[1] * 3 // 4)
    path.write_bytes(encode(scene(size, [box]), orientation=orientation))
    return Sample(path, (Label(0, (0.25, 0.5, 0.5, 0.75)),))


@pytest.mark.parametrize(
    ("size", "expected"),
    [
        ((1920, 1080), (480, 288)),
        ((1080, 1920), (288, 480)),
        ((640, 640), (352, 352)),
        ((640, 480), (416, 320)),
        ((128, 96), (128, 96)),
        ((10, 10), (64, 64)),
    ],
)
def test_the_input_takes_the_shape_of_the_pictures(tmp_path, size, expected):
    chosen = views.choose_input([sample(tmp_path / "a.jpg", size)], 32, 480 * 270)
    assert (chosen.width, chosen.height) == expected


@pytest.mark.parametrize("cached_bytes", [0, 2**30])
@pytest.mark.parametrize("size", [(1920, 1080), (600, 800)])
def test_labels_belong_to_the_upright_picture(tmp_path, monkeypatch, size, cached_bytes):
    monkeypatch.setattr(views, "_MOST_CACHED_BYTES", cached_bytes)
    example = Examples([sample(tmp_path / "a.jpg", size, orientation=6)], INPUT)[0]
    assert example.boxes[0] == pytest.approx(red_box(example.pixels), abs=1)


def test_a_bad_picture_is_named(tmp_path):
    (tmp_path / "bad.jpg").write_text("oops")
    with pytest.raises(DataError, match=r"bad\.jpg: This is not a picture"):
        Examples([Sample(tmp_path / "bad.jpg", ())], INPUT)


@pytest.mark.parametrize(
    ("width", "boxes", "classes"),
    [(120, [[100, 60, 120, 90]], [0]), (104, [[100, 60, 104, 90]], [IGNORED]), (100, [], [])],
)
def test_a_crop_keeps_ignores_or_drops_what_it_cuts(width, boxes, classes):
    view = warp(EXAMPLE, scale=np.ones(2), shift=np.zeros(2), size=(width, 100), pad_value=0)
    assert (view.boxes.tolist(), view.classes.tolist()) == (boxes, classes)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.integers(0, 10**6), st.sampled_from([(192, 192), (480, 288)]))
def test_boxes_follow_their_pixels_through_any_view(seed, size):
    rng = np.random.default_rng(seed)
    with patch.object(augment, "_MOST_DEGREES", 0):
        view = random_view(EXAMPLE, size, strength=1, turned=True, pad_value=0, rng=rng)
    assert view.pixels.shape == (size[1], size[0], 3)
    if view.classes.tolist() == [0]:
        assert view.boxes[0] == pytest.approx(red_box(view.pixels), abs=0.8)
    else:
        assert (view.pixels[..., 0] > 100).sum() < 40 * 30


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.integers(0, 10**6))
def test_boxes_follow_their_pixels_across_a_splice(seed):
    boxes = [[], [(10, 20, 30, 50)]]

    def view(size):
        red = boxes.pop(0)
        corners = np.array(red, np.float32).reshape(-1, 4)
        return Example(np.array(scene(size, red)), corners, np.zeros(len(red), int))

    both = spliced(view, (256, 192), np.random.default_rng(seed))
    assert both.pixels.shape == (192, 256, 3)
    assert both.boxes.tolist() == [red_box(both.pixels)]


@pytest.mark.parametrize(
    ("plain", "progress", "is_turned"),
    [(False, 0.1, True), (False, 0.9, False), (True, 0.1, False)],
)
def test_views_are_turned_only_early_in_a_run(tmp_path, plain, progress, is_turned):
    # The sample's box is wider than it is high.
    batches = Batches(
        Examples([sample(tmp_path / "a.jpg", (1920, 600))], INPUT),
        np.random.default_rng,
        plain=plain,
    )
    boxes = batches.draw(0, progress, 40).boxes.flatten(0, 1)
    widths, heights = (boxes[:, 2:] - boxes[:, :2]).T
    assert bool((heights > 2 * widths.clamp(min=35)).any()) == is_turned


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.floats(-30, 30))
def test_a_rotated_lump_keeps_a_tight_box(degrees):
    pixels = cv2.ellipse(
        np.zeros((270, 480, 3), np.uint8), (160, 120), (50, 20), 0, 0, 360, 255, -1
    )
    lump = Example(pixels, np.array([[110, 100, 211, 141]], np.float32), np.array([0]))
    view = augment._rotated(lump, degrees, 0)
    assert view.boxes[0] == pytest.approx(red_box(view.pixels), abs=1.5)
