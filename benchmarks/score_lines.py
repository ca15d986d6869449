"""Scores any detector's `predict --json` lines on a data set's `val`, with our evaluator."""

import argparse
import json
from pathlib import Path

from oresort_models.results import Detection, DetectResult
from oresort_training.detect.evaluation import score
from oresort_training.formats import read_dataset


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("lines", type=Path)
    options = parser.parse_args()
    dataset = read_dataset(options.data, val_is_enough=True)
    results = {
        Path(line["picture"]).name: DetectResult(
            line["width"], line["height"], tuple(Detection(**one) for one in line["detections"]), 0
        )
        for line in map(json.loads, options.lines.read_text().splitlines())
    }
    ordered = [results[sample.picture.name] for sample in dataset.val]
    outcome = score(ordered, dataset.val, dataset.classes)
    print(f"AP50 {outcome.ap50:.3f}, AP50-95 {outcome.ap50_95:.3f}")


if __name__ == "__main__":
    main()
