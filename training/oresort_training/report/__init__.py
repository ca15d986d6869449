"""The pictures that say how a run went, and where a model goes wrong."""

import json
from pathlib import Path

from oresort_training.evaluation import Evaluation
from oresort_training.history import History
from oresort_training.report import charts
from oresort_training.report.sheets import contact_sheet


def write_report(
    folder: Path, evaluation: Evaluation, threshold: float, history: History | None = None
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    charts.precision_recall(evaluation, threshold, folder / "precision-recall.png")
    mistakes = {
        "misses": evaluation.misses(threshold),
        "false-alarms": evaluation.false_alarms(threshold),
    }
    for name, boxes in mistakes.items():
        contact_sheet(boxes, threshold).save(folder / f"{name}.jpg", quality=88)
    listed = {name: [one.to_json() for one in boxes] for name, boxes in mistakes.items()}
    (folder / "mistakes.json").write_text(json.dumps(listed, indent=1), "utf-8")
    if history:
        charts.losses(history, folder / "losses.png")
        charts.scores(history, folder / "map.png")
        (folder / "history.json").write_text(history.model_dump_json(), "utf-8")
