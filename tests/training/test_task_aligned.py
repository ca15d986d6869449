import math

import pytest
import torch

from oresort_models.nets.dsc_ssd import DscSsd, Predictions
from oresort_training.detect.augment import IGNORED
from oresort_training.detect.losses.task_aligned import assign, task_aligned_loss
from tests.training.batches import batch

CENTRES = torch.tensor([[x, y] for y in range(4, 64, 8) for x in range(4, 64, 8)]).float()


def guesses(box=None):
    """A 64x64 picture whose every cell scores 0.5 in two classes, with one box or its own."""
    boxes = torch.cat([CENTRES - 8, CENTRES + 8], 1) if box is None else torch.tensor([box] * 64)
    logits = torch.zeros(1, 64, 2, requires_grad=True)
    return Predictions(logits, boxes[None].float(), CENTRES, torch.full((64,), 8))


def test_a_frame_without_objects_pushes_every_score_down():
    predictions = guesses()
    loss = task_aligned_loss(predictions, batch()).sum()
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
    task_aligned_loss(predictions, batch((IGNORED, (0, 0, 6, 16)))).sum().backward()
    assert (predictions.logits.grad[0, :, 0] == 0).nonzero().flatten().tolist() == [0, 8]


@pytest.mark.parametrize(("side_px", "stride_px"), [(5, 8), (20, 8), (60, 16), (120, 16)])
def test_an_object_is_learnt_by_the_level_for_its_size(side_px, stride_px):
    predictions = DscSsd(1).eval()(torch.zeros(1, 128, 128, 3, dtype=torch.uint8))
    targets = assign(predictions, batch((0, (5, 5, 5 + side_px, 5 + side_px))))
    assert predictions.strides_px[targets.scores[0, :, 0] > 0].unique().tolist() == [stride_px]
