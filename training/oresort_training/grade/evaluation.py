"""Scores a grade model as it is served, beside what a plant would know without a camera."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from oresort_models.bundle import Manifest, Scores
from oresort_models.grade.clips import clip_bytes
from oresort_models.grade.model import Grader
from oresort_training.dataset import naming
from oresort_training.grade.pairing import Assayed
from oresort_training.report.charts import chart
from oresort_training.scoring import rounded
from oresort_training.task import Evaluation

COVERAGE = 0.9
_PLANE_TERMS = 3

Values = NDArray[np.float64]


def _terms(samples: Sequence[Assayed]) -> Values:
    feed, tailings = np.array([sample.grades for sample in samples]).T
    squares = [feed**2, feed * tailings, tailings**2]
    return np.column_stack([np.ones_like(feed), feed, tailings, *squares])


def fit_baseline(samples: Sequence[Assayed]) -> tuple[float, ...]:
    """A plane or a quadratic, whichever better foretells the last fifth: a fair rival."""
    terms, truths = _terms(samples), np.array([sample.concentrate for sample in samples])

    def fitted(term_count: int, row_count: int) -> Values:
        weights = np.linalg.lstsq(terms[:row_count, :term_count], truths[:row_count])[0]
        return np.pad(weights, (0, terms.shape[1] - term_count))

    early = len(samples) * 4 // 5
    best = min(
        (_PLANE_TERMS, terms.shape[1]),
        key=lambda count: float(np.abs(terms @ fitted(count, early) - truths)[early:].mean()),
    )
    return tuple(fitted(best, len(samples)).tolist())


def baselines(samples: Sequence[Assayed], weights: Sequence[float]) -> dict[str, Values]:
    last = np.array([sample.last_concentrate for sample in samples], float)
    return {"grades_only": _terms(samples) @ np.array(weights), "last_assay": last}


def figures(guesses: Values, truths: Values) -> dict[str, float]:
    """Over the samples that have a guess: a table's first has no last assay."""
    errors, truths = (guesses - truths)[np.isfinite(guesses)], truths[np.isfinite(guesses)]
    if not len(errors):
        return {}
    mse = float(np.mean(errors**2))
    return {
        "r2": 1 - mse / float(truths.var()) if truths.var() else math.nan,
        "mae": float(np.abs(errors).mean()),
        "mse": mse,
        "largest_error": float(np.abs(errors).max()),
    }


@dataclass(frozen=True, kw_only=True)
class Outcome(Evaluation):
    samples: Sequence[Assayed]
    guesses: Values
    is_familiar: NDArray[np.bool_]
    spread: float  # of the grades that were learnt

    @property
    def truths(self) -> Values:
        return np.array([sample.concentrate for sample in self.samples])

    def headline(self) -> dict[str, float]:
        # A few steady days have little variance of their own, so it is that of what was learnt.
        return {"explained": 1 - figures(self.guesses, self.truths)["mse"] / self.spread**2}

    def chosen(self, manifest: Manifest) -> Manifest:
        """Split conformal: the error that a new clip's exceeds once in ten, if it is like these."""
        assert manifest.grade
        errors = np.sort(np.abs(self.guesses - self.truths))
        rank = min(math.ceil(COVERAGE * (len(errors) + 1)), len(errors))
        grade = manifest.grade.model_copy(update={"margin": float(f"{errors[rank - 1]:.3g}")})
        return manifest.model_copy(update={"grade": grade})

    def scores(self, manifest: Manifest) -> Scores:
        assert manifest.grade
        found = figures(self.guesses, truths := self.truths)
        is_within = np.abs(self.guesses - truths) <= manifest.grade.margin
        found["within_interval"] = float(is_within.mean())
        found["unfamiliar_share"] = 1 - self.is_familiar.mean()
        for rival, guesses in baselines(self.samples, manifest.grade.baseline).items():
            theirs = figures(guesses, truths)
            found |= {f"{rival}_{name}": theirs[name] for name in ("r2", "mae") if theirs}
        return {"clips": len(truths)} | rounded(found)

    def write_report(self, folder: Path, manifest: Manifest) -> None:
        assert manifest.grade
        truths, margin = self.truths, manifest.grade.margin
        times = np.array([sample.taken_at.replace(tzinfo=None) for sample in self.samples])
        everyone = {"model": self.guesses} | baselines(self.samples, manifest.grade.baseline)
        with chart(folder / "trend.png", (10, 5)) as axes:
            band = (self.guesses - margin, self.guesses + margin)
            axes.fill_between(times, *band, alpha=0.2, label="its interval")
            axes.plot(times, self.guesses, label="model")
            axes.plot(times, truths, "k.", label="assay")
            axes.set(ylabel="Concentrate grade")
        with chart(folder / "errors.png", (10, 5)) as axes:
            for name, guesses in everyone.items():
                label = (
                    f"{name.replace('_', ' ')}: MAE {figures(guesses, truths).get('mae', 0):.3g}"
                )
                axes.plot(times, guesses - truths, lw=2 if name == "model" else 0.8, label=label)
            axes.set(ylabel="Error")
        with chart(folder / "fit.png") as axes:
            axes.plot(truths, self.guesses, ".")
            axes.axline((truths.mean(),) * 2, slope=1, color="grey", lw=1)
            axes.set(xlabel="Assay", ylabel="Model")


def evaluate(model: Grader, samples: Sequence[Assayed]) -> Outcome:
    assert model.manifest.grade
    results = []
    for sample in samples:
        with naming(sample.picture):
            results.append(model.inspect(clip_bytes(sample.picture), grades=sample.grades))
    return Outcome(
        samples=samples,
        guesses=np.array([result.grade for result in results]),
        is_familiar=np.array([result.familiar for result in results]),
        spread=model.manifest.grade.spread,
    )
