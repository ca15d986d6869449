"""Trains the peer, Ultralytics YOLO26n, and writes what it finds in `val` as JSON lines.

Ultralytics is AGPL and no dependency of ours, so run this file with the Python of an environment
that holds it and not Oresort. `python -m benchmarks.score_lines` then scores the lines.
"""

import argparse
import json
import os
import shutil
import tempfile
from pathlib import Path

INPUT_PX = 320


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="A data set in the YOLO layout.")
    parser.add_argument("lines", type=Path, help="The file to write.")
    parser.add_argument("--minutes", type=float, default=30)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(YOLO_OFFLINE="true", YOLO_CONFIG_DIR=scratch)
        import torch
        from ultralytics import YOLO

        # It writes caches beside the labels.
        data = shutil.copytree(options.data, Path(scratch) / "data", copy_function=shutil.copyfile)
        model = YOLO("yolo26n.yaml")
        # Left alone, it spares one core.
        model.add_callback("on_train_start", lambda _: torch.set_num_threads(os.cpu_count()))
        model.train(
            data=data / "data.yaml",
            time=options.minutes / 60,
            imgsz=INPUT_PX,
            device="cpu",
            cache="ram",
            val=False,
            plots=False,
            project=scratch,
        )
        with options.lines.open("w") as lines:
            for result in model.predict(data / "images/val", imgsz=INPUT_PX, conf=0.001):
                height, width = result.orig_shape
                detections = [
                    {"label": result.names[int(number)], "score": score, "box": box}
                    for *box, score, number in result.boxes.data.tolist()
                ]
                line = {"picture": Path(result.path).name, "width": width, "height": height}
                print(json.dumps({**line, "detections": detections}), file=lines)


if __name__ == "__main__":
    main()
