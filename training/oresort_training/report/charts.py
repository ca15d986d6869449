"""Curves of a run, and the frame that every chart shares."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from oresort_training.history import History


def write_history(folder: Path, history: History) -> None:
    (folder / "history.json").write_text(history.model_dump_json(), "utf-8")
    with chart(folder / "losses.png") as axes:
        steps = [point.step for point in history.losses]
        for name in history.losses[0].values:
            axes.plot(steps, [point.values[name] for point in history.losses], label=name, lw=1)
        axes.set(xlabel="Step", ylabel="Loss", title="Training losses, each a mean of 10 steps")
        axes.set_ylim(bottom=0)
    with chart(folder / "scores.png") as axes:
        epochs = [point.epoch for point in history.scores]
        for name in history.kept.values:
            axes.plot(epochs, [point.values[name] for point in history.scores], "o-", label=name)
        axes.axvline(history.kept.epoch, color="grey", linestyle=":", label="weights kept")
        axes.set(xlabel="Epoch", ylim=(0, 1.02), title="On the held-out part")


@contextmanager
def chart(path: Path, size_in: tuple[float, float] = (6, 5)) -> Iterator[Axes]:
    # Class names are the user's: a dollar sign is no formula, and the font may lack their script.
    with matplotlib.rc_context({"text.parse_math": False}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")
        figure = Figure(figsize=size_in, layout="constrained")
        yield (axes := figure.subplots())
        axes.grid(alpha=0.3)
        if axes.get_legend_handles_labels()[0]:
            axes.legend()
        figure.savefig(path, dpi=120)
