from dataclasses import replace

import cv2
import numpy as np
import pytest
import simplejpeg

from oresort_sim.belt import Belt
from oresort_sim.optics import Exposure, Optics, true_boxes
from oresort_sim.render import Renderer

SHARP = Optics(exposure_s=0)


def grey(picture):
    return cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY).astype(np.float32)


@pytest.mark.parametrize(("seed", "sweep_mm"), [(0, 0), (1, 112), (2, 336), (3, -56)])
def test_true_boxes_agree_with_the_pixels(seed, sweep_mm):
    # Giving the lumps another look changes their own pixels and nothing else.
    belt, repainted = Belt(seed), Belt(seed)
    repainted.lumps = lambda *span: [
        replace(lump, look_seed=lump.look_seed + 1) for lump in belt.lumps(*span)
    ]
    exposure = Exposure(5e6, 5e6 + sweep_mm)
    one, other = (Renderer(b, SHARP).picture(exposure) for b in (belt, repainted))
    changed = (one != other).any(axis=2)
    boxes = np.array([box for _, box in true_boxes(belt, SHARP, exposure)])
    windows = np.maximum(np.rint(boxes).astype(int) + np.array([-4, -4, 4, 4]), 0)

    unexplained, compared = changed.copy(), 0
    for box, (x0, y0, x1, y1) in zip(boxes, windows, strict=True):
        unexplained[y0:y1, x0:x1] = False
        in_window = (boxes[:, :2] < (x1 + 2, y1 + 2)) & (boxes[:, 2:] > (x0 - 2, y0 - 2))
        if in_window.all(axis=1).sum() == 1 and (box[2:] - box[:2]).min() > 10:
            x, y, width, height = cv2.boundingRect(changed[y0:y1, x0:x1].astype(np.uint8))
            assert (x0 + x, y0 + y, x0 + x + width, y0 + y + height) == pytest.approx(box, abs=2.5)
            compared += 1
    assert compared >= 5
    assert not unexplained.any()


@pytest.mark.parametrize("seed", range(3))
def test_frames_are_full_hd_jpegs_of_a_cameras_size(seed):
    jpeg = Renderer(Belt(seed), Optics()).jpeg(Exposure(0, 112))
    assert simplejpeg.decode_jpeg(jpeg).shape == (1080, 1920, 3)
    assert 150_000 < len(jpeg) < 350_000


def test_a_seed_repeats_exactly_but_a_stopped_belt_does_not_freeze():
    renderer, stopped = Renderer(Belt(4), Optics()), Exposure(0, 0)
    frames = [renderer.jpeg(stopped) for _ in range(30)]
    assert frames[0] == Renderer(Belt(4), Optics()).jpeg(stopped)
    assert len(set(frames)) == len(frames)
    first, second = (grey(simplejpeg.decode_jpeg(frame)) for frame in frames[:2])
    assert np.abs(first - second).mean() < 5


def test_the_rubber_moves_with_the_belt():
    renderer = Renderer(Belt(5, lumps_per_m=0), Optics())
    before, after = (grey(renderer.picture(Exposure(mm, mm))) for mm in (-50, 50))
    match = cv2.matchTemplate(after[:, 800:1100], before[400:700, 800:1100], cv2.TM_CCOEFF_NORMED)
    assert match.argmax() == 400 - 192  # 100 mm at 1.92 px/mm


def test_motion_blurs_along_the_belt_only():
    def edge_strength(optics):
        picture = cv2.blur(grey(Renderer(Belt(6), optics).picture(Exposure(0, 112))), (3, 3))
        return np.array([np.quantile(np.abs(np.diff(picture, axis=a)), 0.9995) for a in (0, 1)])

    along, across = edge_strength(Optics(exposure_s=0.008)) / edge_strength(SHARP)
    assert along < 0.5
    assert across > along * 1.4


def test_other_cameras_and_belts_render():
    optics = Optics(width_px=641, height_px=479, view_width_mm=1000, readout_s=0)
    picture = Renderer(Belt(7, width_mm=600), optics).picture(Exposure(0, 0))
    assert picture.shape == (479, 641, 3)
    assert picture[:, :100].mean() < 0.7 * picture[:, 200:440].mean()  # beside the belt
