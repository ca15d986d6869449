"""Each command and chore on a job of the usual size, and on one of ten times that."""

import json
import re
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

from benchmarks import made_up_past
from oresort.config import Storage
from oresort.site import create_site
from oresort.store.database import Database, utc_now
from oresort.store.frames import FrameRecord, new_frame_id
from oresort.store.retention import Retention
from oresort.store.writer import FrameWriter
from oresort_sim.dataset import write_dataset

RENDERED_COUNT = 100
READ = (
    "import sys, pathlib, oresort_training.formats as f; f.read_dataset(pathlib.Path(sys.argv[1]))"
)


def cost(*arguments: object, program: tuple[str, str] = ("-m", "oresort")) -> str:
    started_s, peak_kb = time.monotonic(), 0
    command = [sys.executable, *program, *map(str, arguments)]
    with tempfile.TemporaryFile() as log, subprocess.Popen(command, stdout=log, stderr=log) as run:
        while run.poll() is None:  # its own count would start from this process's peak
            with suppress(OSError, IndexError):
                status = Path(f"/proc/{run.pid}/status").read_text()
                peak_kb = int(re.findall(r"VmHWM:\s*(\d+)", status)[0])
            time.sleep(0.01)
        log.seek(0)
        assert run.returncode == 0, log.read().decode()
    return f"{time.monotonic() - started_s:.2f} s, {peak_kb * 1024 / 1e6:.0f} MB"


def data_set(rendered: Path, count: int, form: str = "yolo") -> Path:
    """Of links to the rendered frames, over and over."""
    if (folder := rendered.with_name(f"{form}-{count}")).exists():
        return folder
    for part in ("images", "labels"):
        (folder / part).mkdir(parents=True)
    labels, images, annotations = sorted(rendered.glob("labels/*/*.txt")), [], []
    for number in range(count):
        label, name = labels[number % len(labels)], f"{number:06}"
        picture = rendered / "images" / label.parent.name / f"{label.stem}.jpg"
        (folder / f"images/{name}.jpg").symlink_to(picture)
        rows = (map(float, line.split()[1:]) for line in label.read_text().splitlines())
        boxes = [
            ((x - w / 2) * 1920, (y - h / 2) * 1080, w * 1920, h * 1080) for x, y, w, h in rows
        ]
        images.append({"id": number, "file_name": f"{name}.jpg", "width": 1920, "height": 1080})
        annotations += [{"image_id": number, "category_id": 1, "bbox": box} for box in boxes]
        if form == "yolo":
            (folder / f"labels/{name}.txt").write_text(label.read_text())
        elif form == "voc":
            (folder / f"labels/{name}.xml").write_text(_voc(boxes))
    if form == "yolo":
        (folder / "classes.txt").write_text("mud\n")
    elif form == "coco":
        numbered = [each | {"id": number} for number, each in enumerate(annotations)]
        coco = {"images": images, "annotations": numbered, "categories": [{"id": 1, "name": "mud"}]}
        (folder / "labels/instances.json").write_text(json.dumps(coco))
    return folder


def _voc(boxes: list[tuple[float, ...]]) -> str:
    objects = "".join(
        f"<object><name>mud</name><bndbox><xmin>{x:.0f}</xmin><ymin>{y:.0f}</ymin>"
        f"<xmax>{x + w:.0f}</xmax><ymax>{y + h:.0f}</ymax></bndbox></object>"
        for x, y, w, h in boxes
    )
    return (
        f"<annotation><size><width>1920</width><height>1080</height></size>{objects}</annotation>"
    )


def site_of(folder: Path, count: int, jpeg: bytes) -> Path:
    create_site(folder, None)
    with closing(Database(folder / "data")) as database:
        writer = FrameWriter(database, 0)
        for _ in range(count):
            result = {"task": "detect", "detections": [{"label": "mud", "score": 1, "box": []}]}
            assert writer.store(
                FrameRecord(
                    **dict.fromkeys(("boot_id", "sequence", "blind")),
                    **{"camera": "camera1", "settings_version": 1, "bundle_sha256": ""},
                    **{"id": new_frame_id(), "received_at": utc_now(), "report": {}},
                    **{"task": "detect", "result": result},
                ),
                jpeg,
            )
        made_up_past.add_totals(database, "main", 1)
    return folder


def clean_up(site: Path) -> str:
    with closing(Database(site / "data")) as database:
        retention, started_s = Retention(database, Storage(max_gb=1e-9)), time.monotonic()
        while retention.tidy(utc_now(), 1):
            pass
    assert not any(site.rglob("*.jpg"))
    return f"{time.monotonic() - started_s:.2f} s"


def main(root: Path) -> None:
    write_dataset(rendered := root / "rendered", RENDERED_COUNT, 4000)
    picture, out = next(rendered.rglob("*.jpg")), root / "out"

    def site(count: int) -> Path:
        folder = root / f"site-{count}"
        return folder if folder.exists() else site_of(folder, count, picture.read_bytes())

    jobs = {
        ("`predict`", 500): lambda n: cost("predict", data_set(rendered, n), "--json"),
        ("`predict --draw`", 50): lambda n: cost("predict", data_set(rendered, n), "--draw", out),
        ("`eval`", 500): lambda n: cost("eval", "mud", data_set(rendered, n)),
        ("`train --steps 1`: all but the learning", 500): lambda n: cost(
            "train", data_set(rendered, n), "--steps=1", "--from=mud", "--out", root / f"m{n}"
        ),
        **{
            (f"Reading labels: {form}", 5000): lambda n, form=form: cost(
                data_set(rendered, n, form), program=("-c", READ)
            )
            for form in ("yolo", "voc", "coco")
        },
        ("`backup`", 1000): lambda n: cost(
            "backup", root / f"b{n}", "-c", site(n) / "oresort.toml"
        ),
        ("Clean-up", 1000): lambda n: clean_up(site(n)),
    }
    print(f"`--help`: {cost('--help')}\n`predict`, one picture: {cost('predict', picture)}")
    print("| Job | Pictures | Cost | Ten times as many |")
    for (title, count), job in jobs.items():
        if all(word in title for word in sys.argv[1:]):
            print(f"| {title} | {count} | {job(count)} | {job(10 * count)} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
