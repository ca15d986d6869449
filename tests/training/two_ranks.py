"""For torchrun: each rank has a loss and a time limit of its own, and writes where it ended."""

import json
import sys
from pathlib import Path

import torch

from oresort_training.loop import Loop
from oresort_training.ranks import join_ranks
from oresort_training.recipe import Recipe
from oresort_training.state import State


def learn(ranks):
    folder, net = Path(sys.argv[1]), torch.nn.Linear(1, 1, bias=False)
    torch.nn.init.zeros_(net.weight)
    joined, slope = ranks.joined(net), torch.tensor([(1.0, -3.0)[ranks.index]])
    state = State(net, Recipe(), "same")
    Loop(
        state=state,
        recipe=Recipe(),
        ranks=ranks,
        seconds=(0.5, 1000)[ranks.index],
        next_losses=lambda step, progress: (joined(slope).repeat(2), 1),
        loss_names=("one", "two"),
        score=lambda net: {"merit": 0},
        checkpoint=folder / "checkpoint",
        say=print,
    ).run()
    shared = ranks.from_first(f"from {ranks.index}".encode()).decode()
    ended = {"steps": state.history.step, "weight": net.weight.item(), "shared": shared}
    (folder / f"{ranks.index}.json").write_text(json.dumps(ended))


with join_ranks("cpu") as ranks:
    learn(ranks)
