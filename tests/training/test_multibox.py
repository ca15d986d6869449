import math

import pytest
import torch

from oresort_models.nets.ssd512 import Guesses
from oresort_training.detect.augment import IGNORED
from oresort_training.detect.losses.multibox import match, multibox_loss
from tests.training.batches import batch

PRIORS = torch.tensor([[x, 0, x + 10, 10] for x in range(0, 200, 2)]).float()


def guesses():
    """Later priors are ever surer, wrongly, of class 0."""
    logits = torch.zeros(1, len(PRIORS), 3)
    logits[0, 50:, 1] = torch.linspace(0.1, 1, 50)
    return Guesses(logits.requires_grad_(), torch.zeros(1, len(PRIORS), 4, requires_grad=True))


def taught(*labels):
    made = guesses()
    losses = multibox_loss(made, PRIORS, batch(*labels))
    losses.sum().backward()
    return losses.tolist(), made.logits.grad[0].any(dim=1).nonzero().flatten().tolist()


def test_a_frame_of_clean_ore_teaches_its_hardest_negatives():
    (classes, boxes), priors = taught()
    assert classes > 0 == boxes
    assert priors == list(range(84, 100))


def test_three_negatives_are_mined_for_each_match():
    _, priors = taught((0, (10, 0, 20, 10)), (1, (40, 0, 50, 10)))
    assert priors == [4, 5, 6, 19, 20, 21, *range(82, 100)]


def test_the_losses_are_divided_by_the_matches():
    made = Guesses(torch.zeros(1, 100, 3), torch.zeros(1, 100, 4))
    classes, boxes = multibox_loss(made, PRIORS, batch((0, (10, 0, 20, 10))))
    assert classes == pytest.approx((3 + 16) * math.log(3) / 3)
    # Two of the three priors are off by a fifth of their width, or 2 variances.
    assert boxes == pytest.approx(2 * (2 - 0.5) / 3)


def test_an_object_that_no_prior_fits_gets_its_best_even_from_a_rival():
    kinds, boxes = match(PRIORS, batch((0, (0, 0, 12, 10)), (1, (10, 2, 11, 3))))
    assert kinds[0, :4].tolist() == [1, 2, 1, 0]
    assert boxes[0, 1].tolist() == [10, 2, 11, 3]


def test_a_sliver_is_neither_object_nor_belt():
    (_, boxes), priors = taught((IGNORED, (190, 0, 200, 10)))
    assert boxes == 0
    assert not {94, 95, 96} & set(priors)
