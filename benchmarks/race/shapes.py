"""Uploads unlike those that the service was tuned on, and sites of other sizes."""

import io
import itertools
import statistics
from collections import Counter
from collections.abc import Callable

import psutil
from PIL import Image

from benchmarks.race import frames, ours
from benchmarks.race.load import Feed, drive, memory_mb
from oresort_models.bundle import Bundle
from oresort_models.detect import Detector

CROWDED = "1920x1080, 300 clods"  # packed as the model never saw them, so its threshold is lowered
GRID = (20, 15)
SITES = ((1, 1, 10), (10, 10, 10), (1, 32, 4))  # belts, cameras, and each one's frames a second


def changed(feed: Feed, change: Callable[[Image.Image], Image.Image]) -> Feed:
    jpegs = []
    for jpeg in feed.jpegs[::12]:
        change(Image.open(io.BytesIO(jpeg))).save(made := io.BytesIO(), "JPEG", quality=85)
        jpegs.append(made.getvalue())
    return Feed(jpegs, feed.gap_s * 12)


def crowder(feed: Feed) -> Callable[[Image.Image], Image.Image]:
    """Makes frames that are filled with 300 of the feed's clods."""
    detector, cuts = Detector.load(Bundle.open("mud")), []
    for jpeg in feed.jpegs[::50]:
        image = Image.open(io.BytesIO(jpeg))
        for x0, y0, x1, y1 in (each.box for each in detector.inspect(jpeg, 0.85).detections):
            if y0 > 30 and y1 < image.height - 30:
                rim = (x1 - x0) / 5
                cuts.append(image.crop((x0 - rim, y0 - rim, x1 + rim, y1 + rim)))

    def crowd(image: Image.Image) -> Image.Image:
        cell = (image.width // GRID[0], image.height // GRID[1])
        places = itertools.product(*map(range, GRID))
        for (column, row), cut in zip(places, itertools.cycle(cuts), strict=False):
            image.paste(cut.resize(cell), (column * cell[0], row * cell[1]))
        cuts.append(cuts.pop(0))
        return image

    return crowd


def uploads(feed: Feed) -> None:
    changes = {
        "640x480": lambda image: image.crop((0, 0, 1440, 1080)).resize((640, 480)),
        "1920x1080": lambda image: image,
        "1080x1920": lambda image: image.transpose(Image.Transpose.ROTATE_90),
        "4000x3000": lambda image: image.crop((0, 0, 1440, 1080)).resize((4000, 3000)),
        CROWDED: crowder(feed),
    }
    print("| Frame | kB | Boxes | At 10 a second: p50, p99 (ms) | Memory (MB) |")
    for title, change in changes.items():
        own = changed(feed, change)
        with ours.sorting(camera_count=1, min_score=0.1 if title == CROWDED else None) as target:
            run = drive(target, own, 5, 1, 10)
            assert not run.refused_count
            print(
                f"| {title} | {statistics.mean(map(len, own.jpegs)) / 1000:.0f} "
                f"| {statistics.mean(run.box_counts):.0f} | {run.ms(50):.1f}, {run.ms(99):.1f} "
                f"| {memory_mb(target.process):.0f} |",
                flush=True,
            )


def sites(feed: Feed) -> None:
    print("| Belts, cameras | Frames/s | p50, p99 (ms) | Cores | Memory (MB) | Fired, late |")
    for line_count, camera_count, frames_per_s in SITES:
        totals: Counter[str] = Counter()
        with ours.sorting("mud", camera_count, line_count, totals) as target:
            root = psutil.Process(target.process.pid)
            family = [root, *root.children(recursive=True)]
            before_s = sum(sum(each.cpu_times()[:2]) for each in family)
            run = drive(target, feed, 15, camera_count, camera_count * frames_per_s)
            cores = (sum(sum(each.cpu_times()[:2]) for each in family) - before_s) / run.seconds
            size_mb = memory_mb(target.process)
        print(
            f"| {line_count}, {camera_count} | {run.frames_per_s:.0f}, {run.refused_count} refused "
            f"| {run.ms(50):.1f}, {run.ms(99):.1f} | {cores:.2f} | {size_mb:.0f} "
            f"| {totals['clods.fired']:.0f}, {totals['clods.late']:.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    for part in (uploads, sites):
        part(frames.belt_feed())
