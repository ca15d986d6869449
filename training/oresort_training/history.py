"""The log of a run."""

from pydantic import BaseModel

# Held-out scores are noisy, and a run's last weights are usually its best.
_CLEAR_LEAD = 0.02


class LossPoint(BaseModel):
    step: int
    classes: float
    boxes: float


class ScorePoint(BaseModel):
    step: int
    epoch: float
    ap50: float
    ap50_95: float

    @property
    def merit(self) -> float:
        return (self.ap50 + self.ap50_95) / 2


class History(BaseModel):
    step: int = 0
    epoch: float = 0.0
    progress: float = 0.0  # 0 to 1
    elapsed_s: float = 0.0
    losses: list[LossPoint] = []
    scores: list[ScorePoint] = []

    @property
    def best(self) -> ScorePoint:
        return max(self.scores, key=lambda point: point.merit)

    @property
    def kept(self) -> ScorePoint:
        """The last weights, unless earlier ones were clearly better."""
        last = self.scores[-1]
        return self.best if self.best.merit > last.merit + _CLEAR_LEAD else last
