"""The log of a run."""

import statistics

from pydantic import BaseModel

LEAST_LEAD = 0.02


class LossPoint(BaseModel):
    step: int
    values: dict[str, float]


class ScorePoint(BaseModel):
    step: int
    epoch: float
    values: dict[str, float]

    @property
    def merit(self) -> float:
        return statistics.mean(self.values.values())


class History(BaseModel):
    step: int = 0
    epoch: float = 0.0
    progress: float = 0.0  # 0 to 1
    elapsed_s: float = 0.0
    losses: list[LossPoint] = []
    scores: list[ScorePoint] = []
    # Held-out scores are noisy, and a run's last weights are usually its best.
    clear_lead: float = LEAST_LEAD

    @property
    def best(self) -> ScorePoint:
        return max(self.scores, key=lambda point: point.merit)

    @property
    def kept(self) -> ScorePoint:
        """The last weights, unless earlier ones were clearly better."""
        last = self.scores[-1]
        return self.best if self.best.merit > last.merit + self.clear_lead else last
