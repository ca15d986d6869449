"""Charts of an evaluation."""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from oresort_training.evaluation import Evaluation


def plot_precision_recall(evaluation: Evaluation, threshold: float, path: Path) -> None:
    figure = Figure(figsize=(6, 5), layout="constrained")
    axes = figure.subplots()
    for name, curve in evaluation.precision_curves.items():
        label = f"{name}: AP50 {evaluation.ap50_by_class[name]:.3f}"
        axes.plot(np.linspace(0, 1, len(curve)), curve, label=label)
    precision, recall = evaluation.precision_recall(threshold)
    axes.plot(recall, precision, "ko", label=f"all classes at threshold {threshold:g}")
    axes.set(xlabel="Recall", ylabel="Precision", xlim=(0, 1.02), ylim=(0, 1.02))
    axes.set_title(f"{evaluation.boxes} boxes in {evaluation.pictures} pictures, IoU 0.5")
    axes.grid(alpha=0.3)
    axes.legend(loc="lower left")
    figure.savefig(path, dpi=120)
