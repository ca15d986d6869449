"""A data set that can be learnt in seconds."""

import numpy as np
from click.testing import CliRunner
from PIL import Image, ImageDraw

SIZE = (96, 64)
COLOURS = {"mud": (170, 100, 40), "ice": (90, 160, 230)}


def run(command, *arguments):
    return CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)


def write_discs(folder, **counts):
    """One disc in each picture, but none in every fifth. `counts` names the parts."""
    rng = np.random.default_rng(0)
    for part, count in counts.items():
        for kind in ("images", "labels"):
            (folder / kind / part).mkdir(parents=True)
        for number in range(count):
            image = Image.fromarray(rng.integers(30, 70, (*SIZE[::-1], 3), np.uint8))
            line = ""
            if number % 5:
                radius, kind = rng.integers(9, 15), number % 2
                x, y = (rng.integers(radius, side - radius) for side in SIZE)
                ImageDraw.Draw(image).circle((x, y), radius, list(COLOURS.values())[kind])
                shares = np.divide([x + 0.5, y + 0.5, 2 * radius + 1, 2 * radius + 1], SIZE * 2)
                line = " ".join(map(str, [kind, *shares]))
            image.save(folder / "images" / part / f"{number}.jpg", quality=90)
            (folder / "labels" / part / f"{number}.txt").write_text(line)
    (folder / "data.yaml").write_text(f"names: [{', '.join(COLOURS)}]\nrendered: true")
    return folder
