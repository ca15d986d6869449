import math

import numpy as np
import pytest
import torch

from oresort_models.nets.dsc_ssd import Predictions
from oresort_training import loop
from oresort_training.augment import IGNORED
from oresort_training.batches import collate
from oresort_training.examples import Example
from oresort_training.loop import Budget, DivergedError, optimise
from oresort_training.losses import assign, detection_loss

CENTRES = torch.tensor([[x, y] for y in range(4, 64, 8) for x in range(4, 64, 8)]).float()


def guesses(box=None):
    """A 64x64 picture whose every cell scores 0.5 in two classes, with one box or its own."""
    boxes = torch.cat([CENTRES - 8, CENTRES + 8], 1) if box is None else torch.tensor([box] * 64)
    return Predictions(torch.zeros(1, 64, 2, requires_grad=True), boxes[None].float(), CENTRES)


def batch(*labels):
    boxes = np.array([box for _, box in labels], np.float32).reshape(-1, 4)
    classes = np.array([number for number, _ in labels], np.int64)
    return collate([Example(np.zeros((64, 64, 3), np.uint8), boxes, classes)])


def test_a_frame_without_objects_pushes_every_score_down():
    predictions = guesses()
    loss = detection_loss(predictions, batch())
    loss.backward()
    assert loss.item() == pytest.approx(128 * math.log(2) * 0.5**2)
    assert (predictions.logits.grad > 0).all()


def test_cells_inside_an_object_aim_at_their_iou_in_its_class():
    targets = assign(guesses((0, 0, 16, 8)), batch((1, (0, 0, 16, 16))))
    assert targets.scores[0].nonzero().tolist() == [[0, 1], [1, 1], [8, 1], [9, 1]]
    assert targets.scores[0, 9, 1] == pytest.approx(0.5)


def test_an_object_between_cell_centres_still_gets_a_cell():
    targets = assign(guesses(), batch((0, (5, 5, 9, 9))))
    assert targets.scores[0].nonzero().tolist() == [[0, 0]]


def test_a_shared_cell_goes_to_the_object_that_it_boxes_better():
    targets = assign(guesses(), batch((0, (0, 0, 24, 24)), (1, (5, 5, 19, 19))))
    assert targets.boxes[0, 9].tolist() == [5, 5, 19, 19]
    assert targets.scores[0, 9].tolist() == pytest.approx([0, 14**2 / 16**2])


def test_a_sliver_is_neither_object_nor_belt():
    predictions = guesses()
    detection_loss(predictions, batch((IGNORED, (0, 0, 6, 16)))).backward()
    assert (predictions.logits.grad[0, :, 0] == 0).nonzero().flatten().tolist() == [0, 8]


def test_the_clock_drives_the_schedule(monkeypatch):
    net, seen = torch.nn.Linear(1, 1), []
    monkeypatch.setattr(loop.time, "monotonic", lambda: 20.0 * len(seen))

    def next_loss(progress):
        seen.append(progress)
        return net.weight.sum()

    lines, before = [], net.weight.item()
    assert optimise(net, next_loss, Budget(seconds=80), lines.append) == 4
    assert seen == [0, 0.25, 0.5, 0.75]
    assert net.weight.item() < before
    assert [line.endswith("0.7 min left") for line in lines] == [True]


def test_a_loss_that_is_not_finite_stops_the_run():
    net = torch.nn.Linear(1, 1)
    factors = iter([1, 1, math.nan, 1])
    with pytest.raises(DivergedError, match="step 3"):
        optimise(net, lambda progress: net.weight.sum() * next(factors), Budget(1, 4), print)
