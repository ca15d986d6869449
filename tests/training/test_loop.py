import math
from dataclasses import replace

import pytest
import torch

from oresort_training import loop
from oresort_training.ranks import Ranks
from oresort_training.recipe import Recipe
from oresort_training.state import State


@pytest.fixture
def make(tmp_path):
    """A loop whose loss is one weight times `factor(step)`, and what it was asked and said."""

    def make(factor=lambda step: 1, merit=lambda net: 0.5, seconds=1, **settings):
        torch.manual_seed(0)
        net, recipe, seen, said = torch.nn.Linear(1, 1, bias=False), Recipe(**settings), [], []

        def next_losses(step, progress):
            seen.append(progress)
            return net.weight.flatten().repeat(2) * factor(step), 0.25

        made = loop.Loop(
            state=State(net, recipe, "same"),
            recipe=recipe,
            ranks=Ranks(torch.device("cpu")),
            seconds=seconds,
            next_losses=next_losses,
            loss_names=("one", "two"),
            score=lambda net: {"merit": merit(net)},
            checkpoint=tmp_path / "checkpoint",
            say=said.append,
        )
        return made, seen, said

    return make


def test_the_clock_drives_the_schedule_and_the_time_left(make, monkeypatch):
    made, seen, said = make(seconds=120)
    monkeypatch.setattr(loop.time, "monotonic", lambda: 30.0 * len(seen))
    assert made.run()
    assert seen == [0, 0, 0.25, 0.5, 0.75]
    assert said[0].startswith(" 25%") and said[0].endswith("1.5 min left")


def test_little_data_ends_a_run_before_its_time(make):
    made, seen, _ = make(seconds=1000, most_epochs=1)
    assert made.run()
    assert seen == pytest.approx([0, 0.25, 0.5, 0.75])


def test_a_loss_that_is_not_finite_stops_the_run_at_the_last_good_weights(make):
    diverging, _, _ = make(lambda step: math.nan if step == 7 else 1, steps=100)
    assert not diverging.run()
    assert diverging.state.history.step == 7
    assert diverging.state.average.weight.isfinite()
    assert diverging.state.average.weight < make()[0].state.average.weight


@pytest.mark.parametrize(("lead", "kept_step"), [(0.01, 20), (0.1, 8)])
def test_earlier_weights_are_kept_only_if_clearly_better(make, lead, kept_step):
    weights = {}

    def merit(net):
        weights[step := made.state.history.step] = net.weight.item()
        return 0.5 + lead * (step == 8)

    made, _, _ = make(merit=merit, steps=20, score_every_epochs=1)
    made.run()
    assert list(weights) == [4, 8, 12, 16, 20]
    assert made.state.average.weight.item() == weights[kept_step]


def test_the_trunk_learns_at_its_share_of_the_rate(make):
    made, _, _ = make(steps=1)
    net = torch.nn.ParameterDict({"head": torch.zeros(1)})
    net.trunk = torch.nn.ParameterList([torch.zeros(1)])
    replace(
        made,
        state=State(net, Recipe(trunk_rate_share=0.25), "same"),
        next_losses=lambda step, progress: (torch.cat([net.head, net.trunk[0]]), 1),
    ).run()
    assert net.trunk[0].item() == pytest.approx(0.25 * net.head.item(), rel=1e-3)
    assert net.head.item() < 0
