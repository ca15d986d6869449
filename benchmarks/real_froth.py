"""Real videos and a real plant's table, through training and `predict`.

    python -m benchmarks.real_froth FOLDER

The videos and the table are of different plants. Pieces of video are dealt to the table's rows, so
the camera can add nothing, and the scores should say so.
"""

import csv
import subprocess
import sys
import tempfile
from pathlib import Path

import cv2

from oresort_models.grade.clips import find_clips, pack

ROWS = 400
COLUMNS = {
    "feed": "rougher.input.feed_au",
    "tailings": "rougher.output.tail_au",
    "concentrate": "rougher.output.concentrate_au",
}


def pieces(video: Path) -> list[bytes]:
    reader, frames = cv2.VideoCapture(str(video)), []
    while (read := reader.read())[0]:
        frames.append(cv2.imencode(".jpg", read[1])[1].tobytes())
    return [pack(frames[start : start + 8]) for start in range(0, len(frames) - 8, 2)]


def oresort(*arguments: object) -> None:
    subprocess.run([sys.executable, "-m", "oresort", *map(str, arguments)], check=True)


def main(folder: Path) -> None:
    videos, (table,) = find_clips(folder), folder.glob("*.csv")
    with tempfile.TemporaryDirectory() as scratch, table.open() as file:
        (data := Path(scratch, "data")).mkdir()
        (data / table.name).symlink_to(table.resolve())
        for row, clip in zip(csv.DictReader(file), pieces(videos[0])[:ROWS], strict=False):
            (data / f"{row['date'].replace(':', '')}.zip").write_bytes(clip)
        columns = [f"--column={role}={heading}" for role, heading in COLUMNS.items()]
        oresort("train", data, "--out", model := Path(scratch, "model"), *columns)
        oresort("predict", *videos, "--model", model, "--feed=7", "--tailings=1.5")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
