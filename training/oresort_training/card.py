"""The README of a bundle, written from its manifest, and its scores in words."""

from oresort_models.bundle import Manifest, Scores
from oresort_models.nets.weights import NETS

_KINDS = {
    "detect": "A detector of {}",
    "classify": "A classifier of {}",
    "grade": "A model of a concentrate's grade, from {}",
    "scene": "A reader of scenes with {}",
}
_TITLES = {
    "ap50": "AP50",
    "ap50_95": "AP50-95",
    "top1": "top-1",
    "r2": "R²",
    "mae": "MAE",
    "mse": "MSE",
    "iou": "IoU",
    "miou": "mIoU",
    "crf": "CRF",
}
_RENDERED = (
    "**This model has never seen real {}.** It was trained on rendered frames alone, and its "
    "scores on them are simulated and say nothing about a real plant. Before relying on it, train "
    "on pictures from your own camera."
)
_NOT_EXPORTED = "which needs torch until `oresort export` has been run"
_REAL = (
    "It knows only the cameras, light and material of its training pictures. "
    "Score it on your own with `oresort eval` before relying on it."
)


def score_title(name: str) -> str:
    return _TITLES.get(name) or " ".join(_TITLES.get(word, word) for word in name.split("_"))


def describe_scores(scores: Scores) -> str:
    counts = (f"{value} {name}" for name, value in scores.items() if isinstance(value, int))
    figures = (f"{score_title(n)} {_figure(v)}" for n, v in scores.items() if isinstance(v, float))
    return f"{', '.join(figures)} ({', '.join(counts)})"


def _figure(value: float | None) -> str:
    if isinstance(value, float):
        return f"{value:.3f}" if abs(value) >= 0.01 or not value else f"{value:.2g}"
    return "" if value is None else str(value)


def model_card(manifest: Manifest) -> str:
    run, subject = manifest.trained_on, ", ".join(manifest.classes) or "froth"
    names = dict.fromkeys(name for scores in manifest.scores.values() for name in scores)
    rows = [
        ["", *manifest.scores],
        ["---"] * (len(manifest.scores) + 1),
        *([score_title(n), *(_figure(s.get(n)) for s in manifest.scores.values())] for n in names),
    ]
    table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    served = f"exported as {manifest.number_format}" if manifest.is_exported else _NOT_EXPORTED
    parent = f", starting from `{run.started_from}`" if run.started_from else ""
    parent += f", pruned at {run.pruned_share:g}" if run.pruned_share else ""
    amount = f"{run.pictures} {'clips' if manifest.grade else 'pictures'}"
    credit = "No pretrained weights were used"
    if run.trunk:
        credit = f"The trunk starts from {NETS[manifest.arch].trunk_credit}"
        credit += ", fetched once and checked by their hash" * (not manifest.holds_trunk)
    return f"""\
# {_KINDS[manifest.task].format(subject)}

{(_RENDERED if run.rendered else _REAL).format(subject)}

- Network: `{manifest.arch}`, input {manifest.input.width}x{manifest.input.height}, \
{served}.
- Data: `{run.data}`, {amount}{f" with {run.boxes} boxes" if run.boxes else ""}.
- Training: {run.steps} steps in {run.minutes:g} minutes on {run.device}, seed {run.seed}{parent}.
- {describe_choice(manifest).capitalize()}.

## Scores

{table}

The held-out part was not learnt from, but made every choice, such as the weights and the threshold.
`val`, where there is one, was only scored. A part that names other data was given to
`oresort export`, and made the choices anew.

## Credit

{credit}.
"""


def describe_choice(manifest: Manifest) -> str:
    if manifest.grade:
        return f"an interval of {manifest.grade.margin:.3g} each way"
    if manifest.scene:
        return "outlines refined by the random field" if manifest.scene.crf else "plain outlines"
    return f"a threshold of {manifest.threshold:g}"
