"""The README of a bundle, written from its manifest."""

from oresort_models.bundle import Manifest
from oresort_models.nets.weights import NETS

_RENDERED = (
    "**This model has never seen real {classes}.** It was trained on rendered frames alone, "
    "and its scores on them are simulated and say nothing about a real belt. Before sorting with "
    "it, train on pictures from your own camera."
)
_NOT_EXPORTED = "which needs torch until `oresort export` has been run"
_REAL = (
    "It knows only the cameras, light and material of its training pictures. "
    "Score it on your own with `oresort eval` before sorting with it."
)


def model_card(manifest: Manifest) -> str:
    run, classes = manifest.trained_on, ", ".join(manifest.classes)
    rows = "\n".join(
        f"| {part} | {s.pictures} | {s.boxes} | {s.precision:.3f} | {s.recall:.3f} "
        f"| {s.ap50:.3f} | {s.ap50_95:.3f} |"
        for part, s in manifest.scores.items()
    )
    served = f"exported as {manifest.number_format}" if manifest.is_exported else _NOT_EXPORTED
    parent = f", starting from `{run.started_from}`" if run.started_from else ""
    trunk = "cut short" if manifest.holds_trunk else "fetched once and checked by their hash"
    return f"""\
# A detector of {classes}

{(_RENDERED if run.rendered else _REAL).format(classes=classes)}

- Network: `{manifest.arch}`, input {manifest.input.width}x{manifest.input.height}, \
{served}.
- Data: `{run.data}`, {run.pictures} pictures with {run.boxes} boxes.
- Training: {run.steps} steps in {run.minutes:g} minutes on {run.device}, seed {run.seed}{parent}.
- Threshold: {manifest.threshold:g}.

## Scores

| Part | Pictures | Boxes | Precision | Recall | AP50 | AP50-95 |
|---|---|---|---|---|---|---|
{rows}

Precision and recall are at the threshold and an IoU of 0.5. The held-out pictures were not learnt
from, but chose the weights, the threshold and the number format. `val`, where there is one, was
only scored. A part that names other data was given to `oresort export`, and made the choices anew.

## Credit

The trunk starts from the ImageNet-1k weights of
[timm/{run.trunk}](https://huggingface.co/timm/{run.trunk})
(Ross Wightman, PyTorch Image Models; licence {NETS[manifest.arch].trunk_licence}), {trunk}.
"""
