"""The training loop, for any network and loss."""

import copy
import math
import time
from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from oresort_models.errors import InputError

_LEARNING_RATE = 2e-3
_FINAL_RATE_SHARE = 0.02
_WARM_UP_SHARE = 0.03
_WEIGHT_DECAY = 0.05
_LARGEST_GRADIENT_NORM = 5.0
_AVERAGE_DECAY = 0.998
_REPORT_EVERY_S = 30


class DivergedError(InputError):
    """The loss or its gradient stopped being a number."""


@dataclass(frozen=True)
class Budget:
    """A run lasts `steps` if they are given, which makes it repeatable, or else `seconds`."""

    seconds: float
    steps: int | None = None

    def progress(self, step: int, elapsed_s: float) -> float:
        return step / self.steps if self.steps else elapsed_s / self.seconds


def optimise(
    net: nn.Module,
    next_loss: Callable[[float], Tensor],
    budget: Budget,
    report: Callable[[str], None],
) -> int:
    """Train `net`, leave it with the moving average of its weights, and return the steps taken.

    `next_loss` is given the run's progress, 0 to 1, and returns the loss on a fresh batch.
    """
    optimiser = torch.optim.AdamW(
        [
            {"params": [p for p in net.parameters() if p.ndim > 1], "weight_decay": _WEIGHT_DECAY},
            {"params": [p for p in net.parameters() if p.ndim <= 1], "weight_decay": 0.0},
        ],
        fused=True,
    )
    live = net.train().state_dict()
    average = copy.deepcopy(live)
    step, progress, losses = 0, 0.0, []
    started_s = reported_s = time.monotonic()
    while progress < 1:
        for group in optimiser.param_groups:
            group["lr"] = learning_rate(progress)
        loss = next_loss(progress)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        norm = nn.utils.clip_grad_norm_(net.parameters(), _LARGEST_GRADIENT_NORM)
        step += 1
        if not (loss.isfinite() and norm.isfinite()):
            raise DivergedError(
                f"Training stopped at step {step} because the loss is not finite: check the "
                "labels, or try another --seed"
            )
        optimiser.step()
        _blend(average, live, share=1 - min(_AVERAGE_DECAY, step / (step + 20)))

        losses.append(loss.item())
        now_s = time.monotonic()
        progress = budget.progress(step, now_s - started_s)
        if now_s - reported_s >= _REPORT_EVERY_S and progress < 1:
            left_min = (now_s - started_s) * (1 / progress - 1) / 60
            mean = sum(losses) / len(losses)
            report(f"{progress:4.0%}  step {step}  loss {mean:.3f}  {left_min:.1f} min left")
            reported_s, losses = now_s, []
    net.load_state_dict(average)
    net.eval()
    return step


def learning_rate(progress: float) -> float:
    """A short ramp, then a cosine."""
    ramp = min(1.0, 0.05 + progress / _WARM_UP_SHARE)
    cosine = (1 + math.cos(math.pi * progress)) / 2
    return _LEARNING_RATE * ramp * (_FINAL_RATE_SHARE + (1 - _FINAL_RATE_SHARE) * cosine)


def _blend(average: dict[str, Tensor], live: dict[str, Tensor], *, share: float) -> None:
    for name, values in live.items():
        if values.is_floating_point():
            average[name].lerp_(values, share)
