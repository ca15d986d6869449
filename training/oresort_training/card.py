"""The README of a bundle, written from its manifest."""

from oresort_models.bundle import Manifest

_RENDERED = (
    "**This model has never seen real {classes}.** It was trained and scored on rendered frames "
    "alone, so its scores are simulated and say nothing about a real belt. Before sorting with it, "
    "train on pictures from your own camera."
)
_REAL = (
    "It knows only the cameras, light and material of its training pictures. "
    "Score it on your own with `oresort eval` before sorting with it."
)


def model_card(manifest: Manifest, *, trunk_licence: str) -> str:
    run, classes = manifest.trained_on, ", ".join(manifest.classes)
    rows = "\n".join(
        f"| {part} | {s.pictures} | {s.boxes} | {s.precision:.3f} | {s.recall:.3f} "
        f"| {s.ap50:.3f} | {s.ap50_95:.3f} |"
        for part, s in manifest.scores.items()
    )
    return f"""\
# A detector of {classes}

{(_RENDERED if run.rendered else _REAL).format(classes=classes)}

- Network: `{manifest.arch}`, input {manifest.input.width}x{manifest.input.height}, \
served as {manifest.number_format}.
- Data: `{run.data}`, {run.pictures} pictures with {run.boxes} boxes.
- Training: {run.steps} steps in {run.minutes:g} minutes, seed {run.seed}.
- Threshold: {manifest.threshold:g}.

## Scores{" (simulated)" if run.rendered else ""}

| Part | Pictures | Boxes | Precision | Recall | AP50 | AP50-95 |
|---|---|---|---|---|---|---|
{rows}

Precision and recall are at the threshold and an IoU of 0.5. The held-out pictures were not learnt
from, but chose the threshold and the number format. `val`, where there is one, was only scored.

## Credit

The trunk starts from the ImageNet-1k weights of
[timm/{run.trunk}](https://huggingface.co/timm/{run.trunk})
(Ross Wightman, PyTorch Image Models; licence {trunk_licence}), cut short and trained further.
"""
