"""The training loop, for any network and loss."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic

import torch
from torch import nn

from oresort_training.history import LossPoint, ScorePoint
from oresort_training.lessons import NextLosses
from oresort_training.ranks import Ranks
from oresort_training.recipe import Recipe
from oresort_training.state import Net, State

_LOG_EVERY_STEPS = 10
_REPORT_EVERY_S = 30
_CHECKPOINT_EVERY_S = 30
_SCORE_EVERY_SHARE = 0.1
_MOST_SCORING_SHARE = 0.03  # of the time

Say = Callable[[str], None]


@dataclass(frozen=True, kw_only=True)
class Loop(Generic[Net]):
    state: State[Net]
    recipe: Recipe
    ranks: Ranks
    seconds: float  # for the whole of the learning, unless the recipe gives steps
    next_losses: NextLosses
    loss_names: tuple[str, ...]
    score: Callable[[Net], dict[str, float]]
    starts_trained: bool = False  # then the first weights may stay the best
    checkpoint: Path
    say: Say

    def run(self) -> bool:
        """Leave the weights to keep in `state.average`. False if the loss stopped being finite."""
        history = self.state.history
        if self.starts_trained and self.ranks.is_first and not history.scores:
            self._score()
        # The first report and checkpoint come early, to show that both work.
        report_s = checkpoint_s = history.elapsed_s + 5
        score_s, unlogged, is_sound = 0.0, [], True
        zero_s = time.monotonic() - history.elapsed_s
        while history.progress < 1:
            losses = self._step(time.monotonic() - zero_s)
            if not (is_sound := losses is not None):
                break
            if not self.ranks.is_first:
                continue
            unlogged.append(losses)
            if history.step % _LOG_EVERY_STEPS == 0 or history.step == 1:
                means = zip(self.loss_names, torch.tensor(unlogged).mean(0).tolist(), strict=True)
                history.losses.append(LossPoint(step=history.step, values=dict(means)))
                unlogged = []
            if history.elapsed_s >= report_s:
                report_s = history.elapsed_s + _REPORT_EVERY_S
                self._report()
            if self._is_time_to_score(score_s):
                score_s = history.elapsed_s + self._score() / _MOST_SCORING_SHARE
            if history.elapsed_s >= checkpoint_s or history.progress >= 1:
                checkpoint_s = history.elapsed_s + _CHECKPOINT_EVERY_S
                self.state.write(self.checkpoint)
        if self.ranks.is_first:
            self._choose_weights()
        return is_sound

    def _step(self, elapsed_s: float) -> list[float] | None:
        state, history, ranks = self.state, self.state.history, self.ranks
        for group in state.optimiser.param_groups:
            group["lr"] = self.recipe.rate_at(history.progress) * group["rate_share"]
        losses, epoch_share = self.next_losses(history.step, history.progress)
        state.optimiser.zero_grad()
        torch.autograd.backward(losses.sum())
        norm = nn.utils.clip_grad_norm_(state.net.parameters(), self.recipe.largest_gradient)
        # Every rank must reach the same verdict, and follow the first one's clock.
        gained = (elapsed_s - history.elapsed_s) / self.seconds * ranks.is_first
        shared = torch.stack([*losses.detach() / ranks.count, norm, norm.new_tensor(gained)])
        *means, length, gained = ranks.sum(shared).tolist()
        if not math.isfinite(sum(means) + length):
            return None
        state.optimiser.step()
        history.step += 1
        history.epoch += epoch_share * ranks.count
        history.elapsed_s = elapsed_s
        if steps := self.recipe.steps:
            history.progress = history.step / steps
        else:
            by_epochs = history.epoch / (self.recipe.most_epochs or math.inf)
            history.progress = max(history.progress + gained, by_epochs)
        state.blend()
        return means

    def _report(self) -> None:
        history = self.state.history
        whole_s = history.elapsed_s / history.progress
        losses = (f"{name} loss {loss:.3f}" for name, loss in history.losses[-1].values.items())
        self.say(
            f"{min(history.progress, 1):4.0%}  step {history.step}  epoch {history.epoch:.1f}  "
            f"{'  '.join(losses)}  {max(0, 1 - history.progress) * whole_s / 60:.1f} min left"
        )

    def _is_time_to_score(self, not_before_s: float) -> bool:
        history = self.state.history
        if every := self.recipe.score_every_epochs:
            last_epoch = history.scores[-1].epoch if history.scores else 0
            return history.epoch // every > last_epoch // every
        is_due = history.progress >= _SCORE_EVERY_SHARE * (len(history.scores) + 1)
        return is_due and history.elapsed_s >= not_before_s

    def _score(self) -> float:
        """Returns the seconds that it took."""
        history, started_s = self.state.history, time.monotonic()
        values = self.score(self.state.average)
        point = ScorePoint(step=history.step, epoch=history.epoch, values=values)
        history.scores.append(point)
        if history.best is point:
            self.state.keep_as_best()
        self.say(f"      held-out {', '.join(f'{name} {n:.3f}' for name, n in values.items())}")
        return time.monotonic() - started_s

    def _choose_weights(self) -> None:
        history = self.state.history
        if not history.scores or history.scores[-1].step < history.step:
            self._score()
        if history.kept.step < history.step:
            self.say(f"Keeping the weights of epoch {history.kept.epoch:.1f}, which scored better")
            self.state.return_to_best()
